//! The Daily and its streak.

use minefield::{Origin, generator};

use super::{records::summary, *};
use crate::{
    modes::daily::{self, Streak},
    states::Screen,
    storage::{GameKey, History, Status, Summary},
};

/// The Daily of `day`, which ended at noon on the day `ended`.
fn played(day: u32, ended: u32, status: Status) -> Summary {
    let noon = GameKey::at(u64::from(ended) * 86_400_000 + 43_200_000);
    Summary {
        origin: Origin::Daily(day),
        ..summary(noon.0 + u64::from(day), status, 1)
    }
}

fn streak(games: &[Summary], today: u32) -> (usize, usize, bool) {
    let mut history = History::default();
    games.iter().for_each(|&it| _ = history.add(it));
    let streak = Streak::of(&history, today);
    (streak.current, streak.best, streak.has_today)
}

#[test]
fn the_daily_is_the_days_board_and_only_the_first_try_counts() {
    let (mut player, day) = (Player::new(), daily::today());
    player.press("Daily");
    let Origin::Daily(played) = player.record().origin else {
        panic!("not the Daily")
    };
    assert!(
        played >= day
            && player.record().id() == Some(generator::daily(played))
            && !player.record().assisted
    );
    player.win();
    player.sees("Your streak has begun");
    player.keys("Escape");
    player.press("Daily ×1");
    assert!(player.record().assisted || daily::today() > played);
}

#[test]
fn the_streak_stands_until_a_day_is_missed() {
    let games = [10, 11, 13].map(|day| played(day, day, Status::Won));
    assert_eq!(
        [11, 12, 13, 14, 15].map(|today| streak(&games, today)),
        [
            (2, 2, true),
            (2, 2, false),
            (1, 2, true),
            (1, 2, false),
            (0, 2, false)
        ]
    );
}

#[test]
fn a_day_that_is_won_late_mends_nothing() {
    let games = [(10, 10), (12, 12), (11, 12)].map(|(day, ended)| played(day, ended, Status::Won));
    assert_eq!(streak(&games, 12), (1, 1, true));
}

#[test]
fn a_lost_first_try_ends_the_streak_whatever_follows() {
    let mut games = vec![played(10, 10, Status::Won), played(11, 11, Status::Lost)];
    assert_eq!(streak(&games, 11), (0, 1, false));
    // The first release let a second tab try again unassisted.
    for assisted in [true, false] {
        let key = GameKey(games.last().unwrap().key.0 + 1);
        games.push(Summary {
            key,
            stamp: key,
            assisted,
            ..played(11, 11, Status::Won)
        });
        assert_eq!(streak(&games, 11), (0, 1, false));
    }
}

#[test]
fn an_old_daily_does_not_claim_a_streak() {
    let mut player = Player::new();
    let mut record = minefield::Record::from_id(&generator::daily(5));
    (record.origin, record.assisted) = (Origin::Daily(5), false);
    crate::modes::own_game::begin(player.world_mut(), minefield::GameLog::from_record(record));
    player.settle();
    player.win();
    player.sees("Its day has passed");
}

#[test]
fn time_and_help_on_the_daily_count_even_before_a_move() {
    let mut player = Player::new();
    player.press("Daily");
    player.wait(2000);
    assert_eq!(player.clock(), 2000);
    player.keys("o");
    player.press("Use it");
    player.keys("Escape");
    let mut later = player.another();
    later.press("Daily");
    later.until(|it| it.screen() == Screen::Playing);
    assert!(later.record().assisted || later.record().origin != player.record().origin);
}

#[test]
fn a_window_that_has_not_heard_of_the_loss_cannot_win_the_first_try() {
    let mut first = Player::new();
    let mut second = first.another();
    first.press("Daily");
    first.lose();
    second.press("Daily");
    second.win();
    second.hear(&mut first);
    second.await_writes();
    assert_eq!(first.another().statuses(), [Status::Lost]);
    second.keys("Escape");
    assert!(second.control("Daily ×").is_none());
}

#[test]
fn a_look_at_a_won_daily_leaves_continue_alone() {
    let mut player = Player::new();
    player.press("Daily");
    player.win();
    player.begin(BOARD);
    player.left(at(4, 4));
    player.keys("Escape");
    player.press("Daily");
    player.wait(3000);
    player.keys("Escape");
    player.resume();
    assert_eq!(player.record().layout, layout(BOARD));
}
