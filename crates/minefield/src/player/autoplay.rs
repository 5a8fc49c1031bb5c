//! A whole game, played by the computer.

use super::{Effort, guess::Guess, lookahead::Lookahead};
use crate::{
    Cell, Game, GameId, Move, Outcome, Tile,
    solver::{Knowledge, QUICK_WORK, Solver},
};

/// How the computer played a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Playthrough {
    /// Whether it cleared the board.
    pub won: bool,
    /// Each cell that it revealed, in order, from the first.
    pub clicks: Vec<Cell>,
}

/// Plays `id` from its first cell to the end. Each guess is the one that an
/// [`Adviser`](super::Adviser) would give, from the position alone, unless that is too tangled for a quick count.
pub fn autoplay(id: &GameId, effort: Effort) -> Playthrough {
    let game = Game::new(id.layout().clone());
    let mut table = Table {
        known: Knowledge::new(game.position()),
        game,
        clicks: Vec::new(),
    };
    let mut solver = Solver::default();
    let mut ahead = Lookahead::new(&table.known);
    let mut cell = id.first();
    while table.reveal_and_deduce(cell, &mut solver) {
        let (known, odds) = (&table.known, &solver.odds);
        let mut guess = Guess::new(known, odds, effort.into(), &ahead).only_the_cell();
        cell = loop {
            if let Some(advice) = guess.step(known, odds, &mut ahead) {
                break advice.cell;
            }
        };
    }
    Playthrough {
        won: table.game.outcome() == Some(Outcome::Won),
        clicks: table.clicks,
    }
}

/// A game, and what the player has learnt from looking at it.
struct Table {
    game: Game,
    known: Knowledge,
    clicks: Vec<Cell>,
}

impl Table {
    /// Reveals `cell` and then all that logic can. If that leaves a guess to make, it returns true,
    /// with the odds in `solver`.
    fn reveal_and_deduce(&mut self, cell: Cell, solver: &mut Solver) -> bool {
        const REAL: &str = "a real game has a layout";
        self.reveal(cell);
        while self.game.outcome().is_none() {
            self.known.deduce().expect(REAL);
            if self.known.safe.is_empty() {
                let odds = solver.solve(&self.known, QUICK_WORK).expect(REAL);
                if !odds.settle(&mut self.known) {
                    return true;
                }
            }
            while let Some(spot) = self.known.safe.pop() {
                self.reveal(self.known.cell(spot));
            }
        }
        false
    }

    /// Clicks `cell`, unless a cascade has opened it, and reads its number.
    fn reveal(&mut self, cell: Cell) {
        if !self.game.position().tile(cell).is_open() && self.game.apply(Move::Reveal(cell)) {
            self.clicks.push(cell);
        }
        if let Tile::Open(number) = self.game.position().tile(cell) {
            self.known.open(self.known.spot(cell), number);
        }
    }
}
