//! What to try after a game: a larger or harder board, a puzzle or a lesson. Each is suggested once.

use std::collections::BTreeSet;

use bevy::prelude::*;
use minefield::{Grade, Mode, Preset, Size};
use serde::{Deserialize, Serialize};

use super::{
    add_mode,
    daily::{day_of, today},
    lesson::{LessonProgress, Lessons},
    own_game::OwnGame,
    puzzle::{InPuzzle, PuzzleProgress, Which},
};
use crate::{
    board::CurrentGame,
    coach::Ending,
    settings::Settings,
    states::Screen,
    storage::{Category, History, Progress, SaveSlot, Status, Summary, keep_progress},
};

pub(super) fn plugin(app: &mut App) {
    keep_progress::<Suggested>(app);
    let has_ended = || resource_exists::<Ending>.and_then(not(resource_exists::<NextStep>));
    let is_added = || resource_added::<Ending>;
    add_mode::<OwnGame, _>(
        app,
        (
            (after_a_daily, after_quick_wins).chain().run_if(is_added()),
            after_the_same_mistake.run_if(has_ended().and_then(resource_changed::<Ending>)),
        ),
    );
    add_mode::<InPuzzle, _>(app, after_a_daily.run_if(is_added()));
    app.add_systems(OnExit(Screen::GameOver), |mut commands: Commands| {
        commands.remove_resource::<NextStep>()
    });
}

/// How many quick wins in a row, or mistakes of one kind, lead to a suggestion.
const TIMES: usize = 3;
/// A win is quick if it takes no longer than this for each click that its board needs.
const QUICK_MS: u32 = 3000;

/// What the result on show suggests.
#[derive(Resource, Clone, Debug, PartialEq)]
pub enum NextStep {
    Size(Size),
    Grade(Size, Grade),
    Puzzle(Which),
    /// By its index.
    Lesson(usize),
}

#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
struct Suggested {
    /// The names of the sizes, grades and lessons that have been suggested.
    suggested: BTreeSet<String>,
    /// For each lesson that has not, the games lost to the step that it teaches, as `LESSON/GAME`.
    lost_to_steps: BTreeSet<String>,
}

impl Progress for Suggested {
    const COLLECTIONS: &[&str] = &["suggested", "lost_to_steps"];

    fn merge(&mut self, theirs: Self) {
        self.suggested.extend(theirs.suggested);
        self.lost_to_steps.extend(theirs.lost_to_steps);
    }
}

/// After the board comes the day's puzzle, and after that the Journey.
fn after_a_daily(
    game: Res<CurrentGame>,
    puzzle: Option<Single<&InPuzzle>>,
    progress: Res<PuzzleProgress>,
    mut commands: Commands,
) {
    if day_of(&game).is_some() || puzzle.is_some_and(|it| matches!(it.which, Which::Daily(_))) {
        let todays = Some(Which::Daily(today())).filter(|it| progress.solved(it).is_none());
        if let Some(next) = todays.or_else(|| progress.current_stop()) {
            commands.insert_resource(NextStep::Puzzle(next));
        }
    }
}

/// The next size up, or where there is none, the next grade.
fn step_up(game: &Summary) -> Option<NextStep> {
    let larger = match game.size.preset() {
        Some(Preset::Mini | Preset::Beginner) => Some(Preset::Intermediate),
        Some(Preset::Intermediate) => Some(Preset::Expert),
        _ => None,
    };
    let is_harder = |it: &&Grade| **it > game.grade.max(Grade::Easy) && it.is_offered_on(game.size);
    let harder = (Grade::ALL.iter().find(is_harder)).filter(|_| game.mode == Mode::NoGuess);
    (larger.and_then(|it| it.size_on(game.size.grid().shape())))
        .map(NextStep::Size)
        .or(harder.map(|&it| NextStep::Grade(game.size, it)))
}

fn after_quick_wins(
    slot: Single<&SaveSlot>,
    history: Res<History>,
    settings: Res<Settings>,
    mut seen: ResMut<Suggested>,
    mut commands: Commands,
) {
    let played = || {
        (history.games())
            .filter(|it| it.is_finished() && matches!(it.category(), Category::Board(..)))
    };
    let latest = Vec::from_iter(played().rev().take(TIMES));
    let Some(&game) = latest.first().filter(|it| Some(it.key) == slot.key) else {
        return;
    };
    let is_quick = |it: &&Summary| {
        it.status == Status::Won
            && it.counts()
            && it.size == game.size
            && it.time_ms <= QUICK_MS * it.solved_bbbv
    };
    let is_due = settings.in_force().coach && latest.len() == TIMES && latest.iter().all(is_quick);
    let (step, name, is_known) = match step_up(game).filter(|_| is_due) {
        Some(step @ NextStep::Size(size)) => {
            (step, size.to_string(), played().any(|it| it.size == size))
        }
        Some(step @ NextStep::Grade(_, grade)) => (
            step,
            grade.name().into(),
            played().any(|it| it.grade >= grade),
        ),
        _ => return,
    };
    if !is_known && !seen.suggested.contains(&name) {
        seen.suggested.insert(name);
        commands.insert_resource(step);
    }
}

fn after_the_same_mistake(
    ending: Res<Ending>,
    slot: Single<&SaveSlot>,
    lessons: Res<Lessons>,
    progress: Res<LessonProgress>,
    settings: Res<Settings>,
    mut seen: ResMut<Suggested>,
    mut commands: Commands,
) {
    let lesson = ending.fault.as_ref().and_then(|it| it.pattern().lesson());
    let is_news =
        |name: &&str| !seen.suggested.contains(*name) && !progress.lessons_done.contains(*name);
    let Some((name, game)) = lesson.filter(is_news).zip(slot.key) else {
        return;
    };
    let prefix = format!("{name}/");
    seen.lost_to_steps.insert(format!("{prefix}{game}"));
    let times = seen
        .lost_to_steps
        .iter()
        .filter(|it| it.starts_with(&prefix))
        .count();
    if times >= TIMES && settings.in_force().coach {
        seen.suggested.insert(name.into());
        seen.lost_to_steps.retain(|it| !it.starts_with(&prefix));
        if let Some(index) = lessons.iter().position(|it| it.name == name) {
            commands.insert_resource(NextStep::Lesson(index));
        }
    }
}
