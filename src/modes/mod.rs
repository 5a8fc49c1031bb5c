//! The ways to be at a board. Each has a file or a folder that holds all that is particular to it.
//!
//! A mode that plays a game calls `board::begin` with a component of its own, and runs its systems
//! while that exists. It asks for what lower layers offer by their components: `SaveSlot` to be saved,
//! `Spectated` to keep the player's hands off. Its screens are in a file of its name in `screens/`.

pub mod assistance;
pub mod daily;
pub mod lesson;
pub mod own_game;
pub mod pencil;
pub mod practice;
pub mod race;
pub mod replay;
mod shared_grade;
pub mod study;
mod tools;
pub mod watch;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        own_game::plugin,
        assistance::plugin,
        pencil::plugin,
        daily::plugin,
        lesson::plugin,
        practice::plugin,
        race::plugin,
        watch::plugin,
        replay::plugin,
        study::plugin,
        shared_grade::plugin,
        tools::plugin,
    ));
}

/// Starts another game like the current one. The mode in play answers.
#[derive(Event, Clone, PartialEq)]
pub struct PlayAgain;
