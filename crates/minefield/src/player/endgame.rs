//! The best play there is, by searching the whole game tree of a region.
//!
//! A node is the set of layouts that still fit, and its value is how many of them the best play
//! wins. Revealing a cell loses the layouts with a mine there and splits the rest by its number.

use std::{cmp::Reverse, ops::Range};

use rustc_hash::FxHashMap;

use super::region::{Listing, MOST_CELLS};
use crate::{
    MOST_NEIGHBOURS,
    solver::{Knowledge, Spot},
};

/// The work of a node, where looking at one layout is 1.
const NODE_WORK: u64 = 12;

/// The work of a step, and its allowance for each layout to get back to where the last one stopped.
const STEP_WORK: u64 = 250_000;
const RESUME_WORK: u64 = 20;

/// One layout, with a bit per cell in each word, so that a scan handles all cells at once.
#[derive(Clone, Copy, Debug)]
struct World {
    mines: u64,
    /// The binary digits of the number that each safe cell would show.
    digits: [u64; 4],
    /// A set's name is the sum of its layouts' names.
    name: u64,
}

impl World {
    fn new(mines: u64, neighbours: &[u64]) -> Self {
        let mut digits = [0; 4];
        for mine in bits(mines) {
            let mut carry = neighbours[mine] & !mines;
            for digit in &mut digits {
                (*digit, carry) = (*digit ^ carry, *digit & carry);
            }
        }
        // The finaliser of SplitMix64.
        let mix = |it: u64, shift: u32, factor: u64| (it ^ it >> shift).wrapping_mul(factor);
        let name = mix(
            mix(!mines, 30, 0xbf58_476d_1ce4_e5b9),
            27,
            0x94d0_49bb_1331_11eb,
        );
        Self {
            mines,
            digits,
            name: name ^ name >> 31,
        }
    }

    /// The number on `cell`, or `MINE`.
    fn shows(&self, cell: usize) -> usize {
        let [a, b, c, d] = self.digits.map(|digit| (digit >> cell & 1) as usize);
        a + 2 * b + 4 * c + 8 * d + MINE * (self.mines >> cell & 1) as usize
    }
}

const MINE: usize = MOST_NEIGHBOURS + 1;

fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        first
    })
}

/// What a search has found out about a set of layouts.
#[derive(Clone, Copy, Debug)]
struct Value {
    wins: i32,
    /// The move that wins that many. Without one, `wins` is only an upper bound.
    cell: Option<u8>,
}

/// How far the choice of a guess for a set has got.
#[derive(Debug)]
struct Tried {
    name: u64,
    to_beat: i32,
    best: Value,
    /// The cells that were tried, or cannot be better than one that was.
    cells: u64,
    count: usize,
}

#[derive(Debug)]
pub(super) struct Endgame {
    /// The most guesses to try in a position, or a quarter of those in the first.
    width: usize,
    cells: Vec<Spot>,
    /// How many neighbours each cell has. One with fewer is likelier to prove something.
    crowding: Vec<u32>,
    worlds: Vec<World>,
    /// The sets on the path being searched, one after another, as indices of `worlds`.
    sets: Vec<u32>,
    memory: FxHashMap<u64, Value>,
    /// The choices that were under way when the work ran out, the outermost last.
    paused: Vec<Tried>,
    work_left: u64,
}

impl Endgame {
    /// The search of a region whose listing is complete.
    pub(super) fn new(
        known: &Knowledge,
        Listing {
            region, layouts, ..
        }: &Listing,
    ) -> Self {
        let neighbours: Vec<_> = region
            .cells
            .iter()
            .map(|&it| region.around(known, it))
            .collect();
        Self {
            worlds: layouts
                .iter()
                .map(|&it| World::new(it, &neighbours))
                .collect(),
            crowding: neighbours.iter().map(|it| it.count_ones()).collect(),
            cells: region.cells.clone(),
            sets: Vec::new(),
            memory: FxHashMap::default(),
            width: MOST_CELLS,
            paused: Vec::new(),
            work_left: 0,
        }
    }

    pub(super) fn layouts(&self) -> usize {
        self.worlds.len()
    }

    /// From now on, tries only the `width` safest guesses in each position. That is far quicker and
    /// nearly as good, but the chance that it finds is only a lower bound.
    pub(super) fn narrow(&mut self, width: usize) {
        self.width = width;
    }

    pub(super) fn is_narrow(&self) -> bool {
        self.width < MOST_CELLS
    }

    /// The best cell and its chance of clearing the region, unless one step's work is too little.
    /// Another call carries on from there.
    pub(super) fn search(&mut self) -> Option<(Spot, f64)> {
        let count = self.worlds.len();
        self.sets.clear();
        self.sets.extend(0..count as u32);
        self.work_left = STEP_WORK + RESUME_WORK * count as u64;
        let Value { wins, cell } = self.value(0..count, 0)?;
        // Where no cell can tell anything, only one layout can be won, and any start will do.
        let cell = cell.map_or_else(|| self.safest_first(0..count, !0)[0].1, usize::from);
        Some((self.cells[cell], f64::from(wins) / count as f64))
    }

    fn worlds(&self, set: Range<usize>) -> impl Iterator<Item = &World> {
        self.sets[set].iter().map(|&it| &self.worlds[it as usize])
    }

