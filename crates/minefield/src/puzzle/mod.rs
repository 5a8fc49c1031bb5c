//! Small boards that start partly open, on which every move must be proved.
//!
//! ```
//! use minefield::{Grid, Job, Outcome, puzzle::Recipe};
//!
//! let puzzle = Recipe::new(Grid::new(6, 6)?, 3).make(1).finish()?;
//! assert_eq!(puzzle.level(), Some(3));
//! assert_eq!(puzzle.to_string().parse(), Ok(puzzle.clone()));
//!
//! let mut game = puzzle.record().game();
//! while let Some(hint) = puzzle.hint(game.position(), None) {
//!     for played in hint.moves(game.position()) {
//!         assert_eq!(puzzle.slip(game.position(), played), None);
//!         game.apply(played);
//!     }
//! }
//! assert_eq!(game.outcome(), Some(Outcome::Won));
//! # Ok::<(), minefield::Error>(())
//! ```

mod advice;
mod certain;
mod code;
mod maker;
mod prover;
mod region;
mod rounds;
mod shipped;

pub(crate) use self::code::find_code;
pub use self::{
    advice::Slip,
    maker::Recipe,
    region::{Direction, Region, RegionKind},
    shipped::{Chapter, DAILIES, Stop, daily, daily_in, journey},
};
use self::{
    prover::Set,
    rounds::{Sketch, widest},
};
use crate::{Cell, Error, Grid, Layout, Move, Record, Shape, support::bits::members};

/// The most cells in a puzzle.
pub const MOST_CELLS: usize = 100;

/// A layout, the cells that are open at the start, and the clues besides its numbers. Logic alone solves it.
///
/// It displays as its code, and parses from any text that holds one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    layout: Layout,
    open: Vec<Cell>,
    regions: Vec<Region>,
}

impl Puzzle {
    /// The mines, and the silent cells.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Its cells.
    pub fn grid(&self) -> Grid {
        self.layout.grid()
    }

    /// The cells that are open at the start, before any cascade.
    pub fn open(&self) -> &[Cell] {
        &self.open
    }

    /// Its lines and its coloured regions.
    pub fn regions(&self) -> &[Region] {
        &self.regions
    }

    /// The mines in `region`.
    pub fn mines_in(&self, region: &Region) -> usize {
        region
            .cells
            .iter()
            .filter(|&&it| self.layout.is_mine(it))
            .count()
    }

    /// A game on it, with its open cells opened.
    pub fn record(&self) -> Record {
        Record::set_up(
            self.layout.clone(),
            self.open.iter().copied().map(Move::Reveal),
        )
    }

    /// From 1 to 5, unless it meets the terms of none.
    pub fn level(&self) -> Option<u8> {
        let sketch = self.sketch();
        sketch.level(&sketch.rounds(widest(5), &[]))
    }

    /// The width of each of its rounds, as far as rounds of 8 clues get.
    pub fn widths(&self) -> Vec<usize> {
        let rounds = self.sketch().rounds(widest(5), &[]);
        rounds.all.iter().map(|it| it.width).collect()
    }

    /// The same with no first column or row of unlabelled holes, which would push it off centre and shrink its cells.
    fn without_spare_margin(self) -> Result<Self, Error> {
        let (old, shape) = (self.grid(), self.grid().shape());
        let labels = self.regions.iter().filter_map(Region::label);
        let used = Vec::from_iter(old.cells().chain(labels));
        // Elsewhere a step of one would change which cells touch.
        let left = [Shape::SQUARE, Shape::HEX].contains(&shape) && used.iter().all(|it| it.x > 0);
        let top = shape == Shape::SQUARE && used.iter().all(|it| it.y > 0);
        let (left, top) = (u8::from(left), u8::from(top));
        let moved = |it: Cell| Cell::new(it.x - left, it.y - top);
        let whole = Grid::shaped(
            shape,
            (old.width() - left).into(),
            (old.height() - top).into(),
        )?;
        let is_hole = |it: &Cell| !old.contains(Cell::new(it.x + left, it.y + top));
        let grid = whole.with_holes(whole.cells().filter(is_hole))?;
        let region = |Region { kind, cells }| Region {
            kind: match kind {
                RegionKind::Line { label, direction } => RegionKind::Line {
                    label: moved(label),
                    direction,
                },
                RegionKind::Colour => kind,
            },
            cells: cells.into_iter().map(moved).collect(),
        };
        let silent = old.cells().filter(|&it| self.layout.is_silent(it));
        Ok(Self {
            layout: Layout::new(grid, self.layout.mines().map(moved))?
                .with_silent(silent.map(moved).collect()),
            open: self.open.into_iter().map(moved).collect(),
            regions: self.regions.into_iter().map(region).collect(),
        })
    }

    fn set_of(&self, cells: impl IntoIterator<Item = Cell>) -> Set {
        set_of(self.grid(), cells)
    }

    fn sketch(&self) -> Sketch {
        let silent = self.grid().cells().filter(|&it| self.layout.is_silent(it));
        Sketch {
            neighbours: neighbours_on(self.grid()),
            mines: self.set_of(self.layout.mines()),
            open: self.set_of(self.open.iter().copied()),
            silent: self.set_of(silent),
            regions: (self
                .regions
                .iter()
                .map(|it| self.set_of(it.cells.iter().copied())))
            .collect(),
        }
    }
}

/// The stars that a solved puzzle earns.
pub fn stars(slips_and_hints: usize) -> u8 {
    match slips_and_hints {
        0 => 3,
        1 | 2 => 2,
        _ => 1,
    }
}

fn set_of(grid: Grid, cells: impl IntoIterator<Item = Cell>) -> Set {
    cells
        .into_iter()
        .fold(0, |set, it| set | 1 << grid.index(it))
}

fn cells_of(grid: Grid, set: Set) -> Vec<Cell> {
    members(set).map(|it| grid.cell(it)).collect()
}

fn neighbours_on(grid: Grid) -> Vec<Set> {
    grid.cells()
        .map(|it| set_of(grid, grid.neighbours(it)))
        .collect()
}
