//! Which cells touch, as steps through one flat table. The solver and the generator walk every shape this way.
//!
//! The table has a margin, and a hole keeps its place in it, so a step needs no test for the edge. Cells whose steps are
//! the same share one [`Surroundings`]. On plain squares that is all of them.

use std::{cell::RefCell, sync::Arc};

use super::shape::form::Offset;
use crate::{Cell, Grid, support::bits::members};

/// A place in the table.
pub(crate) type Spot = u32;

/// Some of a cell's neighbours, with a bit for each. The bit's place is called a direction.
pub(crate) type Directions = u16;

/// As many as [`Directions`] has bits, so that looking one up needs no check.
const SLOTS: usize = Directions::BITS as usize;

/// The directions in `set`, in reading order.
#[inline]
pub(crate) fn directions(mut set: Directions) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        first
    })
}

/// A cell that has two neighbours or more in common with another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Partner {
    pub step: i32,
    /// The common neighbours, as the other cell sees them and as this one does.
    pub ours: Directions,
    pub theirs: Directions,
}

/// What lies around a cell. The arrays are by direction.
#[derive(Debug, Default)]
pub(crate) struct Surroundings {
    count: usize,
    pub steps: [i32; SLOTS],
    pub offsets: [Offset; SLOTS],
    /// The bit that the neighbour has for this cell.
    pub back: [Directions; SLOTS],
    /// This cell's other neighbours that the neighbour touches.
    pub touching: [Directions; SLOTS],
    /// For two neighbours: the first one's neighbours that the second has too.
    pub shared: [[Directions; SLOTS]; SLOTS],
    /// In reading order.
    partners: Vec<Partner>,
    /// The partners that the neighbour touches, with a bit for each. Twelve neighbours allow at most 66 partners.
    partners_by: [u128; SLOTS],
}

impl Surroundings {
    /// The partners that touch at least two of these neighbours.
    #[inline]
    pub fn partners_over(&self, cells: Directions) -> impl Iterator<Item = &Partner> {
        let (mut once, mut twice) = (0, 0);
        for direction in directions(cells) {
            let partners = self.partners_by[direction % SLOTS];
            (once, twice) = (once | partners, twice | once & partners);
        }
        members(twice).map(|it| &self.partners[it])
    }
}

#[derive(Debug)]
pub(crate) struct Links {
    pub grid: Grid,
    stride: i32,
    /// The spot of the first column and row.
    origin: i32,
    /// The length of a table with an entry for each spot.
    pub span: usize,
    /// Of each cell, in reading order.
    pub spots: Vec<Spot>,
    /// Of every cell if `kinds` is empty.
    usual: Surroundings,
    surroundings: Vec<Surroundings>,
    /// For each spot, its place in `surroundings`.
    kinds: Vec<u16>,
}

impl Links {
    /// The links of `grid`. One grid is mostly asked for many times running, so the last is kept.
    pub fn of(grid: Grid) -> Arc<Self> {
        thread_local!(static LAST: RefCell<Option<Arc<Links>>> = const { RefCell::new(None) });
        LAST.with_borrow_mut(|last| {
            last.take_if(|it| it.grid != grid);
            last.get_or_insert_with(|| Self::new(grid).into()).clone()
        })
    }

    fn new(grid: Grid) -> Self {
        let sides = [grid.width(), grid.height()].map(i32::from);
        let margin = grid.reach().map(|it| 2 * it.max(1));
        let stride = sides[0] + margin[0];
        let origin = margin[1] * stride + margin[0];
        let mut links = Self {
            grid,
            stride,
            origin,
            span: (2 * origin + sides[1] * stride) as usize,
            spots: Vec::new(),
            usual: Surroundings::default(),
            surroundings: Vec::new(),
            kinds: Vec::new(),
        };
        links.spots = grid.cells().map(|it| links.spot(it)).collect();
        if grid.is_plain() {
            links.usual = links.survey([0, 0]);
            return links;
        }
        // A column is like the one a block before it, unless one of them has steps across a seam.
        let [(columns, column_kinds), (rows, row_kinds)] = [0, 1].map(|axis| {
            let period = grid.shape().period()[axis];
            let seam = if grid.shape().wraps() {
                margin[axis]
            } else {
                0
            };
            let (mut examples, mut kinds) = (Vec::new(), Vec::new());
            for at in 0..sides[axis] {
                if at - period >= seam && at < sides[axis] - seam {
                    kinds.push(kinds[(at - period) as usize]);
                } else {
                    kinds.push(examples.len());
                    examples.push(at);
                }
            }
            (examples, kinds)
        });
        let examples = rows
            .iter()
            .flat_map(|&y| columns.iter().map(move |&x| [x, y]));
        links.surroundings = examples.map(|it| links.survey(it)).collect();
        links.kinds = vec![0; links.span];
        for (cell, &spot) in grid.cells().zip(&links.spots) {
            let kind =
                row_kinds[usize::from(cell.y)] * columns.len() + column_kinds[usize::from(cell.x)];
            links.kinds[spot as usize] = kind as u16;
        }
        links
    }

