//! `minefield autoplay`.

use std::{
    io::{self, BufWriter, Write},
    path::PathBuf,
};

use indicatif::{ProgressBar, ProgressStyle};
use minefield::player::{self, Effort, Playthrough};
use rayon::prelude::*;

use crate::input;

/// Games are played this many at a time, so that results come in order and as they are ready.
const BATCH: usize = 1024;

/// Lets the computer play each game ID from its first cell.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// A file of game IDs, or - for standard input
    file: PathBuf,
    /// Print a line of JSON for each game
    #[arg(long)]
    json: bool,
    /// How long to think
    #[arg(long, default_value = "normal")]
    effort: Level,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Level {
    Normal,
    High,
}

pub(crate) fn run(args: Args) -> crate::Result {
    let ids = input::ids(&args.file)?;
    let effort = match args.effort {
        Level::Normal => Effort::Normal,
        Level::High => Effort::High,
    };
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
    let bar = ProgressBar::new(ids.len() as u64).with_style(style);
    let mut out = BufWriter::new(io::stdout().lock());
    let mut wins = 0;
    for batch in ids.chunks(BATCH) {
        let games: Vec<Playthrough> = (batch.par_iter())
            .map(|id| player::autoplay(id, effort))
            .inspect(|_| bar.inc(1))
            .collect();
        wins += games.iter().filter(|game| game.won).count();
        if args.json {
            bar.suspend(|| write_json(&mut out, &games))?;
        }
    }
    bar.finish_and_clear();
    if !args.json {
        let games = ids.len();
        let rate = 100.0 * wins as f64 / games as f64;
        let [low, high] = wilson_interval(wins, games).map(|bound| 100.0 * bound);
        writeln!(
            out,
            "Won {wins} of {games}: {rate:.2}% (95% interval {low:.2}% to {high:.2}%)"
        )?;
    }
    Ok(out.flush()?)
}

fn write_json(out: &mut impl Write, games: &[Playthrough]) -> io::Result<()> {
    for game in games {
        let clicks: Vec<_> = game.clicks.iter().map(|cell| [cell.x, cell.y]).collect();
        writeln!(
            out,
            r#"{{"won":{},"clicks":{}}}"#,
            game.won,
            serde_json::to_string(&clicks)?
        )?;
    }
    out.flush()
}

/// Wilson's 95% interval, which stays sensible for few games and for rates near 0 or 1.
fn wilson_interval(wins: usize, games: usize) -> [f64; 2] {
    const Z: f64 = 1.959_964;
    let (wins, games) = (wins as f64, games as f64);
    let reach = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [-reach, reach].map(|side| ((wins + Z * Z / 2.0 + side) / (games + Z * Z)).clamp(0.0, 1.0))
}
