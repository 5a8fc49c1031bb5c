//! Short animations. They are only pictures: the cells have already changed, and input never waits.

use std::collections::HashMap;

use bevy::prelude::*;
use minefield::{Cell, Mark, Move, Outcome, Tile};

use super::{Frame, Pass, Viewport, sprite_pool::SpritePool};
use crate::{
    board::{Cells, GameBegan, GameEnded, GameRevived, Opened, Played},
    runtime::Redraw,
    settings::{Settings, SystemTaste},
    states::Screen,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Motion>();
    app.add_observer(|_: On<GameBegan>, mut motion: ResMut<Motion>| *motion = default());
    app.add_observer(|_: On<GameRevived>, mut motion: ResMut<Motion>| *motion = default());
    app.add_observer(end);
    app.add_systems(OnExit(Screen::GameOver), |mut motion: ResMut<Motion>| {
        *motion = default()
    });
    app.add_systems(
        PostUpdate,
        (advance.in_set(Pass::Prepare), draw.in_set(Pass::Motion)),
    );
}

/// In seconds.
const MELT: f32 = 0.14;
const RIPPLE: f32 = 0.2;
const PLANT: f32 = 0.13;
const BLAST: f32 = 0.35;
const SHOCK_WAVE: f32 = 0.6;

/// The age of each animation in seconds, which is negative until it starts.
#[derive(Resource, Default)]
pub struct Motion {
    covers: HashMap<Cell, f32>,
    flags: HashMap<Cell, f32>,
    mines: HashMap<Cell, f32>,
    /// Whether the last frame was part of an animation, rather than a sleep of any length.
    was_moving: bool,
}

impl Motion {
    /// How much of an opened cell's cover is still there.
    pub fn cover_left(&self, cell: Cell) -> Option<f32> {
        self.covers
            .get(&cell)
            .map(|age| 1.0 - (age / MELT).max(0.0))
    }

    /// How far a new flag still has to drop.
    pub fn flag_height(&self, cell: Cell) -> f32 {
        self.flags
            .get(&cell)
            .map_or(0.0, |age| (1.0 - age / PLANT).powi(2))
    }

    pub fn is_unexploded(&self, cell: Cell) -> bool {
        self.mines.get(&cell).is_some_and(|&age| age < 0.0)
    }
}

fn end(event: On<GameEnded>, cells: Cells, mut motion: ResMut<Motion>) {
    motion.was_moving = false;
    if let Some(hit) = cells.hits().next().filter(|_| event.0 == Outcome::Lost) {
        let grid = cells.board.grid();
        let distance =
            |mine: Cell| f32::from(mine.x.abs_diff(hit.x)).hypot(mine.y.abs_diff(hit.y).into());
        let pace = (SHOCK_WAVE / f32::from(grid.width().max(grid.height()))).min(0.05);
        let unflagged = cells.mines().filter(|&mine| cells.tile(mine) != Tile::FLAG);
        motion.mines = unflagged
            .map(|mine| (mine, -distance(mine) * pace))
            .collect();
        motion.mines.extend(cells.hits().map(|hit| (hit, 0.0)));
    }
}

fn advance(
    mut opened: MessageReader<Opened>,
    mut played: MessageReader<Played>,
    mut motion: ResMut<Motion>,
    viewport: Res<Viewport>,
    settings: Res<Settings>,
    system: Res<SystemTaste>,
    time: Res<Time<Real>>,
    redraw: Res<Redraw>,
) {
    let motion = &mut *motion;
    if !settings.wants_motion(&system) || viewport.is_crowded() {
        opened.clear();
        played.clear();
        *motion = default();
        return;
    }
    let step = if motion.was_moving {
        time.delta_secs()
    } else {
        0.0
    };
    let grow_older = |age: &mut f32, life: f32| {
        *age += step;
        *age < life
    };
    motion.covers.retain(|_, age| grow_older(age, MELT));
    motion.flags.retain(|_, age| grow_older(age, PLANT));
    motion.mines.retain(|_, age| grow_older(age, BLAST));

    // A lone cell opens at once. Only what a cascade adds to it ripples.
    let cascade: Vec<_> = opened.read().filter(|it| it.ring > 0).collect();
    let rings = cascade.iter().map(|it| it.ring).max().unwrap_or(1);
    let pace = (RIPPLE / f32::from(rings)).min(0.02);
    motion.covers.extend(
        cascade
            .iter()
            .map(|it| (it.cell, -f32::from(it.ring) * pace)),
    );
    for turn in played.read() {
        if let (Move::Mark(cell, Mark::Flag), false) = (turn.played, turn.wasted) {
            motion.flags.insert(cell, 0.0);
        }
    }

    let count = motion.covers.len() + motion.flags.len() + motion.mines.len();
    motion.was_moving = count > 0;
    if motion.was_moving {
        redraw.now();
    }
}

pub(super) fn draw(motion: Res<Motion>, viewport: Res<Viewport>, mut pool: ResMut<SpritePool>) {
    if !motion.mines.is_empty() {
        for cell in viewport.visible_cells() {
            if let Some(done) = motion
                .mines
                .get(&cell)
                .map(|age| age / BLAST)
                .filter(|&it| it >= 0.0)
            {
                let side = viewport.cell() * (1.0 + 1.6 * done.sqrt());
                pool.frame(Frame::BLAST, viewport.centre_of(cell), side)
                    .color
                    .set_alpha(1.0 - done);
            }
        }
    }
}
