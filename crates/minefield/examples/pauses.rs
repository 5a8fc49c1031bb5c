//! How long dealing and Fair mode can hold up a frame.
//!
//! `cargo run --release -p minefield-engine --example pauses`

use std::time::Instant;

use minefield::{
    Cell, Error, Job, Layout, Move, Position, Size, Start, Tile, fair, generator::NoGuess, solver,
};

/// The work is the same on every run, so the quickest of a few is free of the machine's other load.
const RUNS: usize = 3;

fn main() -> Result<(), Error> {
    println!("| size | boards | slowest board | slowest step |\n|---|---|---|---|");
    for (size, boards) in [
        ("expert", 1000),
        ("master", 1000),
        ("100x100/2000", 50),
        ("255x255/13000", 10),
    ] {
        let size: Size = size.parse()?;
        let deal = |seed| steps(|| NoGuess::new(size, size.grid().centre(), seed)).0;
        let steps: Vec<Vec<f64>> = (0..boards).map(deal).collect();
        let board = most(steps.iter().map(|steps| steps.iter().sum()));
        let step = most(steps.concat());
        println!("| {size} | {boards} | {board:.1} ms | {step:.1} ms |");
    }
    println!("\n| size | redraws | mean | slowest | slowest step |\n|---|---|---|---|---|");
    for (size, games) in [("expert", 1000), ("master", 100), ("255x255/13000", 1)] {
        let size = size.parse()?;
        let steps = Vec::from_iter((0..games).flat_map(|seed| redraws(size, seed)));
        let times: Vec<f64> = steps.iter().map(|it| it.iter().sum()).collect();
        let step = most(steps.concat());
        let (count, sum) = (times.len(), times.iter().sum::<f64>());
        let (mean, slowest) = (sum / count as f64, most(times));
        println!("| {size} | {count} | {mean:.2} ms | {slowest:.1} ms | {step:.1} ms |");
    }
    Ok(())
}

fn most(times: impl IntoIterator<Item = f64>) -> f64 {
    times.into_iter().fold(0.0, f64::max)
}

/// The milliseconds of the quickest of `runs`, and its result.
fn quickest<T>(runs: impl Iterator<Item = impl FnOnce() -> T>) -> (f64, T) {
    let timed = runs.map(|run| {
        let start = Instant::now();
        let result = run();
        (1000.0 * start.elapsed().as_secs_f64(), result)
    });
    (timed.min_by(|a, b| a.0.total_cmp(&b.0))).expect("at least one run")
}

/// The time of each step of a job, and its result.
fn steps<J: Job>(job: impl Fn() -> J) -> (Vec<f64>, J::Output) {
    let (mut jobs, mut times) = ([(); RUNS].map(|()| job()), Vec::new());
    loop {
        let (time, result) = quickest(jobs.iter_mut().map(|job| || job.step()));
        times.push(time);
        if let Some(result) = result {
            return (times, result);
        }
    }
}

/// The steps of each redraw in a game whose forced guesses are scattered over the board.
fn redraws(size: Size, seed: u64) -> Vec<Vec<f64>> {
    let grid = size.grid();
    let mut layout = Layout::deal(size, grid.centre(), Start::Opening, seed);
    let mut position = Position::covered(size);
    let (mut safe, mut opened, mut times) = (vec![grid.centre()], 0, Vec::new());
    loop {
        for cell in safe {
            position.set(cell, Tile::Open(layout.number(cell)));
            opened += 1;
        }
        if opened == size.safe_cells() {
            return times;
        }
        let analysis = solver::analyze(&position).expect("the layout fits");
        safe = analysis.safe_cells().collect();
        if safe.is_empty() {
            let is_guess = |&cell: &Cell| analysis.mine_probability(cell).is_some_and(|p| p < 1.0);
            let guesses: Vec<Cell> = grid.cells().filter(is_guess).collect();
            let guess = guesses[opened * 7919 % guesses.len()];
            if layout.is_mine(guess) {
                let (played, seed) = (Move::Reveal(guess), opened as u64);
                let (time, redrawn) =
                    steps(|| fair::redraw_in_steps(position.clone(), layout.clone(), played, seed));
                times.push(time);
                let Some(redrawn) = redrawn else { return times };
                layout = redrawn;
            }
            safe.push(guess);
        }
    }
}
