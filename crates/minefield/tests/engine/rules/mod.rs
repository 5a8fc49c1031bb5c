//! What moves do, how buttons make them, and how they are counted.

mod clicks;
mod live_game;
mod mouse;
mod moves;
mod off_board;

use minefield::{Cell, Mark, Move};

pub fn open(x: u8, y: u8) -> Move {
    Move::Reveal(Cell::new(x, y))
}

pub fn chord(x: u8, y: u8) -> Move {
    Move::Chord(Cell::new(x, y))
}

pub fn flag(x: u8, y: u8) -> Move {
    Move::Mark(Cell::new(x, y), Mark::Flag)
}

pub fn question(x: u8, y: u8) -> Move {
    Move::Mark(Cell::new(x, y), Mark::Question)
}

pub fn unmark(x: u8, y: u8) -> Move {
    Move::Mark(Cell::new(x, y), Mark::None)
}
