//! Why something was refused.

use std::io;

use crate::{phrase, text::Phrase};

/// A refusal that names its cause. It displays in English; [`Error::phrase`] gives other languages.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct Error(Phrase);

/// What sort of refusal an [`Error`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A side or a number of mines that no board has.
    InvalidSize,
    /// A cell that is off the board, or a first cell that holds a mine.
    InvalidCell,
    /// Text that is not a size, a cell, a game ID or a position.
    Syntax,
    /// A position that no layout fits.
    Impossible,
    /// No board without guessing, or none of the grade, was found.
    NoBoardFound,
    /// Input past a limit.
    TooLarge,
    /// A file that breaks the rules of its format.
    Damaged,
    /// A file from a newer version of its format.
    Newer,
    /// A format that cannot be read or written here.
    Unsupported,
    /// Sound input that lacks what is needed, such as a position where a layout is wanted.
    WrongContent,
    /// A file that the system would not read or write.
    System,
    /// An error made from a [`Phrase`] that is not the engine's.
    Other,
}

fn kind_of(phrase: &Phrase) -> ErrorKind {
    let cause = phrase.inner("cause").map(kind_of);
    let Some(("error", name)) = phrase.id().split_once('-') else {
        return ErrorKind::Other;
    };
    match name {
        "at-line" => cause.unwrap_or(ErrorKind::Syntax),
        "file-damaged" => match cause {
            Some(kind @ (ErrorKind::Newer | ErrorKind::TooLarge | ErrorKind::Unsupported)) => kind,
            _ => ErrorKind::Damaged,
        },
        "grid" | "mines" => ErrorKind::InvalidSize,
        "off-board" | "first-is-mine" => ErrorKind::InvalidCell,
        "size-syntax" | "unknown-grade" | "id-seed" | "board-link" | "position-link"
        | "cell-syntax" | "id-syntax" | "id-digit" | "id-length" | "text-unknown"
        | "position-header" | "position-rows" | "position-columns" | "position-symbol"
        | "position-missing" => ErrorKind::Syntax,
        "impossible-near" | "impossible-total" => ErrorKind::Impossible,
        "no-guess" | "no-grade" => ErrorKind::NoBoardFound,
        "too-large" | "too-many-moves" => ErrorKind::TooLarge,
        "record-damaged" | "truncated" | "events-cut" | "trailing" | "mine-count"
        | "cell-pixels" | "evf-event" | "replay-field" | "replay-event" | "replay-content" => {
            ErrorKind::Damaged
        }
        "record-newer" | "evf-version" => ErrorKind::Newer,
        "ending" | "write-ending" | "bytes-unknown" | "id-grid" | "replay-version" => {
            ErrorKind::Unsupported
        }
        "empty" | "daily-link" | "several" | "no-layout" | "not-replay" | "not-begun" => {
            ErrorKind::WrongContent
        }
        "no-such-file" | "denied" | "is-folder" | "system" => ErrorKind::System,
        _ => ErrorKind::Other,
    }
}

impl Error {
    /// What sort of refusal it is, for a program to act on.
    pub fn kind(&self) -> ErrorKind {
        kind_of(&self.0)
    }

    /// The cause, ready to translate.
    pub fn phrase(&self) -> &Phrase {
        &self.0
    }

    /// The start of some bad input, made fit to quote in a message.
    pub fn excerpt(text: &str) -> String {
        const MOST: usize = 40;
        let mut printable = text
            .trim()
            .chars()
            .map(|c| if c.is_control() { ' ' } else { c });
        let start: String = printable.by_ref().take(MOST).collect();
        start + printable.next().map_or("", |_| "…")
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self(match error.kind() {
            io::ErrorKind::NotFound => phrase!("error-no-such-file"),
            io::ErrorKind::PermissionDenied => phrase!("error-denied"),
            io::ErrorKind::IsADirectory => phrase!("error-is-folder"),
            _ => phrase!("error-system", text = error.to_string()),
        })
    }
}

impl From<Phrase> for Error {
    fn from(phrase: Phrase) -> Self {
        Self(phrase)
    }
}
