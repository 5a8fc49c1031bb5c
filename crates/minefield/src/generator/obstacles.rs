//! Lays out a board while playing it, so that play is stopped for a deep step at even intervals.
//!
//! When one is due, unknown cells are flipped until no rule applies anywhere, and then until a group of
//! numbers settles something. The cells that the numbers touch at that moment are pinned: since no later
//! flip changes one, a player is stopped in just the same way. A stretch of play that goes wrong is tried
//! again from the last deep step, with the other cells shuffled.

use super::{
    deducer::{Deducer, Site},
    grader::{burden, certain_cells, coach},
    paths,
};
use crate::{Grade, Layout, Size, random::Random, solver::Solver};

/// Changes that are tried to take away an easy step, to give a deep one, and to give an easy one.
const BLOCKING_TRIES: usize = 10;
const DEEPENING_TRIES: usize = 200;
const EASING_TRIES: usize = 60;
/// With more numbers that give an easy step, play is too wide to block.
const MOST_EASY_CLUES: usize = 12;
/// A step that takes the solver more than this is beyond a person too.
const SOLVER_WORK: u64 = 60_000;
/// The share of the mines that are proved when the last deep step is due, and how late one may come.
const LAST_DUE: f32 = 0.7;
const LATEST: f32 = 0.25;
/// Failed stretches in a row, before an earlier deep step is taken back.
const PATIENCE: u32 = 16;

#[derive(Debug)]
pub(super) struct Obstacles {
    board: Deducer,
    size: Size,
    grade: Grade,
    /// The board at the opening, and after each deep step.
    checkpoints: Vec<Deducer>,
    /// A little off the even intervals, so that no two boards stop at the same places.
    lag: f32,
    failures: u32,
    retreats: u32,
    solver: Solver,
}

impl Obstacles {
    /// `board` has its mines and its opening.
    pub fn new(board: Deducer, size: Size, grade: Grade, random: &mut Random) -> Self {
        let (checkpoints, lag) = (vec![board.clone()], random.fraction() as f32);
        Self {
            board,
            size,
            grade,
            checkpoints,
            lag,
            failures: 0,
            retreats: 0,
            solver: Solver::default(),
        }
    }

    /// The share of the deep steps that are made.
    pub fn progress(&self) -> f32 {
        (self.checkpoints.len() - 1) as f32 / self.grade.least_steps(self.size) as f32
    }

    /// How long ago the next deep step was due, in shares of the mines, if one is still wanted.
    fn lateness(&self) -> Option<f32> {
        let proved = 1.0 - self.board.unknown_mines() as f32 / self.size.mines() as f32;
        let due =
            LAST_DUE * (self.progress() + self.lag / self.grade.least_steps(self.size) as f32);
        (self.progress() < 1.0).then_some(proved - due)
    }

    /// Plays one stretch: to the next deep step, or to the end, where it gives the layout.
    pub fn stretch(&mut self, random: &mut Random) -> Option<Layout> {
        while !self.board.is_cleared()
            && self.board.unknown_mines() > 0
            && self.lateness() < Some(LATEST)
        {
            let is_due = self.lateness() >= Some(0.0);
            if is_due {
                self.block(random);
            }
            if self.play_a_little() {
                continue;
            } else if is_due && self.take_deep_step(random) {
                self.checkpoints.push(self.board.clone());
                self.failures = 0;
                return None;
            } else if !(self.ease(random) && self.play_a_little()) {
                break;
            }
        }
        if self.lateness().is_none() && (self.board.is_cleared() || self.board.unknown_mines() == 0)
        {
            return Some(self.board.layout());
        }
        self.retreat(random);
        None
    }

    /// Says whether a rule settled anything.
    fn play_a_little(&mut self) -> bool {
        let known = self.board.known().len();
        while self.board.known().len() == known && !self.board.deduce(1) {}
        self.board.known().len() > known
    }

    fn retreat(&mut self, random: &mut Random) {
        self.failures += 1;
        if self.failures > PATIENCE {
            // Depths of 1, 2, 1, 4, 1, 2, 1, 8…, which spend about the same work on each depth.
            (self.failures, self.retreats) = (0, self.retreats + 1);
            let kept = self
                .checkpoints
                .len()
                .saturating_sub(1 << self.retreats.trailing_zeros());
            self.checkpoints.truncate(kept.max(1));
        }
        let board = &mut self.board;
        board.clone_from(self.checkpoints.last().expect("the opening stays"));
        let free = Vec::from_iter(
            board
                .unknown()
                .iter()
                .copied()
                .filter(|&it| !board.is_pinned(it)),
        );
        for _ in 0..free.len() {
            let sites = [(); 2].map(|()| free[random.below(free.len())]);
            _ = board.is_mine(sites[0]) != board.is_mine(sites[1]) && flip_all(board, &sites);
        }
    }

