//! Writes to the platform's storage off the frame, and keeps what could not be written.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use bevy::prelude::*;

use super::room;
use crate::{
    platform::{self, Backend, Change, Failure},
    runtime::Mailbox,
    storage::GameKey,
};

/// How long a write that has failed waits for its next try.
const RETRY_AFTER: Duration = Duration::from_secs(2);

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, send);
}

/// The changes of one topic are written together, and one topic that fails holds up no other.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Game(GameKey),
    Results,
    Choices,
    /// What the next start would do again, so it is given up if it fails.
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
    failed: BTreeMap<Topic, Batch>,
    /// Why something is not written, until all is.
    failure: Option<Failure>,
    is_draining: bool,
    is_retry_due: bool,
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

    /// Only one task writes at a time, and it begins with what has failed.
    fn begin_draining(&mut self) -> bool {
        let is_free = !std::mem::replace(&mut self.is_draining, true);
        if is_free {
            self.retry();
        }
        is_free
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
    pub(in crate::storage) seen: Arc<Mutex<BTreeSet<String>>>,
    queue: Arc<Mutex<Queue>>,
}

impl Store {
    pub fn new(backend: Backend) -> Self {
        Self {
            backend,
            seen: default(),
            queue: default(),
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
    pub(in crate::storage) fn unwritten(&self) -> HashMap<String, Option<Arc<[u8]>>> {
        let queue = self.queue();
        let batches = (queue.failed.values().chain(&queue.in_flight)).chain(queue.waiting.values());
        batches.flat_map(|it| it.0.clone()).collect()
    }

    /// Why saving has stopped, if it has.
    pub fn failure(&self) -> Option<Failure> {
        self.queue().failure.clone()
    }

    /// Tries again at once what has failed.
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
    pub(in crate::storage) fn reader(&self) -> Reader {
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
}

/// On a Mac, Cmd + Q drops the world with no last frame.
impl Drop for Store {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.finish();
        }
    }
}

pub struct Reader(Backend, HashMap<String, Option<Arc<[u8]>>>);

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
    if !queue.waiting.is_empty() && queue.begin_draining() {
        let scribe = Scribe {
            backend: store.backend.clone(),
            queue: store.queue.clone(),
            mailbox: mailbox.clone(),
        };
        platform::spawn(scribe.run());
    }
}

/// Writes what waits. It needs no frames, which a hidden tab does not get.
struct Scribe {
    backend: Backend,
    queue: Arc<Mutex<Queue>>,
    mailbox: Mailbox,
}

impl Scribe {
    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap()
    }

    async fn run(self) {
        while !self.drain().await && !std::mem::replace(&mut self.queue().is_retry_due, true) {
            platform::sleep(RETRY_AFTER).await;
            let mut queue = self.queue();
            queue.is_retry_due = false;
            if !queue.begin_draining() {
                return;
            }
        }
    }

    /// Tries all that waits, and says whether it is written.
    async fn drain(&self) -> bool {
        let mut failure = None;
        while let Some((topic, batch)) = self.next(&failure) {
            let changes = batch.changes();
            let mut result = self.backend.write(&changes).await;
            if topic == Topic::Tidying {
                continue;
            }
            let is_first = failure.is_none() && self.queue().failure != Some(Failure::Full);
            if is_first && result == Err(Failure::Full) {
                room::drop_caches(&self.backend).await;
                result = self.backend.write(&changes).await;
                self.mailbox.post(room::check_for_loss);
            }
            if let Err(cause) = result {
                self.queue().failed.insert(topic, batch);
                failure = Some(cause);
            }
        }
        failure.is_none()
    }

    /// After the last batch, it tells the player if saving has stopped or resumed.
    fn next(&self, failure: &Option<Failure>) -> Option<(Topic, Batch)> {
        let mut queue = self.queue();
        let next = queue.next();
        if next.is_none() {
            let failure = failure.clone().filter(|_| !queue.failed.is_empty());
            if std::mem::replace(&mut queue.failure, failure.clone()).is_some() != failure.is_some()
            {
                self.mailbox.post(|world| room::report(world, failure));
            }
        }
        next
    }
}
