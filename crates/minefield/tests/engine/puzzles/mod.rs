//! Puzzles: their levels, their coach, their codes, and those that are shipped.

mod checker;
mod codes;
mod playing;

use std::collections::HashSet;

use minefield::{
    ErrorKind, Grid, Job,
    puzzle::{self, Puzzle, Recipe},
};
use serde_json::Value;

use crate::support::minefield;

/// Each puzzle as the checker reads it, with the level that the command gives.
fn described(codes: &str) -> Vec<(checker::Puzzle, Option<usize>)> {
    let lines = minefield(&["describe", "-", "--json"], codes).unwrap();
    let read = |line: &str| {
        let line: Value = line.parse().unwrap();
        (
            checker::Puzzle::read(&line),
            line["level"].as_u64().map(|it| it as usize),
        )
    };
    lines.lines().map(read).collect()
}

/// The code of a puzzle on squares, from rows as [`checker::Puzzle::of_squares`] takes them.
fn code_of(picture: &str) -> String {
    let (width, letters) = (picture.find('/').unwrap(), picture.replace('/', ""));
    let places = Vec::from_iter(letters.chars().map(|it| " *.OsS".find(it).unwrap() as u32));
    let digit = |two: &[u32]| char::from_digit(6 * two[0] + two.get(1).unwrap_or(&0), 36).unwrap();
    signed(&format!(
        "pz1.{width}x{}.{}",
        letters.len() / width,
        String::from_iter(places.chunks(2).map(digit))
    ))
}

fn signed(body: &str) -> String {
    format!("{body}.{:04x}", crc32fast::hash(body.as_bytes()) & 0xffff)
}

#[test]
fn the_worked_examples_have_their_rounds_and_levels() {
    let examples = [
        ("**O.s*/O*...*/.*s*.s/S.**O*/Os.O../s.*OS*", "1221112"),
        (
            "O.OO.*/.*sO.*/s*.*S./.***Os/O*O**O/..*...",
            "11231112231311",
        ),
        (
            "*.OsOO./O***Os./.*O*s*s/.*.O*O*/*.*..S./*OOs*O./***s..s",
            "124111241411",
        ),
        (
            "S*..OO./**.OS.s/*..**../O.OsOO./Os**.*./*..****/*sO.s**",
            "111211246311785521",
        ),
    ];
    for (level, (picture, widths)) in (2..).zip(examples) {
        let widths = Vec::from_iter(widths.bytes().map(|it| usize::from(it - b'0')));
        let ours: Puzzle = code_of(picture).parse().unwrap();
        assert_eq!((ours.level(), &ours.widths()), (Some(level), &widths));
        let theirs = checker::Puzzle::of_squares(picture).rounds().unwrap();
        assert_eq!(Vec::from_iter(theirs.iter().map(|it| it.0)), widths);
    }
}

#[test]
fn each_level_is_made_on_each_shape_and_with_each_kind_of_clue() {
    let kinds = [
        "--size 7x7",
        "--shape hex",
        "--shape triangle",
        "--shape cairo",
        "--wrap",
        "--shape hex --wrap",
        "--shape triangle --wrap",
        "--lines 2",
        "--colours 2 --no-silent",
        "--shape hex --lines 1 --colours 1",
    ];
    for (kind, level) in kinds
        .iter()
        .flat_map(|kind| (1..=5).map(move |level| (kind, level)))
    {
        let command = format!("puzzle --level {level} --seed 1 {kind}");
        let code = minefield(&Vec::from_iter(command.split(' ')), "").expect(&command);
        let (puzzle, said) = &described(&code)[0];
        assert_eq!(
            [puzzle.level(), *said],
            [Some(level); 2],
            "{command}: {code}"
        );
    }
}

#[test]
fn a_recipe_that_cannot_be_met_is_refused_with_its_reason() {
    let refusal = |width, height, level| {
        Recipe::new(Grid::new(width, height).unwrap(), level)
            .make(1)
            .finish()
            .unwrap_err()
            .kind()
    };
    assert_eq!(refusal(11, 10, 3), ErrorKind::TooLarge);
    assert_eq!(refusal(4, 4, 5), ErrorKind::NoBoardFound);
    assert_eq!(
        [refusal(7, 7, 0), refusal(7, 7, 6)],
        [ErrorKind::InvalidSize; 2]
    );
    let said = minefield(&["puzzle", "--level=2", "--shape=cairo", "--lines=1"], "").unwrap_err();
    assert!(said.contains("have no lines"), "{said}");
}

#[test]
fn the_journey_has_its_levels_and_needs_its_special_clues() {
    let stops = Vec::from_iter(puzzle::journey().iter().flat_map(|it| &it.stops));
    let all = described(&minefield(&["journey"], "").unwrap());
    assert!(all.len() >= 100 && all.len() == stops.len());
    for (stop, (puzzle, said)) in stops.iter().zip(all) {
        assert_eq!(
            [puzzle.level(), said],
            [Some(stop.level.into()); 2],
            "{}",
            stop.name
        );
        for spare in 0..puzzle.regions.len() {
            let mut without = puzzle.clone();
            without.regions.remove(spare);
            assert!(!without.is_solvable(), "{}", stop.name);
        }
        let mut spoken = puzzle.clone();
        spoken.silent.fill(false);
        assert!(
            !puzzle.silent.contains(&true) || spoken.rounds() != puzzle.rounds(),
            "{}",
            stop.name
        );
    }
    assert_eq!(
        HashSet::<_>::from_iter(stops.iter().map(|it| it.puzzle().key_step())).len(),
        stops.len()
    );
    assert_eq!(
        HashSet::<_>::from_iter(stops.iter().map(|it| it.name)).len(),
        stops.len()
    );
    assert!(
        puzzle::journey()
            .iter()
            .all(|it| it.stops.is_sorted_by_key(|it| it.level))
    );
    assert_eq!(stops.last().unwrap().level, 5);
}

#[test]
fn every_daily_puzzle_has_the_level_of_its_weekday() {
    let codes = String::from_iter((0..3640).map(|day| format!("{}\n", puzzle::daily(day))));
    for (day, (puzzle, said)) in described(&codes).into_iter().enumerate() {
        // Day 0 was a Thursday.
        let level = [1, 2, 2, 3, 3, 4, 4 + day / 7 % 2][(day + 3) % 7];
        assert_eq!([puzzle.level(), said], [Some(level); 2], "day {day}");
    }
}

#[test]
fn a_puzzle_with_one_line_keeps_only_the_margin_that_holds_its_label() {
    let recipe = Recipe::new(Grid::new(6, 6).unwrap(), 2)
        .with_lines(1)
        .unwrap();
    for seed in 0..8 {
        let made = recipe.make(seed).finish().unwrap();
        assert_eq!(made.grid().width() + made.grid().height(), 13, "{made}");
        assert_eq!(made.regions()[0].cells.len(), 6, "{made}");
        assert_eq!(made.level(), Some(2), "{made}");
        assert_eq!(made.to_string().parse(), Ok(made));
    }
}

#[test]
fn the_daily_puzzles_never_change() {
    let codes = String::from_iter((0..3640).map(|day| format!("{}\n", puzzle::daily(day))));
    assert_eq!(crc32fast::hash(codes.as_bytes()), 0x3bca_8d6b);
    assert_eq!(puzzle::daily(3640 + 17), puzzle::daily(17));
    let printed = minefield(&["puzzle", "--daily", "2027-01-01"], "").unwrap();
    assert_eq!(printed.trim(), puzzle::daily(20_819).to_string());
}
