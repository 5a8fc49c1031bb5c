//! The answer to "was that my fault?".

use super::{
    explain::percent,
    facts::Facts,
    proof::Prover,
    risk::{Risk, Verdict, chorded_flags},
};
use crate::{Cell, Game, Job, Move, Outcome, Position, Record, phrase, text::Phrase};

/// A forced guess is put down to luck unless another cell was this much safer.
const MUCH_SAFER: f64 = 0.1;

/// Why a game was lost.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Loss {
    /// The answer, in one line.
    pub text: Phrase,
    /// The cells that were provably safe before the last move.
    pub safe: Vec<Cell>,
    /// The wrong flags that misled a chord, or the numbers that proved the mine.
    pub culprits: Vec<Cell>,
}

impl Loss {
    /// The reason for the loss, or `None` if the game was not lost.
    pub fn of(record: &Record) -> Option<Self> {
        let mut game = Game::new(record.layout.clone());
        let last = record.moves.iter().position(|timed| {
            game.apply(timed.played);
            game.outcome() == Some(Outcome::Lost)
        })?;
        let (before, played) = (record.game_after(last), record.moves[last].played);
        let risk = Risk::of(before.position(), played);
        let mut culprits = chorded_flags(before.position(), played);
        culprits.retain(|&flag| !record.layout.is_mine(flag));
        let text = match (played, risk.verdict) {
            (Move::Chord(_), Verdict::ForcedGuess) => {
                phrase!("loss-chord-forced", flags = culprits.len()).with("odds", risk.odds())
            }
            (Move::Chord(_), _) => phrase!("loss-chord", flags = culprits.len()),
            (_, Verdict::Blunder) => {
                let mine = played.cell()?;
                let facts = Facts::visible(before.position(), &risk.analysis);
                let proof = Prover::new(facts, vec![(mine, true)]).finish();
                culprits.extend(proof.because.iter().map(|clue| clue.at));
                let id = match proof.count {
                    Some(_) => "loss-mine-count",
                    None => "loss-mine",
                };
                phrase!(id, numbers = culprits.len())
            }
            (_, Verdict::NeedlessGuess) => phrase!("loss-needless", cells = risk.safe.len()),
            _ => forced_guess(&risk, before.position()),
        };
        Some(Self {
            text,
            safe: risk.safe,
            culprits,
        })
    }
}

fn forced_guess(risk: &Risk, position: &Position) -> Phrase {
    let chances = (position.grid().cells()).filter_map(|it| risk.analysis.mine_probability(it));
    let safest = 1.0 - chances.fold(1.0, f64::min);
    if !risk.analysis.is_exact() {
        phrase!("loss-tangled", odds = risk.odds())
    } else if safest > risk.safety + MUCH_SAFER {
        phrase!("loss-forced-risky", odds = risk.odds()).with("best", percent(safest, true))
    } else {
        phrase!("loss-forced", odds = risk.odds())
    }
}
