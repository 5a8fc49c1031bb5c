//! Everything that is kept: settings, an entry for each game, and an index of results.

mod archive;
mod autosave;
mod envelope;
mod figures;
mod history;
mod load;
mod open;
mod settings_file;
mod store;

use bevy::prelude::*;

#[cfg(test)]
pub use self::archive::pack;
#[cfg(feature = "benchmarks")]
pub use self::history::write_pack;
pub use self::{
    archive::{ENDING as ARCHIVE_ENDING, ExportAll, MAX_BYTES as MAX_ARCHIVE_BYTES, merge},
    autosave::{Slot, save_now},
    figures::{Category, Figures, daily_streak},
    history::{GameKey, History, Status, Summary},
    load::Saved,
    open::{OpenSaved, PlayDaily},
    store::{Change, Failure, Store},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        store::plugin,
        autosave::plugin,
        settings_file::plugin,
        open::plugin,
        archive::plugin,
    ));
}

/// Milliseconds since 1970.
pub fn unix_ms() -> u64 {
    chrono::Utc::now().timestamp_millis().max(0) as u64
}

/// Days since 1970-01-01 in UTC, which name the Daily.
pub fn today() -> u32 {
    (unix_ms() / 86_400_000) as u32
}
