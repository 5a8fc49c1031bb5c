//! Finds the numbers behind a claim whose reasons lie too far apart, or are too tangled, for a window.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::facts::{Clue, Facts};
use crate::{
    Cell,
    solver::{self, Clash},
};

/// Numbers that rule out, with no help from the total, that the unknown `cells` are all mines or are all safe.
pub(super) async fn numbers_against(facts: &Facts, cells: &[Cell], are_mines: bool) -> Clash<Clue> {
    let mines = if are_mines { cells.len() } else { 0 };
    numbers_that_clash(facts, cells, (cells, mines)).await
}

/// Numbers that are linked to the cells `near`, and cannot all be met if some of those hold the `supposed` mines.
pub(super) async fn numbers_that_clash(
    facts: &Facts,
    near: &[Cell],
    supposed: (&[Cell], usize),
) -> Clash<Clue> {
    let mut places = FxHashMap::<Cell, usize>::default();
    let (mut numbers, mut seen) = (Vec::<Clue>::new(), FxHashSet::default());
    let mut pending = VecDeque::from_iter(near.iter().copied());
    while let Some(cell) = pending.pop_front() {
        if places.contains_key(&cell) {
            continue;
        }
        places.insert(cell, places.len());
        for clue in facts.clues_around(cell).filter(|it| seen.insert(it.at)) {
            pending.extend(clue.cells());
            numbers.push(clue);
        }
    }
    let clue = |cells: &[Cell], need: usize| {
        (
            Vec::from_iter(cells.iter().map(|it| places[it])),
            need as i32,
        )
    };
    let supposed = clue(supposed.0, supposed.1);
    let clues = Vec::from_iter(numbers.iter().map(|it| clue(it.cells(), it.need.into())));
    match solver::clash(places.len(), &supposed, &clues).await {
        Clash::Among(found) => Clash::Among(found.into_iter().map(|it| numbers[it]).collect()),
        Clash::None => Clash::None,
        Clash::Unknown => Clash::Unknown,
    }
}
