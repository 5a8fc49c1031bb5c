//! Trains the computer player's judge, or measures what each part of the player adds.
//! docs/solver.md has the commands.

use std::{io, path::PathBuf};

use clap::Parser;
use minefield::player::training;

#[derive(Parser)]
enum Command {
    /// Train by self-play, for about a quarter of an hour, and write the weights to a file
    Train { weights: PathBuf },
    /// Print the win rate as each part of the player is added, in about five minutes
    Ablation,
}

fn main() -> io::Result<()> {
    match Command::parse() {
        Command::Train { weights } => minefield::files::replace(&weights, &[training::train()])?,
        Command::Ablation => training::ablation(),
    }
    Ok(())
}
