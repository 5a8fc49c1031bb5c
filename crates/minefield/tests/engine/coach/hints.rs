use minefield::{
    Cell, Game, Job, Layout, Mark, Move, Outcome, Position, Size, Start, Tile,
    coach::{Hint, HintKind, Hinter},
    solver,
};
use proptest::prelude::*;

use super::{assert_reads_well, brute::Premises, position};
use crate::support::{minefield, seeded};

fn hint(position: &Position, near: Option<Cell>) -> Hint {
    let hint = Hinter::new(position.clone(), near).finish();
    let hint = hint.unwrap().unwrap();
    assert_reads_well(&hint.lead, 120);
    assert_reads_well(
        &hint.text,
        hint.picture().map_or(190, |it| 400 + 180 * it.groups.len()),
    );
    hint
}

fn started(size: &str, seed: u64) -> Game {
    let size: Size = size.parse().unwrap();
    let first = size.grid().centre();
    let mut game = Game::new(Layout::deal(size, first, Start::Opening, seed));
    game.apply(Move::Reveal(first));
    game
}

/// Acts on the hint. In place of a guess that would lose, it opens a cell that is safe.
fn follow(game: &mut Game, hint: &Hint) {
    let mut hint = hint.clone();
    if hint.kind == HintKind::Guess && game.layout().is_mine(hint.cell) {
        let safe = |&it: &Cell| !game.layout().is_mine(it) && !game.position().tile(it).is_open();
        hint.cell = game.layout().grid().cells().find(safe).unwrap();
    }
    for played in hint.moves(game.position()) {
        assert!(game.apply(played), "{played:?} changes nothing");
    }
}

/// Whether `more` of the numbers in `rest`, added to `premises`, can force one of `claims`.
fn can_prove(premises: &Premises, rest: &[Cell], more: usize, claims: &[(Cell, bool)]) -> bool {
    if more == 0 {
        return claims.iter().any(|&(it, mine)| premises.force(it, mine));
    }
    (0..rest.len()).any(|index| {
        let mut larger = premises.clone();
        larger.numbers.push(rest[index]);
        can_prove(&larger, &rest[index + 1..], more - 1, claims)
    })
}

fn assert_is_the_simplest_proof(position: &Position, hint: &Hint) {
    let all = Premises::everything(position);
    let flagged = |cell| position.tile(cell) == Tile::FLAG;
    let mut claims: Vec<(Cell, bool)> = (all.covered().into_iter())
        .flat_map(|cell| [(cell, false), (cell, true)])
        .filter(|&(cell, mine)| all.force(cell, mine))
        .collect();
    let right_flags = claims.extract_if(.., |&mut (cell, mine)| mine && flagged(cell));
    let given = Premises {
        position,
        numbers: hint.because.clone(),
        mines: right_flags.map(|(cell, _)| cell).collect(),
        total: hint.uses_total,
    };
    if claims.iter().any(|&(cell, _)| flagged(cell)) {
        claims.retain(|&(cell, _)| flagged(cell));
    }
    let context = format!("{position}\n{hint:?}");
    assert_eq!(hint.kind == HintKind::Guess, claims.is_empty(), "{context}");
    if claims.is_empty() {
        return;
    }
    let mine = hint.kind == HintKind::Mine;
    assert!(claims.contains(&(hint.cell, mine)), "{context}");
    assert!(given.force(hint.cell, mine), "{context}");
    for index in 0..hint.because.len() {
        let mut fewer = given.clone();
        fewer.numbers.remove(index);
        assert!(!fewer.force(hint.cell, mine), "a spare number: {context}");
    }
    let none = Premises {
        numbers: Vec::new(),
        total: false,
        ..given
    };
    let simpler = match hint.uses_total {
        true => all.numbers.len(),
        false => (hint.because.len() - 1).min(3),
    };
    let found = can_prove(&none, &all.numbers, simpler, &claims);
    assert!(!found, "there is a simpler proof: {context}");
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_hint_is_the_simplest_real_proof(
        mines in 5..11usize,
        seed: u64,
        stray_flags in prop::collection::vec((0..12usize, 0..6u8, 0..6u8), 0..4),
    ) {
        let mut game = started(&format!("6x6/{mines}"), seed);
        let mut near = None;
        for turn in 0.. {
            for &(_, x, y) in stray_flags.iter().filter(|flag| flag.0 == turn) {
                game.apply(Move::Mark(Cell::new(x, y), Mark::Flag));
            }
            if game.outcome().is_some() {
                break;
            }
            let hint = hint(game.position(), near);
            assert_is_the_simplest_proof(game.position(), &hint);
            follow(&mut game, &hint);
            near = Some(hint.cell);
        }
        prop_assert_eq!(game.outcome(), Some(Outcome::Won));
    }
}

