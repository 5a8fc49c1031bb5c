//! Tells what a file is: by its content, and where nothing fits, by its name.

use std::io::{Cursor, Read};

use super::{
    Document, ENDINGS, Entry, MAX_BYTES, check_length, evf, list::List, mbf, only, rawvf,
    read_text, text_of, tournament,
};
use crate::{Error, GameId, Record, refusal};

/// MVF is last, since its oldest layout has no mark of its own.
const BINARY_ENDINGS: [&str; 8] = ["msgame", "rmv", "evf", "evfs", "mbf", "abf", "avf", "mvf"];

const REPLAY_ENDINGS: [&str; 7] = ["msgame", "evf", "avf", "rmv", "mvf", "rawvf", "evfs"];

/// The last ending of `name` that is one of `endings`. Phones save `x.evf` as `x.evf.txt`.
fn ending_among(name: &str, endings: &[&'static str]) -> Option<&'static str> {
    let is_known = |part: &str| endings.iter().find(|it| it.eq_ignore_ascii_case(part));
    let file = name.rsplit(['/', '\\']).next()?;
    file.split_once('.')?
        .1
        .rsplit('.')
        .find_map(is_known)
        .copied()
}

/// Whether a file of this name holds replays, by its endings.
#[doc(hidden)]
pub fn is_replay(name: &str) -> bool {
    ending_among(name, &REPLAY_ENDINGS).is_some()
}

/// Whether a file of this name may hold boards, positions or replays, by its endings.
#[doc(hidden)]
pub fn has_known_ending(name: &str) -> bool {
    ending_among(name, ENDINGS).is_some()
}

/// Reads a file of any format, whatever it is called. Its `name` only says which format's error to give, if it
/// is in none. A set must hold just one replay.
pub fn read(name: &str, bytes: &[u8]) -> Result<Document, Error> {
    only(read_all(name, bytes)?)
}

/// Like [`read`], but a set of replays gives them all.
pub fn read_all(name: &str, bytes: &[u8]) -> Result<Vec<Document>, Error> {
    check_length(bytes.len())?;
    let complaint = match read_binary(name, bytes) {
        Ok(documents) => return Ok(documents),
        Err(complaint) => complaint,
    };
    let Some(text) = text_of(bytes).filter(|_| is_text(bytes)) else {
        return Err(complaint.unwrap_or_else(|| unknown(name)));
    };
    let document = read_text(&text).map_err(|cause| blame(name, &text, complaint, cause));
    Ok(vec![document?])
}

/// Everything in a file of any format, one after another. A list is read only as far as it is needed, so it may be
/// of any length, and each position comes as soon as its last row has. After an error the rest follows.
///
/// With `wants_layouts`, the mines that a position gives away by `?` or `M` are flagged, so that [`Document::id`]
/// finds them.
pub fn entries<'a>(
    name: &str,
    mut source: impl Read + 'a,
    wants_layouts: bool,
) -> Result<Box<dyn Iterator<Item = Result<Entry, Error>> + 'a>, Error> {
    let mut bytes = Vec::new();
    (source.by_ref().take(TELLING_BYTES as u64)).read_to_end(&mut bytes)?;
    let is_named = is_replay(name) || ending_among(name, &BINARY_ENDINGS).is_some();
    if !is_named && is_text(&bytes) {
        let text = Cursor::new(bytes).chain(source);
        return Ok(Box::new(List::new(text, wants_layouts)));
    }
    source.take(MAX_BYTES as u64).read_to_end(&mut bytes)?;
    check_length(bytes.len())?;
    if let Ok(documents) = read_binary(name, &bytes) {
        return Ok(Box::new(documents.into_iter().map(Entry::from).map(Ok)));
    }
    let mut list = List::new(Cursor::new(bytes.clone()), wants_layouts).peekable();
    if !(is_text(&bytes) && list.peek().is_some_and(Result::is_ok)) {
        // This knows best what is wrong with it.
        read_all(name, &bytes)?;
    }
    Ok(Box::new(list))
}

/// Every binary format has a control byte this early, and the smallest position is longer.
const TELLING_BYTES: usize = 8;

fn is_text(bytes: &[u8]) -> bool {
    let is_control = |byte: &u8| *byte < b' ' && !byte.is_ascii_whitespace();
    encoding_rs::Encoding::for_bom(bytes).is_some()
        || !bytes.iter().take(TELLING_BYTES).any(is_control)
}

/// If no format fits, the error is that of the one which its first bytes or its name suggest.
fn read_binary(name: &str, bytes: &[u8]) -> Result<Vec<Document>, Option<Error>> {
    let likeliest = match bytes {
        _ if bytes.starts_with(b"MSGAME") => Some("msgame"),
        _ if bytes.starts_with(b"*rmv") => Some("rmv"),
        _ => ending_among(name, &BINARY_ENDINGS),
    };
    let complaint = match likeliest.map(|ending| read_as(ending, bytes)) {
        Some(Ok(documents)) => return Ok(documents),
        other => other.and_then(Result::err),
    };
    // MBF has so little form that the start of a replay that was cut short can pass for it.
    let may_be =
        |&it: &&str| likeliest.is_none_or(|tried| it != tried && REPLAY_ENDINGS.contains(&it));
    let mut others = BINARY_ENDINGS.into_iter().filter(may_be);
    (others.find_map(|ending| read_as(ending, bytes).ok())).ok_or(complaint)
}

fn read_as(ending: &str, bytes: &[u8]) -> Result<Vec<Document>, Error> {
    let records = match ending {
        "mbf" | "abf" => return Ok(vec![Document::Board(GameId::started(mbf::read(bytes)?)?)]),
        "evfs" => evf::read_set(bytes)?,
        "evf" => vec![evf::read(bytes)?],
        "msgame" => vec![Record::from_bytes(bytes)?],
        _ => vec![tournament::read(ending, bytes)?],
    };
    Ok(records.into_iter().map(Document::Replay).collect())
}

/// Why `text` cannot be read: for its own `cause` if it looks like anything, and else as its name suggests.
fn blame(name: &str, text: &str, complaint: Option<Error>, cause: Error) -> Error {
    if !["error-text-unknown", "error-empty"].contains(&cause.phrase().id()) {
        return cause;
    }
    let as_rawvf = || ending_among(name, &["rawvf"]).and_then(|_| rawvf::read(text).err());
    complaint.or_else(as_rawvf).unwrap_or(cause)
}

fn unknown(name: &str) -> Error {
    if has_known_ending(name) || !name.contains('.') {
        return refusal!(Unsupported, "error-bytes-unknown");
    }
    let (name, endings) = (Error::excerpt(name), format!(".{}", ENDINGS.join(" .")));
    refusal!(Unsupported, "error-ending", name = name, endings = endings)
}
