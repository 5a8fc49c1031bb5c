//! Everything that is kept: settings, an entry for each game, and an index of results. Also the
//! files, links and text that come in and go out.

mod archive;
mod autosave;
mod challenge;
mod choices;
mod digests;
mod envelope;
mod export;
mod figures;
mod history;
mod import;
mod key;
mod known;
mod load;
mod merge;
mod merge_settings;
mod news;
mod notes;
mod open;
mod packs;
mod replays;
mod room;
mod safekeeping;
mod settings_file;
mod store;
mod summary;
mod writer;

use bevy::prelude::*;

#[cfg(any(test, feature = "benchmarks"))]
pub use self::packs::write_pack;
pub use self::{
    archive::ExportAll,
    autosave::{SaveSlot, save_now},
    challenge::{DailyOpened, Invitation, TimeToBeat},
    digests::{Digests, read_digests, read_replays, write_digests},
    export::{RecordOnShow, Share, send},
    figures::{Category, Figures, Measure, Standing},
    history::History,
    import::{DocumentOpened, GridOpened, Paste, PickFile, PickFolder, PickForHistory, SetOpened},
    key::GameKey,
    load::Saved,
    news::follow_other_windows,
    notes::Notes,
    open::{OpenResult, OpenSaved, Purpose, RaceSaved, SavedGameRead},
    replays::{Claim, Import, ImportBegan, ImportEnded, StopImport},
    room::DeleteReplays,
    store::Store,
    summary::{DAY_MS, Status, Summary, day_at},
};
#[allow(unused_imports, reason = "only a command line brings something along")]
pub use self::{
    archive::is_archive,
    challenge::read_day,
    import::{Inbox, Incoming, size_limit},
};
#[cfg(test)]
pub use self::{archive::pack, merge::Merging, news::catch_up, summary::Began};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        store::plugin,
        autosave::plugin,
        choices::plugin,
        open::plugin,
        archive::plugin,
        import::plugin,
        replays::plugin,
        export::plugin,
        room::plugin,
        safekeeping::plugin,
    ));
}
