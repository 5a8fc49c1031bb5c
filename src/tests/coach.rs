//! Hints, odds, undo, the verdict on a loss, review, lessons and watching the computer.

use bevy::prelude::*;
use minefield::{Mark, Move, Origin, coach::Lesson};

use super::*;
use crate::{
    board::{CurrentGame, Revealed},
    board_view::{Accent, Highlights},
    coach::{Hinting, Odds},
    input::SwapTaps,
    modes::lesson::LessonProgress,
    modes::{lesson::StartLesson, replay::Replay},
    platform::HostEvent,
    states::Screen,
    storage::Incoming,
    storage::Status,
};

fn lit(player: &Player, accent: Accent) -> Vec<minefield::Cell> {
    player
        .get::<Highlights>()
        .0
        .iter()
        .filter(|it| it.1 == accent)
        .map(|it| it.0)
        .collect()
}

fn hint(player: &mut Player) {
    player.ask_for_help("t");
    player.until(|it| !it.get::<Hinting>().is_thinking());
    player.settle();
}

#[test]
fn a_hint_lights_the_numbers_then_the_cell_then_moves() {
    let mut player = Player::under_way();
    hint(&mut player);
    assert!(!lit(&player, Accent::Reason).is_empty() && lit(&player, Accent::Subject).is_empty());
    hint(&mut player);
    let cell = player.get::<Highlights>().main_cell().unwrap();
    assert_eq!(player.top_row(), "HHHHH");
    hint(&mut player);
    let right = if layout(BOARD).is_mine(cell) {
        Move::Mark(cell, Mark::Flag)
    } else {
        Move::Reveal(cell)
    };
    assert_eq!(player.record().moves[1].played, right);
    assert!(player.record().assisted && player.get::<Highlights>().0.is_empty());
}

#[test]
fn odds_are_written_on_the_cells_and_are_off_again_in_the_next_game() {
    let mut player = Player::on(".* ..");
    player.left(at(0, 0));
    player.ask_for_help("o");
    let world = player.world_mut();
    let written: Vec<_> = world
        .query::<&Text2d>()
        .iter(world)
        .map(|it| it.0.clone())
        .collect();
    assert_eq!(written, ["33"; 3]);
    assert!(player.record().assisted);
    player.keys("n");
    assert!(!player.get::<Odds>().is_on && player.count::<Text2d>() == 0);
}

#[test]
fn a_loss_is_explained_and_its_cells_are_shown() {
    let mut player = Player::under_way();
    player.right(at(0, 0));
    player.left(at(0, 1));
    player.settle();
    player.sees("wrong flag");
    assert_eq!(lit(&player, Accent::Reason), [at(0, 0)]);
}

#[test]
fn undo_and_redo_go_back_and_forth_but_keep_the_first_reveal() {
    let mut player = Player::under_way();
    player.left(at(0, 0));
    player.right(at(1, 0));
    player.ask_for_help("u");
    player.keys("u u u");
    assert_eq!(
        (player.top_row().as_str(), player.count::<Revealed>()),
        ("HHHHH", 20)
    );
    player.keys("r r r");
    assert_eq!(player.top_row(), "1FHHH");
    player.keys("u");
    player.left(at(4, 0));
    player.keys("r");
    assert_eq!(player.top_row(), "1HHH1");
}

#[test]
fn undoing_a_loss_plays_on_and_the_loss_stands() {
    let mut player = Player::under_way();
    player.lose();
    player.press("Undo");
    assert_eq!(player.screen(), Screen::Playing);
    player.win();
    let games: Vec<_> = player
        .another()
        .games()
        .iter()
        .map(|it| (it.status, it.assisted))
        .collect();
    assert_eq!(games, [(Status::Lost, false), (Status::Won, true)]);
}

#[test]
fn the_review_jumps_to_a_mistake_and_plays_on_from_there() {
    let mut player = Player::under_way();
    player.wait(1000);
    player.left(at(0, 0));
    player.wait(3000);
    player.lose();
    player.press("Review");
    player.until(|it| it.get::<Replay>().review.is_some());
    player.press("Mistake");
    player.sees("Blunder, after 3.0 s");
    assert_eq!(
        (player.top_row().as_str(), lit(&player, Accent::Subject)),
        ("1HHHH", vec![at(1, 0)])
    );
    player.press("Back");
    player.sees("Not this time");

    player.press("Review");
    player.keys("Left");
    player.press("Play on from here");
    assert_eq!(
        (player.screen(), player.top_row().as_str()),
        (Screen::Playing, "1HHHH")
    );
    assert!(player.record().assisted && player.record().origin == Origin::Known);
}

