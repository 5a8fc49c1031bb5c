//! Adds archives to what is here. Nothing is replaced by something older, so merging twice, or in both
//! directions, is safe.

use std::{cmp::Reverse, collections::VecDeque};

use bevy::prelude::*;
use minefield::{phrase, text::Phrase};

use super::{
    History, Status, Store, Summary,
    archive::Archive,
    choices::Choices,
    merge_settings::SettingsReport,
    news::catch_up,
    writer::{Entry, Writer},
};
use crate::{platform::Failure, runtime::Mailbox, ui::Toasts};

/// It exists while archives are being merged, one after another.
#[derive(Resource, Default)]
pub struct Merging {
    waiting: VecDeque<Archive>,
    games: usize,
    replays_left_out: usize,
    failure: Option<Failure>,
    settings: SettingsReport,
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
    let writer = Writer::new(world, count);
    let entries = plan(world.resource(), &archive);
    tell_progress(world, 0, entries.len());
    mailbox.send_for(
        write_all(writer, entries, archive.bytes),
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

fn count(world: &mut World, batch: &[Entry]) {
    let is_game = |it: &&Entry| it.is_new && it.summary.status != Status::Resumed;
    world.resource_mut::<Merging>().games += batch.iter().filter(is_game).count();
}

/// Gives the number of records that did not fit, and whether all the results are stored.
async fn write_all(
    mut writer: Writer,
    entries: Vec<Entry>,
    bytes: Vec<u8>,
) -> (usize, Result<(), Failure>) {
    writer.measure_room().await;
    let (total, mut done) = (entries.len(), 0);
    for batch in entries.chunks((total / 50).max(50)) {
        if let Err(failure) = writer.store(batch, &bytes).await {
            return (writer.left_out, Err(failure));
        }
        done += batch.len();
        writer
            .mailbox
            .post(move |world| tell_progress(world, done, total));
    }
    (writer.left_out, Ok(()))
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
