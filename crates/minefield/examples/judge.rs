//! Trains the computer player's judge. docs/solver.md has the command.

use std::{io, path::PathBuf};

use clap::Parser;
use minefield::player::training;

#[derive(Parser)]
enum Command {
    /// Train by self-play, for about a quarter of an hour, and write the weights to a file
    Train { weights: PathBuf },
}

fn main() -> io::Result<()> {
    let Command::Train { weights } = Command::parse();
    minefield::files::replace(&weights, &[training::train()])
}
