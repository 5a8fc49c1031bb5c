//! What a result suggests, and that it does so once.

use minefield::{Grade, Preset};

use super::*;
use crate::{
    board::CurrentGame,
    coach::Ending,
    modes::{lesson::InLesson, next_step::NextStep},
    platform::HostEvent,
    settings::Style,
    states::Screen,
};

/// For each win, whether a next step is suggested.
fn wins<const N: usize>(player: &mut Player, times: [u32; N]) -> [bool; N] {
    times.map(|ms| {
        player.keys("n");
        player.win_in(ms.into());
        player.world().contains_resource::<NextStep>()
    })
}

#[test]
fn three_quick_wins_in_a_row_suggest_a_larger_board_once() {
    let mut player = Player::new();
    player.press("Beginner");
    let suggested = wins(&mut player, [900, 500_000, 900, 900, 900]);
    assert_eq!(suggested, [false, false, false, false, true]);
    let mut later = player.another();
    player.press("Try Intermediate");
    assert_eq!(
        player.get::<CurrentGame>().size,
        Preset::Intermediate.size()
    );
    later.press("Beginner");
    assert_eq!(wins(&mut later, [900; 3]), [false; 3]);
}

#[test]
fn a_phone_keeps_its_size_and_gets_harder_logic() {
    let mut player = Player::new();
    player.resize(360, 640, 1.0);
    player.press("Play");
    let size = player.get::<CurrentGame>().size;
    wins(&mut player, [900; 3]);
    player.press("Try Medium");
    let game = player.get::<CurrentGame>();
    assert_eq!((game.size, game.grade), (size, Grade::Medium));
}

#[test]
fn plain_minesweeper_suggests_nothing() {
    let mut player = Player::new();
    player.set(|it| it.set_style(Style::Plain, true));
    player.press("Beginner");
    assert_eq!(wins(&mut player, [900; 3]), [false; 3]);
}

#[test]
fn the_daily_leads_to_its_puzzle_and_that_to_the_journey() {
    let mut player = Player::new();
    player.press("Daily");
    player.lose();
    player.press("Today’s puzzle");
    player.solve();
    player.press("Journey: Doorstep");
    player.sees("|Doorstep|");
}

#[test]
fn the_third_loss_to_one_kind_of_step_suggests_its_lesson() {
    let mut player = Player::new();
    let lose = |player: &mut Player| {
        player.begin(BOARD);
        player.left(at(4, 4));
        player.lose();
        player.until(|it| it.get::<Ending>().fault.is_some());
        player.settle();
        player.control("Take the lesson").is_some()
    };
    assert_eq!([(); 3].map(|()| lose(&mut player)), [false, false, true]);
    player.press("Take the lesson");
    assert_eq!(player.count::<InLesson>(), 1);
    assert_eq!([(); 3].map(|()| lose(&mut player)), [false; 3]);
}

#[test]
fn play_on_a_pages_cover_starts_a_game() {
    let mut player = Player::new();
    player.world_mut().trigger(HostEvent::Play);
    player.settle();
    assert_eq!(player.screen(), Screen::Playing);
    player.press("Menu");
    assert_eq!(player.screen(), Screen::Menu);
}
