//! Solves a board with the simplest step that works anywhere on it, and counts the harder ones.

use super::deducer::Deducer;
use crate::{
    GameId, Grade, Position, Size, Steps,
    coach::{self, Grounds, Hint, Hinter},
    phrase,
    solver::{Fact, Knowledge, QUICK_WORK, Solver, Spot},
    support::job::{Progress, in_steps, job_of_steps, pause},
    text::Phrase,
};

/// With at most this many unknown cells, a person can count the mines.
const FEW_CELLS: usize = 16;

/// A point at which no single number gives a move, so that it takes a step of two numbers.
#[derive(Clone, Copy, Debug)]
pub(super) struct StuckPoint {
    /// How many cells were known before its step. That count serves as the time in a playthrough.
    pub known: usize,
    pub known_after: usize,
    pub mines_proved: usize,
}

impl StuckPoint {
    /// Whether it comes with the last quarter of the mines.
    pub fn is_late(&self, size: Size) -> bool {
        4 * self.mines_proved >= 3 * size.mines()
    }
}

/// A board that logic is playing, and each point at which it got stuck on the way.
#[derive(Clone, Debug)]
pub(super) struct Playthrough {
    pub board: Deducer,
    pub stuck_points: Vec<StuckPoint>,
}

impl Playthrough {
    pub fn new(board: Deducer) -> Self {
        Self {
            board,
            stuck_points: Vec::new(),
        }
    }

    pub fn rewind(&mut self, known: usize) {
        self.board.rewind(known);
        self.stuck_points.retain(|it| it.known < known);
    }

    /// Goes as far as the two rules lead, and says whether that is the end.
    pub fn advance_by_rules(&mut self, size: Size) -> bool {
        loop {
            if let Some(is_solved) = self.advance(size) {
                return is_solved;
            }
        }
    }

    /// Plays on to the next stuck point and takes its step. Once the rules can go no further, it says whether the board
    /// is solved.
    fn advance(&mut self, size: Size) -> Option<bool> {
        let board = &mut self.board;
        board.knows_pairs = false;
        board.deduce_all();
        board.knows_pairs = true;
        if board.is_cleared() || board.unknown_mines() == 0 {
            return Some(true);
        }
        let (known, mines_proved) = (board.known().len(), size.mines() - board.unknown_mines());
        board.settle_all_pairs();
        if board.known().len() == known {
            return Some(false);
        }
        self.stuck_points.push(StuckPoint {
            known,
            known_after: board.known().len(),
            mines_proved,
        });
        None
    }
}

/// The unknown cells that the exact solver settles within `work`, if there are any.
pub(super) async fn certain_cells(
    board: &Deducer,
    size: Size,
    solver: &mut Solver,
    work: u64,
) -> Option<Vec<Spot>> {
    let mut known = Knowledge::new(&board.position(size));
    for &mine in board.known().iter().filter(|&&it| board.is_mine(it)) {
        known.settle(mine, true);
    }
    known.deduce().ok()?;
    let odds = solver
        .solving(&known, work)
        .await
        .ok()
        .filter(|it| it.layouts.is_some())?;
    if !odds.settle(&mut known) {
        return None;
    }
    let is_settled = |&spot: &Spot| known.at(spot).fact != Fact::Unknown;
    Some(board.unknown().iter().copied().filter(is_settled).collect())
}

/// What the coach's hint would rest on, where the solver settles `certain`.
pub(super) async fn grounds(board: &Deducer, size: Size, certain: &[Spot]) -> Grounds {
    let mut certain = certain.to_vec();
    certain.sort_unstable();
    let claims = (certain.into_iter()).map(|it| (board.links.cell(it), board.is_mine(it)));
    coach::grounds(board.position(size), claims.collect()).await
}

/// How many numbers a person must hold in mind for a step. Counting few cells is as easy as three.
pub(super) fn numbers_needed(grounds: &Grounds, unknown: usize) -> usize {
    match grounds.is_wide {
        false => grounds.numbers.len(),
        true if unknown <= FEW_CELLS => 3,
        true => usize::MAX,
    }
}

