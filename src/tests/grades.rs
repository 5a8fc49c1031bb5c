//! Choosing a grade, and following a hard step.

use bevy::prelude::*;
use minefield::{GameId, Grade, Job, Move, Preset, Size, coach::Verdict, generator::Grader};

use super::*;
use crate::{
    board::{CurrentGame, Dealing, DealtAhead, NoBoard},
    board_view::{Accent, Highlights},
    modes::{own_game::NewGame, replay::Replay},
    states::Screen,
    storage::{Category, History},
};

fn deal(player: &mut Player) -> Option<Grade> {
    player.left(at(4, 4));
    player.until(|it| it.get::<CurrentGame>().record.is_some());
    player.settle();
    Grader::new(&player.record().id().unwrap()).finish().grade
}

#[test]
fn a_newcomers_first_board_is_easy_unless_they_ask_for_more() {
    for (buttons, grade) in [
        (&["Play"][..], Grade::Easy),
        (&["Beginner"], Grade::Easy),
        (&["Set up", "Any", "Play"], Grade::Any),
        (&["Expert"], Grade::Any),
    ] {
        let mut player = Player::new();
        buttons.iter().for_each(|it| player.press(it));
        let dealt = deal(&mut player);
        assert!(
            player.record().grade == grade && (grade == Grade::Any || dealt == Some(grade)),
            "{buttons:?}"
        );
    }
}

#[test]
fn a_chosen_grade_is_dealt_named_and_kept_apart_in_the_records() {
    let mut player = Player::new();
    player.choose("Medium");
    player.press("Beginner");
    player.sees("Medium logic");
    assert_eq!(deal(&mut player), Some(Grade::Medium));
    player.win();
    player.until(|it| it.text().contains("Hardest step: 2 numbers"));
    player.press("Play again");
    assert_eq!(player.get::<CurrentGame>().grade, Grade::Medium);

    let mut later = player.another();
    let kinds = Vec::from_iter(later.get::<History>().figures_where(|_| true).into_keys());
    assert!(matches!(kinds[..], [Category::Board(.., Grade::Medium)]));
    later.choose("Classic");
    later.press("Beginner");
    assert_eq!(later.get::<CurrentGame>().grade, Grade::Any);
}

#[test]
fn a_slow_grade_is_dealt_before_the_click() {
    let mut player = Player::new();
    player.choose("Hard");
    player.press("Intermediate");
    let centre = Preset::Intermediate.size().grid().centre();
    player.until(|it| it.get::<DealtAhead>().stock.serves(centre));
    player.over(centre).click(MouseButton::Left).update();
    assert!(player.count::<Dealing>() == 0 && player.tile(centre).is_open());
    assert_eq!(
        Grader::new(&player.record().id().unwrap()).finish().grade,
        Some(Grade::Hard)
    );
}

#[test]
fn a_grade_that_is_not_found_offers_the_nearest() {
    let mut player = Player::new();
    player.choose("Hard");
    player
        .world_mut()
        .trigger(NewGame(Size::new(40, 30, 240).unwrap()));
    player.settle();
    player.left(at(4, 4));
    player.until(|it| it.world().contains_resource::<NoBoard>());
    player.settle();
    assert!(player.get::<CurrentGame>().record.is_none());
    player.press("Play at grade Any");
    assert!(deal(&mut player).is_some() && player.record().grade == Grade::Any);
}

#[test]
fn a_hint_with_no_sum_is_followed_step_by_step_on_the_board() {
    let mut player = Player::new();
    player.open(crate::storage::Incoming::Text(
        "5x5x10\nH2HHH\n1HH5H\nH4HH1\n2HHHH\nH2HHH".into(),
    ));
    player.keys("t t");
    let before = player.position();
    player.press("Step by step");
    player.sees("Suppose that this cell is a mine.");
    let shows = |it: &Player, accent| it.get::<Highlights>().0.iter().any(|it| it.1 == accent);
    assert!(shows(&player, Accent::Supposed { is_mine: true }));
    player.keys("e");
    player.press("Step back");
    player.sees("Suppose that");
    let mut has_broken = false;
    while player.control("Step forward").unwrap().enabled {
        player.press("Step forward");
        has_broken |= shows(&player, Accent::Clash);
    }
    player.sees("So this cell is safe.");
    assert!(has_broken && player.position() == before);
}

#[test]
fn review_jumps_to_the_move_that_passes_the_hardest_step() {
    let id: GameId = "9x9:4,4,u22200840002a000008800".parse().unwrap();
    let stuck = Grader::new(&id).finish().stuck_at.unwrap();
    let mut player = Player::new();
    player.open_id(&id);
    for cell in stuck.grid().cells().filter(|&it| stuck.tile(it).is_open()) {
        if !player.tile(cell).is_open() {
            player.left(cell);
        }
    }
    let moves = player.record().moves.len();
    player.win();
    player.press("Review");
    player.until(|it| it.get::<Replay>().hardest().is_some());
    player.settle();
    player.press("Hardest");
    player.sees("The next move is the hardest step");
    let replay = player.get::<Replay>();
    assert!(
        replay.at >= moves
            && matches!(replay.next_move(), Some(Move::Reveal(cell)) if !stuck.tile(cell).is_open())
    );
}

#[test]
fn review_never_calls_a_guess_the_hardest_step() {
    let mut player = Player::new();
    player.open_id(&"9x9:4,4,u000200402000002e14080".parse().unwrap());
    for cell in [at(5, 0), at(8, 8), at(5, 1)] {
        player.left(cell);
    }
    player.settle();
    if player.screen() == Screen::Playing {
        player.lose();
    }
    player.press("Review");
    player.until(|it| it.get::<Replay>().review.is_some());
    let mut guesses = 0;
    while player.get::<Replay>().at > 0 {
        player.press("Step back");
        if player
            .get::<Replay>()
            .verdict()
            .is_some_and(|it| it.verdict == Verdict::NeedlessGuess)
        {
            player.sees("Needless guess, after");
            guesses += 1;
        }
    }
    assert!(guesses > 0);
}
