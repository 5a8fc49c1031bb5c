//! A board as the player sees it.

use crate::{Cell, Grid, Size, Tile, rules};

/// The tiles of a board and its total of mines. It cannot reach the hidden layout, which is why the
/// solver and the coach take nothing else.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    size: Size,
    tiles: Vec<Tile>,
}

impl Position {
    /// A position with every cell covered.
    pub fn covered(size: Size) -> Self {
        let tiles = vec![Tile::BLANK; size.grid().area()];
        Self { size, tiles }
    }

    /// A position with `tile(cell)` on each cell.
    pub fn from_fn(size: Size, tile: impl FnMut(Cell) -> Tile) -> Self {
        let tiles = size.grid().cells().map(tile).collect();
        Self { size, tiles }
    }

    /// The grid and the total of mines.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The columns and rows.
    pub fn grid(&self) -> Grid {
        self.size.grid()
    }

    /// What `cell` shows, or `None` if it is off the grid.
    pub fn get(&self, cell: Cell) -> Option<Tile> {
        Some(self.tiles[self.grid().checked_index(cell)?])
    }

    /// What `cell` shows.
    ///
    /// # Panics
    ///
    /// If it is off the grid, which [`Self::get`] allows.
    #[inline]
    #[track_caller]
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles[self.grid().index(cell)]
    }

    /// Changes what `cell` shows.
    ///
    /// # Panics
    ///
    /// If it is off the grid.
    #[inline]
    #[track_caller]
    pub fn set(&mut self, cell: Cell, tile: Tile) {
        let index = self.grid().index(cell);
        self.tiles[index] = tile;
    }

    /// Every tile, in reading order.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The number of flags.
    pub fn flags(&self) -> usize {
        self.tiles.iter().filter(|&&t| t == Tile::FLAG).count()
    }

    /// Mines minus flags.
    pub fn mines_left(&self) -> i32 {
        rules::mines_left(self.size, self.flags())
    }
}
