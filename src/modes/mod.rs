//! The ways to be at a board. Each has a file or a folder that holds all that is particular to it.
//!
//! A mode is a component that holds its state. It goes to `board::begin` to play a game, or to `board::lend` to show
//! something else, and the board keeps only one such entity in play. A mode asks for what lower layers offer by their
//! components: `SaveSlot` to be saved, `Spectated` to keep the player's hands off. What outlasts its games is a
//! `storage::Progress`. Its screens are in a file of its name in `screens/modes/`.

pub mod daily;
mod helpers;
pub mod honours;
pub mod lesson;
pub mod milestones;
pub mod next_step;
pub mod own_game;
pub mod pencil;
pub mod practice;
pub mod puzzle;
pub mod replay;
pub mod study;
pub mod watch;

use bevy::{ecs::system::ScheduleSystem, prelude::*};

use crate::steps::Step;

pub(super) fn plugin(app: &mut App) {
    // Only one mode is in play, so the order between two of them cannot matter.
    app.configure_sets(Update, AnyMode.ambiguous_with(AnyMode).in_set(Step::Mode));
    app.add_plugins((
        own_game::plugin,
        daily::plugin,
        lesson::plugin,
        pencil::plugin,
        practice::plugin,
        puzzle::plugin,
        watch::plugin,
        replay::plugin,
        study::plugin,
        (honours::plugin, milestones::plugin, next_step::plugin),
    ));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct AnyMode;

/// Runs `systems`, one after another, in each frame in which `Mode` is in play.
fn add_mode<Mode: Component, M>(
    app: &mut App,
    systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
) {
    app.add_systems(
        Update,
        systems
            .chain()
            .run_if(any_with_component::<Mode>)
            .in_set(AnyMode),
    );
}

/// Starts another game like the current one. The mode in play answers.
#[derive(Event, Clone, PartialEq)]
pub struct PlayAgain;
