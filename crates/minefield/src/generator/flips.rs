//! Small changes to the unknown cells of a board in play, which take easy moves away or give one. Each keeps
//! the total of mines, and leaves pinned cells alone.

use super::{deducer::Deducer, paths};
use crate::{board::links::Spot, support::random::Random};

/// Changes that are tried to take away an easy step, and to give one.
const BLOCKING_TRIES: usize = 12;
const UNBLOCKING_TRIES: usize = 40;
/// Flips for each cell in the search for a deep step.
const DEEPENING_TRIES: usize = 20;
const PARTNER_TRIES: usize = 60;
/// How often play may slip through before a place is given up.
const MOST_SLIPS: usize = 4;
/// With more numbers that give an easy step, play is too wide to block.
const MOST_EASY_CLUES: usize = 10;

/// Gives the rules a step on a board that they are stuck on.
pub(super) fn unblock(board: &mut Deducer, random: &mut Random) -> bool {
    let cells = free_cells(board, board.known());
    change(
        board,
        &cells,
        UNBLOCKING_TRIES.min(4 * cells.len()),
        random,
        has_easy_step,
    )
    .is_some()
}

/// Moves one mine that is out of sight, so that the search finds new places to stop play.
pub(super) fn move_a_mine(board: &mut Deducer, random: &mut Random) -> bool {
    let Some(spot) = pick(board.unknown(), random) else {
        return false;
    };
    let mut spots = vec![spot];
    is_loose(board, spot) && add_partners(board, &mut spots, random) && flip_all(board, &spots)
}

/// Flips cells until play is stuck, but for what a group of numbers settles.
pub(super) fn block(board: &mut Deducer, random: &mut Random) -> bool {
    let mut flipped = Vec::new();
    for _ in 0..MOST_SLIPS {
        let mut easy = board.known().to_vec();
        easy.retain(|&it| board.can_deduce_at(it));
        if easy.len() > MOST_EASY_CLUES {
            return false;
        }
        for &clue in &easy {
            let is_blocked = |board: &Deducer, spots: &[Spot]| {
                !board.can_deduce_at(clue) && !has_easy_step(board, spots)
            };
            if board.can_deduce_at(clue) {
                let cells = free_cells(board, &[clue]);
                let tries = BLOCKING_TRIES.min(3 * cells.len());
                flipped.extend(change(board, &cells, tries, random, is_blocked));
            }
        }
        if !board.settle_one() {
            return deepen(board, &flipped, random);
        }
    }
    false
}

/// Wanders among the layouts of a few cells on which the rules stay stuck, until a group of numbers settles one.
fn deepen(board: &mut Deducer, blocked: &[Spot], random: &mut Random) -> bool {
    if blocked.iter().any(|&it| board.has_certain_cell_near(it)) {
        return true;
    }
    let mut cells = free_cells(board, board.known());
    let Some(anchor) = pick(&cells, random) else {
        return false;
    };
    cells.sort_unstable();
    cells.dedup();
    cells.retain(|&it| board.links.cell(it).distance(board.links.cell(anchor)) <= 2);
    let before = Vec::from_iter(cells.iter().map(|&it| board.is_mine(it)));
    let is_found = (0..DEEPENING_TRIES * cells.len()).any(|_| {
        let spots = [(); 2].map(|()| cells[random.below(cells.len())]);
        let spots = &spots[..if spots[0] == spots[1] {
            1
        } else {
            1 + random.below(2)
        }];
        spots.iter().for_each(|&it| board.flip(it));
        if has_easy_step(board, spots) {
            spots.iter().for_each(|&it| board.flip(it));
            return false;
        }
        board.has_certain_cell_near(spots[0])
    });
    let changed = cells
        .iter()
        .zip(before)
        .filter(|&(&spot, was)| board.is_mine(spot) != was);
    let mut spots = Vec::from_iter(changed.map(|it| *it.0));
    spots.iter().for_each(|&it| board.flip(it));
    is_found && add_partners(board, &mut spots, random) && flip_all(board, &spots)
}

fn pick(spots: &[Spot], random: &mut Random) -> Option<Spot> {
    (!spots.is_empty()).then(|| spots[random.below(spots.len())])
}

fn free_cells(board: &Deducer, known: &[Spot]) -> Vec<Spot> {
    let clues = known.iter().filter(|&&it| board.is_clue(it));
    let cells = clues.flat_map(|&it| board.unknown_around(it));
    cells.filter(|&it| !board.is_pinned(it)).collect()
}

/// Looks for one of `cells`, and perhaps one nearby, whose flips are good, and makes them.
fn change(
    board: &mut Deducer,
    cells: &[Spot],
    tries: usize,
    random: &mut Random,
    is_good: impl Fn(&Deducer, &[Spot]) -> bool,
) -> Option<Spot> {
    (0..tries).find_map(|_| {
        let one = cells[random.below(cells.len())];
        let [dx, dy] = [(); 2].map(|()| random.below(5) as i32 - 2);
        let other = board.links.offset(one, dx, dy);
        let has_other = other != one
            && board.is_unknown(other)
            && !board.is_pinned(other)
            && board.is_mine(other) != board.is_mine(one);
        let mut spots = Vec::from_iter([one].into_iter().chain(has_other.then_some(other)));
        spots.iter().for_each(|&it| board.flip(it));
        let is_good = is_good(board, &spots);
        spots.iter().for_each(|&it| board.flip(it));
        (is_good && add_partners(board, &mut spots, random) && flip_all(board, &spots))
            .then_some(one)
    })
}

/// Whether a flip of `spot` changes no number on show, and no deep step.
fn is_loose(board: &Deducer, spot: Spot) -> bool {
    !board.is_pinned(spot) && !board.touches_a_clue(spot)
}

fn has_easy_step(board: &Deducer, spots: &[Spot]) -> bool {
    spots.iter().any(|&it| board.can_deduce_around(it))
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
fn flip_all(board: &mut Deducer, spots: &[Spot]) -> bool {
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
