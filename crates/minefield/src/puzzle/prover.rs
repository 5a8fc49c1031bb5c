//! Finds the fewest clues that settle a cell, which is what a puzzle's difficulty is measured in.
//!
//! It knows the layout, so a clue is only a set of cells. A *change* is a set of cells that are turned from mine to safe
//! or back, and it upsets each clue whose count it alters. Some clues settle a cell just when every change of that
//! cell upsets one of them. So the search takes a change that the clues so far let pass, tries each clue that
//! it upsets, and goes on until no change passes.

use crate::support::bits::members;

/// A set of a puzzle's cells, or of its clues, with a bit for each.
pub(super) type Set = u128;

/// How many flips are spent on showing that a cell is open to doubt, which spares the search for its proof.
const DOUBT_WORK: u64 = 60;

/// Some cells, and the clues that settle them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Settled {
    pub cells: Set,
    pub clues: Set,
}

/// The mines that each clue has gained, as a binary number with a set of clues for each digit. The last is the sign.
#[derive(Clone, Copy, Default)]
struct Gains([Set; 8]);

impl Gains {
    fn add(&mut self, mut clues: Set, is_loss: bool) {
        for digit in &mut self.0 {
            *digit ^= clues;
            clues &= if is_loss { *digit } else { !*digit };
            if clues == 0 {
                break;
            }
        }
    }

    fn upset(&self) -> Set {
        self.0.iter().fold(0, |all, it| all | it)
    }

    fn is_loss(&self, clue: usize) -> bool {
        self.0[7] >> clue & 1 == 1
    }
}

pub(super) struct Prover<'a> {
    /// The unsettled cells of each clue. No two are the same.
    clues: &'a [Set],
    mines: Set,
    /// For each cell, the clues that hold it.
    holders: Vec<Set>,
    /// For each cell, what is upset by each change of it that has been found.
    changes: Vec<Vec<Set>>,
    /// The flips that have been tried, and how many may be.
    pub work: u64,
    limit: u64,
}

impl<'a> Prover<'a> {
    pub fn new(clues: &'a [Set], mines: Set, limit: u64) -> Self {
        Self {
            clues,
            mines,
            holders: Vec::new(),
            changes: Vec::new(),
            work: 0,
            limit,
        }
    }

    /// All that the fewest clues settle. It is empty if that takes more than `most` clues, or too much work.
    pub fn narrowest(&mut self, most: usize) -> Vec<Settled> {
        let mut found = self.by_one();
        if found.is_empty() && most >= 2 {
            found = self.by_two();
        }
        if !found.is_empty() || most < 3 {
            return found;
        }
        let candidates = self.candidates();
        for width in 3..=most {
            for &cells in &candidates {
                let clues = self.prove(cells.trailing_zeros() as usize, 0, 0, width);
                found.extend(clues.map(|clues| Settled { cells, clues }));
            }
            if self.work > self.limit {
                return Vec::new();
            } else if !found.is_empty() {
                break;
            }
        }
        found
    }

    /// The fewest clues that settle `cell`, up to `most`.
    pub fn fewest_for(&mut self, cell: usize, most: usize) -> Option<Set> {
        self.candidates();
        (1..=most).find_map(|width| self.prove(cell, 0, 0, width))
    }

    /// A clue whose cells are all mines, or all safe.
    fn by_one(&self) -> Vec<Settled> {
        let is_plain = |cells: Set| cells & self.mines == 0 || cells & !self.mines == 0;
        let plain = self.clues.iter().enumerate().filter(|it| is_plain(*it.1));
        let settled = |(index, &cells): (usize, _)| Settled {
            cells,
            clues: 1 << index,
        };
        plain.map(settled).collect()
    }

    /// Two clues of which one has only mines to itself, and the other only safe cells.
    fn by_two(&self) -> Vec<Settled> {
        let mut found = Vec::new();
        for (first, &full) in self.clues.iter().enumerate() {
            for (second, &empty) in self.clues.iter().enumerate() {
                if first != second
                    && full & !self.mines & !empty == 0
                    && empty & self.mines & !full == 0
                {
                    found.push(Settled {
                        cells: full ^ empty,
                        clues: 1 << first | 1 << second,
                    });
                }
            }
        }
        found
    }

