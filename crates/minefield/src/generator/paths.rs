//! Keeping the safe cells in one piece. A safe cell that mines wall in could never be reached.

use super::deducer::Deducer;
use crate::board::links::{Directions, Spot, directions};

/// A way round a new mine may stray this many columns and rows from it.
const REACH: i32 = 4;
const SIDE: i32 = 2 * REACH + 1;

/// Whether the safe cells, which are connected now, stay so when `spot` is flipped. It looks only
/// nearby, so it may refuse a mine that a long detour would allow.
pub(super) fn survive_flip(board: &Deducer, spot: Spot) -> bool {
    stay_connected(board, spot, !board.is_mine(spot))
}

/// The same, whether or not the flip has been made.
pub(super) fn stay_connected(board: &Deducer, spot: Spot, becomes_mine: bool) -> bool {
    let safe = board.links.those(spot, |it| board.is_safe(it));
    match becomes_mine {
        false => safe != 0,
        true => touch_in_a_chain(board, spot, safe) || have_a_way_round(board, spot, safe),
    }
}

/// Whether these neighbours of `spot` are joined by themselves.
fn touch_in_a_chain(board: &Deducer, spot: Spot, safe: Directions) -> bool {
    let touching = &board.links.around(spot).touching;
    let mut reached = safe & safe.wrapping_neg();
    let mut newest = reached;
    while newest != 0 && reached != safe {
        newest = directions(newest).fold(0, |all, it| all | touching[it]) & safe & !reached;
        reached |= newest;
    }
    reached == safe
}

/// Whether they are joined by safe cells nearby, other than `spot`.
fn have_a_way_round(board: &Deducer, spot: Spot, safe: Directions) -> bool {
    // The places nearby, as bits. One that is further off has none.
    let bit = |[x, y]: [i32; 2]| match x.abs().max(y.abs()) <= REACH {
        true => 1u128 << ((y + REACH) * SIDE + x + REACH),
        false => 0,
    };
    let around = board.links.around(spot);
    if directions(safe).any(|it| bit(around.offsets[it]) == 0) {
        return false;
    }
    let wanted: u128 = directions(safe).map(|it| bit(around.offsets[it])).sum();
    let first = safe.trailing_zeros() as usize;
    let start = (
        spot.wrapping_add_signed(around.steps[first]),
        around.offsets[first],
    );
    let (mut queue, mut next, mut end) = ([start; (SIDE * SIDE) as usize], 0, 1);
    let mut reached = bit(start.1);
    while next < end && wanted & !reached != 0 {
        let (from, [x, y]) = queue[next];
        let around = board.links.around(from);
        for way in directions(
            board
                .links
                .those(from, |it| board.is_safe(it) & (it != spot)),
        ) {
            let place = [x + around.offsets[way][0], y + around.offsets[way][1]];
            if bit(place) & !reached != 0 {
                reached |= bit(place);
                queue[end] = (from.wrapping_add_signed(around.steps[way]), place);
                end += 1;
            }
        }
        next += 1;
    }
    wanted & !reached == 0
}
