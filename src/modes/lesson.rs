//! Plays the engine's lessons, and remembers which are done.

use bevy::prelude::*;
use minefield::{GameLog, coach::Lesson};

use super::PlayAgain;
use crate::{
    board::{self, Cells, CurrentGame, GameEnded},
    board_view::{Accent, Highlights},
    coach::Suggestion,
    settings::Settings,
    states::Screen,
    steps::Step,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Lessons(Lesson::all()));
    app.add_observer(start)
        .add_observer(start_again)
        .add_observer(tick_off);
    app.add_systems(
        Update,
        guide.run_if(in_state(Screen::Playing)).in_set(Step::Mode),
    );
}

#[derive(Resource, Deref)]
pub struct Lessons(Vec<Lesson>);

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
    mut settings: ResMut<Settings>,
) {
    let lesson = &lessons[current.0];
    if game.record.as_ref().is_some_and(|it| lesson.is_done(it)) {
        settings.lessons_done.insert(lesson.name.into());
    }
}
