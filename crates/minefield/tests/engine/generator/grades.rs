//! Grades, against a counter that shares no code with the grader.

use std::collections::BTreeSet;

use minefield::{
    Cell, ErrorKind, GameId, Grade, Job, Layout, Start,
    generator::{Grader, NoGuess, Stock},
};
use ms_toollib as ms;
use serde_json::{Value, json};

use super::{boards, is_won_at_once, size};
use crate::support::{minefield, toollib_rows};

/// The cells that `ms_toollib` finds certain, with the total of mines.
fn certain(layout: &Layout, unknown: &BTreeSet<Cell>) -> Vec<Cell> {
    const COVERED: i32 = 10;
    let place = |cell: Cell| (usize::from(cell.y), usize::from(cell.x));
    let mut view = toollib_rows(layout);
    for (y, x) in layout.mines().chain(unknown.iter().copied()).map(place) {
        view[y][x] = COVERED;
    }
    let (edge, inside, ..) = ms::cal_probability_csp(&view, layout.size().mines() as f64).unwrap();
    let risk = |cell| {
        edge.iter()
            .find(|it| it.0 == place(cell))
            .map_or(inside, |it| it.1)
    };
    unknown
        .iter()
        .copied()
        .filter(|&it| risk(it) == 0.0 || risk(it) > 1.0 - 1e-13)
        .collect()
}

/// The pair steps, and for each deep step the mines that were proved before it. `None` needs a guess.
fn count(layout: &Layout, first: Cell) -> Option<(usize, Vec<usize>)> {
    let grid = layout.grid();
    let mut unknown = BTreeSet::from_iter(grid.cells().filter(|&it| it != first));
    let (mut pairs, mut deep) = (0, Vec::new());
    loop {
        let hidden = unknown.iter().filter(|&&it| layout.is_mine(it)).count();
        if hidden == 0 || hidden == unknown.len() {
            return Some((pairs, deep));
        }
        let clue = |number| {
            let cells =
                BTreeSet::from_iter(grid.neighbours(number).filter(|it| unknown.contains(it)));
            (
                cells.iter().filter(|&&it| layout.is_mine(it)).count(),
                cells,
            )
        };
        let open = grid
            .cells()
            .filter(|it| !unknown.contains(it) && !layout.is_mine(*it));
        let clues = Vec::from_iter(open.map(clue).filter(|it| !it.1.is_empty()));
        let singles = clues
            .iter()
            .filter(|(need, cells)| *need == 0 || *need == cells.len());
        let mut settled = Vec::from_iter(singles.flat_map(|it| it.1.iter().copied()));
        if settled.is_empty() {
            for ((need_a, a), (need_b, b)) in
                clues.iter().flat_map(|a| clues.iter().map(move |b| (a, b)))
            {
                if !a.is_disjoint(b) && *need_a == need_b + a.difference(b).count() {
                    settled.extend(a.symmetric_difference(b));
                }
            }
            pairs += usize::from(!settled.is_empty());
        }
        if settled.is_empty() {
            settled = Some(certain(layout, &unknown)).filter(|it| !it.is_empty())?;
            deep.push(layout.size().mines() - hidden);
        }
        settled.iter().for_each(|it| _ = unknown.remove(it));
    }
}

fn graded(text: &str, grade: Grade, count: usize) -> impl Iterator<Item = (Layout, Cell)> {
    let size = size(text);
    (0..count).map(move |n| {
        let first = size.grid().cell(n * 131 % size.grid().area());
        (
            NoGuess::new(size, first, n as u64)
                .graded(grade)
                .finish()
                .unwrap(),
            first,
        )
    })
}

/// `BOARDS=1000` makes this the long check.
#[test]
fn boards_of_each_grade_have_its_steps_and_look_natural() {
    let count_of = |usual| std::env::var("BOARDS").map_or(usual, |it| it.parse().unwrap());
    let sizes = std::env::var("SIZES").unwrap_or("beginner intermediate expert master".into());
    for (text, &grade) in sizes
        .split(' ')
        .flat_map(|text| Grade::ALL[1..].iter().map(move |it| (text, it)))
    {
        let boards = count_of(match (text, grade) {
            ("master", Grade::Easy) => continue,
            ("master", Grade::Fiendish) => 1,
            (_, Grade::Fiendish) => 4,
            _ => 12,
        });
        let (mines, mut buried, mut quarters) = (size(text).mines(), 0, [0; 4]);
        for (layout, first) in graded(text, grade, boards) {
            let (pairs, deep) = count(&layout, first).unwrap();
            let is_met = match grade {
                Grade::Easy => pairs == 0 && deep.is_empty(),
                Grade::Medium => deep.is_empty() && pairs >= (mines / 20).max(1),
                Grade::Hard => deep.len() >= (mines / 30).max(1),
                _ => deep.len() >= (mines / 10).max(2),
            };
            assert!(
                is_met && layout.number(first) == 0,
                "{grade:?}: {:?}",
                GameId::new(layout, first)
            );
            buried += layout
                .mines()
                .filter(|&mine| layout.grid().block(mine).all(|it| layout.is_mine(it)))
                .count();
            deep.iter()
                .for_each(|proved| quarters[4 * proved / mines] += 1);
        }
        println!(
            "{text} {grade:?}: {buried} buried in {boards} boards, deep steps by quarter {quarters:?}"
        );
        assert!(
            50 * buried <= boards * mines + 50 && 2 * quarters[3] <= quarters.iter().sum(),
            "{text} {grade:?}"
        );
    }
}

