//! A position whose mines nobody knows, to be entered, changed and understood.

mod versions;

use bevy::prelude::*;
use minefield::{
    Cell, Position, Preset, Size, Steps, Tile, coach, formats::Document, solver, text::Phrase,
};

use self::versions::Versions;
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
        .add_observer(give_total)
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

/// Opens the position that was last edited, or else a blank one.
#[derive(Event, Clone, PartialEq)]
pub struct OpenEditor;

/// Rows that came with no total of mines. They are not shown until the player gives it, since every verdict
/// would rest on our guess. Its size is where the question starts.
#[derive(Resource)]
pub struct Untotalled(pub Position);

/// Opens the [`Untotalled`] rows at this size.
#[derive(Event, Clone, PartialEq)]
pub struct GiveTotal(pub Size);

#[derive(Event, Clone, Copy, PartialEq)]
pub enum Edit {
    /// Begins or ends editing.
    Toggle,
    /// Chooses what a tap writes.
    Brush(Tile),
    /// Keeps the cells that are on both grids.
    Resize(Size),
    Afresh(Size),
    Undo,
}

#[derive(Resource)]
pub struct Study {
    pub brush: Tile,
    /// Why no layout fits, and the numbers that clash.
    pub problem: Option<(Phrase, Vec<Cell>)>,
    check: Option<RunningJob<Steps<Result<solver::Analysis, minefield::Error>>>>,
    versions: Versions,
}

impl Study {
    pub fn can_undo(&self) -> bool {
        self.versions.can_undo()
    }
}

#[derive(Resource)]
struct Opened {
    versions: Versions,
    is_for_editing: bool,
}

fn open(commands: &mut Commands, versions: Versions, is_for_editing: bool) {
    commands.insert_resource(Opened {
        versions,
        is_for_editing,
    });
    commands.set_state(Screen::Study);
    commands.set_state(Page::None);
}

fn open_document(event: On<DocumentOpened>, mut commands: Commands) {
    if let Document::Position(position) = &event.0 {
        open(&mut commands, Versions::opened(position.clone()), false);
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
    commands.insert_resource(Untotalled(resized(
        position,
        size.unwrap_or(position.size()),
    )));
    commands.set_state(Page::Total);
}

fn give_total(total: On<GiveTotal>, rows: Res<Untotalled>, mut commands: Commands) {
    open(
        &mut commands,
        Versions::opened(resized(&rows.0, total.0)),
        false,
    );
}

fn open_editor(_: On<OpenEditor>, settings: Res<Settings>, mut commands: Commands) {
    let blank = || Versions::opened(Position::covered(Preset::Beginner.size()));
    open(
        &mut commands,
        Versions::kept(&settings).unwrap_or_else(blank),
        true,
    );
}

fn resized(position: &Position, size: Size) -> Position {
    Position::from_fn(size, |cell| position.get(cell).unwrap_or(Tile::BLANK))
}

fn enter(world: &mut World) {
    let Some(Opened {
        versions,
        is_for_editing,
    }) = world.remove_resource()
    else {
        return;
    };
    board::leave(world);
    let position = versions.current().clone();
    world.insert_resource(Study {
        brush: Tile::Open(1),
        problem: None,
        check: None,
        versions,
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

/// An edit has noted its version already, so a new one here is a hint's.
fn follow(_: On<BoardChanged>, cells: Cells, mut study: If<ResMut<Study>>) {
    let position = cells.snapshot();
    study.check = Some(RunningJob::new(solver::analyze_in_steps(position.clone())));
    study.versions.look(position);
}

/// A hint that is on show is sought again.
fn show(world: &mut World) {
    let had_hint = world.resource::<Hinting>().is_asked();
    let position = world.resource::<Study>().versions.current().clone();
    board::show_position(world, &position);
    if had_hint {
        world.resource_mut::<Hinting>().hurry();
    }
}

fn edit(
    edit: On<Edit>,
    diverted: Option<Res<Diverted>>,
    mut study: ResMut<Study>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    match *edit {
        Edit::Toggle if diverted.is_some() => return commands.remove_resource::<Diverted>(),
        Edit::Toggle => return commands.insert_resource(Diverted::Editor),
        Edit::Brush(tile) => {
            study.brush = tile;
            return;
        }
        Edit::Resize(size) => {
            let position = resized(study.versions.current(), size);
            study.versions.edit(position, false, &mut settings);
        }
        Edit::Afresh(size) => study
            .versions
            .edit(Position::covered(size), true, &mut settings),
        Edit::Undo => study.versions.undo(&mut settings),
    }
    commands.queue(show);
}

/// A tap writes the brush, or takes it off again.
fn paint(
    mut picks: MessageReader<Picked>,
    mut study: If<ResMut<Study>>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    for &picked in picks.read() {
        let mut position = study.versions.current().clone();
        let toggled = |cell, tile| match position.get(cell) == Some(tile) {
            true => (Some(cell), Tile::BLANK),
            false => (Some(cell), tile),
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
            study.versions.edit(position, false, &mut settings);
            commands.queue(show);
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
