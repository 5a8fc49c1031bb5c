//! Weighs a guess by the positions that it can lead to.

use super::{
    coin_flips::CoinFlip,
    features,
    judge::Judge,
    prospect::Prospect,
    shortlist::{Candidate, shortlist},
};
use crate::solver::{Knowledge, Solver, Spot, Weight, Wide};

/// The work of one supposed position.
pub(super) const SUPPOSE_WORK: u64 = 300_000;

/// A deeper search starts nothing new after this much work, so that it fits in a step.
const DEEPEN_WORK: u64 = 1_500_000;

/// The work of copying and judging a position, for each cell.
const CELL_WORK: u64 = 8;

/// The numbers that share this last part of a cell's safety are not looked at.
const RARE: f64 = 0.01;

/// How many guesses a deeper search chooses between.
const LATER_CANDIDATES: usize = 3;

/// With more safe cells than this to open, one more number says little.
const FEW_SAFE_CELLS: usize = 3;

/// What a line's depth is multiplied by at each safe cell, and at each guess.
const AFTER_SAFE_CELL: f64 = 0.7;
const AFTER_GUESS: f64 = 0.25;

/// A number that a candidate can show.
#[derive(Clone, Debug)]
pub(super) struct Branch {
    pub(super) number: u8,
    /// Its chance, if the cell is safe.
    pub(super) chance: f64,
    /// The chance of winning from there.
    pub(super) worth: f64,
    #[cfg(any(test, feature = "training"))]
    pub(super) features: features::Features,
}

/// A candidate and what it can show.
#[derive(Debug)]
pub(super) struct Weighed {
    pub(super) candidate: Candidate,
    pub(super) branches: Vec<Branch>,
}

impl Weighed {
    /// The chance of winning, except that a dead cell, which tells nothing, comes after the living.
    pub(super) fn score(&self) -> f64 {
        let is_dead = self.branches.len() == 1 && self.candidate.safety < 1.0;
        let worth: f64 = self.branches.iter().map(|it| it.chance * it.worth).sum();
        self.candidate.safety * if is_dead { worth / 2.0 } else { worth }
    }
}

/// Solves and judges positions that may follow a real one.
#[derive(Debug)]
pub(super) struct Lookahead {
    pub(super) solver: Solver,
    pub(super) judge: Box<Judge>,
    supposed: Knowledge,
}

impl Lookahead {
    pub(super) fn new(known: &Knowledge) -> Self {
        Self {
            solver: Solver::default(),
            judge: Box::new(Judge::TRAINED),
            supposed: known.clone(),
        }
    }

    /// The number of layouts that fit `known` after `change`, unless there are none or too many.
    fn suppose(&mut self, known: &Knowledge, change: impl Fn(&mut Knowledge)) -> Option<Wide> {
        self.solver.work += CELL_WORK * known.bulk();
        self.supposed.copy(known);
        change(&mut self.supposed);
        self.supposed.deduce().ok()?;
        self.solver
            .solve(&self.supposed, SUPPOSE_WORK)
            .ok()?
            .layouts
    }

    /// The same after `spot` shows `number`, with all that this proves settled.
    fn suppose_shown(&mut self, known: &Knowledge, spot: Spot, number: u8) -> Option<Wide> {
        let layouts = self.suppose(known, |it| {
            it.safe.retain(|&other| other != spot);
            it.open(spot, number);
        })?;
        self.solver.odds.settle(&mut self.supposed);
        Some(layouts)
    }

    /// The chance that `flip` is a 50/50 and comes down heads.
    pub(super) fn chance_of(&mut self, known: &Knowledge, all: Wide, flip: &CoinFlip) -> f64 {
        (self.suppose(known, |it| flip.assume(it))).map_or(0.0, |these| these.share_of(all))
    }

    /// Judges each number that `candidate` can show, in a position with `all` layouts.
    pub(super) fn weigh(&mut self, known: &Knowledge, all: Wide, candidate: Candidate) -> Weighed {
        let square = known.at(candidate.spot);
        let (mut branches, mut unseen) = (Vec::with_capacity(6), 1.0);
        for mines in 0..=square.unknown.count_ones() as u8 {
            let number = mines + square.need.unsigned_abs();
            let Some(these) = self.suppose_shown(known, candidate.spot, number) else {
                continue;
            };
            let chance = these.share_of(all) / candidate.safety;
            let spared = [candidate.flip, candidate.witness];
            let features = features::of(&self.supposed, &self.solver.odds, spared);
            branches.push(Branch {
                number,
                chance,
                worth: self.judge.worth(&features).into(),
                #[cfg(any(test, feature = "training"))]
                features,
            });
            unseen -= chance;
            if unseen < if branches.len() == 1 { 1e-9 } else { RARE } {
                break;
            }
        }
        if let Some(last) = branches.last_mut() {
            last.chance += unseen;
        }
        Weighed {
            candidate,
            branches,
        }
    }

    /// Improves the worth of `branch` of `spot` by playing on along its likelier lines.
    pub(super) fn deepen(
        &mut self,
        known: &Knowledge,
        spot: Spot,
        branch: &mut Branch,
        depth: f64,
    ) {
        let limit = self.solver.work + DEEPEN_WORK;
        branch.worth = self
            .search(known, spot, branch, depth, limit)
            .unwrap_or(branch.worth);
    }

    /// A better worth for `branch`, unless it is not worth finding.
    fn search(
        &mut self,
        known: &Knowledge,
        spot: Spot,
        branch: &Branch,
        depth: f64,
        limit: u64,
    ) -> Option<f64> {
        let depth = depth * branch.chance;
        if depth < 1.0 || self.solver.work > limit {
            return None;
        }
        let all = self.suppose_shown(known, spot, branch.number)?;
        let (candidates, discount) = self.next_moves()?;
        let known = self.supposed.clone();
        let weighed = candidates.into_iter().map(|it| self.weigh(&known, all, it));
        let mut best = weighed.max_by(|a, b| a.score().total_cmp(&b.score()))?;
        if best.branches.len() == 1 && best.candidate.safety < 1.0 {
            return None;
        }
        for branch in &mut best.branches {
            let worth = self.search(&known, best.candidate.spot, branch, depth * discount, limit);
            branch.worth = worth.unwrap_or(branch.worth);
        }
        Some(best.score())
    }

    /// The most promising safe cell of the supposed position, or else some guesses.
    fn next_moves(&self) -> Option<(Vec<Candidate>, f64)> {
        let (known, odds) = (&self.supposed, &self.solver.odds);
        let safe = known
            .safe
            .iter()
            .map(|&spot| (spot, Prospect::of(known, odds, spot)));
        let living: Vec<_> = safe
            .filter(|it| it.1.living)
            .take(FEW_SAFE_CELLS + 1)
            .collect();
        if living.len() > FEW_SAFE_CELLS || known.unknown() == 0 {
            return None;
        }
        Some(
            match living
                .iter()
                .max_by(|a, b| a.1.promise.total_cmp(&b.1.promise))
            {
                Some(&(spot, _)) => (vec![Candidate::new(spot, 1.0)], AFTER_SAFE_CELL),
                None => (shortlist(known, odds, &[], LATER_CANDIDATES), AFTER_GUESS),
            },
        )
    }
}