#[test]
fn proofs_hold_on_large_dense_boards() {
    let mut largest_group = 0;
    for seed in 0..12 {
        let (mut game, mut near) = (started("30x16/120", seed), None);
        while game.outcome().is_none() {
            let position = game.position();
            let hint = hint(position, near);
            if hint.kind != HintKind::Guess {
                // Every flag here was placed on a hint that was checked in its turn.
                let flags = position.grid().cells();
                let given = Premises {
                    position,
                    numbers: hint.because.clone(),
                    mines: flags
                        .filter(|&it| position.tile(it) == Tile::FLAG)
                        .collect(),
                    total: hint.uses_total,
                };
                assert!(
                    given.force(hint.cell, hint.kind == HintKind::Mine),
                    "{position}"
                );
                largest_group = largest_group.max(hint.because.len());
            }
            follow(&mut game, &hint);
            near = Some(hint.cell);
        }
    }
    assert!(largest_group >= 5);
}

#[test]
fn hints_alone_clear_no_guess_boards() {
    for (size, count) in [
        ("beginner", "40"),
        ("expert", "5"),
        ("master", "5"),
        ("30x16/200", "2"),
    ] {
        let args = [
            "--mode", "no-guess", "--first", "3,3", "--seed", "1", "--count", count,
        ];
        let ids = minefield(&[&["generate", size], &args[..]].concat(), "").unwrap();
        for id in ids.lines() {
            let mut game = minefield::Record::from_id(&id.parse().unwrap()).game();
            while game.outcome().is_none() {
                let hint = hint(game.position(), None);
                assert_ne!(hint.kind, HintKind::Guess, "{id}");
                follow(&mut game, &hint);
            }
            assert_eq!(game.outcome(), Some(Outcome::Won), "{id}");
        }
    }
}

#[test]
fn sentences_say_what_is_on_the_board() {
    #[rustfmt::skip]
    let cases = [
        (1, "HF1 111", "This 1 already touches a flag, so its other neighbours are safe."),
        (1, "HH1 111", "This 1 touches only one covered cell, so that cell is a mine."),
        (1, "FF1 111", "This flag is wrong. The 1 already has its mine under another flag"),
        (2, "HH0 HHH", "An empty cell touches no mines"),
        (2, "HHHHHH 111111", "Exactly 1 mine is at 0,0; 1,0: the 1 at 0,1 needs 1, and has no other cells."),
        (2, "HHHHHH 111111", "This is the 1-1 pattern."),
        (4, "HHHHHH 122221", "The 2 at 1,1 needs 2 mines. That group gives at most 1, so its other cell (2,0) is a mine."),
        (4, "HHHHHH 122221", "This is the 1-2 pattern."),
        (3, "HHHHH 12121", "This is part of a 1-2-1 pattern."),
        (3, "H1 H2 H1 H2 H1", "This is part of a 1-2-1 pattern."),
        (4, "HHHHHHHH 12211221", "This is part of a 1-2-2-1 pattern."),
        (4, "HHHHHH 221122 F1001F 110011", "It is a 1-1 in disguise."),
        (2, "HH10 HH21 12F1 0111", "One mine is left on the board. That group gives at least 1, so the board’s other 2 cells"),
        (4, "HH10 HH21 12F1 0111", "3 mines are left on the board. That group gives at most 1, so the board’s other 2 cells"),
        (4, "HHHHHH 221122 F1001F 110011", "needs 1 more mine."),
        (1, "HH 11", "it is 50% safe, and best play from here wins 50% of the time."),
        (1, "HH HH", "Nothing is open yet."),
    ];
    for (mines, picture, sentence) in cases {
        let text = hint(&position(mines, picture), None).text.to_string();
        assert!(text.contains(sentence), "{picture}: {text}");
    }
}

