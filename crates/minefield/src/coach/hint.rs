//! The next step on a position, and the reason for it.

use super::{
    Sum,
    explain::{self, join, percent},
    facts::{Facts, Proof},
    pattern,
    proof::{Claim, Reach, prove, prove_deep_step},
    sum::Term,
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
    /// In a puzzle, the lines and regions that it uses, by their places among the puzzle's.
    pub regions: Vec<usize>,
    /// Whether the proof also needs the total of mines.
    pub uses_total: bool,
    /// Whether it is a proof or has exact odds. Otherwise its odds are an estimate.
    pub exact: bool,
    /// The sentence for the first step, when only the numbers are lit.
    pub lead: Phrase,
    /// The words for the second step. Where it takes several clues, they name cells by `x,y`.
    pub text: Phrase,
    /// The direct proof, unless there is none or this is a guess.
    pub sum: Option<Sum>,
    /// The proof by contradiction, step by step, where it takes three numbers or more, or numbers and the total. It is
    /// for a hint that has no sum.
    pub steps: Vec<ProofStep>,
    /// What is said besides the proof: that a flag is wrong, or else what players call this step.
    pub remark: Option<Phrase>,
    /// The name of the lesson that teaches this step.
    #[doc(hidden)]
    pub lesson: Option<&'static str>,
}

impl Hint {
    /// `flagged` says that a wrong flag stands on its cell.
    pub(super) fn of(facts: &Facts, proof: &Proof, flagged: bool) -> Self {
        Self::with_regions(facts, proof, Vec::new(), flagged)
    }

    /// The same, where `proof` holds only together with these lines and regions.
    pub(super) fn with_regions(
        facts: &Facts,
        proof: &Proof,
        regions: Vec<Term>,
        flagged: bool,
    ) -> Self {
        let mut because: Vec<Cell> = proof.because.iter().map(|clue| clue.at).collect();
        because.sort_by_key(|&cell| facts.grid.index(cell));
        let sum = Sum::of(facts, proof, &regions);
        let ((name, lesson), lead, reason, steps) = match &regions[..] {
            [] => (
                pattern::name(facts, proof, sum.as_ref()),
                explain::lead(proof, flagged),
                explain::reason(facts, proof, flagged),
                walk::steps(facts, proof),
            ),
            _ => {
                let (lead, reason) = explain::with_regions(proof, &regions);
                ((None, None), lead, reason, Vec::new())
            }
        };
        let mut hint = Self {
            kind: if proof.mine {
                HintKind::Mine
            } else {
                HintKind::Safe
            },
            cell: proof.cell,
            because,
            uses_total: proof.count.is_some(),
            exact: true,
            lead,
            regions: regions.iter().filter_map(|it| it.source.region()).collect(),
            text: match flagged {
                true => join(phrase!("hint-wrong-flag"), reason),
                false => reason,
            },
            sum,
            steps,
            remark: flagged.then(|| phrase!("hint-wrong-flag-there")).or(name),
            lesson,
        };
        hint.text = hint.text_with(&|cells| {
            let places = Vec::from_iter(cells.iter().map(Cell::to_string));
            phrase!("sum-places", places = places.join("; "))
        });
        hint
    }

    /// Its sum, if that has groups to draw.
    pub fn picture(&self) -> Option<&Sum> {
        self.sum.as_ref().filter(|it| !it.groups.is_empty())
    }

    /// [`Self::text`], with `name` to say where some cells are.
    pub fn text_with(&self, name: &dyn Fn(&[Cell]) -> Phrase) -> Phrase {
        match self.picture() {
            Some(sum) => self.remark.iter().cloned().fold(sum.in_words(name), join),
            None => self.text.clone(),
        }
    }

    /// What [`Self::text_with`] says after the groups, if there is a picture.
    #[doc(hidden)]
    pub fn conclusion(&self) -> Option<Phrase> {
        Some(
            self.remark
                .iter()
                .cloned()
                .fold(self.picture()?.conclusion(), join),
        )
    }

