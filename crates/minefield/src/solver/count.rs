//! Counts layouts by dynamic programming along the frontier.
//!
//! Each part becomes a graph with a layer per group. A node is a [`State`], an edge puts some mines
//! in a group, and a path through all layers is a way to meet the part's numbers. Going forward, a
//! node tallies the ways to reach it, by mines used. Going back, it gets the ways to finish the
//! whole board from it. Their product along an edge is the number of layouts that use the edge.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{
    frontier::{Frontier, Group, Part, State},
    weight::{Weight, Wide},
};
use crate::job::Pace;

/// The work of an edge and of a stored count, where a multiplication is 1.
const EDGE_WORK: u64 = 16;
const STORE_WORK: u64 = 6;

/// A graph that grows by this many edges and counts is first sized up, with nothing kept but its last layer.
const LARGE_GRAPH: usize = 1 << 18;

/// The states that are branched from between two looks at the [`Pace`].
const STATES_AT_ONCE: usize = 2048;

/// Up to this many states, searching a layer is quicker than hashing.
const FEW_STATES: usize = 12;

/// Pascal's triangle, as far as a group can need it.
const CHOOSE: [[f64; 9]; 9] = {
    let mut rows = [[1.0; 9]; 9];
    let mut index = 0;
    while index < 81 {
        let (all, some) = (index / 9, index % 9);
        if 0 < some && some < all {
            rows[all][some] = rows[all - 1][some - 1] + rows[all - 1][some];
        }
        index += 1;
    }
    rows
};

/// Where the counts for `least..=most` mines are stored.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    pub(super) least: u32,
    pub(super) most: u32,
    at: u32,
}

impl Tally {
    pub(super) fn len(self) -> usize {
        (self.most - self.least) as usize + 1
    }

    pub(super) fn mines(self) -> Range<u32> {
        self.least..self.most + 1
    }

    pub(super) fn index(self, mines: u32) -> usize {
        (self.at + mines - self.least) as usize
    }

    pub(super) fn indices(self) -> Range<usize> {
        self.at as usize..self.at as usize + self.len()
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub(super) from: u32,
    pub(super) to: u32,
    pub(super) mines: u32,
}

impl Edge {
    /// The ways to put its mines in `group`.
    pub(super) fn ways<W: Weight>(self, group: &Group) -> W {
        CHOOSE[group.size()][self.mines as usize].into()
    }
}

/// A part whose graph is complete.
#[derive(Clone, Debug)]
pub(super) struct Counted {
    pub(super) groups: Range<usize>,
    /// The last node.
    pub(super) end: u32,
    /// The ways to fill all earlier parts.
    pub(super) before: Tally,
}

/// Why a part has no count.
pub(super) enum Stop {
    /// No state survives this group.
    Impossible(usize),
    OutOfWork,
}

#[derive(Debug, Default)]
pub(super) struct Counter<W> {
    pub(super) parts: Vec<Counted>,
    /// The ways to fill all parts.
    pub(super) all: Tally,
    pub(super) nodes: Vec<Tally>,
    /// The ways to get there, for each count of each tally.
    pub(super) ways: Vec<W>,
    /// The ways to finish the board from there.
    pub(super) onward: Vec<W>,
    edges: Vec<Edge>,
    layers: Vec<Range<usize>>,
    states: Vec<State>,
    next_states: Vec<State>,
    lookup: FxHashMap<State, usize>,
    pub(super) work: u64,
    pub(super) pace: Pace,
}

impl<W: Weight> Counter<W> {
    pub(super) fn reset(&mut self, frontier: &Frontier) {
        self.parts.clear();
        self.nodes.clear();
        self.edges.clear();
        self.layers.resize(frontier.groups.len(), 0..0);
        // Every empty tally shares this count: there is one way to place no mines.
        self.ways.clear();
        self.ways.push(1.0.into());
        self.work = 0;
    }

    pub(super) fn layer(&self, group: usize) -> &[Edge] {
        &self.edges[self.layers[group].clone()]
    }

    pub(super) fn tally(&self, part: &Counted) -> Tally {
        self.nodes[part.end as usize]
    }

