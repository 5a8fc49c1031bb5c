//! The unknown cells that touch a number, cut into independent parts and put in an order to count.
//!
//! Counting walks along a part, and has to remember how many mines each half-visited number has
//! been given. So the order finishes numbers as early as it can.

use std::ops::Range;

use super::knowledge::Knowledge;
use crate::board::links::{Directions, Spot, directions};

/// The mines given so far to each half-visited number, in a slot of four bits each.
pub(super) type State = u128;
const SLOTS: usize = 32;

/// Cells that touch the same numbers, so that only how many of them are mines matters.
#[derive(Clone, Debug)]
pub(crate) struct Group {
    cells: Range<u32>,
    limits: Range<u32>,
    /// What each mine here adds to the state.
    pub(super) per_mine: State,
    /// What leaves the state with the numbers that end here.
    pub(super) finished: State,
}

impl Group {
    pub(crate) fn size(&self) -> usize {
        self.cells.len()
    }
}

/// How many mines a number may have been given once a group is done.
#[derive(Clone, Copy, Debug)]
pub(super) struct Limit {
    pub(super) slot: u8,
    pub(super) least: i8,
    pub(super) most: i8,
}

/// Groups that share no number with any others.
#[derive(Clone, Debug)]
pub(crate) struct Part {
    pub(crate) groups: Range<usize>,
    /// How many mines it holds, if counting has shown that its numbers decide that.
    pub(crate) fixed_mines: Option<u32>,
    /// Whether more numbers are half visited at once than a [`State`] holds.
    pub(super) too_wide: bool,
}

#[derive(Clone, Copy, Debug, Default)]
struct Visit {
    /// The directions of the cells that are not in a group yet.
    left: Directions,
    slot: Option<u8>,
}

#[derive(Debug, Default)]
pub(crate) struct Frontier {
    /// The smallest first.
    pub(crate) parts: Vec<Part>,
    pub(crate) groups: Vec<Group>,
    /// The unknown cells that are not on the frontier.
    pub(crate) interior: usize,
    cells: Vec<Spot>,
    limits: Vec<Limit>,
    visits: Vec<Visit>,
    half_visited: Vec<Spot>,
    slots_taken: u32,
    too_wide: bool,
}

impl Frontier {
    pub(crate) fn cells(&self, group: usize) -> &[Spot] {
        let Range { start, end } = self.groups[group].cells;
        &self.cells[start as usize..end as usize]
    }

    pub(crate) fn cells_of(&self, part: &Part) -> &[Spot] {
        let groups = &self.groups[part.groups.clone()];
        &self.cells[groups[0].cells.start as usize..groups[groups.len() - 1].cells.end as usize]
    }

    pub(super) fn limits(&self, group: &Group) -> &[Limit] {
        &self.limits[group.limits.start as usize..group.limits.end as usize]
    }

    /// Becomes the frontier of `known`.
    pub(super) fn trace(&mut self, known: &Knowledge) {
        self.parts.clear();
        self.groups.clear();
        self.cells.clear();
        self.limits.clear();
        self.visits.resize(known.span(), Visit::default());
        for &clue in known.clues() {
            let left = known.at(clue).unknown;
            self.visits[clue as usize] = Visit { left, slot: None };
        }
        for &clue in known.clues() {
            if self.visits[clue as usize].left == 0 {
                continue;
            }
            let start = self.groups.len();
            (self.slots_taken, self.too_wide) = (0, false);
            self.finish(known, clue);
            while let Some(next) = self.nearest_to_finished() {
                self.finish(known, next);
            }
            let (groups, too_wide) = (start..self.groups.len(), self.too_wide);
            self.parts.push(Part {
                groups,
                fixed_mines: None,
                too_wide,
            });
        }
        self.parts.sort_by_key(|part| part.groups.len());
        self.interior = known.unknown() - self.cells.len();
    }

    fn nearest_to_finished(&mut self) -> Option<Spot> {
        let recent = self.half_visited.iter().enumerate().rev().take(SLOTS);
        let left = |clue: Spot| self.visits[clue as usize].left.count_ones();
        let (index, _) = recent.min_by_key(|&(_, &clue)| left(clue))?;
        Some(self.half_visited.remove(index))
    }

    /// Puts the remaining cells around `clue` into groups.
    fn finish(&mut self, known: &Knowledge, clue: Spot) {
        let around = known.links.around(clue);
        let cell_at = |direction: usize| clue.wrapping_add_signed(around.steps[direction]);
        let sees_no_more = |one: usize, other: usize| {
            known.at(cell_at(one)).open & !around.shared[one][other] == 0
        };
        while let Some(first) = directions(self.visits[clue as usize].left).next() {
            let start = self.cells.len();
            for direction in directions(self.visits[clue as usize].left) {
                if sees_no_more(direction, first) & sees_no_more(first, direction) {
                    let cell = cell_at(direction);
                    self.cells.push(cell);
                    let toward = known.links.around(cell);
                    for way in directions(known.at(cell).open) {
                        let number = cell.wrapping_add_signed(toward.steps[way]);
                        self.visits[number as usize].left &= !toward.back[way];
                    }
                }
            }
            self.add_group(known, start);
        }
    }

    /// Makes a group of the cells from `start` on.
    fn add_group(&mut self, known: &Knowledge, start: usize) {
        let (cell, first_limit) = (self.cells[start], self.limits.len());
        let (mut per_mine, mut finished, mut freed) = (0, 0, 0);
        for clue in known.around(cell, known.at(cell).open) {
            let visit = &mut self.visits[clue as usize];
            let slot = *visit.slot.get_or_insert_with(|| {
                self.too_wide |= self.slots_taken == u32::MAX;
                let slot = self.slots_taken.trailing_ones() % SLOTS as u32;
                self.slots_taken |= 1 << slot;
                if visit.left != 0 {
                    self.half_visited.push(clue);
                }
                slot as u8
            });
            let most = known.at(clue).need;
            let least = most - visit.left.count_ones() as i8;
            self.limits.push(Limit { slot, least, most });
            per_mine |= 1 << (4 * slot);
            if visit.left == 0 {
                finished |= (most as State) << (4 * slot);
                freed |= 1 << slot;
            }
        }
        self.slots_taken &= !freed;
        self.groups.push(Group {
            cells: start as u32..self.cells.len() as u32,
            limits: first_limit as u32..self.limits.len() as u32,
            per_mine,
            finished,
        });
    }
}
