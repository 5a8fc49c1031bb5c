//! The board of the day: an own game whose clock starts as it opens, and whose first try counts.

mod streak;

use std::time::Duration;

use bevy::prelude::*;
use minefield::{GameLog, Mode, Origin, Record, Start, generator, phrase};

pub use self::streak::Streak;
use super::own_game::{self, OwnGame};
use crate::{
    board::{self, CurrentGame, GameBegan},
    platform,
    states::Screen,
    storage::{GameKey, History, OpenSaved, SaveSlot},
};

const DAY_MS: u64 = 86_400_000;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play).add_observer(give_title);
    app.add_systems(OnEnter(Screen::GameOver), praise_streak);
}

#[derive(Event, Clone, PartialEq)]
pub struct PlayDaily;

/// Days since 1970-01-01 in UTC, which name the Daily.
pub fn today() -> u32 {
    (platform::unix_ms() / DAY_MS) as u32
}

pub fn time_to_tomorrow() -> Duration {
    Duration::from_millis(DAY_MS - platform::unix_ms() % DAY_MS)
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
    let game = GameLog::from_record(record);
    if earlier.is_some() {
        return commands.queue(|world: &mut World| own_game::begin(world, game));
    }
    // Every first try of a day is the same game, so in all windows and on all devices it has one result.
    let slot = SaveSlot::of(GameKey::at(u64::from(day) * DAY_MS));
    commands.queue(|world: &mut World| board::begin(world, game, (OwnGame::default(), slot)));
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
        let streak = Streak::of(&history, day);
        own.praise = Some(match streak.has_today {
            true => phrase!("over-streak", days = streak.current),
            false => phrase!("over-late"),
        });
    }
}
