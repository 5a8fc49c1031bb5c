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

use crate::{Cell, Grid, Layout, Position, Size, Tile, board::grid::DIRECTIONS};

/// The index of a cell in a grid with a margin, so that looking around needs no test for the edge.
pub(super) type Site = usize;

/// How many cells past the edge may be looked at.
pub(super) const MARGIN: isize = 4;

/// Cells near a number, as bits of an 8 × 8 frame with that number at 3,3.
type Frame = u64;

const fn frame_bit(dx: isize, dy: isize) -> Frame {
    1 << (8 * (dy + 3) + dx + 3)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Unknown,
    Open,
    Flagged,
    Outside,
}

#[derive(Clone, Copy, Debug)]
struct Square {
    unknown_around: Frame,
    /// Its place in [`Deducer::order`].
    rank: u16,
    /// Mines among the unknown neighbours: for an open cell, its number minus the flags.
    need: u8,
    state: State,
    is_mine: bool,
    is_pinned: bool,
    awaits_single: bool,
    awaits_pair: bool,
}

/// The cells that a rule settles, around the number that it was tried on.
#[derive(Clone, Copy, Debug)]
struct Deduction {
    safe: Frame,
    mines: Frame,
}

#[derive(Clone, Debug)]
pub(super) struct Deducer {
    grid: Grid,
    stride: isize,
    squares: Vec<Square>,
    /// The known cells in the order in which they were settled, then the unknown ones.
    order: Vec<Site>,
    known: usize,
    unknown_mines: usize,
    /// Numbers whose surroundings have changed since each rule was last tried on them.
    singles: Vec<Site>,
    pairs: Vec<Site>,
    /// Without it, [`Self::deduce`] keeps to the first rule.
    pub(super) knows_pairs: bool,
}

impl Deducer {
    /// A board with no mines, on which nothing is known.
    pub(super) fn new(grid: Grid) -> Self {
        let stride = isize::from(grid.width()) + MARGIN;
        let rows = isize::from(grid.height()) + 2 * MARGIN;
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
        let mut deducer = Self {
            grid,
            stride,
            squares: vec![outside; (rows * stride + MARGIN) as usize],
            order: Vec::with_capacity(grid.area()),
            known: 0,
            unknown_mines: 0,
            singles: Vec::new(),
            pairs: Vec::new(),
            knows_pairs: true,
        };
        for cell in grid.cells() {
            let site = deducer.site(cell);
            deducer.squares[site].rank = deducer.order.len() as u16;
            deducer.order.push(site);
            deducer.squares[site].state = State::Unknown;
            for (dx, dy) in DIRECTIONS {
                let neighbour = deducer.beside(site, dx, dy);
                deducer.squares[neighbour].unknown_around |= frame_bit(-dx, -dy);
            }
        }
        deducer
    }

    /// A game of `mines` in which `first` has been opened.
    pub(super) fn started(mut self, mines: impl IntoIterator<Item = Cell>, first: Cell) -> Self {
        for mine in mines {
            self.flip(self.site(mine));
        }
        self.settle(self.site(first));
        self
    }

    pub(super) fn site(&self, cell: Cell) -> Site {
        self.beside(0, cell.x as isize + MARGIN, cell.y as isize + MARGIN)
    }

    pub(super) fn cell(&self, site: Site) -> Cell {
        let [x, y] = [site as isize % self.stride, site as isize / self.stride];
        Cell::new((x - MARGIN) as u8, (y - MARGIN) as u8)
    }

    #[inline]
    pub(super) fn beside(&self, site: Site, dx: isize, dy: isize) -> Site {
        site.wrapping_add_signed(dy * self.stride + dx)
    }

    pub(super) fn is_mine(&self, site: Site) -> bool {
        self.squares[site].is_mine
    }

    /// Whether the site is on the board and holds no mine.
    pub(super) fn is_safe(&self, site: Site) -> bool {
        !self.is_mine(site) & (self.squares[site].state != State::Outside)
    }

    /// The unknown cells that numbers touch, some more than once.
    pub(super) fn frontier(&self) -> Vec<Site> {
        let clues = self.known().iter().filter(|&&it| self.is_clue(it));
        clues.flat_map(|&it| self.unknown_around(it)).collect()
    }

    /// Marks cells that are better not flipped.
    pub(super) fn pin(&mut self, sites: Vec<Site>) {
        sites
            .into_iter()
            .for_each(|it| self.squares[it].is_pinned = true);
    }

    pub(super) fn unpin_all(&mut self) {
        self.squares.iter_mut().for_each(|it| it.is_pinned = false);
    }

    pub(super) fn is_pinned(&self, site: Site) -> bool {
        self.squares[site].is_pinned
    }

    pub(super) fn is_unknown(&self, site: Site) -> bool {
        self.squares[site].state == State::Unknown
    }

