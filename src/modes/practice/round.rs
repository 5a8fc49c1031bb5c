//! What a round asks next, and how it has gone.

use std::{collections::VecDeque, time::Duration};

use minefield::coach::{DrillMaker, Moment, Pattern, median};

use super::progress::Score;
use crate::platform;

const LENGTH: Duration = Duration::from_secs(120);
/// Any longer over one drill, and the player has been away.
const LONGEST_DRILL: Duration = Duration::from_secs(20);
/// What the step from one drill to the next is counted as.
const BETWEEN: Duration = Duration::from_secs(1);

pub struct Round {
    /// The player's own, which come first.
    moments: VecDeque<Moment>,
    /// The kinds that fresh drills take in turn.
    kinds: Vec<Pattern>,
    pub asked: u32,
    right_ms: Vec<u32>,
    spent: Duration,
}

impl Round {
    pub fn new(moments: VecDeque<Moment>, kinds: Vec<Pattern>) -> Self {
        Self {
            moments,
            kinds,
            asked: 0,
            right_ms: Vec::new(),
            spent: Duration::ZERO,
        }
    }

    /// The next drill, and the name of its moment if it is the player's own.
    pub(super) fn next(&mut self, seed: u64) -> (DrillMaker, Option<String>) {
        match self.moments.pop_front() {
            Some(moment) => (DrillMaker::of(moment.clone(), seed), Some(moment.name())),
            None => (
                DrillMaker::fresh(self.kinds[self.asked as usize % self.kinds.len()], seed),
                None,
            ),
        }
    }

    pub(super) fn answer(&mut self, is_right: bool, took: Duration) {
        let took = took.min(LONGEST_DRILL);
        self.asked += 1;
        self.right_ms
            .extend(is_right.then_some(took.as_millis() as u32));
        // A miss has its proof to be read.
        self.spent += took + BETWEEN * if is_right { 1 } else { 5 };
    }

    pub fn right(&self) -> u32 {
        self.right_ms.len() as u32
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.spent.div_duration_f32(LENGTH).min(1.0)
    }

    pub(super) fn score(&self) -> Score {
        Score {
            ended_at: platform::unix_ms(),
            right: self.right(),
            asked: self.asked,
            usual_ms: median(self.right_ms.clone()),
        }
    }
}
