//! Goes back through the graphs that [`Counter`] has built, and turns their counts into chances.

use std::ops::Range;

use super::{
    count::Counter,
    frontier::{Frontier, Group},
    weight::Weight,
};

impl<W: Weight> Counter<W> {
    pub(super) fn clear_onward(&mut self) {
        self.onward.clear();
        self.onward.resize(self.ways.len(), W::default());
    }

    /// Goes back through each part, and writes the chance of a mine on a cell of each group.
    pub(super) async fn spread(&mut self, frontier: &Frontier, chances: &mut [f64]) {
        for part in 0..self.parts.len() {
            let part = &self.parts[part];
            if let Some(fold) = &part.fold {
                let onward = self.onward[self.tally(part).indices()].to_vec();
                fold.spread(frontier, onward, chances).await;
                continue;
            }
            for index in part.groups.clone().rev() {
                let (group, edges) = (&frontier.groups[index], self.layers[index].clone());
                let work;
                (chances[index], work) = self.spread_layer(group, edges);
                self.pace.after(work * W::COST).await;
            }
        }
    }

    /// The chance for `group`, whose layer has these `edges`, and the work that it took.
    pub(super) fn spread_layer(&mut self, group: &Group, edges: Range<usize>) -> (f64, u64) {
        let (mut mined, mut clear, mut work) = (W::default(), W::default(), 0);
        for edge in &self.edges[edges] {
            let (from, to) = (self.nodes[edge.from as usize], self.nodes[edge.to as usize]);
            let (old, new) = self.onward.split_at_mut(to.index(from.least + edge.mines));
            let (ways, mut layouts) = (edge.ways(group), W::default());
            let counts = old[from.indices()]
                .iter_mut()
                .zip(&self.ways[from.indices()]);
            for ((onward, &so_far), &rest) in counts.zip(&*new) {
                let rest = rest * ways;
                *onward += rest;
                layouts += so_far * rest;
            }
            mined += layouts * f64::from(edge.mines).into();
            clear += layouts * f64::from(group.size() as u32 - edge.mines).into();
            work += 2 * from.len() as u64 + 4;
        }
        (chance(mined, clear), work)
    }
}

/// `mined ÷ (mined + clear)`, which is 0 or 1 only when that is certain.
pub(super) fn chance<W: Weight>(mined: W, mut clear: W) -> f64 {
    if mined.is_zero() || clear.is_zero() {
        return f64::from(!mined.is_zero());
    }
    clear += mined;
    uncertain(mined.share_of(clear))
}

/// `chance`, kept from being taken for a certainty, as is `1 - chance`.
pub(super) fn uncertain(chance: f64) -> f64 {
    chance.clamp(f64::EPSILON, 1.0 - f64::EPSILON)
}
