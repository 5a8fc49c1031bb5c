//! Where each cell is in the window, and which cell a pixel belongs to, on any shape.
//!
//! A *place* is a point of the tiling, in its own lengths. The tiling has no end, and the board is a frame on it. If the
//! board wraps, the frame holds each cell once and a margin of copies, and panning rolls the tiling beneath it.

use bevy::{math::DVec2, prelude::*};
use minefield::{Cell, Grid, Shape, outline};

use super::Viewport;

/// Keeps a length that should be whole from being rounded down.
const HAIR: f32 = 1e-3;

fn vector(point: outline::Point) -> Vec2 {
    DVec2::from(point).as_vec2()
}

/// How far apart the columns and the rows of `shape` are.
fn pitch(shape: Shape) -> Vec2 {
    vector(shape.tiling().block) / IVec2::from(shape.period()).as_vec2()
}

/// The part of the tiling that a grid shows.
#[derive(Clone, Copy, PartialEq)]
pub struct BoardFrame {
    /// With the margin, if it has one.
    pub whole: Rect,
    /// Where the middle of each cell lies once.
    own: Rect,
    /// The width of the circle that fits in every cell.
    glyph: f32,
}

impl BoardFrame {
    pub fn of(grid: Grid) -> Self {
        let (shape, [min, max]) = (grid.shape(), grid.bounds().map(vector));
        let (mut own, mut margin) = (Rect { min, max }, Vec2::ZERO);
        if shape.wraps() {
            let sides = Vec2::new(grid.width().into(), grid.height().into());
            own = Rect::from_center_size(own.center(), sides * pitch(shape));
            margin = IVec2::from(grid.reach()).as_vec2() * pitch(shape);
        }
        let radii =
            (shape.tiling().outlines.iter()).map(|it| outline::depth(it, outline::middle(it)));
        Self {
            whole: Rect::from_corners(own.min - margin, own.max + margin),
            own,
            glyph: (2.0 * radii.fold(0.5, f64::min)) as f32,
        }
    }

    /// The most columns and rows of `shape` that fit in `room`, which is in the tiling's lengths.
    pub fn cells_in(shape: Shape, room: Vec2) -> Vec2 {
        let sample = Grid::shaped(shape, 12, 12).map(Self::of);
        let spare = sample.map_or(Vec2::ZERO, |it| it.whole.size() - 12.0 * pitch(shape));
        let step = if shape.wraps() {
            IVec2::from(shape.period()).as_vec2()
        } else {
            Vec2::ONE
        };
        ((room - spare) / pitch(shape) / step).floor() * step
    }
}

/// A cell where it is drawn.
#[derive(Clone, Copy)]
pub struct Shown {
    pub cell: Cell,
    pub centre: Vec2,
    /// Which of the tiling's outlines it has, and the corner of its block.
    pub outline: usize,
    pub block: Vec2,
    /// If it is a copy in the margin, the board's edge, which cuts it off.
    pub cut: Option<Rect>,
}

impl Viewport {
    fn shape(&self) -> Shape {
        self.grid.shape()
    }

    /// The pixels in a length of 1. A block of the tiling is whole pixels, so that every block looks the same.
    pub(super) fn unit(&self) -> Vec2 {
        let block = vector(self.shape().tiling().block);
        (block * self.cell() + HAIR).floor().max(Vec2::ONE) / block
    }

    /// The side of the square in which a number or a flag is drawn.
    pub fn glyph(&self) -> f32 {
        (self.cell() * self.frame.glyph).round().max(1.0)
    }

    /// The board's width and height as it is shown, in the tiling's lengths.
    pub(super) fn extent(&self) -> Vec2 {
        self.turn(self.frame.whole.size()).abs()
    }

    pub fn board(&self) -> Rect {
        let size = (self.frame.whole.size() * self.unit() + HAIR).floor();
        Rect::from_corners(
            self.corner.round(),
            self.corner.round() + self.turn(size).abs(),
        )
    }

    fn turn(&self, way: Vec2) -> Vec2 {
        if self.turned { way.perp() } else { way }
    }

    fn unturn(&self, way: Vec2) -> Vec2 {
        if self.turned { -way.perp() } else { way }
    }

