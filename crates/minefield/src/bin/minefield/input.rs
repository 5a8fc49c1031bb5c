//! Reads what a command is given: a file, `-` for standard input, or a game ID in its place.

use std::{
    fmt::Display,
    fs::File,
    io::{self, Read},
    path::Path,
};

use minefield::{
    GameId, Position, Record,
    formats::{self, Document},
};

/// The most bytes in a list: about a million Expert IDs.
const MAX_LIST_BYTES: usize = 128 << 20;

/// Everything in `path`.
pub(crate) fn documents(path: &Path) -> crate::Result<Vec<Document>> {
    let bytes = bytes(path).map_err(|cause| blame(path, cause))?;
    formats::read_list(&String::from_utf8_lossy(&bytes)).map_err(|cause| blame(path, cause))
}

/// The positions in `path`. A board gives the one after its first click, and a replay its last.
pub(crate) fn positions(path: &Path) -> crate::Result<Vec<Position>> {
    let position = |document| match document {
        Document::Position(position) => Ok(position),
        Document::Board(id) => Ok(Record::from_id(&id).game().position().clone()),
        Document::Replay(record) => Ok(record.game().position().clone()),
        _ => Err(blame(path, "This is not a position.")),
    };
    documents(path)?.into_iter().map(position).collect()
}

/// The game IDs in `path`. A replay gives its board's.
pub(crate) fn ids(path: &Path) -> crate::Result<Vec<GameId>> {
    let id = |document| match document {
        Document::Board(id) => Ok(id),
        _ => Err(blame(path, "This is not a game ID.")),
    };
    documents(path)?.into_iter().map(id).collect()
}

/// The replay in `path`.
pub(crate) fn record(path: &Path) -> crate::Result<Record> {
    match documents(path)?.pop() {
        Some(Document::Replay(record)) => Ok(record),
        _ => Err(blame(path, "This is not a replay.")),
    }
}

fn bytes(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(File::open(path)?),
    };
    let mut bytes = Vec::new();
    (source.take(MAX_LIST_BYTES as u64 + 1)).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_LIST_BYTES {
        let limit = MAX_LIST_BYTES >> 20;
        return Err(io::Error::other(format!("The limit is {limit} MiB.")));
    }
    Ok(bytes)
}

/// An error that names the file.
fn blame(path: &Path, cause: impl Display) -> Box<dyn std::error::Error + Send + Sync> {
    match path.to_str() {
        Some("-") => format!("standard input: {cause}").into(),
        _ => format!("{}: {cause}", path.display()).into(),
    }
}
