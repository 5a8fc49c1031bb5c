//! The exact chance of a mine under every covered cell.
//!
//! The solver sees only a [`Position`] and does not trust its flags. It settles what single numbers
//! prove, cuts the rest of the frontier into independent parts, and counts the layouts of each by
//! dynamic programming.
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

mod count;
mod draw;
mod estimate;
mod fold;
mod frontier;
mod join;
mod knowledge;
mod odds;
mod weight;

pub(crate) use knowledge::{Fact, Knowledge, Spot};
pub(crate) use odds::{Impossible, Odds, Solver};
pub(crate) use weight::{Weight, Wide};

use crate::{Cell, Error, Grid, Layout, Position, Steps, job::at_once, phrase, random::Random};

/// The work that [`analyze`] may do. A unit is about one multiplication.
pub const WORK_LIMIT: u64 = 8_000_000;

/// No limit is higher than this, so that counts can be indexed with 32 bits.
const MOST_WORK: u64 = 1 << 32;

/// The chance of a mine under each covered cell of a position.
#[derive(Clone, Debug)]
pub struct Analysis {
    grid: Grid,
    /// Not a number where the cell is open.
    chances: Vec<f64>,
    exact: bool,
}

impl Analysis {
    /// Whether every layout was counted. If not, the chances are estimates, and a cell that it takes
    /// more than two numbers to prove may not be known to be certain.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// The chance of a mine on `cell`, which is 0 or 1 only when that is proved. It is `None` for a
    /// cell that is open or off the board.
    pub fn mine_probability(&self, cell: Cell) -> Option<f64> {
        (self.grid.contains(cell))
            .then(|| self.chances[self.grid.index(cell)])
            .filter(|chance| !chance.is_nan())
    }

    /// Whether `cell` is covered and proved safe.
    pub fn is_safe(&self, cell: Cell) -> bool {
        self.mine_probability(cell) == Some(0.0)
    }

    /// Whether `cell` is proved to be a mine.
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.mine_probability(cell) == Some(1.0)
    }

    /// The covered cells that are proved safe, in reading order.
    pub fn safe_cells(&self) -> impl Iterator<Item = Cell> {
        let chances = self.chances.iter().enumerate();
        (chances.filter(|&(_, &chance)| chance == 0.0)).map(|(index, _)| self.grid.cell(index))
    }
}

/// Analyses `position` within [`WORK_LIMIT`], which can take some tens of milliseconds. Marks are
/// ignored. It is an error if no layout fits.
pub fn analyze(position: &Position) -> Result<Analysis, Error> {
    analyze_within(position, WORK_LIMIT)
}

/// [`analyze`] as a job. Most positions take one step.
pub fn analyze_in_steps(position: Position) -> Steps<Result<Analysis, Error>> {
    Steps::new(|_| async move { analysis(&position).await })
}

pub(crate) async fn analysis(position: &Position) -> Result<Analysis, Error> {
    analysis_within(position, WORK_LIMIT).await
}

/// Like [`analyze`], with another limit on the work. Past [`WORK_LIMIT`] a count takes little more
/// memory, because it works out again what it does not keep.
pub fn analyze_within(position: &Position, work: u64) -> Result<Analysis, Error> {
    at_once(analysis_within(position, work.min(MOST_WORK)))
}

async fn analysis_within(position: &Position, work: u64) -> Result<Analysis, Error> {
    let mut known = Knowledge::new(position);
    let mut solver = Solver::default();
    let solved = async {
        known.deduce().map_err(Impossible::Near)?;
        if solver.solving(&known, work).await?.layouts.is_none()
            && known.deduce_pairs().await.map_err(Impossible::Near)?
        {
            solver.solving(&known, work).await?;
        }
        Ok(())
    };
    (solved.await).map_err(|why: Impossible| why.explain(position, &known))?;
    let odds = &solver.odds;
    let grid = position.grid();
    let mut chances = Vec::with_capacity(grid.area());
    for spot in known.spots() {
        chances.push(match known.at(spot).fact {
            Fact::Wall => continue,
            Fact::Open => f64::NAN,
            _ => odds.chance(&known, spot),
        });
    }
    let exact = odds.layouts.is_some();
    Ok(Analysis {
        grid,
        chances,
        exact,
    })
}

/// A cell near which the numbers cannot all be met, if there is one.
pub(crate) fn contradiction(position: &Position) -> Option<Cell> {
    let mut known = Knowledge::new(position);
    let spot = match known.deduce() {
        Err(spot) => spot,
        Ok(()) => match Solver::default().solve(&known, WORK_LIMIT) {
            Err(Impossible::Near(spot)) => spot,
            _ => return None,
        },
    };
    Some(known.cell(spot))
}

/// What single numbers prove if all of the covered `cells` are mines, or all are safe, unless one breaks.
fn assume(position: &Position, cells: &[Cell], are_mines: bool) -> Option<Knowledge> {
    let mut known = Knowledge::new(position);
    for &cell in cells {
        known.settle(known.spot(cell), are_mines);
    }
    known.deduce().ok().map(|()| known)
}

/// All that follows from the same within [`WORK_LIMIT`], or `None` if it is proved impossible.
pub(crate) async fn suppose(
    position: &Position,
    cells: &[Cell],
    are_mines: bool,
) -> Option<Knowledge> {
    let mut known = assume(position, cells, are_mines)?;
    Solver::default()
        .solving(&known, WORK_LIMIT)
        .await
        .ok()?
        .settle(&mut known);
    Some(known)
}

/// For cells of which none is provably a mine: whether nothing proves that one of them is.
pub(crate) async fn may_all_be_safe(position: &Position, cells: &[Cell]) -> bool {
    cells.len() < 2 || suppose(position, cells, false).await.is_some()
}

/// A uniform choice of the layouts that fit `position` and have no mine on the covered cells `clear`. It is
/// `None` if there is no such layout, or if counting them is past [`WORK_LIMIT`].
pub(crate) async fn sample(
    position: &Position,
    clear: &[Cell],
    random: &mut Random,
) -> Option<Layout> {
    let known = assume(position, clear, false)?;
    let mut solver = Solver::default();
    solver.solving(&known, WORK_LIMIT).await.ok()?.layouts?;
    let settled = known.spots().filter(|&it| known.at(it).fact == Fact::Mine);
    let mines = settled.chain(solver.draw(&known, random));
    Layout::new(position.grid(), mines.map(|spot| known.cell(spot))).ok()
}

impl Impossible {
    pub(crate) fn explain(self, position: &Position, known: &Knowledge) -> Error {
        match self {
            Self::Near(spot) => {
                phrase!("error-impossible-near", cell = known.cell(spot).to_string()).into()
            }
            Self::Total => {
                phrase!("error-impossible-total", mines = position.size().mines()).into()
            }
        }
    }
}
