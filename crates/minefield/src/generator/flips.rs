//! Small changes to the unknown cells of a board in play, which take easy moves away or give one. Each keeps
//! the total of mines, and leaves pinned cells alone.

use super::{
    deducer::{Deducer, Site},
    paths,
};
use crate::support::random::Random;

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
    let Some(site) = pick(board.unknown(), random) else {
        return false;
    };
    let mut sites = vec![site];
    is_loose(board, site) && add_partners(board, &mut sites, random) && flip_all(board, &sites)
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
            let is_blocked = |board: &Deducer, sites: &[Site]| {
                !board.can_deduce_at(clue) && !has_easy_step(board, sites)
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
fn deepen(board: &mut Deducer, blocked: &[Site], random: &mut Random) -> bool {
    if blocked.iter().any(|&it| board.has_certain_cell_near(it)) {
        return true;
    }
    let mut cells = free_cells(board, board.known());
    let Some(anchor) = pick(&cells, random) else {
        return false;
    };
    cells.sort_unstable();
    cells.dedup();
    cells.retain(|&it| board.cell(it).distance(board.cell(anchor)) <= 2);
    let before = Vec::from_iter(cells.iter().map(|&it| board.is_mine(it)));
    let is_found = (0..DEEPENING_TRIES * cells.len()).any(|_| {
        let sites = [(); 2].map(|()| cells[random.below(cells.len())]);
        let sites = &sites[..if sites[0] == sites[1] {
            1
        } else {
            1 + random.below(2)
        }];
        sites.iter().for_each(|&it| board.flip(it));
        if has_easy_step(board, sites) {
            sites.iter().for_each(|&it| board.flip(it));
            return false;
        }
        board.has_certain_cell_near(sites[0])
    });
    let changed = cells
        .iter()
        .zip(before)
        .filter(|&(&site, was)| board.is_mine(site) != was);
    let mut sites = Vec::from_iter(changed.map(|it| *it.0));
    sites.iter().for_each(|&it| board.flip(it));
    is_found && add_partners(board, &mut sites, random) && flip_all(board, &sites)
}

fn pick(sites: &[Site], random: &mut Random) -> Option<Site> {
    (!sites.is_empty()).then(|| sites[random.below(sites.len())])
}

fn free_cells(board: &Deducer, known: &[Site]) -> Vec<Site> {
    let clues = known.iter().filter(|&&it| board.is_clue(it));
    let cells = clues.flat_map(|&it| board.unknown_around(it));
    cells.filter(|&it| !board.is_pinned(it)).collect()
}

/// Looks for one of `cells`, and perhaps one nearby, whose flips are good, and makes them.
fn change(
    board: &mut Deducer,
    cells: &[Site],
    tries: usize,
    random: &mut Random,
    is_good: impl Fn(&Deducer, &[Site]) -> bool,
) -> Option<Site> {
    (0..tries).find_map(|_| {
        let one = cells[random.below(cells.len())];
        let [dx, dy] = [(); 2].map(|()| random.below(5) as isize - 2);
        let other = board.beside(one, dx, dy);
        let has_other = other != one
            && board.is_unknown(other)
            && !board.is_pinned(other)
            && board.is_mine(other) != board.is_mine(one);
        let mut sites = Vec::from_iter([one].into_iter().chain(has_other.then_some(other)));
        sites.iter().for_each(|&it| board.flip(it));
        let is_good = is_good(board, &sites);
        sites.iter().for_each(|&it| board.flip(it));
        (is_good && add_partners(board, &mut sites, random) && flip_all(board, &sites))
            .then_some(one)
    })
}

/// Whether a flip of `site` changes no number on show, and no deep step.
fn is_loose(board: &Deducer, site: Site) -> bool {
    !board.is_pinned(site) && !board.touches_a_clue(site)
}

fn has_easy_step(board: &Deducer, sites: &[Site]) -> bool {
    sites.iter().any(|&it| board.can_deduce_around(it))
}

/// Adds cells that no number touches, whose flips keep the total of mines.
fn add_partners(board: &Deducer, sites: &mut Vec<Site>, random: &mut Random) -> bool {
    let mut surplus: isize = sites
        .iter()
        .map(|&it| if board.is_mine(it) { -1 } else { 1 })
        .sum();
    for _ in 0..PARTNER_TRIES {
        if surplus == 0 {
            break;
        }
        let site = board.unknown()[random.below(board.unknown().len())];
        if board.is_mine(site) == (surplus > 0) && !sites.contains(&site) && is_loose(board, site) {
            sites.push(site);
            surplus -= surplus.signum();
        }
    }
    surplus == 0
}

/// Flips all of `sites`, or none if that would wall in a safe cell.
fn flip_all(board: &mut Deducer, sites: &[Site]) -> bool {
    let [first, others @ ..] = sites else {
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
