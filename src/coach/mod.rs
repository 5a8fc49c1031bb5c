//! Hints, probabilities and the reason for a loss. All of it works from a snapshot of what the player
//! sees.

mod appraisal;
mod ending;
mod hint;
mod odds;
mod walk;

use bevy::prelude::*;

pub use self::{
    appraisal::Appraisal,
    ending::Ending,
    hint::{AskHint, Hinting, Suggestion},
    odds::{Odds, ToggleOdds},
    walk::Walk,
};
use crate::steps::Step;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((ending::plugin, hint::plugin, odds::plugin, walk::plugin));
    let systems = (
        hint::think,
        hint::highlight,
        odds::refresh,
        ending::appraise,
        ending::highlight,
    );
    app.add_systems(Update, systems.chain().in_set(Step::Coach));
}

/// While this exists, the cells show a position that is no game: the coach advises on it, but can
/// only mark its cells, since nobody knows what they would show.
#[derive(Resource, Default)]
pub struct PositionOnly {
    hints_given: usize,
}
