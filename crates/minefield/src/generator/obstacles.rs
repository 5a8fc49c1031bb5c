//! Adds deep steps to a solvable board, one at a time.
//!
//! Easy moves come from two rules: one number alone, and two numbers together. A deep step is one that neither rule
//! finds, so it can come only when the rules have no move anywhere on the board. Each attempt therefore goes back to a
//! point where few moves were left, and moves mines that are still unknown until those moves are gone. It then plays the
//! rest of the board, and repairs any dead end that the change has made. The change is kept if the board is no worse.

use super::{
    deducer::Deducer,
    flips,
    grader::{Playthrough, StuckPoint, certain_cells, coach, numbers_needed},
};
use crate::{Grade, Layout, Size, solver::Solver, support::random::Random};

/// A step that takes the solver more than this is beyond a person too.
const SOLVER_WORK: u64 = 60_000;
/// The dead ends that one change may leave in the rest of the board.
const MOST_DEAD_ENDS: usize = 20;
/// The share of the mines that are proved when the last deep step is due.
const LAST_DUE: f32 = 0.7;
/// After so many attempts with no new deep step, a change is kept even if it loses one. The cells of a deep step may
/// not be changed, so giving it up makes room for others.
const ATTEMPTS_BEFORE_BACKING_OFF: usize = 300;
/// The attempts that each deep step earns, before the board is given up.
const ATTEMPTS_PER_STEP: usize = 1000;

#[derive(Debug)]
pub(super) struct Obstacles {
    /// The best board so far, played to its end. The cells that numbers touch at a deep step are pinned, which
    /// means that no later change may flip them.
    best: Playthrough,
    size: Size,
    grade: Grade,
    /// Deep steps are aimed at even intervals of the game. This shifts them by a random part of an interval, so that no
    /// two boards stop at the same places.
    offset: f32,
    /// Attempts since the count of steps last changed.
    fruitless_attempts: usize,
    most_steps: usize,
    attempts_left: usize,
    solver: Solver,
}

impl Obstacles {
    /// The two rules must clear `board`.
    pub fn new(board: Deducer, size: Size, grade: Grade, random: &mut Random) -> Self {
        let mut best = Playthrough::new(board);
        best.advance_by_rules(size);
        Self {
            best,
            size,
            grade,
            offset: random.fraction() as f32,
            fruitless_attempts: 0,
            most_steps: 0,
            attempts_left: ATTEMPTS_PER_STEP,
            solver: Solver::default(),
        }
    }

    fn wanted(&self) -> usize {
        self.grade.least_steps(self.size)
    }

