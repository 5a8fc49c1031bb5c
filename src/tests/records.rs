//! Best times, streaks, the Daily and the records page.

use minefield::{GameId, Mode, Origin, Preset, Start, generator};

use super::*;
use crate::{
    i18n::readable_time,
    states::{Page, Screen},
    storage::{Category, Figures, GameKey, History, Status, Summary},
    ui::Scroll,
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
        stamp: GameKey(key),
        size,
        mode,
        start,
        origin,
        assisted: false,
        status,
        time_ms,
        solved_bbbv: 150,
        clicks: 200,
        grade: minefield::Grade::Any,
        is_flagless: false,
        claims: 0,
        date_has_no_zone: false,
        began: None,
        is_untouched: false,
        first_try: None,
    }
}

fn win_in(player: &mut Player, ms: u64, keys: &str) -> bool {
    player.begin(BOARD);
    player.left(at(4, 4));
    player.ask_for_help(keys);
    player.wait(ms);
    player.win();
    let text = player.text();
    text.contains("Personal best") || text.contains("Your first win")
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
    assert!(player.control("3BV").is_none());
    player.press("Details");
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
        minefield::Grade::Any,
    ));
    assert_eq!(
        (figures.played, figures.streak, figures.best_streak),
        (6, 2, 3)
    );
    assert_eq!(
        (
            Vec::from_iter(figures.wins.iter().map(|it| it.time_ms)),
            figures.best_by(crate::storage::Measure::Time)[0].time_ms
        ),
        (vec![9000, 8000, 7000, 5000, 3000], 3000)
    );
}

#[test]
fn no_replay_is_spare_that_is_unfinished_or_in_any_list_of_bests() {
    let mut history = History::default();
    for key in 0..14 {
        let status = [Status::Unfinished, Status::Lost]
            .get(key as usize)
            .copied()
            .unwrap_or(Status::Won);
        // The earlier a win, the faster, and the later, the more efficient.
        history.add(Summary {
            clicks: 300 - key as u32,
            ..summary(key, status, 1000 * key as u32)
        });
        history.replays.insert(GameKey(key));
    }
    let spare = Vec::from_iter(history.spare_replays().iter().map(|it| it.key.0));
    assert_eq!(spare, [1, 7, 8]);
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
    player.sees("|Played|");
    player.sees("|100000|");
    player.sees("Won · 100.001 s");
    player.press("Older games");
    player.sees("2 / 10000");
    assert!(player.count::<bevy::ui::Node>() < 400);
}

#[test]
fn a_win_rate_reads_0_or_100_only_if_it_is() {
    let game = summary(0, Status::Won, 1);
    let rate = |won: usize, played| {
        Figures {
            played,
            wins: vec![game; won],
            ..Figures::default()
        }
        .win_rate()
    };
    assert_eq!(
        [
            (2990, 3000),
            (2999, 3000),
            (3000, 3000),
            (1, 3000),
            (0, 3),
            (2, 3)
        ]
        .map(|(won, played)| rate(won, played)),
        ["99.6%", "99.9%", "100%", "0.1%", "0%", "67%"]
    );
}

#[test]
fn the_chart_has_a_scale_and_an_average() {
    let mut player = Player::on(BOARD);
    for ms in [32_773, 11_500, 5439] {
        win_in(&mut player, ms, "q");
    }
    player.keys("Escape");
    player.press("Records");
    player.sees("The average of the last 3 wins is 16.571 s.");
}

#[test]
fn a_shared_board_is_no_guessing_exactly_if_logic_clears_it() {
    let mut player = Player::new();
    let coin_toss = GameId::new(layout("*.... ....."), at(4, 0)).unwrap();
    for (id, mode) in [
        (generator::daily(1), Mode::NoGuess),
        (coin_toss, Mode::Classic),
    ] {
        player.open_id(&id);
        player.lose();
        assert_eq!(player.games().last().unwrap().mode, mode);
    }
}

#[test]
fn times_are_written_in_one_way() {
    assert_eq!(
        [999, 60_000, 114_789].map(|ms| crate::i18n::english(&readable_time(ms))),
        ["0.999 s", "60.000 s", "114.789 s"]
    );
}

#[test]
fn a_result_says_what_its_time_means() {
    let mut player = Player::on(BOARD);
    for (ms, meaning) in [
        (5000, "Your first win"),
        (5670, "0.670 s off your best, 2nd of 2"),
        (80_000, "75.000 s off your best, 3rd of 3"),
        (5000, "Level with your best"),
        (4997, "Personal best, by 0.003 s"),
    ] {
        win_in(&mut player, ms, "q");
        player.sees(meaning);
    }
}

#[test]
fn false_starts_stay_out_of_the_list_until_they_are_asked_for() {
    let mut player = Player::new();
    for (key, clicks) in [(1, 3), (2, 4)] {
        let game = Summary {
            clicks,
            ..summary(key, Status::Unfinished, 1000 * clicks)
        };
        player.world_mut().resource_mut::<History>().add(game);
    }
    player.press("Records");
    player.press("All games");
    player.sees("Unfinished · 4.000 s");
    assert!(!player.text().contains("3.000 s"));
    player.press("Show games left");
    player.sees("Unfinished · 3.000 s");
}

#[test]
fn coming_back_from_a_replay_finds_the_list_as_it_was() {
    let mut player = Player::on(BOARD);
    for ms in 1..=9 {
        win_in(&mut player, ms * 1000, "q");
    }
    player.keys("Escape");
    player.press("Records");
    player.press("5 × 5");
    player.wheel(-5.0).settle();
    let place = player.middle_of("Won · 9.000 s");
    player.read_the_screen();
    player.point(place).click(bevy::prelude::MouseButton::Left);
    player.until(|it| it.screen() == Screen::Replay);
    player.keys("Escape");
    assert_eq!(
        (
            player.middle_of("Won · 9.000 s"),
            player.get::<Scroll>().offset
        ),
        (place, 300.0)
    );
    player.keys("Escape");
    assert_eq!(player.state::<Page>(), Page::Records);
}
