//! Fair mode, the coach's pictures, lessons and Watch do what they say.

use bevy::prelude::*;
use minefield::{Cell, GameLog, Mode, Record, Start, Tile, coach::Lesson, solver};

use super::*;
use crate::{
    board::CurrentGame,
    board_view::{Accent, Highlights, Viewport},
    coach::Hinting,
    modes::lesson::LessonProgress,
    modes::{lesson::StartLesson, own_game, replay::Replay},
    states::{Pause, Screen},
};

fn lit(player: &mut Player, accent: Accent) -> Vec<Cell> {
    player.settle();
    let all = player.get::<Highlights>().0.iter();
    all.filter(|it| it.1 == accent).map(|it| it.0).collect()
}

fn hint(player: &mut Player) {
    player.ask_for_help("t");
    player.until(|it| !it.get::<Hinting>().is_thinking());
    player.settle();
}

fn review(player: &mut Player) {
    player.settle();
    player.press("Review");
    player.until(|it| it.get::<Replay>().review.is_some());
    player.settle();
}

#[test]
fn playing_on_stays_fair_and_the_same_board_is_not_called_so() {
    let mut player = Player::new();
    let record = Record::new(layout("*. .. .. .. **"), Mode::Fair, Start::Safe);
    own_game::begin(player.world_mut(), GameLog::from_record(record));
    player.settle();
    player.left(at(0, 2));
    player.left(at(0, 4));
    review(&mut player);
    player.press("Play on");
    player.sees("Fair · with help");
    player.right(at(1, 0));
    player.left(at(0, 1));
    player.settle();
    player.sees("You won");

    player.press("Retry");
    player.sees("Classic · with help");
    player.lose();
    player.sees("Bad luck");
    player.press("Play again");
    assert_eq!(player.get::<CurrentGame>().mode, Mode::Fair);
}

#[test]
fn no_tick_covers_a_wrong_flag_or_a_number() {
    let mut player = Player::new();
    player.set(|it| it.assistance_explained = true);
    player.open_id(&"9x9:4,4,u000100540400082104020".parse().unwrap());
    player.right(at(6, 0));
    (0..2).for_each(|_| hint(&mut player));
    assert_eq!(
        (
            lit(&mut player, Accent::WrongFlag),
            lit(&mut player, Accent::Safe)
        ),
        (vec![at(6, 0)], vec![])
    );
    player.left(at(5, 0));
    assert_eq!(lit(&mut player, Accent::WrongFlag), [at(6, 0)]);
    player.sees("A wrong flag misled");
    assert!(
        lit(&mut player, Accent::Safe)
            .into_iter()
            .all(|it| player.tile(it) == Tile::BLANK)
    );
}

#[test]
fn a_hint_tells_its_two_numbers_apart_and_says_what_the_next_press_does() {
    let mut player = Player::on(".*..*. ...... ......");
    player.left(at(0, 2));
    hint(&mut player);
    player.sees("Press again to see the cell");
    hint(&mut player);
    for words in [
        "Exactly 1 mine is here: this 1",
        "The lit 1 needs 1 mine",
        "Play it",
    ] {
        player.sees(words);
    }
    let cell = lit(&mut player, Accent::Safe)[0];
    let group = player
        .get::<crate::board_view::ShownProof>()
        .sum()
        .unwrap()
        .groups[0]
        .source;
    let numbers = [lit(&mut player, Accent::Reason)[0], group.cell().unwrap()];
    assert_eq!(numbers.map(|it| it.distance(cell)), [1, 2]);
}

#[test]
fn a_click_on_the_mine_that_a_hint_shows_flags_it() {
    let mut player = Player::on(".*.. .... ....");
    player.left(at(3, 2));
    (0..2).for_each(|_| hint(&mut player));
    assert_eq!(lit(&mut player, Accent::Mine), [at(1, 0)]);
    player.left(at(1, 0));
    assert_eq!(player.tile(at(1, 0)), Tile::FLAG);
}

