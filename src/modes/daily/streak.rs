//! What each day's Daily came to, and the one rule of the streak: consecutive dates, each won unassisted
//! at the first try on that date.

use std::collections::BTreeMap;

use bevy::prelude::*;
use minefield::Origin;

use super::DAY_MS;
use crate::storage::{History, Status};

/// The first try of a day, once that is settled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Day {
    /// Won on its date, in so many milliseconds.
    Won(u32),
    /// Won later, for a tick but no streak.
    WonLate(u32),
    Lost,
    Assisted,
}

#[derive(Resource, Default)]
pub struct Days(BTreeMap<u32, Day>);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Streak {
    /// It stands for as long as today can still be won.
    pub current: usize,
    pub best: usize,
    pub has_today: bool,
}

impl Days {
    pub fn of(history: &History) -> Self {
        let mut days = BTreeMap::new();
        for game in history.games().filter(|it| it.is_finished() || it.assisted) {
            if let Origin::Daily(day) = game.origin {
                days.entry(day).or_insert(match game.status {
                    Status::Lost => Day::Lost,
                    _ if game.assisted => Day::Assisted,
                    _ if game.stamp.unix_ms() / DAY_MS == u64::from(day) => Day::Won(game.time_ms),
                    _ => Day::WonLate(game.time_ms),
                });
            }
        }
        Self(days)
    }

    pub fn get(&self, day: u32) -> Option<Day> {
        self.0.get(&day).copied()
    }

    pub fn streak(&self, today: u32) -> Streak {
        let counts = |day: &u32| matches!(self.get(*day), Some(Day::Won(_)));
        let run_to = |last: u32| (0..=last).rev().take_while(counts).count();
        let ends = self.0.keys().filter(|&day| !counts(&day.saturating_add(1)));
        Streak {
            current: run_to(today.saturating_sub(u32::from(self.get(today).is_none()))),
            best: ends.map(|&day| run_to(day)).max().unwrap_or(0),
            has_today: counts(&today),
        }
    }
}
