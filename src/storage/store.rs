//! Writes to the platform's storage off the frame, in order, and keeps what could not be written.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex},
    time::Duration,
};

use bevy::{prelude::*, tasks::ConditionalSendFuture};
use minefield::phrase;

use super::History;
use crate::{
    platform::{self, Backend, Change, Failure},
    runtime::Mailbox,
    runtime::Redraw,
    ui::Toasts,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, send);
}

type Receipt = Arc<Mutex<Option<Result<(), Failure>>>>;

/// One batch is written at a time, and a batch stops at its first failure, so a deletion never
/// happens without the writes before it.
#[derive(Resource)]
pub struct Store {
    pub backend: Backend,
    /// What play has changed.
    urgent: Vec<Change>,
    /// Imports, which go a little at a time so that they never hold up the game in progress.
    bulk: VecDeque<Change>,
    in_flight: Option<(Vec<Change>, Receipt)>,
    /// After a failure, nothing is tried until there is something new to write.
    stalled: bool,
    warned: bool,
}

impl Store {
    pub fn new(backend: Backend) -> Self {
        Self {
            backend,
            urgent: Vec::new(),
            bulk: VecDeque::new(),
            in_flight: None,
            stalled: false,
            warned: false,
        }
    }

    pub fn write(&mut self, change: Change) {
        match self.urgent.iter_mut().find(|old| old.path == change.path) {
            Some(old) if change.bytes.is_some() => *old = change,
            _ => self.urgent.push(change),
        }
        self.stalled = false;
    }

    pub fn write_later(&mut self, changes: impl IntoIterator<Item = Change>) {
        self.bulk.extend(changes);
        self.stalled = false;
    }

    /// Every change that may not have been written yet, oldest first.
    pub fn unwritten(&self) -> impl DoubleEndedIterator<Item = &Change> {
        let in_flight = self.in_flight.iter().flat_map(|(batch, _)| batch);
        self.bulk.iter().chain(in_flight).chain(&self.urgent)
    }

    /// The content of each path, as it will be once everything is written.
    pub fn read(
        &self,
        paths: Vec<String>,
    ) -> impl ConditionalSendFuture<Output = Result<Vec<Option<Vec<u8>>>, Failure>> + use<> {
        let unwritten: std::collections::HashMap<_, _> = self
            .unwritten()
            .map(|it| (it.path.clone(), it.bytes.clone()))
            .collect();
        let backend = self.backend.clone();
        async move {
            let mut contents = backend.read(&paths).await?;
            for (path, content) in paths.iter().zip(&mut contents) {
                if let Some(newer) = unwritten.get(path) {
                    *content = newer.as_deref().map(Vec::from);
                }
            }
            Ok(contents)
        }
    }

    fn is_waiting(&self) -> bool {
        !self.stalled && self.urgent.len() + self.bulk.len() > 0
    }

    /// Ends the batch in flight if it has an answer. A failed one goes back in front.
    fn collect(&mut self) -> Option<Result<(), Failure>> {
        let result = self.in_flight.as_ref()?.1.lock().unwrap().take()?;
        let (batch, _) = self.in_flight.take()?;
        if result.is_err() {
            for newer in std::mem::replace(&mut self.urgent, batch) {
                self.write(newer);
            }
            self.stalled = true;
        }
        Some(result)
    }

    /// Writes all that is left, before the program ends.
    pub fn finish(&mut self) -> Result<(), Failure> {
        while platform::HAS_THREADS && self.in_flight.is_some() && self.collect().is_none() {
            std::thread::sleep(Duration::from_millis(1));
        }
        let rest: Vec<_> = self.urgent.drain(..).chain(self.bulk.drain(..)).collect();
        self.backend.write_before_exit(&rest)
    }

    /// Deletes `paths` in a batch of their own, ahead of the writes that wait for the room.
    fn make_room(&mut self, paths: impl Iterator<Item = String>, mailbox: &Mailbox) {
        self.stalled = false;
        self.dispatch(paths.map(Change::delete).collect(), mailbox);
    }

    fn dispatch(&mut self, batch: Vec<Change>, mailbox: &Mailbox) {
        let receipt = Receipt::default();
        self.in_flight = Some((batch.clone(), receipt.clone()));
        let (backend, mailbox) = (self.backend.clone(), mailbox.clone());
        platform::spawn(async move {
            let result = backend.write(&batch).await;
            let failed = result.is_err();
            *receipt.lock().unwrap() = Some(result);
            // Success changes nothing on screen, so it is not worth a frame.
            if failed {
                mailbox.wake();
            }
        });
    }
}

fn send(
    mut store: ResMut<Store>,
    mut history: ResMut<History>,
    mut toasts: ResMut<Toasts>,
    mailbox: Res<Mailbox>,
    redraw: Res<Redraw>,
) {
    const BULK_BATCH: usize = 100;
    match store.collect() {
        Some(Ok(())) => store.warned = false,
        Some(Err(failure)) => {
            redraw.now();
            let mut spare = match failure {
                Failure::Quota => history.spare_replays(),
                Failure::Other(_) => Vec::new(),
            };
            spare.truncate(spare.len().div_ceil(4));
            if !spare.is_empty() {
                history
                    .replays
                    .retain(|key| spare.binary_search(key).is_err());
                store.make_room(spare.iter().map(|key| key.path()), &mailbox);
                toasts.warn(phrase!("storage-made-room"));
            } else if !std::mem::replace(&mut store.warned, true) {
                toasts.warn(match failure {
                    Failure::Quota => phrase!("storage-full"),
                    Failure::Other(cause) => phrase!("storage-write-failed", cause = cause),
                });
            }
        }
        None => {}
    }
    if store.in_flight.is_none() && store.is_waiting() {
        let mut batch = std::mem::take(&mut store.urgent);
        let count = store.bulk.len().min(BULK_BATCH.saturating_sub(batch.len()));
        batch.extend(store.bulk.drain(..count));
        store.dispatch(batch, &mailbox);
    }
    if store.is_waiting() {
        redraw.after(Duration::from_millis(50));
    }
}
