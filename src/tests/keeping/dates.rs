//! The Daily goes by the player's own date.

use minefield::{Origin, Record, generator};

use super::{records::summary, *};
use crate::{
    board::CurrentGame,
    modes::daily::{self, Day, Days, OpenDaily},
    states::Screen,
    storage::{Began, DAY_MS, GameKey, History, Incoming, Invitation, Status, Summary},
};

const SYDNEY: i16 = 11 * 60;
const LOS_ANGELES: i16 = -8 * 60;
const DAY: u32 = 20_000;

/// The moment at which a clock that is `offset` minutes ahead of UTC shows this date and time.
fn moment(day: u32, (hour, minute): (i64, i64), offset: i16) -> u64 {
    (u64::from(day) * DAY_MS).strict_add_signed((60 * hour + minute - i64::from(offset)) * 60_000)
}

/// A win of the Daily of `day`, from before the player's clock was stored.
fn old_win(day: u32, ended: u64) -> Summary {
    Summary {
        origin: Origin::Daily(day),
        stamp: GameKey::at(ended),
        ..summary(daily::key_of(day).0, Status::Won, 1000)
    }
}

/// A win of the Daily of `day` that takes three minutes, as it comes back from its stored record.
fn win(day: u32, began: u64, offset: i16) -> Summary {
    let mut record = Record::from_id(&generator::daily(day));
    (record.started_at, record.utc_offset) = (began, Some(offset));
    let record = Record::from_bytes(&record.to_bytes()).unwrap();
    Summary {
        began: Summary::of(GameKey(0), GameKey(0), &record).began,
        ..old_win(day, began + 180_000)
    }
}

fn days(games: &[Summary], offset: i16) -> Days {
    let mut history = History::default();
    games.iter().for_each(|&it| _ = history.add(it));
    Days::of(&history, offset)
}

#[test]
fn a_try_counts_if_it_began_by_its_date_wherever_the_player_goes_afterwards() {
    for offset in [SYDNEY, LOS_ANGELES, 0, 345] {
        for (date, time, counts) in [
            (DAY, (10, 58), true),
            (DAY, (0, 0), true),
            (DAY, (23, 59), true),
            (DAY - 1, (20, 0), true),
            (DAY + 1, (0, 0), false),
            (DAY + 1, (9, 0), false),
        ] {
            let game = win(DAY, moment(date, time, offset), offset);
            for now in [SYDNEY, LOS_ANGELES] {
                let day = days(&[game], now).get(DAY);
                assert_eq!(
                    day == Some(Day::Won(1000)),
                    counts,
                    "{offset} {date} {time:?}"
                );
            }
        }
    }
}

/// A player wins one Daily at the same hour of each day. After five days the game is updated.
#[test]
fn no_streak_gets_shorter_when_the_date_stops_being_utc() {
    for offset in (-12..=14).map(|hours| 60 * hours) {
        for hour in 0..24 {
            let at = |date| moment(date, (hour, 30), offset);
            let mut games =
                Vec::from_iter((DAY..DAY + 5).map(|it| old_win((at(it) / DAY_MS) as u32, at(it))));
            for today in [DAY + 4, DAY + 5] {
                assert_eq!(
                    days(&games, offset).streak(today).current,
                    5,
                    "{offset} {hour}"
                );
            }
            for today in DAY + 5..DAY + 8 {
                if days(&games, offset).get(today).is_none() {
                    games.push(win(today, at(today), offset));
                }
            }
            // The gap is closed for good, on any clock.
            let streak = days(&games, -offset).streak(DAY + 7);
            assert_eq!(
                (streak.current, streak.best),
                (games.len(), games.len()),
                "{offset} {hour}"
            );
            assert_eq!(days(&games[..5], offset).streak(DAY + 7).current, 0);
        }
    }
}

#[test]
fn a_day_that_was_really_missed_before_the_update_ends_the_streak() {
    let games = [
        old_win(DAY, moment(DAY, (20, 0), SYDNEY)),
        win(DAY + 2, moment(DAY + 2, (20, 0), SYDNEY), SYDNEY),
    ];
    assert_eq!(days(&games, SYDNEY).streak(DAY + 2).current, 1);
}

#[test]
fn the_card_says_how_long_is_left_and_a_link_to_tomorrow_opens_and_counts() {
    let mut player = Player::new();
    let card = player.control("Daily").unwrap().name.clone();
    assert!(
        card.ends_with(" left") || card.ends_with("Last minute"),
        "{card}"
    );
    let link = |days| Incoming::Link(Invitation::Daily(daily::today() + days).code(None));
    player.open(link(3));
    player.sees("has not come yet");
    player.open(link(1));
    player.win();
    player.sees("Your streak has begun");
}

#[test]
fn an_old_daily_is_shared_with_the_streak_as_it_is_now() {
    let (mut player, day) = (Player::new(), daily::today() - 10);
    for day in [day - 1, day] {
        let began = Some(Began { day, utc_offset: 0 });
        let game = Summary {
            began,
            ..old_win(day, u64::from(day) * DAY_MS + 1)
        };
        player.world_mut().resource_mut::<History>().add(game);
    }
    let words = |player: &Player| crate::i18n::english(&daily::boast(player.get(), day).0);
    assert!(!words(&player).contains("streak"), "{}", words(&player));
    player.press("Daily");
    player.win();
    assert!(words(&player).contains("My streak is 1 day"));
}

#[test]
fn the_calendar_opens_on_this_month() {
    let mut player = Player::new();
    player.press("Calendar");
    let this_month = player.text();
    player.press("Earlier month");
    player.keys("Escape");
    player.press("Calendar");
    let sorted =
        |text: String| std::collections::BTreeSet::from_iter(text.split('|').map(String::from));
    assert_eq!(sorted(player.text()), sorted(this_month));
}

#[test]
fn a_board_that_was_only_looked_at_is_in_neither_continue_nor_records() {
    for day in [daily::today() - 40, daily::today()] {
        let mut player = Player::under_way();
        player.keys("Escape");
        let games = player.games();
        player.world_mut().trigger(OpenDaily(day));
        player.settle();
        player.wait(30_000);
        for mut later in [player.another(), {
            player.keys("Escape");
            player.another()
        }] {
            assert_eq!(later.games(), games);
            assert_eq!(later.get::<History>().to_continue(), games.first());
            later.await_writes();
        }

        // The look was not free, and a move makes it a game.
        player.world_mut().trigger(OpenDaily(day));
        player.until(|it| it.screen() == Screen::Playing);
        player.settle();
        assert!(player.clock() == 30_000 && !player.record().assisted);
        player.right(player.record().layout.mines().next().unwrap());
        player.wait(300);
        let mut later = player.another();
        later.resume();
        assert_eq!(
            (
                daily::day_of(later.get::<CurrentGame>()),
                later.games().len()
            ),
            (Some(day), 2)
        );
    }
}