    /// Builds and tallies the graph of `part`, unless that takes the work past `limit`.
    pub(super) async fn count(
        &mut self,
        all: &Frontier,
        part: &Part,
        limit: u64,
    ) -> Result<Tally, Stop> {
        if part.too_wide {
            return Err(Stop::OutOfWork);
        }
        let lengths = [self.nodes.len(), self.edges.len(), self.ways.len()];
        let counted = self.build(all, part, limit).await;
        if counted.is_err() {
            self.nodes.truncate(lengths[0]);
            self.edges.truncate(lengths[1]);
            self.ways.truncate(lengths[2]);
        }
        counted
    }

    /// Whether the rest of a graph, from its last layer through `groups`, can be built. If not, the work is spent just
    /// as if that had been tried, but the memory is not.
    async fn size_up(
        &mut self,
        all: &Frontier,
        groups: Range<usize>,
        limit: u64,
    ) -> Result<(), Stop> {
        let nodes = self.nodes[self.nodes.len() - self.states.len()..].into();
        let mut scout = Self {
            nodes,
            states: self.states.clone(),
            work: self.work,
            ..Self::default()
        };
        let result = scout.scout(all, groups, limit).await;
        result.inspect_err(|_| self.work = scout.work)
    }

    async fn scout(
        &mut self,
        all: &Frontier,
        groups: Range<usize>,
        limit: u64,
    ) -> Result<(), Stop> {
        for index in groups {
            let old = self.nodes.len();
            self.branch(all, index, limit).await?;
            self.nodes.drain(..old);
            self.edges.clear();
            let stored: usize = self.nodes.iter().map(|it| it.len()).sum();
            self.spend(stored as u64 * STORE_WORK, limit)?;
        }
        Ok(())
    }

    async fn build(&mut self, all: &Frontier, part: &Part, limit: u64) -> Result<Tally, Stop> {
        self.nodes.push(Tally::default());
        self.states.clear();
        self.states.push(0);
        let mut large = Some(self.edges.len() + self.ways.len() + LARGE_GRAPH);
        for index in part.groups.clone() {
            if large
                .take_if(|it| self.edges.len() + self.ways.len() > *it)
                .is_some()
            {
                self.size_up(all, index..part.groups.end, limit).await?;
            }
            let (first_node, first_edge) = (self.nodes.len(), self.edges.len());
            self.branch(all, index, limit).await?;
            self.tally_layer(all, index, first_node, first_edge, limit)?;
        }
        self.parts.push(Counted {
            groups: part.groups.clone(),
            end: self.nodes.len() as u32 - 1,
            before: Tally::default(),
        });
        Ok(self.nodes[self.nodes.len() - 1])
    }

    /// Tallies the layer of the group at `index`, which begins with this node and this edge.
    fn tally_layer(
        &mut self,
        all: &Frontier,
        index: usize,
        node: usize,
        edge: usize,
        limit: u64,
    ) -> Result<(), Stop> {
        self.layers[index] = edge..self.edges.len();
        let mut stored = self.ways.len();
        for node in &mut self.nodes[node..] {
            node.at = stored as u32;
            stored += node.len();
        }
        self.spend((stored - self.ways.len()) as u64 * STORE_WORK, limit)?;
        self.ways.resize(stored, W::default());
        for edge in &self.edges[edge..] {
            let (from, to) = (self.nodes[edge.from as usize], self.nodes[edge.to as usize]);
            let (old, new) = self.ways.split_at_mut(to.index(from.least + edge.mines));
            let ways = edge.ways(&all.groups[index]);
            for (sum, &count) in new.iter_mut().zip(&old[from.indices()]) {
                *sum += count * ways;
            }
        }
        Ok(())
    }

    fn spend(&mut self, work: u64, limit: u64) -> Result<(), Stop> {
        if self.work + work > limit {
            return Err(Stop::OutOfWork);
        }
        self.work += work;
        Ok(())
    }

    /// Adds the layer of nodes and edges for the group at `index`.
    async fn branch(&mut self, all: &Frontier, index: usize, limit: u64) -> Result<(), Stop> {
        self.next_states.clear();
        if self.states.len() > FEW_STATES {
            self.lookup.clear();
        }
        let mut done = 0;
        while done < self.states.len() {
            let (before, end) = (self.work, self.states.len().min(done + STATES_AT_ONCE));
            self.branch_from(done..end, all, &all.groups[index], limit)?;
            done = end;
            self.pace.after((self.work - before) * W::COST).await;
        }
        std::mem::swap(&mut self.states, &mut self.next_states);
        match self.states.is_empty() {
            true => Err(Stop::Impossible(index)),
            false => Ok(()),
        }
    }

