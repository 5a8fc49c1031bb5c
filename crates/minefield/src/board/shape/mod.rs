//! The shapes that a board's cells can have.
//!
//! A tiling only gives outlines. Which cells are neighbours, and which lies under a point, is worked out from those.

mod cairo;
pub(super) mod form;
mod hex;
pub mod outline;
mod square;
mod triangle;

use std::{
    cmp::Ordering,
    fmt,
    hash::{Hash, Hasher},
    str::FromStr,
};

use self::outline::Point;
use crate::{Error, refusal};

/// The most neighbours that a cell may have, and so the highest number.
pub const MOST_NEIGHBOURS: usize = 12;

/// A block of cells that repeats across and down. Two cells are neighbours if they share a corner.
///
/// Lengths are such that a circle about 1 across fits in a cell, and y runs downwards. Where a corner of one cell lies
/// on the side of another, list it for both.
///
/// ```
/// use minefield::{Cell, Grid, Job, Shape, Size, Tiling, generator::NoGuess};
///
/// /// Every other row is shifted by half a brick.
/// const BRICKS: Tiling = Tiling {
///     name: "bricks",
///     columns: 1,
///     block: [2.0, 2.0],
///     outlines: &[
///         &[[0.0, 0.0], [1.0, 0.0], [2.0, 0.0], [2.0, 1.0], [1.0, 1.0], [0.0, 1.0]],
///         &[[1.0, 1.0], [2.0, 1.0], [3.0, 1.0], [3.0, 2.0], [2.0, 2.0], [1.0, 2.0]],
///     ],
///     can_wrap: true,
/// };
///
/// let (grid, first) = (Grid::shaped(Shape::new(&BRICKS), 8, 12)?, Cell::new(4, 6));
/// assert_eq!(grid.neighbours(first).count(), 6);
/// let layout = NoGuess::new(Size::on(grid, 15)?, first, 7).finish()?;
/// assert_eq!(layout.size().to_string(), "bricks-8x12/15");
/// # Ok::<(), minefield::Error>(())
/// ```
#[derive(Debug, PartialEq)]
pub struct Tiling {
    /// Its name in a size or a game ID: small letters, which no other tiling has.
    pub name: &'static str,
    /// How many of the block's cells lie in each of its rows.
    pub columns: u8,
    /// How far the next block is, across and down.
    pub block: Point,
    /// The corners of each cell of the block, clockwise. The cells are in reading order.
    pub outlines: &'static [&'static [Point]],
    /// Whether a board's opposite edges may be joined.
    pub can_wrap: bool,
}

/// A tiling, and whether the board's opposite edges join. It is written `hex` or `hex-wrap`.
#[derive(Clone, Copy)]
pub struct Shape {
    tiling: &'static Tiling,
    wraps: bool,
}

impl Shape {
    /// Squares, with 8 neighbours.
    pub const SQUARE: Self = Self::new(&square::SQUARE);
    /// Hexagons, with 6.
    pub const HEX: Self = Self::new(&hex::HEX);
    /// Triangles, with 12.
    pub const TRIANGLE: Self = Self::new(&triangle::TRIANGLE);
    /// Cairo pentagons, with 7.
    pub const CAIRO: Self = Self::new(&cairo::CAIRO);
    /// The tilings that are built in.
    pub const ALL: &[Self] = &[Self::SQUARE, Self::HEX, Self::TRIANGLE, Self::CAIRO];

    /// The shape of `tiling`, with edges that do not join.
    pub const fn new(tiling: &'static Tiling) -> Self {
        Self {
            tiling,
            wraps: false,
        }
    }

    /// The same tiling, with edges that join or do not. [`Grid::shaped`](crate::Grid::shaped) refuses one that cannot.
    pub const fn wrapping(self, wraps: bool) -> Self {
        Self { wraps, ..self }
    }

