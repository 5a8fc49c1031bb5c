//! Draws one layout at random, by walking back through the counts.

use super::{
    Spot,
    count::{Counter, Tally},
    frontier::Frontier,
    knowledge::Knowledge,
    odds::Solver,
    weight::{PLAIN_CELLS, Weight},
};
use crate::support::random::Random;

impl Solver {
    /// The mines under the unknown cells in a uniform choice of the layouts. `known` must be what
    /// was last solved, and solved exactly.
    pub(crate) fn draw(&self, known: &Knowledge, random: &mut Random) -> Vec<Spot> {
        if known.unknown() <= PLAIN_CELLS {
            draw(&self.plain, &self.odds.frontier, known, random)
        } else {
            draw(&self.wide, &self.odds.frontier, known, random)
        }
    }
}

fn draw<W: Weight>(
    counter: &Counter<W>,
    frontier: &Frontier,
    known: &Knowledge,
    random: &mut Random,
) -> Vec<Spot> {
    let Counter {
        all,
        ways,
        onward,
        nodes,
        ..
    } = counter;
    let ways_to = |tally: Tally, mines: u32| {
        let possible = tally.mines().contains(&mines);
        if possible {
            ways[tally.index(mines)]
        } else {
            W::default()
        }
    };
    let mut on_frontier = pick(random, all.mines(), |&used| {
        ways_to(*all, used) * onward[all.index(used)]
    });
    let mut interior: Vec<Spot> = known.interior().collect();
    let inside = known.mines_left() as usize - on_frontier as usize;
    let mut mines = random.choose(&mut interior, inside).to_vec();

    for part in counter.parts.iter().rev() {
        let tally = counter.tally(part);
        let shares = tally.mines().filter(|&used| used <= on_frontier);
        let mut in_part = pick(random, shares, |&used| {
            ways_to(tally, used) * ways_to(part.before, on_frontier - used)
        });
        on_frontier -= in_part;
        let mut node = part.end;
        for group in part.groups.clone().rev() {
            let edges = counter.layer(group).iter();
            let edges = edges.filter(|edge| edge.to == node && edge.mines <= in_part);
            let edge = pick(random, edges, |edge| {
                ways_to(nodes[edge.from as usize], in_part - edge.mines)
                    * edge.ways(&frontier.groups[group])
            });
            (node, in_part) = (edge.from, in_part - edge.mines);
            let mut cells = frontier.cells(group).to_vec();
            mines.extend(random.choose(&mut cells, edge.mines as usize));
        }
    }
    mines
}

/// One of `options`, each as likely as its weight.
fn pick<T, W: Weight>(
    random: &mut Random,
    options: impl Iterator<Item = T>,
    weight: impl Fn(&T) -> W,
) -> T {
    let (mut picked, mut sum) = (None, W::default());
    for option in options {
        let weight = weight(&option);
        sum += weight;
        if !weight.is_zero() && random.fraction() < weight.share_of(sum) {
            picked = Some(option);
        }
    }
    picked.expect("a count that is not zero has a path to it")
}
