//! Win rates with parts of the player left out, on the boards of scripts/bench/solver.py.

use crate::{
    Cell, Game, GameId, Layout, Outcome, Start,
    player::{
        autoplay::{Table, play_through},
        style::Style,
    },
    solver::Solver,
};

const GAMES: u64 = 100_000;
const SEED: u64 = 20_261_225;

/// How `minefield generate` steps from one board's seed to the next.
const STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;

fn report(name: &str, size: &str, wins: impl Fn(&GameId) -> bool) {
    let (size, corner) = (size.parse().unwrap(), Cell::new(0, 0));
    let seeds = (0..GAMES).map(|index| SEED.wrapping_add(index.wrapping_mul(STRIDE)));
    let layouts = seeds.map(|seed| Layout::deal(size, corner, Start::Safe, seed));
    let won = layouts
        .filter(|it| wins(&GameId::new(it.clone(), corner).unwrap()))
        .count();
    println!("{size}, {name}: {:.2}%", 100.0 * won as f64 / GAMES as f64);
}

/// Whether logic wins, with `guess` to say what to do when it runs out.
fn wins_with(id: &GameId, guess: impl Fn(&Table, &Solver) -> Option<Cell>) -> bool {
    let (mut table, mut solver) = (
        Table::new(Game::new(id.layout().clone())),
        Solver::default(),
    );
    let mut next = Some(id.first());
    while next.is_some_and(|cell| table.reveal_and_deduce(cell, &mut solver)) {
        next = guess(&table, &solver);
    }
    table.game.outcome() == Some(Outcome::Won)
}

fn first_safest(Table { known, .. }: &Table, Solver { odds, .. }: &Solver) -> Option<Cell> {
    let inland = known.interior().take(1).map(|it| (it, odds.interior));
    let safest = odds
        .cells()
        .chain(inland)
        .min_by(|a, b| a.1.total_cmp(&b.1).then(a.0.cmp(&b.0)));
    safest.map(|it| known.cell(it.0))
}

/// Prints a line for each part that is added.
pub fn ablation() {
    for size in ["expert", "intermediate", "8x8/10"] {
        report("logic alone", size, |id| wins_with(id, |_, _| None));
    }
    report("the safest cell", "expert", |id| {
        wins_with(id, first_safest)
    });
    let one_move = Style {
        finalists: 1,
        ..Style::NORMAL
    };
    let no_endgame = Style {
        endgame_layouts: 0,
        ..one_move
    };
    let no_lookahead = Style {
        candidates: 1,
        ..no_endgame
    };
    let glance = Style {
        coin_flips: false,
        ..no_lookahead
    };
    for (name, style) in [
        ("the best at a glance", glance),
        ("and 50/50s", no_lookahead),
        ("and one move ahead", no_endgame),
        ("and the endgame", one_move),
    ] {
        report(name, "expert", |id| play_through(id, style).won);
    }
}