#[test]
fn fiendish_beginner_is_dealt_from_every_first_cell() {
    assert_eq!(graded("beginner", Grade::Fiendish, 81).count(), 81);
}

#[test]
fn the_grader_counts_as_the_plain_counter_does() {
    let first = Cell::new(2, 2);
    let classic = (0..150).map(|seed| {
        (
            Layout::deal(size("9x9/16"), first, Start::Opening, seed),
            first,
        )
    });
    for (layout, first) in
        classic
            .chain(boards(size("expert"), 10))
            .chain(graded("intermediate", Grade::Hard, 5))
    {
        let id = GameId::new(layout.clone(), first).unwrap();
        let grading = Grader::new(&id).finish();
        let ours = grading
            .grade
            .map(|_| (grading.pair_steps, grading.deep_steps));
        assert_eq!(
            ours,
            count(&layout, first).map(|it| (it.0, it.1.len())),
            "{id}"
        );
    }
}

#[test]
fn the_commands_deal_and_name_grades() {
    let lines = |text: String| Vec::from_iter(text.lines().map(|it| it.parse::<Value>().unwrap()));
    let ids = "9x9:4,4,u202230c00000000014200\n9x9:4,4,u001020000200025011220\n9x9:4,4,u040084800610000002480\n2x2:0,0,u1";
    let expected = [
        (0, 0, json!("easy")),
        (4, 0, json!("medium")),
        (3, 1, json!("hard")),
        (0, 0, Value::Null),
    ];
    assert_eq!(
        lines(minefield(&["grade", "-", "--json"], ids).unwrap()),
        expected.map(|(pairs, deep, grade)| json!({ "pair_steps": pairs, "deep_steps": deep, "grade": grade }))
    );
    let deal = |mode| {
        minefield(
            &[
                "generate",
                "intermediate",
                "--mode",
                mode,
                "--first",
                "0,0",
                "--grade",
                "Hard",
                "--seed",
                "1",
            ],
            "",
        )
    };
    assert_eq!(
        lines(minefield(&["grade", "-", "--json"], deal("no-guess").unwrap()).unwrap())[0]["grade"],
        "hard"
    );
    assert!(
        deal("classic")
            .unwrap_err()
            .contains("only for --mode no-guess")
    );
}

#[test]
fn a_grade_that_cannot_be_had_is_refused_with_the_nearest() {
    for (text, grade, nearest) in [
        ("100x100/2000", Grade::Fiendish, "Any"),
        ("30x16/200", Grade::Fiendish, "Hard"),
        ("4x4/1", Grade::Medium, "Any"),
    ] {
        let error = NoGuess::new(size(text), Cell::new(1, 1), 1)
            .graded(grade)
            .finish()
            .unwrap_err();
        assert!(
            error.kind() == ErrorKind::NoBoardFound
                && error.to_string().ends_with(&format!("{nearest}.")),
            "{error}"
        );
    }
}

#[test]
fn where_no_grade_can_be_had_fair_mode_is_advised() {
    let search = NoGuess::new(size("2x9/3"), Cell::new(1, 4), 1).graded(Grade::Easy);
    let error = search.finish().unwrap_err();
    assert!(
        error.grade_to_try().is_none() && error.to_string().contains("Fair mode"),
        "{error}"
    );
}

#[test]
fn medium_is_found_on_a_large_board() {
    for (layout, first) in graded("32x32/200", Grade::Medium, 20) {
        let grading = Grader::new(&GameId::new(layout, first).unwrap()).finish();
        assert!(grading.pair_steps >= 10 && grading.deep_steps == 0);
    }
}

#[test]
fn a_fiendish_board_keeps_a_deep_step_for_its_last_quarter() {
    for text in ["intermediate", "expert"] {
        for (layout, first) in graded(text, Grade::Fiendish, 6) {
            let last = count(&layout, first).unwrap().1.pop().unwrap();
            assert!(4 * last >= 3 * size(text).mines(), "{text}: {last}");
        }
    }
}

/// On 30x2/10 nothing can be left: mines there fill whole columns, and at most two of those can be proved.
#[test]
fn the_first_click_leaves_something_to_do() {
    for (layout, first) in ["30x3/3", "9x9/2", "30x16/3", "30x2/2"]
        .into_iter()
        .flat_map(|it| boards(size(it), 20))
    {
        assert!(!is_won_at_once(&layout, first), "{layout:?}");
    }
}

#[test]
fn a_stocked_board_keeps_its_grade_from_every_cell_that_it_serves() {
    for (layout, first) in graded("intermediate", Grade::Hard, 3) {
        let mut stock = Stock::default();
        stock.add(layout.clone(), first);
        let served = Vec::from_iter(layout.grid().cells().filter(|&it| stock.serves(it)));
        assert!(served.len() >= 4);
        for cell in served {
            let id = GameId::new(stock.clone().take(cell).unwrap(), cell).unwrap();
            assert_eq!(Grader::new(&id).finish().grade, Some(Grade::Hard), "{id}");
        }
    }
}
