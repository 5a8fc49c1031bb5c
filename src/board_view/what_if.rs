//! The picture of a slip: another way that the mines could lie.
//!
//! The mines appear one after another, outwards from the cell that was not proved. Then each number that they touch gets a
//! tick, since it is met.

use bevy::prelude::*;
use minefield::{Cell, Tile};

use super::{Frame, Pass, Viewport, sprite_pool::SpritePool};
use crate::{
    board::Cells,
    runtime::Redraw,
    settings::{Settings, SystemTaste},
    steps::Step,
    ui::Theme,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WhatIf>();
    let wipe = |mut what_if: ResMut<WhatIf>| what_if.0 = None;
    app.add_systems(Update, wipe.in_set(Step::Follow));
    app.add_systems(
        PostUpdate,
        draw.in_set(Pass::Groups).after(super::proof::draw_groups),
    );
}

/// In seconds: how long one mine takes to appear, the wait for each cell of distance, and the whole.
const POP: f32 = 0.22;
const PACE: f32 = 0.05;
const WHOLE: f32 = 1.2;

/// For this frame only.
#[derive(Resource, Default)]
pub struct WhatIf(pub Option<OtherLayout>);

pub struct OtherLayout {
    pub cell: Cell,
    pub mines: Vec<Cell>,
    /// For how many seconds it has been on show.
    pub age: f32,
}

fn draw(
    what_if: Res<WhatIf>,
    cells: Cells,
    viewport: Res<Viewport>,
    theme: Res<Theme>,
    settings: Res<Settings>,
    system: Res<SystemTaste>,
    redraw: Res<Redraw>,
    mut pool: ResMut<SpritePool>,
) {
    let Some(layout) = what_if.0.as_ref().filter(|_| viewport.is_shown()) else {
        return;
    };
    let is_moving = settings.wants_motion(&system) && layout.age < WHOLE;
    if is_moving {
        redraw.now();
    }
    let (start, grid, side) = (
        viewport.centre_of(layout.cell),
        viewport.grid(),
        viewport.glyph(),
    );
    let grown = |centre: Vec2, wait: f32| match is_moving {
        true => ((layout.age - wait - PACE * centre.distance(start) / viewport.cell()) / POP)
            .clamp(0.0, 1.0),
        false => 1.0,
    };
    for shown in viewport
        .all_shown()
        .filter(|it| layout.mines.contains(&it.cell) || cells.tile(it.cell) == Tile::FLAG)
    {
        let (done, is_the_slip) = (grown(shown.centre, 0.0), shown.cell == layout.cell);
        pool.on(&shown, Frame::COVERED, 1.0);
        if layout.mines.contains(&shown.cell) && done > 0.0 {
            let size = EaseFunction::BackOut.sample_clamped(done);
            pool.on(
                &shown,
                if is_the_slip {
                    Frame::EXPLODED
                } else {
                    Frame::PRESSED
                },
                done,
            );
            pool.on(
                &shown,
                Frame::MINE,
                size * if is_the_slip { 1.0 } else { 0.8 },
            );
            if !is_the_slip {
                pool.on(&shown, Frame::DASHED_RING, done)
                    .tint(theme.colors.muted);
            }
        }
    }
    let is_met = |&cell: &Cell| {
        matches!(cells.tile(cell), Tile::Open(1..))
            && grid.neighbours(cell).any(|it| cells.tile(it).can_open())
    };
    for centre in viewport
        .visible_cells()
        .filter(is_met)
        .map(|it| viewport.centre_of(it))
    {
        let size = EaseFunction::BackOut.sample_clamped(grown(centre, 0.35));
        pool.frame(
            Frame::CHECK,
            centre + Vec2::new(0.31, -0.31) * side,
            0.5 * side * size,
        );
    }
}
