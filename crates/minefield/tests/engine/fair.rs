//! Fair mode.

use minefield::{
    Cell, Game, Layout, LiveGame, Mark, Mode, Move, Origin, Outcome, Position, Record, Size, Start,
    Tile, rules, solver,
};

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    generator::{assert_uniform, oracles::all_layouts},
    rules::{chord, flag, open},
    support::{layout, record, redraw_for},
};

fn fits(position: &Position, layout: &Layout) -> bool {
    layout.size() == position.size()
        && position
            .grid()
            .cells()
            .all(|cell| match position.tile(cell) {
                Tile::Open(number) => !layout.is_mine(cell) && layout.number(cell) == number,
                Tile::Covered(_) => true,
            })
}

/// What is shown with just the safe cells that `is_open` picks open.
fn showing(layout: &Layout, is_open: impl Fn(Cell) -> bool) -> Position {
    Position::from_fn(layout.size(), |cell| {
        if is_open(cell) && !layout.is_mine(cell) {
            Tile::Open(layout.number(cell))
        } else {
            Tile::BLANK
        }
    })
}

fn redraw(position: &Position, layout: &Layout, cell: Cell, seed: u64) -> Option<Layout> {
    redraw_for(position, layout, Move::Reveal(cell), seed)
}

#[test]
fn only_a_forced_guess_on_a_possible_mine_is_helped() {
    let (top, bottom) = (Cell::new(0, 0), Cell::new(0, 1));
    let coin = layout("*...* ....*");
    let forced = showing(&coin, |cell| cell.x > 0);
    assert_eq!(redraw(&forced, &coin, top, 1), Some(layout("....* *...*")));
    assert_eq!(redraw(&forced, &coin, bottom, 1), None, "safe anyway");
    assert_eq!(
        redraw(&forced, &coin, Cell::new(4, 0), 1),
        None,
        "provably a mine"
    );
    assert_eq!(redraw(&forced, &coin, Cell::new(1, 0), 1), None, "open");
    assert_eq!(
        redraw(&forced, &coin, Cell::new(9, 9), 1),
        None,
        "off the board"
    );

    let mut flagged = forced.clone();
    flagged.set(bottom, Tile::FLAG);
    assert!(
        redraw(&flagged, &coin, top, 1).is_some(),
        "a flag proves nothing"
    );
    flagged.set(top, Tile::FLAG);
    assert_eq!(
        redraw(&flagged, &coin, top, 1),
        None,
        "a flagged cell stays shut"
    );
    flagged.set(top, Tile::Covered(Mark::Question));
    assert!(redraw(&flagged, &coin, top, 1).is_some());

    let sealed = showing(&coin, |cell| cell.x > 0 && cell != Cell::new(2, 0));
    assert!(
        redraw(&sealed, &coin, top, 1).is_some(),
        "the safe cell tells nothing of it"
    );
    let open_end = layout("*... .... ....");
    let needless = showing(&open_end, |cell| cell.x > 1 || (cell.x == 1 && cell.y == 0));
    assert_eq!(
        redraw(&needless, &open_end, top, 1),
        None,
        "a safe cell would tell"
    );
}

#[test]
fn the_layout_stays_uniform() {
    let hidden = layout("..*.* *.... ..*..");
    let two_numbers = showing(&hidden, |cell| cell.y == 1 && cell.x % 2 == 1);
    let corner = showing(&hidden, |cell| cell == Cell::new(0, 0));
    for (position, cell) in [
        (&two_numbers, Cell::new(2, 0)),
        (&two_numbers, Cell::new(0, 1)),
        (&corner, Cell::new(4, 2)),
    ] {
        let mut before = all_layouts(hidden.size(), &[]);
        before.retain(|layout| fits(position, layout));
        let (mined, after): (Vec<Layout>, Vec<Layout>) =
            before.iter().cloned().partition(|it| it.is_mine(cell));
        let redrawn =
            (0..20 * after.len()).map(|seed| redraw(position, &mined[0], cell, seed as u64));
        assert_uniform(&after, redrawn.map(Option::unwrap));
        // The same with the layouts that are kept, as it happens in play.
        let played = (before.iter().cycle().zip(0..20 * before.len() as u64))
            .map(|(old, seed)| redraw(position, old, cell, seed).unwrap_or_else(|| old.clone()));
        assert_uniform(&after, played);
    }
}

