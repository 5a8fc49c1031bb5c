//! Writes to the platform's storage off the frame, and keeps what could not be written.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use bevy::{prelude::*, tasks::ConditionalSendFuture};
use minefield::phrase;

use super::{GameKey, History, merge::Merging};
use crate::{
    platform::{self, Backend, Change, Failure},
    runtime::Mailbox,
    ui::Toasts,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, send);
}

/// The changes of one topic are written together, and one topic that fails holds up no other.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    MakingRoom,
    Game(GameKey),
    Results,
    Choices,
    Tidying,
}

/// The latest content of each path, or `None` to delete it.
#[derive(Clone, Default)]
struct Batch(BTreeMap<String, Option<Arc<[u8]>>>);

impl Batch {
    /// A batch stops at its first failure, so nothing is deleted before what replaces it is written.
    /// By their names, records come before the packs that list them.
    fn changes(&self) -> Vec<Change> {
        let change = |(path, bytes)| Change { path, bytes };
        let mut changes = Vec::from_iter(self.0.clone().into_iter().map(change));
        changes.sort_by_key(|it| it.bytes.is_none());
        changes
    }
}

#[derive(Default)]
struct Queue {
    waiting: BTreeMap<Topic, Batch>,
    in_flight: Option<Batch>,
    /// These are tried again when there is something new to write.
    failed: BTreeMap<Topic, Batch>,
    is_draining: bool,
}

impl Queue {
    fn retry(&mut self) {
        for (topic, mut batch) in std::mem::take(&mut self.failed) {
            batch
                .0
                .extend(self.waiting.remove(&topic).unwrap_or_default().0);
            self.waiting.insert(topic, batch);
        }
    }

    fn next(&mut self) -> Option<(Topic, Batch)> {
        // What is newer must not overtake a batch that has failed.
        if self.waiting.keys().any(|it| self.failed.contains_key(it)) {
            self.retry();
        }
        let next = self.waiting.pop_first();
        self.in_flight = next.clone().map(|(_, batch)| batch);
        self.is_draining = next.is_some();
        next
    }
}

#[derive(Resource)]
pub struct Store {
    pub backend: Backend,
    /// The files that this window has read or written.
    pub(super) seen: Arc<Mutex<BTreeSet<String>>>,
    queue: Arc<Mutex<Queue>>,
    warned: bool,
}

impl Store {
    pub fn new(backend: Backend) -> Self {
        Self {
            backend,
            seen: default(),
            queue: default(),
            warned: false,
        }
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap()
    }

    pub fn write(&self, topic: Topic, changes: impl IntoIterator<Item = Change>) {
        let (mut queue, mut seen) = (self.queue(), self.seen.lock().unwrap());
        for Change { path, bytes } in changes {
            seen.insert(path.clone());
            queue
                .waiting
                .entry(topic)
                .or_default()
                .0
                .insert(path, bytes);
        }
    }

    /// The latest change of each path that may not have been written yet.
    fn unwritten(&self) -> HashMap<String, Option<Arc<[u8]>>> {
        let queue = self.queue();
        let batches = (queue.failed.values().chain(&queue.in_flight)).chain(queue.waiting.values());
        batches.flat_map(|it| it.0.clone()).collect()
    }

    /// Tries again what has failed.
    pub fn retry(&self) {
        self.queue().retry();
    }

    /// Whether everything has been tried, and whether it has all been written.
    #[cfg(test)]
    pub fn outcome(&self) -> Option<bool> {
        let queue = self.queue();
        (!queue.is_draining && queue.waiting.is_empty()).then(|| queue.failed.is_empty())
    }

    /// A view of the files as they will be once everything is written.
    pub(super) fn reader(&self) -> Reader {
        Reader(self.backend.clone(), self.unwritten())
    }

