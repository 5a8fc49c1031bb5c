//! Tells a 50/50 that no later move could settle.

use rustc_hash::FxHashMap;

use crate::{Cell, Position, solver::Analysis};

/// Whether the cells that stand or fall with `cell` can trade their mines unseen: with the total unchanged,
/// and the same number on every other cell that is open or ever could be. It is `None` if that could not be worked out.
pub(super) async fn is_sealed(
    position: &Position,
    analysis: &Analysis,
    cell: Cell,
) -> Option<bool> {
    let is_even = analysis
        .mine_probability(cell)
        .is_some_and(|it| (it - 0.5).abs() < 1e-9);
    if analysis.is_exact() && !is_even {
        return Some(false);
    }
    let mined = analysis.suppose(cell, true).await;
    let (Some(mined), Some(clear)) = (mined, analysis.suppose(cell, false).await) else {
        return Some(false);
    };
    let change = |cell| match [&mined, &clear].map(|it| it.mine_probability(cell)) {
        [Some(1.0), Some(0.0)] => Some((cell, -1)),
        [Some(0.0), Some(1.0)] => Some((cell, 1)),
        _ => None,
    };
    let grid = position.grid();
    let safe_one_way = mined.safe_cells().chain(clear.safe_cells());
    let changes: FxHashMap<Cell, i32> = safe_one_way.filter_map(change).collect();
    let sees_no_change = |witness| {
        grid.neighbours(witness)
            .filter_map(|it| changes.get(&it))
            .sum::<i32>()
            == 0
    };
    let witnesses = (changes.keys().flat_map(|&it| grid.neighbours(it)))
        .filter(|it| !changes.contains_key(it) && !analysis.is_mine(*it));
    let seeing = Vec::from_iter(witnesses.filter(|&it| !sees_no_change(it)));
    // A cell that is not decided may stand or fall with these too, and make up for a change.
    let both = [&mined, &clear];
    let is_known = |cell| {
        let is_in_doubt =
            |it: &&Analysis| it.is_decided(cell) && !it.is_safe(cell) && !it.is_mine(cell);
        both.iter().any(is_in_doubt) || both.iter().all(|it| it.is_decided(cell))
    };
    if !seeing.is_empty() {
        let surely_sees = |&it: &Cell| analysis.is_decided(it) && grid.block(it).all(is_known);
        return seeing.iter().any(surely_sees).then_some(false);
    }
    match changes.values().sum() {
        0 => Some(true),
        _ => grid.cells().all(is_known).then_some(false),
    }
}
