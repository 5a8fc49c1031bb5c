//! What a link to a friend says besides a game ID: `daily=2026-12-26`, perhaps with `&puzzle`, or `time=114689`.

use bevy::prelude::*;
use chrono::NaiveDate;
use minefield::{Error, GameId, Layout, Position, formats, phrase, puzzle::Puzzle, text::Phrase};

use crate::i18n::date_of;

const PUZZLE: &str = "&puzzle";

/// A board to send, or one that has come.
#[derive(Clone, Debug, PartialEq)]
pub enum Invitation {
    Daily(u32),
    DailyPuzzle(u32),
    Puzzle(Puzzle),
    Board(GameId),
    Position(Position),
}

/// A link to a Daily has come in.
#[derive(Event)]
pub struct DailyOpened {
    pub day: u32,
    pub is_puzzle: bool,
}

/// The time that came with the latest link, and the mines of its board.
#[derive(Resource)]
pub struct TimeToBeat(pub u32, pub Layout);

impl Invitation {
    /// What follows `#`.
    pub fn code(&self, time_ms: Option<u32>) -> String {
        let time = time_ms.map_or(String::new(), |ms| format!("&time={ms}"));
        match self {
            Self::Daily(day) => format!("daily={}{time}", date_of(*day)),
            Self::DailyPuzzle(day) => format!("daily={}{PUZZLE}", date_of(*day)),
            Self::Puzzle(puzzle) => puzzle.to_string(),
            Self::Board(id) => format!("{id}{time}"),
            Self::Position(position) => formats::position_link(position),
        }
    }
}

/// What `belongs` after `name=`, wherever that is in `text`.
fn field(text: &str, name: &str, belongs: fn(&char) -> bool) -> Option<String> {
    let text = text.to_ascii_lowercase().replace("%3d", "=");
    let (_, rest) = text.split_once(&format!("{name}="))?;
    let value = rest.chars().take_while(belongs);
    Some(value.collect::<String>().trim_end_matches('-').into())
}

/// The day of the Daily that `text` leads to, if it leads to one.
pub fn read_day(text: &str) -> Option<Result<u32, Phrase>> {
    let value = field(text, "daily", |&it| it.is_ascii_digit() || it == '-')?;
    // Only a whole date, since one that was cut short would be another day.
    let date = value
        .parse::<NaiveDate>()
        .ok()
        .filter(|it| it.to_string() == value);
    let day = date.and_then(|it| it.to_epoch_days().try_into().ok());
    Some(day.ok_or_else(|| phrase!("daily-bad-date", text = Error::excerpt(&value))))
}

pub fn names_the_puzzle(text: &str) -> bool {
    formats::tidy(text).contains(PUZZLE)
}

pub fn read_time(text: &str) -> Option<u32> {
    field(text, "time", char::is_ascii_digit)?.parse().ok()
}
