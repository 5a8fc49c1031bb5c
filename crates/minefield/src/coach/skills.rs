//! Which kinds of step cost a player time and games.

use super::{Digest, Pattern, digest::median};
use crate::{phrase, text::Phrase};

/// A usual time is trusted once it rests on this many steps.
const LEAST_STEPS: usize = 5;
/// Fewer lost games than this are slips, and say nothing of a kind.
const LEAST_LOSSES: usize = 3;
/// The trend compares the latest quarter of the games, up to this many, with those before.
const RECENT_GAMES: usize = 50;
/// Less than this a game is not worth a sentence.
const LEAST_COST_MS: f64 = 50.0;

/// How a player does at one kind of step.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Skill {
    /// The kind.
    pub pattern: Pattern,
    /// How many moves took it.
    pub moves: u32,
    /// The usual pause before it.
    pub median_ms: u32,
    /// Its blunders, or for a guess, the needless ones.
    pub mistakes: u32,
    /// The games that those lost.
    pub losses: u32,
    /// The usual pause in the latest games as a multiple of the earlier one, if both are known.
    pub trend: Option<f64>,
    /// How much shorter a game would be if this step were as quick as one number.
    pub slow_ms: f64,
    /// The time in the games that it lost, spread over all games, if those are more than slips.
    lost_ms: f64,
}

/// A player's skills over many games.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Skills {
    /// How many games they rest on.
    pub games: usize,
    /// Each kind that occurs, simplest first.
    pub kinds: Vec<Skill>,
}

impl Skills {
    /// With fewer games than this, no kind is called the weakest.
    const LEAST_GAMES: usize = 5;

    /// Sums up `games`, which are in order, oldest first.
    pub fn of(games: &[&Digest]) -> Self {
        let pauses = |games: &[&Digest], pattern| {
            let tallies = games.iter().filter_map(|it| it.tallies.get(&pattern));
            Vec::from_iter(tallies.flat_map(|it| &it.pauses_ms).copied())
        };
        let trusted = |pauses: Vec<u32>| median(Some(pauses).filter(|it| it.len() >= LEAST_STEPS)?);
        let (earlier, recent) = games.split_at(games.len() - (games.len() / 4).min(RECENT_GAMES));
        let single = trusted(pauses(games, Pattern::Single));
        let skill = |&pattern: &Pattern| {
            let all = pauses(games, pattern);
            let (steps, median_ms) = (all.len(), median(all)?);
            let tallies = || games.iter().filter_map(|it| it.tallies.get(&pattern));
            let losses = || {
                games
                    .iter()
                    .filter_map(|it| it.lost_to)
                    .filter(|it| it.0 == pattern)
            };
            // A quarter more is within chance.
            let extra_ms = single
                .filter(|&it| steps >= LEAST_STEPS && median_ms > it.saturating_add(it / 4))
                .map_or(0, |it| median_ms.saturating_sub(it));
            let [before, now] =
                [earlier, recent].map(|it| trusted(pauses(it, pattern)).filter(|&ms| ms > 0));
            Some(Skill {
                pattern,
                moves: tallies().map(|it| it.moves).sum(),
                median_ms,
                mistakes: tallies().map(|it| it.mistakes).sum(),
                losses: losses().count() as u32,
                trend: now
                    .zip(before)
                    .map(|(now, before)| f64::from(now) / f64::from(before)),
                slow_ms: f64::from(extra_ms) * steps as f64 / games.len() as f64,
                lost_ms: match losses().count() {
                    ..LEAST_LOSSES => 0.0,
                    _ => losses().map(|it| f64::from(it.1)).sum::<f64>() / games.len() as f64,
                },
            })
        };
        Self {
            games: games.len(),
            kinds: Pattern::ALL.iter().filter_map(skill).collect(),
        }
    }

    /// The figures of `pattern`, if it occurs.
    pub fn get(&self, pattern: Pattern) -> Option<&Skill> {
        self.kinds.iter().find(|it| it.pattern == pattern)
    }

    /// The kinds that cost something, in slowness and in lost games together, the worst first.
    pub fn weaknesses(&self) -> Vec<&Skill> {
        let cost = |it: &Skill| it.slow_ms + it.lost_ms;
        let counts = |it: &&Skill| self.games >= Self::LEAST_GAMES && cost(it) >= LEAST_COST_MS;
        let mut kinds = Vec::from_iter(self.kinds.iter().filter(counts));
        kinds.sort_by(|a, b| cost(b).total_cmp(&cost(a)));
        kinds
    }

    /// What matters most, in a sentence.
    #[doc(hidden)]
    pub fn lead(&self) -> Phrase {
        match self.weaknesses().first() {
            _ if self.games < Self::LEAST_GAMES => {
                phrase!("skills-too-few", more = Self::LEAST_GAMES - self.games)
            }
            None => phrase!("skills-even"),
            Some(worst) if worst.lost_ms > worst.slow_ms => {
                phrase!(
                    "skills-loses",
                    kind = worst.pattern.title(),
                    losses = worst.losses,
                    games = self.games
                )
            }
            Some(worst) => {
                let decimals = usize::from(worst.slow_ms < 3000.0);
                let seconds = format!("{:.decimals$}", worst.slow_ms / 1000.0);
                phrase!(
                    "skills-slows",
                    kind = worst.pattern.title(),
                    seconds = seconds
                )
            }
        }
    }
}
