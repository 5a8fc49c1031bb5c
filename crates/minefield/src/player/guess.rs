//! Chooses a guess, a little work at a time.

use super::{
    Advice, Effort,
    coin_flips::{CoinFlip, coin_flips},
    endgame::Endgame,
    features::Outlook,
    judge,
    lookahead::{Candidate, Lookahead, SUPPOSE_WORK, shortlist},
    region::{Region, regions},
};
use crate::solver::{Knowledge, Odds, Spot};

/// The endgame's work in one step.
const ENDGAME_STEP: u64 = 1_000_000;

/// Looking ahead stops after this much of the solver's work, which only huge boards reach.
const LOOKAHEAD_WORK: u64 = 20_000_000;

/// How hard the player tries at each thing.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// The most layouts that the endgame search takes on.
    pub endgame_layouts: usize,
    /// The steps after which it gives up.
    pub endgame_steps: u32,
    /// Whether to look for 50/50s.
    pub coin_flips: bool,
    /// How many cells to look ahead from.
    pub candidates: usize,
}

impl From<Effort> for Style {
    fn from(effort: Effort) -> Self {
        let (endgame_layouts, endgame_steps, candidates) = match effort {
            Effort::Normal => (1000, 1, 12),
            Effort::High => (30_000, 50, 32),
        };
        Self {
            endgame_layouts,
            endgame_steps,
            coin_flips: true,
            candidates,
        }
    }
}

#[derive(Debug)]
enum Stage {
    /// Takes the next region, if there is one.
    Regions,
    Endgame(Endgame, u32),
    /// Counts the chances of these flips.
    CoinFlips(Vec<CoinFlip>),
    /// Weighs these candidates, the last first.
    Weigh(Outlook, Vec<Candidate>),
}

/// The choice of a guess in a position where no unknown cell is certain.
#[derive(Debug)]
pub(super) struct Guess {
    style: Style,
    stage: Stage,
    /// The regions left to search, the last first.
    regions: Vec<Region>,
    /// The best cell of the first region that was searched to the end.
    perfect: Option<Spot>,
    /// The product of the regions' chances, while it may still become that of the game.
    win_chance: Option<f64>,
    flips: Vec<(CoinFlip, f64)>,
    /// The candidates that have been weighed, with their scores.
    pub(super) weighed: Vec<(Candidate, f64)>,
    work_limit: u64,
}

impl Guess {
    pub(super) fn new(known: &Knowledge, odds: &Odds, style: Style, ahead: &Lookahead) -> Self {
        let (mut regions, whole) = match odds.layouts {
            Some(_) if style.endgame_layouts > 0 => regions(known, odds, style.endgame_layouts),
            _ => (Vec::new(), false),
        };
        regions.reverse();
        Self {
            style,
            stage: Stage::Regions,
            regions,
            perfect: None,
            win_chance: whole.then_some(1.0),
            flips: Vec::new(),
            weighed: Vec::new(),
            work_limit: ahead.solver.work + LOOKAHEAD_WORK,
        }
    }

    /// Gives up on the chance of winning, which can save searching some regions.
    pub(super) fn only_the_cell(mut self) -> Self {
        self.win_chance = None;
        self
    }

    pub(super) fn progress(&self) -> f32 {
        match &self.stage {
            Stage::Regions => 0.1,
            Stage::Endgame(_, steps) => 0.1 + 0.5 * *steps as f32 / self.style.endgame_steps as f32,
            Stage::CoinFlips(_) => 0.6,
            Stage::Weigh(_, left) => 1.0 - 0.4 * left.len() as f32 / self.style.candidates as f32,
        }
    }

    /// Does a few milliseconds of work at most. Each call must be given the same position.
    pub(super) fn step(
        &mut self,
        known: &Knowledge,
        odds: &Odds,
        ahead: &mut Lookahead,
    ) -> Option<Advice> {
        let spot = self.advance(known, odds, ahead)?;
        Some(Advice {
            cell: known.cell(spot),
            safety: 1.0 - odds.chance(known, spot),
            exact: odds.layouts.is_some(),
            win_chance: self.win_chance,
        })
    }

    fn advance(&mut self, known: &Knowledge, odds: &Odds, ahead: &mut Lookahead) -> Option<Spot> {
        let has_work = ahead.solver.work < self.work_limit;
        match &mut self.stage {
            Stage::Regions => {
                if self.perfect.is_some() && (self.win_chance.is_none() || self.regions.is_empty())
                {
                    return self.perfect;
                }
                if let Some(region) = self.regions.pop() {
                    match Endgame::new(known, region, self.style.endgame_layouts) {
                        Some(endgame) => self.stage = Stage::Endgame(endgame, 0),
                        None => self.win_chance = None,
                    }
                } else if odds.layouts.is_none() || odds.work > SUPPOSE_WORK / 2 {
                    return Some(shortlist(known, odds, &[], 1)[0].spot);
                } else {
                    let flips = self.style.coin_flips.then(|| coin_flips(known, odds));
                    self.stage = Stage::CoinFlips(flips.unwrap_or_default());
                }
            }
            Stage::Endgame(endgame, steps) => {
                *steps += 1;
                if let Some((spot, chance)) = endgame.search(ENDGAME_STEP) {
                    self.perfect.get_or_insert(spot);
                    self.win_chance = self.win_chance.map(|so_far| so_far * chance);
                    self.stage = Stage::Regions;
                } else if *steps >= self.style.endgame_steps {
                    (self.win_chance, self.stage) = (None, Stage::Regions);
                }
            }
            Stage::CoinFlips(left) => {
                if let Some(flip) = left.pop().filter(|_| has_work) {
                    let chance = ahead.chance_of(known, odds.layouts?, &flip);
                    // A cell that is a mine only in a lost 50/50 is as good as safe.
                    let is_free = |&&it: &&Spot| odds.chance(known, it) < chance * (1.0 + 1e-9);
                    if let Some(&free) = flip.heads.iter().chain(&flip.tails).find(is_free) {
                        return Some(free);
                    }
                    self.flips.push((flip, chance));
                } else {
                    let mut list = shortlist(known, odds, &self.flips, self.style.candidates);
                    if let [only] = list[..] {
                        return Some(only.spot);
                    }
                    list.reverse();
                    self.stage = Stage::Weigh(Outlook::of(known, odds), list);
                }
            }
            Stage::Weigh(now, left) => {
                let Some(candidate) = left.pop().filter(|_| has_work || self.weighed.is_empty())
                else {
                    let best = self.weighed.iter().rev().max_by(|a, b| a.1.total_cmp(&b.1));
                    return best.map(|(candidate, _)| candidate.spot);
                };
                let branches = ahead.branches(known, now, &candidate);
                let worth: f64 = branches
                    .iter()
                    .map(|it| it.chance * judge::worth(&it.features))
                    .sum();
                let score = candidate.fair_safety() * worth;
                // A dead cell tells nothing, so any living one comes before it.
                self.weighed.push((
                    candidate,
                    if branches.len() > 1 {
                        score
                    } else {
                        score / 2.0
                    },
                ));
            }
        }
        None
    }
}
