//! From what is known to the chance of a mine in each group.

use super::{
    Spot, certainty,
    count::{Counter, Stop},
    estimate::estimate,
    frontier::Frontier,
    knowledge::{Fact, Knowledge},
    weight::{PLAIN_CELLS, Weight, Wide},
};
use crate::support::job::{WorkMeter, at_once};

/// The work of tracing a group and setting up its layer.
const GROUP_WORK: u64 = 30;

/// Why no layout fits.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Impossible {
    /// The numbers around this spot contradict each other.
    Near(Spot),
    /// The numbers can be met, but not with the total of mines.
    Total,
}

/// The chances of a mine. One is 0 or 1 only where that is proved.
#[derive(Debug, Default)]
pub(crate) struct Odds {
    pub(crate) frontier: Frontier,
    /// For a cell of each of the frontier's groups.
    pub(crate) groups: Vec<f64>,
    pub(crate) chances: Chances,
    /// How many layouts fit, or `None` if the chances are estimates.
    pub(crate) layouts: Option<Wide>,
    /// The work that counting took.
    pub(crate) work: u64,
}

/// The same chances, to be looked up by cell.
#[derive(Clone, Debug, Default)]
pub(crate) struct Chances {
    /// For a cell that touches no number.
    pub(crate) interior: f64,
    by_spot: Vec<f64>,
}

impl Chances {
    /// The chance of a mine on any spot of `known`, which must be what was solved.
    #[inline]
    pub(crate) fn at(&self, known: &Knowledge, spot: Spot) -> f64 {
        match known.at(spot).fact {
            Fact::Unknown => self.at_unknown(known, spot),
            Fact::Mine => 1.0,
            Fact::Wall | Fact::Safe | Fact::Open => 0.0,
        }
    }

    /// The same for a spot that is unknown, with no branch to mispredict.
    #[inline]
    pub(crate) fn at_unknown(&self, known: &Knowledge, spot: Spot) -> f64 {
        [self.interior, self.by_spot[spot as usize]][usize::from(known.at(spot).open != 0)]
    }
}

impl Odds {
    /// Settles in `known` each cell that is certain, and says whether there was one.
    pub(crate) fn settle(&self, known: &mut Knowledge) -> bool {
        let is_certain = |chance| chance == 0.0 || chance == 1.0;
        let before = known.unknown();
        if self.frontier.interior > 0 && is_certain(self.chances.interior) {
            for spot in known.interior().collect::<Vec<_>>() {
                known.settle(spot, self.chances.interior == 1.0);
            }
        }
        for (spot, chance) in self.cells().filter(|&(_, chance)| is_certain(chance)) {
            known.settle(spot, chance == 1.0);
        }
        known.unknown() < before
    }

    /// Each cell of the frontier, with its chance.
    pub(crate) fn cells(&self) -> impl Iterator<Item = (Spot, f64)> {
        (self.groups.iter().enumerate()).flat_map(|(group, &chance)| {
            (self.frontier.cells(group).iter()).map(move |&spot| (spot, chance))
        })
    }
}

/// Works out [`Odds`]. It keeps its buffers, so that after the first few it allocates nothing.
#[derive(Debug, Default)]
pub(crate) struct Solver {
    pub(crate) odds: Odds,
    /// The work of every call so far.
    pub(crate) work: u64,
    pub(super) plain: Counter<f64>,
    pub(super) wide: Counter<Wide>,
}

impl Solver {
    /// Solves `known`, in which single numbers must prove nothing more.
    pub(crate) fn solve(&mut self, known: &Knowledge, limit: u64) -> Result<&Odds, Impossible> {
        at_once(self.solving(known, limit))
    }

    /// Solves `known`, and if counting is past `limit`, settles what a search proves and counts again. It gives the cells
    /// of which it is still not known whether they are certain.
    pub(crate) async fn survey(
        &mut self,
        known: &mut Knowledge,
        limit: u64,
    ) -> Result<Vec<Spot>, Impossible> {
        known.deduce().map_err(Impossible::Near)?;
        if self.solving(known, limit).await?.layouts.is_some() {
            return Ok(Vec::new());
        }
        let before = known.unknown();
        known.deduce_pairs().await.map_err(Impossible::Near)?;
        let mut undecided = certainty::decide(known).await?;
        if known.unknown() < before && self.solving(known, limit).await?.layouts.is_some() {
            undecided.clear();
        }
        Ok(undecided)
    }

    /// [`Self::solve`] with pauses.
    pub(crate) async fn solving(
        &mut self,
        known: &Knowledge,
        limit: u64,
    ) -> Result<&Odds, Impossible> {
        let mut pace = WorkMeter::default();
        pace.after(known.sweep_work()).await;
        self.odds.frontier.trace(known);
        pace.after(known.sweep_work()).await;
        let result = if known.unknown() <= PLAIN_CELLS {
            let result = solve(known, &mut self.plain, &mut self.odds, limit).await;
            self.odds.work = self.plain.work;
            result
        } else {
            let result = solve(known, &mut self.wide, &mut self.odds, limit).await;
            self.odds.work = self.wide.work;
            result
        };
        self.odds.work += self.odds.frontier.groups.len() as u64 * GROUP_WORK;
        self.work += self.odds.work;
        result?;
        let Odds {
            frontier,
            groups,
            chances: Chances { by_spot, .. },
            ..
        } = &mut self.odds;
        by_spot.resize(known.span(), 0.0);
        for (group, &chance) in groups.iter().enumerate() {
            for &spot in frontier.cells(group) {
                by_spot[spot as usize] = chance;
            }
        }
        Ok(&self.odds)
    }
}

async fn solve<W: Weight>(
    known: &Knowledge,
    counter: &mut Counter<W>,
    odds: &mut Odds,
    limit: u64,
) -> Result<(), Impossible> {
    let frontier = &mut odds.frontier;
    odds.groups.resize(frontier.groups.len(), 0.0);
    counter.reset(frontier);
    let (mut least, mut most) = (0, frontier.interior as u32);
    for index in 0..frontier.parts.len() {
        let part = &frontier.parts[index];
        // A hopeless part must leave some work for the others.
        let share = limit - (limit - counter.work) / 4;
        match counter.count(frontier, part, share).await {
            Ok(tally) => {
                (least, most) = (least + tally.least, most + tally.most);
                frontier.parts[index].fixed_mines = (tally.len() == 1).then_some(tally.least);
            }
            Err(Stop::Impossible(group)) => return Err(Impossible::Near(frontier.cells(group)[0])),
            Err(Stop::OutOfWork) => most += frontier.cells_of(part).len() as u32,
        }
    }
    let mines = u32::try_from(known.mines_left()).map_err(|_| Impossible::Total)?;
    if !(least..=most).contains(&mines) {
        return Err(Impossible::Total);
    }
    if counter.parts.len() < frontier.parts.len() || counter.join(limit).await.is_err() {
        odds.chances.interior =
            estimate(known, frontier, &mut counter.widen(), &mut odds.groups).await;
        odds.layouts = None;
        return Ok(());
    }
    let (layouts, interior) = counter.fill(frontier.interior, mines);
    if layouts.is_zero() {
        return Err(Impossible::Total);
    }
    counter.split().await;
    counter.spread(frontier, &mut odds.groups).await;
    (odds.chances.interior, odds.layouts) = (interior, Some(layouts.into()));
    Ok(())
}
