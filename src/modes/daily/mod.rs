//! The board of the day: an own game whose clock starts as it opens, and whose first try counts.

mod date;
mod streak;

use bevy::prelude::*;
use minefield::{GameLog, Mode, Origin, Outcome, Record, Start, generator, phrase, text::Phrase};

pub use self::{
    date::{time_to_tomorrow, today, utc_offset},
    streak::{Day, Days},
};
use super::{
    PlayAgain,
    own_game::{self, OwnGame},
    puzzle::{OpenPuzzle, PuzzleProgress, Which},
};
use crate::{
    board::{self, Cells, CurrentGame, GameBegan},
    i18n::{daily_name, day_name, readable_time},
    platform,
    states::Screen,
    steps::Step,
    storage::{
        self, DAY_MS, DailyOpened, GameKey, History, Invitation, OpenResult, SaveSlot, Summary,
    },
    ui::Toasts,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Days>();
    app.add_observer(open)
        .add_observer(follow_link)
        .add_observer(play)
        .add_observer(share)
        .add_observer(reassure)
        .add_observer(give_title);
    let recount = |history: Res<History>, puzzles: Res<PuzzleProgress>, mut days: ResMut<Days>| {
        *days = days_now(&history, &puzzles)
    };
    app.add_systems(
        Update,
        recount
            .run_if(resource_changed::<History>.or_eager(resource_changed::<PuzzleProgress>))
            .in_set(Step::Coach),
    );
    app.add_systems(OnEnter(Screen::GameOver), tell_of_streak);
}

/// Goes to the Daily of this day: to its result if it is finished, and otherwise to its board.
#[derive(Event, Clone, PartialEq)]
pub struct OpenDaily(pub u32);

/// Starts the Daily of this day, even if it has been played.
#[derive(Event, Clone, PartialEq)]
pub struct PlayDaily(pub u32);

/// Sends the result of this day's Daily, and a link to it, to a friend.
#[derive(Event, Clone, PartialEq)]
pub struct ShareDaily(pub u32);

/// The day of `game`, if it is a Daily.
pub fn day_of(game: &GameLog) -> Option<u32> {
    match game.record.as_ref()?.origin {
        Origin::Daily(day) => Some(day),
        _ => None,
    }
}

/// Every first try of a day is the same game, so in all windows and on all devices it has one result.
pub fn key_of(day: u32) -> GameKey {
    GameKey::at(u64::from(day) * DAY_MS)
}

fn days_now(history: &History, puzzles: &PuzzleProgress) -> Days {
    Days::of(history, utc_offset()).with_puzzles(puzzles)
}

fn latest_try(history: &History, day: u32) -> Option<&Summary> {
    history.tries().rfind(|it| it.origin == Origin::Daily(day))
}

fn follow_link(link: On<DailyOpened>, mut toasts: ResMut<Toasts>, mut commands: Commands) {
    match link.day {
        // It is tomorrow somewhere already.
        day if day > today() + 1 => toasts.warn(phrase!("daily-not-yet", date = day_name(day))),
        day if link.is_puzzle => commands.trigger(OpenPuzzle(Which::Daily(day))),
        day => commands.trigger(OpenDaily(day)),
    }
}

fn open(event: On<OpenDaily>, history: Res<History>, mut commands: Commands) {
    match latest_try(&history, event.0).filter(|it| history.replays.contains(&it.key)) {
        Some(game) => commands.trigger(OpenResult(game.key)),
        None => commands.trigger(PlayDaily(event.0)),
    }
}

/// What a friend is told of the first try of `day`, whichever one is on the screen, and its time.
pub fn boast(days: &Days, day: u32) -> (Phrase, Option<u32>) {
    let (result, time_ms) = match days.get(day) {
        Some(Day::Won(ms) | Day::WonLate(ms)) => {
            let streak = days.streak(today()).current;
            (
                phrase!("share-daily-won", time = readable_time(ms), days = streak),
                Some(ms),
            )
        }
        Some(Day::Assisted) => (phrase!("share-daily-assisted"), None),
        _ => (phrase!("share-daily-lost"), None),
    };
    (
        phrase!("share-daily", date = day_name(day), result = result),
        time_ms,
    )
}

fn share(event: On<ShareDaily>, days: Res<Days>, mut commands: Commands) {
    let (day, (words, time_ms)) = (event.0, boast(&days, event.0));
    commands.queue(move |world: &mut World| {
        storage::send(world, words, &Invitation::Daily(day), time_ms)
    });
}

fn play(event: On<PlayDaily>, history: Res<History>, mut commands: Commands) {
    let (day, earlier) = (event.0, latest_try(&history, event.0));
    let mut record = Record::from_id(&generator::daily(day));
    (record.mode, record.start) = (Mode::NoGuess, Start::Opening);
    record.origin = Origin::Daily(day);
    (record.started_at, record.utc_offset) = (platform::unix_ms(), Some(utc_offset()));
    // A second try is on a board that the player has seen.
    record.assisted = earlier.is_some();
    let game = GameLog::from_record(record);
    if earlier.is_some() {
        return commands.queue(|world: &mut World| own_game::begin(world, game));
    }
    let slot = SaveSlot::of(key_of(day));
    commands.queue(|world: &mut World| board::begin(world, game, (OwnGame::default(), slot)));
    commands.queue(own_game::start_the_clock);
}

fn give_title(_: On<GameBegan>, game: Res<CurrentGame>, mut own: Single<&mut OwnGame>) {
    if let Some(day) = day_of(&game) {
        own.title = Some(daily_name(day));
        own.stake = Some(phrase!("assist-cost-daily"));
    }
}

fn tell_of_streak(
    game: Res<CurrentGame>,
    cells: Cells,
    history: Res<History>,
    puzzles: Res<PuzzleProgress>,
    mut own: Single<&mut OwnGame>,
) {
    if let Some(day) = day_of(&game) {
        let days = days_now(&history, &puzzles);
        let streak = days.streak(today());
        own.remark = Some(match days.get(day) {
            _ if game.is_assisted() || cells.outcome() != Some(Outcome::Won) => {
                phrase!(if day >= today() && !days.counts(day) {
                    "daily-try-the-puzzle"
                } else {
                    "daily-one-try"
                })
            }
            // The streak is among the honours.
            Some(Day::Won(_)) if streak.dates.contains(&day) => return,
            Some(Day::Won(_)) => phrase!("over-on-time"),
            Some(Day::WonLate(_)) => phrase!("over-late"),
            _ => phrase!("daily-one-try"),
        });
    }
}

/// A new board says how to get the last game back, but a Daily with no move yet is no game.
fn reassure(_: On<PlayAgain>, game: Res<CurrentGame>, mut toasts: ResMut<Toasts>) {
    if day_of(&game).is_some() && game.record.as_ref().and_then(Record::first_move).is_none() {
        toasts.tell(phrase!("daily-waits"));
    }
}
