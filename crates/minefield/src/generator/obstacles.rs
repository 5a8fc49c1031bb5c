//! Adds deep steps to a solvable board, one at a time, from the start of the game to its end.
//!
//! Easy moves come from two rules: one number alone, and two numbers together. A deep step is one that neither rule
//! finds, so it can come only when the rules have no move anywhere on the board. Each attempt goes to a point after the
//! last deep step where few moves were left, and plants one there. It then plays the rest of the board, and repairs any
//! dead end that the change has made. Where attempts keep failing, the last step is taken back.

use super::{
    deducer::Deducer,
    flips,
    graded::Budget,
    grader::{Playthrough, certain_cells, grounds, numbers_needed},
    plant::plant_soon,
};
use crate::{
    Cell, Grade, Layout, Size,
    solver::Solver,
    support::{
        job::{Progress, pause},
        random::Random,
    },
};

/// A step that takes the solver more than this is beyond a person too.
const SOLVER_WORK: u64 = 60_000;
/// The attempts that may fail before a step is taken back.
const MOST_FAILURES: usize = 80;
/// A step that comes later than this leaves too little of the board for the rest.
const MOST_INTERVALS_LATE: f32 = 3.0;
const MOST_INTERVALS_EARLY: f32 = 1.5;
/// The share of the mines that are proved when the last step is due.
const LATE: f32 = 0.75;
/// A step needs a few mines to be about, however small the board.
const FEWEST_MINES_LEFT: f32 = 5.0;

/// A board that logic clears, played to its end.
struct Draft {
    /// Its stuck points are those after its last deep step. The cells that numbers touch at any deep step are pinned,
    /// which means that no later change may flip them.
    playthrough: Playthrough,
    /// How many cells were known after that step.
    known: usize,
    /// The attempts to add a step to it that have come to nothing.
    failures: usize,
    /// The attempts that are left before any step will do. The first half want four numbers or more, and the second
    /// anything but an L. They do not count as failures.
    varied_tries: usize,
}

pub(super) struct Obstacles {
    /// Each has one deep step more than the one before.
    drafts: Vec<Draft>,
    size: Size,
    grade: Grade,
    /// Deep steps are aimed at even intervals of the game. This shifts them by a random part of an interval, so that no
    /// two boards stop at the same places.
    offset: f32,
    /// What each draft starts with.
    varied_tries: usize,
    solver: Solver,
}

impl Obstacles {
    /// The two rules must have cleared the board of `playthrough`.
    pub fn new(playthrough: Playthrough, size: Size, grade: Grade, random: &mut Random) -> Self {
        let wanted = grade.least_steps(size);
        // The more steps there are, the less each can be fussed over.
        let varied_tries = match grade {
            Grade::Fiendish => (6500 / (wanted * wanted)).min(120),
            _ => 150 / (wanted + 2),
        };
        Self {
            varied_tries,
            drafts: vec![Draft {
                playthrough,
                known: 1,
                failures: 0,
                varied_tries,
            }],
            size,
            grade,
            offset: random.fraction() as f32,
            solver: Solver::default(),
        }
    }

    /// The layout with all the steps that its grade needs, unless this board or the budget is given up.
    pub async fn add_all(
        mut self,
        budget: &mut Budget,
        random: &mut Random,
        progress: &Progress,
    ) -> Option<Layout> {
        let wanted = self.grade.least_steps(self.size);
        let (mut retreats, mut furthest) = (0_u32, 0);
        while self.drafts.len() <= wanted {
            if !budget.spend(200 + self.size.grid().area()).await {
                return None;
            }
            // With few stuck points to start from, it more often looks for new ones.
            let points = self.drafts.last()?.playthrough.stuck_points.len();
            if random.below(3 + points.min(4)) < 2 {
                self.reshuffle(random);
            } else if let Some(next) = self.add_step(budget.is_choosy(), random).await {
                progress.set(0.9 * self.drafts.len() as f32 / wanted as f32);
                self.drafts.push(next);
                if self.drafts.len() > furthest {
                    (furthest, retreats) = (self.drafts.len(), 0);
                }
                continue;
            }
            let draft = self.drafts.last_mut()?;
            match draft.varied_tries {
                0 => draft.failures += 1,
                _ => draft.varied_tries -= 1,
            }
            if draft.failures == MOST_FAILURES {
                // It takes back 1, 2, 1, 4, 1, 2, 1, 8… steps, since the trouble may lie with any of them.
                retreats += 1;
                let kept = self
                    .drafts
                    .len()
                    .saturating_sub(1 << retreats.trailing_zeros());
                self.drafts.truncate(kept);
                self.drafts.last_mut()?.failures = 0;
            }
        }
        Some(self.drafts.last()?.playthrough.board.layout())
    }

