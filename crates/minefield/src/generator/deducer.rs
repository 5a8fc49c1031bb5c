//! A quick player that knows two rules, on a board whose unknown cells can still be changed.
//!
//! 1. One number: if it needs no more mines, or all of its unknown neighbours, they are settled.
//! 2. Two numbers: if A needs as many more mines than B as it has unknown neighbours of its own,
//!    those are mines and B's own are safe.
//!
//! Whether a rule holds depends only on the cells that it settles: a cell that A and B share adds
//! the same to both. So changing an unknown cell never spoils a deduction that was already made.
//!
//! The Daily is defined by exactly these two rules. A third belongs in the caller.

use std::sync::Arc;

use crate::{
    Cell, Grid, Layout, Position, Size, Tile,
    board::links::{Directions, Links, Spot, directions},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Unknown,
    Open,
    Flagged,
    Outside,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Square {
    pub unknown_around: Directions,
    /// Its place in [`Deducer::order`].
    rank: u16,
    /// Mines among the unknown neighbours: for an open cell, its number minus the flags.
    pub need: u8,
    state: State,
    is_mine: bool,
    is_pinned: bool,
    awaits_single: bool,
    awaits_pair: bool,
}

impl Square {
    /// Whether it is open, and has an unknown neighbour.
    #[inline]
    pub fn is_clue(&self) -> bool {
        (self.state == State::Open) & (self.unknown_around != 0)
    }

    /// Queues it for the first rule, if it is a clue.
    #[inline]
    fn wake(&mut self, spot: Spot, singles: &mut Vec<Spot>) {
        if self.is_clue() & !self.awaits_single {
            self.awaits_single = true;
            singles.push(spot);
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Deducer {
    pub links: Arc<Links>,
    squares: Vec<Square>,
    /// The known cells in the order in which they were settled, then the unknown ones.
    order: Vec<Spot>,
    known: usize,
    unknown_mines: usize,
    /// Numbers whose surroundings have changed since each rule was last tried on them.
    singles: Vec<Spot>,
    pairs: Vec<Spot>,
    /// Without it, [`Self::deduce`] keeps to the first rule.
    pub knows_pairs: bool,
}

impl Deducer {
    /// A board with no mines, on which nothing is known.
    pub fn new(grid: Grid) -> Self {
        let links = Links::of(grid);
        let outside = Square {
            unknown_around: 0,
            rank: 0,
            need: 0,
            state: State::Outside,
            is_mine: false,
            is_pinned: false,
            awaits_single: false,
            awaits_pair: false,
        };
        let mut squares = vec![outside; links.span];
        for (rank, &spot) in links.spots.iter().enumerate() {
            let square = &mut squares[spot as usize];
            (square.rank, square.state) = (rank as u16, State::Unknown);
            links.each_neighbour(spot, |other, _, back| {
                squares[other as usize].unknown_around |= back
            });
        }
        Self {
            order: links.spots.clone(),
            links,
            squares,
            known: 0,
            unknown_mines: 0,
            singles: Vec::new(),
            pairs: Vec::new(),
            knows_pairs: true,
        }
    }

    /// A game of `mines` in which `first` has been opened.
    pub fn started(mut self, mines: impl IntoIterator<Item = Cell>, first: Cell) -> Self {
        for mine in mines {
            self.flip(self.links.spot(mine));
        }
        self.settle(self.links.spot(first));
        self
    }

    #[inline]
    pub fn at(&self, spot: Spot) -> &Square {
        &self.squares[spot as usize]
    }

    #[inline]
    fn at_mut(&mut self, spot: Spot) -> &mut Square {
        &mut self.squares[spot as usize]
    }

    pub fn is_mine(&self, spot: Spot) -> bool {
        self.at(spot).is_mine
    }

    /// Whether the spot is on the board and holds no mine.
    pub fn is_safe(&self, spot: Spot) -> bool {
        !self.is_mine(spot) & (self.at(spot).state != State::Outside)
    }

    /// The unknown cells that numbers touch, some more than once.
    pub fn frontier(&self) -> Vec<Spot> {
        let clues = self.known().iter().filter(|&&it| self.is_clue(it));
        clues.flat_map(|&it| self.unknown_around(it)).collect()
    }

    /// Marks cells that are better not flipped.
    pub fn pin(&mut self, spots: Vec<Spot>) {
        spots
            .into_iter()
            .for_each(|it| self.at_mut(it).is_pinned = true);
    }

    pub fn is_pinned(&self, spot: Spot) -> bool {
        self.at(spot).is_pinned
    }

    pub fn is_unknown(&self, spot: Spot) -> bool {
        self.at(spot).state == State::Unknown
    }

    #[inline]
    pub fn is_clue(&self, spot: Spot) -> bool {
        self.at(spot).is_clue()
    }

    pub fn touches_a_clue(&self, spot: Spot) -> bool {
        self.links.those(spot, |it| self.is_clue(it)) != 0
    }

    pub fn unknown_around(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        self.links.neighbours(spot, self.at(spot).unknown_around)
    }

    /// The known cells, in the order in which they were settled.
    pub fn known(&self) -> &[Spot] {
        &self.order[..self.known]
    }

    pub fn unknown(&self) -> &[Spot] {
        &self.order[self.known..]
    }

    pub fn unknown_mines(&self) -> usize {
        self.unknown_mines
    }

    /// Whether every safe cell is open.
    pub fn is_cleared(&self) -> bool {
        self.unknown().len() == self.unknown_mines
    }

    /// The share of the cells that are known.
    pub fn progress(&self) -> f32 {
        self.known as f32 / self.order.len() as f32
    }

    pub fn layout(&self) -> Layout {
        let mines = self.links.spots.iter().filter(|&&it| self.is_mine(it));
        Layout::new(self.links.grid, mines.map(|&it| self.links.cell(it)))
            .expect("the mines of a valid size have been laid")
    }

    /// What a player who had got this far would see.
    pub fn position(&self, size: Size) -> Position {
        Position::from_fn(size, |cell| {
            let (spot, mut mines) = (self.links.spot(cell), 0);
            match self.at(spot).state {
                State::Open => {}
                State::Flagged => return Tile::FLAG,
                _ => return Tile::BLANK,
            }
            self.links
                .each_neighbour(spot, |other, _, _| mines += u8::from(self.is_mine(other)));
            Tile::Open(mines)
        })
    }

    /// Lays a mine on an unknown cell, or takes it away.
    pub fn flip(&mut self, spot: Spot) {
        debug_assert!(self.is_unknown(spot));
        self.at_mut(spot).is_mine ^= true;
        self.tell_neighbours(spot, if self.is_mine(spot) { 1 } else { -1 }, false);
    }

    /// Opens or flags an unknown cell, which the caller has proved to be safe or a mine.
    pub fn settle(&mut self, spot: Spot) {
        debug_assert!(self.is_unknown(spot));
        let (rank, displaced) = (self.at(spot).rank, self.order[self.known]);
        self.order.swap(rank.into(), self.known);
        self.at_mut(displaced).rank = rank;
        self.known += 1;
        let is_mine = self.is_mine(spot);
        self.at_mut(spot).state = if is_mine { State::Flagged } else { State::Open };
        self.tell_neighbours(spot, -i8::from(is_mine), true);
        self.wake(spot);
    }

    /// Forgets all but the first `known` cells. That count must date from a time between deductions.
    pub fn rewind(&mut self, known: usize) {
        while self.known > known {
            self.known -= 1;
            let (spot, rank) = (self.order[self.known], self.known as u16);
            (self.at_mut(spot).rank, self.at_mut(spot).state) = (rank, State::Unknown);
            self.tell_neighbours(spot, self.is_mine(spot).into(), true);
        }
    }

    /// Tells them that `spot` holds `mines` more unknown mines, and whether it has become or ceased to be unknown.
    #[inline(always)]
    fn tell_neighbours(&mut self, spot: Spot, mines: i8, has_changed_sides: bool) {
        self.unknown_mines = self.unknown_mines.wrapping_add_signed(mines.into());
        let (squares, singles) = (&mut self.squares[..], &mut self.singles);
        self.links.each_neighbour(spot, |other, _, back| {
            let square = &mut squares[other as usize];
            square.unknown_around ^= back * Directions::from(has_changed_sides);
            square.need = square.need.wrapping_add_signed(mines);
            square.wake(other, singles);
        });
    }

    #[inline]
    fn wake(&mut self, spot: Spot) {
        self.squares[spot as usize].wake(spot, &mut self.singles);
    }

    /// Tries the rules on at most `effort` numbers, and says whether they have nothing more to give.
    pub fn deduce(&mut self, effort: usize) -> bool {
        for _ in 0..effort {
            if let Some(spot) = self.singles.pop() {
                self.at_mut(spot).awaits_single = false;
                if self.single_rule_applies(spot) {
                    for direction in directions(self.at(spot).unknown_around) {
                        self.settle(
                            spot.wrapping_add_signed(self.links.around(spot).steps[direction]),
                        );
                    }
                } else if self.is_clue(spot) && !self.at(spot).awaits_pair {
                    self.at_mut(spot).awaits_pair = true;
                    self.pairs.push(spot);
                }
            } else if self.knows_pairs
                && let Some(spot) = self.pairs.pop()
            {
                self.at_mut(spot).awaits_pair = false;
                let pair = self.pairs_of(spot).next();
                if let Some(pair) = pair {
                    self.settled_by(pair)
                        .into_iter()
                        .for_each(|it| self.settle(it));
                    // It may have other partners too.
                    self.wake(spot);
                }
            } else {
                return true;
            }
        }
        false
    }

    /// Applies the rules until they have nothing more to give.
    pub fn deduce_all(&mut self) {
        self.deduce(usize::MAX);
    }

    /// Applies the second rule wherever it holds now, all at once. The first must have nothing to give.
    pub fn settle_all_pairs(&mut self) {
        let mut proved = Vec::new();
        while let Some(number) = self.pairs.pop() {
            self.at_mut(number).awaits_pair = false;
            proved.extend(self.pairs_of(number).flat_map(|it| self.settled_by(it)));
        }
        for spot in proved {
            if self.is_unknown(spot) {
                self.settle(spot);
            }
        }
    }
}
