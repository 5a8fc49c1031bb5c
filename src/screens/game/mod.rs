//! The parts that every screen with a board is made of.

pub mod advice;
pub mod aloud;
pub mod bar;
pub mod board_layout;
pub mod desk;
pub mod drop_down;
pub mod figures;
pub mod game_over;
pub mod honours;
pub mod hud;
mod next_step;
pub mod playing;
pub mod proof;
pub mod spoken;
pub mod tools;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((playing::plugin, drop_down::plugin, spoken::plugin));
}
