//! Everything in one file, to carry to another device.

use bevy::prelude::*;
use minefield::{phrase, text::Phrase};
use serde::{Deserialize, Serialize};

use super::{
    GameKey, History, Status, Store, Summary, envelope, export,
    history::{GAMES, write_pack},
    import,
    load::read_failed,
    settings_file,
};
use crate::{platform::Change, runtime::Mailbox, settings::Settings, ui::Toasts};

pub const ENDING: &str = "msarchive";
pub const MAX_BYTES: usize = 1 << 30;
const MAGIC: &[u8; 4] = b"MSAR";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(export_all);
}

#[derive(Event, Clone, PartialEq)]
pub struct ExportAll;

/// The order of the fields is part of the format.
#[derive(Serialize, Deserialize)]
struct Archive {
    settings: Vec<u8>,
    results: Vec<Summary>,
    records: Vec<(GameKey, Vec<u8>)>,
}

fn export_all(_: On<ExportAll>, mut commands: Commands) {
    commands.queue(|world: &mut World| {
        world
            .resource::<Mailbox>()
            .send_for(pack(world), |world, result| match result {
                Ok(bytes) => export::save_as(world, "minesweeper", ENDING, bytes),
                Err(problem) => world.resource_mut::<Toasts>().warn(problem),
            });
    });
}

pub fn pack(
    world: &World,
) -> impl bevy::tasks::ConditionalSendFuture<Output = Result<Vec<u8>, Phrase>> + use<> {
    let history = world.resource::<History>();
    let (settings, results) = (settings_file::encode(world.resource()), history.entries());
    let keys: Vec<_> = history.replays.iter().copied().collect();
    let contents = world
        .resource::<Store>()
        .read(keys.iter().map(|key| key.path()).collect());
    async move {
        let contents = contents
            .await
            .map_err(|failure| read_failed(GAMES, &failure))?;
        let found = keys.into_iter().zip(contents);
        let records = found
            .filter_map(|(key, bytes)| Some((key, bytes?)))
            .collect();
        let bytes = envelope::seal(
            MAGIC,
            &Archive {
                settings,
                results,
                records,
            },
        );
        // Better to say so now than to hand over a file that will be refused.
        match bytes.len() <= MAX_BYTES {
            true => Ok(bytes),
            false => Err(import::too_large(ENDING)),
        }
    }
}

/// Adds an archive to what is here. Nothing is replaced by something older, so merging twice, or in
/// both directions, is safe.
pub fn merge(world: &mut World, name: &str, bytes: &[u8]) -> Result<(), Phrase> {
    let archive: Archive = envelope::open(MAGIC, bytes).map_err(|why| why.about(name))?;
    let theirs = settings_file::decode(&archive.settings).map_err(|why| why.about(name))?;

    let mut history = world.resource_mut::<History>();
    let mut news = archive.results;
    news.retain(|&summary| history.add(summary));
    news.sort_by_key(|summary| summary.key);
    let is_news = |key| {
        news.binary_search_by_key(&key, |summary| summary.key)
            .is_ok()
    };
    let records: Vec<_> = (archive.records.into_iter())
        .filter(|&(key, _)| history.replays.insert(key) | is_news(key))
        .map(|(key, bytes)| Change::put(key.path(), bytes))
        .collect();

    let mut store = world.resource_mut::<Store>();
    if !news.is_empty() {
        store.write(write_pack(&news));
    }
    store.write_later(records);
    merge_settings(&mut world.resource_mut(), theirs);
    let games = news
        .iter()
        .filter(|it| it.status != Status::Resumed)
        .count();
    world
        .resource_mut::<Toasts>()
        .tell(phrase!("storage-merged", games = games));
    Ok(())
}

/// Lessons add up. Options come along only to a device where none has been chosen.
fn merge_settings(ours: &mut Settings, theirs: Settings) {
    let with_our_habits = |options| Settings {
        size: ours.size,
        window: ours.window,
        full_screen: ours.full_screen,
        assistance_explained: ours.assistance_explained,
        lessons_offered: ours.lessons_offered,
        lessons_done: ours.lessons_done.clone(),
        ..options
    };
    if *ours == with_our_habits(default()) {
        *ours = with_our_habits(theirs.clone());
    }
    ours.lessons_offered |= theirs.lessons_offered;
    ours.lessons_done.extend(theirs.lessons_done);
}
