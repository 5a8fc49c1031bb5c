//! Boards, positions and replays as files and as pasted text.
//!
//! ```
//! use minefield::formats::{self, Format};
//!
//! let board = formats::read_text("Try https://example.org/#3x3%3A2,2,u800 today!")?;
//! assert_eq!(formats::write(&board, Format::Mbf)?, [3, 3, 0, 1, 0, 0]);
//! # Ok::<(), minefield::Error>(())
//! ```

mod evf;
mod ids;
mod links;
mod mbf;
mod mouse;
mod msgame;
mod positions;
mod rawvf;
mod reader;
mod tournament;

use std::borrow::Cow;

pub(crate) use self::evf::mode;
pub use self::{
    ids::tidy,
    links::board_link,
    positions::{is_only_remarks, read_grid, rows_announced},
};
use crate::{Error, GameId, Position, Record, phrase};

/// The most bytes in one board or replay.
pub const MAX_BYTES: usize = 16 << 20;

/// The most moves in one replay, and the most points kept of its pointer path.
const MAX_MOVES: usize = 1_000_000;

/// The most characters kept of a player's name.
const MAX_NAME: usize = 255;

/// Every file ending that [`read`] knows, without the dot.
pub const ENDINGS: &[&str] = &[
    "msgame", "evf", "avf", "rmv", "mvf", "rawvf", "evfs", "mbf", "mine", "id", "txt",
];

/// Whether a file of this name holds replays, by its ending.
pub fn is_replay(name: &str) -> bool {
    let replays = ["msgame", "evf", "avf", "rmv", "mvf", "rawvf", "evfs"];
    name.rsplit_once('.')
        .is_some_and(|(_, ending)| replays.iter().any(|it| it.eq_ignore_ascii_case(ending)))
}

/// Whether [`read`] can read AVF, RMV and MVF on this platform. It can on all.
pub const READS_TOURNAMENT_REPLAYS: bool = true;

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

impl Document {
    /// The board. Without a safe first cell, it starts at the first zero, else the first safe cell. A
    /// position is one only if all its mines are flagged.
    pub fn id(&self) -> Result<GameId, Error> {
        match self {
            Self::Board(id) => Ok(id.clone()),
            Self::Replay(record) => record
                .id()
                .map_or_else(|| GameId::started(record.layout.clone()), Ok),
            Self::Position(position) => GameId::started(
                positions::layout(position).ok_or_else(|| phrase!("error-no-layout"))?,
            ),
        }
    }

    /// What the player sees: a board after its first click, or a replay after its last move.
    pub fn position(&self) -> Position {
        match self {
            Self::Board(id) => Record::from_id(id).game().position().clone(),
            Self::Replay(record) => record.game().position().clone(),
            Self::Position(position) => position.clone(),
        }
    }

    fn record(&self) -> Result<Cow<'_, Record>, Error> {
        match self {
            Self::Replay(record) => Ok(Cow::Borrowed(record)),
            _ => Ok(Cow::Owned(Record::from_id(&self.id()?))),
        }
    }
}

/// A format that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A line of text with a game ID.
    Id,
    /// A layout with no first cell, as the tournament programs share them.
    Mbf,
    /// What a player sees, as text.
    Position,
    /// The community's open replay format, version 4.
    Evf,
    /// Our own, which holds all of a [`Record`].
    Game,
    /// A replay as text, for the tools of the ranking site.
    Rawvf,
}

impl Format {
    /// Every format that can be written.
    pub const ALL: &[Self] = &[
        Self::Id,
        Self::Mbf,
        Self::Position,
        Self::Evf,
        Self::Game,
        Self::Rawvf,
    ];

    /// Its file ending, without the dot.
    pub const fn ending(self) -> &'static str {
        match self {
            Self::Id => "id",
            Self::Mbf => "mbf",
            Self::Position => "mine",
            Self::Evf => "evf",
            Self::Game => "msgame",
            Self::Rawvf => "rawvf",
        }
    }
}

/// The text in a file: UTF-8, or UTF-16 after its byte order mark. It is `None` if that has a NUL.
pub fn text_of(bytes: &[u8]) -> Option<Cow<'_, str>> {
    Some(encoding_rs::UTF_8.decode(bytes).0).filter(|it| !it.contains('\0'))
}

/// Like [`read`], but a set of replays gives them all.
pub fn read_all(name: &str, bytes: &[u8]) -> Result<Vec<Document>, Error> {
    if !name.to_ascii_lowercase().ends_with(".evfs") {
        return read(name, bytes).map(|it| vec![it]);
    }
    check_length(bytes.len(), MAX_BYTES)?;
    Ok(evf::read_set(bytes)?
        .into_iter()
        .map(Document::Replay)
        .collect())
}

