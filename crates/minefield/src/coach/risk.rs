//! How risky a move was, judged only by what the player could see.

use super::{
    explain::percent,
    facts::{Facts, Proof},
    proof::Prover,
};
use crate::{
    Cell, Move, Position, Tile, fair,
    job::Progress,
    phrase, rules,
    solver::{self, Analysis},
    text::Phrase,
};

/// What the coach makes of a move that opens cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// It was provably safe.
    Logical,
    /// It was a guess, and no cell was provably safe, or no later move could have settled it.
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
    pub async fn of(position: &Position, played: Move) -> Self {
        let analysis =
            (solver::analysis(position).await).expect("the game's own layout fits its position");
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
            || !solver::may_all_be_safe(position, &opened).await
        {
            (Verdict::Blunder, 0.0)
        } else {
            // A chord is safe just when all its flags are right, and so all its cells are safe. The
            // weakest link is exact if only one flag, or only one cell, is in doubt.
            let chance = |&cell: &Cell| analysis.mine_probability(cell).unwrap_or(0.0);
            let links = (opened.iter().map(|it| 1.0 - chance(it))).chain(flags.iter().map(chance));
            let safety = links.fold(1.0, f64::min);
            let verdict = if fair::is_forced(position, &analysis, &opened).await {
                Verdict::ForcedGuess
            } else {
                Verdict::NeedlessGuess
            };
            (verdict, safety)
        };
        Self {
            analysis,
            verdict,
            safety,
            safe,
        }
    }

    /// Whether it was forced though some cell was safe, being a 50/50 that nothing could settle.
    pub fn is_sealed(&self) -> bool {
        self.verdict == Verdict::ForcedGuess && !self.safe.is_empty()
    }

    /// The safety of the safest cell, if this was a forced guess and that was clearly better.
    pub fn much_safer(&self, position: &Position) -> Option<f64> {
        /// Any less is put down to luck.
        const MARGIN: f64 = 0.1;
        let chances = (position.grid().cells()).filter_map(|it| self.analysis.mine_probability(it));
        let had_a_choice =
            self.verdict == Verdict::ForcedGuess && self.analysis.is_exact() && !self.is_sealed();
        Some(1.0 - chances.fold(1.0, f64::min))
            .filter(|&safest| had_a_choice && safest > self.safety + MARGIN)
    }

    /// Why a blunder was one: the proof that a cell it opened was a mine, or that a flag it relied on was not.
    pub async fn proof(&self, position: &Position, played: Move) -> Option<Proof> {
        let opened = rules::targets(position.grid(), played, |cell| position.tile(cell));
        let mines = opened
            .into_iter()
            .filter(|&it| self.analysis.is_mine(it))
            .map(|it| (it, true));
        let flags = chorded_flags(position, played)
            .into_iter()
            .filter(|&it| self.analysis.is_safe(it));
        let claims = Vec::from_iter(mines.chain(flags.map(|it| (it, false))));
        if claims.is_empty() {
            return None;
        }
        let mut prover = Prover::new(Facts::visible(position, &self.analysis), claims);
        Some(Progress::default().follow(&mut prover, 0.0..1.0).await)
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
