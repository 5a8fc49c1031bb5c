//! The computer player: the cell that gives the best chance of winning.
//!
//! When no cell is safe, it plays small endgames perfectly, takes any 50/50 that cannot be avoided,
//! and otherwise weighs each promising cell by the positions that it can lead to. It sees only a
//! [`Position`], and always gives the same advice for the same one.
//!
//! ```
//! use minefield::{Job, Position, player::{Adviser, Effort}};
//!
//! let position: Position = "2x2x1\n1H\nHH".parse()?;
//! let advice = Adviser::new(position, Effort::Normal).finish()?.expect("a cell is left");
//! assert_eq!(advice.win_chance, Some(1.0 / 3.0));
//! # Ok::<(), minefield::Error>(())
//! ```

mod autoplay;
mod coin_flips;
mod endgame;
mod features;
mod guess;
mod judge;
mod lookahead;
mod prospect;
mod region;
mod shortlist;
mod style;
#[cfg(any(test, feature = "training"))]
#[doc(hidden)]
pub mod training;
mod traps;

pub use autoplay::{Playthrough, autoplay};

use self::{guess::Guess, lookahead::Lookahead};
use crate::{
    Cell, Error, Job, Position,
    solver::{Impossible, Knowledge, Solver, WORK_LIMIT},
};

/// How long the player thinks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effort {
    /// A few milliseconds for a game of Expert.
    #[default]
    Normal,
    /// Larger endgames and a deeper search, for about eight times the work.
    High,
}

/// The best cell to reveal.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// The cell.
    pub cell: Cell,
    /// The chance that it is safe, which is 1 only when that is proved.
    pub safety: f64,
    /// Whether `safety` is exact, and not an estimate.
    pub exact: bool,
    /// For a guess, the chance of winning with perfect play from here, where that is known exactly.
    pub win_chance: Option<f64>,
}

/// Finds the best cell to reveal: one that is proved safe, or else the best guess. Marks are
/// ignored. It gives `None` if every covered cell is a mine, and an error if no layout fits.
#[derive(Debug)]
pub struct Adviser {
    position: Position,
    effort: Effort,
    known: Knowledge,
    solver: Solver,
    guess: Option<(Guess, Lookahead)>,
}

impl Adviser {
    /// An adviser that has not started to think.
    pub fn new(position: Position, effort: Effort) -> Self {
        let (known, solver) = (Knowledge::new(&position), Solver::default());
        Self {
            position,
            effort,
            known,
            solver,
            guess: None,
        }
    }

    /// Settles what is certain, and says whether that leaves something to solve again.
    fn settle(&mut self) -> Result<bool, Impossible> {
        self.known.deduce().map_err(Impossible::Near)?;
        let odds = self.solver.solve(&self.known, WORK_LIMIT)?;
        Ok(odds.settle(&mut self.known))
    }
}

impl Job for Adviser {
    type Output = Result<Option<Advice>, Error>;

    fn step(&mut self) -> Option<Self::Output> {
        if let Some((guess, ahead)) = &mut self.guess {
            return guess
                .step(&self.known, &self.solver.odds, ahead)
                .map(|it| Ok(Some(it)));
        }
        let changed = match self.settle() {
            Ok(changed) => changed,
            Err(why) => return Some(Err(why.explain(&self.position, &self.known))),
        };
        if let Some(&spot) = self.known.safe.iter().min() {
            let cell = self.known.cell(spot);
            return Some(Ok(Some(Advice {
                cell,
                safety: 1.0,
                exact: true,
                win_chance: None,
            })));
        }
        if self.known.unknown() == 0 {
            return Some(Ok(None));
        }
        if !changed {
            let ahead = Lookahead::new(&self.known);
            let guess = Guess::new(&self.known, &self.solver.odds, self.effort.into(), &ahead);
            self.guess = Some((guess, ahead));
        }
        None
    }

    fn progress(&self) -> f32 {
        self.guess
            .as_ref()
            .map_or(0.0, |(guess, _)| guess.progress())
    }
}
