//! Boards, positions and replays as files and as pasted text.
//!
//! ```
//! use minefield::formats::{self, Format};
//!
//! let board = formats::read_text("Try https://example.org/#3x3%3A2,2,u800 today!")?;
//! assert_eq!(formats::write(&board, Format::Mbf)?, [3, 3, 0, 1, 0, 0]);
//! # Ok::<(), minefield::Error>(())
//! ```

mod date;
mod evf;
mod file;
mod ids;
mod left_out;
mod links;
mod list;
mod mbf;
mod mouse;
mod msgame;
mod position_links;
mod positions;
mod rawvf;
mod reader;
mod terms;
mod text;
mod tournament;

use std::borrow::Cow;

use self::list::List;
pub use self::{
    file::{entries, has_known_ending, is_replay, read, read_all},
    ids::tidy,
    left_out::left_out,
    links::board_link,
    position_links::position_link,
    positions::read_grid,
    text::text_of,
};
use crate::{
    Cell, Error, ErrorKind, GameId, Grid, Position, Record, Tile,
    board::foreign_mode as mode,
    phrase,
    puzzle::{Puzzle, find_code},
    refusal,
};

/// The most bytes in one board or replay.
pub const MAX_BYTES: usize = 16 << 20;

/// The most moves in one replay, and the most points kept of its pointer path.
const MAX_MOVES: usize = 1_000_000;

/// The most characters kept of a player's name.
const MAX_NAME: usize = 255;

/// Every file ending that [`read`] knows, without the dot.
#[doc(hidden)]
pub const ENDINGS: &[&str] = &[
    "msgame", "evf", "avf", "rmv", "mvf", "rawvf", "evfs", "mbf", "abf", "mine", "id", "txt",
];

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
    /// A puzzle.
    Puzzle(Puzzle),
}

impl Document {
    /// The board. Without a safe first cell, it starts at the first zero, else the first safe cell. A
    /// position is one only if all its mines are flagged.
    pub fn id(&self) -> Result<GameId, Error> {
        match self {
            Self::Board(id) => Ok(id.clone()),
            Self::Puzzle(_) => Err(refusal!(WrongContent, "error-is-puzzle")),
            Self::Replay(record) => record
                .id()
                .map_or_else(|| GameId::started(record.layout.clone()), Ok),
            Self::Position(position) => GameId::started(
                positions::layout(position)
                    .ok_or_else(|| refusal!(WrongContent, "error-no-layout"))?,
            ),
        }
    }

    /// What the player sees: a board after its first click, or a replay after its last move. A position cannot hold a puzzle's
    /// regions, and has its silent cells covered.
    pub fn position(&self) -> Position {
        match self {
            Self::Board(id) => Record::from_id(id).game().position().clone(),
            Self::Replay(record) => record.game().position().clone(),
            Self::Position(position) => position.clone(),
            Self::Puzzle(puzzle) => {
                let game = puzzle.record().game();
                Position::from_fn(puzzle.layout().size(), |cell| {
                    match puzzle.layout().is_silent(cell) {
                        true => Tile::BLANK,
                        false => game.position().tile(cell),
                    }
                })
            }
        }
    }

    fn grid(&self) -> Grid {
        match self {
            Self::Board(id) => id.layout().grid(),
            Self::Replay(record) => record.layout.grid(),
            Self::Position(position) => position.grid(),
            Self::Puzzle(puzzle) => puzzle.grid(),
        }
    }

    fn record(&self) -> Result<Cow<'_, Record>, Error> {
        match self {
            Self::Replay(record) => Ok(Cow::Borrowed(record)),
            _ => Ok(Cow::Owned(Record::from_id(&self.id()?))),
        }
    }
}

/// One of the things in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The board, position or replay.
    pub document: Document,
    /// Whether its first cell is the file's own, and not our choice.
    pub has_first_cell: bool,
}

impl Entry {
    /// Its board, which starts at `first` if it has no first cell of its own.
    pub fn id(&self, first: Option<Cell>) -> Result<GameId, Error> {
        let id = self.document.id()?;
        match first.filter(|_| !self.has_first_cell) {
            Some(first) => GameId::new(id.layout().clone(), first),
            None => Ok(id),
        }
    }
}

