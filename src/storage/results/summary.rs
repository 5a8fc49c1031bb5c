//! What is known of a game without reading its record.

use std::cmp::Reverse;

use minefield::{Grade, Mode, Origin, Outcome, Record, Size, Start, metrics::GameMetrics};
use serde::{Deserialize, Serialize};

use crate::storage::GameKey;

pub const GAMES: &str = "games";
pub const DAY_MS: u64 = 86_400_000;

/// The order of the variants is part of the stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    Unfinished,
    Won,
    Lost,
    /// Only from version 1, in which a resumed game went on under another key.
    Resumed,
}

/// When a game began, by the player's clock then.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Began {
    /// Counted from 1970-01-01.
    pub day: u32,
    /// The minutes that the clock was ahead of UTC.
    pub utc_offset: i16,
}

/// The date at `unix_ms` on a clock that is `utc_offset` minutes ahead of UTC, counted from 1970-01-01.
pub fn day_at(unix_ms: u64, utc_offset: i16) -> u32 {
    (unix_ms.saturating_add_signed(i64::from(utc_offset) * 60_000) / DAY_MS) as u32
}

/// The order of the fields is part of the stored format.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// The game's identity, in every window and on every device.
    pub key: GameKey,
    /// When it ended, or else when it was last taken up. Each stamp has a file of its own, so two
    /// windows never write to the same one.
    pub stamp: GameKey,
    pub size: Size,
    pub mode: Mode,
    pub start: Start,
    pub origin: Origin,
    pub assisted: bool,
    pub status: Status,
    pub time_ms: u32,
    pub solved_bbbv: u32,
    pub clicks: u32,
    pub grade: Grade,
    /// Whether it is known to have been played with no flag.
    pub is_flagless: bool,
    /// How often the player has changed their word on whether an imported game is theirs. Counting up lets the
    /// latest word hold in every window.
    pub claims: u16,
    /// Whether the stamp is what the player's own clock showed, counted as if that were UTC.
    pub date_has_no_zone: bool,
    /// Only a Daily has it, and none from before version 3.
    pub began: Option<Began>,
    /// Whether it was only looked at. It is stored all the same, because its clock ran.
    pub is_untouched: bool,
    /// If it was finished in two places and this is the later result, the key of the game.
    pub first_try: Option<GameKey>,
}

impl Summary {
    /// For a game in progress, without the figures that take a replay to work out.
    pub(in crate::storage) fn so_far(key: GameKey, stamp: GameKey, record: &Record) -> Self {
        Self {
            key,
            stamp,
            size: record.layout.size(),
            mode: record.mode,
            start: record.start,
            origin: record.origin,
            assisted: record.assisted,
            status: Status::Unfinished,
            time_ms: record.elapsed_ms,
            solved_bbbv: 0,
            clicks: 0,
            grade: record.grade,
            is_flagless: false,
            claims: 0,
            date_has_no_zone: record.date_has_no_zone,
            began: record.utc_offset.map(|utc_offset| Began {
                day: day_at(record.started_at, utc_offset),
                utc_offset,
            }),
            is_untouched: matches!(record.origin, Origin::Daily(_))
                && record.first_move().is_none(),
            first_try: None,
        }
    }

    pub fn of(key: GameKey, stamp: GameKey, record: &Record) -> Self {
        let metrics = GameMetrics::of(record);
        Self {
            status: match metrics.outcome {
                None => Status::Unfinished,
                Some(Outcome::Won) => Status::Won,
                Some(Outcome::Lost) => Status::Lost,
            },
            solved_bbbv: metrics.solved_bbbv,
            clicks: metrics.clicks.total(),
            is_flagless: metrics.outcome.is_some() && record.is_flagless(),
            ..Self::so_far(key, stamp, record)
        }
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.status, Status::Won | Status::Lost)
    }

    pub fn is_imported(&self) -> bool {
        self.origin == Origin::Imported
    }

    /// Whether the player played it, here or by their own word elsewhere.
    pub fn is_own(&self) -> bool {
        !self.is_imported() || self.claims % 2 == 1
    }

    /// When it ended, in milliseconds since 1970, unless it came from a file with no date.
    pub fn date_ms(&self) -> Option<u64> {
        Some(self.stamp.unix_ms()).filter(|&it| it >= GameKey::UNDATED_MS)
    }

    /// Of two accounts of one game the greater holds, in whichever order they are heard: the first
    /// result, or else the latest sitting.
    pub(in crate::storage) fn standing(&self) -> impl Ord + use<> {
        (
            self.is_finished().then_some(Reverse(self.stamp)),
            self.stamp,
            self.time_ms,
            self.status == Status::Resumed,
            !self.is_untouched,
            (self.assisted, self.clicks, self.claims, self.is_flagless),
            self.date_has_no_zone,
        )
    }

    /// The later of two results of one game, as a game of its own. Its board was known by then.
    pub(in crate::storage) fn as_second_try(&self) -> Self {
        Self {
            key: self.stamp,
            assisted: true,
            first_try: Some(self.key),
            ..*self
        }
    }

    /// Where the record is stored. In version 1 of the data folder every record has the short name, so a game of
    /// that version, run on the same folder, leaves those with a stamp alone.
    pub fn path(&self) -> String {
        match self.first_try.unwrap_or(self.key) {
            key if key == self.stamp => format!("{GAMES}/{key}.msgame"),
            key => format!("{GAMES}/{key}-{}.msgame", self.stamp),
        }
    }
}

/// The key and the stamp in the name of a record.
pub fn parse_path(path: &str) -> Option<(GameKey, GameKey)> {
    let name = path
        .strip_prefix(GAMES)?
        .strip_prefix('/')?
        .strip_suffix(".msgame")?;
    let (key, stamp) = name.split_once('-').unwrap_or((name, name));
    let parse = |digits| u64::from_str_radix(digits, 16).ok().map(GameKey);
    parse(key).zip(parse(stamp))
}
