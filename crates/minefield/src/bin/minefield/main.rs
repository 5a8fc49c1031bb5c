//! The `minefield` command: the engine without a window.

mod analyze;
mod autoplay;
mod batch;
mod collection;
mod convert;
mod describe;
mod generate;
mod grade;
mod hint;
mod input;
mod play;
mod puzzle;
mod review;
mod shape;
mod skills;
mod stats;
mod words;

use std::{
    error::Error as _,
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;
use minefield::{
    Error, phrase,
    text::{Language, Phrase},
};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// Minesweeper without a window: play, generate, solve and convert.
#[derive(Parser)]
#[command(name = "minefield", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// The language of the sentences: en or zh-CN
    #[arg(long, global = true, default_value = "en", value_parser = words::language)]
    lang: Language,
}

#[derive(clap::Subcommand)]
enum Command {
    Play(play::Args),
    Generate(generate::Args),
    Puzzle(puzzle::Args),
    /// Print the code of each of the Journey's puzzles, in order
    Journey,
    Grade(grade::Args),
    Analyze(analyze::Args),
    Hint(hint::Args),
    Stats(stats::Args),
    Describe(describe::Args),
    Review(review::Args),
    Skills(skills::Args),
    Convert(convert::Args),
    Autoplay(autoplay::Args),
}

fn main() -> ExitCode {
    let Arguments { command, lang } = Arguments::try_parse().unwrap_or_else(|it| refuse(it));
    words::choose(lang);
    let result = match command {
        Command::Play(args) => play::run(args),
        Command::Generate(args) => generate::run(args),
        Command::Puzzle(args) => puzzle::run(args),
        Command::Journey => puzzle::list_journey(),
        Command::Grade(args) => grade::run(args),
        Command::Analyze(args) => analyze::run(args),
        Command::Hint(args) => hint::run(args),
        Command::Stats(args) => stats::run(args),
        Command::Describe(args) => describe::run(args),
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
    match error.downcast_ref::<Error>() {
        Some(refusal) => warn(refusal.phrase()),
        None if error.is::<collection::Reported>() => {}
        None => warn(&phrase!("error-system", text = error.to_string())),
    }
    ExitCode::FAILURE
}

/// `clap` speaks only English, and stops at a bad value before it has seen a later `--lang`.
fn refuse(error: clap::Error) -> ! {
    let cause = error.source().and_then(|it| it.downcast_ref::<Error>());
    let Some((cause, language)) = cause.zip(words::language_among(std::env::args_os())) else {
        error.exit()
    };
    words::choose(language);
    warn(cause.phrase());
    std::process::exit(error.exit_code())
}

/// Unlike `eprintln!`, this does not panic when nobody reads standard error.
fn warn(message: &Phrase) {
    _ = writeln!(io::stderr(), "minefield: {}", words::say(message));
}
