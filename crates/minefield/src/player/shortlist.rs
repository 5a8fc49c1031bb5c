//! The cells that are worth a closer look.

use super::{coin_flips::CoinFlip, prospect::Prospect};
use crate::{
    MOST_NEIGHBOURS,
    solver::{Fact, Knowledge, Odds, Spot},
};

/// Only cells this near to the best safety are looked at.
const NEAR_BEST: f64 = 0.86;

/// A huge board can have thousands of them.
const MOST_GLANCED: usize = 500;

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
    pub(super) fn new(spot: Spot, safety: f64) -> Self {
        Self {
            spot,
            safety,
            flip: 0.0,
            witness: 0.0,
        }
    }

    /// Its safety among the layouts that are not lost anyway.
    fn fair_safety(&self) -> f64 {
        self.safety / (1.0 - self.flip.max(self.witness))
    }
}

/// The `most` cells that look best at a glance, best first. `flips` come with their chances.
pub(super) fn shortlist(
    known: &Knowledge,
    odds: &Odds,
    flips: &[(CoinFlip, f64)],
    most: usize,
) -> Vec<Candidate> {
    // Far from every number, two cells with as many neighbours are as good as each other.
    let mut seen = [false; MOST_NEIGHBOURS + 1];
    let interior = known.interior().filter(|&spot| {
        let square = known.at(spot);
        known
            .around(spot, square.unknown)
            .any(|it| known.at(it).open != 0)
            || square.need != 0
            || !std::mem::replace(&mut seen[square.unknown.count_ones() as usize], true)
    });
    let mut all: Vec<Candidate> = (odds
        .cells()
        .chain(interior.map(|it| (it, odds.chances.interior))))
    .filter(|&(spot, _)| known.at(spot).fact == Fact::Unknown)
    .map(|(spot, chance)| Candidate::new(spot, 1.0 - chance))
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
    all.sort_by(|a, b| b.fair_safety().total_cmp(&a.fair_safety()));
    let (mut ranked, mut floor) = (Vec::new(), 0.0);
    for it in &all {
        if it.fair_safety() < floor || ranked.len() == MOST_GLANCED {
            break;
        }
        let prospect = Prospect::of(known, odds, it.spot);
        if prospect.living {
            floor = f64::max(floor, NEAR_BEST * it.fair_safety());
            ranked.push((it.fair_safety() * prospect.appeal(), *it));
        }
    }
    if ranked.is_empty() {
        return vec![all[0]];
    }
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    ranked.into_iter().take(most).map(|(_, it)| it).collect()
}
