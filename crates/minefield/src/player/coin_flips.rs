//! 50/50s, both those that are there and those that may be forming.
//!
//! Two layouts that differ by swapping some mines with some safe cells, and in which every other
//! safe cell shows the same number, can only be told apart by a guess among the swapped cells. One
//! of the two will be lost whatever is done, so a guess that loses it now gives up nothing.

use crate::solver::{Fact, Knowledge, Odds, Spot};

/// A flip that is less likely than this is not worth counting exactly.
const NEGLIGIBLE: f64 = 0.004;
const LONGEST_CHAIN: usize = 12;

/// Either `heads` are mines and `tails` are safe, or the other way round.
#[derive(Debug)]
pub(super) struct CoinFlip {
    pub(super) heads: Vec<Spot>,
    pub(super) tails: Vec<Spot>,
    /// The unknown cells that would tell which, and so must be mines for it to be a 50/50.
    pub(super) witnesses: Vec<Spot>,
}

/// The flips that may be on the frontier: pairs, squares and chains.
pub(super) fn coin_flips(known: &Knowledge, odds: &Odds) -> Vec<CoinFlip> {
    let mut flips = Vec::new();
    let mut consider = |heads: &[Spot], tails: &[Spot]| {
        flips.extend(CoinFlip::new(known, odds, heads, tails));
    };
    let is_unknown = |spot| known.at(spot).fact == Fact::Unknown;
    for (cell, chance) in odds.cells() {
        for other in [known.offset(cell, 1, 0), known.offset(cell, 0, 1)] {
            if is_unknown(other) && odds.chances.at(known, other) == chance {
                consider(&[cell], &[other]);
            }
        }
        for (x, y) in [(1, 1), (-1, 1), (1, -1), (-1, -1)] {
            let [a, b, c] = [(x, y), (x, 0), (0, y)].map(|(x, y)| known.offset(cell, x, y));
            // A square is left to the first of its cells that is on the frontier.
            let defers = |it: Spot| is_unknown(it) && (it > cell || known.at(it).open == 0);
            if [a, b, c].into_iter().all(defers) {
                consider(&[cell, a], &[b, c]);
            }
        }
        if let Some([heads, tails]) = chain(known, cell) {
            consider(&heads, &tails);
        }
    }
    flips
}

/// The cells tied to `first` by numbers with one mine in two cells, as those that agree with it and
/// those that do not, if `first` comes before them all.
fn chain(known: &Knowledge, first: Spot) -> Option<[Vec<Spot>; 2]> {
    let opposites = |cell: Spot| {
        (known.around(cell, known.at(cell).open))
            .filter(|&clue| known.at(clue).unknown.count_ones() == 2)
            .flat_map(|clue| known.around(clue, known.at(clue).unknown))
            .filter(move |&other| other != cell)
    };
    opposites(first).next()?;
    let (mut sides, mut pending) = ([Vec::new(), Vec::new()], vec![(first, 0)]);
    while let Some((cell, side)) = pending.pop() {
        if cell < first || sides[side].len() > LONGEST_CHAIN / 2 {
            return None;
        }
        if !sides[side].contains(&cell) {
            sides[side].push(cell);
            pending.extend(opposites(cell).map(|other| (other, 1 - side)));
        }
    }
    (sides[0].len() == sides[1].len()).then_some(sides)
}

impl CoinFlip {
    fn new(known: &Knowledge, odds: &Odds, heads: &[Spot], tails: &[Spot]) -> Option<Self> {
        let cells = || heads.iter().chain(tails);
        let touching =
            |spot: Spot, side: &[Spot]| side.iter().filter(|&&it| known.touches(it, spot)).count();
        let mut rough = cells()
            .map(|&it| odds.chances.at(known, it))
            .fold(1.0, f64::min);
        let tells = |spot| touching(spot, heads) != touching(spot, tails);
        if cells().any(|&it| known.around(it, known.at(it).open).any(tells)) {
            return None;
        }
        let mut witnesses = Vec::new();
        for spot in cells().flat_map(|&it| known.around(it, known.at(it).unknown)) {
            if tells(spot) && !witnesses.contains(&spot) && cells().all(|&it| it != spot) {
                rough *= odds.chances.at(known, spot);
                if rough < NEGLIGIBLE {
                    return None;
                }
                witnesses.push(spot);
            }
        }
        Some(Self {
            heads: heads.to_vec(),
            tails: tails.to_vec(),
            witnesses,
        })
    }

    /// Settles in `known` that this is a 50/50 and that it came down heads.
    pub(super) fn assume(&self, known: &mut Knowledge) {
        for &mine in self.heads.iter().chain(&self.witnesses) {
            known.settle(mine, true);
        }
        for &safe in &self.tails {
            known.settle(safe, false);
        }
    }
}