    fn survey(&self, place: [i32; 2]) -> Surroundings {
        let grid = self.grid;
        let offsets = |place| grid.offsets(place).iter().filter(|&&it| it != [0, 0]);
        let neighbours = |place: [i32; 2]| {
            let moved =
                |way: &Offset| match ([place[0] + way[0], place[1] + way[1]], grid.shape().wraps())
                {
                    ([x, y], true) => [
                        x.rem_euclid(grid.width().into()),
                        y.rem_euclid(grid.height().into()),
                    ],
                    (moved, false) => moved,
                };
            Vec::from_iter(offsets(place).map(moved))
        };
        let among = |all: &[[i32; 2]], wanted: &[[i32; 2]]| {
            let found = all.iter().enumerate().filter(|it| wanted.contains(it.1));
            found
                .map(|(direction, _)| 1 << direction)
                .sum::<Directions>()
        };
        let step = |[x, y]: [i32; 2]| (y - place[1]) * self.stride + x - place[0];

        let ours = neighbours(place);
        let theirs = Vec::from_iter(ours.iter().map(|&it| neighbours(it)));
        let mut around = Surroundings {
            count: ours.len(),
            ..Surroundings::default()
        };
        for (direction, &offset) in offsets(place).enumerate() {
            around.steps[direction] = step(ours[direction]);
            around.offsets[direction] = offset;
            around.back[direction] = among(&theirs[direction], &[place]);
            around.touching[direction] = among(&ours, &theirs[direction]);
            for (shared, other) in around.shared[direction].iter_mut().zip(&theirs) {
                *shared = among(&theirs[direction], other);
            }
        }
        let mut partners = theirs.concat();
        partners.sort_unstable_by_key(|&it| step(it));
        partners.dedup();
        around.partners.extend(partners.into_iter().map(|partner| {
            let theirs = neighbours(partner);
            Partner {
                step: step(partner),
                ours: among(&ours, &theirs),
                theirs: among(&theirs, &ours),
            }
        }));
        (around.partners).retain(|it| it.step != 0 && it.ours.count_ones() >= 2);
        for (index, partner) in around.partners.iter().enumerate() {
            directions(partner.ours).for_each(|it| around.partners_by[it] |= 1 << index);
        }
        around
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        self.offset(self.origin as Spot, cell.x.into(), cell.y.into())
    }

    pub fn cell(&self, spot: Spot) -> Cell {
        let (index, stride) = (spot - self.origin as Spot, self.stride as Spot);
        Cell::new((index % stride) as u8, (index / stride) as u8)
    }

    /// The spot `right` and `down` from `spot`. From a cell, up to two each way are in the table. It does not wrap.
    #[inline]
    pub fn offset(&self, spot: Spot, right: i32, down: i32) -> Spot {
        spot.wrapping_add_signed(down * self.stride + right)
    }

    #[inline]
    pub fn around(&self, spot: Spot) -> &Surroundings {
        match self.kinds.get(spot as usize) {
            None => &self.usual,
            Some(&kind) => &self.surroundings[usize::from(kind)],
        }
    }

    /// The neighbours of `spot` in a set of directions.
    #[inline]
    pub fn neighbours(
        &self,
        spot: Spot,
        set: Directions,
    ) -> impl Iterator<Item = Spot> + Clone + use<'_> {
        let steps = &self.around(spot).steps;
        directions(set).map(move |direction| spot.wrapping_add_signed(steps[direction % SLOTS]))
    }

    /// Visits each neighbour of `spot`, on the board or not, with its bit and the bit that it has for `spot`.
    #[inline(always)]
    pub fn each_neighbour(&self, spot: Spot, mut visit: impl FnMut(Spot, Directions, Directions)) {
        let around = self.around(spot);
        let mut visit = |it: usize| {
            visit(
                spot.wrapping_add_signed(around.steps[it]),
                1 << it,
                around.back[it],
            )
        };
        match around.count {
            // With the count known, the compiler unrolls the loop for squares.
            8 => (0..8).for_each(&mut visit),
            count => (0..count.min(SLOTS)).for_each(&mut visit),
        }
    }

    /// The neighbours of `spot` for which `holds` is true.
    #[inline(always)]
    pub fn those(&self, spot: Spot, holds: impl Fn(Spot) -> bool) -> Directions {
        let mut set = 0;
        self.each_neighbour(spot, |other, bit, _| {
            set |= bit * Directions::from(holds(other))
        });
        set
    }

    pub fn touch(&self, one: Spot, other: Spot) -> bool {
        let around = self.around(one);
        around.steps[..around.count].contains(&(other.wrapping_sub(one) as i32))
    }
}