    /// The value of `set`. If that is no more than `to_beat`, it may be given as an upper bound
    /// that is no more than `to_beat` either.
    fn value(&mut self, set: Range<usize>, to_beat: i32) -> Option<Value> {
        self.spend(NODE_WORK + set.len() as u64)?;
        let (mut risky, mut name, mut ones, mut zeros) = (0, 0u64, [0; 4], [0; 4]);
        for world in self.worlds(set.clone()) {
            risky |= world.mines;
            name = name.wrapping_add(world.name);
            for digit in 0..4 {
                ones[digit] |= world.digits[digit];
                zeros[digit] |= !(world.digits[digit] | world.mines);
            }
        }
        // A dead cell can show only one number. It tells nothing, so it is never worth a risk.
        let living = (0..4).fold(0, |living, digit| living | ones[digit] & zeros[digit]);
        if living == 0 {
            return Some(Value {
                wins: 1,
                cell: None,
            });
        }
        let remembered = self.memory.get(&name);
        if let Some(&value) = remembered.filter(|it| it.cell.is_some() || it.wins <= to_beat) {
            return Some(value);
        }
        let value = if let Some(free) = bits(living & !risky).next() {
            let (wins, _) = self.reveal(set, free, to_beat)?;
            Value {
                wins,
                cell: (wins > to_beat).then_some(free as u8),
            }
        } else {
            self.guess(set, name, living, to_beat)?
        };
        self.memory.insert(name, value);
        Some(value)
    }

    fn guess(&mut self, set: Range<usize>, name: u64, living: u64, to_beat: i32) -> Option<Value> {
        self.spend(2 * (NODE_WORK + set.len() as u64))?;
        let paused = self
            .paused
            .pop_if(|it| (it.name, it.to_beat) == (name, to_beat));
        let fresh = Tried {
            name,
            to_beat,
            best: Value {
                wins: 0,
                cell: None,
            },
            cells: 0,
            count: 0,
        };
        let mut tried = paused.unwrap_or(fresh);
        let is_root = set.len() == self.worlds.len();
        let width = if is_root { 4 * self.width } else { self.width };
        for (safe, cell) in self.safest_first(set.clone(), living & !tried.cells) {
            let to_beat = to_beat.max(tried.best.wins);
            if safe <= to_beat {
                tried.best.wins = tried.best.wins.max(safe);
                break;
            }
            if tried.count >= width {
                break;
            }
            if tried.cells >> cell & 1 == 0 {
                let Some((wins, riskier)) = self.reveal(set.clone(), cell, to_beat) else {
                    self.paused.push(tried);
                    return None;
                };
                tried.cells |= riskier;
                tried.count += 1;
                if wins > tried.best.wins {
                    let cell = (wins > to_beat).then_some(cell as u8);
                    tried.best = Value { wins, cell };
                }
            }
        }
        Some(tried.best)
    }

    fn spend(&mut self, work: u64) -> Option<()> {
        self.work_left = self.work_left.checked_sub(work)?;
        Some(())
    }

    /// Each of `cells`, after the number of layouts in which it is safe.
    fn safest_first(&self, set: Range<usize>, cells: u64) -> Vec<(i32, usize)> {
        let mut safe = [set.len() as i32; 64];
        for world in self.worlds(set) {
            bits(world.mines & cells).for_each(|cell| safe[cell] -= 1);
        }
        let cells = bits(cells).take_while(|&cell| cell < self.cells.len());
        let mut order = Vec::with_capacity(self.cells.len());
        order.extend(cells.map(|cell| (safe[cell], cell)));
        order.sort_unstable_by_key(|&(safe, cell)| (Reverse(safe), self.crowding[cell], cell));
        order
    }

    /// The wins after revealing `cell`, bounded as in [`Self::value`]. With them come the cells that
    /// are mines whenever this one is, which cannot be better guesses.
    fn reveal(&mut self, set: Range<usize>, cell: usize, to_beat: i32) -> Option<(i32, u64)> {
        self.spend(NODE_WORK + 2 * set.len() as u64)?;
        let (mut sizes, mut riskier) = ([0; MINE + 1], !0);
        for world in self.worlds(set.clone()) {
            sizes[world.shows(cell)] += 1;
            riskier &= world.mines | (world.mines >> cell & 1).wrapping_sub(1);
        }
        let base = self.sets.len();
        let mut ends = [base; MINE + 1];
        for number in 1..=MINE {
            ends[number] = ends[number - 1] + sizes[number - 1];
        }
        self.sets.resize(base + set.len(), 0);
        for index in set.clone() {
            let world = self.sets[index];
            let end = &mut ends[self.worlds[world as usize].shows(cell)];
            self.sets[*end] = world;
            *end += 1;
        }
        let mut wins = (set.len() - sizes[MINE]) as i32;
        for number in (0..MINE).filter(|&number| sizes[number] > 1) {
            if wins <= to_beat {
                break;
            }
            let others = wins - sizes[number] as i32;
            let subset = ends[number] - sizes[number]..ends[number];
            wins = others + self.value(subset, to_beat - others)?.wins;
        }
        self.sets.truncate(base);
        Some((wins, riskier))
    }
}
