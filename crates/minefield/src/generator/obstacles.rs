//! Adds deep steps to a solvable board, one at a time.
//!
//! A deep step needs the whole board to be stuck, so it is sought where play already hangs by a thread: at a
//! step of two numbers, or just after one. The rest of the board is then played, and mended where it has to
//! be. The change is kept if the board is no worse for it.

use super::{
    deducer::Deducer,
    flips,
    grader::{Ascent, Stall, burden, certain_cells, coach},
};
use crate::{Grade, Layout, Size, random::Random, solver::Solver};

/// A step that takes the solver more than this is beyond a person too.
const SOLVER_WORK: u64 = 60_000;
/// The dead ends that one change may leave in the rest of the board.
const MOST_EASINGS: usize = 20;
/// The share of the mines that are proved when the last deep step is due.
const LAST_DUE: f32 = 0.7;
/// After so many attempts at one depth, a change may cost a step. That frees the cells which it pinned.
const STALEMATE: usize = 300;
/// The attempts that each deep step earns, before the board is given up.
const PATIENCE: usize = 1000;

#[derive(Debug)]
pub(super) struct Obstacles {
    /// The best board so far, played to its end. The cells that numbers touch at a deep step are pinned.
    best: Ascent,
    size: Size,
    grade: Grade,
    /// A little off the even intervals, so that no two boards stop at the same places.
    lag: f32,
    /// Attempts since the depth last changed.
    idle: usize,
    deepest: usize,
    attempts_left: usize,
    solver: Solver,
}

impl Obstacles {
    /// The two rules must clear `board`.
    pub fn new(board: Deducer, size: Size, grade: Grade, random: &mut Random) -> Self {
        let mut best = Ascent::new(board);
        best.climb_by_rules(size);
        Self {
            best,
            size,
            grade,
            lag: random.fraction() as f32,
            idle: 0,
            deepest: 0,
            attempts_left: PATIENCE,
            solver: Solver::default(),
        }
    }

    fn wanted(&self) -> usize {
        self.grade.least_steps(self.size)
    }

