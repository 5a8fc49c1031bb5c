//! Takes moves back, by replaying the record without them.

use bevy::prelude::*;
use minefield::{Game, Outcome, Record};

use super::{Cells, CurrentGame, Intent, Intents, Purpose, show_current};
use crate::screens::Screen;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(undo).add_observer(redo);
}

#[derive(Event, Clone, Debug)]
pub struct Undo;

#[derive(Event, Clone, Debug)]
pub struct Redo;

/// A lost game goes on. The loss stands, and what follows is another game.
#[derive(Event)]
pub struct GameRevived;

fn undo(
    _: On<Undo>,
    cells: Cells,
    mut game: ResMut<CurrentGame>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let game = &mut *game;
    if cells.outcome() != Some(Outcome::Won)
        && game.purpose != Purpose::Watch
        && let Some(record) = &mut game.record
        && let Some(index) = last_undoable(record)
    {
        game.undone.push(record.moves[index].played);
        record.moves.truncate(index);
        record.assisted = true;
        if cells.outcome().is_some() {
            screen.set(Screen::Playing);
            commands.trigger(GameRevived);
        }
        commands.queue(show_current);
    }
}

/// The last move that changed something. The first reveal stays, since the mines were laid for it.
fn last_undoable(record: &Record) -> Option<usize> {
    let (first, _) = record.first_reveal()?;
    let mut game = Game::new(record.layout.clone());
    let changes: Vec<_> = record
        .moves
        .iter()
        .map(|it| game.apply(it.played))
        .collect();
    changes
        .iter()
        .rposition(|&changed| changed)
        .filter(|&index| index > first)
}

fn redo(_: On<Redo>, game: Res<CurrentGame>, mut intents: ResMut<Intents>) {
    intents.extend(game.undone.last().map(|&played| Intent::Play(played)));
}
