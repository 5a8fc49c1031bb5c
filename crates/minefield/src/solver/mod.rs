//! The exact chance of a mine under every covered cell.
//!
//! The solver sees only a [`Position`] and does not trust its flags. It settles what single numbers
//! prove, cuts the rest of the frontier into independent parts, and counts the layouts of each by
//! dynamic programming. Where they are too many, it still searches for the cells that are certain.
//!
//! ```
//! use minefield::{Cell, Position, Tile, solver};
//!
//! let mut position = Position::covered("3x3/1".parse()?);
//! position.set(Cell::new(0, 0), Tile::Open(1));
//! let analysis = solver::analyze(&position)?;
//! assert_eq!(analysis.mine_probability(Cell::new(1, 1)), Some(1.0 / 3.0));
//! assert!(analysis.is_safe(Cell::new(2, 2)));
//! # Ok::<(), minefield::Error>(())
//! ```

mod certainty;
mod count;
mod draw;
mod estimate;
mod fold;
mod frontier;
mod join;
mod joint;
mod knowledge;
mod odds;
mod search;
mod spread;
mod weight;

use self::odds::Chances;
pub(crate) use self::search::{Found, Search};

pub(crate) use certainty::{Clash, clash};
pub(crate) use joint::Chance;
pub(crate) use knowledge::{Fact, Knowledge};
pub(crate) use odds::{Impossible, Odds, Solver};
pub(crate) use weight::{Weight, Wide};

pub(crate) use crate::board::links::Spot;
use crate::{
    Cell, Error, Layout, Position, Steps, refusal, support::job::at_once, support::random::Random,
};

/// The work that [`analyze`] may do. A unit is about one multiplication.
pub const WORK_LIMIT: u64 = 16 * QUICK_WORK;

/// The work for one count of many, as in dealing a board. Seeded deals and grades depend on it.
pub(crate) const QUICK_WORK: u64 = 8_000_000;

/// No limit is higher than this, so that counts can be indexed with 32 bits.
const MOST_WORK: u64 = 1 << 32;

/// The chance of a mine under each covered cell of a position.
#[derive(Clone, Debug)]
pub struct Analysis {
    /// The position, with every certain cell settled.
    known: Knowledge,
    /// The chances of the other cells.
    chances: Chances,
    /// The cells that are proved safe, in reading order.
    safe: Vec<Cell>,
    exact: bool,
    /// The cells that are neither proved nor shown to be in doubt, sorted.
    undecided: Vec<Cell>,
    /// The limit that the count had.
    work: u64,
}

impl Analysis {
    /// Whether every layout was counted. If not, the chances are estimates, and some cells
    /// may not be [decided](Self::is_decided).
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// The chance of a mine on `cell`, which is 0 or 1 only when that is proved. It is `None` for a
    /// cell that is open or off the board.
    pub fn mine_probability(&self, cell: Cell) -> Option<f64> {
        let spot = (self.known.links.grid.contains(cell)).then(|| self.known.spot(cell))?;
        (self.known.at(spot).fact != Fact::Open).then(|| self.chances.at(&self.known, spot))
    }

    /// Whether `cell` is covered and proved safe.
    pub fn is_safe(&self, cell: Cell) -> bool {
        self.mine_probability(cell) == Some(0.0)
    }

