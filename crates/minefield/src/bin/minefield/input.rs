//! Reads what a command is given: a file, `-` for standard input, or a game ID in its place.

use std::{
    fmt::Display,
    fs::File,
    io::{self, BufRead, Read},
    path::Path,
};

use minefield::{
    Error, GameId, Position, Record,
    formats::{self, Document},
    phrase,
};

/// The most bytes in a list: about a million Expert IDs.
const MAX_LIST_BYTES: usize = 128 << 20;

/// MVF is last, since its oldest layout has no mark of its own.
const BINARY_ENDINGS: [&str; 7] = ["msgame", "evf", "evfs", "mbf", "rmv", "avf", "mvf"];

type TextReader = fn(&str) -> Result<Vec<Document>, Error>;

pub(crate) struct Source {
    pub documents: Vec<Document>,
    /// Whether the first cell of a board is the source's own, and not our choice.
    pub has_first_cell: bool,
}

/// Everything in `path`: one board or replay, or a list or set of them.
pub(crate) fn source(path: &Path, read: TextReader) -> crate::Result<Source> {
    let name = path.to_string_lossy();
    let is_typed = formats::tidy(&name).contains([':', '%', '#', '='])
        && !path.exists()
        && !has_known_ending(path);
    let source = match ending(path) {
        _ if is_typed => from_text(&name, read)?,
        ending if BINARY_ENDINGS.contains(&ending.as_str()) => {
            let source = bytes(path, formats::MAX_BYTES).and_then(|it| Ok(binary(&ending, &it)?));
            source.map_err(|cause| blame(path, cause))?
        }
        _ => (bytes(path, MAX_LIST_BYTES).and_then(|it| Ok(unnamed(&it, read)?)))
            .map_err(|cause| blame(path, cause))?,
    };
    for document in &source.documents {
        if let Document::Replay(record) = document {
            record.caution().into_iter().for_each(crate::warn);
        }
    }
    Ok(source)
}

/// The same, where the mines are wanted.
pub(crate) fn documents(path: &Path) -> crate::Result<Vec<Document>> {
    Ok(source(path, formats::read_layouts)?.documents)
}

/// Hands over each position in `path`, and on standard input does so as soon as it is complete. A board gives the
/// one after its first click, and a replay its last.
pub(crate) fn each_position(
    path: &Path,
    mut answer: impl FnMut(Position) -> crate::Result,
) -> crate::Result {
    let mut answer_all = |source: Source| {
        source
            .documents
            .iter()
            .try_for_each(|it| answer(it.position()))
    };
    if path != Path::new("-") {
        return answer_all(source(path, formats::read_list)?);
    }
    let (mut input, mut pending) = (io::stdin().lock(), Vec::new());
    let (mut rows_left, mut lines_done) = (None, 0);
    // Only an error needs its line number, which the lines that are done then make up.
    let read = |bytes: &[u8], lines_done| {
        let placed = |_| {
            unnamed(
                &[&vec![b'\n'; lines_done], bytes].concat(),
                formats::read_list,
            )
        };
        unnamed(bytes, formats::read_list)
            .or_else(placed)
            .map_err(|cause| blame(path, cause))
    };
    loop {
        let start = pending.len();
        if (&mut input)
            .take((MAX_LIST_BYTES + 1 - start) as u64)
            .read_until(b'\n', &mut pending)?
            == 0
        {
            break;
        }
        let line = String::from_utf8_lossy(&pending[start..]);
        rows_left = match rows_left {
            None => formats::rows_announced(&line).filter(|_| !line.trim_end().contains('\r')),
            Some(rows) => Some(rows - usize::from(!line.trim().is_empty())),
        };
        if rows_left.take_if(|it| *it == 0).is_some() {
            answer_all(read(&pending, lines_done)?)?;
            lines_done += pending.drain(..).filter(|&it| it == b'\n').count();
        }
    }
    check_length(&pending, MAX_LIST_BYTES).map_err(|cause| blame(path, cause))?;
    match read(&pending, lines_done) {
        // Blank lines or a remark may follow the last position.
        Err(_)
            if lines_done > 0 && formats::is_only_remarks(&String::from_utf8_lossy(&pending)) =>
        {
            Ok(())
        }
        rest => answer_all(rest?),
    }
}

/// The game IDs in `path`. A replay gives its board's.
pub(crate) fn ids(path: &Path) -> crate::Result<Vec<GameId>> {
    let id = |document: Document| document.id().map_err(|cause| blame(path, cause));
    documents(path)?.into_iter().map(id).collect()
}

/// The replays in `path`.
pub(crate) fn records(path: &Path) -> crate::Result<Vec<Record>> {
    let record = |document| match document {
        Document::Replay(record) => Ok(record),
        _ => Err(blame(path, phrase!("error-not-replay"))),
    };
    documents(path)?.into_iter().map(record).collect()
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

fn binary(ending: &str, bytes: &[u8]) -> Result<Source, Error> {
    let documents = formats::read_all(&format!(".{ending}"), bytes)?;
    Ok(Source {
        documents,
        has_first_cell: ending != "mbf",
    })
}

fn from_text(text: &str, read: TextReader) -> Result<Source, Error> {
    let documents = read(text)?;
    let has_first_cell = match documents.first().ok_or_else(|| phrase!("error-empty"))? {
        Document::Board(id) if documents.len() == 1 => formats::tidy(text)
            .replace(char::is_whitespace, "")
            .contains(&format!(":{},", id.first())),
        document => !matches!(document, Document::Position(_)),
    };
    Ok(Source {
        documents,
        has_first_cell,
    })
}

/// Standard input has no ending to go by. Every binary format has a control byte that text does not.
fn unnamed(bytes: &[u8], read: TextReader) -> Result<Source, Error> {
    match formats::text_of(bytes).filter(|it| !it.bytes().take(16).any(|byte| byte < b'\t')) {
        Some(text) => from_text(&text, read),
        None => (BINARY_ENDINGS
            .into_iter()
            .find_map(|ending| binary(ending, bytes).ok()))
        .ok_or_else(|| phrase!("error-bytes-unknown").into()),
    }
}

fn check_length(bytes: &[u8], limit: usize) -> Result<(), Error> {
    match bytes.len() > limit {
        true => Err(phrase!("error-too-large", mebibytes = limit >> 20).into()),
        false => Ok(()),
    }
}

fn bytes(path: &Path, limit: usize) -> crate::Result<Vec<u8>> {
    let source: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(File::open(path)?),
    };
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    check_length(&bytes, limit)?;
    Ok(bytes)
}
