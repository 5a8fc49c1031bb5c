//! The files in which results are stored, of every version.

use minefield::{Grade, Mode, Origin, Size, Start};
use serde::Deserialize;

use super::envelope::{self, Envelope, Unreadable};
use crate::{
    platform::Change,
    storage::{GameKey, Status, Summary},
};

pub const RESULTS: &str = "results";
/// The version of a [`Summary`], and so of packs and exports.
pub const VERSION: u8 = 3;
const FILE: Envelope = Envelope(b"MSRS", VERSION);

/// Stores results in a file of their own. A pack is never rewritten, so no window can erase what
/// another has added.
pub fn write_pack(results: &[Summary]) -> Change {
    let path = format!("{RESULTS}/{}.msresults", GameKey::fresh());
    Change::put(path, FILE.seal(&results, Vec::new()).concat())
}

pub fn read_pack(bytes: &[u8]) -> Result<Vec<Summary>, Unreadable> {
    match FILE.open(bytes)? {
        (1, content) => envelope::decode::<Vec<Version1>>(content).map(upgrade),
        (2, content) => envelope::decode::<Vec<Version2>>(content).map(upgrade),
        (_, content) => envelope::decode(content),
    }
}

pub fn upgrade(results: Vec<impl Into<Summary>>) -> Vec<Summary> {
    results.into_iter().map(Into::into).collect()
}

/// The fields that every version has.
#[derive(Deserialize)]
struct Core {
    size: Size,
    mode: Mode,
    start: Start,
    origin: Origin,
    assisted: bool,
    status: Status,
    time_ms: u32,
    solved_bbbv: u32,
    clicks: u32,
}

#[derive(Deserialize)]
pub struct Version1 {
    key: GameKey,
    core: Core,
}

#[derive(Deserialize)]
pub struct Version2 {
    key: GameKey,
    stamp: GameKey,
    core: Core,
    grade: Grade,
    is_flagless: bool,
    claims: u16,
}

impl From<Version1> for Summary {
    fn from(Version1 { key, core }: Version1) -> Self {
        Self::from(Version2 {
            key,
            stamp: key,
            core,
            grade: Grade::Any,
            is_flagless: false,
            claims: 0,
        })
    }
}

impl From<Version2> for Summary {
    fn from(old: Version2) -> Self {
        let core = old.core;
        Self {
            key: old.key,
            stamp: old.stamp,
            size: core.size,
            mode: core.mode,
            start: core.start,
            origin: core.origin,
            assisted: core.assisted,
            status: core.status,
            time_ms: core.time_ms,
            solved_bbbv: core.solved_bbbv,
            clicks: core.clicks,
            grade: old.grade,
            is_flagless: old.is_flagless,
            claims: old.claims,
            date_has_no_zone: false,
            began: None,
            // Its one click is the cell that is opened for the player.
            is_untouched: matches!(
                (core.origin, core.status, core.clicks),
                (Origin::Daily(_), Status::Unfinished, 1)
            ),
            first_try: None,
        }
    }
}
