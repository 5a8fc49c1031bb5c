//! Makes a board Medium, by moving mines and keeping each change that loses no pair step.

use super::{flips, graded::Budget, grader::Playthrough};
use crate::{Grade, Layout, Size, support::random::Random};

/// After so many changes in a row that gain nothing, the board is given up.
const PATIENCE: usize = 150;

pub(super) async fn add_pair_steps(
    mut best: Playthrough,
    size: Size,
    budget: &mut Budget,
    random: &mut Random,
) -> Option<Layout> {
    let (mut fruitless, is_choosy) = (0, budget.is_choosy());
    // Pair steps gather at the end of a game, so only half of those that count may come with its last quarter.
    let count = |it: &Playthrough| {
        let early = it.stuck_points.partition_point(|it| !it.is_late(size));
        it.stuck_points
            .len()
            .min(if is_choosy { 2 * early } else { usize::MAX })
    };
    while count(&best) < Grade::Medium.least_steps(size) {
        if fruitless == PATIENCE || !budget.spend(size.grid().area()).await {
            return None;
        }
        let mut changed = best.clone();
        let point = best
            .stuck_points
            .get(random.below(best.stuck_points.len() + 1));
        changed.rewind(point.map_or(1, |it| it.known_after));
        let is_solved = flips::reshuffle(&mut changed, size, random);
        fruitless = if is_solved && count(&changed) > count(&best) {
            0
        } else {
            fruitless + 1
        };
        if is_solved && count(&changed) >= count(&best) {
            best = changed;
        }
    }
    Some(best.board.layout())
}
