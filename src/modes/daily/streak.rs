//! The one rule of the Daily's streak: consecutive dates, each won unassisted at the first try on that
//! date.

use std::collections::BTreeMap;

use minefield::Origin;

use super::DAY_MS;
use crate::storage::{History, Status};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Streak {
    /// It stands for as long as today can still be won.
    pub current: usize,
    pub best: usize,
    pub has_today: bool,
}

impl Streak {
    pub fn of(history: &History, today: u32) -> Self {
        // Whether each day counts, for the days on which that is settled.
        let mut days = BTreeMap::new();
        for game in history.games().filter(|it| it.is_finished() || it.assisted) {
            if let Origin::Daily(day) = game.origin {
                let is_on_time = game.stamp.unix_ms() / DAY_MS == u64::from(day);
                let counts = game.status == Status::Won && !game.assisted && is_on_time;
                days.entry(day).or_insert(counts);
            }
        }
        let counts = |day: &u32| days.get(day) == Some(&true);
        let run_to = |last: u32| (0..=last).rev().take_while(counts).count();
        let ends = days.keys().filter(|&day| !counts(&day.saturating_add(1)));
        Self {
            current: run_to(today.saturating_sub(u32::from(!days.contains_key(&today)))),
            best: ends.map(|&day| run_to(day)).max().unwrap_or(0),
            has_today: counts(&today),
        }
    }
}