    /// The stalls of `ascent` before its last quarter, and how many more deep steps may come in that.
    fn early<'a>(&self, ascent: &'a Ascent) -> (&'a [Stall], usize) {
        let (early, late) =
            (ascent.stalls).split_at(ascent.stalls.partition_point(|it| !it.is_late(self.size)));
        (
            early,
            (self.wanted() / 3).saturating_sub(deep(late).count()),
        )
    }

    /// The deep steps that count.
    fn depth(&self, ascent: &Ascent) -> usize {
        let (early, room) = self.early(ascent);
        deep(early).count() + self.wanted() / 3 - room
    }

    /// The places at which play could be stopped, up to as many as are of use.
    fn places(&self, ascent: &Ascent) -> usize {
        self.early(ascent).0.len().min(3 * self.wanted())
    }

    /// The share of the deep steps that are made.
    pub fn progress(&self) -> f32 {
        self.depth(&self.best) as f32 / self.wanted() as f32
    }

    pub fn is_spent(&self) -> bool {
        self.attempts_left == 0
    }

    /// Tries one change, and gives the layout once it has its steps.
    pub fn attempt(&mut self, random: &mut Random) -> Option<Layout> {
        (self.idle, self.attempts_left) = (self.idle + 1, self.attempts_left - 1);
        let (depth, places) = (self.depth(&self.best), self.places(&self.best));
        let stirs = random.below(3 + places) == 0;
        let among = if stirs {
            random.below(2)
        } else {
            1 + random.below(3)
        };
        let place = self.place(among, random);
        let stirs = stirs || place.is_none();

        let mut ascent = self.best.clone();
        ascent.rewind(place.unwrap_or(1));
        let unchanged = ascent.stalls.len();
        let is_changed = match stirs {
            true => flips::stir(&mut ascent.board, random),
            false => flips::obstruct(&mut ascent.board, random) && self.take_deep_step(&mut ascent),
        };
        if is_changed && self.finish(&mut ascent, random) {
            let is_no_worse = match stirs {
                true => (self.depth(&ascent), self.places(&ascent)) >= (depth, places),
                false => self.depth(&ascent) + usize::from(self.idle > STALEMATE) >= depth,
            };
            if is_no_worse {
                self.keep(ascent, unchanged);
            }
        }
        (self.depth(&self.best) >= self.wanted()).then(|| self.best.board.layout())
    }

    /// A time at which to stop play, as the count of known cells: the best `among` so many at random.
    fn place(&self, among: usize, random: &mut Random) -> Option<usize> {
        let all = &self.best.stalls[..];
        let stalls = match self.early(&self.best) {
            (early, 0) => early,
            _ => all,
        };
        let share = self.progress() + self.lag / self.wanted() as f32;
        let due = (LAST_DUE * share * self.size.mines() as f32) as usize;
        // Many steps fit only if they are made in order.
        let wants_a_gap = self.wanted() < 12 && random.below(2) == 0;
        let gap = |stall: &Stall| deep(all).map(|it| it.known.abs_diff(stall.known)).min();
        let few = (0..among.min(stalls.len())).map(|_| stalls[random.below(stalls.len())]);
        let stall = match wants_a_gap {
            true => few.max_by_key(gap),
            false => few.min_by_key(|it| it.mines_proved.abs_diff(due)),
        }?;
        Some(if stall.is_deep || random.below(8) == 0 {
            stall.known_after
        } else {
            stall.known
        })
    }

    /// Says whether the solver has a step on a board that the rules are stuck on, and takes it.
    fn take_deep_step(&mut self, ascent: &mut Ascent) -> bool {
        let step = |board: &mut Deducer| {
            let solve = || certain_cells(board, self.size, &mut self.solver, SOLVER_WORK);
            if let Some(certain) = self.best.deep_step_at(board).or_else(solve) {
                board.pin(board.frontier());
                certain.into_iter().for_each(|it| board.settle(it));
            }
        };
        ascent.climb(self.size, step).is_none()
    }

    /// Plays to the end, flipping cells where it is stuck, and says whether it got there.
    fn finish(&mut self, ascent: &mut Ascent, random: &mut Random) -> bool {
        for _ in 0..MOST_EASINGS + self.wanted() {
            if ascent.climb_by_rules(self.size) {
                return true;
            }
            let goes_on = match ascent.board.has_certain_cell() {
                true => self.take_deep_step(ascent),
                false => flips::ease(&mut ascent.board, random),
            };
            if !goes_on {
                break;
            }
        }
        false
    }

    /// Makes `ascent` the best, if a person can follow the deep steps after its `unchanged` stalls.
    fn keep(&mut self, mut ascent: Ascent, unchanged: usize) {
        let mut earlier = ascent.board.clone();
        ascent.board.unpin_all();
        for (index, stall) in ascent
            .stalls
            .iter()
            .enumerate()
            .rev()
            .filter(|it| it.1.is_deep)
        {
            earlier.rewind(stall.known);
            let is_old = index < unchanged || self.best.deep_step_at(&earlier).is_some();
            let burden = || burden(coach(&earlier, self.size).as_ref(), earlier.unknown().len());
            if !is_old && burden() > self.grade.most_numbers() {
                return;
            }
            ascent.board.pin(earlier.frontier());
        }
        let depth = self.depth(&ascent);
        if depth != self.depth(&self.best) {
            self.idle = 0;
        }
        if depth > self.deepest {
            (self.deepest, self.attempts_left) = (depth, PATIENCE * (1 + depth));
        }
        self.best = ascent;
    }
}

fn deep(stalls: &[Stall]) -> impl Iterator<Item = &Stall> {
    stalls.iter().filter(|it| it.is_deep)
}
