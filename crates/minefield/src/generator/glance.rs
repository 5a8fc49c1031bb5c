//! A quick look at whether a few numbers settle a cell, before the solver is asked which.

use super::deducer::Deducer;
use crate::{MOST_NEIGHBOURS, board::links::Spot};

impl Deducer {
    pub(super) fn has_certain_cell(&self) -> bool {
        (self.known().iter()).any(|&it| self.is_clue(it) && self.has_certain_cell_near(it))
    }

    /// Whether the numbers within two steps of `spot` settle some cell. It is the solver's question,
    /// asked of so few cells that trying every layout is quicker.
    pub(super) fn has_certain_cell_near(&self, spot: Spot) -> bool {
        let partners = self.links.around(spot).partners.iter();
        let numbers = partners.map(|it| spot.wrapping_add_signed(it.step));
        let (mut cells, mut clues) = (Vec::with_capacity(32), Vec::with_capacity(16));
        for number in numbers.filter(|&it| self.is_clue(it)) {
            if cells.len() + MOST_NEIGHBOURS > u64::BITS as usize {
                break;
            }
            let bits = self.unknown_around(number).map(|cell| {
                let place = cells
                    .iter()
                    .position(|&it| it == cell)
                    .unwrap_or(cells.len());
                cells.extend((place == cells.len()).then_some(cell));
                1 << place
            });
            clues.push((bits.sum::<u64>(), self.at(number).need));
        }
        let mut certain = [clues.iter().fold(0, |all, clue| all | clue.0); 2];
        clues.len() > 2 && rule_out(&clues, 0, 0, &mut certain, &mut 200).is_some()
    }
}

/// Narrows down the cells that are safe in every layout, and those that are mines. It stops once there
/// are none, or when `work` runs out.
fn rule_out(
    clues: &[(u64, u8)],
    decided: u64,
    mines: u64,
    certain: &mut [u64; 2],
    work: &mut u32,
) -> Option<()> {
    *work = work.checked_sub(1)?;
    let [(cells, need), later @ ..] = clues else {
        *certain = [certain[0] & !mines, certain[1] & mines];
        return (*certain != [0; 2]).then_some(());
    };
    let fresh = cells & !decided;
    std::iter::successors(Some(fresh), |it| Some(it.checked_sub(1)? & fresh))
        .filter(|added| ((mines | added) & cells).count_ones() == u32::from(*need))
        .try_for_each(|added| rule_out(later, decided | fresh, mines | added, certain, work))
}
