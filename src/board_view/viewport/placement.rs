//! The systems that keep the [`Viewport`] in the room that the widgets leave.

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::Origin;

use super::{
    FINGER_CELL, LARGEST_CELL, MOUSE_CELL, SMALLEST_PLAYABLE_CELL, ShownInPause, ToggleZoom,
    Viewport,
};
use crate::{
    board::{Board, CurrentGame, GameBegan},
    board_view::Pass,
    runtime::Redraw,
    settings::{Settings, SystemTaste},
    states::{Pause, Screen},
    ui::{HitMap, UiMetrics},
};

pub fn plugin(app: &mut App) {
    let grid = app.world().resource::<Board>().grid();
    app.insert_resource(Viewport::new(grid));
    app.add_observer(begin).add_observer(toggle_zoom);
    app.add_systems(PostUpdate, (place, log).chain().in_set(Pass::Place));
}

/// What decides where the board goes, besides its room. A screen that builds around the board asks this too.
#[derive(SystemParam)]
pub struct Placement<'w, 's> {
    board: Res<'w, Board>,
    window: Single<'w, 's, &'static Window>,
    metrics: Res<'w, UiMetrics>,
    game: Res<'w, CurrentGame>,
    settings: Res<'w, Settings>,
    system: Res<'w, SystemTaste>,
    screen: Res<'w, State<Screen>>,
}

fn place(
    placement: Placement,
    hit_map: Res<HitMap>,
    pause: Option<Res<State<Pause>>>,
    shown_in_pause: Query<(), With<ShownInPause>>,
    redraw: Res<Redraw>,
    mut viewport: ResMut<Viewport>,
) {
    let is_paused = pause.is_some_and(|pause| *pause == Pause::Paused);
    let mut next = match hit_map.playfield {
        Some((_, room)) => placement.in_room(&viewport, room, &hit_map.docks, hit_map.is_framed),
        None => placement.on_this_grid(&viewport),
    };
    next.is_shown = hit_map.playfield.is_some() && !(is_paused && shown_in_pause.is_empty());
    if hit_map.playfield.is_some()
        && let Some(cell) = next.wanted.take()
    {
        next.bring_into_view(cell);
    }
    if viewport.set_if_neq(next) {
        // The widgets of this frame were made for the old place.
        redraw.now();
    }
}

impl Placement<'_, '_> {
    /// What `viewport` would become in a framed `room`.
    pub fn framed(&self, viewport: &Viewport, room: Rect) -> Viewport {
        self.in_room(viewport, room, &[], true)
    }

    fn on_this_grid(&self, viewport: &Viewport) -> Viewport {
        match viewport.grid == self.board.grid() {
            true => viewport.clone(),
            false => Viewport {
                wanted: viewport.wanted,
                wanted_sight: viewport.wanted_sight,
                ..Viewport::new(self.board.grid())
            },
        }
    }

