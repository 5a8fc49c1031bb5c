//! Goes through a game and rules on each move. Review, Skills and Practice all count what is ruled here.

use super::{
    Hint, Label, Pattern, Verdict,
    facts::{Fact, Facts},
    proof::prove,
    risk::{REAL, Risk},
    sight::{Reason, Sight},
    wide::numbers_against,
};
use crate::{
    Cell, Game, Mark, Move, Position, Record, TimedMove, rules,
    solver::{self, Analysis, Clash, Knowledge},
    support::job::{Progress, pause},
};

/// How many moves a step plays if none of them takes more than two numbers.
const STEP_MOVES: usize = 64;

/// What is ruled on a move, before it is played.
pub(super) struct Ruling {
    /// Its place in [`Record::moves`].
    pub index: usize,
    /// The cells that it opens. With none, it risks nothing.
    pub opened: Vec<Cell>,
    /// Nothing if it was logical.
    pub risk: Option<Risk>,
}

pub(super) struct Judge<'a> {
    record: &'a Record,
    progress: &'a Progress,
    /// The limit on each count.
    work: u64,
    game: Game,
    sight: Sight,
    /// What single numbers proved when the solver last ran, so that it need not read the whole board again.
    known: Knowledge,
    numbers_since: Vec<(Cell, u8)>,
    /// The latest analysis, and how many cells were open then. More numbers never undo a proof.
    analysis: Option<(Analysis, usize)>,
    /// The move that was last ruled on, which is not played yet, and the cells that it opens.
    pending: Option<(TimedMove, Vec<Cell>)>,
    next: usize,
    latest_ms: u32,
    pub labels: Vec<Label>,
}

impl<'a> Judge<'a> {
    pub fn new(record: &'a Record, work: u64, progress: &'a Progress) -> Self {
        let game = Game::new(record.layout.clone());
        Self {
            record,
            progress,
            work,
            sight: Sight::of(game.position()),
            known: Knowledge::new(game.position()),
            numbers_since: Vec::new(),
            game,
            analysis: None,
            pending: None,
            next: 0,
            latest_ms: 0,
            labels: Vec::new(),
        }
    }

    /// The position in which the move that was last ruled on was made.
    pub fn position(&self) -> &Position {
        self.game.position()
    }

    /// Rules on the next move and labels it, unless the game is over.
    pub async fn rule(&mut self) -> Option<Ruling> {
        self.play().await;
        let timed =
            *(self.record.moves.get(self.next)).filter(|_| self.game.outcome().is_none())?;
        let (position, played) = (self.game.position(), timed.played);
        let opened = rules::targets(position.grid(), played, |cell| position.tile(cell));
        let changes = rules::changes(position.grid(), played, |cell| position.tile(cell));
        let is_first = self.game.open_cells() == 0;
        let (risk, reason) = match played {
            Move::Mark(cell, Mark::Flag)
                if changes && !is_first && self.record.layout.is_mine(cell) =>
            {
                (None, self.right_flag(cell).await)
            }
            _ if opened.is_empty() || is_first && !self.record.layout.is_mine(opened[0]) => {
                (None, None)
            }
            _ => self.opening(played, &opened).await,
        };
        if let Some(reason) = reason.filter(|_| !is_first) {
            self.label(timed, reason, risk.as_ref()).await;
        }
        self.pending = Some((timed, opened.clone()));
        Some(Ruling {
            index: self.next,
            opened,
            risk,
        })
    }

    /// The proof of the logical move at `index`, which was last ruled on, if it took more than two numbers.
    pub async fn proof_of_hard_step(&self, index: usize) -> Option<Hint> {
        let is_hard = |it: &&Label| {
            it.index == index && matches!(it.pattern, Pattern::Group | Pattern::Count)
        };
        let cell = self.labels.last().filter(is_hard)?.cell;
        let facts = Facts::new(self.position(), |it| {
            it != cell && self.sight.facts.get(it) == Fact::Mine
        });
        let proof = prove(&facts, &[(cell, self.record.layout.is_mine(cell))]).await;
        Some(Hint::of(&facts, &proof, false))
    }

    async fn play(&mut self) {
        let Some((timed, opened)) = self.pending.take() else {
            return;
        };
        if self.game.apply(timed.played) {
            self.latest_ms = timed.ms;
        }
        let numbers = self.sight.look(self.game.position(), opened);
        self.numbers_since.extend(numbers);
        let was_hard = |it: &Label| it.index == self.next && it.pattern > Pattern::Pair;
        if self.labels.last().is_some_and(was_hard) || self.next % STEP_MOVES == STEP_MOVES - 1 {
            self.progress
                .set(self.next as f32 / self.record.moves.len() as f32);
            pause().await;
        }
        self.next += 1;
    }

