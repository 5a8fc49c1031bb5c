//! Chances for a position that is too hard to count.
//!
//! The total of mines is relaxed to a density at which each cell would be a mine on its own. Parts
//! that were counted keep what their numbers prove; the others are fitted to their numbers.

use super::{
    count::{Counter, Tally, uncertain},
    frontier::Frontier,
    knowledge::Knowledge,
    weight::{Weight, Wide},
};
use crate::job::Pace;

const SWEEPS: usize = 10;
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

/// A chance for each spot, from scaling those around each number until they add up to it.
async fn fit(known: &Knowledge, pace: &mut Pace) -> Vec<f64> {
    let density = f64::from(known.mines_left()) / known.unknown() as f64;
    let mut chances = vec![density.clamp(0.01, 0.99); known.span()];
    for _ in 0..SWEEPS {
        pace.after(known.sweep_work()).await;
        sweep(known, &mut chances);
    }
    chances
}

fn sweep(known: &Knowledge, chances: &mut [f64]) {
    for &clue in known.clues() {
        let square = known.at(clue);
        let cells = known.around(clue, square.unknown).map(|it| it as usize);
        let (need, room) = (square.need.into(), f64::from(square.unknown.count_ones()));
        let sum: f64 = cells.clone().map(|cell| chances[cell]).sum();
        if sum > need {
            let scale = need / sum;
            cells.for_each(|cell| chances[cell] *= scale);
        } else {
            let scale = (room - need) / (room - sum);
            cells.for_each(|cell| chances[cell] = 1.0 - (1.0 - chances[cell]) * scale);
        }
    }
}
