//! Boards, positions and replays as files and as pasted text.

mod ids;
mod positions;

use crate::{Error, GameId, Position, Record, phrase};

/// The most bytes in one board or replay.
pub const MAX_BYTES: usize = 16 << 20;

/// What a file or a pasted text holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Document {
    /// A layout and its first cell.
    Board(GameId),
    /// What a player sees, with no layout.
    Position(Position),
    /// A game, finished or not.
    Replay(Record),
}

/// Reads pasted text: a position, or the first game ID in it. The ID may be wrapped, in upper case,
/// percent-encoded, or inside a link or a sentence.
pub fn read_text(text: &str) -> Result<Document, Error> {
    check_length(text.len())?;
    match ids::find(&ids::tidy(text)) {
        Some((_, id)) => id.map(Document::Board),
        None => only(read_list(text)?),
    }
}

/// Reads any number of game IDs, or of positions, one after another. An error names its line.
pub fn read_list(text: &str) -> Result<Vec<Document>, Error> {
    if positions::has_header(text) {
        let positions = positions::read_all(text)?;
        return Ok(positions.into_iter().map(Document::Position).collect());
    }
    let tidy = ids::tidy(text);
    let start = tidy.trim_start();
    if !start.is_empty() && !ids::starts_with_grid(start) && ids::find(start).is_none() {
        let line = tidy[..tidy.len() - start.len()].matches('\n').count() + 1;
        let cause = phrase!("error-text-unknown", text = Error::excerpt(text));
        return Err(at_line(line, cause.into()));
    }
    let ids = ids::read_all(&tidy)?;
    Ok(ids.into_iter().map(Document::Board).collect())
}

fn check_length(bytes: usize) -> Result<(), Error> {
    if bytes > MAX_BYTES {
        return Err(phrase!("error-too-large", mebibytes = MAX_BYTES >> 20).into());
    }
    Ok(())
}

fn only<T>(list: Vec<T>) -> Result<T, Error> {
    match <[T; 1]>::try_from(list) {
        Ok([only]) => Ok(only),
        Err(list) if list.is_empty() => Err(phrase!("error-empty").into()),
        Err(list) => Err(phrase!("error-several", count = list.len()).into()),
    }
}

fn at_line(line: usize, cause: Error) -> Error {
    phrase!("error-at-line", line = line, cause = cause.phrase().clone()).into()
}