/// Reads a file by the ending of its `name`, in any letter case. A set must hold just one replay.
pub fn read(name: &str, bytes: &[u8]) -> Result<Document, Error> {
    check_length(bytes.len(), MAX_BYTES)?;
    let ending = name.rsplit_once('.').map_or("", |(_, ending)| ending);
    let text = || text_of(bytes).ok_or_else(|| phrase!("error-bytes-unknown"));
    match ending.to_ascii_lowercase().as_str() {
        "id" | "txt" | "mine" => read_text(&text()?),
        "mbf" => GameId::started(mbf::read(bytes)?).map(Document::Board),
        "evf" => evf::read(bytes).map(Document::Replay),
        "evfs" => match <[Document; 1]>::try_from(read_all(name, bytes)?) {
            Ok([only]) => Ok(only),
            Err(many) => Err(phrase!("error-several", count = many.len()).into()),
        },
        "msgame" => Record::from_bytes(bytes).map(Document::Replay),
        "rawvf" => rawvf::read(&text()?).map(Document::Replay),
        ending @ ("avf" | "rmv" | "mvf") => tournament::read(ending, bytes).map(Document::Replay),
        _ => {
            let (name, endings) = (Error::excerpt(name), format!(".{}", ENDINGS.join(" .")));
            Err(phrase!("error-ending", name = name, endings = endings).into())
        }
    }
}

/// Reads pasted text: a position, a RAWVF replay, or the first game ID or board link in it.
/// The ID may be wrapped, in upper case,
/// percent-encoded, or inside a link or a sentence.
pub fn read_text(text: &str) -> Result<Document, Error> {
    check_length(text.len(), MAX_BYTES)?;
    if rawvf::is_one(text) {
        return rawvf::read(text).map(Document::Replay);
    }
    let tidy = ids::with_links_read(text)?;
    match ids::find(&tidy) {
        Some((_, id)) => id.map(Document::Board),
        None if positions::has_header(text) => text.parse().map(Document::Position),
        None if tidy.trim().is_empty() => Err(phrase!("error-empty").into()),
        None if ids::has_seed(&tidy) => Err(phrase!("error-id-seed").into()),
        None if ids::starts_with_grid(&tidy) => tidy.parse().map(Document::Board),
        None => Err(phrase!("error-text-unknown", text = Error::excerpt(text)).into()),
    }
}

/// Like [`read_text`], but more than one board is an error.
pub fn read_one(text: &str) -> Result<Document, Error> {
    match read_list(text).map(|it| it.len()) {
        Ok(count @ 2..) => Err(phrase!("error-several", count = count).into()),
        _ => read_text(text),
    }
}

/// Reads any number of game IDs, or of positions, one after another. An error names its line.
pub fn read_list(text: &str) -> Result<Vec<Document>, Error> {
    if rawvf::is_one(text) {
        return Ok(vec![read_text(text)?]);
    }
    // The title of a list of IDs may look like the header of a position.
    if positions::has_header(text)
        && !(text.contains([':', '：', '=']) && ids::find(&ids::with_links_read(text)?).is_some())
    {
        let positions = positions::read_all(text)?;
        return Ok(positions.into_iter().map(Document::Position).collect());
    }
    let tidy = ids::without_comments(&ids::with_links_read(text)?);
    if ids::has_seed(&tidy) {
        return Err(phrase!("error-id-seed").into());
    }
    let start = tidy.trim_start();
    if !start.is_empty() && !ids::starts_with_grid(start) && ids::find(start).is_none() {
        let line = tidy[..tidy.len() - start.len()].matches('\n').count() + 1;
        let cause = phrase!("error-text-unknown", text = Error::excerpt(text));
        return Err(at_line(line, cause.into()));
    }
    let ids = ids::read_all(&tidy)?;
    Ok(ids.into_iter().map(Document::Board).collect())
}

/// Like [`read_list`], for a caller that wants layouts: the mines that a position gives away by `?` or `M` are
/// flagged, so that [`Document::id`] finds them.
pub fn read_layouts(text: &str) -> Result<Vec<Document>, Error> {
    match read_list(text)? {
        list if matches!(list[..], [Document::Position(_), ..]) => {
            read_list(&positions::with_mines_flagged(text))
        }
        list => Ok(list),
    }
}

/// Writes as much of `document` as `format` holds. A position has no mines to give another format.
pub fn write(document: &Document, format: Format) -> Result<Vec<u8>, Error> {
    let bytes = match format {
        Format::Id => format!("{}\n", document.id()?).into_bytes(),
        Format::Mbf => mbf::write(document.id()?.layout()),
        Format::Position => document.position().to_string().into_bytes(),
        Format::Evf => evf::write(&*document.record()?)?,
        Format::Rawvf => rawvf::write(&*document.record()?)?,
        Format::Game => document.record()?.to_bytes(),
    };
    check_length(bytes.len(), MAX_BYTES)?;
    Ok(bytes)
}

fn check_length(bytes: usize, limit: usize) -> Result<(), Error> {
    if bytes > limit {
        return Err(phrase!("error-too-large", mebibytes = limit >> 20).into());
    }
    Ok(())
}

fn at_line(line: usize, cause: Error) -> Error {
    let cause = cause.phrase().clone();
    phrase!("error-at-line", line = line, cause = cause).into()
}

/// The refusal of a file in `format`, with the detail that gave it away.
fn damaged(format: &str, cause: impl Into<Error>) -> Error {
    let cause = cause.into().phrase().clone();
    phrase!("error-file-damaged", format = format, cause = cause).into()
}
