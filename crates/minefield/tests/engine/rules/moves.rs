use std::collections::HashMap;

use minefield::{Cell, Game, Layout, Mark, Move, Outcome, Preset, Size, Start, Tile, rules};
use proptest::prelude::*;

use super::{chord, flag, open, question, unmark};
use crate::support::{layout, seeded, toollib_rows};

/// A wall of mines keeps the right side covered.
const WALLED: &str = "...*. ...*. ...*.";
const CORNERS: &str = "*..* .... ...*";

fn play(picture: &str, moves: &[Move]) -> Game {
    let mut game = Game::new(layout(picture));
    moves.iter().for_each(|&played| _ = game.apply(played));
    game
}

/// What the player sees, as rows with a space between them.
fn view(game: &Game) -> String {
    let symbol = |tile: &Tile| match *tile {
        Tile::Open(number) => char::from(b'0' + number),
        Tile::Covered(Mark::None) => '#',
        Tile::Covered(Mark::Flag) => 'F',
        Tile::Covered(Mark::Question) => '?',
    };
    let rows = (game.position().tiles()).chunks(game.layout().grid().width().into());
    Vec::from_iter(rows.map(|row| String::from_iter(row.iter().map(symbol)))).join(" ")
}

fn after(picture: &str, moves: &[Move]) -> String {
    view(&play(picture, moves))
}

#[test]
fn a_number_counts_its_neighbours_and_opens_alone() {
    assert_eq!(after(WALLED, &[open(2, 1)]), "##### ##3## #####");
    assert_eq!(after("***. *.*. ***.", &[open(1, 1)]), "#### #8## ####");
}

#[test]
fn a_zero_opens_its_neighbours_and_so_on() {
    assert_eq!(after(WALLED, &[open(0, 0)]), "002## 003## 002##");
    let diagonal = "..*.. ..... *.... ....*";
    assert_eq!(after(diagonal, &[open(0, 0)]), "01### 12### ##### #####");
}

#[test]
fn a_flag_stops_a_click_a_chord_and_a_cascade() {
    assert_eq!(
        after(WALLED, &[flag(3, 0), open(3, 0)]),
        "###F# ##### #####"
    );
    let chorded = [open(1, 1), flag(0, 0), chord(1, 1)];
    assert_eq!(after("*... .... ...*", &chorded), "F100 1111 001F");
    let fence = [flag(1, 0), flag(1, 1), flag(1, 2), open(0, 0)];
    assert_eq!(after(WALLED, &fence), "0F### 0F### 0F###");
}

#[test]
fn a_question_mark_protects_nothing() {
    assert_eq!(
        after(WALLED, &[question(2, 0), open(2, 0)]),
        "##2## ##### #####"
    );
    assert_eq!(
        after(WALLED, &[question(1, 1), open(0, 0)]),
        "002## 003## 002##"
    );
    let chorded = [open(0, 1), question(1, 0), flag(0, 0), chord(0, 1)];
    assert!(after(CORNERS, &chorded).starts_with("F1"));
    let hit = play(WALLED, &[question(3, 0), open(3, 0)]);
    assert_eq!(hit.outcome(), Some(Outcome::Lost));
}

#[test]
fn marks_cycle_and_question_marks_can_be_turned_off() {
    let marks = [Mark::None, Mark::Flag, Mark::Question];
    assert_eq!(
        marks.map(|it| it.next(true)),
        [Mark::Flag, Mark::Question, Mark::None]
    );
    assert_eq!(
        marks.map(|it| it.next(false)),
        [Mark::Flag, Mark::None, Mark::None]
    );
}

#[test]
fn only_a_new_mark_on_a_covered_cell_changes_anything() {
    let mut game = play(WALLED, &[open(0, 0)]);
    let moves = [
        flag(0, 0),
        unmark(4, 0),
        flag(4, 0),
        flag(4, 0),
        question(4, 0),
    ];
    assert_eq!(
        moves.map(|it| game.apply(it)),
        [false, false, true, false, true]
    );
    assert_eq!(view(&game), "002#? 003## 002##");
    assert!(!rules::changes_mark(Tile::Open(0), Mark::Flag));
}

#[test]
fn the_counter_is_mines_minus_flags_and_may_go_below_zero() {
    let mut game = play("*.. ...", &[]);
    let moves = [
        flag(0, 0),
        flag(1, 0),
        question(2, 0),
        question(1, 0),
        unmark(0, 0),
    ];
    let counts = moves.map(|played| {
        game.apply(played);
        game.position().mines_left()
    });
    assert_eq!(counts, [0, -1, -1, 0, 1]);
}

#[test]
fn a_chord_needs_exactly_its_number_of_flags() {
    let two = [flag(3, 0), flag(3, 2)];
    for (marks, opens) in [
        (&[][..], false),
        (&two[..1], false),
        (&[flag(3, 0), question(3, 2)], false),
        (&[flag(3, 0), flag(3, 2), flag(3, 1)], false),
        (&two, true),
    ] {
        let mut game = play(CORNERS, &[&[open(2, 1)], marks].concat());
        assert_eq!(game.apply(chord(2, 1)), opens, "{marks:?}");
        assert_eq!(game.open_cells() > 1, opens, "{marks:?}");
    }
}

