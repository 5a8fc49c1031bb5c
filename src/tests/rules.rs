//! The rules of moves, as the ECS systems play them.

use bevy::{ecs::system::RunSystemOnce, prelude::*};
use minefield::{
    Cell, Game, GameId, GameLog, Layout, Mark, Mode, Move, Outcome, Record, Size, Start, Tile,
};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::*;
use crate::{
    board::{self, Cells, Flag, Intent, Intents, Mine, Position, Revealed},
    modes::own_game,
    states::Screen,
};

#[test]
fn cells_are_entities_whose_components_are_the_game() {
    let mut player = Player::under_way();
    player.right(at(1, 0));
    let counts = [
        player.count::<Position>(),
        player.count::<Mine>(),
        player.count::<Revealed>(),
        player.count::<Flag>(),
    ];
    assert_eq!(counts, [25, 2, 20, 1]);

    // Nothing else remembers the flag or the mine.
    let cell = player.get::<board::Board>().entity(at(1, 0));
    player.world_mut().entity_mut(cell).remove::<(Flag, Mine)>();
    player.left(at(1, 0));
    assert_eq!(player.tile(at(1, 0)), Tile::Open(0));
}

#[test]
fn the_ecs_and_the_headless_game_agree_on_random_moves() {
    let mut player = Player::new();
    let mut outcomes = Vec::new();
    for seed in 0..150 {
        let random = &mut ChaCha8Rng::seed_from_u64(seed);
        let (width, height) = (random.random_range(2..9), random.random_range(2..9));
        let size = Size::new(width, height, random.random_range(1..=width * height / 4)).unwrap();
        let layout = Layout::deal(size, at(0, 0), Start::Safe, seed);
        let mut game = Game::new(layout.clone());
        own_game::begin(
            player.world_mut(),
            GameLog::from_record(Record::new(layout.clone(), Mode::Classic, Start::Safe)),
        );
        player.update();
        while game.outcome().is_none() {
            // Several moves to a frame, and some after the end.
            for _ in 0..12 {
                let cell = size.grid().cell(random.random_range(0..size.grid().area()));
                let played = match random.random_range(0..10) {
                    0..4 if layout.is_mine(cell) && random.random_bool(0.9) => {
                        Move::Mark(cell, Mark::Flag)
                    }
                    0..4 => Move::Reveal(cell),
                    4..7 => Move::Chord(cell),
                    _ => Move::Mark(
                        cell,
                        [Mark::None, Mark::Flag, Mark::Question][random.random_range(0..3)],
                    ),
                };
                game.apply(played);
                player
                    .world_mut()
                    .resource_mut::<Intents>()
                    .push(Intent::Play(played));
            }
            player.update();
            assert_eq!(&player.position(), game.position(), "seed {seed}");
        }
        let ending = |cells: Cells| (cells.outcome(), cells.hits().collect::<Vec<Cell>>());
        let (outcome, mut hits) = player.world_mut().run_system_once(ending).unwrap();
        let mut expected = game.hit().to_vec();
        hits.sort();
        expected.sort();
        assert_eq!((outcome, hits), (game.outcome(), expected), "seed {seed}");
        assert_eq!(player.screen(), Screen::GameOver);
        assert_eq!(
            player.record().game().position(),
            game.position(),
            "seed {seed}"
        );
        outcomes.extend(outcome);
    }
    assert!(outcomes.contains(&Outcome::Won) && outcomes.contains(&Outcome::Lost));
}

#[test]
fn a_flag_stops_a_click_and_a_cascade_but_a_question_mark_does_not() {
    let mut player = Player::on(BOARD);
    player.right(at(0, 4));
    player.right(at(1, 4));
    player.right(at(1, 4));
    player.left(at(0, 4));
    assert_eq!(player.count::<Revealed>(), 0);
    player.left(at(4, 4));
    assert_eq!(
        [player.tile(at(0, 4)), player.tile(at(1, 4))],
        [Tile::FLAG, Tile::Open(0)]
    );
}

