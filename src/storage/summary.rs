//! What is known of a game without reading its record, and the packs in which that is stored.

use std::cmp::Reverse;

use minefield::{Grade, Mode, Origin, Outcome, Record, Size, Start, metrics::GameMetrics};
use serde::{Deserialize, Serialize};

use super::{
    GameKey,
    envelope::{self, Unreadable},
};
use crate::platform::Change;

pub(super) const GAMES: &str = "games";
pub(super) const RESULTS: &str = "results";
const MAGIC: &[u8; 4] = b"MSRS";

/// The order of the variants is part of the stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    Unfinished,
    Won,
    Lost,
    /// Only from version 1, in which a resumed game went on under another key.
    Resumed,
}

/// The order of the fields is part of the stored format. Version 1 had none of those whose type is a parameter.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary<Stamp = GameKey, Graded = Grade, Flagless = bool, Claims = u16> {
    /// The game's identity, in every window and on every device.
    pub key: GameKey,
    /// When it ended, or else when it was last taken up. Each stamp has a file of its own, so two
    /// windows never write to the same one.
    pub stamp: Stamp,
    pub size: Size,
    pub mode: Mode,
    pub start: Start,
    pub origin: Origin,
    pub assisted: bool,
    pub status: Status,
    pub time_ms: u32,
    pub solved_bbbv: u32,
    pub clicks: u32,
    pub grade: Graded,
    /// Whether it is known to have been played with no flag.
    pub is_flagless: Flagless,
    /// How often the player has changed their word on whether an imported game is theirs. Counting up lets the
    /// latest word hold in every window.
    pub claims: Claims,
}

pub(super) type SummaryOfVersion1 = Summary<(), (), (), ()>;

impl From<SummaryOfVersion1> for Summary {
    fn from(old: SummaryOfVersion1) -> Self {
        Self {
            key: old.key,
            stamp: old.key,
            size: old.size,
            mode: old.mode,
            start: old.start,
            origin: old.origin,
            assisted: old.assisted,
            status: old.status,
            time_ms: old.time_ms,
            solved_bbbv: old.solved_bbbv,
            clicks: old.clicks,
            grade: Grade::Any,
            is_flagless: false,
            claims: 0,
        }
    }
}

impl Summary {
    /// For a game in progress, without the figures that take a replay to work out.
    pub(super) fn so_far(key: GameKey, stamp: GameKey, record: &Record) -> Self {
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
    pub(super) fn standing(&self) -> impl Ord + use<> {
        (
            self.is_finished().then_some(Reverse(self.stamp)),
            self.stamp,
            self.time_ms,
            self.status == Status::Resumed,
            (self.assisted, self.clicks, self.claims, self.is_flagless),
        )
    }

    /// Where the record is stored. The first release knows only the short names, so it leaves the
    /// others alone.
    pub fn path(&self) -> String {
        match self.key == self.stamp {
            true => format!("{GAMES}/{}.msgame", self.key),
            false => format!("{GAMES}/{}-{}.msgame", self.key, self.stamp),
        }
    }
}

/// The key and the stamp in the name of a record.
pub(super) fn parse_path(path: &str) -> Option<(GameKey, GameKey)> {
    let name = path
        .strip_prefix(GAMES)?
        .strip_prefix('/')?
        .strip_suffix(".msgame")?;
    let (key, stamp) = name.split_once('-').unwrap_or((name, name));
    let parse = |digits| u64::from_str_radix(digits, 16).ok().map(GameKey);
    parse(key).zip(parse(stamp))
}

/// Stores results in a file of their own. A pack is never rewritten, so no window can erase what
/// another has added.
pub fn write_pack(results: &[Summary]) -> Change {
    let path = format!("{RESULTS}/{}.msresults", GameKey::fresh());
    Change::put(path, envelope::seal(MAGIC, &results, Vec::new()).concat())
}

pub(super) fn read_pack(bytes: &[u8]) -> Result<Vec<Summary>, Unreadable> {
    match envelope::open(MAGIC, bytes)? {
        (1, content) => envelope::decode(content).map(upgrade),
        (_, content) => envelope::decode(content),
    }
}

pub(super) fn upgrade(results: Vec<SummaryOfVersion1>) -> Vec<Summary> {
    results.into_iter().map(Summary::from).collect()
}
