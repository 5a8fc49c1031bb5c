//! `minefield hint`.

use minefield::{
    Cell, Job, Position,
    coach::{Hint, HintKind, Hinter, Source},
    phrase,
    text::Phrase,
};
use serde_json::{Value, json};

use crate::{batch::Batch, words::say};

/// Give the simplest next step on each position, and the reason for it.
#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    batch: Batch,
    /// Among equally simple hints, prefer one close to this cell
    #[arg(long, value_name = "X,Y")]
    near: Option<Cell>,
}

/// A cell as JSON has it.
pub(crate) fn pair(cell: Cell) -> [u8; 2] {
    [cell.x, cell.y]
}

pub(crate) fn run(args: Args) -> crate::Result {
    let solve = |position: &Position| {
        let near = args.near.map(|it| position.grid().check(it)).transpose();
        near.and_then(|near| Hinter::new(position.clone(), near).finish())
    };
    args.batch.run(solve, |out, _, hint| match args.batch.json {
        true => writeln!(out, "{}", as_json(hint.as_ref())),
        false => writeln!(
            out,
            "{}",
            for_people(hint.as_ref(), |cell| cell.to_string())
        ),
    })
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

fn as_json(hint: Option<&Hint>) -> Value {
    let because = hint.iter().flat_map(|hint| hint.because.iter().copied());
    let mut line = json!({
        "kind": hint.map(kind),
        "cell": hint.map(|hint| pair(hint.cell)),
        "because": Vec::from_iter(because.map(pair)),
        "uses_total": hint.is_some_and(|hint| hint.uses_total),
        "exact": hint.is_none_or(|hint| hint.exact),
        "text": say(&text(hint)),
    });
    if let Some(sum) = hint.and_then(|it| it.sum.as_ref()) {
        let numbers = |side: &[Source]| Vec::from_iter(side.iter().filter_map(|it| it.cell()));
        let lists = [
            ("plus", numbers(&sum.plus)),
            ("minus", numbers(&sum.minus)),
            ("safe", sum.safe.clone()),
            ("mines", sum.mines.clone()),
        ];
        for (name, mut cells) in lists {
            cells.sort_unstable_by_key(|it| (it.y, it.x));
            line[name] = cells.into_iter().map(pair).map(Vec::from).collect();
        }
    }
    line
}

/// The hint as one line, with each cell written by `name`.
pub(crate) fn for_people(hint: Option<&Hint>, name: fn(Cell) -> String) -> String {
    let mut parts = vec![text(hint)];
    if let Some(hint) = hint {
        parts[0] = hint.text_with(&|cells| phrase!("sum-places", places = list(cells, name)));
        let action = format!("hint-line-{}", kind(hint));
        parts.insert(0, phrase!(action, cell = name(hint.cell)));
        if !hint.because.is_empty() && hint.picture().is_none() {
            parts.push(phrase!(
                "hint-line-because",
                cells = list(&hint.because, name)
            ));
        }
    }
    Vec::from_iter(parts.iter().map(say)).join(" ")
}

/// Cells one after another, each written by `name`.
pub(crate) fn list(cells: &[Cell], name: fn(Cell) -> String) -> String {
    Vec::from_iter(cells.iter().copied().map(name)).join("; ")
}
