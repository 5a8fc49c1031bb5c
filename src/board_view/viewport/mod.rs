//! Where the board is in the window, and which cell a pixel belongs to. Every length is in physical
//! pixels, and a cell is a whole number of them.

mod placement;

use bevy::prelude::*;
use minefield::{Cell, Grid};
use serde::{Deserialize, Serialize};

pub use self::placement::Placement;
pub(super) use self::placement::plugin;
use crate::ui::UiMetrics;

/// The side of a frame in the atlas.
const LARGEST_CELL: f32 = 192.0;
/// These are in the units of widgets.
const LARGEST_FITTED_CELL: f32 = 76.0;
const SMALLEST_PLAYABLE_CELL: f32 = 12.0;
pub const FINGER_CELL: f32 = 40.0;
const SMALL_FOR_FINGERS: f32 = 24.0;
const LEAST_FINGER_CELL: f32 = 30.0;
const MOUSE_CELL: f32 = 26.0;

/// Switches between the whole board and cells that are easy to hit.
#[derive(Event, Clone, PartialEq)]
pub struct ToggleZoom;

/// On the game's entity: there is nothing to gain by looking, so a pause leaves the board on show.
#[derive(Component, Default)]
pub struct ShownInPause;

/// How the board is looked at, in terms that hold in any window. It is stored with a game.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Sight {
    /// The side of a cell in the units of widgets, unless the whole board is in view.
    zoomed_cell: Option<f32>,
    /// The place on the board that is in the middle of its room.
    middle: [f32; 2],
    has_been_panned: bool,
}

#[derive(Resource, Clone, PartialEq)]
pub struct Viewport {
    grid: Grid,
    /// The room for the board, and the part of it that the dock leaves clear.
    room: Rect,
    clear: Rect,
    margin: f32,
    /// Whether the screen draws the board's frame.
    is_framed: bool,
    /// How far above the middle a board sits, to stay clear of the result that will come up below it.
    lift: f32,
    scale: f32,
    /// A quarter turn clockwise.
    turned: bool,
    fitted_cell: f32,
    /// The size that the player has set.
    fixed_cell: Option<f32>,
    zoomed_cell: Option<f32>,
    corner: Vec2,
    is_shown: bool,
    is_new: bool,
    /// A game is being played or has just ended, so only the player may move the board.
    is_pinned: bool,
    /// The player has asked to see all of a board that its result covered.
    keeps_clear: bool,
    has_been_panned: bool,
    /// How many games have begun on this grid.
    games: u32,
    /// A cell to show once the next layout is known.
    wanted: Option<Cell>,
    /// The same for a whole view, which comes first.
    wanted_sight: Option<Sight>,
}

impl Viewport {
    fn new(grid: Grid) -> Self {
        Self {
            grid,
            room: default(),
            clear: default(),
            margin: 0.0,
            is_framed: false,
            lift: 0.0,
            scale: 1.0,
            turned: false,
            fitted_cell: 1.0,
            fixed_cell: None,
            zoomed_cell: None,
            corner: Vec2::ZERO,
            is_shown: false,
            is_new: true,
            is_pinned: false,
            keeps_clear: false,
            has_been_panned: false,
            games: 0,
            wanted: None,
            wanted_sight: None,
        }
    }

