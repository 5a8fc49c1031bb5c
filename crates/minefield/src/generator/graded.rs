//! The search for a board of one grade. Boards are made until the grader passes one.

use super::{
    NoGuess,
    deducer::Deducer,
    grader::{self, Playthrough},
    obstacles::Obstacles,
    pair_steps::add_pair_steps,
    repair::{Repair, Status},
};
use crate::{
    Cell, Error, GameId, Grade, Layout, Size, refusal,
    support::{
        job::{Progress, in_steps, pause},
        random::Random,
    },
};

/// The work that one search may do. A unit is about one cell played.
pub(super) struct Budget {
    spent: usize,
    choosy: usize,
    whole: usize,
}

impl Budget {
    fn of(size: Size, grade: Grade) -> Self {
        let usual = match grade {
            _ if !grade.is_sought_on(size) => 0,
            Grade::Hard | Grade::Fiendish => 1_500_000 + 200_000 * grade.least_steps(size).pow(2),
            Grade::Medium => (8000 * size.grid().area()).clamp(1_000_000, 10_000_000),
            _ => 600_000 + 20 * size.grid().area(),
        };
        // From Beginner's ten mines up, boards with deep steps do exist, so an unlucky search is worth going on with.
        let (choosy, whole) = match grade >= Grade::Hard && usual > 0 && size.mines() >= 10 {
            true => (2 * usual / 3, usual + 5_000_000),
            false => (usual / 3, usual),
        };
        Self {
            spent: 0,
            choosy,
            whole,
        }
    }

    /// Ends this step of the job, and says whether there is any work left.
    pub async fn spend(&mut self, work: usize) -> bool {
        self.spent += work;
        pause().await;
        self.spent < self.whole
    }

    /// Whether it can still afford to pass over a dull board. A tiny or sparse size may allow nothing better.
    pub fn is_choosy(&self) -> bool {
        self.spent < self.choosy
    }
}

/// A board of `grade`. If there is none, the error names the nearest grade at which one has been found.
pub(super) async fn deal(
    size: Size,
    first: Cell,
    grade: Grade,
    seed: u64,
    progress: Progress,
) -> Result<Layout, Error> {
    let random = &mut Random::new(seed);
    if let Some(layout) = search(size, first, grade, random, &progress).await? {
        return Ok(layout);
    }
    let mut nearest = grade.nearest(size);
    while nearest != Grade::Any
        && search(size, first, nearest, random, &progress)
            .await?
            .is_none()
    {
        nearest = nearest.nearest(size);
    }
    if nearest == Grade::Any {
        in_steps(NoGuess::new(size, first, seed)).await?;
    }
    let error = refusal!(
        NoBoardFound,
        "error-no-grade",
        grade = grade.title(),
        grid = size.grid().to_string(),
        mines = size.mines(),
        nearest = nearest.title()
    );
    Err(error.with_grade_to_try(nearest.name()))
}

async fn search(
    size: Size,
    first: Cell,
    grade: Grade,
    random: &mut Random,
    progress: &Progress,
) -> Result<Option<Layout>, Error> {
    let (mut budget, area) = (Budget::of(size, grade), size.grid().area());
    while budget.spend(100 + 4 * area).await {
        progress.set(budget.spent as f32 / budget.whole as f32);
        let Some(layout) = repaired(size, first, grade, &mut budget, random).await else {
            continue;
        };
        pause().await;
        let layout = super::leave_work(layout, first, grade == Grade::Easy, random);
        let played = || {
            let mut it = Playthrough::new(Deducer::new(size.grid()).started(layout.mines(), first));
            it.advance_by_rules(size);
            it
        };
        let layout = match grade {
            Grade::Medium => add_pair_steps(played(), size, &mut budget, random).await,
            Grade::Hard | Grade::Fiendish => {
                let obstacles = Obstacles::new(played(), size, grade, random);
                obstacles.add_all(&mut budget, random, progress).await
            }
            _ => Some(layout),
        };
        if let Some(layout) = layout
            && !(budget.is_choosy() && super::opens_everything(&layout, first))
            && grader::grade(GameId::new(layout.clone(), first)?, Progress::default())
                .await
                .grade
                == Some(grade)
        {
            return Ok(Some(layout));
        }
    }
    Ok(None)
}

/// A board that the two rules clear, or for Easy the first alone. One that resists is soon given up for another.
async fn repaired(
    size: Size,
    first: Cell,
    grade: Grade,
    budget: &mut Budget,
    random: &mut Random,
) -> Option<Layout> {
    const STEP_WORK: usize = 15_000;
    let mut repair = Repair::new(size, first, grade == Grade::Easy);
    for _ in 0..3 + size.grid().area() / 100 {
        match repair.step(random) {
            Status::Done(layout) => return Some(layout),
            Status::Working if budget.spend(STEP_WORK).await => {}
            _ => break,
        }
    }
    None
}
