//! Counts a part whose graph is too large to keep, by building it again a stretch at a time.
//!
//! The way back needs the layers last first. It finds them by halving: a layer halfway along is noted, and the
//! second half is done before the first. Each sum is made in the same order as in a kept graph, so the chances
//! are the same to the last bit.

use std::ops::Range;

use super::{
    QUICK_WORK,
    count::{Counter, STORE_WORK, Stop, Tally},
    frontier::Frontier,
    weight::Weight,
};

/// The work up to which all that is counted is kept.
#[derive(Clone, Copy, Debug)]
pub(super) struct Room(pub(super) u64);

impl Default for Room {
    /// Drawing a layout needs whole graphs, and never works longer than this.
    fn default() -> Self {
        Self(QUICK_WORK)
    }
}

/// What it takes to build a part's graph again.
#[derive(Clone, Debug)]
pub(super) struct Fold {
    first_group: usize,
    /// The work before each layer, and after the last.
    spent: Vec<u64>,
    /// The most work of a stretch that is built whole.
    stretch: u64,
}

const SIZED_UP: &str = "the graph has been sized up";

impl<W: Weight> Counter<W> {
    /// The work that there will be once the graph has gone on through `groups`. If it cannot, the work is spent
    /// just as if that had been tried, but the memory is not.
    pub(super) async fn size_up(
        &mut self,
        all: &Frontier,
        groups: Range<usize>,
        limit: u64,
    ) -> Result<u64, Stop> {
        let mut scout = self.last_layer();
        (scout.work, scout.is_scout) = (self.work, true);
        let result = scout.scout(all, groups, limit).await;
        result.inspect_err(|_| self.work = scout.work)
    }

    async fn scout(
        &mut self,
        all: &Frontier,
        groups: Range<usize>,
        limit: u64,
    ) -> Result<u64, Stop> {
        for index in groups {
            let old = self.nodes.len();
            self.branch(all, index, limit).await?;
            self.nodes.drain(..old);
            let stored: usize = self.nodes.iter().map(|it| it.len()).sum();
            self.spend(stored as u64 * STORE_WORK, limit)?;
        }
        Ok(self.work)
    }

    /// Counts the part of `groups`, and keeps only its last node.
    pub(super) async fn fold(&mut self, all: &Frontier, groups: Range<usize>) -> Fold {
        let (mut walker, mut spent) = (Self::first_layer(), vec![0]);
        for index in groups.clone() {
            walker.advance(all, index).await;
            spent.push(walker.work);
        }
        self.nodes.push(Tally {
            at: self.ways.len() as u32,
            ..walker.nodes[0]
        });
        self.ways.extend(walker.ways);
        self.work += walker.work;
        Fold {
            first_group: groups.start,
            spent,
            stretch: self.room.0 / 2,
        }
    }

    fn first_layer() -> Self {
        let mut counter = Self::default();
        counter.ways.push(1.0.into());
        counter.begin_graph();
        counter
    }

    /// A graph that starts from the last layer of this one.
    fn last_layer(&self) -> Self {
        let nodes = &self.nodes[self.nodes.len() - self.states.len()..];
        let counts = nodes[0].indices().start..nodes[nodes.len() - 1].indices().end;
        let moved = nodes.iter().map(|&it| Tally {
            at: it.at - nodes[0].at,
            ..it
        });
        Self {
            nodes: moved.collect(),
            ways: self.ways[counts].into(),
            states: self.states.clone(),
            ..Self::default()
        }
    }

    /// Replaces the only layer with the next.
    async fn advance(&mut self, all: &Frontier, index: usize) {
        let (nodes, counts) = (self.nodes.len(), self.ways.len());
        self.add_layer(all, index, u64::MAX).await.expect(SIZED_UP);
        self.edges.clear();
        self.ways.drain(..counts);
        self.nodes.drain(..nodes);
        self.nodes.iter_mut().for_each(|it| it.at -= counts as u32);
    }
}

impl Fold {
    /// Writes the chance of each group, given the ways `onward` from the part's last node.
    pub(super) async fn spread<W: Weight>(
        &self,
        all: &Frontier,
        mut onward: Vec<W>,
        chances: &mut [f64],
    ) {
        let mut noted = vec![(0, Counter::first_layer())];
        let mut end = self.spent.len() - 1;
        while let Some(&(start, ref layer)) = noted.last() {
            let groups = |end| self.first_group + start..self.first_group + end;
            let (mut graph, work) = (layer.last_layer(), self.spent[end] - self.spent[start]);
            if work > self.stretch && end - start > 1 {
                let half = self.spent[start] + work / 2;
                let middle = self.spent.partition_point(|&it| it < half).min(end - 1);
                for index in groups(middle) {
                    graph.advance(all, index).await;
                }
                noted.push((middle, graph.last_layer()));
            } else {
                noted.pop();
                onward = graph
                    .there_and_back(all, groups(end), onward, chances)
                    .await;
                end = start;
            }
        }
    }
}

impl<W: Weight> Counter<W> {
    /// Builds the layers of `groups` and goes back through them. It takes the ways onward from the last layer, and
    /// gives those from the layer that it started with.
    async fn there_and_back(
        mut self,
        all: &Frontier,
        groups: Range<usize>,
        onward: Vec<W>,
        chances: &mut [f64],
    ) -> Vec<W> {
        let (first_counts, mut layers) = (self.ways.len(), Vec::new());
        for index in groups.clone() {
            layers.push(self.add_layer(all, index, u64::MAX).await.expect(SIZED_UP));
        }
        self.onward = vec![W::default(); self.ways.len() - onward.len()];
        self.onward.extend(onward);
        for (index, edges) in groups.zip(layers).rev() {
            (chances[index], _) = self.spread_layer(&all.groups[index], edges);
        }
        self.onward[..first_counts].into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Cell, Layout, Position, Start, Tile,
        solver::{Knowledge, Solver},
    };

    #[test]
    fn less_room_changes_no_chance_and_no_work() {
        // A knot, hundreds of small parts, and the same with too little work to finish.
        for (size, gap, limit) in [
            ("13x11/40", 2, QUICK_WORK),
            ("90x90/1500", 7, QUICK_WORK),
            ("90x90/1500", 7, 50_000),
        ] {
            let size = size.parse().unwrap();
            let layout = Layout::deal(size, Cell::new(0, 0), Start::Safe, 1);
            let position = Position::from_fn(size, |cell| {
                let is_shown = [cell.x, cell.y]
                    .iter()
                    .all(|it| [1, 3].contains(&(it % gap)));
                match is_shown && !layout.is_mine(cell) {
                    true => Tile::Open(layout.number(cell)),
                    false => Tile::BLANK,
                }
            });
            let mut known = Knowledge::new(&position);
            known.deduce().unwrap();
            let [kept, some, none] = [QUICK_WORK, 3000, 0].map(|room| {
                let mut solver = Solver::default();
                (solver.plain.room, solver.wide.room) = (Room(room), Room(room));
                let odds = solver.solve(&known, limit).unwrap();
                assert_eq!(odds.layouts.is_some(), limit == QUICK_WORK);
                let result = (odds.groups.clone(), odds.chances.interior, odds.work);
                (result, solver.plain.ways.len() + solver.wide.ways.len())
            });
            assert!(kept.0 == some.0 && kept.0 == none.0, "{size}");
            assert!(limit < QUICK_WORK || none.1 * 2 < kept.1, "{size}");
        }
    }
}
