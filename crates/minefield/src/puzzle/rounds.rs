//! A puzzle as sets of cells, the rounds in which it is solved, and the level that those give it.

use super::prover::{Prover, Set};
use crate::support::bits::members;

/// The widest round that each level allows, from level 1.
const WIDEST: [usize; 5] = [2, 2, 4, 6, 8];

/// The flips that one round may take. No puzzle of ours comes near it.
pub(super) const ROUND_WORK: u64 = 2_000_000;

pub(super) fn widest(level: u8) -> usize {
    WIDEST[usize::from(level) - 1]
}

/// A puzzle whose cells are known by their places in reading order.
#[derive(Clone, Debug, Default)]
pub(super) struct Sketch {
    pub neighbours: Vec<Set>,
    pub mines: Set,
    pub open: Set,
    pub silent: Set,
    pub regions: Vec<Set>,
}

/// Where a clue comes from: a cell or a region by its place, or the total.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Origin {
    Cell(usize),
    Region(usize),
    Total,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Round {
    pub width: usize,
    /// The cells that are unsettled as it begins.
    pub unsettled: Set,
}

/// How far rounds of some width get.
#[derive(Clone, Debug, Default)]
pub(super) struct Rounds {
    pub all: Vec<Round>,
    /// The cells that are unsettled where they get stuck. There are none if they open every safe cell.
    pub stuck: Set,
    pub work: u64,
}

impl Sketch {
    pub fn cells(&self) -> Set {
        Set::MAX >> (Set::BITS as usize - self.neighbours.len())
    }

    pub fn covered(&self) -> Set {
        self.cells() & !self.open
    }

    /// The clues on show, each cut down to the `unsettled` cells. Of those that say the same, only the first is given.
    pub fn clues(&self, unsettled: Set) -> (Vec<Set>, Vec<Origin>) {
        let numbers = members(self.cells() & !unsettled & !self.mines & !self.silent);
        let numbers = numbers.map(|it| (self.neighbours[it], Origin::Cell(it)));
        let regions = self
            .regions
            .iter()
            .enumerate()
            .map(|(index, &it)| (it, Origin::Region(index)));
        let (mut clues, mut origins) = (Vec::with_capacity(32), Vec::with_capacity(32));
        for (cells, origin) in numbers.chain(regions).chain([(Set::MAX, Origin::Total)]) {
            if cells & unsettled != 0 && !clues.contains(&(cells & unsettled)) {
                clues.push(cells & unsettled);
                origins.push(origin);
            }
        }
        (clues, origins)
    }

    /// Solves it with no round wider than `most`, going on from the rounds that are `done`.
    pub fn rounds(&self, most: usize, done: &[Round]) -> Rounds {
        let (mut unsettled, earlier) = match done {
            [earlier @ .., last] => (last.unsettled, earlier),
            [] => (self.covered(), done),
        };
        let mut rounds = Rounds {
            all: earlier.into(),
            ..Rounds::default()
        };
        while unsettled & !self.mines != 0 {
            let clues = self.clues(unsettled).0;
            let mut prover = Prover::new(&clues, self.mines, ROUND_WORK);
            let found = prover.narrowest(most);
            rounds.work += prover.work + clues.len() as u64;
            let Some(first) = found.first() else {
                rounds.stuck = unsettled;
                break;
            };
            let width = first.clues.count_ones() as usize;
            rounds.all.push(Round { width, unsettled });
            unsettled = found.iter().fold(unsettled, |left, it| left & !it.cells);
        }
        rounds
    }

    pub fn without_region(&self, index: usize) -> Self {
        let mut without = self.clone();
        without.regions.remove(index);
        without
    }

    /// Whether few enough cells start open, and few enough are silent, for level 2 and above.
    pub fn is_sparing(&self) -> bool {
        let safe = self.cells() & !self.mines;
        4 * self.open.count_ones() <= self.cells().count_ones()
            && 3 * self.silent.count_ones() <= safe.count_ones()
    }

    /// How far `rounds` are from what `level` asks of them, from level 2.
    pub fn shortfall(&self, rounds: &[Round], level: u8) -> Shortfall {
        let level = usize::from(level);
        let mut widths = Vec::from_iter(rounds.iter().map(|it| it.width).chain([0; 3]));
        widths.sort_unstable_by(|a, b| b.cmp(a));
        let is_late = |it: &&Round| 3 * it.unsettled.count_ones() <= self.covered().count_ones();
        let latest = rounds.iter().filter(is_late).map(|it| it.width).max();
        Shortfall {
            width: widths[..3].iter().map(|&it| level.saturating_sub(it)).sum(),
            late_width: level.saturating_sub(latest.unwrap_or(0)),
            share: (2 * rounds.len())
                .saturating_sub(5 * widths.iter().filter(|&&it| it > 1).count()),
        }
    }

    /// The highest level whose terms it meets.
    pub fn level(&self, rounds: &Rounds) -> Option<u8> {
        let meets = |&level: &u8| {
            rounds.stuck == 0
                && rounds.all.iter().all(|it| it.width <= widest(level))
                && (level == 1
                    || self.is_sparing()
                        && self.shortfall(&rounds.all, level) == Shortfall::default())
        };
        (1..=5).rfind(meets)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Shortfall {
    /// What the three widest rounds lack of the level, added up.
    pub width: usize,
    /// The same for the widest round that begins after two thirds of the covered cells are settled.
    pub late_width: usize,
    /// By how many fifths of a round too few are wider than 1.
    pub share: usize,
}