    /// The stuck points before the last quarter of the game, and how many more deep steps the last quarter may have.
    /// It may have a third of those that are wanted, or they would all gather at the end, where they are easy to make.
    fn early<'a>(&self, playthrough: &'a Playthrough) -> (&'a [StuckPoint], usize) {
        let (early, late) = (playthrough.stuck_points).split_at(
            playthrough
                .stuck_points
                .partition_point(|it| !it.is_late(self.size)),
        );
        (
            early,
            (self.wanted() / 3).saturating_sub(deep(late).count()),
        )
    }

    /// How many deep steps it has, not counting those that are too many for the last quarter.
    fn step_count(&self, playthrough: &Playthrough) -> usize {
        let (early, room) = self.early(playthrough);
        deep(early).count() + self.wanted() / 3 - room
    }

    /// How many stuck points come before the last quarter, up to as many as are of use.
    fn early_count(&self, playthrough: &Playthrough) -> usize {
        self.early(playthrough).0.len().min(3 * self.wanted())
    }

    /// The share of the deep steps that are made.
    pub fn progress(&self) -> f32 {
        self.step_count(&self.best) as f32 / self.wanted() as f32
    }

    pub fn is_spent(&self) -> bool {
        self.attempts_left == 0
    }

    /// Tries one change, and gives the layout once it has its steps.
    pub fn attempt(&mut self, random: &mut Random) -> Option<Layout> {
        (self.fruitless_attempts, self.attempts_left) =
            (self.fruitless_attempts + 1, self.attempts_left - 1);
        let (steps, early_count) = (self.step_count(&self.best), self.early_count(&self.best));
        // With few stuck points to work on, it more often moves some mine, in the hope of making new ones.
        let only_moves_a_mine = random.below(3 + early_count) == 0;
        let sample_size = if only_moves_a_mine {
            random.below(2)
        } else {
            1 + random.below(3)
        };
        let rewind_to = self.choose_rewind(sample_size, random);
        let only_moves_a_mine = only_moves_a_mine || rewind_to.is_none();

        let mut playthrough = self.best.clone();
        playthrough.rewind(rewind_to.unwrap_or(1));
        let unchanged = playthrough.stuck_points.len();
        let is_changed = match only_moves_a_mine {
            true => flips::move_a_mine(&mut playthrough.board, random),
            false => {
                flips::block(&mut playthrough.board, random)
                    && self.take_deep_step(&mut playthrough)
            }
        };
        if is_changed && self.finish(&mut playthrough, random) {
            let is_no_worse = match only_moves_a_mine {
                true => {
                    (
                        self.step_count(&playthrough),
                        self.early_count(&playthrough),
                    ) >= (steps, early_count)
                }
                false => {
                    self.step_count(&playthrough)
                        + usize::from(self.fruitless_attempts > ATTEMPTS_BEFORE_BACKING_OFF)
                        >= steps
                }
            };
            if is_no_worse {
                self.keep(playthrough, unchanged);
            }
        }
        (self.step_count(&self.best) >= self.wanted()).then(|| self.best.board.layout())
    }

    /// Chooses where to try for a deep step, and gives the count of known cells to rewind to. It draws `sample_size`
    /// stuck points at random, and takes the one nearest to where the next step is due. If few steps are wanted, half
    /// of the time it takes the one furthest from any deep step instead.
    fn choose_rewind(&self, sample_size: usize, random: &mut Random) -> Option<usize> {
        let all = &self.best.stuck_points[..];
        let stuck_points = match self.early(&self.best) {
            (early, 0) => early,
            _ => all,
        };
        let share = self.progress() + self.offset / self.wanted() as f32;
        let due = (LAST_DUE * share * self.size.mines() as f32) as usize;
        // A dozen steps or more fit on a board only if they are made from its start to its end.
        let wants_a_gap = self.wanted() < 12 && random.below(2) == 0;
        let gap = |point: &StuckPoint| deep(all).map(|it| it.known.abs_diff(point.known)).min();
        let few = (0..sample_size.min(stuck_points.len()))
            .map(|_| stuck_points[random.below(stuck_points.len())]);
        let point = match wants_a_gap {
            true => few.max_by_key(gap),
            false => few.min_by_key(|it| it.mines_proved.abs_diff(due)),
        }?;
        // Rewinding to just after a step keeps that step. A deep one is always kept, and another now and then.
        Some(if point.is_deep || random.below(8) == 0 {
            point.known_after
        } else {
            point.known
        })
    }

    /// Says whether the solver has a step on a board that the rules are stuck on, and takes it.
    fn take_deep_step(&mut self, playthrough: &mut Playthrough) -> bool {
        let step = |board: &mut Deducer| {
            let solve = || certain_cells(board, self.size, &mut self.solver, SOLVER_WORK);
            if let Some(certain) = self.best.deep_step_at(board).or_else(solve) {
                board.pin(board.frontier());
                certain.into_iter().for_each(|it| board.settle(it));
            }
        };
        playthrough.advance(self.size, step).is_none()
    }

    /// Plays to the end, flipping cells where it is stuck, and says whether it got there.
    fn finish(&mut self, playthrough: &mut Playthrough, random: &mut Random) -> bool {
        for _ in 0..MOST_DEAD_ENDS + self.wanted() {
            if playthrough.advance_by_rules(self.size) {
                return true;
            }
            let goes_on = match playthrough.board.has_certain_cell() {
                true => self.take_deep_step(playthrough),
                false => flips::unblock(&mut playthrough.board, random),
            };
            if !goes_on {
                break;
            }
        }
        false
    }

    /// Makes `playthrough` the best, if a person can follow the deep steps after its first `unchanged` stuck points.
    fn keep(&mut self, mut playthrough: Playthrough, unchanged: usize) {
        let mut earlier = playthrough.board.clone();
        playthrough.board.unpin_all();
        for (index, point) in playthrough
            .stuck_points
            .iter()
            .enumerate()
            .rev()
            .filter(|it| it.1.is_deep)
        {
            earlier.rewind(point.known);
            let is_old = index < unchanged || self.best.deep_step_at(&earlier).is_some();
            let numbers_needed =
                || numbers_needed(coach(&earlier, self.size).as_ref(), earlier.unknown().len());
            if !is_old && numbers_needed() > self.grade.most_numbers() {
                return;
            }
            playthrough.board.pin(earlier.frontier());
        }
        let steps = self.step_count(&playthrough);
        if steps != self.step_count(&self.best) {
            self.fruitless_attempts = 0;
        }
        if steps > self.most_steps {
            (self.most_steps, self.attempts_left) = (steps, ATTEMPTS_PER_STEP * (1 + steps));
        }
        self.best = playthrough;
    }
}

fn deep(stuck_points: &[StuckPoint]) -> impl Iterator<Item = &StuckPoint> {
    stuck_points.iter().filter(|it| it.is_deep)
}
