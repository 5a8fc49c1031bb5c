//! The least that Bevy can draw with the game's list of plugins, as a peer for the web build's size and speed.

#[path = "../src/runtime/engine.rs"]
mod engine;

/// All that the list asks of the game.
mod platform {
    pub const PLAYS_SOUND_ITSELF: bool = cfg!(target_family = "wasm");
}

use bevy::prelude::*;

fn main() {
    let window = Window {
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        ..default()
    };
    App::new()
        .add_plugins(engine::engine().set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        }))
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn((Camera2d, Msaa::Off));
            commands.spawn(Sprite::from_color(Color::WHITE, Vec2::splat(100.0)));
        })
        .run();
}
