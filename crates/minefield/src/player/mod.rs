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
    Cell, Error, Position, Steps,
    solver::{Analysis, Knowledge, Solver, WORK_LIMIT},
    support::job::{Progress, job_of_steps, pause},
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
pub struct Adviser(Steps<Result<Option<Advice>, Error>>);

job_of_steps!(Adviser => Result<Option<Advice>, Error>);

impl Adviser {
    /// An adviser that has not started to think.
    pub fn new(position: Position, effort: Effort) -> Self {
        Self(Steps::new(|progress| async move {
            advise(Knowledge::new(&position), WORK_LIMIT, effort, &progress).await
        }))
    }
}

/// The advice for a position whose `analysis` is at hand, with the same figure for its safety.
pub(crate) async fn advice_after(analysis: &Analysis) -> Option<Advice> {
    let (known, work) = (analysis.knowledge(), analysis.work_worth_spending());
    let advice = advise(known, work, Effort::default(), &Progress::default())
        .await
        .ok()??;
    Some(Advice {
        safety: 1.0 - analysis.mine_probability(advice.cell)?,
        exact: analysis.is_exact() || analysis.is_safe(advice.cell),
        ..advice
    })
}

async fn advise(
    mut known: Knowledge,
    work: u64,
    effort: Effort,
    progress: &Progress,
) -> Result<Option<Advice>, Error> {
    let mut solver = Solver::default();
    loop {
        let surveyed = solver.survey(&mut known, work).await;
        surveyed.map_err(|why| why.explain(&known))?;
        let changed = solver.odds.settle(&mut known);
        if let Some(&spot) = known.safe.iter().min() {
            return Ok(Some(Advice {
                cell: known.cell(spot),
                safety: 1.0,
                exact: true,
                win_chance: None,
            }));
        }
        if known.unknown() == 0 {
            return Ok(None);
        }
        if !changed {
            break;
        }
        pause().await;
    }
    let mut ahead = Lookahead::new(&known);
    let mut guess = Guess::new(&known, &solver.odds, effort.into(), &ahead);
    loop {
        progress.set(guess.progress());
        pause().await;
        if let Some(advice) = guess.step(&known, &solver.odds, &mut ahead) {
            return Ok(Some(advice));
        }
    }
}
