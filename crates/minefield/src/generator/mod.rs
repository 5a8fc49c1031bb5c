//! Boards that logic alone clears. `docs/generator.md` explains the method.

mod daily;
mod deducer;
mod flips;
mod graded;
mod grader;
mod obstacles;
mod pair_steps;
mod paths;
mod plant;
mod repair;
mod sieve;
mod stock;
mod two_rules;

pub use daily::daily;
pub use grader::{Grader, Grading};
pub use stock::Stock;

use self::{
    deducer::Deducer,
    repair::{Repair, Status},
    sieve::Sieve,
};
use crate::{
    Cell, Error, Game, GameId, Grade, Job, Layout, Move, Outcome, Preset, Size, Steps, refusal,
    support::random::Random,
};

/// Deals a board that can be cleared from its first cell without a guess.
///
/// The first cell is an opening where there is room for one, but not one that wins at once where
/// the size allows anything else. With no grade, on boards no larger and no denser
/// than Expert, every such board is equally likely. Where none is found, the job ends with an error.
///
/// ```
/// use minefield::{Cell, Job, Preset, generator::NoGuess};
///
/// let first = Cell::new(3, 3);
/// let layout = NoGuess::new(Preset::Master.size(), first, 7).finish()?;
/// assert_eq!((layout.mines().count(), layout.number(first)), (170, 0));
/// # Ok::<(), minefield::Error>(())
/// ```
#[derive(Debug)]
pub struct NoGuess {
    size: Size,
    first: Cell,
    grade: Grade,
    seed: u64,
    random: Random,
    stage: Stage,
    progress: f32,
}

#[derive(Debug)]
enum Stage {
    Starting,
    Grading(Steps<Result<Layout, Error>>),
    Sieving(Sieve),
    Repairing(Repair),
    /// Setting up the proof of a large board is a step's work in itself.
    Repaired(Layout),
    /// A repaired layout is played again from the start, so the promise does not rest on the repair.
    Proving {
        board: Deducer,
        /// The part of the progress that is left to it.
        share: f32,
    },
}

impl NoGuess {
    /// A job that gives the same board for the same arguments on every platform.
    pub fn new(size: Size, first: Cell, seed: u64) -> Self {
        Self {
            size,
            first,
            grade: Grade::Any,
            seed,
            random: Random::new(seed),
            stage: Stage::Starting,
            progress: 0.0,
        }
    }

    /// Asks for a board whose highest grade is `grade`. The job fails rather than give any other.
    ///
    /// ```
    /// use minefield::{Cell, GameId, Grade, Job, Preset, generator::{Grader, NoGuess}};
    ///
    /// let first = Cell::new(3, 3);
    /// let layout = NoGuess::new(Preset::Expert.size(), first, 7).graded(Grade::Hard).finish()?;
    /// assert!(Grader::new(&GameId::new(layout, first)?).finish().deep_steps >= 3);
    /// # Ok::<(), minefield::Error>(())
    /// ```
    pub fn graded(self, grade: Grade) -> Self {
        Self { grade, ..self }
    }

    fn advance(&mut self) -> Result<Option<Layout>, Error> {
        const DEALS_PER_STEP: usize = 8;
        const NUMBERS_PER_STEP: usize = 16_000;
        let (size, first) = (self.size, self.first);
        match &mut self.stage {
            Stage::Starting => {
                size.grid().check(first)?;
                self.stage = if self.grade != Grade::Any {
                    let (grade, seed) = (self.grade, self.seed);
                    Stage::Grading(Steps::new(|progress| {
                        graded::deal(size, first, grade, seed, progress)
                    }))
                } else if suits_the_sieve(size, first) {
                    Stage::Sieving(Sieve::new(size, first))
                } else {
                    Stage::Repairing(Repair::new(size, first, false))
                };
            }
            Stage::Grading(search) => return search.step().transpose(),
            Stage::Sieving(sieve) if sieve.is_spent() => match sieve.won_at_once.take() {
                Some(layout) => {
                    return Ok(Some(leave_work(layout, first, false, &mut self.random)));
                }
                None => self.stage = Stage::Repairing(Repair::new(size, first, false)),
            },
            Stage::Sieving(sieve) => {
                return Ok((0..DEALS_PER_STEP).find_map(|_| sieve.deal(&mut self.random)));
            }
            Stage::Repairing(repair) => match repair.step(&mut self.random) {
                Status::Working => {}
                Status::Failed => return Err(none_found(size)),
                Status::Done(layout) => {
                    self.stage = Stage::Repaired(leave_work(layout, first, false, &mut self.random))
                }
            },
            Stage::Repaired(layout) => {
                let board = Deducer::new(size.grid()).started(layout.mines(), first);
                let share = 1.0 - self.progress;
                self.stage = Stage::Proving { board, share };
            }
            Stage::Proving { board, .. } => {
                if board.deduce(NUMBERS_PER_STEP) {
                    let proved = board.is_cleared().then(|| board.layout());
                    debug_assert!(proved.is_some(), "a repair spoiled a deduction");
                    return proved.map(Some).ok_or_else(|| none_found(size));
                }
            }
        }
        Ok(None)
    }
}

