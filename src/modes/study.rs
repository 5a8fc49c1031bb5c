//! A position whose mines nobody knows, to be entered, changed and understood.

use bevy::prelude::*;
use minefield::{
    Cell, Position, Preset, Size, Steps, Tile, coach, formats::Document, solver, text::Phrase,
};

use crate::{
    board::{self, BoardChanged, Cells, GameLeft},
    board_view::{Accent, Highlights},
    coach::{Hinting, Odds, PositionOnly},
    input::{Cursor, Diverted, Fingers, Picked},
    runtime::{Redraw, RunningJob},
    settings::Settings,
    states::{Page, Screen},
    steps::Step,
    storage::{DocumentOpened, GridOpened, RecordOnShow},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_document)
        .add_observer(open_grid)
        .add_observer(open_editor);
    app.add_observer(edit.run_if(resource_exists::<Study>))
        .add_observer(follow);
    app.add_observer(|_: On<GameLeft>, mut commands: Commands| commands.remove_resource::<Study>());
    app.add_systems(OnEnter(Screen::Study), enter);
    app.add_systems(OnExit(Screen::Study), |mut commands: Commands| {
        commands.remove_resource::<PositionOnly>();
        commands.remove_resource::<RecordOnShow>();
        commands.remove_resource::<Diverted>();
    });
    app.add_systems(Update, (paint, check, outline).chain().in_set(Step::Mode));
}

const MOST_UNDOS: usize = 200;

/// Opens the position that was last edited, or else a blank one.
#[derive(Event, Clone, PartialEq)]
pub struct OpenEditor;

#[derive(Event, Clone, Copy, PartialEq)]
pub enum Edit {
    /// Begins or ends editing.
    Toggle,
    /// Chooses what a tap writes.
    Brush(Tile),
    /// Keeps the cells that are on both grids.
    Resize(Size),
    CoverAll,
    Undo,
}

#[derive(Resource)]
pub struct Study {
    pub brush: Tile,
    /// Why no layout fits, and the numbers that clash.
    pub problem: Option<(Phrase, Vec<Cell>)>,
    check: Option<RunningJob<Steps<Result<solver::Analysis, minefield::Error>>>>,
    /// Whether the total of mines is only our guess.
    pub lacks_total: bool,
    /// The last is the one that the cells show.
    versions: Vec<Position>,
}

impl Study {
    pub fn can_undo(&self) -> bool {
        self.versions.len() > 1
    }
}

#[derive(Resource)]
struct Opened {
    position: Position,
    is_for_editing: bool,
    lacks_total: bool,
}

fn open(commands: &mut Commands, position: Position, is_for_editing: bool, lacks_total: bool) {
    commands.insert_resource(Opened {
        position,
        is_for_editing,
        lacks_total,
    });
    commands.set_state(Screen::Study);
    commands.set_state(if lacks_total { Page::Shape } else { Page::None });
}

fn open_document(event: On<DocumentOpened>, mut commands: Commands) {
    if let Document::Position(position) = &event.0 {
        open(&mut commands, position.clone(), false, false);
    }
}

fn open_grid(event: On<GridOpened>, mut commands: Commands) {
    let (position, grid) = (&event.0, event.0.grid());
    let preset = Preset::ALL
        .iter()
        .map(|it| it.size())
        .find(|it| it.grid() == grid);
    let mines = preset
        .map_or(grid.area() / 6, |it| it.mines())
        .max(position.flags());
    let size = Size::new(grid.width().into(), grid.height().into(), mines);
    open(
        &mut commands,
        resized(position, size.unwrap_or(position.size())),
        false,
        true,
    );
}

fn open_editor(_: On<OpenEditor>, settings: Res<Settings>, mut commands: Commands) {
    let blank = |_| Position::covered(Preset::Beginner.size());
    open(
        &mut commands,
        settings.position.parse().unwrap_or_else(blank),
        true,
        false,
    );
}

fn resized(position: &Position, size: Size) -> Position {
    Position::from_fn(size, |cell| position.get(cell).unwrap_or(Tile::BLANK))
}

