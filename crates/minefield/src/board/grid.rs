//! Cells, and the rectangle that they lie in.

use std::{fmt, str::FromStr};

use crate::{Error, refusal};

/// The steps to the eight neighbours in reading order, so that the opposite of `d` is `7 - d`.
pub(crate) const DIRECTIONS: [(isize, isize); 8] = [
    (-1, -1),
    (0, -1),
    (1, -1),
    (-1, 0),
    (1, 0),
    (-1, 1),
    (0, 1),
    (1, 1),
];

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

    /// How many king's moves away `other` is.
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

/// The columns and rows of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Grid {
    width: u8,
    height: u8,
}

impl Grid {
    /// A grid of 2 to 255 cells each way.
    pub fn new(width: usize, height: usize) -> Result<Self, Error> {
        match (u8::try_from(width), u8::try_from(height)) {
            (Ok(width @ 2..), Ok(height @ 2..)) => Ok(Self { width, height }),
            _ => Err(refusal!(
                InvalidSize,
                "error-grid",
                width = width,
                height = height
            )),
        }
    }

    pub(crate) const fn preset(width: u8, height: u8) -> Self {
        Self { width, height }
    }

    /// The number of columns.
    pub const fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> u8 {
        self.height
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The middle cell, or the one right of and below the middle.
    pub const fn centre(self) -> Cell {
        Cell::new(self.width / 2, self.height / 2)
    }

    /// Whether `cell` is on the grid.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    /// `cell` itself, or an error if it is off the grid.
    #[doc(hidden)]
    pub fn check(self, cell: Cell) -> Result<Cell, Error> {
        if self.contains(cell) {
            return Ok(cell);
        }
        let (cell, grid) = (cell.to_string(), self.to_string());
        Err(refusal!(
            InvalidCell,
            "error-off-board",
            cell = cell,
            grid = grid
        ))
    }

    /// The place of `cell` in reading order, or `None` if it is off the grid.
    #[inline]
    #[doc(hidden)]
    pub fn checked_index(self, cell: Cell) -> Option<usize> {
        self.contains(cell).then(|| self.index(cell))
    }

    /// The place of `cell` in reading order.
    ///
    /// # Panics
    ///
    /// If it is off the grid.
    #[inline]
    #[track_caller]
    pub const fn index(self, cell: Cell) -> usize {
        assert!(self.contains(cell), "the cell is off the board");
        cell.y as usize * self.width as usize + cell.x as usize
    }

    /// The cell at `index` in reading order.
    ///
    /// # Panics
    ///
    /// If the grid has no such cell.
    #[inline]
    #[track_caller]
    pub const fn cell(self, index: usize) -> Cell {
        assert!(index < self.area(), "the index is off the board");
        let width = self.width as usize;
        Cell::new((index % width) as u8, (index / width) as u8)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Cell::new(x, y)))
    }

    /// The 3 × 3 around `cell`, cut off at the edges. A cell that is off the grid has none.
    #[inline]
    #[doc(hidden)]
    pub fn block(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let span = |at: u8, end: u8| at.saturating_sub(1)..at.saturating_add(2).min(end);
        let columns = span(cell.x, self.width);
        let height = if self.contains(cell) { self.height } else { 0 };
        span(cell.y, height).flat_map(move |y| columns.clone().map(move |x| Cell::new(x, y)))
    }

    /// The cells that touch `cell`, corners included. A cell that is off the grid has none.
    #[inline]
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.block(cell).filter(move |&other| other != cell)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
