//! Why something was refused.

use crate::text::Phrase;

/// A refusal that names its cause. It displays in English; [`Error::phrase`] gives other languages.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct Error(Phrase);

impl Error {
    /// The cause, ready to translate. Its [`Phrase::id`] tells one kind of error from another.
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

impl From<Phrase> for Error {
    fn from(phrase: Phrase) -> Self {
        Self(phrase)
    }
}
