//! Fair mode.

use minefield::{
    Cell, Game, Layout, Mark, Move, Outcome, Position, Size, Start, Tile, fair::redraw, solver,
};

use crate::{
    generator::{assert_uniform, oracles::all_layouts},
    support::layout,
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

    let needless = showing(&coin, |cell| cell.x > 0 && cell != Cell::new(2, 0));
    assert_eq!(
        redraw(&needless, &coin, top, 1),
        None,
        "a safe cell is left"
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
fn past_the_work_limit_the_player_gets_the_benefit_of_the_doubt() {
    // On the second board every cell touches a number, so none is free to make up the total.
    for size in ["60x60/1500", "31x31/480"] {
        let (position, layout) = lattice(size, 1);
        let analysis = solver::analyze(&position).unwrap();
        assert!(!analysis.is_exact() && analysis.safe_cells().next().is_none());
        for cell in layout.mines().step_by(layout.size().mines() / 6) {
            let redrawn = redraw(&position, &layout, cell, 1).unwrap();
            assert!(fits(&position, &redrawn) && !redrawn.is_mine(cell));
        }
    }
}