impl Job for NoGuess {
    type Output = Result<Layout, Error>;

    fn step(&mut self) -> Option<Self::Output> {
        let result = self.advance().transpose();
        let reached = match &self.stage {
            _ if result.is_some() => 1.0,
            // A deal that failed brings the next one no closer.
            Stage::Starting | Stage::Sieving(_) => 0.0,
            Stage::Grading(search) => search.progress(),
            Stage::Repairing(repair) => repair.progress(),
            Stage::Repaired(_) => self.progress,
            Stage::Proving { board, share } => 1.0 - *share * (1.0 - board.progress()),
        };
        self.progress = self.progress.max(reached);
        result
    }

    fn progress(&self) -> f32 {
        self.progress
    }
}

/// Whether `id` keeps the promise of No guessing: it starts with an opening where there is room, and
/// logic alone clears it. Every board that [`NoGuess`] deals passes. To stay quick on a board larger
/// than Expert, it tries only what one or two numbers prove.
pub fn is_no_guess(id: &GameId) -> bool {
    let (layout, first) = (id.layout(), id.first());
    let size = layout.size();
    let has_room = size.grid().block(first).count() <= size.safe_cells();
    let is_small = size.grid().area() <= Preset::Expert.size().grid().area();
    let mut board = Deducer::new(size.grid()).started(layout.mines(), first);
    (layout.number(first) == 0 || !has_room)
        && sieve::clear(&mut board, size, if is_small { usize::MAX } else { 0 })
}

fn opens_everything(layout: &Layout, first: Cell) -> bool {
    let mut game = Game::new(layout.clone());
    game.apply(Move::Reveal(first));
    game.outcome() == Some(Outcome::Won)
}

/// If the first cell wins `layout`, tries to move a mine to one cell from the edge. No zero can then open
/// the cell between them.
fn leave_work(layout: Layout, first: Cell, needs_no_pairs: bool, random: &mut Random) -> Layout {
    if !opens_everything(&layout, first) {
        return layout;
    }
    let (grid, mines) = (layout.grid(), Vec::from_iter(layout.mines()));
    let is_near_edge = |it: &Cell| {
        [
            it.x,
            it.y,
            grid.width() - 1 - it.x,
            grid.height() - 1 - it.y,
        ]
        .contains(&1)
    };
    let is_free = |&it: &Cell| it != first && !grid.touch(it, first) && !layout.is_mine(it);
    let mut places = Vec::from_iter(grid.cells().filter(is_near_edge).filter(is_free));
    let tries = places.len().min(16);
    let moved = random
        .choose(&mut places, tries)
        .to_vec()
        .into_iter()
        .find_map(|place| {
            let mut mines = mines.clone();
            let index = random.below(mines.len());
            mines[index] = place;
            let mut board = Deducer::new(grid).started(mines, first);
            board.knows_pairs = !needs_no_pairs;
            board.deduce_all();
            (board.is_cleared().then(|| board.layout())).filter(|it| !opens_everything(it, first))
        });
    moved.unwrap_or(layout)
}

/// Whether enough random deals are solvable for it to be worth waiting for one.
fn suits_the_sieve(size: Size, first: Cell) -> bool {
    const TINY: usize = 36;
    let (grid, expert) = (size.grid(), Preset::Expert.size());
    let is_mild = grid.area() <= expert.grid().area()
        && size.mines() * expert.grid().area() <= expert.mines() * grid.area();
    let is_won_at_once = size.safe_cells() == 1 || size.safe_cells() == grid.block(first).count();
    is_mild || is_won_at_once || grid.area() <= TINY
}

fn none_found(size: Size) -> Error {
    let grid = size.grid().to_string();
    refusal!(
        NoBoardFound,
        "error-no-guess",
        grid = grid,
        mines = size.mines()
    )
}
