//! Everything that is kept: settings, an entry for each game, and an index of results. Also the
//! files, links and text that come in and go out.

mod disk;
mod exchange;
mod games;
mod player;
mod results;

use bevy::prelude::*;

#[cfg(any(test, feature = "benchmarks"))]
pub use self::disk::packs::write_pack;
#[allow(unused_imports, reason = "only a command line brings something along")]
pub use self::exchange::{
    archive::is_archive,
    challenge::read_day,
    incoming::{Inbox, Incoming, size_limit},
};
#[cfg(test)]
pub use self::{
    disk::news::catch_up,
    exchange::{archive::pack, merge::Merging},
    results::summary::Began,
};
pub use self::{
    disk::{
        key::GameKey, load::Saved, news::follow_other_windows, room::DeleteReplays, store::Store,
    },
    exchange::{
        archive::ExportAll,
        challenge::{DailyOpened, Invitation, TimeToBeat},
        export::{RecordOnShow, Share, SharedAs, send},
        import::{Claim, Import, ImportBegan, ImportEnded, StopImport},
        incoming::{
            DocumentOpened, GridOpened, Paste, PickFile, PickFolder, PickForHistory, SetOpened,
        },
    },
    games::{
        autosave::{SaveSlot, save_now},
        notes::Notes,
        reopen::{OpenResult, OpenSaved, Purpose, RaceSaved, SavedGameRead},
    },
    player::progress::{Progress, keep_progress},
    results::{
        digests::{Digests, read_digests, read_replays, write_digests},
        figures::{Category, Figures, Measure, Standing},
        history::History,
        summary::{DAY_MS, Status, Summary, day_at},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        disk::store::plugin,
        games::autosave::plugin,
        player::choices::plugin,
        games::reopen::plugin,
        exchange::archive::plugin,
        exchange::incoming::plugin,
        exchange::import::plugin,
        exchange::export::plugin,
        disk::room::plugin,
        disk::safekeeping::plugin,
    ));
}
