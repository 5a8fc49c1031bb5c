//! `minefield skills`.

use std::io::{self, Write};

use minefield::{
    Job,
    coach::{Digester, Skills},
    phrase,
};
use serde_json::json;

use crate::{
    collection::{Collection, Takes},
    input,
    words::say,
};

/// Say which kinds of step cost time and games, over many replays
#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    files: Collection,
    /// Print a line of JSON for each kind of step that occurs
    #[arg(long)]
    json: bool,
    /// Leave out assisted and unfinished games, as the game's Skills page does
    #[arg(long)]
    unaided: bool,
}

pub(crate) fn run(args: Args) -> crate::Result {
    let (mut games, mut doubtful) = (Vec::new(), 0);
    let read = args.files.each(Takes::Replays, |_, entry| {
        let record = input::replay(entry)?;
        let is_unaided = !record.assisted && record.game().outcome().is_some();
        doubtful += usize::from(!is_unaided);
        if is_unaided || !args.unaided {
            games.push((record.started_at, Digester::new(record).finish()));
        }
        Ok(())
    });
    if read.is_err() && games.is_empty() {
        return read;
    }
    games.sort_by_key(|it| it.0);
    let skills = Skills::of(&Vec::from_iter(games.iter().map(|it| &it.1)));
    let mut out = io::stdout().lock();
    if !args.json {
        writeln!(out, "{}", say(&skills.lead()))?;
        if doubtful > 0 {
            let id = if args.unaided {
                "skills-left-out"
            } else {
                "skills-counted-too"
            };
            writeln!(out, "{}", say(&phrase!(id, games = doubtful)))?;
        }
        writeln!(out)?;
    }
    for skill in &skills.kinds {
        let line = match args.json {
            true => json!({
                "pattern": skill.pattern.name(),
                "moves": skill.moves,
                "median_ms": skill.median_ms,
                "mistakes": skill.mistakes,
                "losses": skill.losses,
                "slow_ms": skill.slow_ms.round() as u64,
                "trend": skill.trend,
            })
            .to_string(),
            false => say(&phrase!(
                "skills-line",
                kind = skill.pattern.title(),
                moves = skill.moves,
                seconds = format!("{:.2}", f64::from(skill.median_ms) / 1000.0),
                mistakes = skill.mistakes,
            )),
        };
        writeln!(out, "{line}")?;
    }
    read
}