    /// The cells that may have a proof, in sets of those that the same clues hold.
    fn candidates(&mut self) -> Vec<Set> {
        let mut cells = self.clues.iter().fold(0, |all, it| all | it);
        let count = (Set::BITS - cells.leading_zeros()) as usize;
        (self.holders, self.changes) = (vec![0; count], vec![Vec::new(); count]);
        for (index, &clue) in self.clues.iter().enumerate() {
            members(clue).for_each(|cell| self.holders[cell] |= 1 << index);
        }
        let (all, mut candidates) = (
            Set::MAX >> (Set::BITS as usize - self.clues.len()),
            Vec::new(),
        );
        while let Some(cell) = members(cells).next() {
            let alike = self.alike(cell, all);
            cells &= !alike;
            // A mine and a safe cell that no clue tells apart could change places.
            let is_mixed = alike & self.mines != 0 && alike & !self.mines != 0;
            if !is_mixed && !self.changes[cell].contains(&0) {
                self.change(cell, all, self.work + DOUBT_WORK);
                candidates.push(alike);
            }
        }
        candidates.retain(|&it| !members(it).any(|cell| self.changes[cell].contains(&0)));
        candidates
    }

    /// The cells that each of `clues` holds just when it holds `cell`.
    fn alike(&self, cell: usize, clues: Set) -> Set {
        members(clues).fold(Set::MAX, |alike, clue| {
            match self.holders[cell] >> clue & 1 {
                1 => alike & self.clues[clue],
                _ => alike & !self.clues[clue],
            }
        })
    }

    /// `chosen` with up to `more` clues that are not `barred`, if those can settle `cell`.
    fn prove(&mut self, cell: usize, chosen: Set, mut barred: Set, more: usize) -> Option<Set> {
        if self.changes[cell].iter().all(|it| it & chosen != 0)
            && !self.change(cell, chosen, self.limit)
        {
            return (self.work <= self.limit).then_some(chosen);
        }
        // Each change that passes must be upset by a further clue, and those with no clue in common need one each.
        let (mut fewest, mut common, mut taken, mut needed) = ((u32::MAX, 0), Set::MAX, 0, 0);
        for upset in self.changes[cell]
            .iter()
            .filter(|&it| it & chosen == 0)
            .map(|it| it & !barred)
        {
            fewest = fewest.min((upset.count_ones(), upset));
            common &= upset;
            if upset & taken == 0 {
                (taken, needed) = (taken | upset, needed + 1);
            }
            if needed > more || upset == 0 {
                return None;
            }
        }
        self.work += 1;
        for clue in members(if more == 1 { common } else { fewest.1 }) {
            if let Some(clues) = self.prove(cell, chosen | 1 << clue, barred, more - 1) {
                return Some(clues);
            }
            barred |= 1 << clue;
        }
        None
    }

    /// Looks for a change of `cell` that upsets none of `kept`, notes it, and says whether there was one.
    fn change(&mut self, cell: usize, kept: Set, limit: u64) -> bool {
        let gains = self.flipped(Gains::default(), cell);
        let Some((cells, upset)) = self.mend(gains, 1 << cell, 0, kept, limit) else {
            return false;
        };
        members(cells).for_each(|it| self.changes[it].push(upset));
        true
    }

    fn flipped(&self, mut gains: Gains, cell: usize) -> Gains {
        gains.add(self.holders[cell], self.mines >> cell & 1 == 1);
        gains
    }

    /// Adds cells that are not `barred` to a change until it upsets none of `kept`. It gives the cells and what they upset.
    fn mend(
        &mut self,
        gains: Gains,
        cells: Set,
        mut barred: Set,
        kept: Set,
        limit: u64,
    ) -> Option<(Set, Set)> {
        let upset = gains.upset();
        let helpers = |clue: usize| {
            let helps = if gains.is_loss(clue) {
                !self.mines
            } else {
                self.mines
            };
            self.clues[clue] & helps & !cells & !barred
        };
        let Some(mut options) = members(upset & kept)
            .map(helpers)
            .min_by_key(|it| it.count_ones())
        else {
            return Some((cells, upset));
        };
        while self.work <= limit {
            // The fewer clues a change upsets, the fewer there are to try.
            let harm = |&cell: &usize| {
                let (held, is_mine) = (self.holders[cell], self.mines >> cell & 1 == 1);
                let helped = upset & if is_mine { !gains.0[7] } else { gains.0[7] };
                (held & !helped).count_ones() as i32 - (held & helped).count_ones() as i32
            };
            let cell = members(options).min_by_key(harm)?;
            self.work += 1;
            let found = self.mend(
                self.flipped(gains, cell),
                cells | 1 << cell,
                barred,
                kept,
                limit,
            );
            if found.is_some() {
                return found;
            }
            barred |= options & self.alike(cell, kept);
            options &= !barred;
        }
        None
    }
}
