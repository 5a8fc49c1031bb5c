//! The board: an entity for each cell, and the systems that play the rules on them.
//!
//! It stands alone. Add [`plugin`], [`begin`] a game and push [`Intents`]. The cells' components and
//! [`Screen`](crate::Screen) then say how things stand, and [`Played`], [`Opened`] and [`GameEnded`] say what has
//! happened. To change a rule, add a system to the [`Turn`] schedule, as `examples/three_lives.rs` does.

mod cascade;
mod cells;
mod clock;
mod deal;
mod dice;
mod lifecycle;
mod marks;
mod outcome;
mod record;
mod rescue;
mod stock;
mod turn;
mod undo;

use bevy::prelude::*;

#[cfg(test)]
pub(crate) use self::stock::DealtAhead;
pub use self::{
    cascade::Opened,
    cells::{Cells, Flag, Mine, Position, Question, Revealed, Silent},
    clock::Clock,
    lifecycle::begin,
    outcome::GameEnded,
    turn::{Intent, Intents, Phase, Played, Turn},
};
pub(crate) use self::{
    cells::{Board, BoardChanged, BoardResized, Exposed, show_game, show_position},
    deal::{CancelDeal, Dealing, NoBoard},
    dice::Dice,
    lifecycle::{GameBegan, GameLeft, UntilBoardChanges, come_back, is_under_way, lend},
    record::{CurrentGame, PointerMoved},
    turn::{MouseButtons, NumbersSetFlags, ShownMines, ThisTurn, Vet},
    undo::{GameRevived, Redo, Undo},
};
use crate::{runtime, states, steps};

/// Adds the board, with the game's states and the order of its frame.
pub fn plugin(app: &mut App) {
    app.add_plugins((states::plugin, steps::plugin, runtime::job_plugin));
    app.init_resource::<Dice>();
    app.add_plugins((
        turn::plugin,
        cells::plugin,
        record::plugin,
        clock::plugin,
        deal::plugin,
        stock::plugin,
        marks::plugin,
        cascade::plugin,
        outcome::plugin,
        lifecycle::plugin,
        undo::plugin,
    ));
}
