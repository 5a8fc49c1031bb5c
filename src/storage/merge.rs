//! Adds archives to what is here. Nothing is replaced by something older, so merging twice, or in both
//! directions, is safe.
//!
//! A merge writes past the [`Store`]'s queue, so that it can neither hold up the player's own games
//! nor take their room. A game shows in the history only once it is stored.

use std::{cmp::Reverse, collections::VecDeque, ops::Range};

use bevy::prelude::*;
use minefield::{phrase, text::Phrase};

use super::{
    History, Status, Store, Summary, archive::Archive, choices::Choices,
    merge_settings::SettingsReport, news::catch_up, summary::write_pack,
};
use crate::{
    platform::{Backend, Change, Failure},
    runtime::Mailbox,
    ui::Toasts,
};

/// It exists while archives are being merged, one after another.
#[derive(Resource, Default)]
pub struct Merging {
    waiting: VecDeque<Archive>,
    games: usize,
    replays_left_out: usize,
    failure: Option<Failure>,
    settings: SettingsReport,
}

/// A game to store, and where its record is in the archive.
#[derive(Clone)]
struct Entry {
    summary: Summary,
    record: Option<Range<usize>>,
    is_new: bool,
}

pub(super) fn merge(world: &mut World, name: &str, bytes: Vec<u8>) -> Result<(), Phrase> {
    let archive = Archive::open(bytes).map_err(|why| why.about(name))?;
    if !world.contains_resource::<Merging>() {
        catch_up(world, next);
    }
    world
        .get_resource_or_init::<Merging>()
        .waiting
        .push_back(archive);
    Ok(())
}

fn next(world: &mut World) {
    let Some(archive) = world.resource_mut::<Merging>().waiting.pop_front() else {
        return report(world);
    };
    world.resource_scope(|world, mut merging: Mut<Merging>| {
        merging
            .settings
            .merge(&mut world.resource_mut(), &archive.settings);
    });
    // Merged games were not played here, so Continue must not come to be guessed from them.
    world.resource_mut::<Choices>().touch_recent_games();
    let mailbox = world.resource::<Mailbox>().clone();
    let writer = Writer {
        backend: world.resource::<Store>().backend.clone(),
        mailbox: mailbox.clone(),
        room: 0,
        written: Vec::new(),
        left_out: 0,
    };
    let entries = plan(world.resource(), &archive);
    tell_progress(world, 0, entries.len());
    mailbox.send_for(
        writer.run(entries, archive.bytes),
        |world, (left_out, result)| {
            let mut merging = world.resource_mut::<Merging>();
            merging.replays_left_out += left_out;
            merging.failure = merging.failure.take().or(result.err());
            next(world);
        },
    );
}

/// What the archive adds, with the records that matter most first.
fn plan(history: &History, archive: &Archive) -> Vec<Entry> {
    let entry = |mut summary: Summary| {
        let record = archive.records.get(&summary.key).cloned();
        let is_new = match history.get(summary.key) {
            // Two devices' clocks say nothing of which sitting got further.
            Some(ours) if [ours.status, summary.status] == [Status::Unfinished; 2] => {
                let is_further = summary.time_ms > ours.time_ms && record.is_some();
                if is_further && summary.stamp < ours.stamp {
                    summary.stamp = ours.stamp.next();
                }
                is_further
            }
            _ => history.is_news(&summary),
        };
        let lacks_record = !history.replays.contains(&summary.key)
            && history
                .get(summary.key)
                .is_some_and(|it| it.stamp == summary.stamp);
        (is_new || (lacks_record && record.is_some())).then_some(Entry {
            summary,
            record,
            is_new,
        })
    };
    let mut entries = Vec::from_iter(archive.results.iter().copied().filter_map(entry));
    entries.sort_by_key(|it| (it.summary.is_finished(), Reverse(it.summary.stamp)));
    entries
}

struct Writer {
    backend: Backend,
    mailbox: Mailbox,
    /// The bytes that records may still take.
    room: usize,
    written: Vec<Summary>,
    left_out: usize,
}

impl Writer {
    /// Gives the number of records that did not fit, and whether all the results are stored.
    async fn run(mut self, entries: Vec<Entry>, bytes: Vec<u8>) -> (usize, Result<(), Failure>) {
        // The other half is for the player's own games.
        let room = self.backend.room().await.unwrap_or(u64::MAX) / 2;
        self.room = room.try_into().unwrap_or(usize::MAX);
        let (total, mut done) = (entries.len(), 0);
        for batch in entries.chunks((total / 50).max(50)) {
            let mut result = self.write(batch, &bytes).await;
            if result.is_err() {
                self.give_room_back(batch).await;
                result = self.write(batch, &bytes).await;
            }
            if result.is_err() {
                return (self.left_out, result);
            }
            done += batch.len();
            self.mailbox
                .post(move |world| tell_progress(world, done, total));
        }
        (self.left_out, Ok(()))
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
        self.mailbox.post(move |world| file(world, &batch));
        Ok(())
    }

    /// Deletes half of the replays that this merge has stored, and any of the batch that has failed.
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

fn file(world: &mut World, batch: &[Entry]) {
    let mut history = world.resource_mut::<History>();
    for Entry {
        summary, record, ..
    } in batch
    {
        history.add(*summary);
        if record.is_some() {
            history.add_record(summary.key, summary.stamp);
        }
    }
    let is_game = |it: &&Entry| it.is_new && it.summary.status != Status::Resumed;
    world.resource_mut::<Merging>().games += batch.iter().filter(is_game).count();
}

fn tell_progress(world: &mut World, done: usize, total: usize) {
    let text = phrase!("storage-merging", done = done, total = total);
    world.resource_mut::<Toasts>().progress(text);
}

fn report(world: &mut World) {
    let merging = world.remove_resource::<Merging>().unwrap_or_default();
    // The player's own games may have waited for room.
    world.resource::<Store>().retry();
    let (games, left_out) = (merging.games, merging.replays_left_out);
    let text = match &merging.failure {
        Some(Failure::Quota) => phrase!("storage-merge-full", games = games),
        Some(Failure::Other(cause)) => {
            phrase!("storage-merge-failed", games = games, cause = cause.clone())
        }
        None if left_out > 0 => {
            phrase!("storage-merged-in-part", games = games, replays = left_out)
        }
        None => phrase!("storage-merged", games = games),
    };
    let is_whole = merging.failure.is_none() && left_out == 0;
    merging
        .settings
        .tell(&mut world.resource_mut(), text, is_whole);
}
