//! Hints, probabilities, the reason for a loss, and skills. All of it works from what the player sees.

mod appraisal;
mod ending;
mod hint;
mod odds;
mod skills;
mod walk;

use bevy::prelude::*;

pub use self::{
    ending::Ending,
    hint::{AskHint, Hinting, Suggestion},
    odds::{Odds, ToggleOdds},
    skills::Analysis,
    walk::Walk,
};
use crate::steps::Step;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        ending::plugin,
        hint::plugin,
        odds::plugin,
        skills::plugin,
        walk::plugin,
    ));
    let systems = (
        hint::think,
        hint::highlight,
        odds::refresh,
        ending::appraise,
        ending::highlight,
        skills::analyse,
    );
    app.add_systems(Update, systems.chain().in_set(Step::Coach));
}

/// While this exists, the cells show a position that is no game: the coach advises on it, but can
/// only mark its cells, since nobody knows what they would show.
#[derive(Resource, Default)]
pub struct PositionOnly {
    hints_given: usize,
}
