//! The least that Bevy can draw, as a peer for the web build's size and its time to a first frame.

use bevy::prelude::*;

fn main() {
    let window = Window {
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        ..default()
    };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        }))
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn((Camera2d, Msaa::Off));
            commands.spawn(Sprite::from_color(Color::WHITE, Vec2::splat(100.0)));
        })
        .run();
}
