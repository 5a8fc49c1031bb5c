//! Fair mode, in which a forced guess is safe.

mod shift;

use crate::{Cell, Layout, Position, random::Random, solver};

/// The layout to go on with before `cell` is revealed, or `None` if `layout` stands.
///
/// It stands if the cell is safe anyway, if it is provably a mine, or if some cell is provably safe.
/// Otherwise the new layout fits `position` and the total of mines, and has no mine on `cell`.
///
/// If `layout` was uniform among those that fit, the one to go on with is uniform among those that
/// also leave `cell` clear: it is so when it is kept for being clear, and it is drawn so when it is
/// not. Past the solver's work limit the new layout comes from a bounded search near the
/// old one, so it fits but is not uniform.
pub fn redraw(position: &Position, layout: &Layout, cell: Cell, seed: u64) -> Option<Layout> {
    let is_on_board = position.size() == layout.size() && layout.grid().contains(cell);
    if !(is_on_board && position.tile(cell).can_open() && layout.is_mine(cell)) {
        return None;
    }
    let analysis = solver::analyze(position).ok()?;
    if analysis.is_mine(cell) || analysis.safe_cells().next().is_some() {
        return None;
    }
    let mut random = Random::new(seed);
    let uniform = (analysis.is_exact()).then(|| solver::sample(position, cell, &mut random));
    (uniform.flatten()).or_else(|| shift::clear(position, layout, &analysis, cell, &mut random))
}
