//! The board: an entity for each cell, and the systems that play the rules on them.
//!
//! It stands alone. Add [`plugin`], [`begin`] a game and push [`Intents`]; the cells' components and
//! [`Screen`](crate::Screen) then say what has happened.

mod cascade;
mod cells;
mod clock;
mod deal;
mod lifecycle;
mod marks;
mod outcome;
mod record;
mod rescue;
mod stock;
mod turn;
mod undo;

use bevy::prelude::*;

pub(crate) use self::{
    cascade::Opened,
    cells::{Board, BoardChanged, BoardResized, Cells, Exposed, show_game, show_position},
    clock::Clock,
    deal::{CancelDeal, Dealing, NoBoard},
    lifecycle::{GameBegan, GameLeft, is_under_way, leave, show_current},
    outcome::GameEnded,
    record::{CurrentGame, PointerMoved},
    turn::{MouseButtons, Played, ShownMine},
    undo::{GameRevived, Redo, Undo},
};
pub use self::{
    cells::{Flag, Mine, Position, Revealed},
    lifecycle::begin,
    turn::{Intent, Intents},
};
#[cfg(test)]
pub(crate) use self::{stock::DealtAhead, turn::Turn};
use crate::{runtime::Redraw, states, steps};

/// Adds the board, with the game's states and the order of its frame.
pub fn plugin(app: &mut App) {
    app.init_resource::<Redraw>();
    app.add_plugins((states::plugin, steps::plugin));
    app.add_plugins((
        turn::plugin,
        cells::plugin,
        record::plugin,
        clock::plugin,
        (deal::plugin, stock::plugin, rescue::plugin),
        marks::plugin,
        cascade::plugin,
        outcome::plugin,
        lifecycle::plugin,
        undo::plugin,
    ));
}
