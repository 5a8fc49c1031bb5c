//! What one game says of a player's skills.

use std::{cmp::Reverse, collections::BTreeMap};

use serde::{Deserialize, Serialize};

use super::{Label, Moment, Pattern, label::labels, sight::Reason};
use crate::{Outcome, Record, Steps, support::job::job_of_steps};

/// A pause is long if it is this long, and this many times the game's usual one.
const LONG_PAUSE_MS: u32 = 2000;
const LONG_PAUSE_TIMES: u32 = 4;
/// How many of a game's mistakes are kept to be practised, and how many of its pauses.
const MOMENTS: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Tally {
    pub moves: u32,
    pub mistakes: u32,
    /// The pause before each move that began a step.
    pub pauses_ms: Vec<u32>,
}

/// The steps of one game, summed up. It can be kept as a cache for as long as [`Self::VERSION`] stays the same.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[doc(hidden)]
pub struct Digest {
    pub(super) tallies: BTreeMap<Pattern, Tally>,
    /// The kind of mistake that lost the game, and the time that it threw away.
    pub(super) lost_to: Option<(Pattern, u32)>,
    moments: Vec<Moment>,
}

impl Digest {
    /// It goes up whenever the same game would give another digest.
    pub const VERSION: u32 = 2;

    /// The places worth practising: the last mistakes, the very last first, and then the longest pauses.
    pub fn moments(&self) -> &[Moment] {
        &self.moments
    }

    /// The place where the game was lost, if that was the player's fault.
    pub fn fatal_moment(&self) -> Option<&Moment> {
        self.lost_to
            .and(self.moments.first())
            .filter(|it| it.is_mistake())
    }

    fn of(record: &Record, labels: &[Label]) -> Self {
        let mut tallies = BTreeMap::<_, Tally>::new();
        for label in labels {
            let tally = tallies.entry(label.pattern).or_default();
            tally.moves += 1;
            tally.mistakes += u32::from(label.is_mistake);
            tally
                .pauses_ms
                .extend((!label.is_repeat).then_some(label.pause_ms));
        }
        let usual = median(labels.iter().map(|it| it.pause_ms).collect()).unwrap_or(0);
        // A pause before one number is spent looking for it, which no small board can teach.
        let mut pauses = Vec::from_iter(labels.iter().filter(|it| {
            !it.is_mistake
                && !matches!(it.pattern, Pattern::Single | Pattern::Guess)
                && it.pause_ms >= LONG_PAUSE_MS.max(usual.saturating_mul(LONG_PAUSE_TIMES))
        }));
        pauses.sort_by_key(|it| Reverse(it.pause_ms));
        let mistakes = labels.iter().rev().filter(|it| it.is_mistake).take(MOMENTS);
        let moment = |label: &Label| {
            let own = Reason {
                pattern: label.pattern,
                cell: label.cell,
                because: label.because.clone(),
            };
            let reason = label.missed.clone().unwrap_or(own);
            // A drill is cut out of the board and turned, which only plain squares allow.
            (reason.pattern != Pattern::Guess && record.layout.grid().is_plain())
                .then(|| Moment::of(&record.game_after(label.index), &reason, label.is_mistake))
        };
        let is_lost = record.game().outcome() == Some(Outcome::Lost);
        Self {
            tallies,
            lost_to: labels
                .last()
                .filter(|it| is_lost && it.is_mistake)
                .map(|it| (it.pattern, record.elapsed_ms)),
            moments: mistakes
                .chain(pauses.into_iter().take(MOMENTS))
                .filter_map(moment)
                .collect(),
        }
    }
}

/// The middle value, or the upper of the middle two.
#[doc(hidden)]
pub fn median(mut values: Vec<u32>) -> Option<u32> {
    let middle = values.len() / 2;
    (!values.is_empty()).then(|| *values.select_nth_unstable(middle).1)
}

/// Works out a [`Digest`].
#[doc(hidden)]
pub struct Digester(Steps<Digest>);

job_of_steps!(Digester => Digest);

impl Digester {
    /// The digest of `record`.
    pub fn new(record: Record) -> Self {
        Self(Steps::new(|progress| async move {
            Digest::of(&record, &labels(&record, &progress).await)
        }))
    }
}
