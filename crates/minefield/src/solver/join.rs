//! Multiplies the parts together, and takes that product apart again.

use super::{
    count::{Counter, STORE_WORK, Stop, Tally},
    spread::chance,
    weight::Weight,
};

impl<W: Weight> Counter<W> {
    /// Multiplies the parts' tallies together, unless that takes the work past `limit`.
    pub(super) async fn join(&mut self, limit: u64) -> Result<(), Stop> {
        // A part with a fixed number of mines is nearly free while the product is still short.
        (self.parts).sort_by_key(|part| self.nodes[part.end as usize].len());
        let (mut work, mut len) = (0, 1);
        for part in &self.parts {
            let own = self.tally(part).len() as u64;
            work += len * (own + STORE_WORK);
            len += own - 1;
        }
        self.spend(work, limit)?;
        self.all = Tally::default();
        for part in 0..self.parts.len() {
            let before = self.all;
            self.parts[part].before = before;
            self.all = self.multiply(part).await;
            if part % self.stride() != 0 {
                self.ways.drain(before.indices());
                self.all.at = before.at;
            }
        }
        Ok(())
    }

    /// One product in so many is kept. The others are worked out again on the way back.
    fn stride(&self) -> usize {
        if self.work > self.room.0 { 32 } else { 1 }
    }

    /// Stores the ways to fill `part` and all earlier parts.
    async fn multiply(&mut self, part: usize) -> Tally {
        let (before, own) = (self.parts[part].before, self.tally(&self.parts[part]));
        let product = Tally {
            least: before.least + own.least,
            most: before.most + own.most,
            at: self.ways.len() as u32,
        };
        self.ways.resize(product.indices().end, W::default());
        let (old, new) = self.ways.split_at_mut(product.at as usize);
        for (shift, &ways) in old[own.indices()].iter().enumerate() {
            for (sum, &count) in new[shift..].iter_mut().zip(&old[before.indices()]) {
                *sum += count * ways;
            }
        }
        let work = before.len() * own.len();
        self.pace.after(work as u64 * W::COST).await;
        product
    }

    /// Puts the rest of `mines` on the `interior` cells. Returns the number of layouts, and the
    /// chance of a mine on an interior cell.
    pub(super) fn fill(&mut self, interior: usize, mines: u32) -> (W, f64) {
        self.clear_onward();
        let [mut layouts, mut mined, mut clear] = [W::default(); 3];
        let mut ways = None;
        let fewest = self.all.least.max(mines.saturating_sub(interior as u32));
        for used in fewest..self.all.most.min(mines) + 1 {
            let (rest, index) = ((mines - used) as usize, self.all.index(used));
            let free = (interior - rest) as f64;
            let next = ways.map_or_else(
                || W::choose(interior, rest),
                |ways: W| ways * ((rest + 1) as f64 / free).into(),
            );
            ways = Some(next);
            self.onward[index] = next;
            let these = self.ways[index] * next;
            layouts += these;
            mined += these * (rest as f64).into();
            clear += these * free.into();
        }
        (layouts, chance(mined, clear))
    }

    /// Undoes [`Self::join`], to give the last node of each part its ways onward.
    pub(super) async fn split(&mut self) {
        let (mut after, kept) = (self.all, self.ways.len());
        for first in (0..self.parts.len()).step_by(self.stride()).rev() {
            let end = self.parts.len().min(first + self.stride());
            for part in first + 1..end {
                self.parts[part].before = self.multiply(part - 1).await;
            }
            self.onward.resize(self.ways.len(), W::default());
            for part in self.parts[first..end].iter().rev() {
                for (shift, own) in self.tally(part).indices().enumerate() {
                    let mut sum = W::default();
                    for (before, after) in part.before.indices().zip(after.indices().skip(shift)) {
                        let onward = self.onward[after];
                        sum += self.ways[before] * onward;
                        self.onward[before] += self.ways[own] * onward;
                    }
                    self.onward[own] = sum;
                }
                after = part.before;
                let work = 2 * part.before.len() * self.tally(part).len();
                self.pace.after(work as u64 * W::COST).await;
            }
            self.ways.truncate(kept);
            self.onward.truncate(kept);
        }
    }
}
