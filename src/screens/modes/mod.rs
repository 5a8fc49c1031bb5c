//! The screens of each mode. Their rules are in `crate::modes`.

pub mod lesson;
pub mod own_game;
pub mod practice;
pub mod puzzle;
pub mod race;
pub mod replay;
pub mod study;
pub mod watch;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        own_game::plugin,
        lesson::plugin,
        practice::plugin,
        puzzle::plugin,
        watch::plugin,
        replay::plugin,
        study::plugin,
    ));
}
