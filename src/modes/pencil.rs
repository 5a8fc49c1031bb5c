//! Tentative marks on the player's own game or on a puzzle. They are kept in its record, and no rule looks at them.

use bevy::prelude::*;
use minefield::{Cell, GameLog, Grade, Pencil, phrase};

use crate::{
    board::{Cells, CurrentGame, Intent, Intents},
    board_view::{PencilMarks, Sound},
    input::{Diverted, Picked},
    settings::Settings,
    states::Screen,
    storage::{Notes, SaveSlot},
    ui::Toasts,
};

const HELD_NOTE: &str = "pencil";
const EDITS_NOTE: &str = "pencil_edits";
const MOST_UNDOS: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_up)
        .add_observer(erase)
        .add_observer(undo);
    app.add_systems(OnExit(Screen::Playing), put_down);
}

/// Takes the pencil up, or puts it down.
#[derive(Event, Clone, PartialEq)]
pub struct TogglePencil;

#[derive(Event, Clone, PartialEq)]
pub struct ErasePencil;

/// Takes back the last mark, or the last Erase.
#[derive(Event, Clone, PartialEq)]
pub struct UndoPencil;

/// A cell's x and y, and whether it was supposed a mine, if it had a mark.
type Before = (u8, u8, Option<bool>);

/// What each edit of the marks has replaced, the latest last.
#[derive(Component, Default)]
pub struct PencilEdits(Vec<Vec<Before>>);

impl PencilEdits {
    pub fn can_undo(&self) -> bool {
        !self.0.is_empty()
    }

    fn push(&mut self, replaced: impl IntoIterator<Item = (Cell, Option<Pencil>)>) {
        let before = |(cell, mark): (Cell, Option<Pencil>)| {
            (cell.x, cell.y, mark.map(|it| it == Pencil::Mine))
        };
        self.0.push(replaced.into_iter().map(before).collect());
        if self.0.len() > MOST_UNDOS {
            self.0.remove(0);
        }
    }
}

/// The pencil stays out of the way unless it is asked for, or the board calls for it.
pub fn is_on_offer(game: &GameLog, settings: &Settings) -> bool {
    let is_in_use = (game.record.as_ref())
        .is_some_and(|it| !it.pencil.is_empty() || it.notes.contains_key(EDITS_NOTE));
    settings.pencil_marks || game.grade >= Grade::Hard || is_in_use
}

fn take_up(
    _: On<TogglePencil>,
    game: Single<(Entity, Has<Diverted>), With<PencilEdits>>,
    mut intents: ResMut<Intents>,
    mut toasts: ResMut<Toasts>,
    mut is_explained: Local<bool>,
    mut commands: Commands,
) {
    intents.push(Intent::LetGo);
    if !std::mem::replace(&mut *is_explained, true) {
        toasts.tell(phrase!("pencil-about"));
    }
    match *game {
        (game, true) => commands.entity(game).remove::<Diverted>(),
        (game, false) => commands.entity(game).insert(Diverted::Pencil),
    };
}

fn put_down(game: Single<Entity, With<PencilEdits>>, mut commands: Commands) {
    commands.entity(*game).remove::<Diverted>();
}

fn erase(_: On<ErasePencil>, mut game: ResMut<CurrentGame>, mut edits: Single<&mut PencilEdits>) {
    if let Some(record) = game.record.as_mut().filter(|it| !it.pencil.is_empty()) {
        let marks = std::mem::take(&mut record.pencil);
        edits.push(marks.into_iter().map(|(cell, mark)| (cell, Some(mark))));
    }
}

fn undo(_: On<UndoPencil>, mut game: ResMut<CurrentGame>, mut edits: Single<&mut PencilEdits>) {
    let Some(record) = &mut game.record else {
        return;
    };
    for (x, y, is_mine) in edits.0.pop().unwrap_or_default() {
        let Ok(cell) = record.layout.grid().check(Cell::new(x, y)) else {
            continue;
        };
        match is_mine {
            Some(true) => record.pencil.insert(cell, Pencil::Mine),
            Some(false) => record.pencil.insert(cell, Pencil::Safe),
            None => record.pencil.remove(&cell),
        };
    }
}

/// A game comes back with the pencil in hand if it was left so, and with its edits to undo.
pub(super) fn keep(
    mut notes: Notes,
    game: Single<(Entity, Has<Diverted>, &mut PencilEdits)>,
    mut commands: Commands,
) {
    let (game, is_in_hand, mut edits) = game.into_inner();
    if notes.are_new() {
        edits.0 = notes.read(EDITS_NOTE);
        if notes.read(HELD_NOTE) {
            commands.entity(game).insert(Diverted::Pencil);
        }
        return;
    }
    notes.write(HELD_NOTE, is_in_hand);
    if edits.is_changed() || !notes.has(EDITS_NOTE) {
        notes.write(EDITS_NOTE, edits.0.clone());
    }
}

/// What would open a cell supposes that it is safe, and what would flag it, that it is a mine.
pub(super) fn mark(
    mut picks: MessageReader<Picked>,
    cells: Cells,
    mut game: ResMut<CurrentGame>,
    mut edits: Single<&mut PencilEdits>,
    mut slots: Query<&mut SaveSlot>,
    mut sounds: MessageWriter<Sound>,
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
            let before = record.pencil.insert(cell, mark);
            if before == Some(mark) {
                record.pencil.remove(&cell);
            }
            edits.push([(cell, before)]);
            slots.iter_mut().for_each(|mut it| it.touch());
            sounds.write(Sound::Click);
        }
    }
}

pub(super) fn show(game: Res<CurrentGame>, cells: Cells, mut marks: ResMut<PencilMarks>) {
    let all = game
        .record
        .iter()
        .flat_map(|it| &it.pencil)
        .map(|(&cell, &mark)| (cell, mark));
    marks.0.extend(all.filter(|it| cells.tile(it.0).can_open()));
}