    /// The room left around a board, in the units of widgets.
    pub fn margin(metrics: UiMetrics) -> f32 {
        if metrics.is_small() { 8.0 } else { 16.0 }
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn is_shown(&self) -> bool {
        self.is_shown
    }

    pub fn is_turned(&self) -> bool {
        self.turned
    }

    pub fn is_framed(&self) -> bool {
        self.is_framed
    }

    /// The side of a cell while the board is not zoomed.
    pub fn fitted_cell(&self) -> f32 {
        self.fitted_cell
    }

    pub fn is_zoomed(&self) -> bool {
        self.zoomed_cell.is_some()
    }

    /// Whether some of the board is out of view.
    pub fn is_cropped(&self) -> bool {
        self.is_shown && self.clear.union(self.board()) != self.clear
    }

    /// Whether the whole board has cells that are hard to hit.
    pub fn is_fiddly(&self) -> bool {
        self.fitted_cell < self.fixed_cell.unwrap_or(MOUSE_CELL * self.scale)
    }

    /// With this many cells in view, they are drawn as one picture, with no odds and no motion.
    pub fn is_crowded(&self) -> bool {
        self.visible_cells().len() > 4000
    }

    pub fn can_pan(&self) -> bool {
        self.is_cropped()
    }

    /// Whether the board is larger than its room, and the player has yet to find how to move it.
    pub fn is_unexplored(&self) -> bool {
        self.overflows() && !self.has_been_panned
    }

    pub fn overflows(&self) -> bool {
        self.is_shown && self.board().size().cmpgt(self.room.size()).any()
    }

    /// The part of the window in which cells can be seen.
    pub fn view(&self) -> Rect {
        self.clear
    }

    /// The part that is meant for the board, even where something lies over it.
    pub fn room(&self) -> Rect {
        self.room
    }

    pub fn shows(&self, cell: Cell) -> bool {
        self.cell_at(self.centre_of(cell)).is_some()
    }

    /// The side of a cell.
    pub fn cell(&self) -> f32 {
        self.zoomed_cell.unwrap_or(self.fitted_cell).round()
    }

    /// The columns and rows as they are shown.
    fn extent(&self) -> Vec2 {
        let extent = Vec2::new(self.grid.width().into(), self.grid.height().into());
        if self.turned { extent.yx() } else { extent }
    }

    pub fn board(&self) -> Rect {
        let corner = self.corner.round();
        Rect::from_corners(corner, corner + self.extent() * self.cell())
    }

    /// A pixel as a place on the unturned board, in cells.
    pub fn to_board(&self, point: Vec2) -> Vec2 {
        let shown = (point.floor() + 0.5 - self.board().min) / self.cell();
        if self.turned {
            Vec2::new(shown.y, self.extent().x - shown.x)
        } else {
            shown
        }
    }

    pub fn to_window(&self, place: Vec2) -> Vec2 {
        let shown = if self.turned {
            Vec2::new(self.extent().x - place.y, place.x)
        } else {
            place
        };
        self.board().min + shown * self.cell()
    }

    pub fn centre_of(&self, cell: Cell) -> Vec2 {
        self.to_window(Vec2::new(cell.x.into(), cell.y.into()) + 0.5)
    }

    /// The column and the row of `cell` as the board is shown, from 1.
    pub fn shown_place(&self, cell: Cell) -> IVec2 {
        let (x, y) = (i32::from(cell.x), i32::from(cell.y));
        if self.turned {
            IVec2::new(i32::from(self.grid.height()) - y, x + 1)
        } else {
            IVec2::new(x + 1, y + 1)
        }
    }

    fn cell_under(&self, point: Vec2) -> Option<Cell> {
        let place = self.to_board(point).floor().as_ivec2();
        let cell = Cell::new(place.x.try_into().ok()?, place.y.try_into().ok()?);
        self.grid.contains(cell).then_some(cell)
    }

    /// The cell that can be seen at `point`.
    pub fn cell_at(&self, point: Vec2) -> Option<Cell> {
        self.cell_under(point)
            .filter(|_| self.is_shown && self.clear.contains(point))
    }

    /// The next cell in a direction of the window.
    pub fn neighbour(&self, cell: Cell, direction: IVec2) -> Option<Cell> {
        self.cell_under(self.centre_of(cell) + direction.as_vec2() * self.cell())
    }

    pub fn middle_cell(&self) -> Cell {
        let in_view = self
            .cell_under(self.clear.center())
            .filter(|_| self.can_pan());
        in_view.unwrap_or(self.grid.centre())
    }

    /// The smallest block of whole cells that holds all that is in view.
    pub fn visible_block(&self) -> Rect {
        let (board, cell) = (self.board(), self.cell());
        let seen = board.intersect(self.room);
        let [min, max] = [seen.min, seen.max].map(|it| (it - board.min) / cell);
        Rect::from_corners(
            board.min + min.floor() * cell,
            board.min + max.ceil() * cell,
        )
    }

    pub fn visible_cells(&self) -> impl ExactSizeIterator<Item = Cell> {
        let block = self.visible_block();
        let count = (block.size() / self.cell()).round().as_uvec2() * u32::from(self.is_shown);
        (0..count.element_product()).map(move |index| {
            let place = UVec2::new(index % count.x, index / count.x).as_vec2() + 0.5;
            self.cell_under(block.min + place * self.cell())
                .unwrap_or_default()
        })
    }

    pub fn pan(&mut self, by: Vec2) {
        if self.is_shown {
            self.corner += by;
            self.has_been_panned = true;
            self.settle();
        }
    }

    /// Zooms so that what is at `about`, or else in the middle, stays there.
    pub fn zoom(&mut self, factor: f32, about: Option<Vec2>) {
        if self.is_shown {
            self.zoom_to(self.zoomed_cell.unwrap_or(self.fitted_cell) * factor, about);
        }
    }

    fn zoom_to(&mut self, cell: f32, about: Option<Vec2>) {
        let (about, old) = (about.unwrap_or(self.clear.center()), self.cell());
        self.zoomed_cell = Some(cell.min(LARGEST_CELL)).filter(|&cell| cell > self.fitted_cell);
        self.corner = about - (about - self.corner) * self.cell() / old;
        self.settle();
    }

    pub fn bring_into_view(&mut self, cell: Cell) {
        let around = Rect::from_center_size(self.centre_of(cell), Vec2::splat(3.0 * self.cell()));
        let (before, after) = (self.clear.min - around.min, self.clear.max - around.max);
        if self.is_shown {
            self.corner += before.max(Vec2::ZERO) + after.min(Vec2::ZERO);
            self.settle();
        }
    }

    /// Like [`Self::bring_into_view`], for when the dock is about to change size.
    pub fn look_at(&mut self, cell: Cell) {
        self.wanted = Some(cell);
    }

    /// It is `None` for a board that fits well, which another window should fit in its own way.
    pub fn sight(&self) -> Option<Sight> {
        (self.is_zoomed() || self.is_fiddly()).then(|| Sight {
            zoomed_cell: self.zoomed_cell.map(|it| it / self.scale),
            middle: self.to_board(self.room.center()).into(),
            has_been_panned: self.has_been_panned,
        })
    }

    /// Takes effect with the next layout.
    pub fn restore(&mut self, sight: Option<Sight>) {
        self.wanted_sight = sight;
    }

    fn take_wanted_sight(&mut self) {
        let Some(sight) = self.wanted_sight.take() else {
            return;
        };
        let cell = (sight.zoomed_cell).map(|it| (it * self.scale).min(LARGEST_CELL));
        self.zoomed_cell = cell.filter(|&it| it > self.fitted_cell);
        (self.has_been_panned, self.wanted) = (sight.has_been_panned, None);
        let off = self.room.center().floor() + 0.5 - self.to_window(sight.middle.into());
        self.corner = self.board().min + if off.is_finite() { off } else { Vec2::ZERO };
        self.settle();
    }

    /// Centres the board along an axis where it fits, and keeps it in view where it does not.
    fn settle(&mut self) {
        let (size, clear) = (self.board().size(), self.clear.inflate(-self.margin));
        let (flush_start, flush_end) = (clear.min, clear.max - size);
        let wanted = Vec2::select(
            size.cmple(clear.size()),
            self.room.center() - size / 2.0 - Vec2::Y * self.lift,
            self.corner,
        );
        self.corner = wanted.clamp(flush_start.min(flush_end), flush_start.max(flush_end));
    }

    /// The size at which a board whose cells are small for fingers starts. If it can, it fills its room one way.
    fn filling_cell(&self) -> Option<f32> {
        let room = self.room.inflate(-self.margin).size();
        let filling = (room / self.extent()).max_element().floor();
        (self.fitted_cell < SMALL_FOR_FINGERS * self.scale)
            .then(|| filling.clamp(LEAST_FINGER_CELL * self.scale, FINGER_CELL * self.scale))
    }

    /// Whether nobody could mean one of its cells rather than the next.
    pub fn is_too_fine_to_hit(&self) -> bool {
        self.cell() < SMALLEST_PLAYABLE_CELL * self.scale
    }

    pub fn zoom_for_fingers(&mut self, about: Vec2) {
        self.zoom_to(FINGER_CELL * self.scale, Some(about));
    }

    fn fit(&mut self, within: Rect, may_turn: bool) {
        let fitted =
            |room: Rect, extent: Vec2| (room.inflate(-self.margin).size() / extent).min_element();
        let upright = Vec2::new(self.grid.width().into(), self.grid.height().into());
        let (plain, turned) = (fitted(self.room, upright), fitted(self.room, upright.yx()));
        self.turned = may_turn
            && upright.x > upright.y
            && turned > plain
            && plain < self.fixed_cell.unwrap_or(36.0 * self.scale);
        let largest = self
            .fixed_cell
            .unwrap_or(LARGEST_FITTED_CELL * self.scale)
            .min(LARGEST_CELL);
        self.fitted_cell = fitted(within, self.extent()).min(largest).floor().max(1.0);
        self.zoomed_cell
            .take_if(|&mut cell| cell <= self.fitted_cell);
    }
}