    /// Whether the site is an open cell with an unknown neighbour.
    #[inline]
    pub(super) fn is_clue(&self, site: Site) -> bool {
        let square = &self.squares[site];
        (square.state == State::Open) & (square.unknown_around != 0)
    }

    pub(super) fn unknown_around(&self, site: Site) -> impl Iterator<Item = Site> + use<> {
        self.sites(site, self.squares[site].unknown_around)
    }

    /// The known cells, in the order in which they were settled.
    pub(super) fn known(&self) -> &[Site] {
        &self.order[..self.known]
    }

    pub(super) fn unknown(&self) -> &[Site] {
        &self.order[self.known..]
    }

    pub(super) fn unknown_mines(&self) -> usize {
        self.unknown_mines
    }

    /// Whether every safe cell is open.
    pub(super) fn is_cleared(&self) -> bool {
        self.unknown().len() == self.unknown_mines
    }

    /// The share of the cells that are known.
    pub(super) fn progress(&self) -> f32 {
        self.known as f32 / self.order.len() as f32
    }

    pub(super) fn layout(&self) -> Layout {
        let mines = self.grid.cells().filter(|&c| self.is_mine(self.site(c)));
        Layout::new(self.grid, mines).expect("the mines of a valid size have been laid")
    }

    /// What a player who had got this far would see.
    pub(super) fn position(&self, size: Size) -> Position {
        Position::from_fn(size, |cell| {
            let site = self.site(cell);
            match self.squares[site].state {
                State::Open => {}
                State::Flagged => return Tile::FLAG,
                _ => return Tile::BLANK,
            }
            let mines =
                DIRECTIONS.map(|(dx, dy)| u8::from(self.is_mine(self.beside(site, dx, dy))));
            Tile::Open(mines.iter().sum())
        })
    }

    /// Lays a mine on an unknown cell, or takes it away.
    pub(super) fn flip(&mut self, site: Site) {
        debug_assert!(self.is_unknown(site));
        self.squares[site].is_mine ^= true;
        let change = if self.is_mine(site) { 1 } else { -1 };
        self.unknown_mines = self.unknown_mines.wrapping_add_signed(change.into());
        for (dx, dy) in DIRECTIONS {
            let neighbour = self.beside(site, dx, dy);
            let need = &mut self.squares[neighbour].need;
            *need = need.wrapping_add_signed(change);
            self.wake(neighbour);
        }
    }

    /// Opens or flags an unknown cell, which the caller has proved to be safe or a mine.
    pub(super) fn settle(&mut self, site: Site) {
        debug_assert!(self.is_unknown(site));
        let (rank, displaced) = (self.squares[site].rank, self.order[self.known]);
        self.order.swap(rank.into(), self.known);
        self.squares[displaced].rank = rank;
        self.known += 1;
        let is_mine = self.is_mine(site);
        self.set_state(site, if is_mine { State::Flagged } else { State::Open });
        self.wake(site);
    }

    /// Forgets all but the first `known` cells. That count must date from a time between deductions.
    pub(super) fn rewind(&mut self, known: usize) {
        while self.known > known {
            self.known -= 1;
            let site = self.order[self.known];
            self.squares[site].rank = self.known as u16;
            self.set_state(site, State::Unknown);
        }
    }

    /// Makes a cell unknown or no longer so, and tells its neighbours.
    #[inline]
    fn set_state(&mut self, site: Site, state: State) {
        self.squares[site].state = state;
        let change = i8::from(self.is_mine(site)) * if state == State::Unknown { 1 } else { -1 };
        self.unknown_mines = self.unknown_mines.wrapping_add_signed(change.into());
        for (dx, dy) in DIRECTIONS {
            let neighbour = self.beside(site, dx, dy);
            let square = &mut self.squares[neighbour];
            square.unknown_around ^= frame_bit(-dx, -dy);
            square.need = square.need.wrapping_add_signed(change);
            self.wake(neighbour);
        }
    }

    #[inline]
    fn wake(&mut self, site: Site) {
        if self.is_clue(site) & !self.squares[site].awaits_single {
            self.squares[site].awaits_single = true;
            self.singles.push(site);
        }
    }

    /// Tries the rules on at most `effort` numbers, and says whether they have nothing more to give.
    pub(super) fn deduce(&mut self, effort: usize) -> bool {
        for _ in 0..effort {
            if let Some(site) = self.singles.pop() {
                self.squares[site].awaits_single = false;
                if let Some(deduction) = self.single_rule(site) {
                    self.apply(site, deduction);
                } else if self.is_clue(site) && !self.squares[site].awaits_pair {
                    self.squares[site].awaits_pair = true;
                    self.pairs.push(site);
                }
            } else if self.knows_pairs
                && let Some(site) = self.pairs.pop()
            {
                self.squares[site].awaits_pair = false;
                if let Some(deduction) = self.pair_rule(site) {
                    self.apply(site, deduction);
                    // It may have other partners too.
                    self.wake(site);
                }
            } else {
                return true;
            }
        }
        false
    }

