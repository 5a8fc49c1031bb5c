//! The result of every game, small enough to keep in memory.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use bevy::prelude::*;

use super::{GameKey, Status, Summary};

/// How far back Continue can reach. Older unfinished games are in Records.
const MOST_RECENT: usize = 8;

#[derive(Resource, Default)]
pub struct History {
    /// By stamp, and then by key.
    results: BTreeMap<(GameKey, GameKey), Summary>,
    stamps: HashMap<GameKey, GameKey>,
    /// The games whose records are still stored.
    pub replays: BTreeSet<GameKey>,
    /// The games that were played on this device and not given up for a new one, the latest first.
    pub(super) recent: Vec<GameKey>,
}

impl History {
    pub(super) fn is_news(&self, summary: &Summary) -> bool {
        (self.get(summary.key)).is_none_or(|known| known.standing() < summary.standing())
    }

    /// Takes in `summary`, and says whether it was news.
    pub fn add(&mut self, summary: Summary) -> bool {
        let (is_news, Summary { key, stamp, .. }) = (self.is_news(&summary), summary);
        if is_news {
            if let Some(old) = self.stamps.insert(key, stamp).filter(|&old| old != stamp) {
                self.results.remove(&(old, key));
                self.replays.remove(&key);
            }
            self.results.insert((stamp, key), summary);
        }
        is_news
    }

    /// Notes that the record with this key and stamp is stored, and says whether it is the one that
    /// holds.
    pub(super) fn add_record(&mut self, key: GameKey, stamp: GameKey) -> bool {
        let holds = self.stamps.get(&key) == Some(&stamp);
        self.replays.extend(holds.then_some(key));
        holds
    }

    pub fn get(&self, key: GameKey) -> Option<&Summary> {
        self.results.get(&(*self.stamps.get(&key)?, key))
    }

    /// Every entry, those that were resumed under another key included.
    pub(super) fn entries(&self) -> Vec<Summary> {
        self.results.values().copied().collect()
    }

    /// Every game, oldest first.
    pub fn games(&self) -> impl DoubleEndedIterator<Item = &Summary> {
        (self.results.values()).filter(|it| it.status != Status::Resumed)
    }

    /// Makes `key` the game that was last played, in the place of one that was `given_up`.
    pub(super) fn note_played(&mut self, key: GameKey, given_up: Option<GameKey>) {
        let is_open = |it: &GameKey| self.get(*it).is_none_or(|it| !it.is_finished());
        let others = (self.recent.iter().copied())
            .filter(|it| *it != key && Some(*it) != given_up && is_open(it));
        self.recent = [key].into_iter().chain(others).take(MOST_RECENT).collect();
    }

    /// The unfinished game that was last played on this device.
    pub fn to_continue(&self) -> Option<&Summary> {
        (self.recent.iter())
            .filter(|key| self.replays.contains(key))
            .filter_map(|&key| self.get(key))
            .find(|it| it.status == Status::Unfinished)
    }
}
