//! `minefield review`.

use std::fmt::Write;

use minefield::{
    Job, Move, Record,
    coach::{Judged, Loss, Review, Reviewer, Verdict},
    phrase,
};
use serde_json::{Value, json};

use crate::{
    collection::{Answer, Collection, Takes},
    hint::pair,
    input,
    words::say,
};

/// Give the verdict on each move of a replay.
#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    files: Collection,
    /// Print each review as one line of JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> crate::Result {
    args.files.print(Takes::Replays, |entry| {
        let record = input::replay(entry)?;
        let report = Report {
            review: Reviewer::new(record.clone()).finish(),
            loss: Loss::of(&record),
            record,
        };
        Ok(match args.json {
            true => Answer::Json(report.as_json()),
            false => Answer::Lines(report.for_people()),
        })
    })
}

struct Report {
    record: Record,
    review: Review,
    loss: Option<Loss>,
}

impl Report {
    fn as_json(&self) -> Value {
        json!({
            "moves": Vec::from_iter(self.review.moves.iter().map(|it| self.move_as_json(it))),
            "survival": self.review.survival,
            "exact": self.review.exact,
            "hesitations": self.review.hesitations,
            "summary": say(&self.review.summary),
            "loss": self.loss.as_ref().map(|loss| say(&loss.text)),
        })
    }

    fn move_as_json(&self, judged: &Judged) -> Value {
        let played = self.record.moves[judged.index].played;
        json!({
            "ms": judged.ms,
            "cell": played.cell().map(pair),
            "chord": matches!(played, Move::Chord(_)),
            "verdict": match judged.verdict {
                Verdict::Logical => "logical",
                Verdict::ForcedGuess => "forced-guess",
                Verdict::NeedlessGuess => "needless-guess",
                Verdict::Blunder => "blunder",
                _ => "unknown",
            },
            "safety": judged.safety,
            "exact": judged.exact,
            "best": judged.best.as_ref().map(|best| json!({
                "cell": pair(best.cell),
                "safety": best.safety,
                "exact": best.exact,
                "win_chance": best.win_chance,
            })),
            "pattern": judged.step.as_ref().map(|it| it.pattern.name()),
            "pause_ms": judged.pause_ms,
            "text": say(&judged.text),
        })
    }

    fn for_people(&self) -> String {
        let mut out = String::new();
        let seconds = |ms| format!("{:.2}", f64::from(ms) / 1000.0);
        for (number, judged) in (1..).zip(&self.review.moves) {
            let cell = self.record.moves[judged.index].played.cell();
            let (time, cell) = (seconds(judged.ms), cell.unwrap_or_default().to_string());
            let verdict = say(&judged.verdict.name());
            _ = write!(out, "{number:>4} {time:>8} s  {cell:<7}  {verdict}");
            if judged.verdict != Verdict::Logical {
                _ = write!(out, "  {}", say(&judged.text));
            }
            if let Some(best) = &judged.best {
                let best = say(&phrase!("review-line-best", cell = best.cell.to_string()));
                _ = write!(out, " {best}");
            }
            _ = writeln!(out);
        }
        _ = writeln!(out, "\n{}", say(&self.review.summary));
        for &index in &self.review.hesitations {
            let seconds = seconds(self.review.moves[index].pause_ms);
            let pause = phrase!("review-line-pause", seconds = seconds, number = index + 1);
            _ = writeln!(
                out,
                "{} {}",
                say(&pause),
                say(&self.review.moves[index].text)
            );
        }
        out
    }
}