    /// Whether `cell` is proved to be a mine.
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.mine_probability(cell) == Some(1.0)
    }

    /// Whether it is known if `cell` is certain. One that is not decided may be provable with more work.
    pub fn is_decided(&self, cell: Cell) -> bool {
        self.undecided.binary_search(&cell).is_err()
    }

    /// Whether every cell is [decided](Self::is_decided), as it is when the analysis is exact.
    pub fn is_all_decided(&self) -> bool {
        self.undecided.is_empty()
    }

    /// The covered cells that are proved safe, in reading order.
    pub fn safe_cells(&self) -> impl Iterator<Item = Cell> {
        self.safe.iter().copied()
    }

    /// The analysis of the same `position` within `work`, unless this one is as good.
    pub(crate) async fn with_best_odds(
        self,
        position: &Position,
        work: u64,
    ) -> Result<Self, Error> {
        match self.exact || self.work >= work {
            true => Ok(self),
            false => analysis_within(position, work).await,
        }
    }

    /// The work that is worth spending on a like position: where this count failed, so would that one.
    pub(crate) fn work_worth_spending(&self) -> u64 {
        if self.exact { WORK_LIMIT } else { QUICK_WORK }
    }

    /// The position that was analysed, with every certain cell settled.
    pub(crate) fn knowledge(&self) -> Knowledge {
        self.known.clone()
    }

    /// The analysis of the same position given what `cell`, which is not certain, is. It is `None` if that proves
    /// impossible.
    pub(crate) async fn suppose(&self, cell: Cell, is_mine: bool) -> Option<Self> {
        let mut known = self.knowledge();
        known.settle(known.spot(cell), is_mine);
        Self::of(known, self.work_worth_spending()).await.ok()
    }

    /// It keeps `known` and works out no chance for each cell, so most of its cost follows the frontier.
    async fn of(mut known: Knowledge, work: u64) -> Result<Self, Error> {
        let mut solver = Solver::default();
        let surveyed = solver.survey(&mut known, work).await;
        let undecided = surveyed.map_err(|why| why.explain(&known))?;
        solver.odds.settle(&mut known);
        let cells_that_are = |fact, spots: &[Spot]| {
            let spots = spots.iter().filter(|&&it| known.at(it).fact == fact);
            Vec::from_iter(spots.map(|&it| known.cell(it)))
        };
        let mut safe = cells_that_are(Fact::Safe, &known.safe);
        safe.sort_unstable_by_key(|it| (it.y, it.x));
        let mut undecided = cells_that_are(Fact::Unknown, &undecided);
        undecided.sort_unstable();
        Ok(Self {
            known,
            exact: solver.odds.layouts.is_some(),
            chances: solver.odds.chances,
            safe,
            undecided,
            work,
        })
    }
}

/// Analyses `position` within [`WORK_LIMIT`], which a tangled one can take a second or two to reach. Marks are
/// ignored. It is an error if no layout fits.
pub fn analyze(position: &Position) -> Result<Analysis, Error> {
    analyze_within(position, WORK_LIMIT)
}

/// [`analyze`] as a job. Most positions take one step.
pub fn analyze_in_steps(position: Position) -> Steps<Result<Analysis, Error>> {
    Steps::new(|_| async move { analysis_within(&position, WORK_LIMIT).await })
}

/// Like [`analyze`], with another limit on the work of counting. A long count takes little more memory than a short
/// one, because it works out again what it does not keep.
pub fn analyze_within(position: &Position, work: u64) -> Result<Analysis, Error> {
    at_once(analysis_within(position, work.min(MOST_WORK)))
}

async fn analysis_within(position: &Position, work: u64) -> Result<Analysis, Error> {
    Analysis::of(Knowledge::new(position), work).await
}

/// An analysis for its certain cells and not for its odds. They seldom need the whole of `work`.
pub(crate) async fn certainties(known: &Knowledge, work: u64) -> Result<Analysis, Error> {
    let quick = Analysis::of(known.clone(), work.min(QUICK_WORK)).await?;
    match quick.is_all_decided() || work <= QUICK_WORK {
        true => Ok(quick),
        false => Analysis::of(known.clone(), work).await,
    }
}

/// The cells of a real game's `position` that a quick count proves, or failing that, two numbers at a time.
pub(crate) fn quickly_certain(position: &Position) -> Vec<Cell> {
    const REAL: &str = "a real layout fits it";
    let (mut known, mut solver) = (Knowledge::new(position), Solver::default());
    known.deduce().expect(REAL);
    if solver
        .solve(&known, QUICK_WORK)
        .expect(REAL)
        .layouts
        .is_none()
        && at_once(known.deduce_pairs()).expect(REAL)
    {
        solver.solve(&known, QUICK_WORK).expect(REAL);
    }
    solver.odds.settle(&mut known);
    let is_settled =
        |&cell: &Cell| matches!(known.at(known.spot(cell)).fact, Fact::Safe | Fact::Mine);
    position.grid().cells().filter(is_settled).collect()
}