#[test]
fn a_chord_works_on_a_zero_and_not_on_a_covered_cell() {
    let freed = [flag(2, 0), open(0, 0), unmark(2, 0)];
    let mut game = play(WALLED, &freed);
    assert_eq!(view(&game), "00### 003## 002##");
    assert!(game.apply(chord(1, 0)));
    assert_eq!(view(&game), "002## 003## 002##");
    assert!(!play(WALLED, &[]).apply(chord(0, 0)));
}

#[test]
fn a_chord_on_wrong_flags_loses_and_names_each_mine_hit() {
    let game = play(CORNERS, &[open(2, 1), flag(2, 0), flag(2, 2), chord(2, 1)]);
    let mut hit = game.hit().to_vec();
    hit.sort();
    assert_eq!(game.outcome(), Some(Outcome::Lost));
    assert_eq!(hit, [Cell::new(3, 0), Cell::new(3, 2)]);
    assert_eq!(game.position().tile(Cell::new(2, 0)), Tile::FLAG);
}

#[test]
fn a_win_needs_no_flags_and_then_flags_every_mine() {
    let moves = [
        question(3, 1),
        open(0, 0),
        open(4, 0),
        open(4, 1),
        open(4, 2),
    ];
    assert_eq!(play(WALLED, &moves[..4]).outcome(), None);
    let game = play(WALLED, &moves);
    assert_eq!(game.outcome(), Some(Outcome::Won));
    assert_eq!(view(&game), "002F2 003F3 002F2");
    assert_eq!(game.position().mines_left(), 0);
}

#[test]
fn opening_one_cell_again_and_again_never_wins() {
    let game = play(WALLED, &[open(2, 1); 100]);
    assert_eq!((game.open_cells(), game.outcome()), (1, None));
}

#[test]
fn no_arrangement_of_marks_wins() {
    let first = Cell::new(0, 0);
    let mut game = Game::new(Layout::deal(Preset::Mini.size(), first, Start::Safe, 1));
    for cell in game.layout().grid().cells() {
        let is_mine = game.layout().is_mine(cell);
        game.apply(Move::Mark(
            cell,
            if is_mine { Mark::Flag } else { Mark::Question },
        ));
    }
    assert_eq!((game.position().flags(), game.outcome()), (10, None));
}

#[test]
fn moves_after_the_end_or_off_the_board_are_dropped() {
    let lost = play(WALLED, &[open(3, 1)]);
    assert_eq!(lost.hit(), [Cell::new(3, 1)]);
    let won = play("*.. ... ...", &[open(2, 2)]);
    let late = [open(0, 0), unmark(0, 0), flag(1, 0)];
    let outside = [
        open(5, 0),
        chord(0, 3),
        flag(255, 255),
        Move::MissLeft,
        Move::MissRight,
    ];
    for (game, moves) in [
        (lost, &late[..]),
        (won, &late),
        (play(WALLED, &[]), &outside),
    ] {
        let mut next = game.clone();
        assert!(moves.iter().all(|&played| !next.apply(played)));
        assert_eq!(next, game);
    }
}

#[test]
fn the_largest_board_opens_in_one_move() {
    let first = Cell::new(0, 0);
    let grid = "255x255/1".parse::<Size>().unwrap().grid();
    let mut game = Game::new(Layout::new(grid, [Cell::new(254, 254)]).unwrap());
    game.apply(Move::Reveal(first));
    assert_eq!(game.outcome(), Some(Outcome::Won));
}

#[test]
fn with_no_room_for_an_opening_only_the_first_cell_is_clear() {
    let centre = Cell::new(2, 2);
    for (size, is_opening) in [("5x5/16", true), ("5x5/17", false), ("5x5/24", false)] {
        let layout = Layout::deal(size.parse().unwrap(), centre, Start::Opening, 1);
        assert_eq!(layout.size().to_string(), size);
        assert!(!layout.is_mine(centre));
        assert_eq!(layout.number(centre) == 0, is_opening, "{size}");
    }
}

#[test]
fn every_legal_layout_is_equally_likely() {
    let (size, mut counts) = ("3x2/2".parse().unwrap(), HashMap::new());
    for seed in 0..10_000 {
        let layout = Layout::deal(size, Cell::new(0, 0), Start::Safe, seed);
        *counts.entry(layout).or_insert(0) += 1;
    }
    // Each of the ten counts has a standard deviation of 30.
    assert_eq!(counts.len(), 10);
    assert!(counts.values().all(|count| (880..1120).contains(count)));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn reveals_open_what_they_do_in_ms_toollib(
        mines in 1..40usize,
        seed: u64,
        clicks in prop::collection::vec((0..13u8, 0..9u8), 1..12),
    ) {
        let layout = Layout::deal(Size::new(13, 9, mines).unwrap(), Cell::default(), Start::Safe, seed);
        let (rows, mut theirs) = (toollib_rows(&layout), vec![vec![10; 13]; 9]);
        let mut game = Game::new(layout.clone());
        for (x, y) in clicks.into_iter().filter(|&(x, y)| !layout.is_mine(Cell::new(x, y))) {
            game.apply(open(x, y));
            ms_toollib::refresh_board(&rows, &mut theirs, vec![(y.into(), x.into())]);
        }
        let ours = game.position().tiles().iter().map(|tile| match *tile {
            Tile::Open(number) => number.into(),
            Tile::Covered(_) => 10,
        });
        prop_assert_eq!(ours.collect::<Vec<i32>>(), theirs.concat());
    }
}