    /// Every cell that it settles and whether that is a mine, with its own cell first. For a guess, it is that cell alone.
    pub fn settled(&self) -> Vec<(Cell, bool)> {
        let others = self.sum.iter().flat_map(|sum| {
            let mines = sum.mines.iter().map(|&it| (it, true));
            mines.chain(sum.safe.iter().map(|&it| (it, false)))
        });
        let own = (self.cell, self.kind == HintKind::Mine);
        [own]
            .into_iter()
            .chain(others.filter(|&it| it != own))
            .collect()
    }

    /// The third step: the moves that act on the hint's cell in `position`.
    pub fn moves(&self, position: &Position) -> Vec<Move> {
        moves_for(position, self.cell, self.kind == HintKind::Mine)
    }

    /// The same for every cell that it settles. A cascade may leave a later move with nothing to do.
    pub fn all_moves(&self, position: &Position) -> Vec<Move> {
        let settled = self.settled().into_iter();
        settled
            .flat_map(|(cell, is_mine)| moves_for(position, cell, is_mine))
            .collect()
    }
}

/// The moves that flag `cell`, or that open it.
pub(crate) fn moves_for(position: &Position, cell: Cell, is_mine: bool) -> Vec<Move> {
    if is_mine {
        vec![Move::Mark(cell, Mark::Flag)]
    } else if position.get(cell) == Some(Tile::FLAG) {
        vec![Move::Mark(cell, Mark::None), Move::Reveal(cell)]
    } else {
        vec![Move::Reveal(cell)]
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

/// What a hint's proof rests on, which is all that a grade asks.
pub(crate) struct Grounds {
    pub numbers: Vec<Cell>,
    /// Whether it needs the total of mines, or a search of the whole board.
    pub is_wide: bool,
}

/// The grounds of the hint that [`Hinter`] gives at a deep step. The flags of `position` are proved. Its other `certain`
/// cells, of which there is at least one, come in reading order.
pub(crate) async fn grounds(position: Position, certain: Vec<Claim>) -> Grounds {
    let facts = Facts::new(&position, |_| true);
    let claims = Search {
        position,
        near: None,
    }
    .claims(certain);
    let (proof, reach) = prove_deep_step(&facts, &claims).await;
    Grounds {
        numbers: proof.because.iter().map(|it| it.at).collect(),
        is_wide: proof.count.is_some() || reach == Reach::Board,
    }
}

fn certain_in(position: &Position, analysis: &Analysis) -> Vec<Claim> {
    (position.grid().cells())
        .filter(|&cell| analysis.is_safe(cell) || analysis.is_mine(cell))
        .map(|cell| (cell, analysis.is_mine(cell)))
        .collect()
}

struct Search {
    position: Position,
    near: Option<Cell>,
}

impl Search {
    async fn run(self, progress: Progress) -> Result<Option<Hint>, Error> {
        let mut analysis =
            solver::certainties(&solver::Knowledge::new(&self.position), WORK_LIMIT).await?;
        let claims = self.claims(certain_in(&self.position, &analysis));
        progress.set(0.5);
        if claims.is_empty() {
            analysis = analysis.with_best_odds(&self.position, WORK_LIMIT).await?;
            let advice = advice_after(&analysis).await;
            return Ok(advice.map(|advice| self.guess(advice, &analysis)));
        }
        let facts = Facts::visible(&self.position, &analysis);
        let proof = prove(&facts, &claims).await;
        Ok(Some(Hint::of(&facts, &proof, self.is_flagged(proof.cell))))
    }

    fn is_flagged(&self, cell: Cell) -> bool {
        self.position.tile(cell) == Tile::FLAG
    }

    /// What is worth pointing out, best first: the wrong flags, or else every other certain cell.
    fn claims(&self, mut claims: Vec<Claim>) -> Vec<Claim> {
        let grid = self.position.grid();
        let is_open = |cell| self.position.tile(cell).is_open();
        claims.retain(|&(cell, mine)| !(mine && self.is_flagged(cell)));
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
            regions: Vec::new(),
            uses_total: false,
            exact: analysis.is_exact(),
            sum: None,
            remark: None,
            lesson: None,
            steps: Vec::new(),
            text: join(lead.clone(), text),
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
