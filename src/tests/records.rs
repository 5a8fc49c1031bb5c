//! Best times, streaks, the Daily and the records page.

use minefield::{Mode, Origin, Preset, Start, generator};

use super::*;
use crate::{
    modes::daily,
    states::{Page, Screen},
    storage::{Category, GameKey, History, Status, Summary},
};

pub fn summary(key: u64, status: Status, time_ms: u32) -> Summary {
    let (size, mode, start, origin) = (
        Preset::Expert.size(),
        Mode::NoGuess,
        Start::Opening,
        Origin::Dealt,
    );
    Summary {
        key: GameKey(key),
        size,
        mode,
        start,
        origin,
        assisted: false,
        status,
        time_ms,
        solved_bbbv: 150,
        clicks: 200,
    }
}

fn win_in(player: &mut Player, ms: u64, keys: &str) -> bool {
    player.begin(BOARD);
    player.left(at(4, 4));
    player.keys(keys);
    player.wait(ms);
    player.win();
    player.text().contains("Personal best")
}

#[test]
fn only_a_faster_unassisted_win_is_a_personal_best() {
    let mut player = Player::on(BOARD);
    let games = [
        (5000, "q"),
        (6000, "q"),
        (1000, "o"),
        (5000, "q"),
        (4000, "q"),
    ];
    assert_eq!(
        games.map(|(ms, keys)| win_in(&mut player, ms, keys)),
        [true, false, false, false, true]
    );
}

#[test]
fn the_result_has_its_figures_and_explains_them() {
    let mut player = Player::new();
    win_in(&mut player, 2000, "q");
    for figure in [
        "3BV 4",
        "3BV/s 2.00",
        "Clicks 4",
        "Efficiency 100%",
        "ZiNi 4",
    ] {
        assert!(player.control(figure).is_some(), "{figure}");
    }
    player.press("ZiNi");
    player.sees("About the fewest clicks");
}

#[test]
fn figures_count_finished_unassisted_games_of_one_kind() {
    let mut history = History::default();
    let results = [
        Status::Won,
        Status::Won,
        Status::Won,
        Status::Lost,
        Status::Won,
        Status::Unfinished,
        Status::Won,
    ];
    for (key, status) in (0..).zip(results) {
        history.add(summary(key, status, 9000 - key as u32 * 1000));
    }
    history.add(Summary {
        assisted: true,
        ..summary(7, Status::Won, 1)
    });
    history.add(Summary {
        mode: Mode::Fair,
        ..summary(8, Status::Lost, 1)
    });
    let figures = history.figures(Category::Board(
        Preset::Expert.size(),
        Mode::NoGuess,
        Start::Opening,
    ));
    assert_eq!(
        (figures.played, figures.streak, figures.best_streak),
        (6, 2, 3)
    );
    assert_eq!(
        (figures.times, figures.best[0].time_ms),
        (vec![9000, 8000, 7000, 5000, 3000], 3000)
    );
}

#[test]
fn room_is_made_from_old_replays_but_never_from_best_or_unfinished_games() {
    let mut history = History::default();
    for key in 0..9 {
        let status = [Status::Unfinished, Status::Lost]
            .get(key as usize)
            .copied()
            .unwrap_or(Status::Won);
        history.add(summary(key, status, 1000 * key as u32));
        history.replays.insert(GameKey(key));
    }
    assert_eq!(history.spare_replays(), [1, 7, 8].map(GameKey));
}

#[test]
fn a_past_game_opens_as_a_replay_and_goes_back_to_the_records() {
    let mut player = Player::new();
    win_in(&mut player, 2000, "q");
    let mut player = player.another();
    player.press("Records");
    player.press("Won · 2.000 s");
    player.until(|it| it.screen() == Screen::Replay);
    player.press("Back");
    assert_eq!(
        (player.screen(), player.state::<Page>()),
        (Screen::Menu, Page::Records)
    );
}

#[test]
fn a_hundred_thousand_games_make_a_page_of_ten() {
    let mut player = Player::new();
    let mut history = player.world_mut().resource_mut::<History>();
    (0..100_000).for_each(|key| _ = history.add(summary(key, Status::Won, 200_000 - key as u32)));
    player.press("Records");
    player.press("Expert");
    player.sees("|100000|");
    player.sees("Won · 100.001 s");
    player.press("Older games");
    player.sees("2 / 10000");
    assert!(player.count::<bevy::ui::Node>() < 400);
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
fn the_daily_streak_stands_until_a_day_is_missed() {
    let mut history = History::default();
    for day in [10, 12, 13] {
        history.add(Summary {
            origin: Origin::Daily(day),
            ..summary(day.into(), Status::Won, 1)
        });
    }
    assert_eq!(
        [13, 14, 15].map(|today| daily::streak(&history, today)),
        [2, 2, 0]
    );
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
