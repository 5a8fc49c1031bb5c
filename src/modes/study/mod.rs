//! A position whose mines nobody knows, to be entered, changed and understood.

mod versions;

use bevy::prelude::*;
use minefield::{
    Cell, Position, Preset, Size, Tile, coach, formats::Document, solver, text::Phrase,
};

use self::versions::{OwnPositions, Versions};
use super::add_mode;
use crate::{
    board::{self, BoardChanged, Cells, UntilBoardChanges},
    board_view::{Accent, Highlights},
    coach::{Hinting, Odds, PositionOnly},
    input::{Cursor, Diverted, Fingers, Picked},
    runtime::RunningJob,
    states::{Page, Screen},
    storage::{DocumentOpened, GridOpened, RecordOnShow, keep_progress},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_document)
        .add_observer(open_grid)
        .add_observer(give_total)
        .add_observer(open_editor);
    app.add_observer(edit).add_observer(follow);
    app.add_systems(OnEnter(Screen::Study), enter);
    add_mode::<Study, _>(app, (paint, outline));
    keep_progress::<OwnPositions>(app);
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

#[derive(Component)]
#[require(PositionOnly, RecordOnShow(None))]
pub struct Study {
    pub brush: Tile,
    /// Why no layout fits, and the numbers that clash.
    pub problem: Option<(Phrase, Vec<Cell>)>,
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

fn open_editor(_: On<OpenEditor>, own: Res<OwnPositions>, mut commands: Commands) {
    let blank = || Versions::opened(Position::covered(Preset::Beginner.size()));
    open(
        &mut commands,
        Versions::kept(&own).unwrap_or_else(blank),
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

    let position = versions.current().clone();
    let mode = board::lend(
        world,
        Study {
            brush: Tile::Open(1),
            problem: None,
            versions,
        },
    );
    board::show_position(world, &position);

    world.insert_resource(Cursor(Some(Cell::new(0, 0))));
    world.resource_mut::<Fingers>().taps_mark = false;
    // A position that was sent is a question, and on a blank board the odds would only be noise.
    world.resource_mut::<Odds>().is_on =
        is_for_editing && position.tiles().iter().any(|it| it.is_open());
    if is_for_editing {
        world.entity_mut(mode).insert(Diverted::Editor);
    }
}

/// Checks that some layout fits. An edit has noted its version already, so a new version here is a hint's.
fn follow(
    _: On<BoardChanged>,
    cells: Cells,
    mut study: Single<&mut Study>,
    mut commands: Commands,
) {
    let position = cells.snapshot();
    let check = solver::analyze_in_steps(position.clone());
    commands.spawn((RunningJob::new(check, note_problem), UntilBoardChanges));
    study.versions.look(position);
}

/// Puts the current version on the cells. A hint that is on show is sought again.
fn show(study: &Study) -> impl Command<Out = ()> + use<> {
    let position = study.versions.current().clone();
    move |world: &mut World| {
        let had_hint = world.resource::<Hinting>().is_asked();
        board::show_position(world, &position);
        if had_hint {
            world.resource_mut::<Hinting>().hurry();
        }
    }
}

fn edit(
    edit: On<Edit>,
    mode: Single<(Entity, &mut Study, Has<Diverted>)>,
    mut own: ResMut<OwnPositions>,
    mut commands: Commands,
) {
    let (mode, mut study, is_editing) = mode.into_inner();
    match *edit {
        Edit::Toggle => {
            match is_editing {
                true => commands.entity(mode).remove::<Diverted>(),
                false => commands.entity(mode).insert(Diverted::Editor),
            };
            return;
        }
        Edit::Brush(tile) => {
            study.brush = tile;
            return;
        }
        Edit::Resize(size) => {
            let position = resized(study.versions.current(), size);
            study.versions.edit(position, false, &mut own);
        }
        Edit::Afresh(size) => study.versions.edit(Position::covered(size), true, &mut own),
        Edit::Undo => study.versions.undo(&mut own),
    }
    commands.queue(show(&study));
}

/// A tap writes the brush, or takes it off again.
fn paint(
    mut picks: MessageReader<Picked>,
    mut study: Single<&mut Study>,
    mut own: ResMut<OwnPositions>,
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
        if let Some(cell) = cell.filter(|&it| position.grid().contains(it)) {
            position.set(cell, tile);
            study.versions.edit(position, false, &mut own);
            commands.queue(show(&study));
        }
    }
}

fn note_problem(
    In(result): In<Result<solver::Analysis, minefield::Error>>,
    mut study: Single<&mut Study>,
    cells: Cells,
    mut commands: Commands,
) {
    study.problem = result.err().map(|why| (why.phrase().clone(), Vec::new()));
    if study.problem.is_some() {
        let search = coach::clash_in_steps(cells.snapshot());
        commands.spawn((RunningJob::new(search, note_clash), UntilBoardChanges));
    }
}

fn note_clash(In(numbers): In<Vec<Cell>>, mut study: Single<&mut Study>) {
    if let Some(problem) = &mut study.problem {
        problem.1 = numbers;
    }
}

fn outline(study: Single<&Study>, mut highlights: ResMut<Highlights>) {
    if let Some((_, numbers)) = &study.problem {
        highlights.0.extend(Accent::Clash.on(numbers));
    }
}
