//! `ms_toollib` as a command, the peer of `scripts/bench/solver.py`. It reads standard input.
//!
//! `positions` plays game IDs, and prints each position in which no cell is certainly safe.
//! `probabilities` reads such positions, and prints each cell's chance as `minefield analyze --json` does.

use std::io;

use minefield::{Cell, Game, GameId, Move, Position, Tile};

type Failure = Box<dyn std::error::Error>;

/// Each cell's chance of a mine, by rows. An open cell has none.
fn chances(position: &Position) -> Vec<Vec<Option<f64>>> {
    const COVERED: i32 = 10;
    let code = |tile: &Tile| match *tile {
        Tile::Open(number) => number.into(),
        Tile::Covered(_) => COVERED,
    };
    let rows = position.tiles().chunks(position.grid().width().into());
    let rows: Vec<Vec<i32>> = rows.map(|row| row.iter().map(code).collect()).collect();
    let (frontier, interior, ..) =
        ms_toollib::cal_probability_csp(&rows, position.size().mines() as f64)
            .expect("the position came from a real game");
    let unless_open = |&code: &i32| (code == COVERED).then_some(interior);
    let mut chances: Vec<Vec<_>> = (rows.iter())
        .map(|row| row.iter().map(unless_open).collect())
        .collect();
    for ((y, x), chance) in frontier {
        chances[y][x] = Some(chance);
    }
    chances
}

/// Where it has to guess, it opens the safest cell that really is safe, and so plays every game to its end.
fn print_guesses(id: &GameId) {
    let mut game = Game::new(id.layout().clone());
    game.apply(Move::Reveal(id.first()));
    while game.outcome().is_none() {
        let position = game.position().clone();
        let chances = chances(&position);
        let with_chance =
            |cell: Cell| Some((cell, chances[usize::from(cell.y)][usize::from(cell.x)]?));
        let safe = (position.grid().cells()).filter(|&cell| !id.layout().is_mine(cell));
        let mut safe = Vec::from_iter(safe.filter_map(with_chance));
        safe.sort_by(|a, b| a.1.total_cmp(&b.1));
        let certain = safe.partition_point(|it| it.1 == 0.0);
        if certain == 0 {
            println!("{position}");
        }
        for &(cell, _) in &safe[..certain.max(1)] {
            game.apply(Move::Reveal(cell));
        }
    }
}

fn main() -> Result<(), Failure> {
    let input = io::read_to_string(io::stdin())?;
    match std::env::args().nth(1).as_deref() {
        Some("positions") => {
            for line in input.lines() {
                print_guesses(&line.parse()?);
            }
        }
        Some("probabilities") => {
            for text in input.split_terminator("\n\n") {
                let rows = chances(&text.parse()?);
                println!("{}", serde_json::json!({ "mine_probability": rows }));
            }
        }
        _ => return Err("usage: toollib_peer positions|probabilities".into()),
    }
    Ok(())
}