impl From<Document> for Entry {
    /// Of boards, only a game ID can name its first cell.
    fn from(document: Document) -> Self {
        Self {
            has_first_cell: matches!(&document, Document::Replay(it) if it.id().is_some()),
            document,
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

    /// Whether it can hold a board on `grid`. The community's formats know only plain squares.
    pub fn holds(self, grid: Grid) -> bool {
        grid.is_plain() || matches!(self, Self::Id | Self::Game)
    }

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

/// Whether `text` looks like a game ID, a link or MBF in hex, and not like a size or the name of a file.
#[doc(hidden)]
pub fn is_code(text: &str) -> bool {
    tidy(text).contains([':', '%', '#', '='])
        || mbf::is_in(text)
        || find_code(&tidy(text)).is_some()
}

/// The puzzle in `text`, if it holds the code of one. A code that a mail program has wrapped is joined up again.
fn puzzle_in(text: &str) -> Option<Result<Document, Error>> {
    const MOST_LINES: usize = 8;
    let tidy = tidy(text);
    let code = find_code(&tidy)?;
    let lines = tidy[tidy.find(code)?..].lines().take(MOST_LINES);
    let mut tries = lines.scan(String::new(), |joined, line| {
        *joined += line.trim();
        Some(joined.parse())
    });
    let is_cut_short =
        |it: &Result<Puzzle, Error>| it.as_ref().is_err_and(|it| it.kind() == ErrorKind::Damaged);
    let read = tries
        .find(|it| !is_cut_short(it))
        .unwrap_or_else(|| code.parse());
    Some(read.map(Document::Puzzle))
}

/// Reads pasted text: a puzzle, a position or a link to one, a RAWVF replay, MBF in hex, or the first game ID or board link
/// in it. The ID may be wrapped, in upper case, percent-encoded, or inside a link or a sentence.
pub fn read_text(text: &str) -> Result<Document, Error> {
    check_length(text.len())?;
    if rawvf::is_one(text) {
        return rawvf::read(text).map(Document::Replay);
    }
    if let Some(puzzle) = puzzle_in(text) {
        return puzzle;
    }
    if let Some(rows) = position_links::find_all(text).into_iter().next() {
        return positions::read(&rows?, 0).map(Document::Position);
    }
    let tidy = ids::with_links_read(text)?;
    match ids::find(&tidy) {
        Some((_, id)) => id.map(Document::Board),
        None if positions::has_header(text) || mbf::is_in(text) => only(read_list(text)?),
        None if tidy.trim().is_empty() => Err(refusal!(WrongContent, "error-empty")),
        None if ids::has_seed(&tidy) => Err(refusal!(Syntax, "error-id-seed")),
        None if ids::starts_with_grid(&tidy) => tidy.parse().map(Document::Board),
        None => Err(unknown_text(text)),
    }
}

/// Like [`read_text`], but more than one board is an error.
#[doc(hidden)]
pub fn read_one(text: &str) -> Result<Document, Error> {
    read_list(text).map_or_else(|_| read_text(text), only)
}

/// Reads any number of boards and positions, one after another. An error names its line.
pub fn read_list(text: &str) -> Result<Vec<Document>, Error> {
    let list = List::new(text.as_bytes(), false);
    list.map(|it| Ok(it?.document)).collect()
}

fn only(documents: Vec<Document>) -> Result<Document, Error> {
    match <[Document; 1]>::try_from(documents) {
        Ok([only]) => Ok(only),
        Err(many) => Err(refusal!(WrongContent, "error-several", count = many.len())),
    }
}

fn unknown_text(text: &str) -> Error {
    match tidy(text).contains("daily=") {
        true => refusal!(WrongContent, "error-daily-link"),
        false => refusal!(Syntax, "error-text-unknown", text = Error::excerpt(text)),
    }
}

/// Writes as much of `document` as `format` holds. A position has no mines to give another format.
pub fn write(document: &Document, format: Format) -> Result<Vec<u8>, Error> {
    if let Document::Puzzle(_) = document {
        return Err(refusal!(WrongContent, "error-is-puzzle"));
    } else if !format.holds(document.grid()) {
        let name = format.ending().to_uppercase();
        return Err(refusal!(Unsupported, "error-only-squares", format = name));
    }
    let bytes = match format {
        Format::Id => format!("{}\n", document.id()?).into_bytes(),
        Format::Mbf => mbf::write(document.id()?.layout()),
        Format::Position => document.position().to_string().into_bytes(),
        Format::Evf => evf::write(&*document.record()?)?,
        Format::Rawvf => rawvf::write(&*document.record()?)?,
        Format::Game => document.record()?.to_bytes(),
    };
    check_length(bytes.len())?;
    Ok(bytes)
}

fn check_length(bytes: usize) -> Result<(), Error> {
    if bytes > MAX_BYTES {
        return Err(refusal!(
            TooLarge,
            "error-too-large",
            mebibytes = MAX_BYTES >> 20
        ));
    }
    Ok(())
}

/// The refusal of a file in `format`, with the detail that gave it away.
fn damaged(format: &str, cause: Error) -> Error {
    let kind = match cause.kind() {
        kind @ (ErrorKind::Newer | ErrorKind::TooLarge | ErrorKind::Unsupported) => kind,
        _ => ErrorKind::Damaged,
    };
    Error::new(
        kind,
        phrase!(
            "error-file-damaged",
            format = format,
            cause = cause.phrase().clone()
        ),
    )
}