    /// The pixel at which the tiling begins. Whatever moves the cells moves this, or changes [`Self::cell`].
    pub fn origin(&self) -> Vec2 {
        let board = self.board();
        let start = if self.turned {
            board.min.with_x(board.max.x)
        } else {
            board.min
        };
        start + self.turn(((self.roll - self.frame.whole.min) * self.unit()).round())
    }

    /// The corners of each of the tiling's outlines, from the corner of its block.
    pub fn outlines(&self) -> Vec<Vec<Vec2>> {
        let in_pixels = |&it: &outline::Point| self.turn(vector(it) * self.unit());
        let outlines = self.shape().tiling().outlines.iter();
        outlines
            .map(|it| it.iter().map(in_pixels).collect())
            .collect()
    }

    fn place_under(&self, point: Vec2) -> Vec2 {
        self.unturn(point - self.origin()) / self.unit()
    }

    /// The copy of `place` that lies in the board's own part, once the tiling has rolled by `roll`.
    fn own_copy(&self, place: Vec2, roll: Vec2) -> Vec2 {
        let Rect { min, max } = self.frame.own;
        match self.shape().wraps() {
            true => place - ((place + roll - min) / (max - min)).floor() * (max - min),
            false => place,
        }
    }

    /// A pixel as a place on the board, unturned and unrolled.
    pub fn to_board(&self, point: Vec2) -> Vec2 {
        self.own_copy(self.place_under(point.floor() + 0.5), Vec2::ZERO)
    }

    pub fn to_window(&self, place: Vec2) -> Vec2 {
        self.origin() + self.turn(self.own_copy(place, self.roll) * self.unit())
    }

    pub fn centre_of(&self, cell: Cell) -> Vec2 {
        self.shown(cell).centre
    }

    /// The column and row of the tiling at which `cell` itself is shown.
    fn own_address(&self, cell: Cell) -> IVec2 {
        let middle = vector(self.shape().middle(cell.place()));
        IVec2::from(cell.place())
            + ((self.own_copy(middle, self.roll) - middle) / pitch(self.shape()))
                .round()
                .as_ivec2()
    }

    /// Works out what all cells share once, and then places a cell at any column and row of the tiling.
    fn placer(&self) -> impl Fn(Cell, IVec2) -> Shown {
        let (shape, origin, unit, glyph, board) = (
            self.shape(),
            self.origin(),
            self.unit(),
            self.glyph(),
            self.board(),
        );
        let (period, block) = (
            IVec2::from(shape.period()),
            (vector(shape.tiling().block) * unit).round(),
        );
        let middles = Vec::from_iter(shape.tiling().outlines.iter().map(|it| {
            // A glyph is crisp only on whole pixels.
            (self.turn(vector(outline::middle(it)) * unit) - glyph / 2.0).round() + glyph / 2.0
        }));
        move |cell, address| {
            let outline = shape.place_in_block(address.into());
            let block = origin + self.turn(address.div_euclid(period).as_vec2() * block);
            let is_copy = shape.wraps() && address != self.own_address(cell);
            Shown {
                cell,
                centre: block + middles[outline],
                outline,
                block,
                cut: is_copy.then_some(board),
            }
        }
    }

    /// Where `cell` itself is drawn.
    pub fn shown(&self, cell: Cell) -> Shown {
        self.placer()(cell, self.own_address(cell))
    }

    /// The same, and then its copies in the margin.
    pub fn shown_with_copies(&self, cell: Cell) -> Vec<Shown> {
        let (place, own) = (self.placer(), self.own_address(cell));
        let sides = IVec2::new(self.grid.width().into(), self.grid.height().into());
        let laps: &[i32] = if self.shape().wraps() {
            &[0, -1, 1]
        } else {
            &[0]
        };
        let all = laps
            .iter()
            .flat_map(|&y| laps.iter().map(move |&x| own + sides * IVec2::new(x, y)));
        let near = self.board().inflate(self.cell());
        all.map(|it| place(cell, it))
            .filter(|it| near.contains(it.centre))
            .collect()
    }

