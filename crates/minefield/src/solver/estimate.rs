//! Chances for a position that is too hard to count.
//!
//! The total of mines is relaxed to a density at which each cell would be a mine on its own. Parts
//! that were counted keep what their numbers prove; in the others, the numbers pass
//! their beliefs about each cell to one another.

use super::{
    Spot,
    count::{Counter, Tally},
    frontier::Frontier,
    knowledge::{Fact, Knowledge},
    spread::uncertain,
    weight::{Weight, Wide},
};
use crate::{MOST_NEIGHBOURS, support::job::WorkMeter};

const SWEEPS: usize = 16;
const BISECTIONS: usize = 16;

/// Writes a chance for each group, and returns that of the interior.
pub(super) async fn estimate(
    known: &Knowledge,
    frontier: &Frontier,
    counter: &mut Counter<Wide>,
    chances: &mut [f64],
) -> f64 {
    let mut counted = vec![false; chances.len()];
    for part in &counter.parts {
        counted[part.groups.clone()].fill(true);
    }
    let fitted = fit(known, &mut counter.pace).await;
    let mut mines = f64::from(known.mines_left());
    for group in (0..chances.len()).filter(|&group| !counted[group]) {
        let cells = frontier.cells(group);
        chances[group] = uncertain(fitted[cells[0] as usize]);
        mines -= chances[group] * cells.len() as f64;
    }

    let (mut low, mut high) = (0.0, 1.0);
    for _ in 0..BISECTIONS {
        let density = f64::midpoint(low, high);
        let parts = counter.parts.iter();
        let in_parts: f64 = parts
            .map(|it| mean(counter, counter.tally(it), density))
            .sum();
        if in_parts + density * frontier.interior as f64 > mines {
            high = density;
        } else {
            low = density;
        }
        counter.pace.after(known.sweep_work()).await;
    }
    let density = f64::midpoint(low, high);
    let odds = density / (1.0 - density);

    counter.clear_onward();
    for part in &counter.parts {
        let mut weight = Wide::from(1.0);
        for index in counter.nodes[part.end as usize].indices() {
            counter.onward[index] = weight;
            weight = weight * odds.into();
        }
    }
    counter.spread(frontier, chances).await;
    density
}

/// The mean number of mines in a part, at `density`.
fn mean(counter: &Counter<Wide>, tally: Tally, density: f64) -> f64 {
    let odds = Wide::from(density / (1.0 - density));
    let (mut weight, mut all, mut mines) = (Wide::from(1.0), Wide::default(), Wide::default());
    for used in tally.mines() {
        let these = weight * counter.ways[tally.index(used)];
        all += these;
        mines += these * f64::from(used).into();
        weight = weight * odds;
    }
    mines.share_of(all)
}

/// A chance for each spot, by belief propagation: each number in turn says by how much it raises the odds of a mine on
/// each of its cells, given what the other numbers have said.
async fn fit(known: &Knowledge, pace: &mut WorkMeter) -> Vec<f64> {
    const CLUE_WORK: u64 = 400;
    let odds_of = |mines: f64| {
        let density = (mines / known.unknown() as f64).clamp(0.01, 0.99);
        density / (1.0 - density)
    };
    let wanted = odds_of(known.mines_left().into());
    let (mut odds, mut said) = (
        vec![wanted; known.span()],
        vec![[1.0; MOST_NEIGHBOURS]; known.clues().len()],
    );
    for _ in 0..SWEEPS {
        for (&clue, said) in known.clues().iter().zip(&mut said) {
            revise(known, clue, said, &mut odds);
            pace.after(CLUE_WORK).await;
        }
        // The total has its say too, on every cell alike.
        let unknown = known
            .spots()
            .filter(|&it| known.at(it).fact == Fact::Unknown);
        let expected = odds_of(unknown.map(|it| chance(odds[it as usize])).sum());
        odds.iter_mut().for_each(|it| *it *= wanted / expected);
        pace.after(known.sweep_work()).await;
    }
    odds.into_iter().map(chance).collect()
}

fn chance(odds: f64) -> f64 {
    odds / (1.0 + odds)
}

/// Replaces what `clue` has `said` of each of its cells, in their `odds` too.
fn revise(known: &Knowledge, clue: Spot, said: &mut [f64; MOST_NEIGHBOURS], odds: &mut [f64]) {
    /// No number says more than this, since its cells are not as independent as it takes them to be.
    const STRONGEST: f64 = 100.0;
    let square = known.at(clue);
    let (need, cells) = (
        square.need as usize,
        known.around(clue, square.unknown).map(|it| it as usize),
    );
    let mut unsaid = [0.0; MOST_NEIGHBOURS];
    for (place, cell) in cells.clone().enumerate() {
        unsaid[place] = odds[cell] / said[place];
    }
    for (place, cell) in cells.enumerate() {
        // The weight of each count of mines on the other cells.
        let mut ways = [0.0; MOST_NEIGHBOURS];
        ways[0] = 1.0;
        for other in (0..square.unknown.count_ones() as usize).filter(|&it| it != place) {
            (1..=need)
                .rev()
                .for_each(|it| ways[it] += ways[it - 1] * unsaid[other]);
        }
        let ratio = (ways[need - 1] / ways[need]).clamp(1.0 / STRONGEST, STRONGEST);
        // Going only half the way keeps a ring of numbers from swinging.
        said[place] = (said[place] * ratio).sqrt();
        odds[cell] = unsaid[place] * said[place];
    }
}
