//! Tentative marks on the player's own game. They are kept in its record, and no rule looks at them.

use bevy::prelude::*;
use minefield::{GameLog, Grade, Pencil, phrase};

use crate::{
    board::{Cells, CurrentGame, GameLeft, Intent, Intents},
    board_view::{Chime, PencilMarks},
    input::{Diverted, Picked},
    settings::Settings,
    states::Screen,
    steps::Step,
    storage::SaveSlot,
    ui::Toasts,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_up).add_observer(erase);
    app.add_observer(|_: On<GameLeft>, mut commands: Commands| {
        commands.remove_resource::<Diverted>()
    });
    app.add_systems(OnExit(Screen::Playing), |mut commands: Commands| {
        commands.remove_resource::<Diverted>()
    });
    app.add_systems(
        Update,
        (mark, show)
            .chain()
            .run_if(in_state(Screen::Playing))
            .in_set(Step::Mode),
    );
}

/// Takes the pencil up, or puts it down.
#[derive(Event, Clone, PartialEq)]
pub struct TogglePencil;

#[derive(Event, Clone, PartialEq)]
pub struct ErasePencil;

/// The pencil stays out of the way unless it is asked for, or the board calls for it.
pub fn is_on_offer(game: &GameLog, settings: &Settings) -> bool {
    let is_in_use = game.record.as_ref().is_some_and(|it| !it.pencil.is_empty());
    settings.pencil_marks || game.grade >= Grade::Hard || is_in_use
}

fn take_up(
    _: On<TogglePencil>,
    diverted: Option<Res<Diverted>>,
    mut intents: ResMut<Intents>,
    mut toasts: ResMut<Toasts>,
    mut is_explained: Local<bool>,
    mut commands: Commands,
) {
    intents.push(Intent::LetGo);
    if !std::mem::replace(&mut *is_explained, true) {
        toasts.tell(phrase!("pencil-about"));
    }
    match diverted {
        Some(_) => commands.remove_resource::<Diverted>(),
        None => commands.insert_resource(Diverted::Pencil),
    }
}

fn erase(_: On<ErasePencil>, mut game: ResMut<CurrentGame>, mut slot: Single<&mut SaveSlot>) {
    if let Some(record) = &mut game.record {
        record.pencil.clear();
        slot.touch();
    }
}

/// What would open a cell supposes that it is safe, and what would flag it, that it is a mine.
fn mark(
    mut picks: MessageReader<Picked>,
    cells: Cells,
    mut game: ResMut<CurrentGame>,
    mut slot: Single<&mut SaveSlot>,
    mut chimes: MessageWriter<Chime>,
) {
    for &picked in picks.read() {
        let (cell, mark) = match picked {
            Picked::First(cell) => (cell, Pencil::Safe),
            Picked::Second(cell) => (cell, Pencil::Mine),
            Picked::Typed(..) => continue,
        };
        if let Some(record) = &mut game.record
            && cells.board.grid().contains(cell)
            && cells.tile(cell).can_open()
        {
            if record.pencil.insert(cell, mark) == Some(mark) {
                record.pencil.remove(&cell);
            }
            slot.touch();
            chimes.write(Chime::Click);
        }
    }
}

fn show(game: Res<CurrentGame>, cells: Cells, mut marks: ResMut<PencilMarks>) {
    let all = game
        .record
        .iter()
        .flat_map(|it| &it.pencil)
        .map(|(&cell, &mark)| (cell, mark));
    marks.0.extend(all.filter(|it| cells.tile(it.0).can_open()));
}
