//! A quick look at what opening a cell may prove, from its neighbours' chances alone.

use crate::{
    board::links::Directions,
    solver::{Knowledge, Odds, Spot},
};

/// Cells within three of the one looked at, as seven rows of eight bits.
#[derive(Clone, Copy, Debug, Default)]
struct Picture(u64);

const CENTRE: u32 = 27;

impl Picture {
    /// The cells in a set of `directions` from the cell at `bit`.
    fn around(bit: u32, directions: Directions) -> Self {
        let set = u64::from(directions);
        Self((set & 7 | (set & 8) << 5 | (set & 16) << 6 | (set >> 5) << 16) << (bit - 9))
    }

    fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    fn len(self) -> i8 {
        self.0.count_ones() as i8
    }
}

impl Iterator for Picture {
    type Item = u32;

    fn next(&mut self) -> Option<u32> {
        let first = (self.0 != 0).then(|| self.0.trailing_zeros());
        self.0 &= self.0.wrapping_sub(1);
        first
    }
}

/// What can be expected of a cell if it is safe, taking other cells to be independent.
#[derive(Clone, Copy, Debug)]
pub(super) struct Prospect {
    /// Whether the numbers nearby leave its own number open. If not, it is surely dead.
    pub(super) living: bool,
    /// The chance that its number proves a cell safe, alone or with one other number.
    pub(super) promise: f64,
    /// Its unknown neighbours that touch no number.
    pub(super) strangers: f64,
    /// The numbers that share some of their cells with it.
    pub(super) overlaps: f64,
}

impl Prospect {
    pub(super) const DEAD: Self = Self {
        living: false,
        promise: 0.0,
        strangers: 0.0,
        overlaps: 0.0,
    };

    /// Roughly what it is worth beside other cells of the same safety.
    pub(super) fn appeal(&self) -> f64 {
        1.0 + 0.12 * self.promise - 0.006 * self.strangers
    }

    pub(super) fn of(known: &Knowledge, odds: &Odds, spot: Spot) -> Self {
        match known.is_plain() {
            true => Self::on_squares(known, odds, spot),
            false => Self::on_any_shape(known, odds, spot),
        }
    }

    /// Counts only on the cell's having no unknown mine around it.
    fn on_any_shape(known: &Knowledge, odds: &Odds, spot: Spot) -> Self {
        let unknown = known.around(spot, known.at(spot).unknown);
        Self {
            living: known.at(spot).unknown != 0,
            promise: unknown
                .clone()
                .map(|it| 1.0 - odds.chances.at(known, it))
                .product(),
            strangers: unknown.filter(|&it| known.at(it).open == 0).count() as f64,
            overlaps: 0.0,
        }
    }

    fn on_squares(known: &Knowledge, odds: &Odds, spot: Spot) -> Self {
        let at = |bit: u32| known.offset(spot, (bit % 8) as i32 - 3, (bit / 8) as i32 - 3);
        let all_mines_and_all_clear = |cells: Picture| {
            (cells.map(|bit| odds.chances.at_unknown(known, at(bit))))
                .fold((1.0, 1.0), |it, chance| {
                    (it.0 * chance, it.1 * (1.0 - chance))
                })
        };
        let clue = |bit: u32| {
            let square = known.at(at(bit));
            let cells = Picture::around(bit, square.unknown).without(Picture(1 << CENTRE));
            (cells, square.need)
        };

        let mut it = Self::DEAD;
        let mut open = Picture::around(CENTRE, known.at(spot).unknown);
        let mut clues = Picture::default();
        for bit in open {
            let numbers = known.at(at(bit)).open;
            clues.0 |= Picture::around(bit, numbers).0;
            it.strangers += f64::from(numbers == 0);
        }
        // Neighbours whose sum is known add nothing to the number.
        for (cells, need) in clues.map(clue) {
            if cells.without(open).0 == 0 || cells.len() == need {
                open = open.without(cells);
            }
        }
        it.living = open.0 != 0;
        if !it.living {
            return it;
        }
        let (mut if_high, mut if_low) = (0.0, all_mines_and_all_clear(open).1);
        let (mut can_be_clear, mut beside_low) = (true, 0.0);
        for (cells, need) in clues.map(clue).filter(|(cells, _)| cells.0 & open.0 != 0) {
            let (theirs, ours) = (cells.without(open), open.without(cells));
            let (their_mines, their_clear) = all_mines_and_all_clear(theirs);
            let (our_mines, our_clear) = all_mines_and_all_clear(ours);
            it.overlaps += 1.0;
            can_be_clear &= need <= theirs.len();
            if need >= theirs.len() && ours.0 != 0 {
                beside_low = f64::max(beside_low, their_mines * our_clear);
            }
            if need <= cells.len() - theirs.len() {
                if_high = f64::max(if_high, their_clear * our_mines);
            }
        }
        if_low = beside_low.max(if_low * f64::from(can_be_clear));
        it.promise = (if_low + if_high).min(1.0);
        it
    }
}
