//! Proofs by sums on the screen, wherever the coach gives one.

use bevy::prelude::*;
use minefield::{Cell, Tile};

use super::*;
use crate::{
    board_view::{Accent, Highlights, ShownOdds, ShownProof},
    coach::{Hinting, Odds},
    modes::{
        lesson::{InLesson, Lessons, StartLesson},
        replay::Replay,
    },
    storage::Incoming,
};

/// The 1-3-1 corner, whose mine is at 0,1 and which shows that 3,1 is safe.
pub const CORNER: &str = "5x4x5\nHHHHH\nHHHHH\nH312H\nH101H";

fn lit(player: &Player, accent: Accent) -> Vec<Cell> {
    let all = player.get::<Highlights>().0.iter();
    all.filter(|it| it.1 == accent).map(|it| it.0).collect()
}

pub fn prove(player: &mut Player) {
    for _ in 0..2 {
        player.ask_for_help("t");
        player.until(|it| !it.get::<Hinting>().is_thinking());
        player.settle();
    }
}

fn written(player: &mut Player) -> Vec<String> {
    let world = player.world_mut();
    let mut texts = Vec::from_iter(world.query::<&Text2d>().iter(world).map(|it| it.0.clone()));
    texts.sort();
    texts
}

/// In a game of one's own, at that corner.
pub fn at_the_corner() -> Player {
    let mut player = Player::on("..... *.*.. ..... *...*");
    player.left(at(2, 3));
    player.read_the_screen();
    player
}

#[test]
fn a_position_opens_as_a_question_and_its_odds_make_way_for_a_proof() {
    let mut player = Player::new();
    player.open(Incoming::Text(CORNER.into()));
    player.sees("Which cells are certain?");
    assert!(!player.get::<Odds>().is_on && player.get::<Highlights>().0.is_empty());
    player.keys("o");
    player.until(|it| it.get::<ShownOdds>().0.is_some());
    prove(&mut player);
    assert!(player.get::<ShownOdds>().0.is_none());
    assert_eq!(written(&mut player), ["1", "1", "at most", "exactly"]);
    let shown = [Accent::Reason, Accent::Mine, Accent::Safe].map(|it| lit(&player, it));
    assert_eq!(shown, [[at(1, 2)], [at(0, 1)], [at(3, 1)]]);
    player.sees("This is the 1-3-1 corner.");
    player.press("Learn this step");
    assert_eq!(
        player.get::<Lessons>()[player.get::<InLesson>().0].name,
        "corner-one-three-one"
    );
}

#[test]
fn the_third_press_plays_all_that_the_proof_settles() {
    let mut player = at_the_corner();
    prove(&mut player);
    player.ask_for_help("t");
    player.settle();
    assert_eq!(
        [at(0, 1), at(3, 1)].map(|it| player.tile(it)),
        [Tile::FLAG, Tile::Open(1)]
    );
}

#[test]
fn a_loss_and_its_review_draw_the_proof_of_the_mine() {
    let mut player = at_the_corner();
    player.left(at(0, 1));
    player.until(|it| it.get::<ShownProof>().sum().is_some());
    player.settle();
    player.sees("The lit 3 needs 3 mines.");
    assert_eq!(lit(&player, Accent::Safe), [at(3, 1)]);
    player.press("Review");
    player.until(|it| it.get::<Replay>().review.is_some());
    player.press("Mistake");
    player.sees("The lit 3 needs 3 mines.");
}

#[test]
fn a_needless_guess_shows_one_proof_and_review_has_every_tick() {
    // The 1-1 pattern shows a safe cell at each end of the wall, and nothing is known of the top row.
    let mut player = Player::on("*..... .*..*. ...... ......");
    player.left(at(0, 3));
    player.left(at(0, 0));
    player.until(|it| it.text().contains("You guessed while"));
    let after_the_loss = lit(&player, Accent::Safe).len();
    player.press("Review");
    player.until(|it| it.get::<Replay>().review.is_some());
    player.press("Mistake");
    assert_eq!(
        (
            after_the_loss,
            lit(&player, Accent::Safe).len() + lit(&player, Accent::AlsoSafe).len()
        ),
        (1, 4)
    );
}

#[test]
fn a_lesson_that_is_done_is_not_offered_again() {
    let mut player = at_the_corner();
    player.finish_lesson("corner-one-three-one");
    prove(&mut player);
    assert!(player.control("Learn this step").is_none());
    player.world_mut().trigger(StartLesson(10));
    player.settle();
    prove(&mut player);
    player.sees("At most 1 mine is here: this 1 needs only 1.");
}
