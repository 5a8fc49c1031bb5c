//! Finds the hardest step of a board, in the background.

use minefield::{
    Record,
    generator::{Grader, Grading},
};

use crate::runtime::{Redraw, RunningJob};

pub struct Appraisal {
    grader: Option<RunningJob<Grader>>,
    pub grading: Option<Grading>,
}

impl Appraisal {
    pub fn of(record: &Record) -> Self {
        /// Each deep step on a larger board could hold up a frame.
        const MOST_CELLS: usize = 10_000;
        let id = record
            .id()
            .filter(|it| it.layout().grid().area() <= MOST_CELLS);
        Self {
            grader: id.map(|id| RunningJob::new(Grader::new(&id))),
            grading: None,
        }
    }

    /// Call it in every frame.
    pub fn advance(&mut self, redraw: &Redraw) {
        let Some(grader) = &mut self.grader else {
            return;
        };
        redraw.now();
        let Some(grading) = grader.poll() else {
            return;
        };
        // A board that needs a guess has no hardest step.
        (self.grader, self.grading) = (None, Some(grading).filter(|it| it.grade.is_some()));
    }
}
