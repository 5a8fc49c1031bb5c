//! `minefield grade`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use minefield::{Grade, Job, generator::Grader, phrase};
use serde_json::json;

use crate::{input, words::Words};

/// Say how hard the logic of each board is, from its first cell
#[derive(clap::Args)]
pub(crate) struct Args {
    /// A game ID, a board, a replay, or a list of IDs; - is standard input
    #[arg(value_name = "FILE_OR_ID")]
    file: PathBuf,
    /// Print a line of JSON for each board
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    words: Words,
}

pub(crate) fn run(args: Args) -> crate::Result {
    let (words, mut out) = (args.words.translator(), io::stdout().lock());
    for id in input::ids(&args.file)? {
        let grading = Grader::new(&id).finish();
        let (pairs, deep) = (grading.pair_steps, grading.deep_steps);
        if args.json {
            let grade = grading.grade.map(Grade::name);
            writeln!(
                out,
                "{}",
                json!({ "pair_steps": pairs, "deep_steps": deep, "grade": grade })
            )?;
        } else {
            let grade = grading
                .grade
                .map_or(phrase!("grade-needs-a-guess"), Grade::title);
            let line = words.say(&phrase!(
                "grade-line",
                grade = grade,
                pairs = pairs,
                deep = deep
            ));
            let hardest = grading
                .hardest_in_words()
                .map(|it| format!("  {}", words.say(&it)));
            writeln!(out, "{line}{}", hardest.unwrap_or_default())?;
        }
    }
    Ok(())
}

/// Refuses a grade for a mode that has none.
pub(crate) fn check(grade: Grade, is_no_guess: bool) -> crate::Result {
    match is_no_guess || grade == Grade::Any {
        true => Ok(()),
        false => Err("--grade is only for --mode no-guess".into()),
    }
}