    fn clues(&self) -> Vec<Site> {
        self.board
            .known()
            .iter()
            .copied()
            .filter(|&it| self.board.is_clue(it))
            .collect()
    }

    fn block(&mut self, random: &mut Random) {
        let mut easy = self.clues();
        easy.retain(|&it| self.board.can_deduce_at(it));
        for &clue in easy.iter().filter(|_| easy.len() <= MOST_EASY_CLUES) {
            let is_blocked = |board: &Deducer, sites: &[Site]| {
                !board.can_deduce_at(clue) && !has_easy_step(board, sites)
            };
            if self.board.can_deduce_at(clue) {
                let cells = self.free_cells(&[clue]);
                self.change(
                    &cells,
                    BLOCKING_TRIES.min(3 * cells.len()),
                    random,
                    is_blocked,
                );
            }
        }
    }

    fn take_deep_step(&mut self, random: &mut Random) -> bool {
        let cells = self.free_cells(&self.clues());
        let is_deep = |board: &Deducer, sites: &[Site]| {
            !has_easy_step(board, sites) && board.has_certain_cell_near(sites[0])
        };
        if self.has_a_pocket() {
            return false;
        }
        // If no flip gives one, the board may have one as it is.
        self.change(
            &cells,
            DEEPENING_TRIES.min(8 * cells.len()),
            random,
            is_deep,
        );
        let Some(certain) = certain_cells(&self.board, self.size, &mut self.solver, SOLVER_WORK)
        else {
            return false;
        };
        let hint = coach(&self.board, self.size);
        if burden(hint.as_ref(), self.board.unknown().len()) > self.grade.most_numbers() {
            return false;
        }
        cells.into_iter().for_each(|it| self.board.pin(it));
        certain.into_iter().for_each(|it| self.board.settle(it));
        true
    }

    /// Whether some unknown cells would all be pinned, with no free cell beside them to get at them by.
    fn has_a_pocket(&self) -> bool {
        let board = &self.board;
        let is_reached = |&site: &Site| {
            board
                .unknown_around(site)
                .chain([site])
                .any(|it| !board.touches_a_clue(it))
        };
        let is_enclosed = |&site: &Site| {
            !is_reached(&site) && !board.unknown_around(site).any(|it| is_reached(&it))
        };
        board.unknown().iter().any(is_enclosed)
    }

    fn ease(&mut self, random: &mut Random) -> bool {
        self.change(
            &self.free_cells(&self.clues()),
            EASING_TRIES,
            random,
            has_easy_step,
        )
    }

    fn free_cells(&self, clues: &[Site]) -> Vec<Site> {
        let cells = clues.iter().flat_map(|&it| self.board.unknown_around(it));
        cells.filter(|&it| !self.board.is_pinned(it)).collect()
    }

    /// Looks for one of `cells`, and perhaps one nearby, whose flips are good, and says whether it made them.
    fn change(
        &mut self,
        cells: &[Site],
        tries: usize,
        random: &mut Random,
        is_good: impl Fn(&Deducer, &[Site]) -> bool,
    ) -> bool {
        let board = &mut self.board;
        // The mines must not be swept to the far end, nor drawn from it.
        let wants_mine = board.unknown_mines() * self.size.grid().area()
            > self.size.mines() * board.unknown().len();
        !cells.is_empty()
            && (0..tries).any(|_| {
                let one = cells[random.below(cells.len())];
                let [dx, dy] = [(); 2].map(|()| random.below(5) as isize - 2);
                let other = board.beside(one, dx, dy);
                let has_other = other != one && cells.contains(&other);
                let mut sites = Vec::from_iter([one].into_iter().chain(has_other.then_some(other)));
                if sites.iter().all(|&it| board.is_mine(it) == wants_mine) && random.below(4) > 0 {
                    return false;
                }
                sites.iter().for_each(|&it| board.flip(it));
                let is_good = is_good(board, &sites);
                sites.iter().for_each(|&it| board.flip(it));
                is_good && add_partners(board, &mut sites, random) && flip_all(board, &sites)
            })
    }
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
    for _ in 0..EASING_TRIES {
        if surplus == 0 {
            break;
        }
        let site = board.unknown()[random.below(board.unknown().len())];
        if board.is_mine(site) == (surplus > 0)
            && !sites.contains(&site)
            && !board.touches_a_clue(site)
        {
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

impl Deducer {
    /// Whether the numbers within two cells of `site` settle some cell. It is the solver's question,
    /// asked of so few cells that trying every layout is quicker.
    fn has_certain_cell_near(&self, site: Site) -> bool {
        let offsets = (-2..=2).flat_map(|dy| (-2..=2).map(move |dx| (dx, dy)));
        let clues =
            Vec::from_iter(offsets.filter_map(|(dx, dy)| self.clue_seen_from(site, dx, dy)));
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
