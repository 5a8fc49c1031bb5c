//! The search for the simplest proof of any of several claims.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::{
    facts::{Clue, Count, Facts, Proof, RULES},
    window::{Set, Window, members},
};
use crate::{Cell, Job};

/// The work of one step: about a millisecond.
const STEP_WORK: u32 = 200_000;
/// The work that is charged for any one try, on top of what a [`Window`] counts.
const TRY_WORK: u32 = 300;
/// The work of gathering a [`Window`].
const WINDOW_WORK: u32 = 15_000;
/// After this much work, a group with no number to spare will do instead of the smallest.
const GROW_WORK: u32 = 6_000_000;
/// How many claims are tried with a group of numbers.
const GROUP_CLAIMS: usize = 64;
/// How many claims have their numbers cut down one by one.
const SHRINK_CLAIMS: usize = 8;

/// A cell that the solver is certain of, and whether it is a mine.
pub(super) type Claim = (Cell, bool);

/// Finds the simplest proof. Among equally simple ones, the earliest claim wins.
#[derive(Debug)]
pub(super) struct Prover {
    facts: Facts,
    claims: Vec<Claim>,
    /// The claims that a group of numbers is known to prove.
    windows: Vec<Window>,
    stage: Stage,
    work: u32,
}

#[derive(Debug)]
enum Stage {
    /// Tries each rule on each claim.
    Rules { tried: usize },
    /// Sorts out the claims that need no count of mines.
    Sift { claims: VecDeque<Claim> },
    /// Tries connected groups of numbers, breadth first, so that the first to work is the smallest.
    Grow {
        queue: VecDeque<(usize, Set)>,
        seen: FxHashSet<(usize, Set)>,
        limit: u32,
    },
    /// Starts from all the numbers of a window and drops each one that it can, farthest first.
    Shrink {
        window: usize,
        kept: Set,
        untried: Set,
        best: Option<Proof>,
    },
}

impl Prover {
    /// A search among `claims`, of which there is at least one.
    pub fn new(facts: Facts, claims: Vec<Claim>) -> Self {
        Self {
            facts,
            claims,
            windows: Vec::new(),
            stage: Stage::Rules { tried: 0 },
            work: 0,
        }
    }

    pub fn facts(&self) -> &Facts {
        &self.facts
    }

    /// Makes one try.
    fn advance(&mut self) -> Option<Proof> {
        self.work += TRY_WORK;
        match &mut self.stage {
            Stage::Rules { tried } => {
                let (rule, claim) = (*tried / self.claims.len(), *tried % self.claims.len());
                *tried += 1;
                match RULES.get(rule) {
                    Some(rule) => return rule(&self.facts, self.claims[claim].0),
                    None => self.start_sifting(),
                }
            }
            Stage::Sift { claims } => match claims.pop_front() {
                Some((cell, mine)) => {
                    self.work += WINDOW_WORK;
                    let window = Window::around(&self.facts, cell, mine);
                    if window.prove(window.all(), &mut self.work).is_some() {
                        self.windows.push(window);
                    }
                }
                None if self.windows.is_empty() => self.start_counting(),
                None => self.start_growing(),
            },
            Stage::Grow { queue, seen, limit } => match queue.pop_front() {
                Some((index, group)) if self.work < *limit => {
                    let window = &self.windows[index];
                    let larger = members(window.next_to(group)).map(|it| (index, group | 1 << it));
                    queue.extend(larger.filter(|&it| seen.insert(it)));
                    return window.prove(group, &mut self.work);
                }
                _ => self.start_shrinking(),
            },
            Stage::Shrink { .. } => return self.shrink(),
        }
        None
    }

    fn start_sifting(&mut self) {
        let on_frontier = |(cell, _): &Claim| self.facts.clues_around(*cell).next().is_some();
        let claims = self.claims.iter().copied().filter(on_frontier);
        let claims = claims.take(GROUP_CLAIMS).collect();
        self.stage = Stage::Sift { claims };
    }

    fn start_growing(&mut self) {
        self.stage = Stage::Grow {
            queue: (0..self.windows.len()).map(|index| (index, 0)).collect(),
            seen: FxHashSet::default(),
            limit: self.work + GROW_WORK,
        };
    }

    fn start_counting(&mut self) {
        // "The numbers use up all the mines" is the easiest count, and is about cells they miss.
        let mut claims = self.claims.clone();
        claims.sort_by_cached_key(|&(cell, mine)| (mine, self.facts.clues_around(cell).count()));
        let all = self.all_clues();
        self.windows = (claims.into_iter().take(SHRINK_CLAIMS))
            .map(|(cell, mine)| Window::with_total(&self.facts, cell, mine, &all))
            .collect();
        self.start_shrinking();
    }

    fn start_shrinking(&mut self) {
        self.windows.truncate(SHRINK_CLAIMS);
        let all = self.windows[0].all();
        self.stage = Stage::Shrink {
            window: 0,
            kept: all,
            untried: all,
            best: None,
        };
    }

    fn shrink(&mut self) -> Option<Proof> {
        let Stage::Shrink {
            window,
            kept,
            untried,
            best,
        } = &mut self.stage
        else {
            return None;
        };
        let current = &self.windows[*window];
        if let Some(farthest) = untried.checked_ilog2() {
            *untried ^= 1 << farthest;
            let fewer = *kept ^ 1 << farthest;
            if current.prove(fewer, &mut self.work).is_some() {
                *kept = fewer;
            }
            return None;
        }
        let proofs = [best.take(), current.prove(*kept, &mut self.work)];
        *best = (proofs.into_iter().flatten()).min_by_key(|proof| proof.because.len());
        *window += 1;
        match self.windows.get(*window) {
            Some(next) => (*kept, *untried) = (next.all(), next.all()),
            None => return Some(best.take().unwrap_or_else(|| self.everything())),
        }
        None
    }

    fn all_clues(&self) -> Vec<Clue> {
        let cells = self.facts.grid.cells();
        cells.filter_map(|at| self.facts.clue(at)).collect()
    }

    /// The solver's own proof, for a claim whose reasons do not fit in a window.
    fn everything(&self) -> Proof {
        let (cell, mine) = self.claims[0];
        Proof {
            cell,
            mine,
            because: self.all_clues(),
            count: Some(Count::Wrong),
        }
    }
}

impl Job for Prover {
    type Output = Proof;

    fn step(&mut self) -> Option<Proof> {
        let limit = self.work + STEP_WORK;
        while self.work < limit {
            if let Some(proof) = self.advance() {
                return Some(proof);
            }
        }
        None
    }

    fn progress(&self) -> f32 {
        match self.stage {
            Stage::Rules { .. } => 0.0,
            Stage::Sift { .. } => 0.25,
            Stage::Grow { .. } => 0.5,
            Stage::Shrink { .. } => 0.75,
        }
    }
}
