//! What each day's Daily came to, and the one rule of the streak: consecutive dates, each with its board won
//! unassisted at a first try that began in time, or its puzzle solved at any try that did.

use std::collections::BTreeMap;

use bevy::prelude::*;
use minefield::Origin;

use crate::{
    modes::puzzle::PuzzleProgress,
    storage::{History, Status, Summary, day_at},
};

/// The first try of a day, once that is settled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Day {
    /// Won on time, in so many milliseconds.
    Won(u32),
    /// Won later, for a tick but no streak.
    WonLate(u32),
    Lost,
    Assisted,
    /// Its puzzle was solved on time.
    Solved,
    SolvedLate,
}

#[derive(Resource, Default)]
pub struct Days {
    results: BTreeMap<u32, Day>,
    /// The solved puzzles, and whether each was on time.
    puzzles: BTreeMap<u32, bool>,
    /// A date that neither adds to a streak nor ends it. See [`skipped_date`].
    skipped: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Streak {
    /// It stands for as long as today can still be won.
    pub current: usize,
    /// The dates that make up the current one.
    pub dates: Vec<u32>,
    pub best: usize,
}

/// A try from before the player's clock was stored goes by the UTC date on which it ended.
fn is_on_time(game: &Summary, day: u32) -> bool {
    match game.began {
        Some(began) => began.day <= day,
        None => day_at(game.stamp.unix_ms(), 0) == day,
    }
}

/// While the Daily went by UTC, a morning in the east still had yesterday's board. Whoever last won then, and
/// came back the next morning, has missed no day, though one date lies between their two boards.
fn skipped_date(first_tries: &BTreeMap<u32, &Summary>, utc_offset: i16) -> Option<u32> {
    let (&last, game) = first_tries.iter().rfind(|it| it.1.began.is_none())?;
    let next = last.checked_add(1)?;
    // The clock of their next try, if there is one, so that travel changes nothing afterwards.
    let utc_offset = (first_tries.range(next..).find_map(|it| it.1.began))
        .map_or(utc_offset, |it| it.utc_offset);
    let was_tried = first_tries
        .get(&next)
        .is_some_and(|it| is_on_time(it, next));
    (day_at(game.stamp.unix_ms(), utc_offset) == next && !was_tried).then_some(next)
}

impl Days {
    /// `utc_offset` is that of the player's clock now.
    pub fn of(history: &History, utc_offset: i16) -> Self {
        let mut first_tries = BTreeMap::new();
        for game in history.tries().filter(|it| it.is_finished() || it.assisted) {
            if let Origin::Daily(day) = game.origin {
                first_tries.entry(day).or_insert(game);
            }
        }
        let result = |(&day, game): (&u32, &&Summary)| match game.status {
            Status::Lost => (day, Day::Lost),
            _ if game.assisted => (day, Day::Assisted),
            _ if is_on_time(game, day) => (day, Day::Won(game.time_ms)),
            _ => (day, Day::WonLate(game.time_ms)),
        };
        Self {
            results: first_tries.iter().map(result).collect(),
            puzzles: default(),
            skipped: skipped_date(&first_tries, utc_offset),
        }
    }

    pub fn with_puzzles(self, progress: &PuzzleProgress) -> Self {
        Self {
            puzzles: progress.dailies().collect(),
            ..self
        }
    }

    /// The better of what its board and its puzzle came to.
    pub fn best(&self, day: u32) -> Option<Day> {
        match (self.get(day), self.puzzles.get(&day)) {
            (won @ Some(Day::Won(_)), _) => won,
            (_, Some(true)) => Some(Day::Solved),
            (late @ Some(Day::WonLate(_)), _) => late,
            (_, Some(false)) => Some(Day::SolvedLate),
            (other, None) => other,
        }
    }

    pub fn counts(&self, day: u32) -> bool {
        matches!(self.best(day), Some(Day::Won(_) | Day::Solved))
    }

    /// What its board came to.
    pub fn get(&self, day: u32) -> Option<Day> {
        self.results.get(&day).copied()
    }

    pub fn streak(&self, today: u32) -> Streak {
        let counts = |day: &u32| self.counts(*day);
        let run_to = |last: u32| {
            let dates = (0..=last).rev().filter(|&it| Some(it) != self.skipped);
            Vec::from_iter(dates.take_while(counts))
        };
        let settled = run_to(today.saturating_sub(u32::from(!self.counts(today))));
        // Tomorrow's may be won already: by a link, before a flight, or while the date went by UTC.
        let dates = std::cmp::max_by_key(run_to(today + 1), settled, Vec::len);
        let ends = (self.results.keys().chain(self.puzzles.keys()))
            .filter(|&day| !counts(&day.saturating_add(1)));
        Streak {
            current: dates.len(),
            dates,
            best: ends.map(|&day| run_to(day).len()).max().unwrap_or(0),
        }
    }
}
