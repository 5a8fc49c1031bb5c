//! Small changes to the unknown cells of a board in play. Each keeps the total of mines, and leaves pinned cells alone.

use super::{deducer::Deducer, grader::Playthrough, paths};
use crate::{Size, board::links::Spot, support::random::Random};

/// Changes that are tried to give the rules a step.
const UNBLOCKING_TRIES: usize = 40;
const PARTNER_TRIES: usize = 60;
/// The cells that a reshuffle tries to flip.
const SHUFFLED: usize = 6;

/// Plays to the end by the two rules, flipping cells where they are stuck, and says whether it got there.
pub(super) fn finish(playthrough: &mut Playthrough, size: Size, random: &mut Random) -> bool {
    while !playthrough.advance_by_rules(size) {
        if !unblock(&mut playthrough.board, random) {
            return false;
        }
    }
    true
}

/// The same after moving a few mines that are out of sight, so that play gets stuck at new places.
pub(super) fn reshuffle(playthrough: &mut Playthrough, size: Size, random: &mut Random) -> bool {
    let board = &mut playthrough.board;
    for _ in 0..SHUFFLED {
        let mut spots =
            Vec::from_iter(pick(board.unknown(), random).filter(|&it| is_loose(board, it)));
        if add_partners(board, &mut spots, random) {
            flip_all(board, &spots);
        }
    }
    finish(playthrough, size, random)
}

/// Gives the rules a step on a board that they are stuck on, by flipping a cell beside a number and perhaps one nearby.
fn unblock(board: &mut Deducer, random: &mut Random) -> bool {
    let mut cells = board.frontier();
    cells.retain(|&it| !board.is_pinned(it));
    (0..UNBLOCKING_TRIES.min(4 * cells.len())).any(|_| {
        let one = cells[random.below(cells.len())];
        let [dx, dy] = [(); 2].map(|()| random.below(5) as i32 - 2);
        let other = board.links.offset(one, dx, dy);
        let has_other = other != one
            && board.is_unknown(other)
            && !board.is_pinned(other)
            && board.is_mine(other) != board.is_mine(one);
        let mut spots = Vec::from_iter([one].into_iter().chain(has_other.then_some(other)));
        spots.iter().for_each(|&it| board.flip(it));
        let gives_a_step = spots.iter().any(|&it| board.can_deduce_around(it));
        spots.iter().for_each(|&it| board.flip(it));
        gives_a_step && add_partners(board, &mut spots, random) && flip_all(board, &spots)
    })
}

pub(super) fn pick(spots: &[Spot], random: &mut Random) -> Option<Spot> {
    (!spots.is_empty()).then(|| spots[random.below(spots.len())])
}

/// Whether a flip of `spot` changes no number on show, and no deep step.
fn is_loose(board: &Deducer, spot: Spot) -> bool {
    !board.is_pinned(spot) && !board.touches_a_clue(spot)
}

/// Adds cells that no number touches, whose flips keep the total of mines.
fn add_partners(board: &Deducer, spots: &mut Vec<Spot>, random: &mut Random) -> bool {
    let mut surplus: i32 = spots
        .iter()
        .map(|&it| if board.is_mine(it) { -1 } else { 1 })
        .sum();
    for _ in 0..PARTNER_TRIES {
        if surplus == 0 {
            break;
        }
        let spot = board.unknown()[random.below(board.unknown().len())];
        if board.is_mine(spot) == (surplus > 0) && !spots.contains(&spot) && is_loose(board, spot) {
            spots.push(spot);
            surplus -= surplus.signum();
        }
    }
    surplus == 0
}

/// Flips all of `spots`, or none if that would wall in a safe cell.
pub(super) fn flip_all(board: &mut Deducer, spots: &[Spot]) -> bool {
    let [first, others @ ..] = spots else {
        return true;
    };
    if !paths::survive_flip(board, *first) {
        return false;
    }
    board.flip(*first);
    let is_possible = flip_all(board, others);
    if !is_possible {
        board.flip(*first);
    }
    is_possible
}
