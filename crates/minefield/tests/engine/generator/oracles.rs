//! Three players that share no code with the generator or the solver.

use std::collections::BTreeSet;

use minefield::{Cell, Game, Layout, Move, Outcome, Size};
use ms_toollib as ms;

use crate::support::toollib_rows;

/// Whether opening only what `safe_cells` offers wins the game.
fn wins(layout: &Layout, first: Cell, mut safe_cells: impl FnMut(&Game) -> Vec<Cell>) -> bool {
    let mut game = Game::new(layout.clone());
    let mut next = vec![first];
    while !next.is_empty() {
        for cell in next {
            game.apply(Move::Reveal(cell));
        }
        if let Some(outcome) = game.outcome() {
            return outcome == Outcome::Won;
        }
        next = safe_cells(&game);
    }
    false
}

/// Every layout of a tiny `size` that has no mine on `clear`.
pub fn all_layouts(size: Size, clear: &[Cell]) -> Vec<Layout> {
    let free: Vec<Cell> = size.grid().cells().filter(|c| !clear.contains(c)).collect();
    (0u32..1 << free.len())
        .filter(|bits| bits.count_ones() as usize == size.mines())
        .map(|bits| {
            let mines = (0..free.len()).filter(|i| bits >> i & 1 == 1);
            Layout::new(size.grid(), mines.map(|i| free[i])).unwrap()
        })
        .collect()
}

/// Solvable by definition: a cell is safe when it is so in each of `all` that fits what is shown.
pub fn brute_force_clears(layout: &Layout, first: Cell, all: &[Layout]) -> bool {
    let mut fitting: Vec<&Layout> = all.iter().collect();
    wins(layout, first, |game| {
        let (open, covered): (Vec<Cell>, Vec<Cell>) =
            (layout.grid().cells()).partition(|&cell| game.position().tile(cell).is_open());
        fitting.retain(|it| {
            (open.iter()).all(|&c| !it.is_mine(c) && it.number(c) == layout.number(c))
        });
        let is_safe = |&cell: &Cell| fitting.iter().all(|it| !it.is_mine(cell));
        covered.into_iter().filter(is_safe).collect()
    })
}

/// Solvable according to `ms_toollib`. Its quick check does not know the total of mines.
pub fn toollib_clears(layout: &Layout, first: Cell) -> bool {
    const COVERED: i32 = 10;
    let rows = toollib_rows(layout);
    ms::is_solvable(&rows, first.y.into(), first.x.into())
        || wins(layout, first, |game| {
            let place = |cell: Cell| (usize::from(cell.y), usize::from(cell.x));
            let covered = (layout.grid().cells()).filter(|&c| !game.position().tile(c).is_open());
            let mut view = rows.clone();
            covered
                .clone()
                .map(place)
                .for_each(|(y, x)| view[y][x] = COVERED);
            let mines = layout.size().mines() as f64;
            let (edge, inside, ..) = ms::cal_probability_csp(&view, mines).unwrap();
            let risk = |cell| {
                edge.iter()
                    .find(|it| it.0 == place(cell))
                    .map_or(inside, |it| it.1)
            };
            covered.filter(|&cell| risk(cell) == 0.0).collect()
        })
}

/// Solvable by looking at one number or two at a time, written as plainly as it can be.
pub fn two_numbers_clear(layout: &Layout, first: Cell) -> bool {
    let grid = layout.grid();
    let mut flags = BTreeSet::<Cell>::new();
    wins(layout, first, |game| {
        let is_open = |cell| game.position().tile(cell).is_open();
        let mut safe = Vec::new();
        loop {
            let clue = |number: Cell| {
                let covered = grid.neighbours(number).filter(|&c| !is_open(c));
                let (flagged, unknown): (BTreeSet<Cell>, _) =
                    covered.partition(|c| flags.contains(c));
                let need = usize::from(layout.number(number)) - flagged.len();
                (!unknown.is_empty()).then_some((number, unknown, need))
            };
            let mut clues: Vec<_> = grid
                .cells()
                .filter(|&c| is_open(c))
                .filter_map(clue)
                .collect();
            // One number alone is a pair with a number that touches nothing.
            clues.push((first, BTreeSet::new(), 0));
            let flags_before = flags.len();
            for (a, around_a, need_a) in &clues {
                for (b, around_b, need_b) in &clues {
                    let are_close =
                        a.distance(*b) <= 2 || around_a.is_empty() || around_b.is_empty();
                    if are_close && *need_a == need_b + around_a.difference(around_b).count() {
                        flags.extend(around_a.difference(around_b));
                        safe.extend(around_b.difference(around_a));
                    }
                }
            }
            if !safe.is_empty() || flags.len() == flags_before {
                return safe;
            }
        }
    })
}
