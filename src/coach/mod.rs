//! Hints, probabilities, lessons, replays and the computer player. All of it works from a snapshot
//! of what the player sees.

mod ending;
mod highlights;
mod hint;
mod lesson;
mod odds;
mod replay;
mod study;
mod watch;

use bevy::prelude::*;

pub use self::{
    ending::Ending,
    highlights::{Accent, Highlights},
    hint::{AskHint, Hinted, Hinting},
    lesson::{Lessons, StartLesson},
    odds::{Odds, ToggleOdds},
    replay::{CameFrom, Replay, ReplayCommand, ReviewThisGame, open_replay},
    study::open_study,
    watch::{Watch, WatchComputer},
};
use crate::Step;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        ending::plugin,
        highlights::plugin,
        hint::plugin,
        lesson::plugin,
        odds::plugin,
        replay::plugin,
        study::plugin,
        watch::plugin,
    ));
    let systems = (
        replay::advance,
        watch::ask_when_due,
        hint::think,
        odds::refresh,
        highlights::gather,
    );
    app.add_systems(Update, systems.chain().in_set(Step::Coach));
}