fn enter(world: &mut World) {
    let Some(Opened {
        position,
        is_for_editing,
        lacks_total,
    }) = world.remove_resource()
    else {
        return;
    };
    board::leave(world);
    world.insert_resource(Study {
        brush: Tile::Open(1),
        problem: None,
        check: None,
        lacks_total,
        versions: Vec::new(),
    });
    board::show_position(world, &position);
    world.init_resource::<PositionOnly>();
    world.insert_resource(RecordOnShow(None));
    world.insert_resource(Cursor(Some(Cell::new(0, 0))));
    world.resource_mut::<Fingers>().taps_mark = false;
    // On a blank board the odds would only be noise.
    world.resource_mut::<Odds>().is_on = position.tiles().iter().any(|it| it.is_open());
    if is_for_editing {
        world.insert_resource(Diverted::Editor);
    }
}

/// Notes each version, whether an edit or a hint has made it.
fn follow(
    _: On<BoardChanged>,
    cells: Cells,
    mut study: If<ResMut<Study>>,
    mut settings: ResMut<Settings>,
) {
    let position = cells.snapshot();
    study.check = Some(RunningJob::new(solver::analyze_in_steps(position.clone())));
    // Only looking at a position must not replace the one that is being worked on.
    if !study.versions.is_empty() {
        settings.position = position.to_string();
    }
    if study.versions.last() != Some(&position) {
        study.versions.push(position);
    }
    if study.versions.len() > MOST_UNDOS {
        study.versions.remove(0);
    }
}

/// A hint that is on show is sought again.
fn show(commands: &mut Commands, position: Position) {
    commands.queue(move |world: &mut World| {
        let had_hint = world.resource::<Hinting>().is_asked();
        board::show_position(world, &position);
        if had_hint {
            world.resource_mut::<Hinting>().hurry();
        }
    });
}

fn edit(
    edit: On<Edit>,
    cells: Cells,
    diverted: Option<Res<Diverted>>,
    mut study: ResMut<Study>,
    mut commands: Commands,
) {
    match *edit {
        Edit::Toggle if diverted.is_some() => commands.remove_resource::<Diverted>(),
        Edit::Toggle => commands.insert_resource(Diverted::Editor),
        Edit::Brush(tile) => study.brush = tile,
        Edit::Resize(size) => {
            study.lacks_total = false;
            show(&mut commands, resized(&cells.snapshot(), size));
        }
        Edit::CoverAll => show(&mut commands, Position::covered(cells.board.size)),
        Edit::Undo => {
            if let [.., before, _] = &study.versions[..] {
                show(&mut commands, before.clone());
                study.versions.pop();
            }
        }
    }
}

/// A tap writes the brush, or takes it off again.
fn paint(
    mut picks: MessageReader<Picked>,
    cells: Cells,
    mut study: If<ResMut<Study>>,
    mut commands: Commands,
) {
    let mut edited = None;
    for &picked in picks.read() {
        let position = edited.get_or_insert_with(|| cells.snapshot());
        let toggled = |cell, tile| {
            (
                Some(cell),
                if position.get(cell) == Some(tile) {
                    Tile::BLANK
                } else {
                    tile
                },
            )
        };
        let (cell, tile) = match picked {
            Picked::First(cell) => toggled(cell, study.brush),
            Picked::Second(cell) => toggled(cell, Tile::FLAG),
            Picked::Typed(tile, cell) => {
                study.brush = tile;
                (cell, tile)
            }
        };
        if cell.is_some_and(|cell| position.try_set(cell, tile).is_ok()) {
            show(&mut commands, position.clone());
        }
    }
}

fn check(mut study: If<ResMut<Study>>, cells: Cells, redraw: Res<Redraw>) {
    match study.check.as_mut().map(RunningJob::poll) {
        Some(Some(result)) => {
            let problem =
                |why: minefield::Error| (why.phrase().clone(), coach::clash(&cells.snapshot()));
            (study.problem, study.check) = (result.err().map(problem), None);
        }
        Some(None) => redraw.now(),
        None => {}
    }
}

fn outline(study: If<Res<Study>>, mut highlights: ResMut<Highlights>) {
    if let Some((_, numbers)) = &study.problem {
        highlights.0.extend(Accent::Clash.on(numbers));
    }
}