    /// Writes all that is left, before the program ends.
    pub fn finish(&self) {
        while platform::HAS_THREADS && self.queue().is_draining {
            std::thread::sleep(Duration::from_millis(1));
        }
        let mut queue = self.queue();
        queue.retry();
        while let Some((_, batch)) = queue.next() {
            if let Err(failure) = self.backend.write_before_exit(&batch.changes()) {
                error!("could not save: {failure}");
            }
        }
    }

    /// Writes until nothing waits. It needs no frames, which a hidden tab does not get.
    fn drain(&self) -> impl ConditionalSendFuture<Output = Result<(), Failure>> + use<> {
        let (backend, queue) = (self.backend.clone(), self.queue.clone());
        async move {
            let mut result = Ok(());
            let next = || queue.lock().unwrap().next();
            while let Some((topic, batch)) = next() {
                if let Err(failure) = backend.write(&batch.changes()).await {
                    queue.lock().unwrap().failed.insert(topic, batch);
                    // Tidying can wait for ever, and is not worth anybody's replays.
                    result = if topic == Topic::Tidying {
                        result
                    } else {
                        Err(failure)
                    };
                }
            }
            result
        }
    }
}

/// On a Mac, Cmd + Q drops the world with no last frame.
impl Drop for Store {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.finish();
        }
    }
}

pub(super) struct Reader(Backend, HashMap<String, Option<Arc<[u8]>>>);

impl Reader {
    pub async fn read(&self, paths: &[String]) -> Result<Vec<Option<Vec<u8>>>, Failure> {
        let Self(backend, unwritten) = self;
        let stored = Vec::from_iter(
            paths
                .iter()
                .filter(|it| !unwritten.contains_key(*it))
                .cloned(),
        );
        // Storage that refuses everything is not asked for what it never got.
        let mut stored = match stored.is_empty() {
            true => Vec::new(),
            false => backend.read(&stored).await?,
        }
        .into_iter();
        let content = |path| match unwritten.get(path) {
            Some(newer) => newer.as_deref().map(Vec::from),
            None => stored.next().flatten(),
        };
        Ok(paths.iter().map(content).collect())
    }
}

fn send(store: Res<Store>, mailbox: Res<Mailbox>) {
    let mut queue = store.queue();
    if queue.is_draining || queue.waiting.is_empty() {
        return;
    }
    queue.retry();
    queue.is_draining = true;
    drop(queue);
    let (drain, mailbox) = (store.drain(), mailbox.clone());
    platform::spawn(async move {
        match drain.await {
            // Success changes nothing on screen, so it is not worth a frame.
            Ok(()) => mailbox.post_quietly(|world| world.resource_mut::<Store>().warned = false),
            Err(failure) => mailbox.post(|world| {
                (world.run_system_cached_with(cope, failure)).expect("its resources always exist")
            }),
        }
    });
}

fn cope(
    In(failure): In<Failure>,
    merging: Option<Res<Merging>>,
    mut store: ResMut<Store>,
    mut history: ResMut<History>,
    mut toasts: ResMut<Toasts>,
) {
    if let Failure::Quota = failure {
        // A merge gives back the room that it has taken.
        if merging.is_some() {
            return;
        }
        let unwritten = store.unwritten();
        let mut spare = Vec::from_iter(
            history
                .spare_replays()
                .iter()
                .filter_map(|&it| history.get(it))
                .copied(),
        );
        spare.retain(|it| !unwritten.contains_key(&it.path()));
        spare.truncate(spare.len().div_ceil(4));
        if !spare.is_empty() {
            spare
                .iter()
                .for_each(|it| _ = history.replays.remove(&it.key));
            store.write(
                Topic::MakingRoom,
                spare.iter().map(|it| Change::delete(it.path())),
            );
            return toasts.warn(phrase!("storage-made-room"));
        }
    }
    if !std::mem::replace(&mut store.warned, true) {
        toasts.warn(match failure {
            Failure::Quota => phrase!("storage-full"),
            Failure::Other(cause) => phrase!("storage-write-failed", cause = cause),
        });
    }
}
