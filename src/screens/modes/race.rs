//! What the bar and the result say of a race.

use bevy::prelude::*;
use minefield::{Outcome, phrase, text::Phrase};

use crate::{
    i18n::{readable_time, time_gap},
    modes::own_game::race::{Finish, Lead, Pace},
    screens::pages::page::meter,
    ui::{Ui, Widget},
};

pub fn is_against_a_ghost(pace: &Pace) -> bool {
    pace.lead.is_some_and(|it| it.is_ghost)
}

/// How the race stands, if this is one.
pub fn standing(pace: &Pace) -> Option<Phrase> {
    let Some(lead) = pace.lead.filter(|it| it.is_ghost) else {
        return (pace.to_beat_ms).map(|ms| phrase!("play-to-beat", time = readable_time(ms)));
    };
    let [own, rival] = [lead.own, lead.rival].map(|it| (100.0 * it) as u32);
    Some(match pace.ghost_end {
        _ if pace.finish == Some(Finish::Level) => phrase!("race-level"),
        Some(Outcome::Won) => phrase!("race-lead-ghost-won", own = own),
        Some(Outcome::Lost) => phrase!("race-lead-ghost-lost", own = own),
        None => phrase!("race-lead", own = own, rival = rival),
    })
}

/// What came of the race, and a title where "You won!" would be untrue.
pub fn result(pace: &Pace) -> Option<(Phrase, Option<&'static str>)> {
    let against = |id, by_ms| {
        let theirs = pace.to_beat_ms.unwrap_or_default();
        phrase!(id, gap = time_gap(by_ms, 0), time = readable_time(theirs))
    };
    let is_ghost = is_against_a_ghost(pace);
    Some(match pace.finish? {
        Finish::Ahead { by_ms } => (against("over-beaten", by_ms), None),
        Finish::Level => (against("over-tied", 0), Some("race-level")),
        Finish::Behind { by_ms } => (
            against("over-unbeaten", by_ms),
            Some(if is_ghost {
                "race-ghost-won"
            } else {
                "race-cleared"
            }),
        ),
        Finish::GhostHitMine { at_ms } => {
            (phrase!("race-ghost-hit", time = readable_time(at_ms)), None)
        }
        Finish::GhostGaveUp => (phrase!("race-ghost-gave-up"), None),
        Finish::YouHitMine => match pace.to_beat_ms {
            Some(ms) => (phrase!("race-you-hit", time = readable_time(ms)), None),
            None => (phrase!("race-nobody"), None),
        },
        Finish::BothHitMines => (phrase!("race-both-hit"), None),
    })
}

/// It fills with the player's cells, and a peg stands where the rival is.
pub fn pace_strip(
    ui: &Ui,
    Lead {
        own,
        rival,
        is_ghost,
    }: Lead,
) -> Widget {
    let colors = &ui.theme.colors;
    let peg = (Widget::row(0.0)
        .size(px(8), px(12))
        .round(3.0)
        .fill(colors.text)
        .border(1.0, colors.background))
    .float(|node| (node.left, node.margin) = (percent(100.0 * rival), px(-8.0 * rival).left()));
    let [own_percent, rival] = [own, rival].map(|it| (100.0 * it) as u32);
    let words = phrase!(
        if is_ghost { "race-lead" } else { "race-pace" },
        own = own_percent,
        rival = rival
    );
    meter(ui, own, 4.0)
        .with(peg)
        .quietly_spoken(ui.localizer.say(words))
}
