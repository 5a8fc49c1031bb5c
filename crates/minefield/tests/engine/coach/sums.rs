//! Proofs by sums, with their arithmetic done again from the position.

use std::collections::BTreeMap;

use minefield::{
    Cell, Game, Grade, Job, Layout, Move, Position, Size, Start, Tile,
    coach::{Bound, Hint, HintKind, Hinter, Lesson, Source, Sum},
    generator::NoGuess,
};

use super::{assert_reads_well, position};
use crate::support::minefield;

/// The unflagged cells of a clue, and the mines among them. All flags must be right.
fn clue(position: &Position, source: Source) -> (Vec<Cell>, i32) {
    let (cells, value): (Vec<Cell>, i32) = match source.cell().map(|it| (it, position.tile(it))) {
        Some((at, Tile::Open(number))) => (position.grid().neighbours(at).collect(), number.into()),
        Some(_) => panic!("{source:?} is no number"),
        None => (
            position.grid().cells().collect(),
            position.size().mines() as i32,
        ),
    };
    let flags = cells
        .iter()
        .filter(|&&it| position.tile(it) == Tile::FLAG)
        .count();
    let blank = cells
        .into_iter()
        .filter(|&it| position.tile(it) == Tile::BLANK);
    (blank.collect(), value - flags as i32)
}

fn check_weights(position: &Position, hint: &Hint, sum: &Sum) {
    let (mut weights, mut gap) = (BTreeMap::<(u8, u8), i32>::new(), 0);
    for (side, sign) in [(&sum.plus, 1), (&sum.minus, -1)] {
        for (cells, need) in side.iter().map(|&it| clue(position, it)) {
            cells
                .iter()
                .for_each(|it| *weights.entry((it.y, it.x)).or_default() += sign);
            gap -= sign * need;
        }
    }
    gap += weights.values().filter(|&&it| it > 0).sum::<i32>();
    let heavy = |sign: i32| {
        Vec::from_iter(
            (weights.iter().filter(|it| sign * it.1 > gap)).map(|(&(y, x), _)| Cell::new(x, y)),
        )
    };
    assert_eq!(
        (sum.gap as i32, &sum.mines, &sum.safe),
        (gap, &heavy(1), &heavy(-1))
    );
    assert!(heavy(if hint.kind == HintKind::Mine { 1 } else { -1 }).contains(&hint.cell));

    let sources = Vec::from_iter(sum.plus.iter().chain(&sum.minus).map(|it| it.cell()));
    assert_eq!(
        sources.len(),
        hint.because.len() + usize::from(hint.uses_total)
    );
    assert!(hint.because.iter().all(|&it| sources.contains(&Some(it))));
}

/// Each bound follows from its clue and the bounds that it rests on.
fn check_groups(position: &Position, sum: &Sum) {
    assert_eq!(
        sum.groups.len() + sum.hub().len(),
        sum.plus.len() + sum.minus.len()
    );
    for (index, group) in sum.groups.iter().enumerate() {
        let (mut others, need) = clue(position, group.source);
        let mut take = |cells: &[Cell]| {
            assert!(cells.iter().all(|it| others.contains(it)));
            others.retain(|it| !cells.contains(it));
        };
        take(&group.cells);
        let mut further = 0;
        for earlier in group.rests_on.iter().map(|&it| &sum.groups[..index][it]) {
            assert_ne!(earlier.bound, group.bound);
            take(&earlier.cells);
            further += earlier.count as i32;
        }
        let count = match group.bound {
            Bound::AtMost => need - further,
            Bound::AtLeast => need - further - others.len() as i32,
            Bound::Exactly => {
                assert!(others.is_empty() && group.rests_on.is_empty());
                need
            }
        };
        assert_eq!(group.count as i32, count.max(0));
        assert_reads_well(&group.text(), 90);
    }
}

/// Follows the hints to the end of the game, and gives those that take more than two numbers.
fn deep_hints(layout: Layout, first: Cell) -> Vec<Hint> {
    let (mut game, mut deep) = (Game::new(layout.clone()), Vec::new());
    game.apply(Move::Reveal(first));
    while game.outcome().is_none() {
        let position = game.position().clone();
        let hint = Hinter::new(position.clone(), None)
            .finish()
            .unwrap()
            .unwrap();
        if hint.kind == HintKind::Guess {
            break;
        }
        if let Some(sum) = &hint.sum {
            check_weights(&position, &hint, sum);
            check_groups(&position, sum);
        }
        hint.picture()
            .inspect(|it| assert_reads_well(&it.conclusion(), 400));
        assert!(
            hint.settled()
                .iter()
                .all(|&(cell, is_mine)| layout.is_mine(cell) == is_mine)
        );
        hint.all_moves(&position)
            .into_iter()
            .for_each(|it| _ = game.apply(it));
        match hint.because.len() > 2 || hint.uses_total {
            true => deep.push(hint),
            false => assert!(hint.sum.is_some(), "{position}"),
        }
    }
    deep
}

