//! Where the board is in the window, and how large. Every length is in physical pixels, and a cell is a whole number
//! of them.

mod geometry;
mod placement;

use bevy::prelude::*;
use minefield::{Cell, Grid};
use serde::{Deserialize, Serialize};

pub(super) use self::placement::plugin;
pub use self::{
    geometry::{BoardFrame, Shown},
    placement::Placement,
};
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
    frame: BoardFrame,
    /// How far the cells of a board that wraps have been moved within its frame.
    roll: Vec2,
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
            frame: BoardFrame::of(grid),
            roll: Vec2::ZERO,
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
        self.visible_addresses().size().element_product() > 4000
    }

    pub fn can_pan(&self) -> bool {
        self.is_cropped() || (self.is_shown && self.grid.shape().wraps())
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

    /// The side of a square, which on any shape is a length of 1.
    pub fn cell(&self) -> f32 {
        self.zoomed_cell.unwrap_or(self.fitted_cell).round()
    }

    pub fn middle_cell(&self) -> Cell {
        let in_view = self
            .cell_under(self.clear.center())
            .filter(|_| self.is_cropped());
        in_view.unwrap_or(self.grid.centre())
    }

    pub fn pan(&mut self, by: Vec2) {
        if self.is_shown {
            self.has_been_panned = true;
            self.move_to(self.corner + by);
        }
    }

    /// Takes the board as near to `corner` as it may go. One that wraps rolls the rest of the way.
    fn move_to(&mut self, corner: Vec2) {
        self.corner = corner;
        self.settle();
        self.roll_by(corner - self.corner);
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
        (self.is_zoomed() || self.is_fiddly() || self.roll != Vec2::ZERO).then(|| Sight {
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
        self.move_to(self.board().min + if off.is_finite() { off } else { Vec2::ZERO });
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
        let upright = self.frame.whole.size();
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
