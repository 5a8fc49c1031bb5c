//! Keeping the safe cells in one piece. A safe cell that mines wall in could never be reached.

use super::deducer::{Deducer, MARGIN, Site};

/// Whether the safe cells, which are connected now, stay so when `site` is flipped. It looks only
/// nearby, so it may refuse a mine that a long detour would allow.
pub(super) fn survive_flip(board: &Deducer, site: Site) -> bool {
    if board.is_mine(site) {
        return safe_cells_within(board, site, 1) != 0;
    }
    let neighbours = safe_cells_within(board, site, 1);
    are_joined(neighbours, neighbours)
        || are_joined(neighbours, safe_cells_within(board, site, MARGIN))
}

/// Bits per row of a window. The spare one keeps a flood from wrapping into the next row.
const ROW: isize = 2 * MARGIN + 2;

/// The safe cells around `site`, without that one, as the bits of a window centred on it.
#[inline]
fn safe_cells_within(board: &Deducer, site: Site, reach: isize) -> u128 {
    let bit = |dx, dy| (dy + MARGIN) * ROW + dx + MARGIN;
    let mut window = 0;
    for dy in -reach..=reach {
        for dx in -reach..=reach {
            window |= u128::from(board.is_safe(board.beside(site, dx, dy))) << bit(dx, dy);
        }
    }
    window & !(1 << bit(0, 0))
}

/// Whether a king can walk between all of `cells` without leaving `ground`.
fn are_joined(cells: u128, ground: u128) -> bool {
    let mut reached = cells & cells.wrapping_neg();
    while cells & !reached != 0 {
        let widened = reached | reached << 1 | reached >> 1;
        let grown = (widened | widened << ROW | widened >> ROW) & ground;
        if grown == reached {
            return false;
        }
        reached = grown;
    }
    true
}
