//! The cells of a board, and which of them touch.

use super::shape::{
    form::{Form, HOLE, Offset, SQUARE_BLOCK},
    outline::{self, Point},
};
use crate::{Cell, Error, MOST_NEIGHBOURS, Shape, refusal};

/// The columns and rows of a board, their shape, and any holes.
///
/// It is written `30x16`, `hex-9x10` or `square-wrap-9x9`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Grid {
    width: u8,
    height: u8,
    /// `None` for plain squares.
    form: Option<&'static Form>,
}

impl Grid {
    /// A grid of plain squares, 2 to 255 cells each way.
    pub fn new(width: usize, height: usize) -> Result<Self, Error> {
        match (u8::try_from(width), u8::try_from(height)) {
            (Ok(width @ 2..), Ok(height @ 2..)) => Ok(Self::preset(width, height)),
            _ => Err(refusal!(
                InvalidSize,
                "error-grid",
                width = width,
                height = height
            )),
        }
    }

    /// A grid of any shape. If it wraps, a side is rounded up to whole blocks of the tiling, and must be long enough for
    /// a cell's neighbours all to differ.
    pub fn shaped(shape: Shape, width: usize, height: usize) -> Result<Self, Error> {
        let mut grid = Self::new(width, height)?;
        if shape.wraps() && !shape.tiling().can_wrap {
            return Err(refusal!(
                Unsupported,
                "error-cannot-wrap",
                name = shape.tiling().name
            ));
        } else if shape != Shape::SQUARE {
            grid.form = Some(Form::shared(shape, Vec::new(), Vec::new())?);
        }
        if shape.wraps() {
            let side = |axis: usize, wanted: usize| {
                let period = shape.period()[axis] as usize;
                let least = (2 * grid.reach()[axis] as usize + 1).next_multiple_of(period);
                let (side, most) = (wanted.next_multiple_of(period), 255 / period * period);
                let id = ["error-wrap-columns", "error-wrap-rows"][axis];
                ((least..=most).contains(&side).then_some(side as u8)).ok_or_else(|| {
                    refusal!(InvalidSize, id, least = least, most = most, side = wanted)
                })
            };
            (grid.width, grid.height) = (side(0, width)?, side(1, height)?);
        }
        Ok(grid)
    }

    /// The same grid without the cells `holes`. At least two must be left.
    pub fn with_holes(self, holes: impl IntoIterator<Item = Cell>) -> Result<Self, Error> {
        let mut is_kept = vec![true; self.area()];
        for hole in holes {
            is_kept[self.index(self.check(hole)?)] = false;
        }
        let cells = Vec::from_iter(self.cells().filter(|&it| is_kept[self.index(it)]));
        if cells.len() == self.area() {
            return Ok(self);
        } else if cells.len() < 2 {
            return Err(refusal!(InvalidSize, "error-holes"));
        }
        let mut indices = vec![HOLE; self.width as usize * self.height as usize];
        for (index, &cell) in cells.iter().enumerate() {
            indices[self.index_in_rectangle(cell)] = index as u16;
        }
        let form = Some(Form::shared(self.shape(), cells, indices)?);
        Ok(Self { form, ..self })
    }

    pub(crate) const fn preset(width: u8, height: u8) -> Self {
        Self {
            width,
            height,
            form: None,
        }
    }

    /// The number of columns.
    pub const fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> u8 {
        self.height
    }

    /// The shape of its cells, and whether its edges join.
    pub const fn shape(self) -> Shape {
        match self.form {
            Some(form) => form.shape,
            None => Shape::SQUARE,
        }
    }

    /// Whether it is a rectangle of squares, with no holes and no wrapping.
    pub const fn is_plain(self) -> bool {
        self.form.is_none()
    }

    /// Whether its mirror images are the same grid.
    pub(crate) fn can_be_mirrored(self) -> bool {
        self.shape().has_squares() && self.holed().is_none()
    }

