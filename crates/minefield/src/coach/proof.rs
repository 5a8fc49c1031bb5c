//! The search for the simplest proof of any of several claims.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::{
    facts::{Count, Facts, Proof, RULES},
    wide::numbers_against,
    window::{Set, Window},
};
use crate::{
    Cell,
    solver::Clash,
    support::{bits::members, job::WorkMeter},
};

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

/// How far the reasons of a proof had to be looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reach {
    Window,
    Board,
}

/// The simplest proof of one of `claims`, of which there is at least one. Among equally simple ones, the earliest
/// claim wins.
pub(super) async fn prove(facts: &Facts, claims: &[Claim]) -> Proof {
    let mut pace = WorkMeter::default();
    for rule in RULES {
        for &(cell, _) in claims {
            pace.after(TRY_WORK.into()).await;
            if let Some(proof) = rule(facts, cell) {
                return proof;
            }
        }
    }
    prove_deep_step(facts, claims).await.0
}

/// The same, where neither one number nor two prove any of them, and how far its reasons lay.
pub(super) async fn prove_deep_step(facts: &Facts, claims: &[Claim]) -> (Proof, Reach) {
    let mut prover = Prover {
        facts,
        work: 0,
        paced: 0,
        pace: WorkMeter::default(),
    };
    let on_frontier = |(cell, _): &Claim| facts.clues_around(*cell).next().is_some();
    let mut by_numbers = Vec::from_iter(
        claims
            .iter()
            .copied()
            .filter(on_frontier)
            .take(GROUP_CLAIMS),
    );
    if let Some(proof) = prover.by_group(&by_numbers).await {
        return (proof, Reach::Window);
    }
    // "The numbers use up all the mines" is the easiest count, and is about cells they miss.
    let mut by_count = claims.to_vec();
    by_count.sort_by_cached_key(|&(cell, mine)| (mine, facts.clues_around(cell).count()));
    by_count.truncate(SHRINK_CLAIMS);
    // No claim is said to need the total before the numbers alone have been tried on it.
    by_numbers.retain(|it| !by_count.contains(it));
    by_numbers.extend(&by_count);
    match prover.by_wide_group(&by_numbers).await {
        Some(proof) => (proof, Reach::Board),
        None => prover.by_count(&by_count).await,
    }
}

struct Prover<'a> {
    facts: &'a Facts,
    work: u32,
    /// The work that [`Self::pace`] has been told of.
    paced: u32,
    pace: WorkMeter,
}

impl Prover<'_> {
    /// Charges a try that takes `work`, and pauses if that is due.
    async fn charge(&mut self, work: u32) {
        self.work += TRY_WORK + work;
        let new = self.work - std::mem::replace(&mut self.paced, self.work);
        self.pace.after(new.into()).await;
    }

    async fn by_group(&mut self, claims: &[Claim]) -> Option<Proof> {
        let mut windows = Vec::new();
        for &(cell, mine) in claims {
            self.charge(WINDOW_WORK).await;
            let window = Window::around(self.facts, cell, mine);
            if window.prove(window.all(), &mut self.work).is_some() {
                windows.push(window);
            }
        }
        match self.grow(&windows).await {
            None => self.shrink(&windows).await,
            smallest => smallest,
        }
    }

    /// Tries connected groups of numbers, breadth first, so that the first to work is the smallest.
    async fn grow(&mut self, windows: &[Window]) -> Option<Proof> {
        let mut queue: VecDeque<(usize, Set)> =
            (0..windows.len()).map(|index| (index, 0)).collect();
        let (mut seen, limit) = (FxHashSet::default(), self.work + GROW_WORK);
        loop {
            self.charge(0).await;
            let (index, group) = queue.pop_front().filter(|_| self.work < limit)?;
            let window = &windows[index];
            let larger = members(window.next_to(group)).map(|it| (index, group | 1 << it));
            queue.extend(larger.filter(|&it| seen.insert(it)));
            if let Some(proof) = window.prove(group, &mut self.work) {
                return Some(proof);
            }
        }
    }

    /// Starts from all the numbers of a window and drops each one that it can, farthest first.
    async fn shrink(&mut self, windows: &[Window]) -> Option<Proof> {
        let mut proofs = Vec::new();
        for window in windows.iter().take(SHRINK_CLAIMS) {
            let mut kept = window.all();
            for farthest in (0..kept.count_ones()).rev() {
                self.charge(0).await;
                if window.prove(kept ^ 1 << farthest, &mut self.work).is_some() {
                    kept ^= 1 << farthest;
                }
            }
            proofs.extend(window.prove(kept, &mut self.work));
        }
        proofs.into_iter().min_by_key(|it| it.because.len())
    }

    async fn by_wide_group(&mut self, claims: &[Claim]) -> Option<Proof> {
        let (mut proofs, mut tries) = (Vec::new(), 0);
        for &(cell, mine) in claims {
            self.charge(WINDOW_WORK).await;
            match numbers_against(self.facts, &[cell], !mine).await {
                Clash::None => continue,
                Clash::Unknown => {}
                Clash::Among(because) => proofs.push(Proof {
                    cell,
                    mine,
                    because,
                    count: None,
                }),
            }
            tries += 1;
            if tries == SHRINK_CLAIMS {
                break;
            }
        }
        proofs.into_iter().min_by_key(|it| it.because.len())
    }

    async fn by_count(&mut self, claims: &[Claim]) -> (Proof, Reach) {
        let facts = self.facts;
        let all = Vec::from_iter(facts.grid.cells().filter_map(|at| facts.clue(at)));
        let window = |&(cell, mine): &Claim| Window::with_total(facts, cell, mine, &all);
        if let Some(proof) = self
            .shrink(&Vec::from_iter(claims.iter().map(window)))
            .await
        {
            return (proof, Reach::Window);
        }
        let (cell, mine) = claims[0];
        let everything = Proof {
            cell,
            mine,
            because: all,
            count: Some(Count::Wrong),
        };
        (everything, Reach::Board)
    }
}
