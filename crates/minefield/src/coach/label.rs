//! Names the simplest kind of step behind each move of a game.

use super::{
    Pattern, Verdict,
    facts::steps,
    risk::Risk,
    sight::{Reason, Sight},
};
use crate::{
    Cell, Game, Mark, Move, Position, Record, Steps, TimedMove,
    job::{Progress, job_of_steps, pause},
    rules, solver,
};

/// How many moves a step labels if none of them needs the solver.
const STEP_MOVES: usize = 64;

/// A reveal, a chord or a right flag, and the step that it took. The first reveal is free, and has none.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Label {
    /// Its place in [`Record::moves`].
    pub index: usize,
    /// The step that justified it. For a blunder, that is the step which showed the mine.
    pub pattern: Pattern,
    /// The cell that the step is about.
    pub cell: Cell,
    /// The numbers of the step.
    pub because: Vec<Cell>,
    /// The time since the last move that changed anything.
    pub pause_ms: u32,
    /// Whether it was a blunder or a needless guess.
    pub is_mistake: bool,
    /// Whether it only finishes the step of the move before, so that its time says nothing of the pattern.
    pub is_repeat: bool,
    /// What was there to be seen in place of a needless guess.
    pub(super) missed: Option<Reason>,
}

/// Works out the [`Label`]s of a game.
pub struct Labeller(Steps<Vec<Label>>);

job_of_steps!(Labeller => Vec<Label>);

impl Labeller {
    /// The labels of `record`, which need not be finished.
    pub fn new(record: Record) -> Self {
        Self(Steps::new(|progress| async move {
            labels(&record, &progress).await
        }))
    }
}

pub(super) async fn labels(record: &Record, progress: &Progress) -> Vec<Label> {
    let mut labelling = Labelling {
        game: Game::new(record.layout.clone()),
        sight: Sight::of(&Position::covered(record.layout.size())),
        record,
        next: 0,
        latest_ms: 0,
        labels: Vec::new(),
    };
    while labelling.game.outcome().is_none()
        && let Some(&timed) = record.moves.get(labelling.next)
    {
        if labelling.replay(timed).await || labelling.next.is_multiple_of(STEP_MOVES) {
            progress.set(labelling.next as f32 / record.moves.len() as f32);
            pause().await;
        }
    }
    labelling.labels
}

struct Labelling<'a> {
    record: &'a Record,
    game: Game,
    sight: Sight,
    next: usize,
    latest_ms: u32,
    labels: Vec<Label>,
}

impl Labelling<'_> {
    /// Labels and plays a move, and says whether that took more than two numbers.
    async fn replay(&mut self, TimedMove { ms, played }: TimedMove) -> bool {
        let (position, layout) = (self.game.position(), &self.record.layout);
        let grid = position.grid();
        let opened = rules::targets(grid, played, |cell| position.tile(cell));
        let flag = match played {
            Move::Mark(cell, Mark::Flag)
                if rules::changes(grid, played, |cell| position.tile(cell)) =>
            {
                Some(cell).filter(|&it| layout.is_mine(it))
            }
            _ => None,
        };
        // A chord on right flags is one number's work, whichever of its cells is asked about.
        let subject = flag.or(opened.iter().copied().max_by_key(|&it| layout.is_mine(it)));
        let mut was_hard = false;
        if let Some(cell) = subject.filter(|_| self.game.open_cells() > 0) {
            let label = self.label(cell, played, ms).await;
            was_hard = label.pattern > Pattern::Pair;
            self.labels.push(label);
        }
        if self.game.apply(played) {
            self.latest_ms = ms;
        }
        flag.into_iter().for_each(|it| self.sight.know_mine(it));
        self.sight.look(self.game.position(), opened);
        self.next += 1;
        was_hard
    }

    async fn label(&mut self, cell: Cell, played: Move, ms: u32) -> Label {
        let (position, mine) = (self.game.position(), self.record.layout.is_mine(cell));
        let is_flag = matches!(played, Move::Mark(..));
        let (mut is_mistake, mut missed) = (mine && !is_flag, None);
        let (pattern, because) = match self.sight.reason(cell, mine) {
            Some((reason, mines)) => {
                mines.into_iter().for_each(|it| self.sight.know_mine(it));
                (reason.pattern, reason.because)
            }
            None if is_flag => {
                let is_certain = solver::analysis(position)
                    .await
                    .is_ok_and(|it| it.is_mine(cell));
                (
                    if is_certain {
                        Pattern::Count
                    } else {
                        Pattern::Guess
                    },
                    Vec::new(),
                )
            }
            None => {
                let risk = Risk::of(position, played).await;
                is_mistake = matches!(risk.verdict, Verdict::NeedlessGuess | Verdict::Blunder);
                let nearest = risk
                    .safe
                    .iter()
                    .min_by_key(|&&it| steps(it, cell))
                    .filter(|_| is_mistake);
                missed = nearest.map(|&safe| match self.sight.reason(safe, false) {
                    Some((reason, _)) => reason,
                    None => Reason {
                        pattern: Pattern::Count,
                        cell: safe,
                        because: Vec::new(),
                    },
                });
                let is_certain = risk.analysis.is_safe(cell) || risk.analysis.is_mine(cell);
                (
                    if is_certain {
                        Pattern::Count
                    } else {
                        Pattern::Guess
                    },
                    Vec::new(),
                )
            }
        };
        let is_same_step = |last: &Label| (last.pattern, &last.because) == (pattern, &because);
        Label {
            index: self.next,
            is_repeat: !matches!(pattern, Pattern::Single | Pattern::Guess)
                && self.labels.last().is_some_and(is_same_step),
            pattern,
            cell,
            because,
            pause_ms: ms.saturating_sub(self.latest_ms),
            is_mistake,
            missed: missed.filter(|_| pattern == Pattern::Guess),
        }
    }
}
