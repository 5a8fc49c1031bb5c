//! Names the simplest kind of step behind each move of a game.

use super::{Pattern, judge::Judge, sight::Reason};
use crate::{
    Cell, Record, Steps,
    solver::WORK_LIMIT,
    support::job::{Progress, job_of_steps},
};

/// A reveal, a chord or a right flag, and the step that it took. The first reveal is free and has none, and nor
/// has a move that is too tangled to judge.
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
    /// Whether its verdict [is a mistake](super::Verdict::is_mistake).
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
    let mut judge = Judge::new(record, WORK_LIMIT, progress);
    while judge.rule().await.is_some() {}
    judge.labels
}