/// Plays safe cells while there are any, and otherwise any cell that is not provably a mine.
/// Returns the outcome and the number of redraws.
fn play_carefully(size: Size, seed: u64) -> (Outcome, usize) {
    let grid = size.grid();
    let first = grid.cell(seed as usize % grid.area());
    let start = [Start::Safe, Start::Opening][seed as usize / grid.area() % 2];
    let mut game = Game::new(Layout::deal(size, first, start, seed));
    let (mut next, mut played, mut redraws) = (vec![first], Vec::new(), 0);
    loop {
        for cell in next {
            if let Some(layout) = redraw(
                game.position(),
                game.layout(),
                cell,
                seed + played.len() as u64,
            ) {
                assert!(fits(game.position(), &layout));
                redraws += 1;
                game = Game::new(layout);
                for &earlier in &played {
                    game.apply(Move::Reveal(earlier));
                }
            }
            played.push(cell);
            game.apply(Move::Reveal(cell));
        }
        if let Some(outcome) = game.outcome() {
            return (outcome, redraws);
        }
        let analysis = solver::analyze(game.position()).unwrap();
        next = analysis.safe_cells().collect();
        if next.is_empty() {
            let is_guess = |&c: &Cell| !game.position().tile(c).is_open() && !analysis.is_mine(c);
            let guesses: Vec<Cell> = grid.cells().filter(is_guess).collect();
            next.push(guesses[(seed as usize * 7919 + played.len()) % guesses.len()]);
        }
    }
}

#[test]
fn a_careful_player_always_wins() {
    for (size, games) in [
        ("mini", 2000),
        ("5x5/12", 1000),
        ("intermediate", 500),
        ("expert", 200),
        ("master", 20),
    ] {
        let mut redraws = 0;
        for seed in 0..games {
            let (outcome, count) = play_carefully(size.parse().unwrap(), seed);
            assert_eq!(outcome, Outcome::Won, "{size}, seed {seed}");
            redraws += count as u64;
        }
        assert!(redraws > games / 10, "{size}: only {redraws} redraws");
    }
}

/// Numbers on every other cell, both ways, make a frontier too wide to count.
fn lattice(size: &str, seed: u64) -> (Position, Layout) {
    let size: Size = size.parse().unwrap();
    let is_peg = |cell: Cell| cell.x % 2 == 1 && cell.y % 2 == 1;
    let dealt = Layout::deal(size, Cell::new(1, 1), Start::Safe, seed);
    let layout = Layout::new(size.grid(), dealt.mines().filter(|&c| !is_peg(c))).unwrap();
    let position = showing(&layout, |c| {
        is_peg(c) && (2..=6).contains(&layout.number(c))
    });
    (position, layout)
}

#[test]
fn past_the_work_limit_a_forced_guess_is_still_saved() {
    // On the second board every cell touches a number, so none is free to make up the total.
    for size in ["60x60/1500", "31x31/480"] {
        let analysed = |seed| {
            let (position, layout) = lattice(size, seed);
            let analysis = solver::analyze_within(&position, 0).unwrap();
            (position, layout, analysis)
        };
        let (position, layout, analysis) = (1..100)
            .map(analysed)
            .find(|it| it.2.safe_cells().next().is_none())
            .unwrap();
        let guesses = layout.mines().filter(|&it| !analysis.is_mine(it));
        for cell in guesses.step_by(layout.size().mines() / 6) {
            let redrawn = redraw(&position, &layout, cell, 1).unwrap();
            assert!(fits(&position, &redrawn) && !redrawn.is_mine(cell));
        }
    }
}

/// Whether some way of playing on, by any cells but those that `cell` decides, could change its odds.
fn waiting_could_tell(fitting: &[&Layout], cell: Cell) -> bool {
    let decided_by_it = |other: Cell| {
        BTreeSet::from_iter(
            fitting
                .iter()
                .map(|it| it.is_mine(other) == it.is_mine(cell)),
        )
        .len()
            == 1
    };
    let mut outlooks = BTreeMap::<Vec<Option<u8>>, i32>::new();
    for layout in fitting {
        let others = layout.grid().cells().filter(|&it| !decided_by_it(it));
        let all_that_could_be_seen =
            others.map(|it| (!layout.is_mine(it)).then(|| layout.number(it)));
        *outlooks
            .entry(all_that_could_be_seen.collect())
            .or_default() += if layout.is_mine(cell) { 1 } else { -1 };
    }
    outlooks.values().any(|&lead| lead != 0)
}

