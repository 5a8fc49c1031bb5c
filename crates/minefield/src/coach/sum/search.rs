//! Finds which clues to add and which to subtract.

use std::collections::BTreeMap;

use super::Term;
use crate::Cell;

/// A set of terms, with a bit for each.
pub(super) type Terms = u32;

/// With more terms than this, only one against the rest is tried.
const MOST_TRIED_EVERY_WAY: usize = 14;

/// The terms that are added, and what follows.
pub(super) struct Signs {
    pub plus: Terms,
    pub gap: usize,
    pub safe: Vec<Cell>,
    pub mines: Vec<Cell>,
}

/// The signs with the least gap that settle `cell`. Each term gets one, since a proof has none to spare.
pub(super) fn best_signs(terms: &[Term], cell: Cell, is_mine: bool) -> Option<Signs> {
    let all: Terms = Terms::checked_shl(1, terms.len() as u32)? - 1;
    let mut holders = BTreeMap::<Cell, Terms>::new();
    for (index, term) in terms.iter().enumerate() {
        for &cell in &term.cells {
            *holders.entry(cell).or_default() |= 1 << index;
        }
    }
    // Cells that the same terms hold weigh the same.
    let mut alike = BTreeMap::<Terms, i32>::new();
    holders
        .values()
        .for_each(|&it| *alike.entry(it).or_default() += 1);

    let weight = |held_by: Terms, plus: Terms| {
        (held_by & plus).count_ones() as i32 - (held_by & !plus).count_ones() as i32
    };
    let gap = |plus: Terms| {
        let room = alike
            .iter()
            .map(|(&held_by, cells)| cells * weight(held_by, plus).max(0));
        let needs = terms
            .iter()
            .enumerate()
            .map(|(index, it)| it.need as i32 * weight(1 << index, plus));
        room.sum::<i32>() - needs.sum::<i32>()
    };
    let tries = match terms.len() {
        ..=MOST_TRIED_EVERY_WAY => Vec::from_iter(0..=all),
        count => (0..count).flat_map(|it| [1 << it, all ^ 1 << it]).collect(),
    };
    let (held_by, sign) = (*holders.get(&cell)?, if is_mine { 1 } else { -1 });
    let (gap, plus) = (tries.into_iter())
        .filter(|&plus| sign * weight(held_by, plus) > 0)
        .map(|plus| (gap(plus), plus))
        .filter(|&(gap, plus)| (0..sign * weight(held_by, plus)).contains(&gap))
        .min()?;

    let settled = |sign: i32| {
        let heavy = holders.iter().filter(|it| sign * weight(*it.1, plus) > gap);
        let mut cells = Vec::from_iter(heavy.map(|it| *it.0));
        cells.sort_unstable_by_key(|it| (it.y, it.x));
        cells
    };
    Some(Signs {
        plus,
        gap: gap as usize,
        safe: settled(-1),
        mines: settled(1),
    })
}
