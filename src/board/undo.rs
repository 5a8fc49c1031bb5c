//! Takes moves back, by replaying the record without them.

use bevy::prelude::*;

use super::{Cells, CurrentGame, Intent, Intents, lifecycle::show_current};
use crate::states::Screen;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(undo).add_observer(redo);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Undo;

#[derive(Event, Clone, Debug, PartialEq)]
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
    if game.undo() {
        if cells.outcome().is_some() {
            screen.set(Screen::Playing);
            commands.trigger(GameRevived);
        }
        commands.queue(show_current);
    }
}

fn redo(_: On<Redo>, game: Res<CurrentGame>, mut intents: ResMut<Intents>) {
    if let Some(played) = game.next_redo() {
        intents.push(Intent::Play(played));
    }
}
