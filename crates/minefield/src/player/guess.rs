//! Chooses a guess, a little work at a time.

use super::{
    Advice,
    coin_flips::{CoinFlip, coin_flips},
    endgame::Endgame,
    lookahead::{Lookahead, SUPPOSE_WORK, Weighed},
    region::{Listing, Region, regions},
    shortlist::{Candidate, shortlist},
    style::Style,
};
use crate::solver::{Knowledge, Odds, Spot};

/// Looking ahead stops after this much of the solver's work, which only huge boards reach.
const LOOKAHEAD_WORK: u64 = 60_000_000;

#[derive(Debug)]
enum Stage {
    /// Takes the next region, if there is one.
    Regions,
    List(Listing),
    /// A search, and the steps that it has had.
    Endgame(Endgame, u32),
    /// Counts the chances of these flips.
    CoinFlips(Vec<CoinFlip>),
    /// Weighs these candidates, the last first.
    Weigh(Vec<Candidate>),
    /// Searches on from these finalists' branches, by index.
    Deepen(Vec<(usize, usize)>),
}

/// The choice of a guess in a position where no unknown cell is certain.
#[derive(Debug)]
pub(super) struct Guess {
    style: Style,
    stage: Stage,
    /// The regions left to search, the last first.
    regions: Vec<Region>,
    /// The best cell of the first region that was searched to the end.
    searched: Option<Spot>,
    /// The product of the regions' chances, while it may still become that of the game.
    win_chance: Option<f64>,
    flips: Vec<(CoinFlip, f64)>,
    /// The candidates that have been weighed, best first once the guess is chosen.
    pub(super) weighed: Vec<Weighed>,
    work_limit: u64,
    steps: u32,
}

impl Guess {
    pub(super) fn new(known: &Knowledge, odds: &Odds, style: Style, ahead: &Lookahead) -> Self {
        let (mut regions, whole) = match odds.layouts {
            Some(_) => regions(known, odds, style.endgame_layouts),
            None => (Vec::new(), false),
        };
        regions.reverse();
        Self {
            style,
            stage: Stage::Regions,
            regions,
            searched: None,
            win_chance: whole.then_some(1.0),
            flips: Vec::new(),
            weighed: Vec::new(),
            steps: 0,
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
            Stage::Regions | Stage::List(_) | Stage::Endgame(..) | Stage::CoinFlips(_) => {
                0.6 * self.steps as f32 / (self.steps + self.style.endgame_steps) as f32
            }
            Stage::Weigh(left) => 0.8 - 0.2 * left.len() as f32 / self.style.candidates as f32,
            Stage::Deepen(left) => 0.8 + 0.2 / (1 + left.len()) as f32,
        }
    }

    /// Does a few milliseconds of work at most. Each call must be given the same position.
    pub(super) fn step(
        &mut self,
        known: &Knowledge,
        odds: &Odds,
        ahead: &mut Lookahead,
    ) -> Option<Advice> {
        self.steps += 1;
        let spot = self.advance(known, odds, ahead)?;
        Some(Advice {
            cell: known.cell(spot),
            safety: 1.0 - odds.chances.at(known, spot),
            exact: odds.layouts.is_some(),
            win_chance: self.win_chance,
        })
    }

    fn advance(&mut self, known: &Knowledge, odds: &Odds, ahead: &mut Lookahead) -> Option<Spot> {
        let has_work = ahead.solver.work < self.work_limit;
        match &mut self.stage {
            Stage::Regions => {
                if self.searched.is_some() && (self.win_chance.is_none() || self.regions.is_empty())
                {
                    return self.searched;
                }
                if let Some(region) = self.regions.pop() {
                    let most = self.style.endgame_layouts;
                    self.stage = Stage::List(Listing::new(known, region, most));
                } else if odds.layouts.is_none()
                    || odds.work > SUPPOSE_WORK / 2
                    || !known.is_plain()
                {
                    // Looking ahead takes exact odds that come cheaply, and a judge that has learnt only squares.
                    return Some(shortlist(known, odds, &[], 1)[0].spot);
                } else {
                    self.stage = Stage::CoinFlips(coin_flips(known, odds));
                }
            }
            Stage::List(listing) => {
                if listing.step()? {
                    self.stage = Stage::Endgame(Endgame::new(known, listing), 0);
                } else {
                    (self.win_chance, self.stage) = (None, Stage::Regions);
                }
            }
            Stage::Endgame(endgame, steps) => {
                let is_late = *steps >= self.style.endgame_steps;
                if !endgame.is_narrow() && (is_late || endgame.layouts() > self.style.exact_layouts)
                {
                    endgame.narrow(self.style.endgame_width);
                    (self.win_chance, *steps) = (None, 0);
                }
                *steps += 1;
                if let Some((spot, chance)) = endgame.search() {
                    self.searched.get_or_insert(spot);
                    self.win_chance = self.win_chance.map(|so_far| so_far * chance);
                    self.stage = Stage::Regions;
                } else if endgame.is_narrow() && *steps >= self.style.endgame_steps {
                    self.stage = Stage::Regions;
                }
            }
            Stage::CoinFlips(left) => {
                if let Some(flip) = left.pop().filter(|_| has_work) {
                    let chance = ahead.chance_of(known, odds.layouts?, &flip);
                    // A cell that is a mine only in a lost 50/50 is as good as safe.
                    let is_free = |&&it: &&Spot| odds.chances.at(known, it) < chance * (1.0 + 1e-9);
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
                    self.stage = Stage::Weigh(list);
                }
            }
            Stage::Weigh(left) => {
                if let Some(next) = left.pop().filter(|_| has_work || self.weighed.is_empty()) {
                    self.weighed.push(ahead.weigh(known, odds.layouts?, next));
                } else {
                    self.rank();
                    let floor = self.weighed[0].score() * (1.0 - self.style.margin);
                    let close = self.weighed.iter().take(self.style.finalists);
                    let finalists = close.filter(|it| it.score() >= floor).count();
                    if finalists < 2 {
                        return Some(self.weighed[0].candidate.spot);
                    }
                    self.weighed.truncate(finalists);
                    let branches = |index: usize| 0..self.weighed[index].branches.len();
                    let all =
                        (0..finalists).flat_map(|it| branches(it).map(move |branch| (it, branch)));
                    self.stage = Stage::Deepen(all.collect());
                }
            }
            Stage::Deepen(left) => {
                let Some((index, branch)) = left.pop().filter(|_| has_work) else {
                    self.rank();
                    return Some(self.weighed[0].candidate.spot);
                };
                let Weighed {
                    candidate,
                    branches,
                } = &mut self.weighed[index];
                ahead.deepen(
                    known,
                    candidate.spot,
                    &mut branches[branch],
                    self.style.depth,
                );
            }
        }
        None
    }

    fn rank(&mut self) {
        self.weighed.sort_by(|a, b| b.score().total_cmp(&a.score()));
    }
}
