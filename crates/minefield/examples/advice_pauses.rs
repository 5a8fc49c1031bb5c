//! Times the computer player's advice for each guess of some games, and the slowest of its steps.

use std::time::{Duration, Instant};

use minefield::{
    Cell, Error, Game, Job, Layout, Move, Position, Start,
    player::{Adviser, Effort},
    solver,
};

/// Each time is the quickest of this many runs, to leave out other programs' use of the machine.
const RUNS: usize = 3;

fn main() -> Result<(), Error> {
    println!("| size | effort | guesses | mean advice | slowest advice | slowest step |");
    println!("|---|---|---|---|---|---|");
    for (size, effort, games) in [
        ("expert", Effort::Normal, 500),
        ("master", Effort::Normal, 100),
        ("100x100/2000", Effort::Normal, 5),
        ("expert", Effort::High, 50),
    ] {
        let mut guesses = Vec::new();
        for seed in 0..games {
            let layout = Layout::deal(size.parse()?, Cell::new(3, 3), Start::Opening, seed);
            play(layout, effort, &mut guesses)?;
        }
        let totals = guesses.iter().map(|steps| steps.iter().sum::<Duration>());
        let mean = totals.clone().sum::<Duration>() / guesses.len() as u32;
        let slowest = totals.max().unwrap_or_default();
        let step = guesses.iter().flatten().max().copied().unwrap_or_default();
        let count = guesses.len();
        println!("| {size} | {effort:?} | {count} | {mean:.1?} | {slowest:.1?} | {step:.1?} |");
    }
    Ok(())
}

/// Plays a game, and adds the time of each step of each guess.
fn play(layout: Layout, effort: Effort, guesses: &mut Vec<Vec<Duration>>) -> Result<(), Error> {
    let mut game = Game::new(layout);
    game.apply(Move::Reveal(Cell::new(3, 3)));
    while game.outcome().is_none() {
        let mut cells: Vec<_> = solver::analyze(game.position())?.safe_cells().collect();
        if cells.is_empty() {
            let mut steps = Vec::new();
            for _ in 0..RUNS {
                cells = Vec::from_iter(advise(game.position(), effort, &mut steps)?);
            }
            guesses.push(steps);
        }
        for cell in cells {
            game.apply(Move::Reveal(cell));
        }
    }
    Ok(())
}

/// The advised cell. Each of `quickest` is lowered to the time of that step, if that is less.
fn advise(
    position: &Position,
    effort: Effort,
    quickest: &mut Vec<Duration>,
) -> Result<Option<Cell>, Error> {
    let (mut adviser, mut index) = (Adviser::new(position.clone(), effort), 0);
    loop {
        let start = Instant::now();
        let (result, time) = (adviser.step(), start.elapsed());
        match quickest.get_mut(index) {
            Some(best) => *best = time.min(*best),
            None => quickest.push(time),
        }
        if let Some(advice) = result {
            return Ok(advice?.map(|it| it.cell));
        }
        index += 1;
    }
}
