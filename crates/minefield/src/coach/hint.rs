//! The next step on a position, and the reason for it.

use super::{
    explain::{self, percent},
    facts::{Facts, Proof},
    proof::{Claim, Reach, prove},
    walk::{self, ProofStep},
};
use crate::{
    Cell, Error, Mark, Move, Position, Steps, Tile, phrase,
    player::{Advice, advice_after},
    solver::{self, Analysis, WORK_LIMIT},
    support::job::{Progress, job_of_steps},
    text::Phrase,
};

/// What a hint says of its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HintKind {
    /// It is certainly safe. If it has a flag, that flag is wrong.
    Safe,
    /// It is certainly a mine, and has no flag yet.
    Mine,
    /// No cell is known to be certain, and this is the one to try.
    Guess,
}

/// A hint, to be shown in three steps: the numbers, then the cell, then the move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// What is claimed.
    pub kind: HintKind,
    /// The cell that it is claimed of.
    pub cell: Cell,
    /// The numbers that prove it, together with the flags that are provably right.
    pub because: Vec<Cell>,
    /// Whether the proof also needs the total of mines.
    pub uses_total: bool,
    /// Whether it is a proof or has exact odds. Otherwise its odds are an estimate.
    pub exact: bool,
    /// The sentence for the first step, when only the numbers are lit.
    pub lead: Phrase,
    /// The sentence for the second step, when the cell is shown.
    pub text: Phrase,
    /// For a proof by two numbers: the one that does not touch the cell, and [`Self::text`] for a picture
    /// that circles it and boxes the other.
    pub circled: Option<(Cell, Phrase)>,
    /// The proof step by step, where it takes three numbers or more, or numbers and the total.
    pub steps: Vec<ProofStep>,
    /// Whether its numbers could only be found by searching the whole board.
    pub(crate) is_wide: bool,
}

impl Hint {
    /// `flagged` says that a wrong flag stands on its cell.
    pub(super) fn of(facts: &Facts, proof: &Proof, flagged: bool) -> Self {
        let mut because: Vec<Cell> = proof.because.iter().map(|clue| clue.at).collect();
        because.sort_by_key(|&cell| facts.grid.index(cell));
        Self {
            kind: if proof.mine {
                HintKind::Mine
            } else {
                HintKind::Safe
            },
            cell: proof.cell,
            because,
            uses_total: proof.count.is_some(),
            exact: true,
            is_wide: false,
            lead: explain::lead(proof, flagged),
            text: explain::text(facts, proof, flagged, explain::BY_PLACE),
            circled: match (&proof.because[..], proof.count) {
                ([_, far], None) => Some((
                    far.at,
                    explain::text(facts, proof, flagged, explain::BY_SHAPE),
                )),
                _ => None,
            },
            steps: walk::steps(facts, proof),
        }
    }

    /// The third step: the moves that act on the hint in `position`.
    pub fn moves(&self, position: &Position) -> Vec<Move> {
        let cell = self.cell;
        if self.kind == HintKind::Mine {
            vec![Move::Mark(cell, Mark::Flag)]
        } else if position.get(cell) == Some(Tile::FLAG) {
            vec![Move::Mark(cell, Mark::None), Move::Reveal(cell)]
        } else {
            vec![Move::Reveal(cell)]
        }
    }
}

/// Works out a [`Hint`]. It gives `None` when every covered cell is a flagged mine, and an error
/// for an impossible position.
pub struct Hinter(Steps<Result<Option<Hint>, Error>>);

job_of_steps!(Hinter => Result<Option<Hint>, Error>);

impl Hinter {
    /// A search for the simplest hint. Among equally simple ones, it prefers one close to `near`.
    pub fn new(position: Position, near: Option<Cell>) -> Self {
        Self(Steps::new(|progress| {
            Search { position, near }.run(progress)
        }))
    }
}

struct Search {
    position: Position,
    near: Option<Cell>,
}

