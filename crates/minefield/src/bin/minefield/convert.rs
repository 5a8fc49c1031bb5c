//! `minefield convert`.

use std::path::{Path, PathBuf};

use minefield::{
    Cell, Error, GameId,
    formats::{self, Document, Format},
    phrase,
};

use crate::{input, words::Words};

/// Convert a board or a replay to another format, by file ending
#[derive(clap::Args)]
pub(crate) struct Args {
    /// A game ID, or a file: .id, .mine, .mbf, .evf, .avf, .rmv, .mvf or .msgame; - is standard input
    from: PathBuf,
    /// The file to write: .id, .mine, .mbf, .evf or .msgame
    to: PathBuf,
    /// The first cell, where the source has none [default: the first zero, else the first safe cell]
    #[arg(long, value_name = "X,Y")]
    first: Option<Cell>,
}

pub(crate) fn run(args: Args) -> crate::Result {
    let format = format_of(&args.to).map_err(|cause| input::blame(&args.to, cause))?;
    let mut document = input::document(&args.from)?;
    if let Some(first) = args.first {
        if has_first_cell(&args.from, &document) {
            let words = Words::default().translator();
            crate::warn(words.say(&phrase!("convert-first-unused")));
        } else {
            document = Document::Board(GameId::new(document.id()?.layout().clone(), first)?);
        }
    }
    let bytes = formats::write(&document, format).map_err(|it| input::blame(&args.from, it))?;
    minefield::files::replace(&args.to, &[bytes]).map_err(|cause| input::blame(&args.to, cause))
}

fn format_of(path: &Path) -> Result<Format, Error> {
    let ending = input::ending(path);
    let format = Format::ALL.iter().find(|it| it.ending() == ending);
    format.copied().ok_or_else(|| {
        let endings: Vec<_> = Format::ALL.iter().map(|it| it.ending()).collect();
        phrase!(
            "error-write-ending",
            endings = format!(".{}", endings.join(" ."))
        )
        .into()
    })
}

fn has_first_cell(path: &Path, document: &Document) -> bool {
    match document {
        Document::Replay(record) => record.id().is_some(),
        _ => input::ending(path) != Format::Mbf.ending(),
    }
}
