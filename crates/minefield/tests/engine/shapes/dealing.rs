use minefield::{
    Cell, ErrorKind, GameId, Grade, Grid, Job, Layout, LiveGame, Mode, Move, Outcome, Preset,
    Shape, Size, Start,
    coach::{Digester, HintKind, Hinter, Reviewer, Verdict},
    generator::{Grader, NoGuess, Stock},
    metrics::BoardMetrics,
};
use serde_json::Value;

use super::{checker::Board, other_shapes, sized};
use crate::support::minefield;

/// Deals by the command, and reads each board back from its outlines.
fn dealt(size: Size, options: &[&str], count: usize) -> Vec<Board> {
    let (text, count_text) = (size.to_string(), count.to_string());
    let usual = [
        "generate",
        &text,
        "--first=random",
        "--seed=1",
        "--count",
        &count_text,
    ];
    let ids = minefield(&[&usual, options].concat(), "").unwrap();
    let (grid, root_3) = (size.grid(), 3f64.sqrt());
    let pitch = match grid.shape().tiling().name {
        "hex" => [1.0, root_3 / 2.0],
        "triangle" => [0.8, 0.8 * root_3],
        _ => [1.0, 1.0],
    };
    let period = [
        pitch[0] * f64::from(grid.width()),
        pitch[1] * f64::from(grid.height()),
    ];
    let lines = minefield(&["describe", "-", "--json"], ids).unwrap();
    let boards = Vec::from_iter(lines.lines().map(|line| {
        let line: Value = serde_json::from_str(line).unwrap();
        let board = Board::read(&line, grid.shape().wraps().then_some(period));
        for (cell, own) in line["cells"]
            .as_array()
            .unwrap()
            .iter()
            .zip(&board.neighbours)
        {
            let mut said: Vec<usize> = serde_json::from_value(cell["neighbours"].clone()).unwrap();
            said.sort_unstable();
            assert_eq!(&said, own, "{size} at {}", cell["at"]);
        }
        board
    }));
    assert_eq!(boards.len(), count);
    boards
}

#[test]
fn a_checker_clears_two_hundred_boards_of_each_shape() {
    let experts = std::env::var("BOARDS").map_or(2, |it| it.parse().unwrap());
    for shape in other_shapes() {
        for (preset, count) in [(Preset::Beginner, 200), (Preset::Expert, experts)] {
            for (index, board) in dealt(sized(shape, preset), &[], count).iter().enumerate() {
                assert!(
                    board.starts_with_an_opening() && board.is_cleared(true),
                    "{shape} {preset:?} {index}"
                );
            }
        }
    }
}

#[test]
fn the_checker_and_the_grader_agree_on_classic_boards() {
    for shape in other_shapes() {
        let size = Size::on(
            Grid::shaped(shape, 6, 6).unwrap(),
            if shape.wraps() { 11 } else { 8 },
        )
        .unwrap();
        let ids = minefield(
            &[
                "generate",
                &size.to_string(),
                "--first=random",
                "--seed=1",
                "--count=40",
                "--mode=classic",
            ],
            "",
        );
        let grades = Vec::from_iter(
            ids.unwrap()
                .lines()
                .map(|it| Grader::new(&it.parse().unwrap()).finish().grade),
        );
        for (board, grade) in dealt(size, &["--mode=classic"], 40).iter().zip(&grades) {
            assert_eq!(board.is_cleared(true), grade.is_some(), "{size}");
            assert_eq!(
                board.is_cleared(false),
                *grade == Some(Grade::Easy),
                "{size}"
            );
        }
        assert!(
            grades.contains(&None) && grades.iter().any(Option::is_some),
            "{size}"
        );
    }
}