    /// Makes one deduction, and says whether there was one.
    pub(super) fn settle_one(&mut self) -> bool {
        let known = self.known;
        while self.known == known && !self.deduce(1) {}
        self.known > known
    }

    /// Applies the rules until they have nothing more to give.
    pub(super) fn deduce_all(&mut self) {
        self.deduce(usize::MAX);
    }

    /// Whether a rule applies to a number that touches `site`.
    pub(super) fn can_deduce_around(&self, site: Site) -> bool {
        (DIRECTIONS.iter()).any(|&(dx, dy)| self.can_deduce_at(self.beside(site, dx, dy)))
    }

    pub(super) fn can_deduce_at(&self, number: Site) -> bool {
        self.single_rule(number).is_some() || (self.knows_pairs && self.pair_rule(number).is_some())
    }

    /// Applies the second rule wherever it holds now, all at once. The first must have nothing to give.
    pub(super) fn settle_all_pairs(&mut self) {
        let mut proved = Vec::new();
        while let Some(number) = self.pairs.pop() {
            self.squares[number].awaits_pair = false;
            self.find_pair(number, |it| {
                proved.extend(self.sites(number, it.safe | it.mines));
                false
            });
        }
        for site in proved {
            if self.is_unknown(site) {
                self.settle(site);
            }
        }
    }

    /// The unknown neighbours of the clue at `dx`, `dy` from `site`, in the frame of `site`, and how many
    /// of them are mines.
    #[inline]
    pub(super) fn clue_seen_from(&self, site: Site, dx: isize, dy: isize) -> Option<(Frame, u8)> {
        let clue = self.beside(site, dx, dy);
        let Square {
            unknown_around,
            need,
            ..
        } = self.squares[clue];
        (self.is_clue(clue)).then(|| {
            (
                unknown_around.rotate_left((8 * dy + dx).rem_euclid(64) as u32),
                need,
            )
        })
    }

    pub(super) fn touches_a_clue(&self, site: Site) -> bool {
        DIRECTIONS
            .iter()
            .any(|&(dx, dy)| self.is_clue(self.beside(site, dx, dy)))
    }

    #[inline]
    fn single_rule(&self, site: Site) -> Option<Deduction> {
        let square = &self.squares[site];
        let cells = square.unknown_around;
        let (safe, mines) = match u32::from(square.need) {
            _ if !self.is_clue(site) => return None,
            0 => (cells, 0),
            need if need == cells.count_ones() => (0, cells),
            _ => return None,
        };
        Some(Deduction { safe, mines })
    }

    fn pair_rule(&self, site: Site) -> Option<Deduction> {
        self.find_pair(site, |_| true)
    }

    #[inline]
    fn find_pair(
        &self,
        site: Site,
        mut is_wanted: impl FnMut(Deduction) -> bool,
    ) -> Option<Deduction> {
        if !self.is_clue(site) {
            return None;
        }
        let this = &self.squares[site];
        for dy in -2..=2 {
            for dx in -2..=2 {
                let Some((theirs, their_need)) = self.clue_seen_from(site, dx, dy) else {
                    continue;
                };
                let ours = this.unknown_around;
                if ours == theirs || ours & theirs == 0 {
                    continue;
                }
                let (ours, theirs) = (ours & !theirs, theirs & !ours);
                let surplus = i32::from(this.need) - i32::from(their_need);
                for (safe, mines, surplus) in [(theirs, ours, surplus), (ours, theirs, -surplus)] {
                    if surplus == mines.count_ones() as i32 && is_wanted(Deduction { safe, mines })
                    {
                        return Some(Deduction { safe, mines });
                    }
                }
            }
        }
        None
    }

    fn apply(&mut self, number: Site, Deduction { safe, mines }: Deduction) {
        debug_assert!(self.sites(number, safe).all(|site| self.is_safe(site)));
        debug_assert!(self.sites(number, mines).all(|site| self.is_mine(site)));
        for site in self.sites(number, safe | mines) {
            self.settle(site);
        }
    }

    #[inline]
    fn sites(&self, centre: Site, mut frame: Frame) -> impl Iterator<Item = Site> + use<> {
        let (corner, stride) = (self.beside(centre, -3, -3), self.stride as usize);
        std::iter::from_fn(move || {
            let bit = (frame != 0).then(|| frame.trailing_zeros() as usize)?;
            frame &= frame - 1;
            Some(corner + bit / 8 * stride + bit % 8)
        })
    }
}
