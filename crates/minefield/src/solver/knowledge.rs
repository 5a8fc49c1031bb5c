//! What is known of each cell, kept up to date with all that single numbers prove.

use std::sync::Arc;

use crate::{
    Cell, MOST_NEIGHBOURS, Position, Tile,
    board::links::{Directions, Links, Spot, directions},
    support::job::WorkMeter,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Fact {
    /// Past the edge, or a hole.
    #[default]
    Wall,
    Unknown,
    /// Proved safe, and still covered.
    Safe,
    Mine,
    Open,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Square {
    pub(crate) fact: Fact,
    /// The number shown (0 while covered), less the known mines around.
    pub(crate) need: i8,
    /// The directions in which an unknown cell lies.
    pub(crate) unknown: Directions,
    /// The directions in which an open cell lies.
    pub(crate) open: Directions,
}

/// A position, and the cells that have been settled as safe or as mines.
#[derive(Clone, Debug)]
pub(crate) struct Knowledge {
    pub(crate) links: Arc<Links>,
    squares: Vec<Square>,
    /// The open cells that touch an unknown one, in reading order.
    clues: Vec<Spot>,
    /// The clues that have changed since they were last looked at.
    changed: Vec<Spot>,
    /// The cells that are settled as safe. Whoever opens one takes it off.
    pub(crate) safe: Vec<Spot>,
    opened: usize,
    unknown: usize,
    mines: usize,
    mines_left: i32,
}

impl Knowledge {
    /// The work of going over the board once.
    pub(super) fn sweep_work(&self) -> u64 {
        4 * self.bulk()
    }

    /// The size of the board with a wall around it, by which work on the whole of it is counted.
    pub(crate) fn bulk(&self) -> u64 {
        let grid = self.links.grid;
        (u64::from(grid.width()) + 2) * (u64::from(grid.height()) + 2)
    }

    /// What `position` shows, without its marks. Call [`Self::deduce`] next.
    pub(crate) fn new(position: &Position) -> Self {
        let links = Links::of(position.grid());
        let mut it = Self {
            squares: vec![Square::default(); links.span],
            links,
            clues: Vec::with_capacity(64),
            changed: Vec::new(),
            safe: Vec::new(),
            opened: 0,
            unknown: 0,
            mines: position.size().mines(),
            mines_left: position.size().mines() as i32,
        };
        for (&spot, tile) in it.links.spots.iter().zip(position.tiles()) {
            let square = &mut it.squares[spot as usize];
            (square.fact, square.need) = match *tile {
                // A number that no cell can show stays impossible.
                Tile::Open(number) => (Fact::Open, number.min(MOST_NEIGHBOURS as u8 + 1) as i8),
                Tile::Covered(_) => (Fact::Unknown, 0),
            };
        }
        for &spot in &it.links.spots {
            let mut square = it.at(spot);
            it.links.each_neighbour(spot, |other, bit, _| {
                let fact = it.at(other).fact;
                square.unknown |= bit * Directions::from(fact == Fact::Unknown);
                square.open |= bit * Directions::from(fact == Fact::Open);
            });
            it.squares[spot as usize] = square;
            it.opened += usize::from(square.fact == Fact::Open);
            it.unknown += usize::from(square.fact == Fact::Unknown);
            if square.fact == Fact::Open && (square.unknown != 0 || square.need != 0) {
                it.clues.push(spot);
            }
        }
        it.changed.clone_from(&it.clues);
        it
    }

    /// Becomes a copy of `other`, of the same board, without allocating.
    pub(crate) fn copy(&mut self, other: &Self) {
        self.squares.copy_from_slice(&other.squares);
        self.clues.clone_from(&other.clues);
        self.changed.clone_from(&other.changed);
        self.safe.clone_from(&other.safe);
        (self.opened, self.unknown) = (other.opened, other.unknown);
        self.mines_left = other.mines_left;
    }

    pub(crate) fn spot(&self, cell: Cell) -> Spot {
        self.links.spot(cell)
    }

    pub(crate) fn cell(&self, spot: Spot) -> Cell {
        self.links.cell(spot)
    }

    /// Whether the board is a rectangle of squares, on which the directions are the eight in reading order.
    pub(crate) fn is_plain(&self) -> bool {
        self.links.grid.is_plain()
    }

    /// The length of a table with an entry for each spot.
    pub(crate) fn span(&self) -> usize {
        self.squares.len()
    }

    /// Every cell in reading order.
    pub(crate) fn spots(&self) -> impl Iterator<Item = Spot> {
        self.links.spots.iter().copied()
    }

    #[inline]
    pub(crate) fn at(&self, spot: Spot) -> Square {
        self.squares[spot as usize]
    }

    #[inline]
    pub(crate) fn step(&self, spot: Spot, direction: usize) -> Spot {
        spot.wrapping_add_signed(self.links.around(spot).steps[direction])
    }

    /// On plain squares, the spot `right` and `down` from `spot`, which must not be past the wall.
    #[inline]
    pub(crate) fn offset(&self, spot: Spot, right: i32, down: i32) -> Spot {
        self.links.offset(spot, right, down)
    }

    pub(crate) fn touches(&self, one: Spot, other: Spot) -> bool {
        self.links.touch(one, other)
    }

    /// The neighbours of `spot` in a set of directions.
    #[inline]
    pub(crate) fn around(&self, spot: Spot, set: Directions) -> impl Iterator<Item = Spot> + Clone {
        self.links.neighbours(spot, set)
    }

    pub(crate) fn clues(&self) -> &[Spot] {
        &self.clues
    }

    /// How many cells are open.
    pub(crate) fn opened(&self) -> usize {
        self.opened
    }

    /// How many cells are unknown.
    pub(crate) fn unknown(&self) -> usize {
        self.unknown
    }

    /// How many mines the whole board has.
    pub(super) fn mines(&self) -> usize {
        self.mines
    }

    /// How many mines lie under the unknown cells.
    pub(crate) fn mines_left(&self) -> i32 {
        self.mines_left
    }

    /// The unknown cells that touch no number.
    pub(crate) fn interior(&self) -> impl Iterator<Item = Spot> {
        let is_interior = |square: Square| square.fact == Fact::Unknown && square.open == 0;
        self.spots().filter(move |&spot| is_interior(self.at(spot)))
    }

    /// Records whether the unknown cell `spot` is a mine.
    pub(crate) fn settle(&mut self, spot: Spot, mine: bool) {
        debug_assert_eq!(self.at(spot).fact, Fact::Unknown);
        self.squares[spot as usize].fact = if mine { Fact::Mine } else { Fact::Safe };
        self.unknown -= 1;
        self.mines_left -= i32::from(mine);
        if !mine {
            self.safe.push(spot);
        }
        self.links.each_neighbour(spot, |other, _, back| {
            let square = &mut self.squares[other as usize];
            square.unknown &= !back;
            square.need -= i8::from(mine);
        });
        for clue in self.links.neighbours(spot, self.at(spot).open) {
            self.changed.push(clue);
        }
    }

    /// Records that the unknown or safe cell `spot` shows `number`.
    pub(crate) fn open(&mut self, spot: Spot, number: u8) {
        if self.at(spot).fact == Fact::Unknown {
            self.settle(spot, false);
            self.safe.pop();
        }
        self.squares[spot as usize].fact = Fact::Open;
        self.squares[spot as usize].need += number as i8;
        self.links.each_neighbour(spot, |other, _, back| {
            self.squares[other as usize].open |= back
        });
        self.opened += 1;
        self.clues.push(spot);
        self.changed.push(spot);
    }

    /// Takes in `numbers` that a real game has opened, and settles what single numbers prove.
    pub(crate) fn catch_up(&mut self, numbers: Vec<(Cell, u8)>) {
        for (cell, number) in numbers {
            self.open(self.spot(cell), number);
        }
        self.deduce().expect("a real layout fits it");
        (self.safe).retain(|&it| self.squares[it as usize].fact == Fact::Safe);
    }

    /// Settles the cells around each number that is full or has no room to spare, until there is
    /// none. The error is a number that cannot be met.
    pub(crate) fn deduce(&mut self) -> Result<(), Spot> {
        while let Some(clue) = self.changed.pop() {
            let Square { need, unknown, .. } = self.at(clue);
            let room = unknown.count_ones() as i8;
            if need < 0 || need > room {
                return Err(clue);
            }
            if need == 0 || need == room {
                for direction in directions(unknown) {
                    self.settle(self.step(clue, direction), need > 0);
                }
            }
        }
        (self.clues).retain(|&clue| self.squares[clue as usize].unknown != 0);
        self.clues.sort_unstable();
        Ok(())
    }

    /// Like [`Self::deduce`], with two numbers at a time too. It says whether that settled anything.
    pub(super) async fn deduce_pairs(&mut self) -> Result<bool, Spot> {
        const CLUE_WORK: u64 = 300;
        let mut pace = WorkMeter::default();
        let (before, mut pending) = (self.unknown, self.clues.clone());
        while let Some(clue) = pending.pop() {
            pace.after(CLUE_WORK).await;
            let cells = self.around(clue, self.at(clue).unknown);
            let partners = cells.flat_map(|it| self.around(it, self.at(it).open));
            let Some(proved) = partners
                .chain([clue])
                .find_map(|other| self.compare(clue, other))
            else {
                continue;
            };
            proved
                .into_iter()
                .for_each(|(spot, mine)| self.settle(spot, mine));
            pending.push(clue);
            pending.append(&mut self.changed);
        }
        self.changed.clone_from(&self.clues);
        self.deduce().map(|()| self.unknown < before)
    }

    /// The cells that two numbers settle, or that one does if they are the same.
    fn compare(&self, one: Spot, other: Spot) -> Option<Vec<(Spot, bool)>> {
        let own = |clue, partner| {
            let cells = self.around(clue, self.at(clue).unknown);
            cells.filter(move |&it| clue == partner || !self.touches(partner, it))
        };
        let surplus = self.at(one).need - if one == other { 0 } else { self.at(other).need };
        let (ours, theirs) = (own(one, other), own(other, one).filter(|_| one != other));
        let ours_are_mines = match surplus {
            _ if surplus == ours.clone().count() as i8 => true,
            _ if -surplus == theirs.clone().count() as i8 => false,
            _ => return None,
        };
        let proved = ours
            .map(|it| (it, ours_are_mines))
            .chain(theirs.map(|it| (it, !ours_are_mines)));
        Some(Vec::from_iter(proved)).filter(|it| !it.is_empty())
    }
}