/// How hard a board is.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Grading {
    /// How often two numbers were needed. All the pairs that work at one time are one step.
    pub pair_steps: usize,
    /// How often that was not enough.
    pub deep_steps: usize,
    /// The highest grade that the board meets, or `None` if it needs a guess.
    pub grade: Option<Grade>,
    /// The first of its hardest steps, unless one number at a time clears it.
    pub hardest: Option<Hint>,
    /// The board as it stands before that step, with every mine flagged that simpler steps prove.
    pub stuck_at: Option<Position>,
}

impl Grading {
    /// Names the hardest step of a board that logic clears.
    #[doc(hidden)]
    pub fn hardest_in_words(&self) -> Option<Phrase> {
        self.grade.map(|_| match &self.hardest {
            Some(hint) if hint.uses_total => phrase!("grade-hardest-count"),
            hint => phrase!(
                "grade-hardest",
                numbers = hint.as_ref().map_or(1, |it| it.because.len())
            ),
        })
    }
}

/// Works out the [`Grading`] of a board, from its first cell.
///
/// ```
/// use minefield::{Grade, Job, generator::Grader};
///
/// let grading = Grader::new(&"9x9:4,4,u001020000200025011220".parse()?).finish();
/// assert_eq!((grading.pair_steps, grading.grade), (4, Some(Grade::Medium)));
/// # Ok::<(), minefield::Error>(())
/// ```
#[derive(Debug)]
pub struct Grader(Steps<Grading>);

job_of_steps!(Grader => Grading);

impl Grader {
    /// A job that has not begun.
    pub fn new(id: &GameId) -> Self {
        let id = id.clone();
        Self(Steps::new(|progress| async {
            let mut grading = grade(id, progress).await;
            if let Some(position) = grading.stuck_at.clone() {
                grading.hardest = in_steps(Hinter::new(position, None)).await.ok().flatten();
            }
            grading
        }))
    }
}

/// All but the hint for the hardest step.
pub(super) async fn grade(id: GameId, progress: Progress) -> Grading {
    let size = id.layout().size();
    let mut playthrough =
        Playthrough::new(Deducer::new(size.grid()).started(id.layout().mines(), id.first()));
    let (mut grading, mut solver, mut most_numbers) = (Grading::default(), Solver::default(), 0);
    let is_solved = loop {
        progress.set(playthrough.board.progress());
        pause().await;
        match playthrough.advance(size) {
            None => continue,
            Some(true) => break true,
            Some(false) => {}
        }
        let board = &mut playthrough.board;
        let Some(cells) = certain_cells(board, size, &mut solver, QUICK_WORK).await else {
            break false;
        };
        let numbers = numbers_needed(&grounds(board, size, &cells).await, board.unknown().len());
        if numbers > most_numbers {
            (most_numbers, grading.stuck_at) = (numbers, Some(board.position(size)));
        }
        cells.into_iter().for_each(|spot| board.settle(spot));
        grading.deep_steps += 1;
    };
    let Playthrough {
        mut board,
        stuck_points,
    } = playthrough;
    let (pair_steps, deep_steps) = (stuck_points.len(), grading.deep_steps);
    if let (Some(first), 0) = (stuck_points.first(), deep_steps) {
        board.rewind(first.known);
        grading.stuck_at = Some(board.position(size));
    }
    let meets = |grade: &Grade| match grade {
        Grade::Any => true,
        Grade::Easy => pair_steps + deep_steps == 0,
        Grade::Medium => deep_steps == 0 && pair_steps >= grade.least_steps(size),
        _ => deep_steps >= grade.least_steps(size) && most_numbers <= grade.most_numbers(),
    };
    Grading {
        pair_steps,
        grade: Grade::ALL
            .iter()
            .copied()
            .rfind(meets)
            .filter(|_| is_solved),
        ..grading
    }
}
