//! A whole game in progress.

use crate::{
    Error, Game, GameLog, Grade, Job, Mode, Move, Outcome, Position, Record, Size, Start, Tile,
    TimedMove, rules,
};

/// A game as a player meets it: the mines are laid at the first reveal, Fair mode saves a forced
/// guess, every move is recorded, and moves can be taken back.
///
/// ```
/// use minefield::{LiveGame, Mode, Move, Outcome, Preset, Start, solver};
///
/// let size = Preset::Beginner.size();
/// let mut game = LiveGame::new(size, Mode::NoGuess, Start::Opening, 7);
/// game.play(Move::Reveal(size.grid().centre()))?;
/// while let Some(safe) = solver::analyze(game.position())?.safe_cells().next() {
///     game.play(Move::Reveal(safe))?;
/// }
/// assert_eq!(game.outcome(), Some(Outcome::Won));
/// # Ok::<(), minefield::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct LiveGame {
    log: GameLog,
    cells: Cells,
    seed: u64,
}

#[derive(Clone, Debug)]
enum Cells {
    Undealt(Position),
    Dealt(Game),
}

impl LiveGame {
    /// A game with no mines yet. The same seed and moves give the same game on every platform.
    pub fn new(size: Size, mode: Mode, start: Start, seed: u64) -> Self {
        Self {
            log: GameLog::undealt(size, mode, start),
            cells: Cells::Undealt(Position::covered(size)),
            seed,
        }
    }

    /// Asks for a grade, as [`GameLog::graded`] does.
    pub fn graded(self, grade: Grade) -> Self {
        Self {
            log: self.log.graded(grade),
            ..self
        }
    }

    /// A game that goes on from `record`. Only Fair mode uses the seed.
    pub fn from_record(record: Record, seed: u64) -> Self {
        Self {
            cells: Cells::Dealt(record.game()),
            log: GameLog::from_record(record),
            seed,
        }
    }

    /// Plays a move with no time passing. See [`Self::play_at`].
    pub fn play(&mut self, played: Move) -> Result<bool, Error> {
        self.play_at(played, self.record().map_or(0, |it| it.elapsed_ms))
    }

    /// Plays a move at `ms` on the game's clock, and says whether it changed anything. Moves after
    /// the end are dropped.
    ///
    /// It fails, and changes nothing, if the cell is off the board or no No-guessing board is found.
    pub fn play_at(&mut self, played: Move, ms: u32) -> Result<bool, Error> {
        let grid = self.log.size.grid();
        played.cell().map(|cell| grid.check(cell)).transpose()?;
        if self.outcome().is_some() {
            return Ok(false);
        }
        let changes = rules::changes(grid, played, |cell| self.position().tile(cell));
        if changes {
            self.lay_mines_for(played)?;
        }
        self.log.push(TimedMove { ms, played }, !changes);
        match (&mut self.cells, played) {
            (Cells::Dealt(game), _) => _ = game.apply(played),
            (Cells::Undealt(position), Move::Mark(cell, mark)) => {
                position.set(cell, Tile::Covered(mark))
            }
            (Cells::Undealt(_), _) => {}
        }
        Ok(changes)
    }

    fn lay_mines_for(&mut self, played: Move) -> Result<(), Error> {
        if let Some(deal) = self.log.deal_for(played, self.seed) {
            self.log.lay(deal.finish()?);
            self.replay();
        } else if let (Cells::Dealt(game), Some(record)) = (&self.cells, &self.log.record) {
            let seed = self.seed ^ ((record.moves.len() as u64) << 32);
            let position = || game.position().clone();
            let search = self.log.search_for_redraw(played, position, seed);
            if let Some(layout) = search.and_then(Job::finish) {
                self.log.redraw(layout);
                self.replay();
            }
        }
        Ok(())
    }

    fn replay(&mut self) {
        if let Some(record) = &self.log.record {
            self.cells = Cells::Dealt(record.game());
        }
    }

    /// Takes a move back, as [`GameLog::undo`] says, and tells whether there was one.
    pub fn undo(&mut self) -> bool {
        let was_undone = self.log.undo();
        if was_undone {
            self.replay();
        }
        was_undone
    }

    /// Plays the move that was last taken back, and tells whether there was one.
    pub fn redo(&mut self) -> bool {
        (self.log.next_redo()).is_some_and(|played| self.play(played).is_ok())
    }

    /// Changes the mode, as when no No-guessing board was found. Once the mines are laid it is too
    /// late, and this returns `false`.
    pub fn change_mode(&mut self, mode: Mode) -> bool {
        let is_undealt = self.log.record.is_none();
        if is_undealt {
            (self.log.mode, self.log.start) = (mode, mode.start_rule(self.log.start));
        }
        is_undealt
    }

    /// What the player sees.
    pub fn position(&self) -> &Position {
        match &self.cells {
            Cells::Undealt(position) => position,
            Cells::Dealt(game) => game.position(),
        }
    }

    /// The cells and the hidden mines, once those are laid.
    pub fn game(&self) -> Option<&Game> {
        match &self.cells {
            Cells::Undealt(_) => None,
            Cells::Dealt(game) => Some(game),
        }
    }

    /// The record, once the mines are laid.
    pub fn record(&self) -> Option<&Record> {
        self.log.record.as_ref()
    }

    /// The result, once there is one.
    pub fn outcome(&self) -> Option<Outcome> {
        self.game()?.outcome()
    }
}
