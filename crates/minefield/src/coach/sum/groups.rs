//! Turns a sum into bounds on groups of cells.
//!
//! Where a plus clue and a minus clue hold the same cell it cancels, and such cells are a group. A minus clue allows
//! *at most* so many mines there, and a plus clue needs *at least* so many. One clue is made the hub, and the others hang
//! from it as a tree, so each bound rests only on those further out. Clues that form a ring have no such tree, and then
//! several of one side are the hub together.

use super::{Bound, Group, Hub, Source, Term, search::Terms};
use crate::Cell;

/// A term in the tree, or the hub.
struct Branch {
    /// `None` for the hub.
    term: Option<usize>,
    is_plus: bool,
    parent: usize,
    depth: usize,
    /// The cells that it shares with its parent.
    shared: Vec<Cell>,
    /// Its cells that have not cancelled. The hub has one twice if two of its terms hold it.
    own: Vec<Cell>,
}

/// The clearest way to tell the sum in which the terms `plus` are added. With a gap, the hub is a whole side, since the words
/// then speak of cells that count for several clues of a side.
pub(super) fn arrange(terms: &[Term], plus: Terms, gap: usize) -> Option<(Hub, Vec<Group>)> {
    let all: Terms = (1 << terms.len()) - 1;
    // The total holds every cell, so no group of its own would be worth drawing.
    let total = (terms.iter().position(|it| it.source == Source::Total)).map_or(0, |it| 1 << it);
    let hubs = (0..terms.len())
        .filter(|_| gap == 0)
        .map(|it| 1 << it)
        .chain([plus, all ^ plus]);
    let ways = (hubs.filter(|&hub| hub != 0 && hub & total == total))
        .filter_map(|hub| Some((hub, grow(terms, plus, hub)?)))
        .map(|(hub, tree)| (tree.last().map(|it| it.depth), bounds(terms, hub, &tree)));
    let (_, best) = ways.min_by_key(|(depth, (hub, groups))| {
        let says_nothing = |it: &&Group| match it.bound {
            Bound::AtMost => it.count >= it.cells.len(),
            Bound::AtLeast | Bound::Exactly => it.count == 0,
        };
        let idle = groups.iter().filter(says_nothing).count();
        (
            idle,
            hub.sources.len(),
            *depth,
            hub.own.is_empty(),
            !hub.is_plus,
        )
    })?;
    Some(best)
}

/// The tree around `hub`, each branch after its parent, if it has every term and all that can cancel has.
fn grow(terms: &[Term], plus: Terms, hub: Terms) -> Option<Vec<Branch>> {
    let (in_hub, mut waiting): (Vec<_>, Vec<_>) =
        (0..terms.len()).partition(|it| hub >> it & 1 == 1);
    let mut tree = vec![Branch {
        term: None,
        is_plus: hub & plus != 0,
        parent: 0,
        depth: 0,
        shared: Vec::new(),
        own: in_hub
            .iter()
            .flat_map(|&it| terms[it].cells.clone())
            .collect(),
    }];
    let mut parent = 0;
    while parent < tree.len() {
        let (is_plus, depth) = (!tree[parent].is_plus, tree[parent].depth + 1);
        waiting.retain(|&term| {
            if (plus >> term & 1 == 1) != is_plus {
                return true;
            }
            let theirs = &mut tree[parent].own;
            let mut take =
                |cell: &Cell| (theirs.iter().position(|it| it == cell)).map(|it| theirs.remove(it));
            let (shared, own): (Vec<_>, Vec<_>) =
                terms[term].cells.iter().partition(|&it| take(it).is_some());
            let is_apart = shared.is_empty();
            tree.extend((!is_apart).then_some(Branch {
                term: Some(term),
                is_plus,
                parent,
                depth,
                shared,
                own,
            }));
            is_apart
        });
        parent += 1;
    }
    let own_cells =
        |is_plus| (tree.iter().filter(move |it| it.is_plus == is_plus)).flat_map(|it| &it.own);
    let could_cancel = own_cells(true).any(|cell| own_cells(false).any(|it| it == cell));
    (waiting.is_empty() && !could_cancel).then_some(tree)
}

/// Works from the tips of the tree to its hub.
fn bounds(terms: &[Term], hub: Terms, tree: &[Branch]) -> (Hub, Vec<Group>) {
    let mut groups = Vec::new();
    let beside = add_groups(terms, tree, 0, &mut groups);
    let in_hub = || (terms.iter().enumerate().filter(|it| hub >> it.0 & 1 == 1)).map(|it| it.1);
    let mut cells = Vec::from_iter(in_hub().flat_map(|it| &it.cells));
    let mut own = tree[0].own.clone();
    cells.sort_unstable();
    own.sort_unstable();
    own.dedup();
    let hub = Hub {
        sources: in_hub().map(|it| it.source).collect(),
        is_plus: tree[0].is_plus,
        shown: in_hub().map(|it| it.shown).sum(),
        need: in_hub().map(|it| it.need).sum(),
        left: in_hub()
            .find(|it| it.source == Source::Total)
            .map(|it| it.need),
        given: beside.iter().map(|&it| groups[it].count).collect(),
        own,
        cells: cells.chunk_by(|a, b| a == b).map(|it| *it[0]).collect(),
        doubled: (cells
            .windows(2)
            .filter(|it| it[0] == it[1])
            .map(|it| *it[0]))
        .collect(),
    };
    (hub, groups)
}

/// Adds the groups of all that hangs from `parent`, and gives the places of those that it shares.
fn add_groups(
    terms: &[Term],
    tree: &[Branch],
    parent: usize,
    groups: &mut Vec<Group>,
) -> Vec<usize> {
    let mut places = Vec::new();
    for (index, branch) in tree.iter().enumerate().filter(|it| it.1.parent == parent) {
        let Some(term) = branch.term.map(|it| &terms[it]) else {
            continue;
        };
        let rests_on = add_groups(terms, tree, index, groups);
        let further: usize = rests_on.iter().map(|&it| groups[it].count).sum();
        let (bound, elsewhere) = match branch.is_plus {
            _ if branch.own.is_empty() && rests_on.is_empty() => (Bound::Exactly, 0),
            true => (Bound::AtLeast, further + branch.own.len()),
            false => (Bound::AtMost, further),
        };
        places.push(groups.len());
        groups.push(Group {
            source: term.source,
            cells: branch.shared.clone(),
            bound,
            count: term.need.saturating_sub(elsewhere),
            rests_on,
            shown: term.shown,
            need: term.need,
        });
    }
    places
}
