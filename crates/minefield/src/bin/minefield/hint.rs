//! `minefield hint`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use minefield::{
    Cell, Job,
    coach::{Hint, HintKind, Hinter},
    phrase,
    text::{Language, Phrase, Translator},
};
use serde_json::{Value, json};

/// Give the simplest next step on each position, and the reason for it.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// A file of positions, or - for standard input
    file: PathBuf,
    /// Print a line of JSON for each position
    #[arg(long)]
    json: bool,
    /// Among equally simple hints, prefer one close to this cell
    #[arg(long, value_name = "X,Y")]
    near: Option<Cell>,
    #[command(flatten)]
    words: Words,
}

/// The choice of language, which `review` shares.
#[derive(clap::Args)]
pub(crate) struct Words {
    /// The language of the sentences: en or zh-CN
    #[arg(long, default_value = "en", value_parser = language)]
    lang: Language,
}

impl Words {
    pub(crate) fn translator(&self) -> Translator {
        Translator::new(self.lang, "")
    }
}

fn language(tag: &str) -> Result<Language, &'static str> {
    Language::from_locale(tag).ok_or("the languages are en and zh-CN")
}

/// A cell as JSON has it.
pub(crate) fn pair(cell: Cell) -> [u8; 2] {
    [cell.x, cell.y]
}

pub(crate) fn run(args: Args) -> crate::Result {
    let words = args.words.translator();
    let mut out = io::stdout().lock();
    for (number, position) in (1..).zip(crate::input::positions(&args.file)?) {
        if let Some(near) = args.near {
            position.grid().check(near)?;
        }
        let hint = (Hinter::new(position, args.near).finish())
            .map_err(|error| format!("position {number}: {}", words.say(error.phrase())))?;
        if args.json {
            writeln!(out, "{}", as_json(hint.as_ref(), &words))?;
        } else {
            writeln!(out, "{}", for_people(hint.as_ref(), &words))?;
        }
    }
    Ok(())
}

fn kind(hint: &Hint) -> &'static str {
    match hint.kind {
        HintKind::Safe => "safe",
        HintKind::Mine => "mine",
        HintKind::Guess => "guess",
    }
}

fn text(hint: Option<&Hint>) -> Phrase {
    hint.map_or(phrase!("hint-none"), |hint| hint.text.clone())
}

fn as_json(hint: Option<&Hint>, words: &Translator) -> Value {
    let because = hint.iter().flat_map(|hint| hint.because.iter().copied());
    json!({
        "kind": hint.map(kind),
        "cell": hint.map(|hint| pair(hint.cell)),
        "because": Vec::from_iter(because.map(pair)),
        "uses_total": hint.is_some_and(|hint| hint.uses_total),
        "text": words.say(&text(hint)),
    })
}

fn for_people(hint: Option<&Hint>, words: &Translator) -> String {
    let mut parts = vec![text(hint)];
    if let Some(hint) = hint {
        let action = format!("hint-line-{}", kind(hint));
        parts.insert(0, phrase!(action, cell = hint.cell.to_string()));
        if !hint.because.is_empty() {
            let cells = Vec::from_iter(hint.because.iter().map(Cell::to_string)).join(" ");
            parts.push(phrase!("hint-line-because", cells = cells));
        }
    }
    Vec::from_iter(parts.iter().map(|part| words.say(part))).join(" ")
}
