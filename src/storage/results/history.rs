//! The result of every game, small enough to keep in memory.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use bevy::prelude::*;

use crate::storage::{GameKey, Status, Summary};

/// How far back Continue can reach. Older unfinished games are in Records.
const MOST_RECENT: usize = 8;

#[derive(Resource, Clone, Default)]
pub struct History {
    /// By stamp, and then by key.
    results: BTreeMap<(GameKey, GameKey), Summary>,
    stamps: HashMap<GameKey, GameKey>,
    /// The games whose records are still stored.
    pub replays: BTreeSet<GameKey>,
    /// The games that were played on this device and not given up for a new one, the latest first.
    pub(in crate::storage) recent: Vec<GameKey>,
}

impl History {
    pub(in crate::storage) fn is_news(&self, summary: &Summary) -> bool {
        (self.get(summary.key)).is_none_or(|known| known.standing() < summary.standing())
    }

    /// Takes in `summary`, and says whether it was news. Of two results of one game the first holds,
    /// and the other stays as a second try.
    pub fn add(&mut self, summary: Summary) -> bool {
        let (is_news, Summary { key, stamp, .. }) = (self.is_news(&summary), summary);
        let other = self.get(key).copied().filter(|it| it.stamp != stamp);
        let mut had_replay = false;
        if is_news {
            if let Some(old) = other {
                self.results.remove(&(old.stamp, key));
                had_replay = self.replays.remove(&key);
            }
            self.stamps.insert(key, stamp);
            self.results.insert((stamp, key), summary);
        }
        let later = other.map(|other| if is_news { other } else { summary });
        let Some(later) = later.filter(|it| it.is_finished() && it.stamp != key) else {
            return is_news;
        };
        self.replays.extend(had_replay.then_some(later.stamp));
        self.add(later.as_second_try()) || is_news
    }

    /// What is known of the game with this key as of this stamp, be it the first try or the second.
    pub(in crate::storage) fn account(&self, key: GameKey, stamp: GameKey) -> Option<&Summary> {
        let second = || self.get(stamp).filter(|it| it.first_try == Some(key));
        self.results.get(&(stamp, key)).or_else(second)
    }

    /// Notes that the record with this key and stamp is stored, and says whether it is one that holds.
    pub(in crate::storage) fn add_record(&mut self, key: GameKey, stamp: GameKey) -> bool {
        let owner = self.account(key, stamp).map(|it| it.key);
        self.replays.extend(owner);
        owner.is_some()
    }

    pub fn get(&self, key: GameKey) -> Option<&Summary> {
        self.results.get(&(*self.stamps.get(&key)?, key))
    }

    /// Every entry, those that were resumed under another key included.
    pub(in crate::storage) fn entries(&self) -> Vec<Summary> {
        self.results.values().copied().collect()
    }

    /// Every board that was played or only looked at, oldest first.
    pub fn tries(&self) -> impl DoubleEndedIterator<Item = &Summary> {
        (self.results.values()).filter(|it| it.status != Status::Resumed)
    }

    /// Every game, oldest first.
    pub fn games(&self) -> impl DoubleEndedIterator<Item = &Summary> {
        self.tries().filter(|it| !it.is_untouched)
    }

    /// Makes `key` the game that was last played, in the place of one that was `given_up`.
    pub(in crate::storage) fn note_played(&mut self, key: GameKey, given_up: Option<GameKey>) {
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
            .find(|it| it.status == Status::Unfinished && !it.is_untouched)
    }
}