    /// The column and the row of `cell` as the board is shown, from 1. Rolling does not change them.
    pub fn shown_place(&self, cell: Cell) -> IVec2 {
        let [x, y] = cell.place();
        if self.turned {
            IVec2::new(i32::from(self.grid.height()) - y, x + 1)
        } else {
            IVec2::new(x + 1, y + 1)
        }
    }

    pub(super) fn cell_under(&self, point: Vec2) -> Option<Cell> {
        let cell = self.grid.cell_at(self.to_board(point).as_dvec2().into());
        cell.filter(|_| self.board().contains(point.floor() + 0.5))
    }

    /// The cell that can be seen at `point`.
    pub fn cell_at(&self, point: Vec2) -> Option<Cell> {
        self.cell_under(point)
            .filter(|_| self.is_shown && self.clear.contains(point))
    }

    /// The cell that is one column or row on, or both, in a direction of the window.
    pub fn neighbour(&self, cell: Cell, direction: IVec2) -> Option<Cell> {
        let way = self.unturn(direction.as_vec2()).as_ivec2();
        self.grid.at((IVec2::from(cell.place()) + way).into())
    }

    /// The cell that an arrow key leads to, which may be past a hole. Across the seam the board rolls along.
    pub fn step_from(&mut self, cell: Cell, direction: IVec2) -> Option<Cell> {
        let (steps, next) =
            (1..255).find_map(|it| Some((it, self.neighbour(cell, direction * it)?)))?;
        let (from, way) = (self.own_address(cell), self.unturn(direction.as_vec2()));
        let to = from + way.as_ivec2() * steps;
        if self.own_address(next) != to {
            let [from, to] = [from, to].map(|it| vector(self.shape().middle(it.into())));
            self.roll_by(self.turn((from - to) * way.abs() * self.unit()));
        }
        Some(next)
    }

    /// Moves the cells of a board that wraps by some pixels, and leaves its frame where it is.
    pub(super) fn roll_by(&mut self, pixels: Vec2) {
        if self.shape().wraps() {
            self.roll =
                (self.roll + self.unturn(pixels) / self.unit()).rem_euclid(self.frame.own.size());
        }
    }

    /// The part of the board that is in view, grown to whole sides of a cell.
    pub fn visible_block(&self) -> Rect {
        let (board, cell) = (self.board(), self.cell());
        let seen = board.intersect(self.room);
        let [min, max] = [seen.min, seen.max].map(|it| (it - board.min) / cell);
        Rect::from_corners(
            board.min + min.floor() * cell,
            board.min + max.ceil() * cell,
        )
        .intersect(board)
    }

    /// The columns and rows of the tiling that may reach into view. The last of each is not among them.
    pub(super) fn visible_addresses(&self) -> IRect {
        let (block, shape) = (self.visible_block(), self.shape());
        let seen = Rect::from_corners(self.place_under(block.min), self.place_under(block.max));
        let overhang = if shape.has_squares() {
            IVec2::ZERO
        } else {
            self.grid.reach().into()
        };
        let min = (seen.min / pitch(shape) + HAIR).floor().as_ivec2() - overhang;
        let max = (seen.max / pitch(shape) - HAIR).ceil().as_ivec2() + overhang;
        match (self.is_shown, shape.wraps()) {
            (false, _) => IRect::default(),
            (_, true) => IRect { min, max },
            _ => IRect { min, max }.intersect(IRect::new(
                0,
                0,
                self.grid.width().into(),
                self.grid.height().into(),
            )),
        }
    }

    /// Every cell in view, and every copy of one.
    pub fn all_shown(&self) -> impl Iterator<Item = Shown> {
        let (IRect { min, max }, place) = (self.visible_addresses(), self.placer());
        let near = self.visible_block().inflate(self.cell());
        let addresses =
            (min.y..max.y).flat_map(move |y| (min.x..max.x).map(move |x| IVec2::new(x, y)));
        let shown = addresses.filter_map(move |it| Some(place(self.grid.at(it.into())?, it)));
        shown.filter(move |it| near.contains(it.centre))
    }

    pub fn visible_cells(&self) -> impl Iterator<Item = Cell> {
        self.all_shown()
            .filter(|it| it.cut.is_none())
            .map(|it| it.cell)
    }
}
