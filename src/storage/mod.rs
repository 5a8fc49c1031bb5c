//! Everything that is kept: settings, an entry for each game, and an index of results. Also the
//! files, links and text that come in and go out.

mod archive;
mod autosave;
mod envelope;
mod export;
mod figures;
mod history;
mod import;
mod load;
mod open;
mod settings_file;
mod store;

use bevy::prelude::*;

#[cfg(test)]
pub use self::archive::pack;
#[cfg(feature = "benchmarks")]
pub use self::history::write_pack;
pub use self::import::{Incoming, is_archive};
pub use self::{
    archive::ExportAll,
    autosave::{SaveSlot, save_now},
    export::{RecordOnShow, Share},
    figures::{Category, Figures},
    history::{GameKey, History, Status, Summary},
    import::{DocumentOpened, Paste, PickFile, size_limit},
    load::Saved,
    open::{OpenSaved, SavedGameRead},
    store::Store,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        store::plugin,
        autosave::plugin,
        settings_file::plugin,
        open::plugin,
        archive::plugin,
        import::plugin,
        export::plugin,
    ));
}