#[test]
fn nearly_every_deep_hint_on_a_fiendish_board_is_direct() {
    let boards = [("beginner", 30), ("intermediate", 10), ("expert", 2)].into_iter();
    let boards = boards.flat_map(|(size, count)| (0..count).map(move |seed| (size, seed)));
    let deep = Vec::from_iter(boards.flat_map(|(size, seed)| {
        let size: Size = size.parse().unwrap();
        let first = size.grid().centre();
        deep_hints(
            NoGuess::new(size, first, seed)
                .graded(Grade::Fiendish)
                .finish()
                .unwrap(),
            first,
        )
    }));
    let direct = deep.iter().filter(|it| it.sum.is_some()).count();
    println!("{direct} of {} are direct", deep.len());
    assert!(deep.len() > 100 && 100 * direct >= 95 * deep.len());
}

#[test]
fn the_arithmetic_holds_on_every_shape() {
    let sizes = [
        "9x9/20",
        "hex-9x10/20",
        "triangle-12x8/20",
        "cairo-8x8/14",
        "square-wrap-8x8/14",
        "hex-wrap-8x8/14",
    ];
    for size in sizes.map(|it| it.parse::<Size>().unwrap()) {
        let first = size.grid().centre();
        let deep = (0..60)
            .flat_map(|seed| deep_hints(Layout::deal(size, first, Start::Opening, seed), first));
        assert!(
            deep.filter(|it| it.picture().is_some()).count() > 0,
            "{size}"
        );
    }
}

#[test]
fn a_corner_is_named_and_leads_to_its_lesson() {
    for lesson in Lesson::all()
        .iter()
        .filter(|it| it.name.starts_with("corner-"))
    {
        let hint = Hinter::new(lesson.record.game().position().clone(), None)
            .finish()
            .unwrap()
            .unwrap();
        assert_eq!(hint.lesson, Some(lesson.name));
        let name = lesson.title.to_string().replace("The", "This is the") + ".";
        assert_eq!(hint.remark.unwrap().to_string(), name);
    }
}

#[test]
fn the_one_three_one_corner_is_told_as_a_player_would() {
    let position = position(5, "HHHHH HHHHH H312H H101H");
    let hint = Hinter::new(position.clone(), None)
        .finish()
        .unwrap()
        .unwrap();
    let sum = hint.picture().unwrap();
    for group in &sum.groups {
        assert_eq!(group.count, 1);
    }
    assert_eq!(
        sum.groups[0].text().to_string().get(..25),
        Some("At most 1 mine is here: t")
    );
    assert_eq!(
        sum.conclusion().to_string(),
        "The lit 3 needs 3 mines. These groups give at most 2, so its other cell is a mine. \
         Each group then holds exactly its count, which settles its own clue too: the ticked cell is safe."
    );
    let line: serde_json::Value = minefield(&["hint", "-", "--json"], position.to_string())
        .unwrap()
        .parse()
        .unwrap();
    let lists = ["plus", "minus", "safe", "mines"].map(|it| line[it].to_string());
    assert_eq!(lists, ["[[1,2]]", "[[2,2],[1,3]]", "[[3,1]]", "[[0,1]]"]);
}

#[test]
fn a_long_sum_shows_its_addition() {
    #[rustfmt::skip]
    let cases = [
        (
            "H1001HHHH H2112HHHH 1HH2HHFHH HHF313HHH HHF201HHH HH22222HH HH1HHFHHH HHHHHHHHH HHHHHHHHH",
            "Groups with no cell in common give at least 2 + 2 + 1 + 1 = 6,",
        ),
        (
            "HHH10001H HHH31112H HHFHH2HH1 HHH313FHH HHH102FHH HH11122HH HHHHHHHHH HHHHHHHHH HHHHHHHHH",
            "must get: 7 + 1 = 8.",
        ),
    ];
    for (rows, words) in cases {
        let hint = Hinter::new(position(10, rows), None)
            .finish()
            .unwrap()
            .unwrap();
        let said = hint.picture().unwrap().conclusion().to_string();
        assert!(said.contains(words), "{said}");
    }
}
