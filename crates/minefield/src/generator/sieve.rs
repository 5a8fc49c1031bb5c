//! Dealing and rejecting, which makes every solvable board equally likely.

use super::deducer::Deducer;
use crate::{Cell, Layout, Size, Start, board::links::Spot, solver, support::random::Random};

/// How many deals are tried. On the presets at least one in twenty passes.
const DEALS: u32 = 2000;

#[derive(Debug)]
pub(super) struct Sieve {
    size: Size,
    first: Cell,
    free: Vec<Cell>,
    blank: Deducer,
    deals: u32,
    /// A deal that its first cell wins, for a size that allows nothing else.
    pub(super) won_at_once: Option<Layout>,
}

impl Sieve {
    pub(super) fn new(size: Size, first: Cell) -> Self {
        Self {
            size,
            first,
            free: Start::Opening.free_cells(size, first),
            blank: Deducer::new(size.grid()),
            deals: 0,
            won_at_once: None,
        }
    }

    pub(super) fn is_spent(&self) -> bool {
        self.deals >= DEALS
    }

    /// Deals once, and returns the layout if logic clears it and its first cell does not.
    pub(super) fn deal(&mut self, random: &mut Random) -> Option<Layout> {
        self.deals += 1;
        let mines = random.choose(&mut self.free, self.size.mines());
        let mut board = (self.blank.clone()).started(mines.iter().copied(), self.first);
        let is_doomed = self.size.grid().is_plain()
            && mines.iter().any(|&m| has_twin(&board, board.links.spot(m)));
        let layout =
            (!is_doomed && clear(&mut board, self.size, usize::MAX)).then(|| board.layout())?;
        let has_a_choice = self.size.safe_cells() > self.size.grid().block(self.first).count();
        if has_a_choice && super::opens_everything(&layout, self.first) {
            self.won_at_once = Some(layout);
            return None;
        }
        Some(layout)
    }
}

/// On plain squares: whether the mine could move one cell along without changing any other number. Nothing can ever
/// tell those two layouts apart, so the deal is rejected without being played.
fn has_twin(board: &Deducer, mine: Spot) -> bool {
    [(1, 0), (-1, 0), (0, 1), (0, -1)].iter().any(|&(dx, dy)| {
        let is_wall = |along: i32| {
            let spot = |across| {
                board
                    .links
                    .offset(mine, along * dx + across * dy, along * dy + across * dx)
            };
            !(board.is_safe(spot(-1)) | board.is_safe(spot(0)) | board.is_safe(spot(1)))
        };
        let twin = board.links.offset(mine, dx, dy);
        is_wall(-1) && is_wall(2) && board.is_safe(twin) && board.is_unknown(twin)
    })
}

/// Plays by logic alone, and says whether that wins. The exact solver is asked only when the
/// deducer is stuck.
pub(super) fn clear(board: &mut Deducer, size: Size, mut most_asks: usize) -> bool {
    loop {
        board.deduce_all();
        if board.is_cleared() {
            return true;
        }
        if most_asks == 0 {
            return false;
        }
        most_asks -= 1;
        let mut has_opened = false;
        for cell in solver::quickly_certain(&board.position(size)) {
            let spot = board.links.spot(cell);
            if board.is_unknown(spot) {
                has_opened |= board.is_safe(spot);
                board.settle(spot);
            }
        }
        if !has_opened {
            return false;
        }
    }
}
