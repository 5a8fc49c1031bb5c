//! The answer to "was that my fault?".

use super::{
    Hint,
    explain::percent,
    risk::{REAL, Risk, Verdict, chorded_flags},
};
use crate::{
    Cell, Game, Move, Outcome, Position, Record, Steps, phrase,
    solver::{self, WORK_LIMIT},
    support::job::at_once,
    text::Phrase,
};

/// Why a game was lost.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Loss {
    /// The answer, in one line.
    pub text: Phrase,
    /// The cells that were provably safe before the last move, unless they were no help with it.
    pub safe: Vec<Cell>,
    /// The wrong flags that misled a chord, or the numbers that proved the mine.
    pub culprits: Vec<Cell>,
    /// What a mistake overlooked: the proof of the mine or of a wrong flag, or else of the nearest safe cell.
    pub proof: Option<Hint>,
}

impl Loss {
    /// The reason for the loss, or `None` if the game was not lost.
    pub fn of(record: &Record) -> Option<Self> {
        at_once(Self::finding(record))
    }

    /// [`Self::of`] as a job.
    pub fn in_steps(record: Record) -> Steps<Option<Self>> {
        Steps::new(|_| async move { Self::finding(&record).await })
    }

    async fn finding(record: &Record) -> Option<Self> {
        let mut game = Game::new(record.layout.clone());
        let last = record.moves.iter().position(|timed| {
            game.apply(timed.played);
            game.outcome() == Some(Outcome::Lost)
        })?;
        let (before, played) = (record.game_after(last), record.moves[last].played);
        let known = solver::Knowledge::new(before.position());
        let analysis = (solver::certainties(&known, WORK_LIMIT).await).expect(REAL);
        let risk = Risk::of(analysis, before.position(), played).await;
        let risk = (risk.with_best_odds(before.position(), played, WORK_LIMIT)).await;
        let mut culprits = chorded_flags(before.position(), played);
        culprits.retain(|&flag| !record.layout.is_mine(flag));
        let proof = risk.proof(before.position(), played).await;
        let text = match (played, risk.verdict) {
            (Move::Chord(_), Verdict::ForcedGuess) => {
                phrase!("loss-chord-forced", flags = culprits.len()).with("odds", risk.odds())
            }
            (Move::Chord(_), _) => phrase!("loss-chord", flags = culprits.len()),
            (_, Verdict::Blunder) => {
                let proof = proof.as_ref()?;
                culprits.extend(&proof.because);
                let id = match proof.uses_total {
                    true => "loss-mine-count",
                    false => "loss-mine",
                };
                phrase!(id, numbers = culprits.len())
            }
            (_, Verdict::NeedlessGuess) => phrase!("loss-needless", cells = risk.safe.len()),
            (_, Verdict::Unknown) => phrase!("loss-tangled", odds = risk.odds()),
            _ => forced_guess(&risk, before.position()),
        };
        Some(Self {
            text,
            safe: if !risk.verdict.is_mistake() {
                Vec::new()
            } else {
                risk.safe
            },
            culprits,
            proof,
        })
    }
}

fn forced_guess(risk: &Risk, position: &Position) -> Phrase {
    if risk.is_sealed() {
        phrase!("loss-sealed")
    } else if let Some(safest) = risk.much_safer(position) {
        phrase!("loss-forced-risky", odds = risk.odds()).with("best", percent(safest, true))
    } else {
        phrase!("loss-forced", odds = risk.odds())
    }
}
