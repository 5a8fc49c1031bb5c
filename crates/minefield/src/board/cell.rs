//! The address of a cell.

use std::{fmt, str::FromStr};

use crate::{Error, refusal};

/// A place on a board, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    /// The column.
    pub x: u8,
    /// The row.
    pub y: u8,
}

impl Cell {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// Its column and row, as a place on a [`Shape`](crate::Shape).
    pub const fn place(self) -> [i32; 2] {
        [self.x as i32, self.y as i32]
    }

    /// How many king's moves away `other` is on plain squares.
    pub fn distance(self, other: Self) -> u8 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

impl FromStr for Cell {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.split_once(',')
            .and_then(|(x, y)| Some(Self::new(x.trim().parse().ok()?, y.trim().parse().ok()?)))
            .ok_or_else(|| refusal!(Syntax, "error-cell-syntax", text = Error::excerpt(text)))
    }
}