#[test]
fn a_replay_plays_steps_and_scrubs() {
    let mut player = Player::under_way();
    for x in [0, 2, 4] {
        player.wait(1000);
        player.left(at(x, 0));
    }
    player.press("Review");
    player.press("Speed");
    player.keys("Space");
    player.wait(600);
    assert_eq!(player.top_row(), "1HHHH");
    assert!(!player.get::<Replay>().recent_path().is_empty());
    player.keys("Space Right");
    assert_eq!(player.top_row(), "1H2HH");
    player.press("Timeline");
    assert_eq!(player.top_row(), "1HHHH");
}

#[test]
fn a_position_opens_with_hints() {
    let mut player = Player::new();
    player.open(Incoming::File {
        name: "a.MINE".into(),
        bytes: b"3x2x1\r\nH10\r\n110\r\n".into(),
    });
    assert!(player.screen() == Screen::Study && !player.get::<Odds>().is_on);
    (0..3).for_each(|_| hint(&mut player));
    assert_eq!(player.top_row(), "F10");
}

#[test]
fn lessons_are_offered_once_and_ticked_off() {
    let mut player = Player::new();
    player.press("Learn how to play");
    for lesson in Lesson::all() {
        player.sees(&lesson.text.to_string());
        for mine in lesson.record.layout.mines() {
            if player.tile(mine).can_open() {
                player.right(mine);
            }
        }
        if lesson.name == "chords" {
            player.left(lesson.focus[0]);
        }
        player.win();
        player.keys("Enter");
    }
    assert_eq!(
        (
            player.screen(),
            player.get::<LessonProgress>().lessons_done.len()
        ),
        (Screen::Playing, 13)
    );
    let later = player.another();
    assert!(later.control("Learn how").is_none() && later.games().is_empty());
}

#[test]
fn the_computer_plays_a_game_to_its_end_and_it_is_not_recorded() {
    let mut player = Player::new();
    player.press("More");
    player.press("Watch");
    player.right(at(0, 0));
    assert!(player.get::<CurrentGame>().record.is_none() && player.top_row() == "HHHHHHHHH");
    player.until(|it| {
        it.wait(500);
        it.screen() == Screen::GameOver
    });
    // The board is a Classic one, so it may be won or lost.
    player.sees("Computer’s game");
    assert!(player.games().is_empty());
}

#[test]
fn undo_is_offered_exactly_when_it_would_do_something() {
    let mut player = Player::under_way();
    let is_offered = |player: &Player| player.control("Undo").unwrap().enabled;
    player.left(at(4, 4));
    assert!(!is_offered(&player));
    player.right(at(1, 0));
    player.left(at(4, 4));
    assert!(is_offered(&player));
    player.press("Undo");
    assert!(!is_offered(&player) && player.top_row() == "HHHHH");
}

#[test]
fn a_replay_stops_behind_more() {
    let mut player = Player::under_way();
    player.wait(5000);
    player.win();
    player.press("Review");
    player.press("Play");
    player.press("More");
    player.wait(9000);
    assert_eq!(player.get::<Replay>().ms, 0.0);
}

#[test]
fn a_lesson_names_the_move_of_the_device_in_hand() {
    let start = |player: &mut Player, lesson| {
        player.world_mut().trigger(StartLesson(lesson));
        player.settle();
    };
    let mut desk = Player::new();
    start(&mut desk, 2);
    desk.sees("A right click flags.");
    desk.set(|it| it.swap_buttons = true);
    desk.sees("A left click flags.");
    start(&mut desk, 3);
    desk.sees("Right-click the 1.");
    desk.set(|it| it.left_click_chords = false);
    desk.sees("Middle-click the 1");
    desk.keys("Up");
    desk.settle();
    desk.sees("Press Space, Enter on the 1.");

    let mut phone = Player::new();
    phone.world_mut().trigger(HostEvent::Touchscreen(true));
    phone.resize(360, 640, 1.0);
    for (lesson, words) in [
        (0, "Tap it."),
        (3, "Tap the 1."),
        (2, "A long press flags."),
    ] {
        start(&mut phone, lesson);
        phone.sees(words);
        let text = phone.text().replace("The first click", "").to_lowercase();
        assert!(!text.contains("click"), "{text}");
    }
    phone.world_mut().trigger(SwapTaps);
    phone.settle();
    phone.sees("A tap flags now, and a long press opens.");
    let mine = phone.place(at(1, 0));
    phone.read_the_screen();
    phone.tap(mine).settle();
    assert_eq!(phone.top_row(), "HFH10");
}
