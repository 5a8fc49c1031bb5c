//! Racing, and the speedrunner's options.

use bevy::prelude::*;
use minefield::{Mode, Preset, Start};

use super::*;
use crate::{
    board_view::{PointerTrail, Viewport},
    modes::{
        own_game::race::{Finish, Pace},
        replay::{Replay, ReplayCommand},
    },
    settings::Settings,
    states::Screen,
};

/// Wins [`BOARD`] with a cell after each second.
fn slow_win() -> Player {
    let mut player = Player::under_way();
    for x in [0, 2, 4] {
        player.wait(1000);
        player.left(at(x, 0));
    }
    player.settle();
    player
}

#[test]
fn a_best_time_is_raced_against_its_ghost_and_sets_no_record() {
    let mut player = slow_win();
    player.keys("Escape");
    player.press("Records");
    player.press("5 × 5");
    player.press("Race this game");
    player.until(|it| it.screen() == Screen::Playing);
    player.settle();
    player.right(at(1, 0));
    player.wait(1100);
    player.sees("You 86% · Ghost 95%");
    assert_eq!(
        player.get::<PointerTrail>().0.last().map(|it| it.floor()),
        Some(Vec2::new(2.0, 0.0))
    );
    player.win();
    assert_eq!(
        player.get::<Pace>().finish,
        Some(Finish::Ahead { by_ms: 900 })
    );
    assert!(player.games()[1].assisted);
    player.press("Retry");
    assert!(player.get::<Pace>().lead.unwrap().is_ghost);
    player.keys("n");
    assert_eq!(player.get::<Pace>().lead, None);
}

#[test]
fn the_pace_mark_is_off_until_asked_for_and_rests_on_what_is_on_show() {
    let mut player = slow_win();
    let lead = |player: &mut Player, picture| {
        player.begin(picture);
        player.left(at(4, 4));
        player.wait(1500);
        player.get::<Pace>().lead.map(|it| (it.own, it.rival))
    };
    assert_eq!(lead(&mut player, BOARD), None);
    player.set(|it| it.shows_pace = true);
    assert_eq!(lead(&mut player, BOARD), Some((20.0 / 23.0, 0.5)));
}

#[test]
fn a_replays_figures_follow_its_timeline_and_it_can_be_raced() {
    let mut player = slow_win();
    player.press("Review");
    for (ms, clicks) in [
        (1500.0, "Clicks 2"),
        (3000.0, "Clicks 4"),
        (0.0, "Clicks 1"),
    ] {
        player.world_mut().trigger(ReplayCommand::Seek(ms));
        player.settle();
        assert!(player.control(clicks).is_some(), "{clicks}");
        assert_eq!(player.get::<Replay>().metrics_so_far().time_ms, ms as u32);
    }
    player.press("Race this game");
    assert_eq!(
        (player.screen(), player.top_row().as_str()),
        (Screen::Playing, "HHHHH")
    );
}

#[test]
fn a_fixed_cell_is_the_same_on_every_board_and_is_remembered() {
    let mut player = Player::new();
    player.press("Settings");
    player.press("Fixed");
    player.press("Side of a cell: less");
    let mut player = player.another();
    for (scale, preset) in [
        (1.0, Preset::Beginner),
        (1.0, Preset::Expert),
        (2.0, Preset::Beginner),
        (2.0, Preset::Expert),
    ] {
        player.resize(1280, 720, scale);
        player.open_random(preset.size(), 1);
        assert_eq!(player.get::<Viewport>().cell(), 31.0 * scale);
    }
}

#[test]
fn tenths_clicks_waste_and_the_estimate_show_when_asked_for() {
    let mut player = Player::under_way();
    player.set(|it| (it.shows_tenths, it.shows_clicks, it.shows_figures) = (true, true, true));
    player.right(at(3, 0));
    player.right(at(0, 3));
    player.wait(1250);
    player.sees("|.2|");
    player.sees("Clicks 3 · Flags 1");
    player.lose();
    assert!(player.control("Wasted 1").is_some());
    assert!(player.control("Estimate 5 s").is_some());
}

#[test]
fn the_tournament_switch_sets_its_rules_and_gives_the_old_ones_back() {
    let mut player = Player::new();
    player.set(|it| (it.mode, it.question_marks) = (Mode::Fair, true));
    let rules = |player: &Player| {
        let it = player.get::<Settings>().in_force();
        (
            it.mode,
            it.start,
            it.question_marks,
            it.left_click_chords,
            it.pause_on_blur,
        )
    };
    let before = rules(&player);
    player.press("Settings");
    player.press("Tournament rules");
    assert_eq!(
        rules(&player),
        (Mode::Classic, Start::Safe, false, false, false)
    );
    player.press("Tournament rules");
    assert_eq!(rules(&player), before);
}

#[test]
fn records_have_no_flag_games_and_bests_by_each_measure() {
    let mut player = slow_win();
    player.begin(BOARD);
    player.left(at(4, 4));
    player.right(at(1, 0));
    player.wait(1000);
    player.win();
    player.keys("Escape");
    player.press("Records");
    player.press("5 × 5");
    player.sees("The average of the last 2 wins is 2.000 s.");
    player.press("Efficiency");
    player.sees("The average of the last 2 wins is 90%.");
    player.press("Only games with no flags");
    player.sees("efficiency 100%");
    assert!(player.control("Won · 1.000 s").is_none());
}
