//! Reads what a command is given: a file, `-` for standard input, or a game ID in its place.

use std::{
    fmt::Display,
    fs::File,
    io::{self, Read},
    path::Path,
};

use minefield::{
    Error, GameId, Position, Record,
    formats::{self, Document},
    phrase,
};

/// The most bytes in a list: about a million Expert IDs.
const MAX_LIST_BYTES: usize = 128 << 20;

const BINARY_ENDINGS: [&str; 6] = ["msgame", "evf", "mbf", "rmv", "mvf", "avf"];

/// Everything in `path`: one board or replay, or a list of IDs or positions.
pub(crate) fn documents(path: &Path) -> crate::Result<Vec<Document>> {
    let name = path.to_string_lossy();
    if name.contains([':', '%']) && !path.exists() && !has_known_ending(path) {
        return Ok(vec![formats::read_text(&name)?]);
    }
    let documents = match ending(path) {
        ending if BINARY_ENDINGS.contains(&ending.as_str()) => binary(path, &name),
        _ => list(path),
    };
    documents.map_err(|cause| blame(path, cause))
}

/// The one board, position or replay in `path`.
pub(crate) fn document(path: &Path) -> crate::Result<Document> {
    match <[Document; 1]>::try_from(documents(path)?) {
        Ok([document]) => Ok(document),
        Err(many) => Err(blame(path, phrase!("error-several", count = many.len()))),
    }
}

/// The positions in `path`. A board gives the one after its first click, and a replay its last.
pub(crate) fn positions(path: &Path) -> crate::Result<Vec<Position>> {
    Ok(documents(path)?
        .into_iter()
        .map(|it| it.position())
        .collect())
}

/// The game IDs in `path`. A replay gives its board's.
pub(crate) fn ids(path: &Path) -> crate::Result<Vec<GameId>> {
    let id = |document: Document| document.id().map_err(|cause| blame(path, cause));
    documents(path)?.into_iter().map(id).collect()
}

/// The replay in `path`.
pub(crate) fn record(path: &Path) -> crate::Result<Record> {
    match document(path)? {
        Document::Replay(record) => Ok(record),
        _ => Err(blame(path, phrase!("error-not-replay"))),
    }
}

/// The ending of a file's name, in lower case.
pub(crate) fn ending(path: &Path) -> String {
    let ending = path.extension().unwrap_or_default();
    ending.to_string_lossy().to_ascii_lowercase()
}

/// An error that names the file.
pub(crate) fn blame(path: &Path, cause: impl Display) -> Box<dyn std::error::Error + Send + Sync> {
    match path.to_str() {
        Some("-") => format!("standard input: {cause}").into(),
        _ => format!("{}: {cause}", path.display()).into(),
    }
}

fn has_known_ending(path: &Path) -> bool {
    formats::ENDINGS.contains(&ending(path).as_str())
}

fn binary(path: &Path, name: &str) -> crate::Result<Vec<Document>> {
    Ok(vec![formats::read(
        name,
        &bytes(path, formats::MAX_BYTES)?,
    )?])
}

fn list(path: &Path) -> crate::Result<Vec<Document>> {
    let bytes = bytes(path, MAX_LIST_BYTES)?;
    // Standard input has no ending to go by. Every binary format has a control byte near its start.
    if bytes.iter().take(16).any(|&byte| byte < b'\t') {
        let read_as = |ending| formats::read(&format!(".{ending}"), &bytes).ok();
        let document = BINARY_ENDINGS.into_iter().find_map(read_as);
        return Ok(vec![
            document.ok_or_else(|| Error::from(phrase!("error-bytes-unknown")))?,
        ]);
    }
    let documents = formats::read_list(&String::from_utf8_lossy(&bytes))?;
    if documents.is_empty() {
        return Err(Error::from(phrase!("error-empty")).into());
    }
    Ok(documents)
}

fn bytes(path: &Path, limit: usize) -> crate::Result<Vec<u8>> {
    let source: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(File::open(path)?),
    };
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit {
        return Err(Error::from(phrase!("error-too-large", mebibytes = limit >> 20)).into());
    }
    Ok(bytes)
}