#[test]
fn every_preset_deals_each_grade_that_it_offers() {
    for shape in other_shapes() {
        for size in Preset::ALL.iter().filter_map(|it| it.size_on(shape)) {
            let wanted = match shape.wrapping(false) != Shape::HEX {
                true => &Grade::ALL[..4],
                false => &Grade::ALL[..2],
            };
            assert!(wanted.iter().all(|it| it.is_offered_on(size)), "{size}");
            for &grade in Grade::ALL[1..].iter().filter(|it| it.is_offered_on(size)) {
                let first = size.grid().centre();
                let layout = NoGuess::new(size, first, 1).graded(grade).finish().unwrap();
                assert_eq!(
                    Grader::new(&GameId::new(layout, first).unwrap())
                        .finish()
                        .grade,
                    Some(grade)
                );
            }
        }
    }
}

#[test]
fn hints_win_a_fair_game_on_every_shape_and_review_finds_no_fault() {
    let mut guesses = 0;
    for (seed, shape) in (0..28).zip(Vec::from_iter(other_shapes()).into_iter().cycle()) {
        let size = Size::on(Grid::shaped(shape, 8, 8).unwrap(), 16).unwrap();
        let mut game = LiveGame::new(size, Mode::Fair, Start::Safe, seed);
        while let Some(hint) = Hinter::new(game.position().clone(), None).finish().unwrap() {
            guesses += usize::from(hint.kind == HintKind::Guess && game.record().is_some());
            assert!(
                shape.has_squares() || !hint.text.to_string().contains("pattern"),
                "{}",
                hint.text
            );
            for played in hint.moves(game.position()) {
                game.play(played).unwrap();
            }
            assert_ne!(game.outcome(), Some(Outcome::Lost), "{shape} {seed}");
        }
        assert_eq!(game.outcome(), Some(Outcome::Won));
        let record = game.record().unwrap();
        let review = Reviewer::new(record.clone()).finish();
        assert!(
            review
                .moves
                .iter()
                .all(|it| matches!(it.verdict, Verdict::Logical | Verdict::ForcedGuess))
        );
        assert!(Digester::new(record.clone()).finish().moments().is_empty());
    }
    assert!(guesses > 20, "{guesses}");
}

#[test]
fn a_board_that_was_dealt_ahead_is_not_mirrored_into_another_tiling() {
    let size = sized(Shape::HEX, Preset::Intermediate);
    let (corner, mut stock) = (Cell::new(0, 0), Stock::default());
    let layout = NoGuess::new(size, corner, 1).finish().unwrap();
    stock.add(layout.clone(), corner);
    assert_eq!(stock.take(Cell::new(15, 15)), None);
    assert_eq!(stock.take(corner), Some(layout));
}

#[test]
fn an_opening_crosses_the_seam_and_counts_once() {
    let wall = |shape| {
        let grid = Grid::shaped(shape, 9, 4).unwrap();
        BoardMetrics::of(&Layout::new(grid, (0..4).map(|y| Cell::new(4, y))).unwrap()).bbbv
    };
    assert_eq!(
        [wall(Shape::SQUARE), wall(Shape::SQUARE.wrapping(true))],
        [2, 1]
    );
}

#[test]
fn a_board_with_holes_is_dealt_and_one_that_they_cut_in_two_is_refused() {
    let whole = Grid::shaped(Shape::HEX, 12, 12).unwrap();
    let ring = whole.with_holes(whole.block(whole.centre())).unwrap();
    for mines in [15, 40] {
        assert!(
            dealt(Size::on(ring, mines).unwrap(), &[], 10)
                .iter()
                .all(|it| it.is_cleared(true))
        );
    }
    let halves = whole.with_holes((0..12).map(|x| Cell::new(x, 6))).unwrap();
    let mut game = LiveGame::new(
        Size::on(halves, 40).unwrap(),
        Mode::NoGuess,
        Start::Opening,
        1,
    );
    assert_eq!(
        game.play(Move::Reveal(Cell::new(2, 2))).unwrap_err().kind(),
        ErrorKind::NoBoardFound
    );
}
