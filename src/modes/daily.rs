//! The board of the day: an own game whose clock starts as it opens, and whose first try counts.

use std::collections::BTreeSet;

use bevy::prelude::*;
use minefield::{GameLog, Mode, Origin, Record, Start, generator, phrase};

use super::own_game::{self, OwnGame};
use crate::{
    board::{CurrentGame, GameBegan},
    platform,
    states::Screen,
    storage::{History, OpenSaved, Status},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play).add_observer(give_title);
    app.add_systems(OnEnter(Screen::GameOver), praise_streak);
}

#[derive(Event, Clone, PartialEq)]
pub struct PlayDaily;

/// Days since 1970-01-01 in UTC, which name the Daily.
pub fn today() -> u32 {
    (platform::unix_ms() / 86_400_000) as u32
}

/// The days in a row on which the Daily was won. It stands until `today` has passed without a win.
pub fn streak(history: &History, today: u32) -> usize {
    let won: BTreeSet<u32> = (history.games())
        .filter(|game| game.counts() && game.status == Status::Won)
        .filter_map(|game| match game.origin {
            Origin::Daily(day) => Some(day),
            _ => None,
        })
        .collect();
    let before = (0..today).rev().take_while(|day| won.contains(day)).count();
    before + usize::from(won.contains(&today))
}

pub fn is_won(history: &History, day: u32) -> bool {
    (history.games()).any(|it| it.origin == Origin::Daily(day) && it.status == Status::Won)
}

/// The day of `game`, if it is a Daily.
pub fn day_of(game: &GameLog) -> Option<u32> {
    match game.record.as_ref()?.origin {
        Origin::Daily(day) => Some(day),
        _ => None,
    }
}

fn play(_: On<PlayDaily>, history: Res<History>, mut commands: Commands) {
    let day = today();
    let earlier = history
        .games()
        .rfind(|game| game.origin == Origin::Daily(day));
    if let Some(game) = earlier
        && !game.is_finished()
        && history.replays.contains(&game.key)
    {
        return commands.trigger(OpenSaved(game.key));
    }
    let mut record = Record::from_id(&generator::daily(day));
    (record.mode, record.start) = (Mode::NoGuess, Start::Opening);
    record.origin = Origin::Daily(day);
    // A second try is on a board that the player has seen.
    record.assisted = earlier.is_some();
    commands.queue(|world: &mut World| own_game::begin(world, GameLog::from_record(record)));
    commands.queue(own_game::start_the_clock);
}

fn give_title(_: On<GameBegan>, game: Res<CurrentGame>, mut own: Single<&mut OwnGame>) {
    if day_of(&game).is_some() {
        own.title = Some(phrase!("daily"));
        own.stake = Some(phrase!("assist-cost-daily"));
    }
}

fn praise_streak(game: Res<CurrentGame>, history: Res<History>, mut own: Single<&mut OwnGame>) {
    if let Some(day) = day_of(&game) {
        own.praise = Some(phrase!("over-streak", days = streak(&history, day)));
    }
}
