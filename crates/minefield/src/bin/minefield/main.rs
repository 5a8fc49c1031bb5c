//! The `minefield` command: the engine without a window.

mod analyze;
mod autoplay;
mod batch;
mod convert;
mod generate;
mod grade;
mod hint;
mod input;
mod play;
mod review;
mod skills;
mod stats;
mod words;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// Minesweeper without a window: play, generate, solve and convert.
#[derive(Parser)]
#[command(name = "minefield", version)]
enum Command {
    Play(play::Args),
    Generate(generate::Args),
    Grade(grade::Args),
    Analyze(analyze::Args),
    Hint(hint::Args),
    Stats(stats::Args),
    Review(review::Args),
    Skills(skills::Args),
    Convert(convert::Args),
    Autoplay(autoplay::Args),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Play(args) => play::run(args),
        Command::Generate(args) => generate::run(args),
        Command::Grade(args) => grade::run(args),
        Command::Analyze(args) => analyze::run(args),
        Command::Hint(args) => hint::run(args),
        Command::Stats(args) => stats::run(args),
        Command::Review(args) => review::run(args),
        Command::Skills(args) => skills::run(args),
        Command::Convert(args) => convert::run(args),
        Command::Autoplay(args) => autoplay::run(args),
    };
    let Err(error) = result else {
        return ExitCode::SUCCESS;
    };
    // A reader such as `head` that has seen enough is no failure.
    if error.downcast_ref::<io::Error>().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    warn(error);
    ExitCode::FAILURE
}

/// Unlike `eprintln!`, this does not panic when nobody reads standard error.
fn warn(message: impl std::fmt::Display) {
    _ = writeln!(io::stderr(), "minefield: {message}");
}
