//! Weighs a guess by the positions that it can lead to.

use super::{
    coin_flips::CoinFlip,
    features::{self, Features, Outlook},
};
use crate::solver::{Knowledge, Odds, Solver, Spot, Weight, Wide};

/// Only cells this near to the best safety are looked at.
const NEAR_BEST: f64 = 0.86;

/// The numbers that share this last part of a cell's safety are not looked at.
const RARE: f64 = 0.01;

/// A cell that may be the best guess.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub(super) spot: Spot,
    pub(super) safety: f64,
    /// The part of its risk that a 50/50 would cost anyway, as one of the cells of the 50/50.
    pub(super) flip: f64,
    /// The same, as a cell that could give the 50/50 away.
    pub(super) witness: f64,
}

impl Candidate {
    /// Its safety among the layouts that are not lost anyway.
    pub(super) fn fair_safety(&self) -> f64 {
        self.safety / (1.0 - self.flip.max(self.witness))
    }
}

/// A number that a candidate can show.
#[derive(Clone, Debug)]
pub(super) struct Branch {
    /// The unknown mines that it counts.
    pub(super) mines: u8,
    /// Its chance, if the cell is safe.
    pub(super) chance: f64,
    pub(super) features: Features,
}

/// The `most` cells that look best at a glance, best first. `flips` come with their chances.
pub(super) fn shortlist(
    known: &Knowledge,
    odds: &Odds,
    flips: &[(CoinFlip, f64)],
    most: usize,
) -> Vec<Candidate> {
    // Far from every number, two cells with as many neighbours are as good as each other.
    let mut seen = [false; 9];
    let interior = known.interior().filter(|&spot| {
        let square = known.at(spot);
        known
            .around(spot, square.unknown)
            .any(|it| known.at(it).open != 0)
            || square.need != 0
            || !std::mem::replace(&mut seen[square.unknown.count_ones() as usize], true)
    });
    let mut all: Vec<Candidate> = (odds.cells().chain(interior.map(|it| (it, odds.interior))))
        .map(|(spot, chance)| Candidate {
            spot,
            safety: 1.0 - chance,
            flip: 0.0,
            witness: 0.0,
        })
        .collect();
    for (flip, chance) in flips {
        for it in &mut all {
            if flip.heads.contains(&it.spot) || flip.tails.contains(&it.spot) {
                it.flip = it.flip.max(*chance);
            } else if flip.witnesses.contains(&it.spot) {
                it.witness = it.witness.max(*chance);
            }
        }
    }
    let best = all.iter().map(Candidate::fair_safety).fold(0.0, f64::max);
    let glance = |it: &Candidate| {
        let (mut all_clear, mut strangers) = (1.0, 0.0);
        for other in known.around(it.spot, known.at(it.spot).unknown) {
            all_clear *= 1.0 - odds.chance(known, other);
            strangers += f64::from(known.at(other).open == 0);
        }
        it.fair_safety() * (1.0 + 0.1 * all_clear - 0.012 * strangers)
    };
    let near_best = all.iter().filter(|it| it.fair_safety() >= NEAR_BEST * best);
    let mut ranked: Vec<_> = near_best.map(|it| (glance(it), *it)).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    ranked.into_iter().take(most).map(|(_, it)| it).collect()
}

/// Solves positions that are one supposition away from a real one.
#[derive(Debug)]
pub(super) struct Lookahead {
    pub(super) solver: Solver,
    supposed: Knowledge,
}

/// The work of one supposed position. A step of the adviser may solve nine.
pub(super) const SUPPOSE_WORK: u64 = 300_000;

impl Lookahead {
    pub(super) fn new(known: &Knowledge) -> Self {
        Self {
            solver: Solver::default(),
            supposed: known.clone(),
        }
    }

    /// The number of layouts that fit `known` after `change`, unless there are none or too many.
    fn suppose(&mut self, known: &Knowledge, change: impl Fn(&mut Knowledge)) -> Option<Wide> {
        self.supposed.copy(known);
        change(&mut self.supposed);
        self.supposed.deduce().ok()?;
        self.solver
            .solve(&self.supposed, SUPPOSE_WORK)
            .ok()?
            .layouts
    }

    /// The chance that `flip` is a 50/50 and comes down heads.
    pub(super) fn chance_of(&mut self, known: &Knowledge, all: Wide, flip: &CoinFlip) -> f64 {
        (self.suppose(known, |it| flip.assume(it))).map_or(0.0, |these| these.share_of(all))
    }

    /// What `candidate` can show. There is one branch if it is dead.
    pub(super) fn branches(
        &mut self,
        known: &Knowledge,
        now: &Outlook,
        candidate: &Candidate,
    ) -> Vec<Branch> {
        let Candidate { spot, safety, .. } = *candidate;
        let square = known.at(spot);
        let (mut branches, mut unseen) = (Vec::with_capacity(6), 1.0);
        for mines in 0..=square.unknown.count_ones() as u8 {
            let number = mines + square.need.unsigned_abs();
            let Some(these) = self.suppose(known, |it| it.open(spot, number)) else {
                continue;
            };
            let chance = these.share_of(now.layouts) / safety;
            let next = (&self.supposed, &self.solver.odds);
            let features = features::of(known, now, candidate, mines, chance, next);
            branches.push(Branch {
                mines,
                chance,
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
        branches
    }
}
