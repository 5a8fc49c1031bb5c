//! The clock and the pause.

use std::time::Duration;

use bevy::prelude::*;
use minefield::GameId;

use super::*;
use crate::{runtime::Redraw, states::Pause};

#[test]
fn it_starts_at_the_first_reveal_and_measures_real_time_past_999() {
    let mut player = Player::on(BOARD);
    player.right(at(1, 0));
    player.wait(5000);
    player.left(at(4, 4));
    assert_eq!(player.clock(), 0);
    player.wait(1_234_567);
    player.sees("|1234|");
    player.win();
    player.wait(5000);
    player.sees("1234.567 s");
}

#[test]
fn on_an_id_it_waits_for_the_players_first_move() {
    let mut player = Player::new();
    player.open_id(&GameId::new(layout(BOARD), at(4, 4)).unwrap());
    player.wait(5000);
    player.right(at(1, 0));
    player.wait(1500);
    assert_eq!(player.clock(), 1500);
}

#[test]
fn a_pause_stops_it_and_hides_the_board_and_resuming_is_no_move() {
    let mut player = Player::under_way();
    player.wait(1000);
    let mine = player.place(at(1, 0));
    player.press("Pause");
    player.wait(60_000);
    assert_eq!((player.clock(), player.count::<Sprite>()), (1000, 0));
    player.point(mine).click(MouseButton::Left).settle();
    player.wait(500);
    assert_eq!(
        (
            player.state::<Pause>(),
            player.clock(),
            player.record().moves.len()
        ),
        (Pause::Running, 1500, 1)
    );
}

#[test]
fn a_page_over_the_game_pauses_it() {
    let mut player = Player::under_way();
    player.press("Game menu");
    player.press("Share");
    player.wait(60_000);
    assert_eq!((player.clock(), player.count::<Sprite>()), (0, 0));
}

#[test]
fn frames_are_asked_for_only_when_something_will_change() {
    let asks = |player: &mut Player| {
        player.wait(600);
        player.await_writes();
        player.get::<Redraw>().take();
        player.update();
        player.get::<Redraw>().take()
    };
    let mut menu = Player::new();
    menu.press("More");
    menu.press("Help");
    assert_eq!(asks(&mut menu), None);
    assert_eq!(
        asks(&mut Player::under_way()),
        Some(Duration::from_millis(400))
    );
}

#[test]
fn leaving_the_window_during_a_deal_pauses_too() {
    let mut player = Player::new();
    player.world_mut().trigger(crate::modes::own_game::NewGame(
        minefield::Size::new(255, 255, 25_000).unwrap(),
    ));
    player.settle();
    player
        .over(at(127, 127))
        .click(MouseButton::Left)
        .blur()
        .settle();
    player.wait(5000);
    assert_eq!(
        (player.state::<Pause>(), player.clock()),
        (Pause::Paused, 0)
    );
}

#[test]
fn after_continue_the_frame_that_draws_the_board_is_not_on_the_clock() {
    let mut player = Player::under_way();
    player.wait(5000);
    player.keys("Escape");
    let place = player.middle_of("Continue");
    player.read_the_screen();
    player.point(place).click(MouseButton::Left);
    player.until(|it| it.screen() == crate::Screen::Playing);
    player.wait(700);
    player.wait(100);
    assert_eq!(player.clock(), 5100);
}
