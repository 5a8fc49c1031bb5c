//! Trains the computer player's judge, or measures what each part of the player adds.
//! docs/solver.md has the commands.

use std::{fs, io, path::PathBuf};

use clap::Parser;
use minefield::{
    Start,
    player::{
        Effort,
        training::{self, trial},
    },
};

#[derive(Parser)]
enum Command {
    /// Train by self-play, for about a quarter of an hour, and write the weights to a file
    Train { weights: PathBuf },
    /// Print the win rate as each part of the player is added, in about five minutes
    Ablation,
    /// Play Expert, and print a line for each board
    Play {
        games: usize,
        /// Think with high effort
        #[arg(long)]
        high: bool,
        /// Start from an opening, not from a safe corner
        #[arg(long)]
        opening: bool,
    },
    /// Compare two outputs of `play`, board by board
    Compare { old: PathBuf, new: PathBuf },
}

fn read(path: PathBuf) -> io::Result<Vec<trial::Score>> {
    let text = fs::read_to_string(path)?;
    text.lines()
        .map(|line| Ok(serde_json::from_str(line)?))
        .collect()
}

fn main() -> io::Result<()> {
    match Command::parse() {
        Command::Train { weights } => minefield::files::replace(&weights, &[training::train()])?,
        Command::Ablation => training::ablation(),
        Command::Play {
            games,
            high,
            opening,
        } => {
            let effort = if high { Effort::High } else { Effort::Normal };
            let start = if opening { Start::Opening } else { Start::Safe };
            for score in trial::scores(effort, start).take(games) {
                println!("{}", serde_json::to_string(&score)?);
            }
        }
        Command::Compare { old, new } => print!("{}", trial::compare(&read(old)?, &read(new)?)),
    }
    Ok(())
}
