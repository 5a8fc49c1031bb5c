//! Fair mode, in which a forced guess is safe.

mod sealed;

use crate::{
    Cell, Layout, Move, Position, Steps, rules,
    solver::{self, Analysis, WORK_LIMIT},
    support::random::Random,
};

/// Whether opening `cells` is a guess that waiting could not make any better: no cell is provably safe, or
/// each that is in doubt is part of a 50/50 that no later move could settle.
///
/// It is `None` if the position is too tangled to tell.
pub(crate) async fn is_forced(
    position: &Position,
    analysis: &Analysis,
    cells: &[Cell],
) -> Option<bool> {
    if cells.iter().any(|&it| analysis.is_mine(it)) {
        return Some(false);
    }
    if analysis.safe_cells().next().is_none() {
        return analysis.is_all_decided().then_some(true);
    }
    let mut is_forced = Some(true);
    for &cell in cells.iter().filter(|&&it| !analysis.is_safe(it)) {
        match sealed::is_sealed(position, analysis, cell).await {
            Some(true) => {}
            Some(false) => return Some(false),
            None => is_forced = None,
        }
    }
    is_forced
}

/// The layout to go on with before `played`, a reveal or a chord, or `None` if `layout` stands.
///
/// It stands if the move is safe anyway, if no layout makes it safe, or if some cell is provably safe and the
/// guess is more than a 50/50 that no later move could settle. Otherwise the new layout fits `position` and
/// the total of mines, and has no mine on the cells that the move opens.
///
/// If `layout` was uniform among those that fit, the one to go on with is uniform among those that
/// also leave the cells clear: it is so when it is kept for being clear, and it is drawn so when it is
/// not. In a tangled position the new layout comes from a bounded search near the old one, so it fits but is not
/// uniform, and a guess that cannot be judged gets the benefit of the doubt.
///
/// Most redraws take one step.
pub fn redraw_in_steps(
    position: Position,
    layout: Layout,
    played: Move,
    seed: u64,
) -> Steps<Option<Layout>> {
    Steps::new(|_| async move { redrawing(&position, &layout, played, seed).await })
}

async fn redrawing(
    position: &Position,
    layout: &Layout,
    played: Move,
    seed: u64,
) -> Option<Layout> {
    let cells = rules::targets(position.grid(), played, |cell| position.tile(cell));
    if position.size() != layout.size() || !cells.iter().any(|&it| layout.is_mine(it)) {
        return None;
    }
    let known = solver::Knowledge::new(position);
    let analysis = solver::certainties(&known, WORK_LIMIT).await.ok()?;
    if is_forced(position, &analysis, &cells).await == Some(false) {
        return None;
    }
    solver::sample(position, layout, &cells, &mut Random::new(seed)).await
}
