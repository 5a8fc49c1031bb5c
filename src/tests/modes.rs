//! Dealing at the first reveal, in each mode.

use bevy::prelude::*;
use minefield::{GameId, GameLog, Mode, Preset, Record, Size, Start, Tile, solver};

use super::*;
use crate::{
    board::{Dealing, Mine, NoBoard, Revealed},
    modes::own_game::{self, NewGame},
    states::Screen,
};

fn start(player: &mut Player, size: Size, mode: Mode, start: Start) {
    player.set(|it| (it.mode, it.start) = (mode, start));
    player.world_mut().trigger(NewGame(size));
    player.read_the_screen();
    player.settle();
}

fn dealt(player: &mut Player) {
    player.until(|it| it.count::<Dealing>() == 0);
    player.settle();
}

#[test]
fn mines_are_laid_at_the_first_reveal_by_the_start_rule() {
    let mut player = Player::new();
    start(
        &mut player,
        Size::new(5, 5, 16).unwrap(),
        Mode::Classic,
        Start::Opening,
    );
    assert_eq!(player.count::<Mine>(), 0);
    player.left(at(2, 2));
    assert_eq!(
        (player.count::<Mine>(), player.tile(at(2, 2))),
        (16, Tile::Open(0))
    );

    // Of 23 mines in 24 cells, seven or eight touch the middle.
    start(
        &mut player,
        Size::new(5, 5, 23).unwrap(),
        Mode::Classic,
        Start::Safe,
    );
    player.left(at(2, 2));
    assert!(matches!(player.tile(at(2, 2)), Tile::Open(7 | 8)));
}

#[test]
fn with_no_room_for_an_opening_only_the_first_cell_is_clear() {
    let mut player = Player::new();
    start(
        &mut player,
        Size::new(3, 3, 8).unwrap(),
        Mode::Classic,
        Start::Opening,
    );
    player.left(at(1, 1));
    assert_eq!(
        (player.tile(at(1, 1)), player.screen()),
        (Tile::Open(8), Screen::GameOver)
    );
}

#[test]
fn the_default_game_is_won_by_logic_alone() {
    let mut player = Player::new();
    player.set_up(&["Master", "Play"]);
    player.left(at(3, 3));
    dealt(&mut player);
    assert_eq!(
        (player.record().mode, player.record().layout.size()),
        (Mode::NoGuess, Preset::Master.size())
    );
    while player.screen() == Screen::Playing {
        let safe: Vec<_> = solver::analyze(&player.position())
            .unwrap()
            .safe_cells()
            .collect();
        assert!(
            !safe.is_empty(),
            "a guess is needed on {}",
            player.record().id().unwrap()
        );
        safe.into_iter()
            .for_each(|cell| _ = player.over(cell).click(MouseButton::Left));
        player.update();
    }
    player.sees("You won");
}

#[test]
fn moves_made_during_the_deal_wait_their_turn() {
    let mut player = Player::new();
    start(
        &mut player,
        Size::new(255, 255, 20_000).unwrap(),
        Mode::NoGuess,
        Start::Opening,
    );
    player
        .over(at(127, 127))
        .click(MouseButton::Left)
        .over(at(140, 127))
        .click(MouseButton::Right)
        .update();
    dealt(&mut player);
    let cells: Vec<_> = player
        .record()
        .moves
        .iter()
        .map(|it| it.played.cell())
        .collect();
    assert_eq!(cells, [Some(at(127, 127)), Some(at(140, 127))]);
}

#[test]
fn with_no_board_to_be_found_fair_mode_is_offered() {
    let mut player = Player::new();
    start(
        &mut player,
        Size::new(2, 2, 1).unwrap(),
        Mode::NoGuess,
        Start::Opening,
    );
    player.left(at(0, 0));
    dealt(&mut player);
    assert!(player.world().contains_resource::<NoBoard>());
    assert_eq!(player.count::<Revealed>(), 0);
    player.sees("Change the mines or size");

    // Every cell after the first is a forced guess, so Fair mode always wins.
    player.press("Play in Fair mode");
    for _ in 0..12 {
        [at(0, 0), at(1, 0), at(0, 1)]
            .into_iter()
            .for_each(|cell| player.left(cell));
        player.sees("You won");
        assert_eq!(player.record().game().position(), &player.position());
        player.keys("n");
    }
}

#[test]
fn a_known_board_is_never_redrawn() {
    let mut player = Player::new();
    let id = GameId::new(layout(".* .."), at(0, 0)).unwrap();
    let mut record = Record::from_id(&id);
    record.mode = Mode::Fair;
    own_game::begin(player.world_mut(), GameLog::from_record(record));
    player.settle();
    player.left(at(1, 0));
    player.sees("Not this time");
}

#[test]
fn once_the_wait_is_on_show_clicks_are_not_played_blind() {
    let mut player = Player::new();
    let size = Size::new(255, 255, 26_000).unwrap();
    start(&mut player, size, Mode::NoGuess, Start::Opening);
    player.over(at(127, 127)).click(MouseButton::Left);
    player.left(at(140, 120));
    player.wait(300);
    player.sees("Finding a board");
    let mut x = 0;
    while player.count::<Dealing>() > 0 {
        x = (x + 1) % 10;
        player.left(at(108 + x, 120));
    }
    // The hand is still going as the board comes.
    player.left(at(140, 120));
    assert_eq!(player.record().moves.len(), 1);
    player.wait(500);
    player.right(at(140, 120));
    assert_eq!(player.record().moves.len(), 2);
}

#[test]
fn new_game_repeats_the_kind_on_screen() {
    let mut player = Player::new();
    player.press("Expert");
    player.left(at(4, 4));
    dealt(&mut player);
    player.keys("Escape");
    player.choose("Classic");
    player.press("Continue");
    player.until(|it| it.screen() == Screen::Playing);
    player.keys("n");
    player.sees("|No guessing|");
    assert_eq!(player.count::<Revealed>(), 0);
}
