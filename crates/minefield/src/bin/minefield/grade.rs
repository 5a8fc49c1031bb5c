//! `minefield grade`.

use minefield::{Cell, Grade, Job, generator::Grader, phrase, refusal};
use serde_json::json;

use crate::{
    collection::{Answer, Collection, Takes},
    words::say,
};

/// Say how hard the logic of each board is, from its first cell
#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    files: Collection,
    /// The first cell of a board that has none [default: the first zero, else the first safe cell]
    #[arg(long, value_name = "X,Y")]
    first: Option<Cell>,
    /// Print a line of JSON for each board
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> crate::Result {
    args.files.print(Takes::BoardsAndReplays, |entry| {
        let grading = Grader::new(&entry.id(args.first)?).finish();
        let (pairs, deep) = (grading.pair_steps, grading.deep_steps);
        if args.json {
            let grade = grading.grade.map(Grade::name);
            let line = json!({ "pair_steps": pairs, "deep_steps": deep, "grade": grade });
            return Ok(Answer::Json(line));
        }
        let grade = (grading.grade).map_or(phrase!("grade-needs-a-guess"), Grade::title);
        let line = phrase!("grade-line", grade = grade, pairs = pairs, deep = deep);
        let parts = [Some(line), grading.hardest_in_words()];
        Ok(Answer::Lines(
            Vec::from_iter(parts.iter().flatten().map(say)).join("  "),
        ))
    })
}

/// Refuses a grade for a mode that has none.
pub(crate) fn check(grade: Grade, is_no_guess: bool) -> crate::Result {
    match is_no_guess || grade == Grade::Any {
        true => Ok(()),
        false => Err(refusal!(Unsupported, "grade-needs-no-guess").into()),
    }
}
