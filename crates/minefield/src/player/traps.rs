//! A quick estimate of what 50/50s and walled-in cells will cost.

use crate::{
    board::links::Directions,
    solver::{Fact, Knowledge, Odds, Spot},
};

pub(super) const ALL: Directions = 0b1111_1111;
const LEFT: Directions = 0b0010_1001;
const RIGHT: Directions = 0b1001_0100;
const UP: Directions = 0b0000_0111;
const DOWN: Directions = 0b1110_0000;

/// Rough chances of losing. A trap is listed by how many unknown cells could still defuse it.
#[derive(Debug, Default)]
pub(super) struct Traps {
    /// Two cells side by side that hold one mine.
    pub(super) pairs: [f64; 4],
    /// Four cells in a square, with mines on one diagonal.
    pub(super) squares: [f64; 3],
    /// The least risk of each part with no way in and a fixed number of mines, with no way in
    /// otherwise, with few ways in, and with several.
    pub(super) parts: [f64; 4],
}

impl Traps {
    /// Adds the pairs and the square whose first cell is the unknown `spot`.
    pub(super) fn add_cell(&mut self, known: &Knowledge, odds: &Odds, spot: Spot) {
        let unknown = known.at(spot).unknown;
        for (toward, back, front) in [(4, LEFT, RIGHT), (6, UP, DOWN)] {
            if unknown >> toward & 1 == 0 {
                continue;
            }
            let sides = [(spot, back), (known.step(spot, toward), front)];
            if let Some((witnesses, unseen)) = unseen(known, odds, sides, self.pairs.len()) {
                let chance = odds.chances.at(known, spot);
                self.pairs[witnesses] += unseen
                    * match known.at(spot).open {
                        0 => chance * (1.0 - chance),
                        _ => chance.min(1.0 - chance),
                    };
            }
        }
        if unknown & 0b1101_0000 == 0b1101_0000 {
            self.add_square(known, odds, spot);
        }
    }

    fn add_square(&mut self, known: &Knowledge, odds: &Odds, a: Spot) {
        let [b, c, d] = [4, 6, 7].map(|toward| known.step(a, toward));
        let corners = [
            (a, LEFT & UP),
            (b, RIGHT & UP),
            (c, LEFT & DOWN),
            (d, RIGHT & DOWN),
        ];
        if let Some((witnesses, unseen)) = unseen(known, odds, corners, self.squares.len()) {
            let diagonal = |mines: [Spot; 2], clear: [Spot; 2]| {
                let [a, b] = mines.map(|it| odds.chances.at(known, it));
                let [c, d] = clear.map(|it| 1.0 - odds.chances.at(known, it));
                a * b * c * d
            };
            // A number along a side ties two cells, which about doubles the chance of a diagonal.
            let sides = [(a, b, UP), (c, d, DOWN), (a, c, LEFT), (b, d, RIGHT)];
            let tied = sides.into_iter().filter(|&(one, other, side)| {
                (known.at(one).open | known.at(other).open) & side != 0
            });
            let rarer = diagonal([a, d], [b, c]).min(diagonal([b, c], [a, d]));
            self.squares[witnesses] += unseen * rarer * f64::from(1 << tied.count().min(3));
        }
    }

    /// Adds a part whose unknown `cells` touch cells off the frontier `ways_in` times.
    pub(super) fn add_part(
        &mut self,
        known: &Knowledge,
        odds: &Odds,
        cells: impl Iterator<Item = Spot> + Clone,
        ways_in: u32,
        is_fixed: bool,
    ) {
        let kind = match ways_in {
            0 => usize::from(!is_fixed),
            1..=3 => 2,
            4..=8 => 3,
            _ => return,
        };
        let mut neighbours = cells.clone().flat_map(|cell| known.around(cell, ALL));
        if neighbours.all(|it| known.at(it).fact != Fact::Safe) {
            let risks = cells.map(|cell| odds.chances.at(known, cell));
            self.parts[kind] += risks.reduce(f64::min).unwrap_or(0.0);
        }
    }
}

/// The unknown cells in some directions from some cells, if fewer than `too_many`, and the chance
/// that nothing there will ever show a number.
#[inline]
fn unseen<const N: usize>(
    known: &Knowledge,
    odds: &Odds,
    sides: [(Spot, Directions); N],
    too_many: usize,
) -> Option<(usize, f64)> {
    let mut witnesses = 0;
    for (spot, side) in sides {
        let square = known.at(spot);
        if square.open & side != 0 {
            return None;
        }
        witnesses += (square.unknown & side).count_ones() as usize;
    }
    (witnesses < too_many).then(|| {
        let cells = sides
            .into_iter()
            .flat_map(|(spot, side)| known.around(spot, side));
        let on_board = cells.filter(|&it| known.at(it).fact != Fact::Wall);
        (
            witnesses,
            on_board.map(|it| odds.chances.at(known, it)).product(),
        )
    })
}
