//! `minefield autoplay`.

use std::{
    io::{self, BufWriter, Write},
    path::PathBuf,
};

use indicatif::{ProgressBar, ProgressStyle};
use minefield::{
    GameId, phrase,
    player::{self, Effort, Playthrough},
};
use rayon::prelude::*;

use crate::{
    input::{self, Wanted},
    words::say,
};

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
    let ids = || {
        let ids = input::entries(&args.file, Wanted::Layouts).map(|it| it?.document.id());
        ids.map(|it| it.map_err(|cause| input::blame(&args.file, cause)))
    };
    let effort = match args.effort {
        Level::Normal => Effort::Normal,
        Level::High => Effort::High,
    };
    // A file can be read twice, so it is checked and counted before the long work begins.
    let (bar, template) = match args.file.is_file() {
        true => {
            let count = ids().try_fold(0, |count, id| id.map(|_| count + 1))?;
            (ProgressBar::new(count), "{wide_bar} {pos}/{len}, {eta}")
        }
        false => (ProgressBar::no_length(), "{spinner} {pos}, {per_sec}"),
    };
    let bar = bar.with_style(ProgressStyle::with_template(template)?);
    let mut out = BufWriter::new(io::stdout().lock());
    let (mut ids, mut wins, mut played) = (ids(), 0, 0);
    while let batch = (ids.by_ref().take(BATCH)).collect::<Result<Vec<GameId>, _>>()?
        && !batch.is_empty()
    {
        played += batch.len();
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
        let percent = |share: f64| format!("{:.2}", 100.0 * share);
        let [low, high] = wilson_interval(wins, played).map(percent);
        let summary = phrase!(
            "autoplay-won",
            wins = wins,
            games = played,
            rate = percent(wins as f64 / played as f64),
            low = low,
            high = high,
        );
        writeln!(out, "{}", say(&summary))?;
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
