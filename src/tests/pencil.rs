//! Tentative marks.

use bevy::prelude::*;
use minefield::{Cell, Pencil};

use super::*;
use crate::{
    board_view::PencilMarks,
    settings::{Settings, keys::Command},
};

fn with_pencil() -> Player {
    let mut player = Player::under_way();
    assert!(player.control("Pencil").is_none());
    player.set(|it| it.pencil_marks = true);
    player.press("Pencil");
    player
}

fn shown(player: &mut Player) -> Vec<(Cell, Pencil)> {
    player.settle();
    player.get::<PencilMarks>().0.clone()
}

#[test]
fn mouse_finger_and_keys_make_marks_that_are_no_moves() {
    let mut player = with_pencil();
    let moves = player.record().moves;
    player.left(at(1, 0));
    player.right(at(2, 0));
    player.left(at(2, 1));
    let place = player.place(at(3, 0));
    player.tap(place).settle();
    player.keys("Up Up Up Up Left Left Left f");
    let expected = [
        (0, Pencil::Mine),
        (1, Pencil::Safe),
        (2, Pencil::Mine),
        (3, Pencil::Safe),
    ];
    assert_eq!(
        shown(&mut player),
        expected.map(|(x, mark)| (at(x, 0), mark))
    );
    assert!(player.record().moves == moves && !player.record().assisted);

    player.keys("f");
    assert_eq!(shown(&mut player).len(), 3);
    player.keys("x");
    assert_eq!(shown(&mut player), []);
    player.keys("c");
    player.left(at(0, 0));
    assert_eq!(player.top_row(), "1HHHH");
}

#[test]
fn a_mark_stops_no_cascade_and_is_saved_with_the_game() {
    let mut player = Player::on("..*.. ..*.. ..*..");
    player.set(|it| it.pencil_marks = true);
    player.left(at(3, 0));
    player.keys("c");
    player.right(at(0, 2));
    player.right(at(2, 2));
    player.wait(1000);

    let mut later = player.another();
    later.resume();
    assert_eq!(shown(&mut later).len(), 2);
    later.keys("c");
    later.left(at(0, 0));
    assert!(later.tile(at(0, 2)).is_open());
    assert_eq!(shown(&mut later), [(at(2, 2), Pencil::Mine)]);
}

#[test]
fn the_pencil_is_put_down_with_its_game_and_catches_no_held_button() {
    let mut player = with_pencil();
    player.keys("c");
    player.over(at(1, 0)).down(MouseButton::Left).settle();
    player.keys("c c");
    player.up(MouseButton::Left).settle();
    assert_eq!(player.screen(), crate::Screen::Playing);
    player.keys("c");
    player.begin(BOARD);
    player.left(at(4, 4));
    assert!(player.tile(at(4, 4)).is_open());
}

#[test]
fn a_key_that_the_player_bound_before_its_command_existed_stays_theirs() {
    let settings: Settings = serde_json::from_str(r#"{"keys": {"mark": ["C"]}}"#).unwrap();
    assert!(settings.keys.keys(Command::Pencil).is_empty());
}
