//! Plays the engine's lessons, and remembers which are done.

use std::collections::BTreeSet;

use bevy::prelude::*;
use minefield::{GameLog, coach::Lesson};
use serde::{Deserialize, Serialize};

use super::{PlayAgain, add_mode};
use crate::{
    board::{self, Cells, CurrentGame, GameEnded},
    board_view::{Accent, Highlights},
    coach::Suggestion,
    states::Screen,
    storage::{Progress, keep_progress},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Lessons(Lesson::all()));
    app.add_observer(start)
        .add_observer(start_again)
        .add_observer(tick_off);
    add_mode::<InLesson, _>(app, guide.run_if(in_state(Screen::Playing)));
    keep_progress::<LessonProgress>(app);
}

#[derive(Resource, Deref)]
pub struct Lessons(Vec<Lesson>);

#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct LessonProgress {
    /// By name.
    pub lessons_done: BTreeSet<String>,
}

impl Progress for LessonProgress {
    const COLLECTIONS: &[&str] = &["lessons_done"];

    fn merge(&mut self, theirs: Self) {
        self.lessons_done.extend(theirs.lessons_done);
    }
}

/// On the game's entity: it is the lesson with this index.
#[derive(Component)]
#[require(Suggestion)]
pub struct InLesson(pub usize);

#[derive(Event, Clone, PartialEq)]
pub struct StartLesson(pub usize);

fn start(event: On<StartLesson>, lessons: Res<Lessons>, mut commands: Commands) {
    let (game, kind) = (
        GameLog::from_record(lessons[event.0].record.clone()),
        InLesson(event.0),
    );
    commands.queue(|world: &mut World| board::begin(world, game, kind));
}

fn start_again(_: On<PlayAgain>, current: Single<&InLesson>, mut commands: Commands) {
    commands.trigger(StartLesson(current.0));
}

fn guide(
    current: Single<(&InLesson, &mut Suggestion)>,
    lessons: Res<Lessons>,
    cells: Cells,
    mut highlights: ResMut<Highlights>,
) {
    let (current, mut suggestion) = current.into_inner();
    let (lesson, position) = (&lessons[current.0], cells.snapshot());
    let (words, lit) = lesson.guidance(&position);
    highlights.0 = Accent::Reason.on(&lit).collect();
    suggestion.0 = lesson.next_move(&position).map(|it| (it, words));
}

fn tick_off(
    _: On<GameEnded>,
    current: Single<&InLesson>,
    game: Res<CurrentGame>,
    lessons: Res<Lessons>,
    mut progress: ResMut<LessonProgress>,
) {
    let lesson = &lessons[current.0];
    if game.record.as_ref().is_some_and(|it| lesson.is_done(it)) {
        progress.lessons_done.insert(lesson.name.into());
    }
}
