//! A game whose mines are laid at the first reveal.

use std::str::FromStr;

use minefield::{
    Cell, Error, Game, GameId, Job, Layout, Mode, Move, Origin, Record, Size, Start, TimedMove,
    fair, formats, generator::NoGuess, phrase, text::Phrase,
};

/// What to play on.
#[derive(Clone)]
pub(super) enum Board {
    Dealt(Size),
    Known(GameId),
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if text.contains([':', '：', '%']) {
            formats::read_text(text)?.id().map(Self::Known)
        } else {
            text.parse().map(Self::Dealt)
        }
    }
}

pub(super) struct Table {
    record: Record,
    game: Game,
    seed: u64,
}

impl Table {
    pub(super) fn new(board: Board, mode: Mode, seed: u64) -> Self {
        let record = match board {
            Board::Known(id) => Record::from_id(&id),
            // Marks need a game to stand on. These mines are replaced before any cell opens.
            Board::Dealt(size) => {
                let stand_in = Layout::deal(size, Cell::default(), Start::Safe, seed);
                Record::new(stand_in, mode, Start::Opening)
            }
        };
        let game = record.game();
        Self { record, game, seed }
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn record(&self) -> &Record {
        &self.record
    }

    /// Plays a move. It gives a notice if the board could not be dealt in the mode asked for.
    pub(super) fn play(&mut self, played: Move) -> Option<Phrase> {
        let mut notice = None;
        if let (Move::Reveal(cell), Origin::Dealt) = (played, self.record.origin) {
            if self.game.open_cells() == 0 {
                notice = self.deal(cell);
            } else if self.record.mode == Mode::Fair {
                self.redraw(cell);
            }
        }
        self.game.apply(played);
        self.record.moves.push(TimedMove { ms: 0, played });
        notice
    }

    fn deal(&mut self, first: Cell) -> Option<Phrase> {
        let size = self.record.layout.size();
        self.lay(Layout::deal(size, first, self.record.start, self.seed));
        if self.record.mode == Mode::NoGuess {
            let Ok(layout) = NoGuess::new(size, first, self.seed).finish() else {
                self.record.mode = Mode::Fair;
                return Some(phrase!("play-fair-instead", size = size.to_string()));
            };
            self.lay(layout);
        }
        None
    }

    fn redraw(&mut self, cell: Cell) {
        let seed = self.seed ^ ((self.record.moves.len() as u64) << 32);
        if let Some(layout) = fair::redraw(self.game.position(), self.game.layout(), cell, seed) {
            self.lay(layout);
        }
    }

    fn lay(&mut self, layout: Layout) {
        self.record.layout = layout;
        self.game = self.record.game();
    }
}
