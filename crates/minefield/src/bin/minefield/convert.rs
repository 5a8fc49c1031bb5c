//! `minefield convert`.

use std::{
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

use minefield::{
    Cell, Error,
    formats::{self, Document, Entry, Format},
    phrase, refusal,
};
use same_file::Handle;

use crate::input::{self, Wanted};

/// Convert a board or a replay to another format, by file ending
#[derive(clap::Args)]
pub(crate) struct Args {
    /// A game ID, or a file: .id, .mine, .mbf, .abf, .evf, .avf, .rmv, .mvf, .rawvf, .evfs or .msgame; - is standard input
    from: PathBuf,
    /// The file to write: .id, .mine, .mbf, .abf, .evf, .rawvf or .msgame
    to: PathBuf,
    /// The first cell, where the source has none [default: the first zero, else the first safe cell]
    #[arg(long, value_name = "X,Y")]
    first: Option<Cell>,
    /// Which board or replay of a list or a set, from 1
    #[arg(long, value_name = "N")]
    pick: Option<NonZeroUsize>,
}

pub(crate) fn run(args: Args) -> crate::Result {
    let (from, to) = (&args.from, &args.to);
    let format = format_of(to).map_err(|cause| input::blame(to, cause))?;
    if is_same_file(from, to) {
        return Err(input::blame(to, refusal!(WrongContent, "convert-same-file")).into());
    }
    let convert = || {
        let document = document(&args, format)?;
        let left_out = formats::left_out(&document, format)?;
        Ok::<_, Error>((formats::write(&document, format)?, left_out))
    };
    let (bytes, left_out) = convert().map_err(|cause| input::blame(from, cause))?;
    minefield::files::replace(to, &[bytes]).map_err(|cause| input::blame(to, cause))?;
    for what in left_out {
        crate::warn(&input::about(to, phrase!("convert-left-out", what = what)));
    }
    Ok(())
}

/// Whether `to` is the input, by whatever path or link.
fn is_same_file(from: &Path, to: &Path) -> bool {
    // Opening a pipe would wait for its other end.
    let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
    let input = match input::is_standard_input(from) {
        true => Handle::stdin().ok(),
        false => open(from),
    };
    input.is_some() && input == open(to)
}

fn document(args: &Args, format: Format) -> Result<Document, Error> {
    let wanted = match format {
        Format::Position => Wanted::Views,
        _ => Wanted::Layouts,
    };
    let entry = pick(input::entries(&args.from, wanted), args.pick)?;
    match args.first {
        Some(_) if entry.has_first_cell => crate::warn(&phrase!("convert-first-unused")),
        Some(_) => return entry.id(args.first).map(Document::Board),
        None => {}
    }
    Ok(entry.document)
}

/// The entry at `place`, which may be left out if there is only one. What follows it is not read.
fn pick(
    entries: impl Iterator<Item = Result<Entry, Error>>,
    place: Option<NonZeroUsize>,
) -> Result<Entry, Error> {
    let (mut count, mut last) = (0, None);
    for entry in entries {
        (count, last) = (count + 1, Some(entry?));
        if NonZeroUsize::new(count) == place {
            break;
        }
    }
    let picked = last.filter(|_| count == place.map_or(1, NonZeroUsize::get));
    picked.ok_or_else(|| refusal!(WrongContent, "convert-pick", count = count))
}

fn format_of(path: &Path) -> Result<Format, Error> {
    let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
    let ending = if ending == "abf" {
        "mbf".into()
    } else {
        ending
    };
    let format = Format::ALL.iter().find(|it| ending == it.ending());
    format.copied().ok_or_else(|| {
        let endings: Vec<_> = Format::ALL.iter().map(|it| it.ending()).collect();
        refusal!(
            Unsupported,
            "error-write-ending",
            endings = format!(".{}", endings.join(" ."))
        )
    })
}