    /// The analysis of the position as it stands.
    async fn analysis(&mut self) -> &Analysis {
        let open = self.game.open_cells();
        let analysis = match self.analysis.take() {
            Some((analysis, then)) if then == open => analysis,
            _ => {
                self.known.catch_up(std::mem::take(&mut self.numbers_since));
                (solver::certainties(&self.known, self.work).await).expect(REAL)
            }
        };
        &self.analysis.insert((analysis, open)).0
    }

    /// The reason for what `cell` really is, if the numbers near it give one. The player now knows the mines on the way.
    fn see(&mut self, cell: Cell) -> Option<Reason> {
        let (reason, mines) = self.sight.reason(cell, self.record.layout.is_mine(cell))?;
        mines.into_iter().for_each(|it| self.sight.know_mine(it));
        Some(reason)
    }

    /// A flag becomes knowledge only if it is proved. One that happens to be right is still a guess.
    async fn right_flag(&mut self, cell: Cell) -> Option<Reason> {
        let reason = match self.see(cell) {
            Some(reason) => reason,
            None => {
                let was_proved = self.analysis.as_ref().is_some_and(|it| it.0.is_mine(cell));
                if !was_proved && !self.analysis().await.is_mine(cell) {
                    return (self.analysis().await.is_decided(cell)).then(|| Reason::guess(cell));
                }
                self.sight.wide_reason(cell, true).await
            }
        };
        self.sight.know_mine(cell);
        Some(reason)
    }

    /// The risk of a move that opens cells, and the step that it took, or that showed it to be wrong.
    async fn opening(&mut self, played: Move, opened: &[Cell]) -> (Option<Risk>, Option<Reason>) {
        // Most moves follow from a number or two nearby, and the solver counts the whole frontier.
        let (mut reasons, mut unseen) = (Vec::new(), Vec::new());
        for &cell in opened {
            match (!self.record.layout.is_mine(cell))
                .then(|| self.see(cell))
                .flatten()
            {
                Some(reason) => reasons.push(reason),
                None => unseen.push(cell),
            }
        }
        let was_proved = |&cell: &Cell| self.analysis.as_ref().is_some_and(|it| it.0.is_safe(cell));
        if !unseen.iter().all(was_proved) {
            let analysis = self.analysis().await.clone();
            let risk = Risk::of(analysis, self.game.position(), played).await;
            let reason = match risk.verdict {
                Verdict::Blunder => Some(self.blunder(&risk, played, &unseen).await),
                Verdict::ForcedGuess | Verdict::NeedlessGuess => Some(Reason::guess(unseen[0])),
                Verdict::Logical | Verdict::Unknown => None,
            };
            if risk.verdict != Verdict::Logical {
                return (Some(risk), reason);
            }
        }
        if let Some(&cell) = unseen.first() {
            reasons.push(self.sight.wide_reason(cell, false).await);
        }
        (None, reasons.into_iter().max_by_key(|it| it.pattern))
    }

    async fn blunder(&mut self, risk: &Risk, played: Move, opened: &[Cell]) -> Reason {
        if let Some(&(cell, mine)) = risk.faults(self.game.position(), played).first() {
            return self.sight.explain(cell, mine).await;
        }
        // No one flag of this chord was provably wrong, but they could not all be right.
        let facts = &self.sight.facts;
        let cells = Vec::from_iter(
            opened
                .iter()
                .copied()
                .filter(|&it| facts.get(it) == Fact::Unknown),
        );
        let (pattern, because) = match numbers_against(facts, &cells, false).await {
            Clash::Among(numbers) => {
                let because = Vec::from_iter(numbers.iter().map(|it| it.at));
                (Pattern::of_numbers(because.len()), because)
            }
            Clash::None => (Pattern::Count, Vec::new()),
            Clash::Unknown => (Pattern::Group, Vec::new()),
        };
        Reason {
            pattern,
            cell: opened[0],
            because,
        }
    }

    async fn label(&mut self, timed: TimedMove, reason: Reason, risk: Option<&Risk>) {
        let Reason {
            pattern,
            cell,
            because,
        } = reason;
        let grid = self.record.layout.grid();
        let needless = risk.filter(|it| it.verdict == Verdict::NeedlessGuess);
        let missed = match needless
            .and_then(|it| it.safe.iter().min_by_key(|&&safe| grid.steps(safe, cell)))
        {
            Some(&safe) => Some(self.sight.explain(safe, false).await),
            None => None,
        };
        let is_mistake = risk.is_some_and(|it| it.verdict.is_mistake());
        let is_same_step = |last: &Label| (last.pattern, &last.because) == (pattern, &because);
        self.labels.push(Label {
            index: self.next,
            is_repeat: !matches!(pattern, Pattern::Single | Pattern::Guess)
                && self.labels.last().is_some_and(is_same_step),
            pattern,
            cell,
            because,
            pause_ms: timed.ms.saturating_sub(self.latest_ms),
            is_mistake,
            missed,
        });
    }
}
