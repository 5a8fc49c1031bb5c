//! With the `dev` feature, a file under `assets/` takes effect in the running game as soon as it is saved.

use std::{fs, path::Path, time::Duration};

use bevy::{asset::io::memory::Dir, prelude::*};
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use super::{AssetsEdited, files};
use crate::{platform, runtime::Mailbox};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets");

/// The files as Bevy's asset server reads them.
#[derive(Resource)]
pub(super) struct Source(pub Dir);

pub(super) fn watch(mailbox: Res<Mailbox>, mut kept: Local<Option<RecommendedWatcher>>) -> Result {
    let mailbox = mailbox.clone();
    let watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        let changes = event.into_iter().filter(|it| !it.kind.is_access());
        for path in changes.flat_map(|it| it.paths) {
            mailbox.post(move |world| reload(world, &path));
        }
    })?;
    kept.insert(watcher)
        .watch(FOLDER.as_ref(), RecursiveMode::Recursive)?;
    Ok(())
}

fn reload(world: &mut World, on_disk: &Path) {
    /// Long enough for an editor to finish writing, and for the asset server to decode a picture.
    const SETTLING: Duration = Duration::from_millis(200);
    let (Ok(path), Ok(bytes)) = (on_disk.strip_prefix(FOLDER), fs::read(on_disk)) else {
        return;
    };
    files::add(&path.to_string_lossy().replace('\\', "/"), bytes.clone());
    world.resource::<Source>().0.insert_asset(path, bytes);
    world.resource::<AssetServer>().reload(path.to_owned());
    (world.resource::<Mailbox>()).send_for(platform::sleep(SETTLING), |world, ()| {
        world.trigger(AssetsEdited)
    });
}
