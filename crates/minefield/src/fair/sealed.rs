//! Tells a 50/50 that no later move could settle.

use rustc_hash::FxHashMap;

use crate::{
    Cell, Position,
    solver::{self, Analysis, Fact},
};

/// Whether the cells that stand or fall with `cell` can trade their mines unseen: with the total unchanged,
/// and the same number on every other cell that is open or ever could be.
pub(super) async fn is_sealed(position: &Position, analysis: &Analysis, cell: Cell) -> bool {
    let is_even = analysis
        .mine_probability(cell)
        .is_some_and(|it| (it - 0.5).abs() < 1e-9);
    if analysis.is_exact() && !is_even {
        return false;
    }
    let mined = solver::suppose(position, &[cell], true).await;
    let (Some(mined), Some(clear)) = (mined, solver::suppose(position, &[cell], false).await)
    else {
        return false;
    };
    let change = |cell| match [&mined, &clear].map(|known| known.at(known.spot(cell)).fact) {
        [Fact::Mine, Fact::Safe] => Some((cell, -1)),
        [Fact::Safe, Fact::Mine] => Some((cell, 1)),
        _ => None,
    };
    let grid = position.grid();
    let changes: FxHashMap<Cell, i32> = grid.cells().filter_map(change).collect();
    let sees_no_change = |witness| {
        grid.neighbours(witness)
            .filter_map(|it| changes.get(&it))
            .sum::<i32>()
            == 0
    };
    changes.values().sum::<i32>() == 0
        && (changes.keys().flat_map(|&it| grid.neighbours(it)))
            .filter(|it| !changes.contains_key(it) && !analysis.is_mine(*it))
            .all(sees_no_change)
}
