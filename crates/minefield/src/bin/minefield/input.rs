//! Reads what a command is given: a file, `-` for standard input, or a code such as a game ID in its place.

use std::{
    fs::File,
    io::{self, Cursor, Read},
    path::Path,
};

use minefield::{
    Error, Record,
    formats::{self, Document, Entry},
    phrase, refusal,
    text::Phrase,
};

/// What is wanted of a position.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Wanted {
    /// Only what a player sees.
    Views,
    /// The mines, if it gives them away.
    Layouts,
}

/// Everything in `path`, as it is read. The errors do not name the file: [`blame`] does.
pub(crate) fn entries(
    path: &Path,
    wanted: Wanted,
) -> impl Iterator<Item = Result<Entry, Error>> + use<'_> {
    let open = || {
        let (name, source): (_, Box<dyn Read>) = match path.to_string_lossy() {
            code if is_typed(path) => ("".into(), Box::new(Cursor::new(code.into_owned()))),
            _ if is_standard_input(path) => ("".into(), Box::new(io::stdin())),
            _ => {
                let name = path.file_name().unwrap_or_default();
                (name.to_string_lossy(), Box::new(File::open(path)?))
            }
        };
        formats::entries(&name, source, wanted == Wanted::Layouts)
    };
    let entries = open().unwrap_or_else(|cause| Box::new([Err(cause)].into_iter()));
    entries.inspect(move |entry| {
        if let Ok(Document::Replay(record)) = entry.as_ref().map(|it| &it.document)
            && let Some(caution) = record.caution()
        {
            crate::warn(&about(path, caution));
        }
    })
}

pub(crate) fn replay(entry: Entry) -> Result<Record, Error> {
    match entry.document {
        Document::Replay(record) => Ok(record),
        _ => Err(refusal!(WrongContent, "error-not-replay")),
    }
}

pub(crate) fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

fn is_typed(path: &Path) -> bool {
    let is_known = |ending: &&str| {
        path.extension()
            .is_some_and(|it| it.eq_ignore_ascii_case(ending))
    };
    formats::is_code(&path.to_string_lossy())
        && !path.exists()
        && !formats::ENDINGS.iter().any(is_known)
}

/// `words` after the name of the file.
pub(crate) fn about(path: &Path, words: Phrase) -> Phrase {
    match path.to_string_lossy().replace(char::is_control, " ") {
        _ if is_typed(path) => words,
        _ if is_standard_input(path) => phrase!("input-standard", words = words),
        name => phrase!("input-file", name = name, words = words),
    }
}

/// An error that names the file.
pub(crate) fn blame(path: &Path, cause: impl Into<Error>) -> Error {
    let cause = cause.into();
    Error::new(cause.kind(), about(path, cause.phrase().clone()))
}
