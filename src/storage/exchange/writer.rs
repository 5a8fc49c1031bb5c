//! Stores many games from outside, for a merge or an import.
//!
//! It writes past the [`Store`]'s queue, so that it cannot hold up the player's own games. A game shows in the
//! history only once it is stored.

use std::ops::Range;

use bevy::prelude::*;
use minefield::{phrase, text::Phrase};

use crate::{
    platform::{Backend, Change, Failure},
    runtime::Mailbox,
    storage::{
        History, Status, Store, Summary,
        disk::{packs::write_pack, room},
        results::known::Effect,
    },
};

/// A file that holds room while records are written, for their results and the player's own games. No system
/// says truly how much room is free.
pub const RESERVE: &str = "reserve";
const RESERVE_BYTES: usize = 256 << 10;
const RESULT_BYTES: usize = 64;

/// A game to store, and where its record is among the bytes that come with it.
#[derive(Clone)]
pub struct Entry {
    pub summary: Summary,
    pub record: Option<Range<usize>>,
    pub effect: Effect,
}

/// What a merge or an import has changed.
#[derive(Clone, Default)]
pub struct Tally {
    /// Second tries included.
    pub added: usize,
    second_tries: usize,
    went_on: usize,
    replays_restored: usize,
    replays_left_out: usize,
    /// Why they were.
    shortage: Option<Failure>,
}

impl Tally {
    fn count(&mut self, batch: &[Entry]) {
        let is_shown =
            |it: &&Entry| it.summary.status != Status::Resumed && !it.summary.is_untouched;
        for entry in batch.iter().filter(is_shown) {
            self.added += usize::from(matches!(entry.effect, Effect::Added | Effect::SecondTry));
            match entry.effect {
                Effect::Added => {}
                Effect::SecondTry => self.second_tries += 1,
                Effect::WentOn => self.went_on += 1,
                Effect::None => self.replays_restored += usize::from(entry.record.is_some()),
            }
        }
    }

    pub(in crate::storage) fn is_whole(&self) -> bool {
        self.replays_left_out == 0
    }

    /// A sentence for each change but the games that were added.
    pub fn remarks(&self) -> Vec<Phrase> {
        let left_out = match &self.shortage {
            Some(Failure::Other(cause)) => phrase!("storage-replays-failed", cause = cause.clone()),
            _ => phrase!("storage-replays-left-out"),
        };
        let all = [
            (phrase!("storage-second-tries"), self.second_tries),
            (phrase!("storage-went-on"), self.went_on),
            (phrase!("storage-replays-restored"), self.replays_restored),
            (left_out, self.replays_left_out),
        ];
        let said = all.into_iter().filter(|it| it.1 > 0);
        said.map(|(words, count)| words.with("count", count))
            .collect()
    }
}

impl std::ops::AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.added += other.added;
        self.second_tries += other.second_tries;
        self.went_on += other.went_on;
        self.replays_restored += other.replays_restored;
        self.replays_left_out += other.replays_left_out;
        self.shortage = self.shortage.take().or(other.shortage);
    }
}

pub struct Writer {
    backend: Backend,
    pub mailbox: Mailbox,
    /// Hears of each batch once it is in the history.
    tell: fn(&mut World, &[Entry], Tally),
    /// About how many games will come.
    games: usize,
    has_reserve: bool,
    /// After one record has failed, no more are tried.
    shortage: Option<Failure>,
}

impl Writer {
    pub fn new(world: &World, games: usize, tell: fn(&mut World, &[Entry], Tally)) -> Self {
        Self {
            backend: world.resource::<Store>().backend.clone(),
            mailbox: world.resource::<Mailbox>().clone(),
            tell,
            games,
            has_reserve: false,
            shortage: None,
        }
    }

    /// It fails only if the results cannot be stored. Records that do not fit are left out.
    pub async fn store(&mut self, batch: &[Entry], bytes: &[u8]) -> Result<(), Failure> {
        let (mut batch, mut tally) = (batch.to_vec(), Tally::default());
        let mut are_stored = self.write_records(&batch, bytes).await.into_iter();
        batch.retain_mut(|entry| {
            let is_left_out = (entry.record.take_if(|_| are_stored.next() != Some(true))).is_some();
            tally.replays_left_out += usize::from(is_left_out);
            // An unfinished game is nothing without its record, and must not displace one that has it.
            !is_left_out || entry.summary.is_finished()
        });
        if !batch.is_empty() {
            let pack = [write_pack(&Vec::from_iter(
                batch.iter().map(|it| it.summary),
            ))];
            if let Err(failure) = self.backend.write(&pack).await {
                self.run_short(failure).await;
                self.backend.write(&pack).await?;
            }
        }
        tally.count(&batch);
        tally.shortage = self.shortage.clone();
        let tell = self.tell;
        self.mailbox.post(move |world| {
            file(&mut world.resource_mut(), &batch);
            tell(world, &batch, tally);
        });
        Ok(())
    }

    /// Says of each record whether it is stored, as far as any is.
    async fn write_records(&mut self, batch: &[Entry], bytes: &[u8]) -> Vec<bool> {
        let change = |it: &Entry| {
            Some(Change::put(
                it.summary.path(),
                bytes[it.record.clone()?].into(),
            ))
        };
        let records = Vec::from_iter(batch.iter().filter_map(change));
        if records.is_empty() || self.shortage.is_some() {
            return Vec::new();
        }
        let mut result = self.take_reserve().await;
        if result.is_ok() {
            result = self.backend.write(&records).await;
        }
        let Err(failure) = result else {
            return vec![true; records.len()];
        };
        self.run_short(failure).await;
        // A folder keeps those that came before the failure.
        let paths = Vec::from_iter(records.iter().map(|it| it.path.clone()));
        let stored = self.backend.read(&paths).await.unwrap_or_default();
        (stored.iter().zip(&records))
            .map(|(stored, record)| stored.as_deref() == record.bytes.as_deref())
            .collect()
    }

    async fn take_reserve(&mut self) -> Result<(), Failure> {
        if std::mem::replace(&mut self.has_reserve, true) {
            return Ok(());
        }
        // Storage may compress what it is given.
        let mut noise = vec![0; RESERVE_BYTES + RESULT_BYTES * self.games];
        rand::fill(&mut noise[..]);
        self.backend
            .write(&[Change::put(RESERVE.into(), noise)])
            .await
    }

    async fn run_short(&mut self, failure: Failure) {
        self.shortage.get_or_insert(failure);
        self.finish().await;
        self.mailbox.post(room::check_for_loss);
    }

    /// Gives the reserve back. If that fails, it goes with the caches.
    pub async fn finish(&mut self) {
        if std::mem::take(&mut self.has_reserve) {
            _ = self.backend.write(&[Change::delete(RESERVE.into())]).await;
        }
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
