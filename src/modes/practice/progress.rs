//! How far the player has got in Practice.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::storage::Progress;

/// The days until a drill comes back, after each good answer in a row. After the last it is learnt.
const INTERVALS: [u32; 4] = [1, 3, 7, 21];

#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct PracticeProgress {
    /// By the name of the moment that each shows.
    pub drills: BTreeMap<String, Card>,
    pub last_round: Option<Score>,
}

impl Progress for PracticeProgress {
    const COLLECTIONS: &[&str] = &["drills"];

    fn merge(&mut self, theirs: Self) {
        for (name, card) in theirs.drills {
            let ours = self.drills.entry(name).or_default();
            *ours = card.max(*ours);
        }
        self.last_round = self.last_round.max(theirs.last_round);
    }
}

/// A drill from the player's own games. Of two accounts of one, the greater holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Card {
    tries: u32,
    /// The good answers in a row.
    run: usize,
    /// The day of the last answer, counted from 1970-01-01.
    day: u32,
}

impl Card {
    pub fn is_due(&self, today: u32) -> bool {
        // A day in the future is from a clock that was wrong.
        let wait = self
            .run
            .checked_sub(1)
            .map_or(Some(&0), |it| INTERVALS.get(it));
        wait.is_some_and(|&days| today.abs_diff(self.day) >= days)
    }

    pub fn answer(&mut self, is_good: bool, today: u32) {
        *self = Self {
            tries: self.tries.saturating_add(1),
            run: if is_good {
                self.run.saturating_add(1)
            } else {
                0
            },
            day: today,
        };
    }
}

/// How a round went. Of two, the later is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Score {
    pub ended_at: u64,
    pub right: u32,
    pub asked: u32,
    /// The usual time of a right answer.
    pub usual_ms: Option<u32>,
}
