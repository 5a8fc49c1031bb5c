//! `minefield convert`.

use std::{
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

use minefield::{
    Cell, Error, GameId,
    formats::{self, Document, Format},
    phrase,
};

use crate::{input, words::Words};

/// Convert a board or a replay to another format, by file ending
#[derive(clap::Args)]
pub(crate) struct Args {
    /// A game ID, or a file: .id, .mine, .mbf, .evf, .avf, .rmv, .mvf, .rawvf, .evfs or .msgame; - is standard input
    from: PathBuf,
    /// The file to write: .id, .mine, .mbf, .evf, .rawvf or .msgame
    to: PathBuf,
    /// The first cell, where the source has none [default: the first zero, else the first safe cell]
    #[arg(long, value_name = "X,Y")]
    first: Option<Cell>,
    /// Which board or replay of a list or a set, from 1
    #[arg(long, value_name = "N")]
    pick: Option<NonZeroUsize>,
}

pub(crate) fn run(args: Args) -> crate::Result {
    let format = format_of(&args.to).map_err(|cause| input::blame(&args.to, cause))?;
    let read = if format == Format::Position {
        formats::read_list
    } else {
        formats::read_layouts
    };
    let mut source = input::source(&args.from, read)?;
    let count = source.documents.len();
    let index = args
        .pick
        .map(|it| it.get() - 1)
        .or((count == 1).then_some(0))
        .filter(|&it| it < count);
    let index =
        index.ok_or_else(|| input::blame(&args.from, phrase!("convert-pick", count = count)))?;
    let mut document = source.documents.swap_remove(index);
    let has_first_cell =
        source.has_first_cell && !matches!(&document, Document::Replay(it) if it.id().is_none());
    if let Some(first) = args.first {
        if has_first_cell {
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
