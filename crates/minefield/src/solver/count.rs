//! Counts layouts by dynamic programming along the frontier.
//!
//! Each part becomes a graph with a layer per group. A node is a [`State`], an edge puts some mines
//! in a group, and a path through all layers is a way to meet the part's numbers. Going forward, a
//! node tallies the ways to reach it, by mines used. Going back, it gets the ways to finish the
//! whole board from it. Their product along an edge is the number of layouts that use the edge.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{
    fold::{Fold, Room},
    frontier::{Frontier, Group, Part, State},
    weight::{Weight, Wide},
};
use crate::{MOST_NEIGHBOURS, support::job::WorkMeter};

/// The work of an edge and of a stored count, where a multiplication is 1.
const EDGE_WORK: u64 = 16;
pub(super) const STORE_WORK: u64 = 6;

/// A graph that grows by this many edges and counts is first sized up, with nothing kept but its last layer.
const LARGE_GRAPH: usize = 1 << 18;

/// The states that are branched from, or edges that are tallied, between two looks at the [`WorkMeter`].
const STATES_AT_ONCE: usize = 2048;
const EDGES_AT_ONCE: usize = 4096;

/// Up to this many states, searching a layer is quicker than hashing.
const FEW_STATES: usize = 12;

/// Pascal's triangle, as far as a group can need it.
const CHOOSE: [[f64; MOST_NEIGHBOURS + 1]; MOST_NEIGHBOURS + 1] = {
    let mut rows = [[1.0; _]; MOST_NEIGHBOURS + 1];
    let mut index = 0;
    while index < rows.len() * rows.len() {
        let (all, some) = (index / rows.len(), index % rows.len());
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
    pub(super) at: u32,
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

/// A part that has been counted.
#[derive(Clone, Debug)]
pub(super) struct Counted {
    pub(super) groups: Range<usize>,
    /// The last node.
    pub(super) end: u32,
    /// The ways to fill all earlier parts.
    pub(super) before: Tally,
    /// Stands for the graph, if there was no room for it.
    pub(super) fold: Option<Fold>,
}

/// Why a part has no count.
#[derive(Debug)]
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
    pub(super) edges: Vec<Edge>,
    pub(super) layers: Vec<Range<usize>>,
    pub(super) states: Vec<State>,
    pub(super) next_states: Vec<State>,
    /// Keyed by bytes, which need no padding.
    pub(super) lookup: FxHashMap<[u8; size_of::<State>()], u32>,
    /// A scout only finds out the work, so it keeps no edges.
    pub(super) is_scout: bool,
    pub(super) work: u64,
    pub(super) room: Room,
    pub(super) pace: WorkMeter,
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
        let start = self.lengths();
        let built = self.build(all, part, limit).await;
        built.inspect_err(|_| self.truncate(start))?;
        Ok(self.nodes[self.nodes.len() - 1])
    }

    async fn build(&mut self, all: &Frontier, part: &Part, limit: u64) -> Result<(), Stop> {
        let (start, work) = (self.lengths(), self.work);
        self.begin_graph();
        let mut large = Some(self.edges.len() + self.ways.len() + LARGE_GRAPH);
        let mut fold = None;
        for index in part.groups.clone() {
            let stored = self.edges.len() + self.ways.len();
            if (large.take_if(|it| stored > *it || self.work > self.room.0)).is_some()
                && self.size_up(all, index..part.groups.end, limit).await? > self.room.0
            {
                self.truncate(start);
                self.work = work;
                fold = Some(self.fold(all, part.groups.clone()).await);
                break;
            }
            self.layers[index] = self.add_layer(all, index, limit).await?;
        }
        self.parts.push(Counted {
            groups: part.groups.clone(),
            end: self.nodes.len() as u32 - 1,
            before: Tally::default(),
            fold,
        });
        Ok(())
    }

    fn lengths(&self) -> [usize; 3] {
        [self.nodes.len(), self.edges.len(), self.ways.len()]
    }

    fn truncate(&mut self, [nodes, edges, ways]: [usize; 3]) {
        self.nodes.truncate(nodes);
        self.edges.truncate(edges);
        self.ways.truncate(ways);
    }

    pub(super) fn begin_graph(&mut self) {
        self.nodes.push(Tally::default());
        self.states.clear();
        self.states.push(0);
    }

    /// Builds and tallies the layer of the group at `index`, and gives its edges.
    pub(super) async fn add_layer(
        &mut self,
        all: &Frontier,
        index: usize,
        limit: u64,
    ) -> Result<Range<usize>, Stop> {
        let (node, edge) = (self.nodes.len(), self.edges.len());
        self.branch(all, index, limit).await?;
        self.make_room(node, limit)?;
        let edges = edge..self.edges.len();
        for start in edges.clone().step_by(EDGES_AT_ONCE) {
            let work = self.tally_edges(
                &all.groups[index],
                start..edges.end.min(start + EDGES_AT_ONCE),
            );
            self.pace.after(work * W::COST).await;
        }
        Ok(edges)
    }

    /// Gives an empty tally to each node from this one on.
    fn make_room(&mut self, node: usize, limit: u64) -> Result<(), Stop> {
        let mut stored = self.ways.len();
        for node in &mut self.nodes[node..] {
            node.at = stored as u32;
            stored += node.len();
        }
        self.spend((stored - self.ways.len()) as u64 * STORE_WORK, limit)?;
        self.ways.resize(stored, W::default());
        Ok(())
    }

    /// Carries the counts along `edges`, and says how many there were.
    fn tally_edges(&mut self, group: &Group, edges: Range<usize>) -> u64 {
        let mut carried = 0;
        for edge in &self.edges[edges] {
            let (from, to) = (self.nodes[edge.from as usize], self.nodes[edge.to as usize]);
            let (old, new) = self.ways.split_at_mut(to.index(from.least + edge.mines));
            let ways = edge.ways(group);
            carried += from.len() as u64;
            for (sum, &count) in new.iter_mut().zip(&old[from.indices()]) {
                *sum += count * ways;
            }
        }
        carried
    }

    pub(super) fn spend(&mut self, work: u64, limit: u64) -> Result<(), Stop> {
        if self.work + work > limit {
            return Err(Stop::OutOfWork);
        }
        self.work += work;
        Ok(())
    }

    /// Adds the layer of nodes and edges for the group at `index`.
    pub(super) async fn branch(
        &mut self,
        all: &Frontier,
        index: usize,
        limit: u64,
    ) -> Result<(), Stop> {
        self.next_states.clear();
        if self.states.len() > FEW_STATES {
            self.lookup.clear();
        }
        let mut done = 0;
        while done < self.states.len() {
            let (before, end) = (self.work, self.states.len().min(done + STATES_AT_ONCE));
            self.branch_from(done..end, all, &all.groups[index], limit)?;
            done = end;
            if self.is_scout {
                self.edges.clear();
            }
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
                    *(self.lookup.entry(next.to_le_bytes())).or_insert(fresh as u32) as usize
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
}
