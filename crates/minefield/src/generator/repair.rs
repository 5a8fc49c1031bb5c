//! Making a dense or large board solvable by moving a few mines while it is played.
//!
//! Whenever the deducer is stuck, one unknown cell beside a number is flipped so that a rule
//! applies, and another unknown cell is flipped back to keep the total. Neither can spoil what was
//! already deduced, so the board is played through only once.

use super::{deducer::Deducer, paths};
use crate::{Cell, Layout, Size, Start, board::links::Spot, support::random::Random};

/// Flips are sought at this many of the oldest clues, so no pocket is left behind for the end.
const CLUES: usize = 24;
/// Tries at a flip that gives a deduction and evens out the mines.
const CHOOSY_TRIES: usize = 48;
/// Further tries, at any flip that gives a deduction.
const EASY_TRIES: usize = 16;
/// Tries at finding the cell that is flipped back.
const PARTNER_TRIES: usize = 32;
/// Nudges in a row that settle nothing, before some of the play is taken back.
const PATIENCE: u32 = 12;
/// Cells that a retreat shuffles besides those that it frees.
const SHUFFLED: usize = 64;
/// The work of one step. A unit is one cell tried.
const STEP_WORK: usize = 4000;
/// The work that may go into the rest of a board that is in play. Its caller has others to try.
const FINISH_WORK: usize = 2000;
/// The work that is allowed for each cell that play has reached.
const CELL_WORK: usize = 25;
/// About the work of playing a cell when nothing needs repair.
const PLAY_WORK: f32 = 0.5;

#[derive(Debug)]
pub(super) struct Repair {
    size: Size,
    first: Cell,
    board: Deducer,
    /// Cells that have not been offered a mine yet.
    unoffered: Vec<Spot>,
    refused: Vec<Spot>,
    unlaid: usize,
    /// The oldest numbers with a neighbour that may be flipped, among the first `scanned` known cells.
    clues: Vec<Spot>,
    scanned: usize,
    /// How many cells were known at times between deductions: the places to retreat to.
    checkpoints: Vec<usize>,
    idle_nudges: u32,
    retreats: u32,
    /// The most cells that have been known at once.
    furthest: usize,
    work: usize,
    laying_work: usize,
}

/// What a step of repair came to.
pub(super) enum Status {
    Working,
    Done(Layout),
    Failed,
}

impl Repair {
    pub(super) fn new(size: Size, first: Cell, needs_no_pairs: bool) -> Self {
        let mut board = Deducer::new(size.grid());
        board.knows_pairs = !needs_no_pairs;
        let free = Start::Opening.free_cells(size, first).into_iter();
        Self {
            unoffered: free.map(|cell| board.links.spot(cell)).collect(),
            unlaid: size.mines(),
            ..Self::of(board, size, first)
        }
    }

    fn of(board: Deducer, size: Size, first: Cell) -> Self {
        Self {
            size,
            first,
            board,
            unoffered: Vec::new(),
            refused: Vec::new(),
            unlaid: 0,
            clues: Vec::new(),
            scanned: 0,
            checkpoints: Vec::new(),
            idle_nudges: 0,
            retreats: 0,
            furthest: 0,
            work: 0,
            laying_work: 0,
        }
    }

    /// Repairs the rest of a board that is in play, and gives it back cleared if a little work is enough. It retreats
    /// only to `checkpoints`, and leaves pinned cells alone.
    pub(super) fn finish(
        board: Deducer,
        size: Size,
        checkpoints: Vec<usize>,
        random: &mut Random,
    ) -> Option<Deducer> {
        let first = board.links.cell(board.known()[0]);
        let mut repair = Self {
            checkpoints,
            ..Self::of(board, size, first)
        };
        repair
            .work_until(FINISH_WORK, random)?
            .then_some(repair.board)
    }

    /// The share of the work that is done, if play goes on at its pace so far. The last proof counts.
    pub(super) fn progress(&self) -> f32 {
        let (area, done) = (self.size.grid().area() as f32, self.work as f32);
        let playing = done - self.laying_work as f32;
        let pace = (playing / self.furthest.max(1) as f32).max(PLAY_WORK);
        let to_play = pace * self.board.unknown().len() as f32;
        done / (done + self.unlaid as f32 + to_play + PLAY_WORK * area)
    }

    pub(super) fn step(&mut self, random: &mut Random) -> Status {
        match self.work_until(self.work + STEP_WORK, random) {
            None => Status::Working,
            Some(true) => Status::Done(self.board.layout()),
            Some(false) => Status::Failed,
        }
    }

    /// If it comes to an end before that much work, says whether the board is cleared.
    fn work_until(&mut self, pause: usize, random: &mut Random) -> Option<bool> {
        const BATCH: usize = 64;
        while self.work < pause {
            if self.work > self.work_limit() {
                return Some(false);
            } else if self.unlaid > 0 {
                self.offer_mine(random);
            } else if !self.board.deduce(BATCH) {
                self.work += BATCH / 4;
                self.mark_checkpoint();
            } else if self.board.is_cleared() {
                return Some(true);
            } else if !self.get_unstuck(random) {
                return Some(false);
            }
        }
        None
    }

    /// Work is earned by headway, so a hopeless board is given up early whatever its size. The
    /// reserve is for the last cells, which take most of the work on a small board.
    fn work_limit(&self) -> usize {
        let area = self.size.grid().area();
        if self.unlaid > 0 {
            return 2 * area + 10 * area.min(1000);
        }
        let reserve = 500 * area.min(500);
        2 * area + reserve + CELL_WORK * self.furthest
    }

