//! The headless game.

use crate::{Cell, Layout, Move, Outcome, Position, Tile, rules};

/// A layout and what has been played on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    layout: Layout,
    position: Position,
    open: usize,
    hit: Vec<Cell>,
}

impl Game {
    /// A game with every cell covered.
    pub fn new(layout: Layout) -> Self {
        Self {
            position: Position::covered(layout.size()),
            layout,
            open: 0,
            hit: Vec::new(),
        }
    }

    /// Plays a move, and says whether it changed anything. Moves after the end are dropped.
    pub fn apply(&mut self, played: Move) -> bool {
        let grid = self.layout.grid();
        if self.outcome().is_some() {
            return false;
        }
        if let Move::Mark(cell, mark) = played {
            let changes = rules::changes(grid, played, |cell| self.position.tile(cell));
            if changes {
                self.position.set(cell, Tile::Covered(mark));
            }
            return changes;
        }
        let targets = rules::targets(grid, played, |cell| self.position.tile(cell));
        let changes = !targets.is_empty();
        self.open_all(targets);
        if self.outcome() == Some(Outcome::Won) {
            for mine in self.layout.mines() {
                self.position.set(mine, Tile::FLAG);
            }
        }
        changes
    }

    fn open_all(&mut self, mut pending: Vec<Cell>) {
        while let Some(cell) = pending.pop() {
            if !self.position.tile(cell).can_open() {
                continue;
            }
            if self.layout.is_mine(cell) {
                self.hit.push(cell);
                continue;
            }
            let number = self.layout.number(cell);
            self.position.set(cell, Tile::Open(number));
            self.open += 1;
            if rules::spreads(number) && !self.layout.is_silent(cell) {
                pending.extend(self.layout.grid().neighbours(cell));
            }
        }
    }

    /// The hidden mines.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// What the player sees. A mine that was hit stays covered here; see [`Self::hit`].
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The number of safe cells that are open.
    #[doc(hidden)]
    pub fn open_cells(&self) -> usize {
        self.open
    }

    /// The mines that lost the game. A chord can hit more than one.
    #[doc(hidden)]
    pub fn hit(&self) -> &[Cell] {
        &self.hit
    }

    /// The result, once there is one.
    pub fn outcome(&self) -> Option<Outcome> {
        rules::outcome(self.layout.size(), self.open, !self.hit.is_empty())
    }
}
