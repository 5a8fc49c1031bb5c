//! Asks the solver's search what the clues of a puzzle prove.

use super::{
    prover::Set,
    rounds::{Sketch, widest},
};
use crate::{
    solver::{Found, Search},
    support::bits::members,
};

/// The work on one question, in the solver's units.
pub(super) const SEARCH_WORK: u64 = 5_000_000;

impl Sketch {
    /// A search among the layouts of the `unsettled` cells that fit the clues on show. It starts from the mines `held`.
    fn search(&self, unsettled: Set, held: Set) -> Search {
        let mut search = Search::new((0..self.neighbours.len()).map(|it| held >> it & 1 == 1));
        for clue in self.clues(unsettled).0 {
            search.add(
                members(clue).collect(),
                (clue & self.mines).count_ones() as i32,
            );
        }
        search
    }

    /// The mines of a layout near `held` that fits the clues, and in which `cell` is a mine or is safe.
    pub fn layout_with(
        &self,
        unsettled: Set,
        held: Set,
        cell: usize,
        is_mine: bool,
    ) -> Result<Set, Found> {
        let mut search = self.search(unsettled, held);
        match search.find(&[(cell, is_mine)], SEARCH_WORK, &mut Vec::new()) {
            Found::Layout => Ok(members(unsettled)
                .filter(|&it| search.is_mine(it))
                .fold(0, |all, it| all | 1 << it)),
            other => Err(other),
        }
    }

    /// Those of the cells `among` that the clues settle, as far as `work` can tell. That is used up as it goes.
    pub fn certain(&self, unsettled: Set, mut among: Set, work: &mut u64) -> Set {
        let (mut search, mut certain) = (self.search(unsettled, self.mines), 0);
        while let Some(cell) = members(among).next() {
            let mut flipped = vec![cell];
            let left = work.saturating_sub(search.work);
            if search.find(&[(cell, self.mines >> cell & 1 == 0)], left, &mut flipped)
                == Found::Nothing
            {
                certain |= 1 << cell;
            }
            flipped.iter().for_each(|it| among &= !(1 << it));
        }
        *work = work.saturating_sub(search.work);
        certain
    }

    /// Whether logic opens every safe cell, or `None` if that takes too long to tell.
    pub fn is_solvable(&self) -> Option<bool> {
        // The search is slow to count mines, so it gets only what a few clues at a time leave over.
        let (mut unsettled, mut work) = (self.rounds(widest(5), &[]).stuck, 4 * SEARCH_WORK);
        while unsettled & !self.mines != 0 {
            match self.certain(unsettled, unsettled, &mut work) {
                0 => return (work > 0).then_some(false),
                certain => unsettled &= !certain,
            }
        }
        Some(true)
    }
}