    /// Lays a mine on a random cell unless that would wall in a safe one.
    fn offer_mine(&mut self, random: &mut Random) {
        self.work += 1;
        self.laying_work += 1;
        if self.unoffered.is_empty() {
            // The cells that they led to may have been mined since.
            std::mem::swap(&mut self.unoffered, &mut self.refused);
        }
        let spot = (self.unoffered).swap_remove(random.below(self.unoffered.len()));
        if paths::survive_flip(&self.board, spot) {
            self.board.flip(spot);
            self.unlaid -= 1;
        } else {
            self.refused.push(spot);
        }
        if self.unlaid == 0 {
            self.board.settle(self.board.links.spot(self.first));
            // The opening comes before the first checkpoint, so that no retreat can mine it.
            self.board.deduce(1);
            self.mark_checkpoint();
        }
    }

    fn mark_checkpoint(&mut self) {
        let known = self.board.known().len();
        if self.checkpoints.last() != Some(&known) {
            self.checkpoints.push(known);
            self.furthest = self.furthest.max(known);
            self.idle_nudges = 0;
        }
    }

    /// Says whether there was anything to try. There is not if holes cut the rest of the board off.
    fn get_unstuck(&mut self, random: &mut Random) -> bool {
        self.mark_checkpoint();
        self.idle_nudges += 1;
        if self.idle_nudges > PATIENCE {
            self.retreat(random);
            return true;
        }
        self.refresh_clues();
        let has_a_clue = !self.clues.is_empty();
        if has_a_clue {
            self.nudge(random);
        }
        has_a_clue
    }

    /// Moves one mine to or from the edge of what is known, if possible so that a rule applies.
    fn nudge(&mut self, random: &mut Random) {
        // Clearing cells is the easier way forward, and would push the mines to the far end.
        let wants_mine = self.board.unknown_mines() * self.size.grid().area()
            > self.size.mines() * self.board.unknown().len();
        for tried in 0..CHOOSY_TRIES + EASY_TRIES {
            let spot = self.cell_beside_a_clue(random);
            let is_wanted = self.board.is_mine(spot) != wants_mine || tried >= CHOOSY_TRIES;
            if is_wanted && self.swap_if(spot, random, |board| board.can_deduce_around(spot)) {
                return;
            }
        }
        // No single flip is enough here, so make the first of several.
        let spot = self.cell_beside_a_clue(random);
        self.swap_if(spot, random, |_| true);
    }

    fn refresh_clues(&mut self) {
        let board = &self.board;
        let can_change =
            |spot| board.is_clue(spot) && board.unknown_around(spot).any(|it| !board.is_pinned(it));
        self.clues.retain(|&spot| can_change(spot));
        while self.clues.len() < CLUES
            && let Some(&spot) = board.known().get(self.scanned)
        {
            self.scanned += 1;
            self.clues.extend(can_change(spot).then_some(spot));
        }
    }

    fn cell_beside_a_clue(&self, random: &mut Random) -> Spot {
        let clue = self.clues[random.below(self.clues.len())];
        let choice = random.below(self.board.unknown_around(clue).count());
        (self.board.unknown_around(clue).nth(choice)).expect("chosen below the count")
    }

    /// Flips `spot` and, if the result `is_good`, a random unknown cell the other way. Says whether
    /// both were flipped; otherwise neither is.
    fn swap_if(
        &mut self,
        spot: Spot,
        random: &mut Random,
        is_good: impl Fn(&Deducer) -> bool,
    ) -> bool {
        self.work += 1;
        if self.board.is_pinned(spot) {
            return false;
        }
        self.board.flip(spot);
        // The test of the paths is the slow one, so it comes last.
        let is_kept = is_good(&self.board)
            && paths::stay_connected(&self.board, spot, self.board.is_mine(spot));
        let partner = is_kept.then(|| self.partner(spot, random)).flatten();
        self.board.flip(partner.unwrap_or(spot));
        partner.is_some()
    }

    fn partner(&mut self, flipped: Spot, random: &mut Random) -> Option<Spot> {
        let (board, unknown) = (&self.board, self.board.unknown());
        (0..PARTNER_TRIES)
            .map(|_| unknown[random.below(unknown.len())])
            .filter(|&spot| spot != flipped && board.is_mine(spot) == board.is_mine(flipped))
            .inspect(|_| self.work += 1)
            .find(|&spot| !board.is_pinned(spot) && paths::survive_flip(board, spot))
    }

    /// Takes back some play and shuffles the cells that this frees. It is needed near the end, when
    /// the mines that are left do not suit the cells that are left.
    fn retreat(&mut self, random: &mut Random) {
        // Depths of 2, 4, 2, 8, 2, 4, 2, 16…, which spend about the same work on each depth.
        self.retreats += 1;
        let depth = 2 << self.retreats.trailing_zeros();
        let kept = self.checkpoints.len().saturating_sub(depth + 1);
        let freed = self.board.known().len() - self.checkpoints[kept];
        self.board.rewind(self.checkpoints[kept]);
        self.checkpoints.truncate(kept + 1);
        self.idle_nudges = 0;
        self.clues.clear();
        self.scanned = 0;
        self.work += self.board.known().len() / 64;
        // The freed cells come first among the unknown ones.
        let count = (freed + SHUFFLED).min(self.board.unknown().len());
        for _ in 0..count.min(STEP_WORK) {
            let spot = self.board.unknown()[random.below(count)];
            self.swap_if(spot, random, |_| true);
        }
    }
}
