//! How risky a move was, judged only by what the player could see.

use super::explain::percent;
use crate::{
    Cell, Move, Position, Tile, phrase, rules,
    solver::{self, Analysis},
    text::Phrase,
};

/// What the coach makes of a move that opens cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// It was provably safe.
    Logical,
    /// It was a guess, and no cell was provably safe.
    ForcedGuess,
    /// It was a guess, though some cell was provably safe.
    NeedlessGuess,
    /// It provably opened a mine.
    Blunder,
}

impl Verdict {
    /// Its name, for a label.
    pub fn name(self) -> Phrase {
        phrase!(match self {
            Self::Logical => "verdict-logical",
            Self::ForcedGuess => "verdict-forced-guess",
            Self::NeedlessGuess => "verdict-needless-guess",
            Self::Blunder => "verdict-blunder",
        })
    }
}

/// The solver's view of a move, before it was played.
pub(super) struct Risk {
    pub analysis: Analysis,
    pub verdict: Verdict,
    pub safety: f64,
    /// The covered cells that were provably safe.
    pub safe: Vec<Cell>,
}

impl Risk {
    /// Judges `played` in a `position` of a real game.
    pub fn of(position: &Position, played: Move) -> Self {
        let analysis = solver::analyze(position).expect("the game's own layout fits its position");
        let grid = position.grid();
        let opened = rules::targets(grid, played, |cell| position.tile(cell));
        let flags = chorded_flags(position, played);
        let safe: Vec<Cell> = (grid.cells())
            .filter(|&cell| !position.tile(cell).is_open() && analysis.is_safe(cell))
            .collect();
        let (verdict, safety) = if opened.iter().all(|&cell| analysis.is_safe(cell)) {
            (Verdict::Logical, 1.0)
        } else if opened.iter().any(|&cell| analysis.is_mine(cell))
            || flags.iter().any(|&cell| analysis.is_safe(cell))
        {
            (Verdict::Blunder, 0.0)
        } else {
            // A chord is safe just when all its flags are right, and so all its cells are safe. The
            // weakest link is exact if only one flag, or only one cell, is in doubt.
            let chance = |&cell: &Cell| analysis.mine_probability(cell).unwrap_or(0.0);
            let links = (opened.iter().map(|it| 1.0 - chance(it))).chain(flags.iter().map(chance));
            let verdict = if safe.is_empty() {
                Verdict::ForcedGuess
            } else {
                Verdict::NeedlessGuess
            };
            (verdict, links.fold(1.0, f64::min))
        };
        Self {
            analysis,
            verdict,
            safety,
            safe,
        }
    }

    /// The safety of a guess, in words.
    pub fn odds(&self) -> Phrase {
        percent(self.safety, self.analysis.is_exact())
    }
}

/// The flags that `played` relies on, if it is a chord.
pub(super) fn chorded_flags(position: &Position, played: Move) -> Vec<Cell> {
    let Move::Chord(centre) = played else {
        return Vec::new();
    };
    (position.grid().neighbours(centre))
        .filter(|&cell| position.tile(cell) == Tile::FLAG)
        .collect()
}