#[test]
fn marks_cycle_and_the_counter_goes_below_zero() {
    let mut player = Player::under_way();
    player.set(|it| it.question_marks = true);
    for expected in ["FHHHH", "?HHHH", "HHHHH"] {
        player.right(at(0, 0));
        assert_eq!(player.top_row(), expected);
    }
    player.set(|it| it.question_marks = false);
    for expected in ["FHHHH", "HHHHH"] {
        player.right(at(0, 0));
        assert_eq!(player.top_row(), expected);
    }
    (0..5).for_each(|x| player.right(at(x, 0)));
    player.sees("|-3|");
}

#[test]
fn a_chord_needs_exactly_its_number_of_flags() {
    let mut player = Player::under_way();
    player.left(at(2, 1));
    player.right(at(1, 0));
    player.left(at(2, 1));
    assert_eq!(player.top_row(), "HFHHH", "too few");
    player.right(at(0, 0));
    player.left(at(1, 1));
    assert_eq!(player.top_row(), "FFHHH", "too many");
    player.right(at(3, 0));
    player.left(at(2, 1));
    assert_eq!(player.top_row(), "FF2FH");
}

#[test]
fn a_chord_on_a_zero_opens_what_a_flag_had_kept_shut() {
    let mut player = Player::on(BOARD);
    player.set(|it| it.question_marks = false);
    player.right(at(0, 4));
    player.left(at(4, 4));
    player.right(at(0, 4));
    player.left(at(1, 4));
    assert_eq!(player.tile(at(0, 4)), Tile::Open(0));
}

#[test]
fn a_chord_with_a_wrong_flag_loses() {
    let mut player = Player::under_way();
    player.right(at(0, 0));
    player.left(at(0, 1));
    assert_eq!(player.screen(), Screen::GameOver);
    player.sees("Not this time");
}

#[test]
fn opening_every_safe_cell_wins_in_that_frame_and_flags_the_mines() {
    let mut player = Player::under_way();
    [0, 2, 4].into_iter().for_each(|x| player.left(at(x, 0)));
    assert_eq!(
        (player.screen(), player.top_row().as_str()),
        (Screen::GameOver, "1F2F1")
    );
    player.sees("You won");
}

#[test]
fn opening_one_cell_again_and_again_does_not_win() {
    let mut player = Player::under_way();
    (0..30).for_each(|_| player.left(at(0, 0)));
    assert_eq!(player.screen(), Screen::Playing);
}

#[test]
fn flags_on_every_mine_and_question_marks_on_the_rest_do_not_win() {
    let mut player = Player::on("******** **...... ........");
    player.left(at(4, 1));
    let layout = player.record().layout;
    for cell in layout.grid().cells() {
        (0..2 - u8::from(layout.is_mine(cell))).for_each(|_| player.right(cell));
    }
    assert_eq!(
        (player.count::<Flag>(), player.screen()),
        (10, Screen::Playing)
    );
}

#[test]
fn moves_after_the_end_are_dropped() {
    let mut player = Player::under_way();
    for x in [1, 0, 2] {
        player.over(at(x, 0)).click(MouseButton::Left);
    }
    player.update();
    assert_eq!(
        (player.top_row().as_str(), player.record().moves.len()),
        ("HHHHH", 2)
    );
}

#[test]
fn the_largest_cascade_ends_within_its_frame() {
    let mut player = Player::new();
    let layout = Layout::new(Size::new(255, 255, 1).unwrap().grid(), [at(1, 0)]).unwrap();
    own_game::begin(
        player.world_mut(),
        GameLog::from_record(Record::new(layout.clone(), Mode::Classic, Start::Safe)),
    );
    player.settle();
    player.left(at(127, 127));
    assert_eq!(player.count::<Revealed>(), 255 * 255 - 2);
    assert!(
        player.count::<Sprite>() < 5000,
        "only what is in view is drawn"
    );

    player.open_id(&GameId::new(layout, at(254, 254)).unwrap());
    assert_eq!(player.count::<Revealed>(), 255 * 255 - 2);
}
