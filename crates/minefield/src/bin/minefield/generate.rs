//! `minefield generate`.

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, IsTerminal, Write},
    str::FromStr,
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use minefield::{Cell, Error, GameId, Grade, Grid, Job, Layout, Start, generator::NoGuess};
use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

use crate::shape::{ShapeArgs, TypedSize};

/// Deal boards, and print a game ID for each
#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(help = format!("WxH/MINES, or one of {}", minefield::Preset::names()))]
    size: TypedSize,
    #[command(flatten)]
    shape: ShapeArgs,
    /// What the boards promise
    #[arg(long, value_enum, default_value_t = Mode::NoGuess)]
    mode: Mode,
    /// How hard a no-guess board is: any, easy, medium, hard or fiendish
    #[arg(long, default_value = "any")]
    grade: Grade,
    /// The first click: X,Y from 0 at the top left, or `random` [default: the centre]
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    first: Option<First>,
    /// What is clear at the first click of a classic board; a no-guess board always has an opening
    #[arg(long, value_enum, default_value_t = StartRule::Opening)]
    start: StartRule,
    /// The same seed gives the same boards [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many boards to deal
    #[arg(long, value_name = "K", default_value_t = 1)]
    count: u64,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Mode {
    /// Logic alone clears the board
    NoGuess,
    /// Every layout is equally likely
    Classic,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum StartRule {
    /// The cell and its neighbours
    Opening,
    /// Only the cell
    Safe,
}

#[derive(Clone, Copy)]
enum First {
    At(Cell),
    Random,
}

impl FromStr for First {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text {
            "random" => Ok(Self::Random),
            _ => text.parse().map(Self::At),
        }
    }
}

/// Ticks of the progress bar for each board, so that it moves during a large one.
const TICKS: u64 = 100;

pub(crate) fn run(args: Args) -> crate::Result {
    crate::grade::check(args.grade, matches!(args.mode, Mode::NoGuess))?;
    let size = args.shape.size(&args.size)?;
    let grid = size.grid();
    let start = match args.start {
        StartRule::Opening => Start::Opening,
        StartRule::Safe => Start::Safe,
    };
    let seed = args.seed.unwrap_or_else(fresh_seed);
    // The bar draws only on a terminal.
    let bar = ProgressBar::new(args.count.saturating_mul(TICKS))
        .with_style(ProgressStyle::with_template(
            "{wide_bar} {percent}%, {eta} left",
        )?)
        .with_finish(ProgressFinish::AndClear);
    let mut stdout = io::stdout().lock();
    let shares_the_terminal = stdout.is_terminal();
    for index in 0..args.count {
        let seed = nth_seed(seed, index);
        let first = match args.first {
            Some(First::At(cell)) => grid.check(cell)?,
            Some(First::Random) => random_cell(grid, seed),
            None => grid.centre(),
        };
        let show = |done: f32| bar.set_position(index * TICKS + (done * TICKS as f32) as u64);
        let layout = match args.mode {
            Mode::Classic => Layout::deal(size, first, start, seed),
            Mode::NoGuess => finish(NoGuess::new(size, first, seed).graded(args.grade), show)?,
        };
        show(1.0);
        let id = GameId::new(layout, first)?;
        if shares_the_terminal {
            bar.suspend(|| writeln!(stdout, "{id}"))?;
        } else {
            writeln!(stdout, "{id}")?;
        }
    }
    Ok(())
}

pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}

/// The first board uses `seed` itself. The stride is 2⁶⁴ over the golden ratio, so that runs with
/// nearby seeds share no boards.
pub(crate) fn nth_seed(seed: u64, index: u64) -> u64 {
    seed.wrapping_add(index.wrapping_mul(0x9e37_79b9_7f4a_7c15))
}

fn random_cell(grid: Grid, seed: u64) -> Cell {
    let draw = ChaCha8Rng::seed_from_u64(seed).next_u64();
    grid.cell((draw % grid.area() as u64) as usize)
}

fn finish<J: Job>(mut job: J, show: impl Fn(f32)) -> J::Output {
    loop {
        match job.step() {
            Some(output) => return output,
            None => show(job.progress()),
        }
    }
}
