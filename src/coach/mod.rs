//! Hints, probabilities, the reason for a loss, and skills. All of it works from what the player sees.

mod ending;
mod hint;
mod obvious;
mod odds;
mod skills;
mod walk;

use bevy::prelude::*;

pub use self::{
    ending::Ending,
    hint::{AskHint, Hinting, Suggestion},
    obvious::ClearObvious,
    odds::{Odds, ToggleOdds},
    skills::SkillsReport,
    walk::Walk,
};
use crate::steps::Step;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        ending::plugin,
        hint::plugin,
        obvious::plugin,
        odds::plugin,
        skills::plugin,
        walk::plugin,
    ));
    let systems = (
        hint::seek,
        hint::give,
        hint::highlight,
        ending::highlight,
        odds::count,
        odds::show,
        skills::analyse,
    );
    app.add_systems(Update, systems.chain().in_set(Step::Coach));
}

/// On a mode's entity: the cells show a position that is no game: the coach advises on it, but can
/// only mark its cells, since nobody knows what they would show.
#[derive(Component, Default)]
pub struct PositionOnly {
    hints_given: usize,
}
