//! The keys alone.

use bevy::prelude::*;
use minefield::Size;

use super::*;
use crate::{
    board::{CurrentGame, Revealed},
    input::Cursor,
    settings::Settings,
    states::{Page, Pause, Screen},
    ui::{HitMap, UiInteraction},
};

#[test]
fn three_sets_of_keys_move_the_cursor_which_stops_at_the_edge() {
    let mut player = Player::under_way().with_mouse_aside();
    for [up, left, down, right] in [
        ["Up", "Left", "Down", "Right"],
        ["w", "a", "s", "d"],
        ["k", "h", "j", "l"],
    ] {
        player.keys(&[up, left, up, left, up, left].join(" "));
        assert_eq!(player.get::<Cursor>().0, Some(at(0, 0)));
        player.keys(&[down, right, right].join(" "));
        assert_eq!(player.get::<Cursor>().0, Some(at(2, 1)));
    }
}

#[test]
fn a_game_is_won_with_keys_and_one_press_too_many_keeps_the_result() {
    let mut player = Player::under_way().with_mouse_aside();
    player.keys("Up Up Left f Down Space");
    assert_eq!(player.top_row(), "1F2HH");
    player.keys("Up Right Right Right Enter Enter");
    assert_eq!(player.screen(), Screen::GameOver);
    player.wait(600);
    player.keys("Enter");
    assert_eq!(
        (player.screen(), player.count::<Revealed>()),
        (Screen::Playing, 0)
    );
}

#[test]
fn restart_pause_and_back() {
    let mut player = Player::new();
    for restart in ["F2", "n"] {
        player.begin(BOARD);
        player.left(at(4, 4));
        player.keys(restart);
        assert_eq!(player.count::<Revealed>(), 0);
    }
    player.keys("p");
    assert_eq!(player.state::<Pause>(), Pause::Paused);
    player.keys("p");
    assert_eq!(player.state::<Pause>(), Pause::Running);
    player.keys("Escape");
    assert_eq!(player.screen(), Screen::Menu);
}

#[test]
fn tab_reaches_every_control_and_shows_it() {
    let mut player = Player::new();
    player.resize(360, 640, 1.0);
    for page in [
        Page::None,
        Page::SetUp,
        Page::Settings,
        Page::Records,
        Page::Learn,
    ] {
        player.insert_resource(NextState::Pending(page));
        player.settle();
        let count = player
            .get::<HitMap>()
            .targets
            .iter()
            .filter(|it| it.takes_focus())
            .count();
        let mut reached = Vec::new();
        for _ in 0..count {
            player.keys("Tab");
            let focus = player
                .get::<HitMap>()
                .focus(player.get::<UiInteraction>())
                .unwrap()
                .clone();
            assert!(
                focus.rect.min.y >= 0.0 && focus.rect.max.y <= 640.0,
                "{} is out of view",
                focus.name
            );
            assert!(player.world().entity(focus.entity).contains::<Outline>());
            assert!(
                !reached.contains(&focus.action),
                "{} came twice",
                focus.name
            );
            reached.push(focus.control.action);
        }
    }
}

#[test]
fn a_custom_size_is_typed_and_an_impossible_one_says_why() {
    let mut player = Player::new();
    player.set_up(&["Custom"]);
    assert_eq!(player.state::<Page>(), Page::SetUp);
    for (name, digits) in [("Columns", "5"), ("Rows", "4"), ("Mines", "2 0")] {
        player.press(name);
        player.keys(digits);
    }
    player.sees("holds 1 to 19 mines, not 20");
    player.keys("Enter");
    assert_eq!(player.state::<Page>(), Page::SetUp);
    player.press("Mines");
    player.keys("3 Enter");
    assert_eq!(
        (player.screen(), player.get::<CurrentGame>().size),
        (Screen::Playing, Size::new(5, 4, 3).unwrap())
    );
}

#[test]
fn a_key_can_be_bound_to_another_command() {
    let mut player = Player::new();
    player.press("Settings");
    player.press("Flag or mark");
    player.keys("n Escape");
    player.press("N is no longer a key for “New game”");
    player.press("More");
    player.press("Help");
    player.sees("|F2|");
    player.begin(BOARD);
    player.over(at(2, 2)).keys("f n");
    assert_eq!(player.tile(at(2, 2)), minefield::Tile::FLAG);
    assert_eq!(
        player.another().get::<Settings>().keys,
        player.get::<Settings>().keys
    );
}

#[test]
fn enter_resumes_wherever_the_focus_was_before_the_pause() {
    let mut player = Player::under_way();
    player.keys("Tab Tab p Enter");
    assert_eq!(
        (player.state::<Pause>(), player.count::<Revealed>()),
        (Pause::Running, 20)
    );
}

#[test]
fn a_key_plays_only_at_a_cursor_that_can_be_seen() {
    for key in ["Enter", "f"] {
        let mut player = Player::on_random(100, 100, 2000);
        let hide: [fn(&mut Player); 3] = [
            |_| {},
            |player| player.wheel(20.0).settle(),
            |player| player.tap(player.middle_of("Redo")).settle(),
        ];
        for hide in hide {
            hide(&mut player);
            let before = player.record().moves.len();
            player.keys(key);
            assert_eq!(player.record().moves.len(), before);
            player.keys(key);
            assert_eq!(player.record().moves.len(), before + 1);
        }
    }
}
