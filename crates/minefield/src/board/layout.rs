//! Where the mines are.

use serde::{Deserialize, Serialize};

use crate::{Cell, Error, Grid, Size, support::random::Random};

/// What the first reveal is promised.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Start {
    /// The cell and its neighbours are clear, where the board has room for that.
    #[default]
    Opening,
    /// Only the cell is clear: the tournament rule.
    Safe,
}

impl Start {
    /// The cells that may hold a mine when `first` is revealed first, in reading order.
    pub(crate) fn free_cells(self, size: Size, first: Cell) -> Vec<Cell> {
        let grid = size.grid();
        let mut clear = Vec::from_iter(grid.block(first));
        if self == Self::Safe || clear.len() > size.safe_cells() {
            clear = vec![first];
        }
        grid.cells().filter(|it| !clear.contains(it)).collect()
    }
}

/// The mines of a board, a bit per cell, and in a puzzle its silent cells.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    size: Size,
    bitmap: Vec<u8>,
    silent: Vec<Cell>,
}

impl Layout {
    /// A layout with a mine on each of `mines`.
    pub fn new(grid: Grid, mines: impl IntoIterator<Item = Cell>) -> Result<Self, Error> {
        let mut bitmap = vec![0u8; grid.area().div_ceil(8)];
        for mine in mines {
            let index = grid.index(grid.check(mine)?);
            bitmap[index / 8] |= 0x80 >> (index % 8);
        }
        let count = bitmap.iter().map(|byte| byte.count_ones() as usize).sum();
        let size = Size::on(grid, count)?;
        Ok(Self {
            size,
            bitmap,
            silent: Vec::new(),
        })
    }

    pub(crate) fn with_silent(self, silent: Vec<Cell>) -> Self {
        Self { silent, ..self }
    }

    /// Whether `cell` is to show no number when it opens. Such a cell never cascades.
    pub fn is_silent(&self, cell: Cell) -> bool {
        self.silent.contains(&cell)
    }

    /// Deals a Classic board: every layout that `start` allows is equally likely.
    ///
    /// # Panics
    ///
    /// If `first` is off the grid.
    #[track_caller]
    pub fn deal(size: Size, first: Cell, start: Start, seed: u64) -> Self {
        assert!(
            size.grid().contains(first),
            "the first cell is off the board"
        );
        let mut free = start.free_cells(size, first);
        let mines = Random::new(seed).choose(&mut free, size.mines());
        Self::new(size.grid(), mines.iter().copied()).expect("a valid size has a valid layout")
    }

    /// Reads a bitmap, row by row and high bit first. Bits past the last cell are ignored.
    pub(crate) fn from_bitmap(grid: Grid, bitmap: &[u8]) -> Result<Self, Error> {
        let is_set = |i: usize| {
            bitmap
                .get(i / 8)
                .is_some_and(|b| b & (0x80 >> (i % 8)) != 0)
        };
        Self::new(grid, grid.cells().filter(|&cell| is_set(grid.index(cell))))
    }

    /// The mines as a bitmap, row by row and high bit first.
    pub(crate) fn bitmap(&self) -> &[u8] {
        &self.bitmap
    }

    /// The grid and the number of mines.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The columns and rows.
    pub fn grid(&self) -> Grid {
        self.size.grid()
    }

    /// Whether `cell` holds a mine, or `None` if it is off the grid.
    pub fn get(&self, cell: Cell) -> Option<bool> {
        self.grid().contains(cell).then(|| self.is_mine(cell))
    }

    /// Whether `cell` holds a mine.
    ///
    /// # Panics
    ///
    /// If it is off the grid, which [`Self::get`] allows.
    #[inline]
    #[track_caller]
    pub fn is_mine(&self, cell: Cell) -> bool {
        let index = self.grid().index(cell);
        self.bitmap[index / 8] & (0x80 >> (index % 8)) != 0
    }

    /// How many mines touch `cell`.
    ///
    /// # Panics
    ///
    /// If it is off the grid.
    #[inline]
    #[track_caller]
    pub fn number(&self, cell: Cell) -> u8 {
        crate::rules::number(self.grid(), cell, |other| self.is_mine(other))
    }

    /// Every mine, in reading order.
    pub fn mines(&self) -> impl Iterator<Item = Cell> {
        self.grid().cells().filter(|&cell| self.is_mine(cell))
    }
}
