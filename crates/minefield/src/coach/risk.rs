//! How risky a move was, judged only by what the player could see.

use super::{
    Hint,
    explain::percent,
    facts::Facts,
    proof::{Claim, prove},
};
use crate::{
    Cell, Move, Position, Tile, fair, phrase, rules,
    solver::{Analysis, Chance},
    text::Phrase,
};

/// Why the analysis of a game's position cannot fail.
pub(super) const REAL: &str = "the game's own layout fits its position";

/// What the coach makes of a move that opens cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// It was provably safe.
    Logical,
    /// It was a guess, and no cell was provably safe, or no later move could have settled it.
    ForcedGuess,
    /// It was a guess, though some cell was provably safe.
    NeedlessGuess,
    /// It provably opened a mine.
    Blunder,
    /// The position was too tangled to tell which of these it was.
    Unknown,
}

impl Verdict {
    /// Its name, for a label.
    pub fn name(self) -> Phrase {
        phrase!(match self {
            Self::Logical => "verdict-logical",
            Self::ForcedGuess => "verdict-forced-guess",
            Self::NeedlessGuess => "verdict-needless-guess",
            Self::Blunder => "verdict-blunder",
            Self::Unknown => "verdict-unknown",
        })
    }

    /// Whether the move counts against the player, in Review, Skills and Practice alike.
    pub fn is_mistake(self) -> bool {
        matches!(self, Self::NeedlessGuess | Self::Blunder)
    }
}

/// The solver's view of a move, before it was played.
pub(super) struct Risk {
    pub analysis: Analysis,
    pub verdict: Verdict,
    pub safety: f64,
    /// Whether `safety` is exact, and not an estimate.
    pub exact: bool,
    /// The covered cells that were provably safe.
    pub safe: Vec<Cell>,
}

impl Risk {
    /// Judges `played`, given the [certainties](crate::solver::certainties) of its `position`.
    pub async fn of(analysis: Analysis, position: &Position, played: Move) -> Self {
        let opened = rules::targets(position.grid(), played, |cell| position.tile(cell));
        let chance = chance_of(&analysis, position, played).await;
        let verdict = match chance.value {
            1.0 => Verdict::Logical,
            0.0 => Verdict::Blunder,
            _ if !chance.is_decided => Verdict::Unknown,
            _ => match fair::is_forced(position, &analysis, &opened).await {
                Some(true) => Verdict::ForcedGuess,
                Some(false) => Verdict::NeedlessGuess,
                None => Verdict::Unknown,
            },
        };
        Self {
            safe: analysis.safe_cells().collect(),
            analysis,
            verdict,
            safety: chance.value,
            exact: chance.is_exact,
        }
    }

    /// The same verdict, with odds that are exact if a count within `work` can make them so.
    pub async fn with_best_odds(mut self, position: &Position, played: Move, work: u64) -> Self {
        if !self.exact {
            self.analysis = (self.analysis.with_best_odds(position, work).await).expect(REAL);
            let chance = chance_of(&self.analysis, position, played).await;
            (self.safety, self.exact) = (chance.value, chance.is_exact);
        }
        self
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
        let had_a_choice = self.verdict == Verdict::ForcedGuess && self.exact && !self.is_sealed();
        Some(1.0 - chances.fold(1.0, f64::min))
            .filter(|&safest| had_a_choice && safest > self.safety + MARGIN)
    }

    /// The cells that `played` opens and that are provably mines, and the flags that it relies on and that are not.
    pub fn faults(&self, position: &Position, played: Move) -> Vec<Claim> {
        let opened = rules::targets(position.grid(), played, |cell| position.tile(cell));
        let mines = opened.into_iter().filter(|&it| self.analysis.is_mine(it));
        let flags = chorded_flags(position, played).into_iter();
        let flags = flags.filter(|&it| self.analysis.is_safe(it));
        mines
            .map(|it| (it, true))
            .chain(flags.map(|it| (it, false)))
            .collect()
    }

    /// The provably safe cell that was closest to hand.
    pub fn nearest_safe(&self, position: &Position, played: Move) -> Option<Cell> {
        (self.safe.iter().copied())
            .min_by_key(|&it| played.cell().map(|at| position.grid().steps(at, it)))
    }

    /// What a mistake overlooked: the proof of one of a blunder's faults, or of a safe cell beside a needless guess.
    pub async fn proof(&self, position: &Position, played: Move) -> Option<Hint> {
        let claims = match self.verdict {
            Verdict::NeedlessGuess => vec![(self.nearest_safe(position, played)?, false)],
            _ => Some(self.faults(position, played)).filter(|it| !it.is_empty())?,
        };
        let facts = Facts::visible(position, &self.analysis);
        Some(Hint::of(&facts, &prove(&facts, &claims).await, false))
    }

    /// The safety of a guess, in words.
    pub fn odds(&self) -> Phrase {
        percent(self.safety, self.exact)
    }
}

/// The chance that `played` opens no mine.
async fn chance_of(analysis: &Analysis, position: &Position, played: Move) -> Chance {
    let mut opened = rules::targets(position.grid(), played, |cell| position.tile(cell));
    opened.retain(|&it| !analysis.is_safe(it));
    let mut flags = chorded_flags(position, played);
    flags.retain(|&it| !analysis.is_mine(it));
    // A chord is safe just when all its flags are right, and either side may be the shorter to count.
    match (1..opened.len()).contains(&flags.len()) {
        true => analysis.chance_of_all(&flags, true).await,
        false => analysis.chance_of_all(&opened, false).await,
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
