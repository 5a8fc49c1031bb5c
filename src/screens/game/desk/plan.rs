//! Where the parts of a desk go. They are placed around the board, which gets all the room that they can spare.
//!
//! Nothing here depends on how the game stands, so the board stays put when a hint or the result comes.

use bevy::prelude::*;

use crate::{board_view::Viewport, screens::game::hud::Hud, ui::Ui};

/// Around the window, and between the console and the panel.
const MARGIN: f32 = 10.0;
const GAP: f32 = 12.0;
/// The console's frame, at the sides of the board and below it.
const FRAME: f32 = 12.0;
const TITLES: Vec2 = Vec2::new(340.0, 48.0);
/// A console this wide has room for the titles beside its counters.
const ONE_ROW_WIDTH: f32 = 780.0;
const SIDE_WIDTHS: (f32, f32) = (232.0, 288.0);
/// What a result would like beside a small board.
const SIDE_HEIGHT: f32 = 440.0;
const WIDEST_BELOW: f32 = 820.0;

#[derive(Clone, Copy, PartialEq)]
pub enum PanelPlace {
    Beside,
    /// With room for two columns.
    Below,
    NarrowBelow,
}

impl PanelPlace {
    /// What it takes from the window's width and height.
    fn room(self) -> Vec2 {
        match self {
            Self::Beside => Vec2::X * (GAP + SIDE_WIDTHS.0),
            Self::Below => Vec2::Y * (GAP + 124.0),
            Self::NarrowBelow => Vec2::Y * (GAP + 220.0),
        }
    }
}

/// In the units of widgets, from the window's top left.
#[derive(Clone, Copy)]
pub struct Plan {
    /// All that the board may take, and the part of it in which cells are.
    pub room: Rect,
    pub well: Rect,
    pub overflows: bool,
    pub console: Rect,
    /// The console's row of counters.
    pub header: Rect,
    /// The row above the console, unless the header holds the titles too.
    pub titles: Option<Rect>,
    pub panel: Rect,
    pub panel_place: PanelPlace,
}

/// One way to lay out the desk, and the board that it gives.
struct Trial {
    panel_place: PanelPlace,
    has_title_row: bool,
    room: Rect,
    board: Viewport,
}

impl Plan {
    pub fn new(ui: &Ui, hud: &Hud) -> Self {
        let (window, scale) = (ui.metrics.size, ui.metrics.scale);
        let whole_pixels = |it: Vec2| (it * scale).round() / scale;
        let in_pixels =
            |it: Rect| Rect::from_corners((it.min * scale).round(), (it.max * scale).round());
        // The retro header is a well of its own, inside a bevel.
        let (header_top, header_height, above_board) = match ui.theme.retro {
            true => (9.0, 54.0, 72.0),
            false => (6.0, 44.0, 56.0),
        };
        let try_with = |panel_place: PanelPlace, has_title_row| {
            let titles = if has_title_row { TITLES.y } else { 0.0 };
            let min = MARGIN + Vec2::new(FRAME, titles + above_board);
            let max = window - MARGIN - FRAME - panel_place.room();
            let room = Rect::from_corners(whole_pixels(min), whole_pixels(max.max(min + 1.0)));
            Trial {
                panel_place,
                has_title_row,
                room,
                board: hud.placement.framed(&hud.viewport, in_pixels(room)),
            }
        };
        let shown_size = |it: &Trial| (it.board.board().size() / scale).min(it.room.size());

        let below = match window.x >= 720.0 {
            true => PanelPlace::Below,
            false => PanelPlace::NarrowBelow,
        };
        let fits_beside = window.x >= TITLES.x + PanelPlace::Beside.room().x + 2.0 * MARGIN;
        // Of those with the largest cells, the last is taken. Turning the board must gain a quarter.
        let merit =
            |it: &Trial| it.board.fitted_cell() as u32 * if it.board.is_turned() { 4 } else { 5 };
        let trials = [below, PanelPlace::Beside]
            .into_iter()
            .filter(|&it| it != PanelPlace::Beside || fits_beside)
            .flat_map(|place| [false, true].map(|has_title_row| try_with(place, has_title_row)));
        let best = trials
            .filter(|it| it.has_title_row || shown_size(it).x >= ONE_ROW_WIDTH)
            .max_by_key(merit)
            .expect("a row of titles always fits");
        let (size, panel_place) = (shown_size(&best), best.panel_place);

        let least_inside = if ui.settings.shows_tenths {
            256.0
        } else {
            216.0
        };
        let console_width = size.x.max(least_inside) + 2.0 * FRAME;
        let width = match best.has_title_row {
            true => console_width.max(TITLES.x),
            false => console_width,
        };
        // Width that the board does not need widens the panel, and then brings the console to the middle.
        let mut room = best.room;
        let spare = (room.width() + 2.0 * FRAME - width).max(0.0).floor();
        let side_width = (SIDE_WIDTHS.0 + (spare / 2.0).floor()).min(SIDE_WIDTHS.1);
        if panel_place == PanelPlace::Beside {
            let widened = side_width - SIDE_WIDTHS.0;
            let centred = (spare - widened - 2.0).clamp(0.0, side_width + GAP);
            room.min = whole_pixels(room.min + Vec2::X * centred);
            room.max = whole_pixels(room.max - Vec2::X * widened);
        }
        let corner = whole_pixels(room.center() - size / 2.0);
        let well = Rect::from_corners(corner, corner + size);

        let middle = well.center().x;
        let across = |width: f32, top: f32, bottom: f32| {
            let half = Vec2::X * width / 2.0;
            let [min, max] = [
                Vec2::new(middle, top) - half,
                Vec2::new(middle, bottom) + half,
            ];
            Rect::from_corners(whole_pixels(min), whole_pixels(max))
        };
        let (top, floor) = (well.min.y - above_board, window.y - MARGIN);
        let console = across(console_width, top, well.max.y + FRAME);
        let inset = if ui.theme.retro { header_top } else { FRAME };
        let header_top = top + header_top;
        // Over a small console they reach out to the left, clear of the panel.
        let titles_left = (console.max.x - width).max(0.0);
        let titles = Rect::new(titles_left, top - TITLES.y, console.max.x, top - 4.0);
        let panel = match panel_place {
            PanelPlace::Beside => {
                let left = console.max.x + GAP;
                let top = top.min(floor - SIDE_HEIGHT).max(MARGIN);
                Rect::new(left, top, left + side_width, floor)
            }
            _ => {
                let width = (window.x - 2.0 * MARGIN).min(WIDEST_BELOW);
                across(width, console.max.y + GAP, floor)
            }
        };
        Self {
            room,
            well,
            overflows: (best.board.board().size())
                .cmpgt(in_pixels(room).size())
                .any(),
            console,
            header: across(
                console_width - 2.0 * inset,
                header_top,
                header_top + header_height,
            ),
            titles: (best.has_title_row).then_some(titles),
            panel,
            panel_place,
        }
    }
}
