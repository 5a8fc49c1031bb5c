//! Small changes to the unknown cells of a board in play. Each keeps the total of mines, and leaves pinned cells alone.

use super::{deducer::Deducer, grader::Playthrough, paths, repair::Repair};
use crate::{Size, board::links::Spot, support::random::Random};

const PARTNER_TRIES: usize = 60;
/// The cells that a reshuffle tries to flip.
const SHUFFLED: usize = 6;

/// Plays to the end by the two rules, with repairs if they get stuck, and says whether it got there.
pub(super) fn finish(playthrough: &mut Playthrough, size: Size, random: &mut Random) -> bool {
    let start = playthrough.board.known().len();
    if playthrough.advance_by_rules(size) {
        return true;
    }
    let later = playthrough.stuck_points.iter().map(|it| it.known);
    let checkpoints = Vec::from_iter([start].into_iter().chain(later.filter(|&it| it > start)));
    let Some(board) = Repair::finish(playthrough.board.clone(), size, checkpoints, random) else {
        return false;
    };
    // A repair does not say where play gets stuck, so the rest is played once more.
    playthrough.board = board;
    playthrough.rewind(start);
    playthrough.advance_by_rules(size)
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