#[test]
fn the_losing_move_is_one_press_away_and_a_blunder_lights_its_proof() {
    for (picture, first, last, button, has_proof) in [
        (".*.. .... ....", at(3, 2), at(1, 0), "Mistake", true),
        (".*... ..... ....*", at(0, 0), at(1, 0), "Loss", false),
        ("*. .. ..", at(0, 2), at(0, 0), "Loss", false),
    ] {
        let mut player = Player::on(picture);
        player.left(first);
        player.left(last);
        review(&mut player);
        assert!(player.control("Play on").unwrap().enabled);
        player.press(button);
        assert_eq!(lit(&mut player, Accent::Subject), [last]);
        assert_eq!(
            lit(&mut player, Accent::Reason)
                .iter()
                .any(|&it| it != at(0, 0) && player.tile(it).is_open()),
            has_proof
        );
    }
}

fn finish_each_lesson(step: impl Fn(&mut Player, &Lesson)) {
    let mut player = Player::new();
    for (index, lesson) in Lesson::all().iter().enumerate() {
        player.world_mut().trigger(StartLesson(index));
        player.settle();
        for _ in 0..100 {
            if player.screen() == Screen::Playing {
                step(&mut player, lesson);
                player.settle();
            }
        }
        assert!(
            player
                .get::<LessonProgress>()
                .lessons_done
                .contains(lesson.name),
            "{}",
            lesson.name
        );
    }
    player.sees("That was the last lesson");
    player.press("Play a game");
    assert!(player.screen() == Screen::Playing && player.get::<CurrentGame>().record.is_none());
}

#[test]
fn hints_alone_finish_each_lesson_with_a_tick() {
    finish_each_lesson(|player, _| hint(player));
}

#[test]
fn doing_as_each_lesson_says_always_does_something_and_earns_its_tick() {
    finish_each_lesson(|player, lesson| {
        let (words, cells, before) = (
            player.text(),
            lit(player, Accent::Reason),
            player.position(),
        );
        let analysis = solver::analyze(&before).unwrap();
        let is_meant = |cell: Cell| {
            words.contains("open the other two")
                || words.contains("open the last cell")
                || words.contains("The rest are safe")
                || cells.iter().any(|it| it.distance(cell) == 1)
        };
        let mut covered = Vec::from_iter(
            before
                .grid()
                .cells()
                .filter(|&it| before.tile(it).can_open() && is_meant(it)),
        );
        covered.sort_by_key(|&it| !(analysis.is_mine(it) && words.contains("Flag them")));
        let next = covered
            .iter()
            .find(|&&it| analysis.is_safe(it) || analysis.is_mine(it));
        if words.contains("press Hint") {
            (0..3).for_each(|_| hint(player));
        } else if words.contains("Click it") || words.contains("Click the 1") {
            player.left(cells[0]);
        } else if let Some(&cell) = next {
            if analysis.is_mine(cell) {
                player.right(cell)
            } else {
                player.left(cell)
            }
        }
        assert_ne!(player.position(), before, "{}: {words}", lesson.name);
    });
}

#[test]
fn watch_goes_at_reading_speed_and_can_be_paused_looked_at_and_stepped() {
    let mut player = Player::new();
    player.press("More");
    player.press("Watch");
    let moves = |it: &Player| {
        it.get::<CurrentGame>()
            .record
            .as_ref()
            .map_or(0, |it| it.moves.len())
    };
    player.wait(2500);
    player.settle();
    assert!(moves(&player) == 0 && !player.control("Slower").unwrap().enabled);
    player.keys("p");
    player.sees("The first cell is always safe");
    player.press("Step");
    player.until(|it| it.state::<Pause>() == Pause::Paused);
    player.wait(60_000);
    assert!(moves(&player) == 1 && player.get::<Viewport>().is_shown());
    assert!(!lit(&mut player, Accent::Subject).is_empty());
}
