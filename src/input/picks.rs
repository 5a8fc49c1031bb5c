//! Presses on the board that make no move, for a pencil or an editor.

use bevy::prelude::*;
use minefield::{Cell, Tile, buttons::Button};

use crate::board::Intent;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Picked>();
}

/// On a mode's entity: what would be a move comes out as [`Picked`].
#[derive(Component, Clone, Copy, PartialEq)]
pub enum Diverted {
    Pencil,
    /// It needs no game, and takes typed cells too.
    Editor,
}

#[derive(Message, Clone, Copy)]
pub enum Picked {
    /// In the way that would open the cell.
    First(Cell),
    /// In the way that would flag it.
    Second(Cell),
    /// At the cursor or the mouse, if either is on the board.
    Typed(Tile, Option<Cell>),
}

impl Picked {
    pub(super) fn instead_of(intent: Intent) -> Option<Self> {
        match intent {
            Intent::Open(cell) | Intent::Release(Button::Left, Some(cell)) => {
                Some(Self::First(cell))
            }
            Intent::Mark(cell)
            | Intent::MarkOrChord(cell)
            | Intent::Press(Button::Right, Some(cell)) => Some(Self::Second(cell)),
            _ => None,
        }
    }
}
