//! Looks for a plain deduction where the position was too tangled for the solver to count.

use super::facts::{Fact, Facts, Proof, RULES, steps, within};
use crate::{Cell, Job};

/// The cells tried in one step: about a millisecond.
const STEP_CELLS: usize = 200;
/// How far a mine can matter to the rules for another cell.
const REACH: u8 = 4;

/// Tries the rules on every covered cell, and gives the first proof that tells something new.
pub(super) struct Scan {
    pub facts: Facts,
    /// The last is tried first.
    untried: Vec<Cell>,
}

impl Scan {
    pub fn new(facts: Facts, near: Option<Cell>) -> Self {
        let mut untried = Vec::from_iter(facts.grid.cells());
        untried.sort_by_key(|&cell| steps(near.unwrap_or_default(), cell));
        untried.reverse();
        Self { facts, untried }
    }
}

impl Job for Scan {
    type Output = Option<Proof>;

    fn step(&mut self) -> Option<Option<Proof>> {
        let facts = &mut self.facts;
        for _ in 0..STEP_CELLS {
            let Some(cell) = self.untried.pop() else {
                return Some(None);
            };
            let is_unknown = facts.get(cell) == Fact::Unknown;
            match is_unknown.then(|| RULES.iter().find_map(|rule| rule(facts, cell))) {
                // A flag that turns out right is no news, but other proofs may lean on it.
                Some(Some(proof)) if proof.mine && facts.doubted.contains(&cell) => {
                    facts.set(cell, Fact::Mine);
                    facts.doubted.retain(|&flag| flag != cell);
                    self.untried.extend(within(facts.grid, cell, REACH));
                }
                Some(Some(proof)) => return Some(Some(proof)),
                _ => {}
            }
        }
        None
    }

    fn progress(&self) -> f32 {
        (1.0 - self.untried.len() as f32 / self.facts.grid.area() as f32).max(0.0)
    }
}