impl Search {
    async fn run(self, progress: Progress) -> Result<Option<Hint>, Error> {
        let mut analysis = solver::certainties(&self.position, WORK_LIMIT).await?;
        let claims = self.claims(&analysis);
        progress.set(0.5);
        if claims.is_empty() {
            analysis = analysis.with_best_odds(&self.position, WORK_LIMIT).await?;
            let advice = advice_after(&self.position, &analysis).await;
            return Ok(advice.map(|advice| self.guess(advice, &analysis)));
        }
        let facts = Facts::visible(&self.position, &analysis);
        let (proof, reach) = prove(&facts, &claims).await;
        Ok(Some(Hint {
            is_wide: reach == Reach::Board,
            ..Hint::of(&facts, &proof, self.is_flagged(proof.cell))
        }))
    }

    fn is_flagged(&self, cell: Cell) -> bool {
        self.position.tile(cell) == Tile::FLAG
    }

    /// What is worth pointing out, best first: the wrong flags, or else every other certain cell.
    fn claims(&self, analysis: &Analysis) -> Vec<Claim> {
        let grid = self.position.grid();
        let is_open = |cell| self.position.tile(cell).is_open();
        let mut claims: Vec<Claim> = (grid.cells().filter(|&cell| !is_open(cell)))
            .map(|cell| (cell, analysis.is_mine(cell)))
            .filter(|&(cell, mine)| analysis.is_safe(cell) || mine && !self.is_flagged(cell))
            .collect();
        if claims.iter().any(|&(cell, _)| self.is_flagged(cell)) {
            claims.retain(|&(cell, _)| self.is_flagged(cell));
        }
        let mut by_a_safe_cell = vec![false; grid.area()];
        for &(safe, _) in claims.iter().filter(|(_, mine)| !mine) {
            for cell in grid.neighbours(safe).filter(|&cell| is_open(cell)) {
                by_a_safe_cell[grid.index(cell)] = true;
            }
        }
        // Only opening cells wins, so a mine comes a little later, and last of all if no number
        // that it touches has a safe cell to offer.
        claims.sort_by_cached_key(|&(cell, mine)| {
            let idle = mine && !(grid.neighbours(cell)).any(|it| by_a_safe_cell[grid.index(it)]);
            let distance = self.near.map_or(0, |near| grid.steps(near, cell));
            (idle, distance + 2 * u16::from(mine))
        });
        claims
    }

    fn guess(&self, advice: Advice, analysis: &Analysis) -> Hint {
        let odds = |chance| percent(chance, analysis.is_exact());
        let (cell, suggestion) = match (self.instead_of_flag(&advice, analysis), advice.win_chance)
        {
            (Some((cell, safety)), _) => (cell, phrase!("hint-guess-other", odds = odds(safety))),
            (None, None) => (
                advice.cell,
                phrase!("hint-guess", odds = odds(advice.safety)),
            ),
            (None, Some(win)) => (
                advice.cell,
                phrase!("hint-guess-win", odds = odds(advice.safety)).with("win", odds(win)),
            ),
        };
        let (lead, text) = if !self.position.tiles().iter().any(|tile| tile.is_open()) {
            (phrase!("hint-lead-start"), phrase!("hint-start"))
        } else if analysis.is_all_decided() {
            (phrase!("hint-lead-guess"), suggestion)
        } else {
            (phrase!("hint-lead-tangled"), suggestion)
        };
        Hint {
            kind: HintKind::Guess,
            cell,
            because: Vec::new(),
            uses_total: false,
            exact: analysis.is_exact(),
            is_wide: false,
            circled: None,
            steps: Vec::new(),
            text: explain::join(lead.clone(), text),
            lead,
        }
    }

    /// A flag that nothing disproves is left alone, unless every other cell is probably a mine.
    fn instead_of_flag(&self, advice: &Advice, analysis: &Analysis) -> Option<(Cell, f64)> {
        if !self.is_flagged(advice.cell) {
            return None;
        }
        (self.position.grid().cells())
            .filter(|&cell| self.position.tile(cell).can_open())
            .filter_map(|cell| Some((cell, 1.0 - analysis.mine_probability(cell)?)))
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .filter(|&(_, safety)| safety > 0.499)
    }
}
