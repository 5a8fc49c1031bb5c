//! Adds archives to what is here. No result is removed, so merging twice, or in both directions, is safe.

use std::{cmp::Reverse, collections::VecDeque};

use bevy::prelude::*;
use minefield::{phrase, text::Phrase};

use super::{
    archive::Archive,
    writer::{Entry, Tally, Writer},
};
use crate::{
    platform::Failure,
    runtime::Mailbox,
    storage::{
        History, Store, Summary,
        disk::news::catch_up,
        player::{choices::Choices, merge_settings::SettingsReport, progress},
        results::known::{Effect, Known},
    },
    ui::Toasts,
};

/// It exists while archives are being merged, one after another.
#[derive(Resource, Default)]
pub struct Merging {
    waiting: VecDeque<Archive>,
    tally: Tally,
    duplicates: usize,
    failure: Option<Failure>,
    settings: SettingsReport,
}

/// No more archives wait.
#[derive(Event)]
pub struct MergeEnded {
    pub tally: Tally,
    pub duplicates: usize,
    pub failure: Option<Failure>,
}

pub fn merge(world: &mut World, archive: Archive) {
    if !world.contains_resource::<Merging>() {
        catch_up(world, next);
    }
    world
        .get_resource_or_init::<Merging>()
        .waiting
        .push_back(archive);
}

fn next(world: &mut World) {
    let Some(archive) = world.resource_mut::<Merging>().waiting.pop_front() else {
        return report(world);
    };
    let (entries, duplicates) = plan(world.resource(), &archive);
    world.resource_scope(|world, mut merging: Mut<Merging>| {
        merging.duplicates += duplicates;
        merging
            .settings
            .merge(&mut world.resource_mut(), &archive.chosen.settings);
    });
    progress::merge(world, &archive.chosen.progress);
    // Merged games were not played here, so Continue must not come to be guessed from them.
    world.resource_mut::<Choices>().touch_recent_games();
    let count =
        |world: &mut World, _: &[Entry], tally| world.resource_mut::<Merging>().tally += tally;
    let writer = Writer::new(world, entries.len(), count);
    tell_progress(world, 0, entries.len());
    world.resource::<Mailbox>().send_for(
        write_all(writer, entries, archive.bytes),
        |world, result| {
            let mut merging = world.resource_mut::<Merging>();
            merging.failure = merging.failure.take().or(result.err());
            next(world);
        },
    );
}

/// What the archive adds, with the records that matter most first, and how many of its games are here already.
fn plan(history: &History, archive: &Archive) -> (Vec<Entry>, usize) {
    let (mut known, mut duplicates) = (Known::of(history), 0);
    let entry = |&theirs: &Summary| {
        let record = archive.records.get(&theirs.key).cloned();
        let admitted = known.admit(theirs, record.is_some());
        duplicates += usize::from(admitted.effect == Effect::None);
        // An imported copy is not the record of the game that was played here.
        (admitted.is_needed && admitted.summary.origin == theirs.origin).then(|| Entry {
            summary: admitted.summary,
            record: record.filter(|_| admitted.takes_record),
            effect: admitted.effect,
        })
    };
    let mut entries = Vec::from_iter(archive.results.iter().filter_map(entry));
    entries.sort_by_key(|it| (it.summary.is_finished(), Reverse(it.summary.stamp)));
    (entries, duplicates)
}

async fn write_all(mut writer: Writer, entries: Vec<Entry>, bytes: Vec<u8>) -> Result<(), Failure> {
    let (total, mut done) = (entries.len(), 0);
    for batch in entries.chunks((total / 50).max(50)) {
        writer.store(batch, &bytes).await?;
        done += batch.len();
        writer
            .mailbox
            .post(move |world| tell_progress(world, done, total));
    }
    writer.finish().await;
    Ok(())
}

fn tell_progress(world: &mut World, done: usize, total: usize) {
    let text = phrase!("storage-merging", done = done, total = total);
    world.resource_mut::<Toasts>().progress(text);
}

fn report(world: &mut World) {
    let merging = world.remove_resource::<Merging>().unwrap_or_default();
    // The player's own games may have waited for room.
    world.resource::<Store>().retry();
    let (games, remarks) = (merging.tally.added, merging.tally.remarks());
    let head = match &merging.failure {
        Some(Failure::Full) => Some(phrase!("storage-merge-full", games = games)),
        Some(Failure::Other(cause)) => Some(phrase!(
            "storage-merge-failed",
            games = games,
            cause = cause.clone()
        )),
        None => (games > 0).then(|| phrase!("storage-merged", games = games)),
    };
    let join = |first: Phrase, next| phrase!("storage-sentences", first = first, next = next);
    let text = head.into_iter().chain(remarks).reduce(join);
    merging.settings.tell(
        &mut world.resource_mut(),
        text.unwrap_or(phrase!("storage-merged", games = 0)),
        merging.failure.is_none() && merging.tally.is_whole(),
    );
    world.trigger(MergeEnded {
        tally: merging.tally,
        duplicates: merging.duplicates,
        failure: merging.failure,
    });
}
