//! `minefield puzzle` and `minefield journey`.

use std::io::{self, Write};

use chrono::NaiveDate;
use minefield::{
    Error, Grid, Job,
    puzzle::{self, Recipe},
    refusal,
};

use crate::{
    generate::{fresh_seed, nth_seed},
    shape::ShapeArgs,
};

/// Make puzzles, and print the code of each
#[derive(clap::Args)]
pub(crate) struct Args {
    /// How hard, from 1 to 5
    #[arg(long, required_unless_present = "daily")]
    level: Option<u8>,
    #[command(flatten)]
    shape: ShapeArgs,
    /// The columns and rows [default: what suits the level]
    #[arg(long, value_name = "WxH")]
    size: Option<Grid>,
    /// How many lines have a count of their mines
    #[arg(long, default_value_t = 0)]
    lines: usize,
    /// How many coloured regions have one
    #[arg(long, alias = "colors", default_value_t = 0)]
    colours: usize,
    /// Let every open cell show its number
    #[arg(long)]
    no_silent: bool,
    /// In one release, the same seed gives the same puzzles [default: a fresh one]
    #[arg(long)]
    seed: Option<u64>,
    /// How many
    #[arg(long, default_value_t = 1)]
    count: u64,
    /// Print the Daily puzzle of this date instead
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = day)]
    #[arg(conflicts_with_all = ["level", "shape", "wrap", "size", "lines", "colours", "no_silent", "seed", "count"])]
    daily: Option<u32>,
}

fn day(text: &str) -> Result<u32, Error> {
    let date = text.trim().parse::<NaiveDate>().ok();
    (date.and_then(|it| it.to_epoch_days().try_into().ok()))
        .ok_or_else(|| refusal!(Syntax, "puzzle-bad-date", text = Error::excerpt(text)))
}

pub(crate) fn run(args: Args) -> crate::Result {
    let mut out = io::stdout().lock();
    if let Some(day) = args.daily {
        return Ok(writeln!(out, "{}", puzzle::daily(day))?);
    }
    let level = args.level.unwrap_or_default();
    let recipe = match args.size {
        Some(grid) => Recipe::new(args.shape.grid(grid)?, level),
        None => Recipe::on(args.shape.shape(), level)?,
    };
    let mut recipe = recipe.with_lines(args.lines)?;
    (recipe.colours, recipe.has_silent_cells) = (args.colours, !args.no_silent);
    let first = args.seed.unwrap_or_else(fresh_seed);
    for index in 0..args.count {
        writeln!(out, "{}", recipe.make(nth_seed(first, index)).finish()?)?;
    }
    Ok(())
}

pub(crate) fn list_journey() -> crate::Result {
    let mut out = io::stdout().lock();
    for stop in puzzle::journey().iter().flat_map(|it| &it.stops) {
        writeln!(out, "{}", stop.puzzle())?;
    }
    Ok(())
}
