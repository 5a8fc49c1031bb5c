//! Direct proofs, by adding and subtracting clues.
//!
//! `search` finds which clues to add and which to subtract, `groups` turns that into bounds on groups of cells, which
//! is how a person would argue, and `words` says it.

mod groups;
mod search;
mod words;

use super::facts::{Fact, Facts, Proof};
use crate::Cell;

/// Where a clue comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// The number on this cell.
    Number(Cell),
    /// The count of the mines that are left.
    Total,
    /// A puzzle's line, by its place among the puzzle's regions.
    Line(usize),
    /// The same for a coloured region.
    Region(usize),
}

impl Source {
    /// Its cell, if it is a number.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Number(cell) => Some(cell),
            _ => None,
        }
    }

    /// Its place among a puzzle's regions, if it is one of them.
    pub fn region(self) -> Option<usize> {
        match self {
            Self::Line(index) | Self::Region(index) => Some(index),
            _ => None,
        }
    }

    /// As the messages call it.
    pub(super) fn kind(self) -> &'static str {
        match self {
            Self::Line(_) => "line",
            Self::Region(_) => "region",
            Self::Number(_) | Self::Total => "number",
        }
    }
}

/// A clue as a term of a sum.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Term {
    pub source: Source,
    /// What it shows, and how many of those mines are among `cells`.
    pub shown: usize,
    pub need: usize,
    /// Its unsettled cells.
    pub cells: Vec<Cell>,
}

/// What is known of the mines in a [`Group`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// No more than its count.
    AtMost,
    /// No fewer.
    AtLeast,
    /// Just that many.
    Exactly,
}

/// Cells that two clues share, and what one of them says about those.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Group {
    /// The clue that gives the bound.
    pub source: Source,
    /// The cells.
    pub cells: Vec<Cell>,
    /// Whether `count` is the most or the fewest.
    pub bound: Bound,
    /// The mines in them.
    pub count: usize,
    /// The earlier groups that the bound rests on, by their places in [`Sum::groups`].
    pub rests_on: Vec<usize>,
    shown: usize,
    need: usize,
}

/// A proof by sums.
///
/// Each unsettled cell has a weight: the `plus` clues that hold it, less the `minus` clues that do. The gap is the sum of
/// the positive weights, less what the `plus` clues need, plus what the `minus` clues need. A cell that weighs more than
/// the gap is a mine, and one that weighs less than minus the gap is safe.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sum {
    /// The clues that are added.
    pub plus: Vec<Source>,
    /// The clues that are subtracted.
    pub minus: Vec<Source>,
    /// With 0, every cell that has a weight is settled.
    pub gap: usize,
    /// Every cell that it proves safe, in reading order.
    pub safe: Vec<Cell>,
    /// Every cell that it proves a mine, in reading order.
    pub mines: Vec<Cell>,
    /// The bounds, each after those that it rests on. One clue alone has none.
    pub groups: Vec<Group>,
    hub: Hub,
    /// Whether a flag beside one of its clues is not counted, being unproved.
    passes_over_a_flag: bool,
}

/// The clues that the bounds lead up to. It is mostly one.
#[derive(Clone, Debug, PartialEq)]
struct Hub {
    sources: Vec<Source>,
    is_plus: bool,
    /// What they show and what they need, added up.
    shown: usize,
    need: usize,
    /// The part of that which is the count of the mines left, if they include it.
    left: Option<usize>,
    /// The mines that each group beside them holds, at most if they are plus and otherwise at least.
    given: Vec<usize>,
    /// All their cells.
    cells: Vec<Cell>,
    /// Their cells that are in none of those groups.
    own: Vec<Cell>,
    /// The cells that several of them hold.
    doubled: Vec<Cell>,
}

impl Sum {
    /// The clearest sum of the clues of `proof` and of `regions` that settles its cell, if there is one.
    pub(super) fn of(facts: &Facts, proof: &Proof, regions: &[Term]) -> Option<Self> {
        let numbers = proof.because.iter().map(|clue| Term {
            source: Source::Number(clue.at),
            shown: clue.number.into(),
            need: clue.need.into(),
            cells: clue.cells().to_vec(),
        });
        let total = proof.count.map(|_| Term {
            source: Source::Total,
            shown: facts.mines_left(),
            need: facts.mines_left(),
            cells: (facts
                .grid
                .cells()
                .filter(|&it| facts.get(it) == Fact::Unknown))
            .collect(),
        });
        let mut terms = Vec::from_iter(numbers.chain(regions.iter().cloned()).chain(total));
        terms.iter_mut().for_each(|it| it.cells.sort_unstable());
        let mut sum = Self::of_terms(&terms, proof.cell, proof.mine)?;
        let is_counted = |flag| terms.iter().any(|it| it.cells.binary_search(flag).is_ok());
        sum.passes_over_a_flag = facts.doubted.iter().any(is_counted);
        Some(sum)
    }

    fn of_terms(terms: &[Term], cell: Cell, is_mine: bool) -> Option<Self> {
        let signs = search::best_signs(terms, cell, is_mine)?;
        let (hub, groups) = groups::arrange(terms, signs.plus, signs.gap)?;
        let side = |is_plus: bool| {
            let signed = terms.iter().enumerate();
            let on_side = signed.filter(|it| (signs.plus >> it.0 & 1 == 1) == is_plus);
            on_side.map(|it| it.1.source).collect()
        };
        Some(Self {
            plus: side(true),
            minus: side(false),
            gap: signs.gap,
            safe: signs.safe,
            mines: signs.mines,
            groups,
            hub,
            passes_over_a_flag: false,
        })
    }

    /// The clues that the groups lead up to, which the words call lit.
    pub fn hub(&self) -> &[Source] {
        &self.hub.sources
    }

    /// What the hub and then each group need, if this is one number with two beside it around a corner of squares.
    pub(super) fn corner(&self, facts: &Facts) -> Option<[usize; 3]> {
        let ([Source::Number(middle)], [one, other]) = (self.hub(), &self.groups[..]) else {
            return None;
        };
        let (grid, ends) = (facts.grid, [one.source.cell()?, other.source.cell()?]);
        let is_corner = grid.shape().has_squares()
            && ends.iter().all(|&it| grid.steps(*middle, it) == 1)
            && grid.touch(ends[0], ends[1])
            && [one, other]
                .iter()
                .all(|it| it.cells.len() == 2 && it.rests_on.is_empty())
            && self.hub.own.len() == 1;
        is_corner.then(|| {
            [
                one.need.min(other.need),
                self.hub.need,
                one.need.max(other.need),
            ]
        })
    }

    /// Whether flags have been taken off any of its numbers.
    pub(super) fn is_disguised(&self) -> bool {
        self.hub.shown > self.hub.need || self.groups.iter().any(|it| it.shown > it.need)
    }
}