#[test]
fn brute_force_agrees_on_every_reveal_and_chord_that_is_helped() {
    let (mut sealed, mut chords) = (0, 0);
    for text in ["4x3/3", "6x2/3", "4x4/3"] {
        let all = all_layouts(text.parse().unwrap(), &[]);
        for (seed, layout) in all.iter().enumerate() {
            let grid = layout.grid();
            let hides = |cell| {
                (seed as u32 + 1).wrapping_mul(0x9e37_79b9) >> (2 * grid.index(cell)) & 3 == 0
            };
            let position = showing(layout, |cell| !hides(cell));
            let fitting = Vec::from_iter(all.iter().filter(|it| fits(&position, it)));
            let is_safe = |cell| fitting.iter().all(|it| !it.is_mine(cell));
            let covered = Vec::from_iter(grid.cells().filter(|&it| !position.tile(it).is_open()));
            let has_safe_cell = covered.iter().any(|&it| is_safe(it));
            let flagged = |flag| {
                Position::from_fn(layout.size(), |it| {
                    if it == flag {
                        Tile::FLAG
                    } else {
                        position.tile(it)
                    }
                })
            };
            let chords_by = |&flag: &Cell| {
                grid.neighbours(flag)
                    .map(move |it| (flagged(flag), Move::Chord(it)))
            };
            let reveals = covered
                .iter()
                .map(|&it| (position.clone(), Move::Reveal(it)));
            for (position, played) in reveals.chain(covered.iter().flat_map(chords_by)) {
                let opened = rules::targets(grid, played, |it| position.tile(it));
                let survives = |layout: &Layout| !opened.iter().any(|&it| layout.is_mine(it));
                let is_forced = !has_safe_cell
                    || opened
                        .iter()
                        .all(|&it| is_safe(it) || !waiting_could_tell(&fitting, it));
                let is_helped =
                    !survives(layout) && fitting.iter().any(|it| survives(it)) && is_forced;
                let redrawn = redraw_for(&position, layout, played, 1);
                assert_eq!(redrawn.is_some(), is_helped, "{played:?} on {position}");
                assert!(redrawn.is_none_or(|it| fits(&position, &it) && survives(&it)));
                sealed += usize::from(is_helped && has_safe_cell);
                chords += usize::from(is_helped && matches!(played, Move::Chord(_)));
            }
        }
    }
    assert!(sealed > 20 && chords > 20, "{sealed}, {chords}");
}

#[test]
fn a_game_is_called_fair_exactly_when_it_is_protected() {
    let mut lost = record("*. .. ..", &[open(0, 2), open(0, 0)]);
    lost.mode = Mode::Fair;
    let mut handed = lost.clone();
    (handed.origin, handed.assisted) = (Origin::Known, true);
    for (earlier, mode, outcome) in [
        (lost, Mode::Fair, Outcome::Won),
        (handed, Mode::Classic, Outcome::Lost),
    ] {
        let practice = Record::from_bytes(&earlier.played_on(2).to_bytes()).unwrap();
        assert_eq!(
            (earlier.mode_in_force(), practice.mode, practice.moves.len()),
            (mode, mode, 1)
        );
        let mut game = LiveGame::from_record(practice, 1);
        for played in [flag(1, 0), chord(0, 1)] {
            game.play(played).unwrap();
        }
        assert_eq!(game.outcome(), Some(outcome));
    }
}

#[test]
fn past_the_work_limit_whatever_two_numbers_prove_is_certain() {
    let mut proved = 0;
    for seed in 0..40 {
        let layout = Layout::deal(
            "16x16/70".parse().unwrap(),
            Cell::new(0, 0),
            Start::Safe,
            seed,
        );
        let (position, grid) = (
            showing(&layout, |it| (it.x + 2 * it.y) % 3 != 0),
            layout.grid(),
        );
        let rough = solver::analyze_within(&position, 0).unwrap();
        let covered = |at| {
            BTreeSet::from_iter(
                grid.neighbours(at)
                    .filter(|&it| !position.tile(it).is_open()),
            )
        };
        let numbers = Vec::from_iter(grid.cells().filter(|&it| position.tile(it).is_open()));
        for (&a, &b) in numbers.iter().flat_map(|a| {
            numbers
                .iter()
                .filter(|b| a.distance(**b) <= 2)
                .map(move |b| (a, b))
        }) {
            let (own, theirs) = (&covered(a) - &covered(b), &covered(b) - &covered(a));
            if usize::from(layout.number(a)) == usize::from(layout.number(b)) + own.len() {
                assert!(
                    own.iter().all(|&it| rough.is_mine(it))
                        && theirs.iter().all(|&it| rough.is_safe(it))
                );
                proved += usize::from(!rough.is_exact()) * own.len();
            }
        }
        assert!(
            grid.cells()
                .all(|it| !(rough.is_mine(it) || rough.is_safe(it))
                    || rough.is_mine(it) == layout.is_mine(it))
        );
    }
    assert!(proved > 0);
}