    fn reshuffle(&mut self, random: &mut Random) {
        if let Some(draft) = self.drafts.last_mut() {
            let mut changed = draft.playthrough.clone();
            changed.rewind(draft.known);
            if flips::reshuffle(&mut changed, self.size, random) {
                draft.playthrough = changed;
            }
        }
    }

    /// How many mines should be proved by the next step, and the least and the most that may be. Of several steps, the
    /// last is kept for the end.
    fn schedule(&self, is_choosy: bool) -> [f32; 3] {
        let (made, wanted) = (
            (self.drafts.len() - 1) as f32,
            self.grade.least_steps(self.size) as f32,
        );
        let mines = self.size.mines() as f32;
        let late = (LATE * mines).min(mines - FEWEST_MINES_LEFT).max(0.0);
        let due = late * (made + self.offset) / wanted;
        let most = late * (made + MOST_INTERVALS_LATE) / wanted;
        // A step at the corner of the first opening would be the same in every game.
        let least = (due - MOST_INTERVALS_EARLY * late / wanted).max(1.0);
        match made + 1.0 == wanted {
            true if is_choosy && made > 0.0 => [late, late, mines],
            true if is_choosy => [due, least, mines],
            true => [due, 0.0, mines],
            false if is_choosy => [due, least, most.min(late)],
            false => [due, 0.0, most.max(FEWEST_MINES_LEFT)],
        }
    }

    async fn add_step(&mut self, is_choosy: bool, random: &mut Random) -> Option<Draft> {
        let (size, draft) = (self.size, self.drafts.last()?);
        let [due, least, most] = self.schedule(is_choosy);
        // Of a few stuck points, it starts at the one nearest to where the step is due.
        let points = &draft.playthrough.stuck_points;
        let points = &points[..points.partition_point(|it| it.mines_proved as f32 <= most)];
        let few = (0..(1 + random.below(3)).min(points.len()))
            .map(|_| points[random.below(points.len())]);
        let start = few.min_by_key(|it| it.mines_proved.abs_diff(due as usize));
        let start = start
            .filter(|_| random.below(8) > 0)
            .map_or(draft.known, |it| it.known);
        let is_welcome = |numbers: &[Cell]| match draft.varied_tries {
            _ if !is_choosy => true,
            0 => true,
            left if 2 * left <= self.varied_tries => !is_an_l(numbers),
            _ => numbers.len() >= 4,
        };

        let mut board = draft.playthrough.board.clone();
        board.rewind(start);
        let is_in_time =
            |it: &Deducer| (least..=most).contains(&((size.mines() - it.unknown_mines()) as f32));
        if !plant_soon(&mut board, is_in_time, is_welcome, random) {
            return None;
        }
        // A browser compiles each function at its first call, so the solver and the coach get steps of their own.
        pause().await;
        let before = board.clone();
        let certain = certain_cells(&board, size, &mut self.solver, SOLVER_WORK).await?;
        board.pin(board.frontier());
        certain.iter().for_each(|&it| board.settle(it));
        let (known, mut playthrough) = (board.known().len(), Playthrough::new(board));
        if !flips::finish(&mut playthrough, size, random) {
            return None;
        }
        pause().await;
        let grounds = grounds(&before, size, &certain).await;
        let is_fair = numbers_needed(&grounds, before.unknown().len()) <= self.grade.most_numbers();
        (is_fair && is_welcome(&grounds.numbers)).then_some(Draft {
            playthrough,
            known,
            failures: 0,
            varied_tries: self.varied_tries,
        })
    }
}

/// Three numbers round a corner are by far the easiest step to plant, so others are looked for first.
fn is_an_l(numbers: &[Cell]) -> bool {
    matches!(*numbers, [a, b, c] if a.distance(b).max(b.distance(c)).max(a.distance(c)) == 1)
}
