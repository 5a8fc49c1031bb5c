//! How the board answers a win: a wave from the last cell outward, and what the occasion adds to that.

use std::{
    f32::consts::{PI, TAU},
    time::Duration,
};

use bevy::prelude::*;
use minefield::{Cell, Outcome};

use super::{Frame, Pass, Viewport, sprite_pool::SpritePool};
use crate::{
    board::{CurrentGame, GameBegan, GameEnded},
    runtime::Redraw,
    settings::{Settings, SystemTaste},
    states::Screen,
    ui::{Icon, Theme, UiAtlases},
};

pub(super) fn plugin(app: &mut App) {
    let stop = |mut celebration: ResMut<Celebration>| *celebration = default();
    app.init_resource::<Celebration>().add_observer(start);
    app.add_observer(move |_: On<GameBegan>, celebration: ResMut<Celebration>| stop(celebration));
    app.add_systems(OnExit(Screen::GameOver), stop);
    app.add_systems(
        PostUpdate,
        draw.in_set(Pass::Motion).after(super::motion::draw),
    );
}

/// In seconds: how long the wave takes to reach the furthest cell, how long a cell shines, and the whole.
const CROSSING: f32 = 0.6;
const SHINE: f32 = 0.4;
const WHOLE: f32 = 1.6;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Occasion {
    #[default]
    Ordinary,
    FirstWin,
    /// A best time or a milestone.
    Record,
    /// Another whole week of Dailies.
    Week,
}

#[derive(Resource, Default)]
pub struct Celebration {
    /// The layers above say what kind of win it is.
    pub occasion: Occasion,
    /// When the game was won, and the cell that won it. A result that is only opened again has neither.
    won: Option<(Duration, Cell)>,
}

impl Celebration {
    /// In seconds.
    pub fn age(&self, time: &Time<Real>) -> Option<f32> {
        Some(time.elapsed().saturating_sub(self.won?.0).as_secs_f32())
    }
}

fn start(
    event: On<GameEnded>,
    game: Res<CurrentGame>,
    time: Res<Time<Real>>,
    mut celebration: ResMut<Celebration>,
) {
    let last = (game.record.as_ref()).and_then(|it| it.moves.last()?.played.cell());
    celebration.won = (last.filter(|_| event.0 == Outcome::Won)).map(|it| (time.elapsed(), it));
}

fn draw(
    celebration: Res<Celebration>,
    viewport: Res<Viewport>,
    theme: Res<Theme>,
    atlases: Res<UiAtlases>,
    settings: Res<Settings>,
    system: Res<SystemTaste>,
    time: Res<Time<Real>>,
    redraw: Res<Redraw>,
    mut pool: ResMut<SpritePool>,
) {
    let is_wanted = settings.wants_motion(&system) && viewport.is_shown();
    let age = (celebration.age(&time)).filter(|&it| is_wanted && it < WHOLE);
    let Some((age, (_, last))) = age.zip(celebration.won) else {
        return;
    };
    redraw.now();
    let (colors, block, done) = (&theme.colors, viewport.visible_block(), age / WHOLE);
    let gold = Color::srgb(1.0, 0.78, 0.16);
    // Bright ones of its own, since a theme's darker colours turn grey as they fade.
    let rainbow = [
        Color::srgb(1.0, 0.42, 0.5),
        gold,
        Color::srgb(0.3, 0.86, 0.45),
        Color::srgb(0.2, 0.72, 1.0),
        Color::srgb(0.72, 0.48, 1.0),
    ];
    let tints = match celebration.occasion {
        Occasion::Ordinary => &[Color::srgb(0.2, 0.82, 0.86)][..],
        Occasion::FirstWin => &rainbow,
        Occasion::Record => &[gold],
        Occasion::Week => &[colors.highlight],
    };
    let start = viewport.centre_of(last).clamp(block.min, block.max);
    let furthest = (start - block.min).max(block.max - start).length();
    for shown in viewport.all_shown().take_while(|_| !viewport.is_crowded()) {
        let way = shown.centre.distance(start) / furthest;
        let phase = (age - CROSSING * way) / SHINE;
        if (0.0..1.0).contains(&phase) {
            let tint = tints[(way * tints.len() as f32) as usize % tints.len()];
            let height = (PI * phase).sin();
            (pool.wash(&shown, 0.7 + 0.24 * height)).tint(tint.with_alpha(0.6 * height));
        }
    }

    let left = 1.0 - done.powi(3);
    let icon = |pool: &mut SpritePool, icon: Icon, centre, size: f32, angle| {
        let side = atlases.icons.side as f32 * size * left;
        let stamp = pool.picture(&atlases.icons, icon as u8, centre, side);
        (stamp.color, stamp.angle) = (tints[0], angle);
    };
    // Turning by the golden angle spreads things evenly with no randomness.
    let burst = |index: usize, count: f32| {
        let (angle, reach) = (
            index as f32 * TAU * 0.381_966,
            (index as f32 / count).sqrt(),
        );
        let flight = Vec2::from_angle(angle) * block.size() * 0.62 * reach;
        let fall = Vec2::Y * block.height() * 0.18 * done * done;
        let place = start.lerp(block.center() + flight, 1.0 - (1.0 - done).powi(4));
        (place + fall, angle + 3.0 * done)
    };
    match celebration.occasion {
        Occasion::Ordinary => {}
        Occasion::FirstWin => {
            for (index, tint) in tints.iter().cycle().take(70).enumerate() {
                let (place, angle) = burst(index, 70.0);
                let side = block.size().min_element() * (0.045 + 0.015 * (index % 4) as f32);
                let spark = pool.frame(Frame::SPARK, place, side * left);
                (spark.color, spark.angle) = (*tint, angle);
            }
        }
        Occasion::Record => {
            for index in 0..28 {
                let (place, angle) = burst(index, 28.0);
                icon(
                    &mut pool,
                    Icon::Star,
                    place,
                    1.0 + 0.25 * (index % 3) as f32,
                    angle,
                );
            }
        }
        // One flame for each day rises, from left to right.
        Occasion::Week => {
            for day in (0..7).map(|it| it as f32) {
                let risen = EaseFunction::CubicOut.sample_clamped((age - 0.09 * day) / 0.7);
                let top = 0.5 - 0.22 * (PI * day / 6.0).sin();
                let share = Vec2::new((day + 1.0) / 8.0, 1.0.lerp(top, risen));
                let place = block.min + block.size() * share;
                icon(
                    &mut pool,
                    Icon::Flame,
                    place,
                    2.0 * risen,
                    0.15 * (9.0 * age + day).sin(),
                );
            }
        }
    }
}
