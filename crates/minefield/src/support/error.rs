//! Why something was refused.

use std::io;

use crate::{phrase, text::Phrase};

/// A refusal that names its cause. It displays in English; [`Error::phrase`] gives other languages.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{phrase}")]
pub struct Error {
    kind: ErrorKind,
    phrase: Phrase,
    line: Option<usize>,
    grade_to_try: Option<&'static str>,
}

/// Builds an [`Error`] of a kind, with a message as for [`phrase!`].
#[doc(hidden)]
#[macro_export]
macro_rules! refusal {
    ($kind:ident, $($message:tt)+) => {
        $crate::Error::new($crate::ErrorKind::$kind, $crate::phrase!($($message)+))
    };
}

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
}

impl Error {
    #[doc(hidden)]
    pub fn new(kind: ErrorKind, phrase: Phrase) -> Self {
        Self {
            kind,
            phrase,
            line: None,
            grade_to_try: None,
        }
    }

    /// What sort of refusal it is, for a program to act on.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The cause, ready to translate.
    pub fn phrase(&self) -> &Phrase {
        &self.phrase
    }

    /// The line of a text file that it is about, from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// Where no board of a grade was found, the name of the nearest grade at which one was.
    pub fn grade_to_try(&self) -> Option<&'static str> {
        self.grade_to_try
    }

    pub(crate) fn with_grade_to_try(self, grade: &'static str) -> Self {
        Self {
            grade_to_try: Some(grade),
            ..self
        }
    }

    pub(crate) fn at_line(self, line: usize) -> Self {
        Self {
            phrase: phrase!("error-at-line", line = line, cause = self.phrase),
            line: Some(line),
            ..self
        }
    }

    /// The start of some bad input, made fit to quote in a message.
    #[doc(hidden)]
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
        Self::new(
            ErrorKind::System,
            match error.kind() {
                io::ErrorKind::NotFound => phrase!("error-no-such-file"),
                io::ErrorKind::PermissionDenied => phrase!("error-denied"),
                io::ErrorKind::IsADirectory => phrase!("error-is-folder"),
                _ => phrase!("error-system", text = error.to_string()),
            },
        )
    }
}
