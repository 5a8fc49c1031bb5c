//! The board: an entity for each cell, and the systems that play the rules on them.

mod cascade;
mod cells;
mod clock;
mod current;
mod deal;
mod lifecycle;
mod marks;
mod outcome;
mod turn;
mod undo;

use bevy::prelude::*;

pub use self::{
    cascade::Opened,
    cells::{Board, BoardChanged, Cells, show_game, show_position},
    clock::Clock,
    current::{CurrentGame, Purpose},
    deal::{CancelDeal, Dealing, NoBoard},
    lifecycle::{GameBegan, GameLeft, NewGame, PlayAgain, SameBoard, begin, show_current},
    outcome::GameEnded,
    turn::{Intent, Intents, MouseButtons, Played},
    undo::{GameRevived, Redo, Undo},
};
#[cfg(test)]
pub use self::{
    cells::{Flag, Mine, Position, Revealed},
    turn::Turn,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        turn::plugin,
        cells::plugin,
        current::plugin,
        clock::plugin,
        deal::plugin,
        marks::plugin,
        cascade::plugin,
        outcome::plugin,
        lifecycle::plugin,
        undo::plugin,
    ));
}
