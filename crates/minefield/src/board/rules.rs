//! What a move does, as pure functions. [`Game`](crate::Game) and the Bevy game both call these.

use serde::{Deserialize, Serialize};

use crate::{Cell, Grid, Size};

/// What the player has put on a covered cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mark {
    /// Nothing.
    #[default]
    None,
    /// A flag, which protects the cell.
    Flag,
    /// A question mark, which protects nothing.
    Question,
}

impl Mark {
    /// The mark that a right click leaves.
    pub fn next(self, question_marks: bool) -> Self {
        match self {
            Self::None => Self::Flag,
            Self::Flag if question_marks => Self::Question,
            Self::Flag | Self::Question => Self::None,
        }
    }
}

/// What a player sees of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// Not opened yet.
    Covered(Mark),
    /// Open, with the number of mines that touch it.
    Open(u8),
}

impl Tile {
    /// Covered and unmarked.
    pub const BLANK: Self = Self::Covered(Mark::None);
    /// Covered by a flag.
    pub const FLAG: Self = Self::Covered(Mark::Flag);

    /// Whether the cell is open.
    pub fn is_open(self) -> bool {
        matches!(self, Self::Open(_))
    }

    /// Whether a click, a chord or a cascade opens the cell.
    pub fn can_open(self) -> bool {
        matches!(self, Self::Covered(Mark::None | Mark::Question))
    }
}

/// One click's worth of play. A move that changes nothing is still a move: it is a wasted click.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Opens a cell.
    Reveal(Cell),
    /// Leaves this mark on a covered cell.
    Mark(Cell, Mark),
    /// Opens the unflagged neighbours of a satisfied number.
    Chord(Cell),
    /// A left click off the board.
    MissLeft,
    /// A right click off the board.
    MissRight,
}

impl Move {
    /// The cell that the move is made on.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Reveal(cell) | Self::Mark(cell, _) | Self::Chord(cell) => Some(cell),
            Self::MissLeft | Self::MissRight => None,
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// Every safe cell is open.
    Won,
    /// A mine was opened.
    Lost,
}

/// The number that `cell` shows when it is opened.
///
/// # Panics
///
/// If it is off the grid.
#[inline]
#[track_caller]
pub fn number(grid: Grid, cell: Cell, is_mine: impl Fn(Cell) -> bool) -> u8 {
    assert!(grid.contains(cell), "the cell is off the board");
    grid.neighbours(cell).filter(|&c| is_mine(c)).count() as u8
}

/// Whether a cell that shows `number` opens its neighbours.
#[doc(hidden)]
pub fn spreads(number: u8) -> bool {
    number == 0
}

/// Whether a [`Move::Mark`] that leaves `mark` on a cell that shows `tile` does anything.
#[doc(hidden)]
pub fn changes_mark(tile: Tile, mark: Mark) -> bool {
    matches!(tile, Tile::Covered(old) if old != mark)
}

/// The cells that `played` opens directly, before any cascade.
#[doc(hidden)]
pub fn targets(grid: Grid, played: Move, tile: impl Fn(Cell) -> Tile) -> Vec<Cell> {
    match played {
        Move::Reveal(cell) if grid.contains(cell) && tile(cell).can_open() => vec![cell],
        Move::Chord(cell) if grid.contains(cell) => {
            let flags = grid.neighbours(cell).filter(|&c| tile(c) == Tile::FLAG);
            if tile(cell) != Tile::Open(flags.count() as u8) {
                return Vec::new();
            }
            grid.neighbours(cell)
                .filter(|&c| tile(c).can_open())
                .collect()
        }
        _ => Vec::new(),
    }
}

/// The unflagged neighbours of `centre`, if it is a number with only as many covered neighbours as its value.
#[doc(hidden)]
pub fn forced_flags(grid: Grid, centre: Cell, tile: impl Fn(Cell) -> Tile) -> Vec<Cell> {
    let mut covered = Vec::from_iter(grid.neighbours(centre).filter(|&it| !tile(it).is_open()));
    let is_full = grid.contains(centre) && tile(centre) == Tile::Open(covered.len() as u8);
    covered.retain(|&it| is_full && tile(it) != Tile::FLAG);
    covered
}

/// Whether `played` does anything. A move that does not is a wasted click.
#[doc(hidden)]
pub fn changes(grid: Grid, played: Move, tile: impl Fn(Cell) -> Tile) -> bool {
    match played {
        Move::Mark(cell, mark) => grid.contains(cell) && changes_mark(tile(cell), mark),
        _ => !targets(grid, played, tile).is_empty(),
    }
}

/// The result of a game with `open` safe cells open. Marks play no part in it.
pub fn outcome(size: Size, open: usize, hit_a_mine: bool) -> Option<Outcome> {
    if hit_a_mine {
        Some(Outcome::Lost)
    } else {
        (open == size.safe_cells()).then_some(Outcome::Won)
    }
}

/// What the mine counter shows. It may be below zero.
#[doc(hidden)]
pub fn mines_left(size: Size, flags: usize) -> i32 {
    size.mines() as i32 - flags as i32
}
