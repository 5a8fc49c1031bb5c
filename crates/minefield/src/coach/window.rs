//! Tests whether a chosen set of numbers is enough to force a claim.
//!
//! The solver cannot answer that, since a position has no way to leave a number out.

use std::collections::VecDeque;

use super::facts::{Clue, Count, Fact, Facts, Proof};
use crate::{Cell, support::bits::members};

/// A set of a window's cells or clues, or of numbers of mines: a bit for each.
pub(super) type Set = u128;

/// One less than a set holds, so that a count of the cells is a member too.
const CAPACITY: usize = Set::BITS as usize - 1;

/// A test that needs more work than this proves nothing.
const MOST_WORK: u32 = 100_000;

/// The cell that the claim is about.
const TARGET: Set = 1;

/// A claim, and the clues nearest to it.
#[derive(Debug)]
pub(super) struct Window {
    cell: Cell,
    mine: bool,
    clues: Vec<(Clue, Set)>,
    /// The mines left and the unknown cells of the whole board, if the proof may count them.
    total: Option<(usize, usize)>,
}

impl Window {
    /// The clues that are linked to `cell` through shared cells.
    pub fn around(facts: &Facts, cell: Cell, mine: bool) -> Self {
        Self::gather(facts, cell, mine, &[])
    }

    /// Those, then the rest of `all`, and the count of mines.
    pub fn with_total(facts: &Facts, cell: Cell, mine: bool, all: &[Clue]) -> Self {
        Self {
            total: Some((facts.mines_left(), facts.count(Fact::Unknown))),
            ..Self::gather(facts, cell, mine, all)
        }
    }

    fn gather(facts: &Facts, cell: Cell, mine: bool, rest: &[Clue]) -> Self {
        let (mut cells, mut clues) = (vec![cell], Vec::<(Clue, Set)>::new());
        let mut linked = VecDeque::from_iter(facts.grid.neighbours(cell));
        let mut rest = rest.iter().map(|it| it.at);
        let mut seen = vec![false; facts.grid.area()];
        while let Some(at) = linked.pop_front().or_else(|| rest.next()) {
            let is_new = !std::mem::replace(&mut seen[facts.grid.index(at)], true);
            let Some(clue) = is_new.then(|| facts.clue(at)).flatten() else {
                continue;
            };
            for &cell in clue.cells() {
                if !cells.contains(&cell) {
                    cells.push(cell);
                    linked.extend(facts.grid.neighbours(cell));
                }
            }
            if cells.len() > CAPACITY || clues.len() == CAPACITY {
                break;
            }
            let place = |cell| cells.iter().rposition(|it| it == cell);
            let set = clue
                .cells()
                .iter()
                .filter_map(place)
                .map(|it| 1 << it)
                .sum();
            // Two numbers with the same cells say the same thing.
            if clues.iter().all(|&(_, other)| other != set) {
                clues.push((clue, set));
            }
        }
        Self {
            cell,
            mine,
            clues,
            total: None,
        }
    }

    /// Every clue.
    pub fn all(&self) -> Set {
        (1 << self.clues.len()) - 1
    }

    /// The other clues that share a cell with the claim or with one of `chosen`.
    pub fn next_to(&self, chosen: Set) -> Set {
        let cells = self.cells(chosen);
        members(self.all() & !chosen)
            .filter(|&index| self.clues[index].1 & cells != 0)
            .map(|index| 1 << index)
            .sum()
    }

    fn cells(&self, chosen: Set) -> Set {
        members(chosen).fold(TARGET, |cells, index| cells | self.clues[index].1)
    }

    /// The proof from `chosen`, if they leave no way for the claim to be false.
    pub fn prove(&self, chosen: Set, work: &mut u32) -> Option<Proof> {
        let counts = self.counterexamples(chosen, work)?;
        let count = match self.total {
            _ if counts == 0 => None,
            None => return None,
            Some((left, unknown)) => {
                let elsewhere = unknown - self.cells(chosen).count_ones() as usize;
                let mut faults = members(counts).map(|mines| match left.checked_sub(mines) {
                    None => Some(Count::TooMany),
                    Some(spare) => (spare > elsewhere).then_some(Count::TooFew),
                });
                let first = faults.next()??;
                let merge = |all, it| Some(if all == it? { all } else { Count::Wrong });
                Some(faults.try_fold(first, merge)?)
            }
        };
        Some(Proof {
            cell: self.cell,
            mine: self.mine,
            because: members(chosen).map(|index| self.clues[index].0).collect(),
            count,
        })
    }

    /// A proof with no number to spare, from the nearest ones. It is quick, and may not be the smallest.
    pub fn prove_briefly(&self) -> Option<Proof> {
        let prove = |chosen| self.prove(chosen, &mut 0);
        prove(self.all())?;
        let mut kept = (1..=self.clues.len())
            .map(|count| (1 << count) - 1)
            .find(|&it| prove(it).is_some())?;
        for index in (0..self.clues.len()).rev() {
            if kept >> index & 1 == 1 && prove(kept ^ 1 << index).is_some() {
                kept ^= 1 << index;
            }
        }
        prove(kept)
    }

    /// The numbers of mines that `clues` allow in their cells and the claim's, with the claim false.
    pub fn counts_with(&self, clues: &[Clue]) -> Option<Set> {
        let place = |clue: &Clue| {
            self.clues
                .iter()
                .position(|it| it.0.cells() == clue.cells())
        };
        let chosen = clues
            .iter()
            .try_fold(0, |all, clue| Some(all | 1 << place(clue)?))?;
        self.counterexamples(chosen, &mut 0)
    }

    /// The numbers of mines in the ways to satisfy `chosen` with the claim false.
    ///
    /// It takes the clues in turn. Ways that agree on the cells which later clues touch are merged,
    /// so a long chain of numbers stays cheap.
    fn counterexamples(&self, chosen: Set, work: &mut u32) -> Option<Set> {
        let limit = *work + MOST_WORK;
        let assumed = if self.mine { 0 } else { TARGET };
        let [mut ways, mut next] = [(); 2].map(|()| Vec::<(Set, Set)>::with_capacity(24));
        ways.push((assumed, 1 << assumed.count_ones()));
        let (mut decided, mut later) = (TARGET, chosen);
        for index in members(chosen) {
            let (clue, cells) = &self.clues[index];
            later &= later - 1;
            let (fresh, wanted) = (cells & !decided, self.cells(later));
            decided |= fresh;
            *work += later.count_ones() + ((ways.len() as u32) << fresh.count_ones());
            if *work > limit {
                return None;
            }
            for (mines, counts) in ways.drain(..) {
                let fitting = subsets(fresh)
                    .filter(|added| ((mines | added) & cells).count_ones() == u32::from(clue.need));
                next.extend(fitting.map(|it| ((mines | it) & wanted, counts << it.count_ones())));
            }
            next.sort_unstable_by_key(|&(mines, _)| mines);
            for same in next.chunk_by(|a, b| a.0 == b.0) {
                ways.push((same[0].0, same.iter().fold(0, |all, way| all | way.1)));
            }
            next.clear();
            if ways.is_empty() {
                break;
            }
        }
        Some(ways.iter().fold(0, |all, way| all | way.1))
    }
}

fn subsets(set: Set) -> impl Iterator<Item = Set> {
    std::iter::successors(Some(set), move |it| Some(it.checked_sub(1)? & set))
}
