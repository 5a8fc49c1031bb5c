//! Fingers on a phone.

use bevy::{
    input::touch::TouchPhase::{Canceled, Ended, Moved, Started},
    prelude::*,
};
use minefield::Cell;

use super::*;
use crate::board_view::Viewport;

fn phone() -> Player {
    let mut player = Player::under_way();
    player.resize(720, 1280, 2.0);
    player
}

fn touch(player: &mut Player, cell: Cell, ms: u64) {
    let point = player.place(cell);
    player.finger(1, Started, point).update();
    player.wait(ms);
    player.finger(1, Ended, point).update();
}

#[test]
fn a_tap_reveals_or_chords_and_a_long_press_flags() {
    let mut player = phone();
    touch(&mut player, at(4, 0), 100);
    touch(&mut player, at(1, 0), 400);
    assert_eq!(player.top_row(), "HFHH1");
    touch(&mut player, at(0, 1), 0);
    assert_eq!(player.top_row(), "1FHH1");
}

#[test]
fn the_long_press_is_adjustable() {
    let mut player = phone();
    player.set(|it| it.long_press_ms = 800.0);
    touch(&mut player, at(0, 0), 700);
    touch(&mut player, at(1, 0), 800);
    assert_eq!(player.top_row(), "1FHHH");
}

#[test]
fn the_toggle_swaps_the_two() {
    let mut player = phone();
    let toggle = player.control("Dig").unwrap().rect.center();
    player
        .finger(1, Started, toggle)
        .finger(1, Ended, toggle)
        .settle();
    touch(&mut player, at(1, 0), 0);
    touch(&mut player, at(4, 0), 400);
    touch(&mut player, at(0, 1), 0);
    assert_eq!(player.top_row(), "1FHH1");
}

#[test]
fn a_pinch_a_drag_and_a_cancelled_touch_make_no_move() {
    let mut player = phone();
    let (point, cell) = (player.place(at(2, 0)), player.get::<Viewport>().cell());
    player
        .finger(1, Started, point)
        .finger(1, Canceled, point)
        .wait(900);

    let aside = Vec2::X * 100.0;
    player
        .finger(1, Started, point)
        .finger(2, Started, point + aside)
        .finger(2, Moved, point + 2.0 * aside)
        .wait(900);
    player.finger(2, Ended, point + 2.0 * aside).wait(900);
    player.finger(1, Ended, point).update();
    assert!(player.get::<Viewport>().cell() > cell);

    let (before, point) = (player.get::<Viewport>().board(), player.place(at(2, 0)));
    player
        .finger(1, Started, point)
        .finger(1, Moved, point - aside / 2.0)
        .wait(900);
    assert_eq!(
        player.get::<Viewport>().board().min,
        before.min - aside / 2.0
    );
    player
        .finger(1, Moved, point)
        .finger(1, Ended, point)
        .update();
    assert_eq!(player.record().moves.len(), 1);
}

#[test]
fn a_wide_board_is_turned_on_an_upright_phone() {
    let mut player = Player::new();
    player.resize(720, 1280, 2.0);
    player.press("Expert");
    let board = player.get::<Viewport>().board();
    assert!(board.height() > board.width() && board.width() <= 720.0 && board.height() <= 1280.0);
    touch(&mut player, at(25, 3), 0);
    player.until(|it| it.tile(at(25, 3)).is_open());
    assert_eq!(player.record().id().unwrap().first(), at(25, 3));
}

#[test]
fn a_finger_that_rests_on_one_board_does_not_play_on_the_next() {
    let mut player = phone();
    let point = player.place(at(4, 4));
    player.finger(1, Started, point).update();
    player.begin(".* ..");
    player.wait(900);
    player.finger(1, Ended, point).update();
    assert_eq!(player.record().moves, []);
}
