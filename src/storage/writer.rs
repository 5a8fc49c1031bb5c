//! Stores many games from outside, for a merge or an import.
//!
//! It writes past the [`Store`]'s queue, so that it can neither hold up the player's own games nor take their room.
//! A game shows in the history only once it is stored.

use std::ops::Range;

use bevy::prelude::*;

use super::{History, Store, Summary, summary::write_pack};
use crate::{
    platform::{Backend, Change, Failure},
    runtime::Mailbox,
};

/// A game to store, and where its record is among the bytes that come with it.
#[derive(Clone)]
pub(super) struct Entry {
    pub summary: Summary,
    pub record: Option<Range<usize>>,
    pub is_new: bool,
}

pub(super) struct Writer {
    backend: Backend,
    pub mailbox: Mailbox,
    /// Hears of each batch once it is in the history.
    tell: fn(&mut World, &[Entry]),
    /// The bytes that records may still take.
    room: usize,
    written: Vec<Summary>,
    /// How many records did not fit.
    pub left_out: usize,
}

impl Writer {
    pub fn new(world: &World, tell: fn(&mut World, &[Entry])) -> Self {
        Self {
            backend: world.resource::<Store>().backend.clone(),
            mailbox: world.resource::<Mailbox>().clone(),
            tell,
            room: 0,
            written: Vec::new(),
            left_out: 0,
        }
    }

    pub async fn measure_room(&mut self) {
        // The other half is for the player's own games.
        let room = self.backend.room().await.unwrap_or(u64::MAX) / 2;
        self.room = room.try_into().unwrap_or(usize::MAX);
    }

    pub async fn store(&mut self, batch: &[Entry], bytes: &[u8]) -> Result<(), Failure> {
        if self.write(batch, bytes).await.is_ok() {
            return Ok(());
        }
        self.give_room_back(batch).await;
        self.write(batch, bytes).await
    }

    async fn write(&mut self, batch: &[Entry], bytes: &[u8]) -> Result<(), Failure> {
        let (mut batch, mut changes, mut left_out) = (batch.to_vec(), Vec::new(), 0);
        batch.retain_mut(|entry| {
            let is_left_out = entry.record.take_if(|it| it.len() > self.room).is_some();
            left_out += usize::from(is_left_out);
            if let Some(place) = entry.record.clone() {
                self.room -= place.len();
                changes.push(Change::put(entry.summary.path(), bytes[place].into()));
            }
            // An unfinished game is nothing without its record, and must not displace one that has it.
            !is_left_out || (entry.is_new && entry.summary.is_finished())
        });
        if !batch.is_empty() {
            changes.push(write_pack(&Vec::from_iter(
                batch.iter().map(|it| it.summary),
            )));
            self.backend.write(&changes).await?;
        }
        self.left_out += left_out;
        let replays = batch
            .iter()
            .filter(|it| it.record.is_some() && it.summary.is_finished());
        self.written.extend(replays.map(|it| it.summary));
        let tell = self.tell;
        self.mailbox.post(move |world| {
            file(&mut world.resource_mut(), &batch);
            tell(world, &batch);
        });
        Ok(())
    }

    /// Deletes half of the replays stored so far, and any of the batch that has failed.
    async fn give_room_back(&mut self, failed: &[Entry]) {
        let spare = self.written.split_off(self.written.len() / 2);
        let strays = failed
            .iter()
            .filter(|it| it.summary.is_finished())
            .map(|it| &it.summary);
        let deletions = Vec::from_iter(
            spare
                .iter()
                .chain(strays)
                .map(|it| Change::delete(it.path())),
        );
        // If even this fails, the next write says so.
        _ = self.backend.write(&deletions).await;
        (self.room, self.left_out) = (0, self.left_out + spare.len());
        self.mailbox.post(move |world| {
            let mut history = world.resource_mut::<History>();
            spare
                .iter()
                .for_each(|it| _ = history.replays.remove(&it.key));
        });
    }
}

fn file(history: &mut History, batch: &[Entry]) {
    for Entry {
        summary, record, ..
    } in batch
    {
        history.add(*summary);
        if record.is_some() {
            history.add_record(summary.key, summary.stamp);
        }
    }
}