/// A cell near which the numbers cannot all be met, if there is one.
pub(crate) async fn contradiction(position: &Position) -> Option<Cell> {
    let mut known = Knowledge::new(position);
    match Solver::default().survey(&mut known, QUICK_WORK).await {
        Err(Impossible::Near(spot)) => Some(known.cell(spot)),
        _ => None,
    }
}

/// A layout that fits `position` as `old` does, but has no mine on the covered cells `clear`, if one is found.
///
/// It is a uniform choice if a quick count succeeds, since drawing needs all that a count has stored. Otherwise it
/// comes from a search that starts at `old`.
pub(crate) async fn sample(
    position: &Position,
    old: &Layout,
    clear: &[Cell],
    random: &mut Random,
) -> Option<Layout> {
    sample_within(position, old, clear, random, QUICK_WORK).await
}

async fn sample_within(
    position: &Position,
    old: &Layout,
    clear: &[Cell],
    random: &mut Random,
    work: u64,
) -> Option<Layout> {
    let (mut known, mut solver) = (Knowledge::new(position), Solver::default());
    for &cell in clear {
        known.settle(known.spot(cell), false);
    }
    known.deduce().ok()?;
    let drawn = match solver.solving(&known, work).await.ok()?.layouts {
        Some(_) => solver.draw(&known, random),
        None => certainty::layout_near(&known, |it| old.is_mine(known.cell(it)), random).await?,
    };
    let settled = known.spots().filter(|&it| known.at(it).fact == Fact::Mine);
    Layout::new(
        position.grid(),
        settled.chain(drawn).map(|spot| known.cell(spot)),
    )
    .ok()
}

impl Impossible {
    pub(crate) fn explain(self, known: &Knowledge) -> Error {
        match self {
            Self::Near(spot) => {
                refusal!(
                    Impossible,
                    "error-impossible-near",
                    cell = known.cell(spot).to_string()
                )
            }
            Self::Total => {
                refusal!(Impossible, "error-impossible-total", mines = known.mines())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Start, Tile};

    /// Here a count can say which cells may be clear, which past its limit it cannot.
    #[test]
    fn the_search_clears_nearly_every_cell_that_can_be_clear() {
        let sizes = ["6x6/12", "9x9/30", "16x16/70", "30x16/170"];
        let (mut cleared, mut missed) = (0, 0);
        for (seed, size) in (0..200).zip(sizes.iter().cycle()) {
            let layout = Layout::deal(size.parse().unwrap(), Cell::new(0, 0), Start::Safe, seed);
            let mut random = Random::new(!seed);
            let is_open: Vec<bool> = (layout.grid().cells())
                .map(|c| !layout.is_mine(c) && random.below(2) == 0)
                .collect();
            let showing = |layout: &Layout| {
                Position::from_fn(layout.size(), |cell| {
                    match is_open[layout.grid().index(cell)] {
                        true if !layout.is_mine(cell) => Tile::Open(layout.number(cell)),
                        _ => Tile::BLANK,
                    }
                })
            };
            let position = showing(&layout);
            let exact = analyze_within(&position, QUICK_WORK).unwrap();
            for cell in layout
                .mines()
                .filter(|&it| exact.is_exact() && !exact.is_mine(it))
            {
                let Some(new) = at_once(sample_within(&position, &layout, &[cell], &mut random, 0))
                else {
                    missed += 1;
                    continue;
                };
                assert!(showing(&new) == position && !new.is_mine(cell));
                cleared += 1;
            }
        }
        assert!(cleared > 1000 * missed.max(1), "{missed} beside {cleared}");
    }
}