#[test]
fn the_hint_is_near_the_player() {
    let position = position(2, "HF1001FH 11100111");
    for x in [0, 7] {
        assert_eq!(hint(&position, Some(Cell::new(x, 1))).cell, Cell::new(x, 0));
    }
}

#[test]
fn a_guess_leaves_an_unproved_flag_alone() {
    for (picture, x) in [("FH 11", 1), ("HF 11", 0)] {
        let hint = hint(&position(1, picture), None);
        assert_eq!((hint.kind, hint.cell), (HintKind::Guess, Cell::new(x, 0)));
    }
}

#[test]
fn a_finished_position_has_no_hint_and_an_impossible_one_is_refused() {
    assert_eq!(Hinter::new(position(1, "F1 11"), None).finish(), Ok(None));
    assert!(Hinter::new(position(1, "H2 11"), None).finish().is_err());
}

#[test]
fn the_largest_board_gets_hints() {
    let mut game = started("255x255/13000", 1);
    for _ in 0..30 {
        let hint = hint(game.position(), Some(Cell::new(254, 254)));
        let analysis = solver::analyze(game.position()).unwrap();
        assert_eq!(hint.kind == HintKind::Safe, analysis.is_safe(hint.cell));
        assert_eq!(hint.kind == HintKind::Mine, analysis.is_mine(hint.cell));
        follow(&mut game, &hint);
    }
}

#[test]
fn a_plain_deduction_is_found_even_where_the_solver_cannot_count() {
    let lattice = |cell: Cell| match (cell.x % 2, cell.y % 2) {
        (1, 1) => Tile::Open(2),
        _ => Tile::BLANK,
    };
    let mut position = Position::from_fn("60x60/850".parse().unwrap(), lattice);
    let guess = hint(&position, None);
    assert!(guess.text.to_string().contains("too tangled"), "{guess:?}");
    position.set(Cell::new(0, 1), Tile::Open(2));
    let safe = hint(&position, None);
    assert_eq!((safe.kind, safe.cell), (HintKind::Safe, Cell::new(2, 0)));

    // Now the three cells beyond the pair are mines, and their flags satisfy the next number.
    position.set(Cell::new(0, 1), Tile::Open(1));
    position.set(Cell::new(1, 1), Tile::Open(4));
    position.set(Cell::new(3, 1), Tile::Open(4));
    position.set(Cell::new(3, 0), Tile::Open(3));
    for y in 0..3 {
        position.set(Cell::new(2, y), Tile::FLAG);
    }
    let next = hint(&position, None);
    assert_eq!(next.kind, HintKind::Safe, "{next:?}");
    assert_ne!(position.tile(next.cell), Tile::FLAG);
}

#[test]
fn the_command_gives_a_line_for_each_position() {
    let input = "3x2x1\nHF1\n111\n2x2x1\nF1\n11\n";
    let output = minefield(&["hint", "-", "--json"], input).unwrap();
    let lines = output.lines().map(|line| line.parse().unwrap());
    let lines: Vec<serde_json::Value> = lines.collect();
    let expected = serde_json::json!({
        "kind": "safe",
        "cell": [0, 0],
        "because": [[0, 1]],
        "plus": [],
        "minus": [[0, 1]],
        "safe": [[0, 0]],
        "mines": [],
        "uses_total": false,
        "exact": true,
        "text": "This 1 already touches a flag, so its other neighbours are safe.",
    });
    assert_eq!(lines[0], expected);
    assert!(lines[1]["kind"].is_null());
    let chinese = minefield(&["hint", "-", "--lang", "zh-CN"], input).unwrap();
    assert!(chinese.starts_with("翻开 0,0。"), "{chinese}");
    let refusal = minefield(&["hint", "-", "--lang", "fr"], "").unwrap_err();
    assert!(refusal.contains("en and zh-CN"), "{refusal}");
}
