//! Solves a board with the simplest step that works anywhere on it, and counts the harder ones.

use super::deducer::Deducer;
use crate::{
    GameId, Grade, Job, Position, Size,
    coach::{Hint, Hinter},
    phrase,
    solver::{Fact, Knowledge, QUICK_WORK, Solver, Spot},
    text::Phrase,
};

/// With at most this many unknown cells, a person can count the mines.
const FEW_CELLS: usize = 16;

/// A point at which no single number gives a move, so that it takes a step of two numbers, or a deep one of more.
#[derive(Clone, Copy, Debug)]
pub(super) struct StuckPoint {
    /// How many cells were known before its step. That count serves as the time in a playthrough.
    pub known: usize,
    pub known_after: usize,
    pub mines_proved: usize,
    pub is_deep: bool,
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

    /// The cells of this playthrough's deep step, if it took one where `board` seems to be.
    pub fn deep_step_at(&self, board: &Deducer) -> Option<Vec<Spot>> {
        let point = self
            .stuck_points
            .iter()
            .find(|it| it.is_deep && it.known == board.known().len())?;
        let (before, cells) = self.board.known()[..point.known_after].split_at(point.known);
        let is_same = before.iter().all(|&it| !board.is_unknown(it))
            && board
                .frontier()
                .iter()
                .all(|&it| board.is_mine(it) == self.board.is_mine(it));
        is_same.then(|| cells.to_vec())
    }

    /// Goes as far as the two rules lead, and says whether that is the end.
    pub fn advance_by_rules(&mut self, size: Size) -> bool {
        loop {
            if let Some(is_solved) = self.advance(size, |_| {}) {
                return is_solved;
            }
        }
    }

    /// Plays on to the next stuck point and takes its step. Once play can go no further, it says whether the board is
    /// solved.
    pub fn advance(&mut self, size: Size, deep_step: impl FnOnce(&mut Deducer)) -> Option<bool> {
        let board = &mut self.board;
        board.knows_pairs = false;
        board.deduce_all();
        board.knows_pairs = true;
        if board.is_cleared() || board.unknown_mines() == 0 {
            return Some(true);
        }
        let (known, mines_proved) = (board.known().len(), size.mines() - board.unknown_mines());
        board.settle_all_pairs();
        let is_deep = board.known().len() == known;
        if is_deep {
            deep_step(board);
        }
        if board.known().len() == known {
            return Some(false);
        }
        self.stuck_points.push(StuckPoint {
            known,
            known_after: board.known().len(),
            mines_proved,
            is_deep,
        });
        None
    }
}

/// The unknown cells that the exact solver settles within `work`, if there are any.
pub(super) fn certain_cells(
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
        .solve(&known, work)
        .ok()
        .filter(|it| it.layouts.is_some())?;
    if !odds.settle(&mut known) {
        return None;
    }
    let is_settled = |&spot: &Spot| known.at(spot).fact != Fact::Unknown;
    Some(board.unknown().iter().copied().filter(is_settled).collect())
}

pub(super) fn coach(board: &Deducer, size: Size) -> Option<Hint> {
    Hinter::new(board.position(size), None).finish().ok()?
}

/// How many numbers a person must hold in mind for `hint`. Counting few cells is as easy as three.
pub(super) fn numbers_needed(hint: Option<&Hint>, unknown: usize) -> usize {
    match hint {
        Some(hint) if !hint.uses_total && !hint.is_wide => hint.because.len(),
        Some(_) if unknown <= FEW_CELLS => 3,
        _ => usize::MAX,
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
pub struct Grader {
    size: Size,
    playthrough: Playthrough,
    solver: Solver,
    hardest: Option<Hint>,
    stuck_at: Option<Position>,
    numbers_needed: usize,
}

impl Grader {
    /// A job whose steps each take one step on the board.
    pub fn new(id: &GameId) -> Self {
        let size = id.layout().size();
        let board = Deducer::new(size.grid()).started(id.layout().mines(), id.first());
        Self {
            size,
            playthrough: Playthrough::new(board),
            solver: Solver::default(),
            hardest: None,
            stuck_at: None,
            numbers_needed: 0,
        }
    }

    /// Whether more than half of the hardest kind of step come with the last quarter of the mines.
    pub(super) fn is_heaped_at_the_end(&self) -> bool {
        let has_deep = self.playthrough.stuck_points.iter().any(|it| it.is_deep);
        let hardest = || {
            self.playthrough
                .stuck_points
                .iter()
                .filter(move |it| it.is_deep == has_deep)
        };
        2 * hardest().filter(|it| it.is_late(self.size)).count() > hardest().count()
    }

    fn grading(&mut self, is_solved: bool) -> Grading {
        let Playthrough {
            board,
            stuck_points,
        } = &mut self.playthrough;
        let deep_steps = stuck_points.iter().filter(|it| it.is_deep).count();
        let pair_steps = stuck_points.len() - deep_steps;
        if let (Some(first), 0) = (stuck_points.first(), deep_steps) {
            board.rewind(first.known);
            self.hardest = coach(board, self.size);
            self.stuck_at = Some(board.position(self.size));
        }
        let meets = |grade: &Grade| match grade {
            Grade::Any => true,
            Grade::Easy => stuck_points.is_empty(),
            Grade::Medium => deep_steps == 0 && pair_steps >= grade.least_steps(self.size),
            _ => {
                deep_steps >= grade.least_steps(self.size)
                    && self.numbers_needed <= grade.most_numbers()
            }
        };
        let grade = Grade::ALL
            .iter()
            .copied()
            .rfind(meets)
            .filter(|_| is_solved);
        Grading {
            pair_steps,
            deep_steps,
            grade,
            hardest: self.hardest.take(),
            stuck_at: self.stuck_at.take(),
        }
    }
}

impl Job for Grader {
    type Output = Grading;

    fn step(&mut self) -> Option<Grading> {
        let is_solved = self.playthrough.advance(self.size, |board| {
            let cells =
                certain_cells(board, self.size, &mut self.solver, QUICK_WORK).unwrap_or_default();
            let hint = (!cells.is_empty()).then(|| coach(board, self.size));
            if let Some(hint) = hint
                && let numbers_needed = numbers_needed(hint.as_ref(), board.unknown().len())
                && numbers_needed > self.numbers_needed
            {
                (self.numbers_needed, self.hardest) = (numbers_needed, hint);
                self.stuck_at = Some(board.position(self.size));
            }
            cells.into_iter().for_each(|spot| board.settle(spot));
        })?;
        Some(self.grading(is_solved))
    }

    fn progress(&self) -> f32 {
        self.playthrough.board.progress()
    }
}