    #[inline]
    pub(super) const fn holed(self) -> Option<&'static Form> {
        match self.form {
            Some(form) if !form.cells.is_empty() => Some(form),
            _ => None,
        }
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        match self.holed() {
            Some(form) => form.cells.len(),
            None => self.width as usize * self.height as usize,
        }
    }

    /// The middle cell, or the one right of and below the middle. If that is a hole, it is the middle one in reading order.
    pub const fn centre(self) -> Cell {
        let middle = Cell::new(self.width / 2, self.height / 2);
        match self.contains(middle) {
            true => middle,
            false => self.cell(self.area() / 2),
        }
    }

    /// Whether `cell` is on the grid.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        cell.x < self.width
            && cell.y < self.height
            && !matches!(self.holed(), Some(form) if form.indices[self.index_in_rectangle(cell)] == HOLE)
    }

    /// `cell` itself, or an error if it is off the grid.
    #[doc(hidden)]
    pub fn check(self, cell: Cell) -> Result<Cell, Error> {
        if self.contains(cell) {
            return Ok(cell);
        }
        let (cell, grid) = (cell.to_string(), self.to_string());
        Err(refusal!(
            InvalidCell,
            "error-off-board",
            cell = cell,
            grid = grid
        ))
    }

    /// The place of `cell` in reading order, or `None` if it is off the grid.
    #[inline]
    #[doc(hidden)]
    pub fn checked_index(self, cell: Cell) -> Option<usize> {
        self.contains(cell).then(|| self.index(cell))
    }

    /// The place of `cell` in reading order.
    ///
    /// # Panics
    ///
    /// If it is off the grid.
    #[inline]
    #[track_caller]
    pub const fn index(self, cell: Cell) -> usize {
        assert!(self.contains(cell), "the cell is off the board");
        match self.holed() {
            Some(form) => form.indices[self.index_in_rectangle(cell)] as usize,
            None => self.index_in_rectangle(cell),
        }
    }

    #[inline]
    const fn index_in_rectangle(self, cell: Cell) -> usize {
        cell.y as usize * self.width as usize + cell.x as usize
    }

    /// The cell at `index` in reading order.
    ///
    /// # Panics
    ///
    /// If the grid has no such cell.
    #[inline]
    #[track_caller]
    pub const fn cell(self, index: usize) -> Cell {
        assert!(index < self.area(), "the index is off the board");
        let width = self.width as usize;
        match self.holed() {
            Some(form) => form.cells[index],
            None => Cell::new((index % width) as u8, (index / width) as u8),
        }
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let places =
            (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Cell::new(x, y)));
        places.filter(move |&it| self.is_plain() || self.contains(it))
    }

    /// The cell in this column and row. Past the edge of a grid that wraps, it is one from the other side.
    #[inline]
    pub fn at(self, [mut x, mut y]: [i32; 2]) -> Option<Cell> {
        if self.shape().wraps() {
            (x, y) = (
                x.rem_euclid(self.width.into()),
                y.rem_euclid(self.height.into()),
            );
        }
        Some(Cell::new(x.try_into().ok()?, y.try_into().ok()?)).filter(|&it| self.contains(it))
    }

    /// The ways from `place` to itself and to its neighbours, on the board or not.
    pub(crate) fn offsets(self, place: [i32; 2]) -> &'static [Offset] {
        self.form.map_or(&SQUARE_BLOCK, |it| {
            &it.blocks[it.shape.place_in_block(place)]
        })
    }

    /// The most columns and rows between two neighbours.
    #[doc(hidden)]
    pub fn reach(self) -> [i32; 2] {
        self.form.map_or([1, 1], |it| it.reach)
    }

    /// `cell` and its neighbours. A cell that is off the grid has none.
    #[doc(hidden)]
    pub fn block(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.gather(cell, true)
    }

    /// The cells that touch `cell`, corners included. A cell that is off the grid has none.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.gather(cell, false)
    }

    #[inline]
    fn gather(self, cell: Cell, has_itself: bool) -> impl Iterator<Item = Cell> + Clone {
        let (mut cells, mut count, [x, y]) = ([cell; MOST_NEIGHBOURS + 1], 0, cell.place());
        let is_inside = |at: u8, side: u8| 0 < at && at < side - 1;
        if self.form.is_none() && is_inside(cell.x, self.width) && is_inside(cell.y, self.height) {
            // Most cells are squares away from the edge, which need no checks.
            for offset in SQUARE_BLOCK {
                cells[count] = Cell::new((x + offset[0]) as u8, (y + offset[1]) as u8);
                count += usize::from(has_itself || offset != [0, 0]);
            }
        } else if self.contains(cell) {
            for &offset in self.offsets([x, y]) {
                if let Some(other) = self.at([x + offset[0], y + offset[1]])
                    && (has_itself || offset != [0, 0])
                {
                    cells[count] = other;
                    count += 1;
                }
            }
        }
        cells.into_iter().take(count)
    }

    /// Whether two cells are neighbours.
    #[inline]
    pub fn touch(self, one: Cell, other: Cell) -> bool {
        match self.form {
            None => one.distance(other) == 1,
            Some(_) => self.neighbours(one).any(|it| it == other),
        }
    }

    /// A box of cells that holds all those within `steps` neighbours of `centre`.
    pub(crate) fn within(self, centre: Cell, steps: i32) -> impl Iterator<Item = Cell> + Clone {
        let span = |axis: usize, side: u8| {
            let (at, reach, side) = (
                centre.place()[axis],
                steps * self.reach()[axis],
                i32::from(side),
            );
            match self.shape().wraps() {
                true => at - reach..at - reach + side.min(2 * reach + 1),
                false => (at - reach).max(0)..side.min(at + reach + 1),
            }
        };
        let columns = span(0, self.width);
        span(1, self.height).flat_map(move |y| columns.clone().filter_map(move |x| self.at([x, y])))
    }

    /// The columns and rows from one cell to the other, the short way round.
    pub(crate) fn steps(self, from: Cell, to: Cell) -> u16 {
        let gap = |from: u8, to: u8, side: u8| match self.shape().wraps() {
            true => from
                .abs_diff(to)
                .min(side.saturating_sub(from.abs_diff(to))),
            false => from.abs_diff(to),
        };
        u16::from(gap(from.x, to.x, self.width)) + u16::from(gap(from.y, to.y, self.height))
    }

    /// The least and the greatest corner of the box around the outlines of its columns and rows.
    pub fn bounds(self) -> [Point; 2] {
        let (shape, [columns, rows]) = (self.shape(), self.shape().period());
        let ends = |side: u8, period: i32| {
            let side = i32::from(side);
            (0..period.min(side)).chain((side - period).max(period)..side)
        };
        let places =
            ends(self.height, rows).flat_map(|y| ends(self.width, columns).map(move |x| [x, y]));
        outline::bounds(places.flat_map(|it| shape.corners(it)))
    }

    /// The cell whose outline holds `point`.
    pub fn cell_at(self, point: Point) -> Option<Cell> {
        self.at(self.shape().place_at(point)?)
    }
}
