//! Plain Minesweeper, Tournament rules, and the coach put away.

use bevy::prelude::*;
use minefield::{Grade, Mode, Preset, Start};

use super::*;
use crate::{
    board::CurrentGame,
    board_view::Viewport,
    platform::HostEvent,
    settings::{Settings, ThemeName},
    states::Screen,
    ui::Theme,
};

const COACH: [&str; 4] = ["Undo", "Redo", "Hint", "Odds"];

fn flip_in_settings(player: &mut Player, switch: &str) {
    player.press("Game menu");
    player.press("Settings");
    player.press(switch);
    player.keys("Escape");
    if player.control("Resume").is_some() {
        player.press("Resume");
    }
}

#[test]
fn one_switch_puts_the_coach_and_its_keys_away() {
    for switch in ["Undo, Redo, Hint and Odds", "Tournament", "Plain"] {
        let mut player = Player::under_way();
        player.right(at(1, 0));
        flip_in_settings(&mut player, switch);
        assert!(
            COACH.iter().all(|it| player.control(it).is_none()),
            "{switch}"
        );
        let before = player.text();
        player.keys("t o u r e");
        player.ctrl("z");
        assert_eq!((player.text(), player.top_row()), (before, "HFHHH".into()));
        assert!(!player.record().assisted);
        player.left(at(3, 0));
        player.keys("u");
        assert_eq!(player.screen(), Screen::GameOver);
        assert!(player.control("Undo").is_none());
    }
}

#[test]
fn no_stray_key_makes_a_game_assisted() {
    let mut player = Player::under_way();
    player.right(at(1, 0));
    for key in ["t", "o", "u"] {
        player.keys(&format!("{key} {key}"));
        player.sees("That key asks for help");
        player.keys("Space");
        assert!(!player.record().assisted, "{key}");
    }
    player.press("Hint");
    assert!(player.record().assisted);
}

#[test]
fn plain_minesweeper_lies_over_the_players_own_settings() {
    let mut player = Player::new();
    player.choose("Fair");
    player.set(|it| it.theme = Some(ThemeName::Dark));
    player.set_up(&["Plain Minesweeper", "Play"]);
    let looks = |player: &Player| {
        let cell = player.get::<Viewport>().cell();
        (
            player.get::<CurrentGame>().mode,
            player.get::<Theme>().name,
            cell == 24.0,
        )
    };
    assert_eq!(looks(&player), (Mode::Classic, ThemeName::Retro, true));

    let mut later = player.another();
    later.press("Play");
    assert_eq!(looks(&later), (Mode::Classic, ThemeName::Retro, true));
    // The board has no mines yet, so it follows.
    later.press("Game menu");
    later.press("Plain Minesweeper");
    later.keys("Escape");
    assert_eq!(looks(&later), (Mode::Fair, ThemeName::Dark, false));
    assert!(COACH.iter().all(|it| later.control(it).is_some()));
}

#[test]
fn a_choice_against_a_style_leaves_all_of_it() {
    let mut player = Player::new();
    player.set(|it| it.question_marks = true);
    let own = player.get::<Settings>().in_force();
    player.press("Settings");
    player.press("Tournament rules");
    player.press("One safe cell");
    player.keys("Escape");
    player.choose("No guessing");
    player.sees("Tournament rules: off");
    assert_eq!(player.get::<Settings>().in_force(), own);
}

#[test]
fn new_game_follows_rules_that_were_switched_on_in_the_last() {
    let mut player = Player::new();
    player.press("Play");
    player.open_the_middle();
    let rules = |player: &Player| {
        let game = player.get::<CurrentGame>();
        (game.mode, game.start, game.grade)
    };
    flip_in_settings(&mut player, "Tournament");
    player.press("New game");
    assert_eq!(rules(&player), (Mode::Classic, Start::Safe, Grade::Any));
    player.open_the_middle();
    flip_in_settings(&mut player, "Tournament");
    player.press("New game");
    assert_eq!(rules(&player), (Mode::NoGuess, Start::Opening, Grade::Easy));
}

#[test]
fn stored_tournament_rules_that_replaced_the_players_own_become_a_style() {
    let player = Player::new();
    let choices = r#"{"version": 1, "choices": {
        "mode": {"at": 1, "value": "classic"}, "start": {"at": 1, "value": "safe"},
        "left_click_chords": {"at": 1, "value": false}, "pause_on_blur": {"at": 1, "value": false},
        "rules_before_tournament": {"at": 1, "value": {"mode": "fair", "start": "opening",
            "question_marks": true, "left_click_chords": true, "pause_on_blur": true}}}}"#;
    let folder = player.data().join("choices");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("0000000000000001.json"), choices).unwrap();
    let mut player = { player }.another().another();
    assert_eq!(player.get::<Settings>().in_force().start, Start::Safe);
    player.press("Settings");
    player.press("Tournament rules");
    let options = player.get::<Settings>().in_force();
    assert_eq!((options.mode, options.start), (Mode::Fair, Start::Opening));
    assert!(options.question_marks && options.left_click_chords && options.pause_on_blur);
}

#[test]
fn a_tap_chords_only_if_a_click_would() {
    let mut player = Player::under_way();
    player.set(|it| it.left_click_chords = false);
    player.right(at(1, 0));
    player.tap(player.place(at(0, 1))).settle();
    player.press("Dig");
    player.tap(player.place(at(0, 1))).settle();
    assert_eq!(player.top_row(), "HFHHH");
    player.press("Flag");
    player.tap(player.place(at(4, 0))).settle();
    player.set(|it| it.left_click_chords = true);
    player.tap(player.place(at(0, 1))).settle();
    assert_eq!(player.top_row(), "1FHH1");
}

#[test]
fn a_phone_is_told_of_no_mouse_and_no_keys() {
    let mut player = Player::new();
    player.world_mut().trigger(HostEvent::Touchscreen(true));
    player.resize(360, 640, 1.0);
    player.set(|it| it.plain = true);
    player.start(Preset::Beginner.size());
    assert!(
        player.get::<Viewport>().cell() > 32.0,
        "small cells are for a mouse"
    );
    player.insert_resource(NextState::Pending(crate::states::Pause::Paused));
    use crate::states::Page::*;
    for page in [None, Help, Settings, Open] {
        player.insert_resource(NextState::Pending(page));
        player.settle();
        let text = player.text();
        for word in ["Enter", "Ctrl", "mouse", "Mouse", "Click", "click on"] {
            assert!(!text.contains(word), "{word} in {text}");
        }
    }
    player.keys("q");
    player.sees("Ctrl + V");
}

#[test]
fn the_flags_of_a_win_are_those_that_the_player_set() {
    let mut player = Player::under_way();
    player.set(|it| it.shows_clicks = true);
    player.right(at(1, 0));
    player.win();
    player.sees("Flags 1");
}