    fn in_room(
        &self,
        viewport: &Viewport,
        room: Rect,
        docks: &[Rect],
        is_framed: bool,
    ) -> Viewport {
        let Self {
            window,
            metrics,
            game,
            settings,
            system,
            screen,
            ..
        } = self;
        let mut next = self.on_this_grid(viewport);
        let in_the_middle = next.to_board(next.room.center());
        next.corner += room.center() - next.room.center();
        (next.room, next.scale, next.is_framed) = (room, metrics.scale, is_framed);
        next.margin = match is_framed {
            true => 0.0,
            false => metrics.scale * Viewport::margin(**metrics),
        };
        let has_low_dock = metrics.size.y - room.max.y / metrics.scale < 100.0;
        next.lift = if metrics.is_narrow() && has_low_dock && !is_framed {
            48.0 * metrics.scale
        } else {
            0.0
        };
        next.clear = docks.iter().fold(room, beside);
        let fixed_cell = settings.cell_size_on(system).map(|it| {
            (f32::from(it) * window.scale_factor())
                .round()
                .min(LARGEST_CELL)
        });
        if std::mem::replace(&mut next.fixed_cell, fixed_cell) != fixed_cell {
            (next.zoomed_cell, next.is_new) = (None, true);
        }
        next.keeps_clear &= **screen == Screen::GameOver;
        // A position is being copied from somewhere, so it keeps the way that it lies there.
        let may_turn = **screen != Screen::Study;
        next.fit(if next.keeps_clear { next.clear } else { room }, may_turn);
        if next.turned != viewport.turned {
            next.corner += room.center() - next.to_window(in_the_middle);
        }
        next.is_pinned = matches!(***screen, Screen::Playing | Screen::GameOver);
        let stays = next.is_pinned
            && viewport.is_pinned
            && !next.is_new
            && (next.room, next.cell()) == (viewport.room, viewport.cell());
        if std::mem::take(&mut next.is_new) {
            if fixed_cell.is_some() {
                next.zoomed_cell = fixed_cell.filter(|&it| it > next.fitted_cell);
            } else if next.zoomed_cell.is_none()
                && next.fitted_cell < SMALLEST_PLAYABLE_CELL * next.scale
            {
                next.zoomed_cell = Some(MOUSE_CELL * next.scale);
            }
            let is_known = (game.record.as_ref()).is_some_and(|it| it.origin == Origin::Known);
            if next.is_pinned
                && system.is_touchscreen
                && settings.starts_zoomed
                && !is_known
                && fixed_cell.is_none()
            {
                next.zoomed_cell = next.zoomed_cell.or(next.filling_cell());
            }
            next.corner = room.center() - next.board().size() / 2.0;
        }
        if !stays {
            next.settle();
        }
        next.take_wanted_sight();
        next
    }
}

/// The largest part of `room` that `cover` leaves.
fn beside(room: Rect, cover: &Rect) -> Rect {
    let (min, max) = (
        cover.min.clamp(room.min, room.max),
        cover.max.clamp(room.min, room.max),
    );
    let sides = [
        Rect::from_corners(room.min, room.max.with_x(min.x)),
        Rect::from_corners(room.min, room.max.with_y(min.y)),
        Rect::from_corners(room.min.with_x(max.x), room.max),
        Rect::from_corners(room.min.with_y(max.y), room.max),
    ];
    let area = |it: &Rect| it.size().element_product() as u64;
    sides.into_iter().max_by_key(area).unwrap_or(room)
}

/// Tells end-to-end tests where the board is, for each new board and whenever it moves.
fn log(viewport: Res<Viewport>, mut logged: Local<Option<((Rect, Vec2), bool, u32)>>) {
    let place = viewport.is_shown.then(|| {
        (
            (viewport.board(), viewport.origin()),
            viewport.turned,
            viewport.games,
        )
    });
    if std::mem::replace(&mut *logged, place) != place
        && let Some(((board, _), turned, _)) = place
    {
        if turned {
            debug!("the board is turned a quarter clockwise");
        }
        if !viewport.grid.is_plain() {
            let (origin, unit) = (viewport.origin(), viewport.unit());
            debug!(
                "tiling x={} y={} across={} down={}",
                origin.x, origin.y, unit.x, unit.y
            );
        }
        debug!(
            "board left={} top={} cell={}",
            board.min.x,
            board.min.y,
            viewport.cell()
        );
    }
}

fn begin(_: On<GameBegan>, game: Res<CurrentGame>, mut viewport: ResMut<Viewport>) {
    (viewport.is_new, viewport.wanted) = (true, game.latest_cell());
    viewport.games += 1;
    viewport.roll = Vec2::ZERO;
}

fn toggle_zoom(
    _: On<ToggleZoom>,
    game: Res<CurrentGame>,
    screen: Res<State<Screen>>,
    mut settings: ResMut<Settings>,
    mut viewport: ResMut<Viewport>,
) {
    let is_over = *screen == Screen::GameOver;
    let zooms_in = !(viewport.is_zoomed() || (is_over && viewport.is_cropped()));
    if *screen == Screen::Playing && viewport.filling_cell().is_some() {
        settings.starts_zoomed = zooms_in;
    }
    viewport.keeps_clear = is_over;
    let latest = game.latest_cell().filter(|&it| viewport.grid.contains(it));
    let about = latest.map(|cell| viewport.centre_of(cell));
    let cell = if zooms_in {
        viewport.fixed_cell.unwrap_or(FINGER_CELL * viewport.scale)
    } else {
        0.0
    };
    viewport.zoom_to(cell, about);
}
