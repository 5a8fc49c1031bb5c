//! What a puzzle is called, and what a friend is told of it.

use bevy::prelude::*;
use minefield::{phrase, puzzle::journey, text::Phrase};

use super::{InPuzzle, PuzzleProgress, Score, Which};
use crate::{
    i18n::day_name,
    storage::{self, SharedAs},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(share);
}

/// Sends the result of the puzzle that has just been solved, and a link to it.
#[derive(Event, Clone, PartialEq)]
pub struct SharePuzzle;

pub fn title_of(which: &Which) -> Phrase {
    match *which {
        Which::Stop(chapter, place) => {
            Phrase::new(format!("stop-{}", journey()[chapter].stops[place].name))
        }
        Which::Daily(day) => phrase!("puzzle-daily", date = day_name(day)),
        Which::Endless(_) => phrase!("puzzle-endless"),
        Which::Sent(_) => phrase!("puzzle"),
    }
}

/// The stars, and a square for each tenth of the puzzle: red for a slip, and yellow for a hint. It shows when those came
/// and not where, so it gives nothing away.
fn in_emoji(score: &Score) -> String {
    let square = |tenth| match (score.slips.contains(&tenth), score.hints.contains(&tenth)) {
        (true, _) => '🟥',
        (_, true) => '🟨',
        _ => '🟩',
    };
    format!(
        "{}\n{}",
        "⭐".repeat(score.stars().into()),
        String::from_iter((0..10).map(square))
    )
}

fn share(
    _: On<SharePuzzle>,
    mode: Single<(&InPuzzle, &SharedAs)>,
    progress: Res<PuzzleProgress>,
    mut commands: Commands,
) {
    let (current, invitation) = (mode.0, mode.1.0.clone());
    // A friend is told of a Daily's first result, whichever try is on the screen.
    let first = progress
        .solved(&current.which)
        .filter(|_| matches!(current.which, Which::Daily(_)));
    let words = phrase!(
        "puzzle-share",
        title = title_of(&current.which),
        level = current.level.unwrap_or(0),
        emoji = in_emoji(first.unwrap_or(&current.score)),
    );
    commands.queue(move |world: &mut World| storage::send(world, words, &invitation, None));
}
