//! What happens when a write fails. Caches go by themselves, and a replay only when the player says so.

use std::{collections::HashSet, sync::Arc};

use bevy::prelude::*;
use minefield::phrase;

use super::{packs::write_pack, store::Topic};
use crate::{
    platform::{Backend, Change, Failure},
    runtime::Mailbox,
    states::Page,
    storage::{
        ExportAll, History, Store, Summary,
        exchange::writer::RESERVE,
        player::choices::Choices,
        results::{digests, summary::GAMES},
    },
    ui::{Action, Toasts},
};

pub fn plugin(app: &mut App) {
    app.add_observer(delete_replays);
}

/// The player gives up the replays of these games. Their results stay.
#[derive(Event, Clone, PartialEq)]
pub struct DeleteReplays(pub Arc<[Summary]>);

/// Whatever fails here, the write that is tried next says so.
pub async fn drop_caches(backend: &Backend) {
    backend.drop_own_caches().await;
    let skills = backend.list(digests::FOLDER).await.unwrap_or_default();
    let paths = skills.into_iter().chain([RESERVE.into()]);
    _ = backend
        .write(&Vec::from_iter(paths.map(Change::delete)))
        .await;
}

/// Says that saving has stopped, or with no `failure`, that it has resumed.
pub fn report(world: &mut World, failure: Option<Failure>) {
    let mut toasts = world.resource_mut::<Toasts>();
    (toasts.0).retain(|it| !matches!(it.text.id(), "storage-full" | "storage-write-failed"));
    if let Some(failure) = &failure {
        warn!("could not save: {failure}");
    }
    match failure {
        None => {
            toasts.tell(phrase!("storage-resumed"));
            check_for_loss(world);
        }
        Some(Failure::Full) => {
            let open = Action::new("storage-make-room", |world, _| {
                world.insert_resource(NextState::Pending(Page::Storage))
            });
            toasts.offer(phrase!("storage-full"), "storage-make-room", open);
        }
        Some(Failure::Other(cause)) => toasts.offer(
            phrase!("storage-write-failed", cause = cause),
            "records-export",
            ExportAll,
        ),
    }
}

/// On a full disk Chromium may clear all of a site's data, after which writing works again. The results
/// are still in memory, so they are stored afresh.
pub fn check_for_loss(world: &mut World) {
    let (history, store) = (world.resource::<History>(), world.resource::<Store>());
    let (unwritten, backend) = (store.unwritten(), store.backend.clone());
    let is_stored = |it: &&Summary| {
        it.is_finished() && history.replays.contains(&it.key) && !unwritten.contains_key(&it.path())
    };
    let mut games = Vec::from_iter(history.games().filter(is_stored).copied());
    let find_lost = async move {
        let paths = HashSet::<_>::from_iter(backend.list(GAMES).await.ok()?);
        games.retain(|it| !paths.contains(&it.path()));
        Some(games).filter(|it| !it.is_empty())
    };
    world
        .resource::<Mailbox>()
        .send_for(find_lost, |world, lost| {
            let Some(lost) = lost else {
                return;
            };
            let mut history = world.resource_mut::<History>();
            let count = lost
                .iter()
                .filter(|it| history.replays.remove(&it.key))
                .count();
            let pack = write_pack(&history.entries());
            world.resource::<Store>().write(Topic::Results, [pack]);
            // Writing one choice writes them all.
            world.resource_mut::<Choices>().touch_recent_games();
            if count > 0 {
                (world.resource_mut::<Toasts>()).warn(phrase!("storage-cleared", count = count));
            }
        });
}

fn delete_replays(event: On<DeleteReplays>, store: Res<Store>, mailbox: Res<Mailbox>) {
    let (games, backend) = (event.0.clone(), store.backend.clone());
    let changes = Vec::from_iter(games.iter().map(|it| Change::delete(it.path())));
    mailbox.send_for(
        async move { backend.write(&changes).await },
        move |world, result| {
            if result.is_err() {
                return world
                    .resource_mut::<Toasts>()
                    .warn(phrase!("storage-delete-failed"));
            }
            let mut history = world.resource_mut::<History>();
            games
                .iter()
                .for_each(|it| _ = history.replays.remove(&it.key));
            (world.resource_mut::<Toasts>())
                .tell(phrase!("storage-deleted", replays = games.len()));
            world.resource::<Store>().retry();
        },
    );
}
