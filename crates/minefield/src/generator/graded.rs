//! The search for a board of one grade. Boards are made until the grader passes one.

use super::{
    Grader,
    deducer::Deducer,
    obstacles::Obstacles,
    repair::{Repair, Status},
};
use crate::{Cell, Error, GameId, Grade, Job, Layout, Size, refusal, support::random::Random};

/// The cells of all the boards that are tried, and the most boards.
const MOST_CELLS: usize = 150_000;
const MOST_BOARDS: usize = 1000;
const MOST_DEEP_BOARDS: usize = 30;

#[derive(Debug)]
pub(super) struct Graded {
    size: Size,
    first: Cell,
    grade: Grade,
    stage: Stage,
    boards: usize,
}

#[derive(Debug)]
enum Stage {
    Starting,
    Obstructing(Box<Obstacles>),
    /// With the steps that it has left.
    Repairing(Box<Repair>, usize),
    Grading(Box<Grader>, Layout),
}

impl Graded {
    pub fn new(size: Size, first: Cell, grade: Grade) -> Self {
        Self {
            size,
            first,
            grade,
            stage: Stage::Starting,
            boards: 0,
        }
    }

    fn most_boards(&self) -> usize {
        match self.grade {
            grade if !grade.is_sought_on(self.size) => 0,
            // With many steps to make, even a size that allows them takes several boards.
            Grade::Hard | Grade::Fiendish => {
                MOST_DEEP_BOARDS.max(8 * self.grade.least_steps(self.size))
            }
            _ => (MOST_CELLS / self.size.grid().area()).min(MOST_BOARDS),
        }
    }

    pub fn progress(&self) -> f32 {
        let given_up = self.boards as f32 / (self.most_boards() + 1) as f32;
        match &self.stage {
            Stage::Obstructing(obstacles) => given_up.max(0.9 * obstacles.progress()),
            _ => given_up,
        }
    }

    pub fn advance(&mut self, random: &mut Random) -> Result<Option<Layout>, Error> {
        let (size, first, grade) = (self.size, self.first, self.grade);
        self.stage = match std::mem::replace(&mut self.stage, Stage::Starting) {
            Stage::Starting if self.boards >= self.most_boards() => return Err(self.none_found()),
            Stage::Starting => {
                self.boards += 1;
                let repair = Repair::new(size, first, grade == Grade::Easy);
                Stage::Repairing(repair.into(), 3 + size.grid().area() / 100)
            }
            Stage::Obstructing(mut obstacles) => match obstacles.attempt(random) {
                Some(layout) => Stage::Grading(
                    Grader::new(&GameId::new(layout.clone(), first)?).into(),
                    layout,
                ),
                None if obstacles.is_spent() => Stage::Starting,
                None => Stage::Obstructing(obstacles),
            },
            Stage::Repairing(mut repair, steps) => match repair.step(random) {
                Status::Working if steps > 1 => Stage::Repairing(repair, steps - 1),
                Status::Working | Status::Failed => Stage::Starting,
                Status::Done(layout) if grade >= Grade::Hard => {
                    let board = Deducer::new(size.grid()).started(layout.mines(), first);
                    Stage::Obstructing(Obstacles::new(board, size, grade, random).into())
                }
                Status::Done(layout) => {
                    let layout = super::leave_work(layout, first, grade == Grade::Easy, random);
                    Stage::Grading(
                        Grader::new(&GameId::new(layout.clone(), first)?).into(),
                        layout,
                    )
                }
            },
            Stage::Grading(mut grader, layout) => match grader.step() {
                None => Stage::Grading(grader, layout),
                Some(grading) => {
                    // A tiny board may allow nothing better.
                    let is_choosy = 2 * self.boards < self.most_boards();
                    let is_dull =
                        grader.is_heaped_at_the_end() || super::opens_everything(&layout, first);
                    return Ok(
                        (grading.grade == Some(grade) && !(is_choosy && is_dull)).then_some(layout)
                    );
                }
            },
        };
        Ok(None)
    }

    fn none_found(&self) -> Error {
        let (size, grade) = (self.size, self.grade);
        let grid = size.grid().to_string();
        refusal!(
            NoBoardFound,
            "error-no-grade",
            grade = grade.title(),
            grid = grid,
            mines = size.mines(),
            nearest = grade.nearest(size).title()
        )
    }
}
