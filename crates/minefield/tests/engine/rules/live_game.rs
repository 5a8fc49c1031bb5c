//! A game in progress: the deal, Fair redraws, the record and undo together.

use minefield::{
    Cell, ErrorKind, Layout, LiveGame, Mark, Mode, Move, Outcome, Position, Preset, Record, Size,
    Start, Tile, formats, solver,
};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

const CORNER: Cell = Cell::new(0, 0);

#[test]
fn marks_made_before_the_deal_stand_and_a_flagged_cell_deals_nothing() {
    let (size, first) = (Preset::Expert.size(), Cell::new(9, 9));
    let mut game = LiveGame::new(size, Mode::Classic, Start::Safe, 3);
    assert_eq!(game.play(Move::Mark(CORNER, Mark::Flag)), Ok(true));
    assert_eq!(game.play(Move::Reveal(CORNER)), Ok(false));
    assert!(game.record().is_none());
    assert_eq!(game.play_at(Move::Reveal(first), 0), Ok(true));
    let record = game.record().unwrap();
    assert_eq!(record.layout, Layout::deal(size, first, Start::Safe, 3));
    assert_eq!(
        (record.moves.len(), game.position().tile(CORNER)),
        (3, Tile::FLAG)
    );
}

#[test]
fn undo_walks_back_through_the_positions_seen_and_redo_forward_again() {
    let size = Size::new(6, 5, 7).unwrap();
    for seed in 0..200 {
        let random = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut game = LiveGame::new(size, Mode::Fair, Start::Safe, seed);
        game.play(Move::Reveal(CORNER)).unwrap();
        let mut seen = vec![game.position().clone()];
        while game.outcome().is_none() {
            let cell = size.grid().cell(random.random_range(0..size.grid().area()));
            let moves = [
                Move::Reveal(cell),
                Move::Chord(cell),
                Move::Mark(cell, Mark::Question),
            ];
            if game.play(moves[random.random_range(0..3)]).unwrap() {
                seen.push(game.position().clone());
            }
        }
        assert_eq!(game.record().unwrap().game().position(), game.position());
        if game.outcome() == Some(Outcome::Won) {
            assert!(!game.undo(), "a win stands");
            continue;
        }
        for earlier in seen.iter().rev().skip(1) {
            assert!(game.undo() && game.position() == earlier, "seed {seed}");
        }
        assert!(!game.undo() && game.record().unwrap().assisted);
        for later in &seen[1..] {
            assert!(game.redo() && game.position() == later, "seed {seed}");
        }
        assert!(!game.redo());
    }
}

#[test]
fn in_fair_mode_a_player_who_guesses_only_when_forced_always_wins() {
    let size = Size::new(6, 6, 13).unwrap();
    for seed in 0..100 {
        let mut game = LiveGame::new(size, Mode::Fair, Start::Safe, seed);
        while game.outcome().is_none() {
            let odds = solver::analyze(game.position()).unwrap();
            let is_guess = |&it: &Cell| game.position().tile(it).can_open() && !odds.is_mine(it);
            let cell = odds
                .safe_cells()
                .next()
                .or(size.grid().cells().find(is_guess));
            game.play(Move::Reveal(cell.unwrap())).unwrap();
        }
        assert_eq!(game.outcome(), Some(Outcome::Won), "seed {seed}");
    }
}

#[test]
fn a_refused_move_changes_nothing_and_the_mode_can_change_until_the_deal() {
    let mut game = LiveGame::new(Size::new(2, 2, 1).unwrap(), Mode::NoGuess, Start::Safe, 0);
    let mut refusal = |cell| game.play(Move::Reveal(cell)).unwrap_err().kind();
    assert_eq!(refusal(Cell::new(2, 0)), ErrorKind::InvalidCell);
    assert_eq!(refusal(CORNER), ErrorKind::NoBoardFound);
    assert!(game.change_mode(Mode::Fair));
    assert_eq!(game.play(Move::Reveal(CORNER)), Ok(true));
    assert!(!game.change_mode(Mode::Classic));
    assert_eq!(
        game.record().map(|it| (it.mode, it.moves.len())),
        Some((Mode::Fair, 1))
    );
}

#[test]
fn checked_accessors_do_not_wrap_to_the_next_row() {
    let size = Size::new(3, 3, 1).unwrap();
    let (beyond, wrapped) = (Cell::new(3, 0), Cell::new(0, 1));
    let layout = Layout::new(size.grid(), [wrapped]).unwrap();
    assert_eq!(
        [beyond, wrapped].map(|it| layout.get(it)),
        [None, Some(true)]
    );
    let position = Position::covered(size);
    assert_eq!(
        [beyond, wrapped].map(|it| position.get(it)),
        [None, Some(Tile::BLANK)]
    );
}

#[test]
fn the_kind_of_an_error_shows_through_a_line_number_or_a_file() {
    let errors = [
        formats::read_list("3x3:2,2,u800\n3x3:0,0,u800").unwrap_err(),
        formats::read("a.evf", &[9]).unwrap_err(),
        formats::read("a.mbf", &[1, 1, 0, 0]).unwrap_err(),
        Record::from_bytes(b"MSGAME").unwrap_err(),
    ];
    assert_eq!(
        errors.map(|it| it.kind()),
        [
            ErrorKind::InvalidCell,
            ErrorKind::Newer,
            ErrorKind::Damaged,
            ErrorKind::Damaged
        ]
    );
}