    /// Its outlines.
    pub const fn tiling(self) -> &'static Tiling {
        self.tiling
    }

    /// Whether opposite edges join.
    pub const fn wraps(self) -> bool {
        self.wraps
    }

    /// Whether its cells are squares, wrapping or not.
    pub fn has_squares(self) -> bool {
        self.wrapping(false) == Self::SQUARE
    }

    /// The columns and rows of the block that repeats.
    pub fn period(self) -> [i32; 2] {
        let columns = i32::from(self.tiling.columns);
        [columns, self.tiling.outlines.len() as i32 / columns]
    }

    /// Which of the tiling's outlines the cell at `x`, `y` has. The tiling has no end, so any place will do.
    pub fn place_in_block(self, [x, y]: [i32; 2]) -> usize {
        let [columns, rows] = self.period();
        (y.rem_euclid(rows) * columns + x.rem_euclid(columns)) as usize
    }

    /// The corners of the cell at `place`.
    pub fn corners(self, place: [i32; 2]) -> impl Iterator<Item = Point> {
        let corners = self.tiling.outlines[self.place_in_block(place)].iter();
        corners.map(move |&it| self.in_block_of(place, it))
    }

    /// The middle of the cell at `place`.
    pub fn middle(self, place: [i32; 2]) -> Point {
        let corners = self.tiling.outlines[self.place_in_block(place)];
        self.in_block_of(place, outline::middle(corners))
    }

    fn in_block_of(self, place: [i32; 2], point: Point) -> Point {
        let (period, block) = (self.period(), self.tiling.block);
        [0, 1]
            .map(|axis| point[axis] + f64::from(place[axis].div_euclid(period[axis])) * block[axis])
    }

    /// The place of the cell that holds `point`, unless the tiling leaves a gap there.
    pub fn place_at(self, point: Point) -> Option<[i32; 2]> {
        if self.has_squares() {
            return Some(point.map(|it| it.floor() as i32));
        }
        let (
            period,
            Tiling {
                block, outlines, ..
            },
        ) = (self.period(), self.tiling);
        let depths = (0..).zip(*outlines).map(|(index, corners)| {
            // Of all the copies of this outline, only the nearest few can hold the point.
            let middle = outline::middle(corners);
            let before = [0, 1].map(|axis| {
                ((point[axis] - middle[axis]) / block[axis])
                    .floor()
                    .clamp(-1e6, 1e6)
            });
            [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [1.0, 1.0]].map(|after| {
                let [x, y] = [0, 1].map(|axis| before[axis] + after[axis]);
                let depth =
                    outline::depth(corners, [point[0] - x * block[0], point[1] - y * block[1]]);
                (
                    depth,
                    [
                        x as i32 * period[0] + index % period[0],
                        y as i32 * period[1] + index / period[0],
                    ],
                )
            })
        });
        let (depth, place) = depths.flatten().max_by(|a, b| a.0.total_cmp(&b.0))?;
        (depth > -outline::TOLERANCE).then_some(place)
    }

    fn identity(self) -> (&'static str, bool) {
        (self.tiling.name, self.wraps)
    }
}

impl Default for Shape {
    fn default() -> Self {
        Self::SQUARE
    }
}

impl PartialEq for Shape {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Shape {}

impl PartialOrd for Shape {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Shape {
    fn cmp(&self, other: &Self) -> Ordering {
        self.identity().cmp(&other.identity())
    }
}

impl Hash for Shape {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}{}",
            self.tiling.name,
            if self.wraps { "-wrap" } else { "" }
        )
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Shape {
    type Err = Error;

    /// Knows the tilings that are built in, and any other that the program has made a grid of.
    fn from_str(text: &str) -> Result<Self, Error> {
        let tidy = text.trim().to_lowercase();
        let name = tidy.strip_suffix("-wrap").unwrap_or(&tidy);
        let mut known = Self::ALL.iter().copied().chain(form::shapes_in_use());
        let found = known.find(|it| it.tiling.name == name);
        found.map(|it| it.wrapping(name != tidy)).ok_or_else(|| {
            let shapes = Vec::from_iter(Self::ALL.iter().map(|it| it.tiling.name)).join(", ");
            refusal!(
                Syntax,
                "error-unknown-shape",
                text = Error::excerpt(text),
                shapes = shapes
            )
        })
    }
}
