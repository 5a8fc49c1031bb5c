//! `minefield review`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use minefield::{
    Job, Move, Record,
    coach::{Judged, Loss, Review, Reviewer, Verdict},
    phrase,
    text::Translator,
};
use serde_json::{Value, json};

use crate::{hint::pair, words::Words};

/// Give the verdict on each move of a replay.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// A replay, or - for standard input
    file: PathBuf,
    /// Print the review as one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    words: Words,
}

pub(crate) fn run(args: Args) -> crate::Result {
    for record in crate::input::records(&args.file)? {
        let report = Report {
            review: Reviewer::new(record.clone()).finish(),
            loss: Loss::of(&record),
            words: args.words.translator(),
            record,
        };
        let mut out = io::stdout().lock();
        if args.json {
            writeln!(out, "{}", report.as_json())?;
        } else {
            report.for_people(&mut out)?;
        }
    }
    Ok(())
}

struct Report {
    record: Record,
    review: Review,
    loss: Option<Loss>,
    words: Translator,
}

impl Report {
    fn as_json(&self) -> Value {
        json!({
            "moves": Vec::from_iter(self.review.moves.iter().map(|it| self.move_as_json(it))),
            "survival": self.review.survival,
            "exact": self.review.exact,
            "hesitations": self.review.hesitations,
            "summary": self.words.say(&self.review.summary),
            "loss": self.loss.as_ref().map(|loss| self.words.say(&loss.text)),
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
            "text": self.words.say(&judged.text),
        })
    }

    fn for_people(&self, out: &mut impl Write) -> io::Result<()> {
        let say = |phrase| self.words.say(&phrase);
        let seconds = |ms| format!("{:.2}", f64::from(ms) / 1000.0);
        for (number, judged) in (1..).zip(&self.review.moves) {
            let cell = self.record.moves[judged.index].played.cell();
            let (time, cell) = (seconds(judged.ms), cell.unwrap_or_default().to_string());
            let verdict = say(judged.verdict.name());
            write!(out, "{number:>4} {time:>8} s  {cell:<7}  {verdict}")?;
            if judged.verdict != Verdict::Logical {
                write!(out, "  {}", say(judged.text.clone()))?;
            }
            if let Some(best) = &judged.best {
                let best = say(phrase!("review-line-best", cell = best.cell.to_string()));
                write!(out, " {best}")?;
            }
            writeln!(out)?;
        }
        writeln!(out, "\n{}", say(self.review.summary.clone()))?;
        for &index in &self.review.hesitations {
            let seconds = seconds(self.review.moves[index].pause_ms);
            let pause = phrase!("review-line-pause", seconds = seconds, number = index + 1);
            writeln!(
                out,
                "{} {}",
                say(pause),
                say(self.review.moves[index].text.clone())
            )?;
        }
        Ok(())
    }
}
