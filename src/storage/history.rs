//! The result of every game, small enough to keep in memory.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::atomic::{AtomicU64, Ordering},
};

use bevy::prelude::*;
use minefield::{Mode, Origin, Outcome, Record, Size, Start, metrics::GameMetrics};
use serde::{Deserialize, Serialize};

use super::envelope::{self, Unreadable};
use crate::platform::{Change, unix_ms};

pub(super) const GAMES: &str = "games";
pub(super) const RESULTS: &str = "results";
const MAGIC: &[u8; 4] = b"MSRS";

/// Names one sitting at one game: the time at which it began, then random bits. A resumed game gets
/// a new key, so two windows never write to the same entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameKey(pub u64);

impl GameKey {
    const RANDOM_BITS: u32 = 20;

    pub fn fresh() -> Self {
        static LATEST: AtomicU64 = AtomicU64::new(0);
        let drawn = unix_ms() << Self::RANDOM_BITS | rand::random_range(0..1 << Self::RANDOM_BITS);
        // Keys keep their order within a millisecond, and when the clock is set back.
        LATEST.fetch_max(drawn, Ordering::Relaxed);
        Self(LATEST.fetch_add(1, Ordering::Relaxed))
    }

    pub fn unix_ms(self) -> u64 {
        self.0 >> Self::RANDOM_BITS
    }

    /// Where the game's record is stored.
    pub fn path(self) -> String {
        format!("{GAMES}/{:016x}.msgame", self.0)
    }

    pub fn from_path(path: &str) -> Option<Self> {
        let digits = path
            .strip_prefix(GAMES)?
            .strip_prefix('/')?
            .strip_suffix(".msgame")?;
        u64::from_str_radix(digits, 16).ok().map(Self)
    }
}

/// The order of the variants is part of the stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    Unfinished,
    Won,
    Lost,
    /// It was resumed, and goes on under another key.
    Resumed,
}

/// The order of the fields is part of the stored format.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub key: GameKey,
    pub size: Size,
    pub mode: Mode,
    pub start: Start,
    pub origin: Origin,
    pub assisted: bool,
    pub status: Status,
    pub time_ms: u32,
    pub solved_bbbv: u32,
    pub clicks: u32,
}

impl Summary {
    pub fn of(key: GameKey, record: &Record) -> Self {
        let metrics = GameMetrics::of(record);
        Self {
            key,
            size: record.layout.size(),
            mode: record.mode,
            start: record.start,
            origin: record.origin,
            assisted: record.assisted,
            status: match metrics.outcome {
                None => Status::Unfinished,
                Some(Outcome::Won) => Status::Won,
                Some(Outcome::Lost) => Status::Lost,
            },
            time_ms: record.elapsed_ms,
            solved_bbbv: metrics.solved_bbbv,
            clicks: metrics.clicks.total(),
        }
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.status, Status::Won | Status::Lost)
    }

    /// Of two accounts of one game, the one that got further holds. A result is never replaced.
    fn progress(&self) -> impl Ord + use<> {
        (
            self.is_finished(),
            self.time_ms,
            self.status == Status::Resumed,
        )
    }
}

#[derive(Resource, Default)]
pub struct History {
    results: BTreeMap<GameKey, Summary>,
    /// The games whose records are still stored.
    pub replays: BTreeSet<GameKey>,
}

impl History {
    /// Takes in `summary`, and says whether it was news.
    pub fn add(&mut self, summary: Summary) -> bool {
        let known = self.results.get(&summary.key);
        let is_news = known.is_none_or(|known| known.progress() < summary.progress());
        if is_news {
            self.results.insert(summary.key, summary);
        }
        is_news
    }

    pub fn get(&self, key: GameKey) -> Option<&Summary> {
        self.results.get(&key)
    }

    /// Every entry, those that were resumed included.
    pub(super) fn entries(&self) -> Vec<Summary> {
        self.results.values().copied().collect()
    }

    /// Every game, oldest first.
    pub fn games(&self) -> impl DoubleEndedIterator<Item = &Summary> {
        self.results
            .values()
            .filter(|it| it.status != Status::Resumed)
    }

    /// The latest game, if it is unfinished.
    pub fn to_continue(&self) -> Option<&Summary> {
        let latest = self.games().next_back()?;
        (!latest.is_finished() && self.replays.contains(&latest.key)).then_some(latest)
    }
}

/// Stores results in a file of their own. A pack is never rewritten, so no window can erase what
/// another has added.
pub fn write_pack(results: &[Summary]) -> Change {
    let path = format!("{RESULTS}/{:016x}.msresults", GameKey::fresh().0);
    Change::put(path, envelope::seal(MAGIC, &results))
}

pub(super) fn read_pack(bytes: &[u8]) -> Result<Vec<Summary>, Unreadable> {
    envelope::open(MAGIC, bytes)
}
