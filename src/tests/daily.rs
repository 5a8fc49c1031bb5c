//! The Daily and its streak.

use minefield::{Origin, generator};

use super::{records::summary, *};
use crate::{
    modes::daily::{self, Day, Days},
    states::Screen,
    storage::{GameKey, History, Incoming, Invitation, Status, Summary},
};

/// The Daily of `day`, which ended at noon on the day `ended`.
pub fn played(day: u32, ended: u32, status: Status) -> Summary {
    let noon = GameKey::at(u64::from(ended) * 86_400_000 + 43_200_000);
    Summary {
        origin: Origin::Daily(day),
        ..summary(noon.0 + u64::from(day), status, 1)
    }
}

fn streak(games: &[Summary], today: u32) -> (usize, usize, bool) {
    let mut history = History::default();
    games.iter().for_each(|&it| _ = history.add(it));
    let streak = Days::of(&history, 0).streak(today);
    (streak.current, streak.best, streak.dates.contains(&today))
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
    player.sees("Won in 0.000 s");
    player.press("Daily");
    player.until(|it| it.screen() == Screen::GameOver);
    player.settle();
    player.sees("Your streak has begun");
    assert_eq!(player.statuses(), [Status::Won]);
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
fn a_lost_first_try_ends_the_streak_with_its_day_whatever_board_follows() {
    let mut games = vec![played(10, 10, Status::Won), played(11, 11, Status::Lost)];
    assert_eq!(
        [11, 12].map(|it| streak(&games, it)),
        [(1, 1, false), (0, 1, false)]
    );
    // Results of version 1 can hold a second try that is not marked as assisted.
    for assisted in [true, false] {
        let key = GameKey(games.last().unwrap().key.0 + 1);
        games.push(Summary {
            key,
            stamp: key,
            assisted,
            ..played(11, 11, Status::Won)
        });
        assert_eq!(
            [11, 12].map(|it| streak(&games, it)),
            [(1, 1, false), (0, 1, false)]
        );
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
    let games = first.another().games();
    assert_eq!(
        Vec::from_iter(games.iter().map(|it| (it.status, it.assisted))),
        [(Status::Lost, false), (Status::Won, true)]
    );
    second.keys("Escape");
    second.sees("Lost at the first try");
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
    player.until(|it| it.screen() == Screen::GameOver);
    player.wait(3000);
    player.keys("Escape");
    player.resume();
    assert_eq!(player.record().layout, layout(BOARD));
}

#[test]
fn a_past_day_from_the_calendar_earns_a_tick_but_no_streak() {
    let mut player = Player::new();
    player.press("Calendar");
    player.press("Earlier month");
    player.press("7 ");
    let day = daily::day_of(player.get::<crate::board::CurrentGame>()).unwrap();
    assert!(day < daily::today() && player.record().id() == Some(generator::daily(day)));
    player.sees("|Daily · 7 ");
    player.win();
    player.press("Calendar");
    assert!(player.control("7 ").unwrap().name.contains("Won later"));
    let days = player.get::<Days>();
    assert_eq!(
        (days.get(day), days.streak(daily::today()).best),
        (Some(Day::WonLate(0)), 0)
    );
}

#[test]
fn a_shared_daily_is_the_friends_own_first_try_with_a_time_to_beat() {
    let code = Invitation::Daily(daily::today()).code(Some(114_689));
    let mut friend = Player::new();
    friend.open(Incoming::Text(format!(
        "Can you beat it?\r\nhttps://example.org/#{}.",
        code.to_uppercase()
    )));
    friend.sees("Time to beat: 114.689 s");
    friend.wait(114_019);
    friend.win();
    friend.sees("You beat 114.689 s by 0.670 s");
    assert!(matches!(
        friend.games()[..],
        [Summary {
            origin: Origin::Daily(_),
            assisted: false,
            ..
        }]
    ));
}

#[test]
fn a_link_to_no_daily_says_why() {
    let mut player = Player::new();
    for (link, cause) in [
        ("daily=2026-12-2", "“2026-12-2” is not the date"),
        ("daily=1969-12-31", "is not the date"),
        ("daily=2026-02-30", "is not the date"),
        ("daily=9999-01-01", "1 Jan 9999 has not come yet"),
    ] {
        player.open(Incoming::Link(link.into()));
        player.sees(cause);
        assert_eq!(player.screen(), Screen::Menu);
    }
}

#[test]
fn a_lost_daily_can_be_tried_again_for_nothing() {
    let mut player = Player::new();
    player.press("Daily");
    player.lose();
    player.press("Try again");
    player.win();
    player.keys("Escape");
    player.sees("Lost at the first try");
    assert!(player.games()[1].assisted);
}

#[test]
fn the_card_says_how_the_board_and_the_puzzle_each_stand() {
    let mut player = Player::new();
    player.sees("Timed, one try");
    player.press("Daily");
    player.lose();
    player.keys("Escape");
    for words in [
        "Lost at the first try",
        "The puzzle can still win you the day",
        "Logic, no clock",
    ] {
        player.sees(words);
    }
    player.press("Today’s puzzle");
    player.solve();
    player.keys("Escape");
    for words in ["Lost at the first try", "Today counts", "3 stars"] {
        player.sees(words);
    }
}

#[test]
fn a_daily_leaves_play_on_a_phone_at_pocket() {
    let mut player = Player::new();
    player.resize(360, 640, 1.0);
    player.press("Daily");
    player.lose();
    player.keys("Escape");
    player.sees("Pocket · No guessing");
}