    fn branch_from(
        &mut self,
        states: Range<usize>,
        frontier: &Frontier,
        group: &Group,
        limit: u64,
    ) -> Result<(), Stop> {
        let first_new = self.nodes.len() - self.next_states.len();
        let first_old = first_new - self.states.len();
        let few = self.states.len() <= FEW_STATES;
        for index in states {
            let (state, from) = (self.states[index], self.nodes[first_old + index]);
            let (mut fewest, mut most) = (0, group.size() as i8);
            for limit in frontier.limits(group) {
                let given = (state >> (4 * limit.slot)) as i8 & 15;
                (fewest, most) = (
                    fewest.max(limit.least - given),
                    most.min(limit.most - given),
                );
            }
            for mines in (fewest..most + 1).map(|mines| mines as u32) {
                self.spend(EDGE_WORK + from.len() as u64, limit)?;
                let next = (state.wrapping_add(group.per_mine.wrapping_mul(mines.into())))
                    .wrapping_sub(group.finished);
                let fresh = self.next_states.len();
                let place = if few {
                    (self.next_states.iter().position(|&it| it == next)).unwrap_or(fresh)
                } else {
                    *self.lookup.entry(next).or_insert(fresh)
                };
                let (least, most) = (from.least + mines, from.most + mines);
                if place == fresh {
                    self.next_states.push(next);
                    self.nodes.push(Tally { least, most, at: 0 });
                } else {
                    let node = &mut self.nodes[first_new + place];
                    (node.least, node.most) = (node.least.min(least), node.most.max(most));
                }
                let (from, to) = ((first_old + index) as u32, (first_new + place) as u32);
                self.edges.push(Edge { from, to, mines });
            }
        }
        Ok(())
    }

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
        for part in &mut self.parts {
            let (before, own) = (self.all, self.nodes[part.end as usize]);
            part.before = before;
            self.all = Tally {
                least: before.least + own.least,
                most: before.most + own.most,
                at: self.ways.len() as u32,
            };
            self.ways.resize(self.all.indices().end, W::default());
            let (old, new) = self.ways.split_at_mut(self.all.at as usize);
            for (shift, &ways) in old[own.indices()].iter().enumerate() {
                for (sum, &count) in new[shift..].iter_mut().zip(&old[before.indices()]) {
                    *sum += count * ways;
                }
            }
            self.pace
                .after((before.len() * own.len()) as u64 * W::COST)
                .await;
        }
        Ok(())
    }

    /// The same graphs, with counts that cannot overflow or underflow.
    pub(super) fn widen(&mut self) -> Counter<Wide> {
        Counter {
            parts: std::mem::take(&mut self.parts),
            nodes: std::mem::take(&mut self.nodes),
            edges: std::mem::take(&mut self.edges),
            layers: std::mem::take(&mut self.layers),
            ways: self.ways.iter().map(|&ways| ways.into()).collect(),
            ..Counter::default()
        }
    }

    pub(super) fn clear_onward(&mut self) {
        self.onward.clear();
        self.onward.resize(self.ways.len(), W::default());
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
        let mut after = self.all;
        for part in self.parts.iter().rev() {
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
    }

    /// Goes back through each part, and writes the chance of a mine on a cell of each group.
    pub(super) async fn spread(&mut self, frontier: &Frontier, chances: &mut [f64]) {
        for part in 0..self.parts.len() {
            for index in self.parts[part].groups.clone().rev() {
                let work;
                (chances[index], work) = self.spread_layer(&frontier.groups[index], index);
                self.pace.after(work * W::COST).await;
            }
        }
    }

    /// The chance for the group at `index`, and the work that it took.
    fn spread_layer(&mut self, group: &Group, index: usize) -> (f64, u64) {
        let (mut mined, mut clear, mut work) = (W::default(), W::default(), 0);
        for edge in &self.edges[self.layers[index].clone()] {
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
fn chance<W: Weight>(mined: W, mut clear: W) -> f64 {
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
