//! Plays the engine's lessons, and remembers which are done.

use bevy::prelude::*;
use minefield::coach::Lesson;

use crate::{
    board::{self, CurrentGame, GameBegan, GameEnded, Purpose},
    settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Lessons(Lesson::all()));
    app.add_observer(start)
        .add_observer(tick_off)
        .add_observer(stop_offering);
}

#[derive(Resource, Deref)]
pub struct Lessons(Vec<Lesson>);

#[derive(Event, Clone, Debug)]
pub struct StartLesson(pub usize);

fn start(event: On<StartLesson>, lessons: Res<Lessons>, mut commands: Commands) {
    let game = CurrentGame::from_record(lessons[event.0].record.clone())
        .with_purpose(Purpose::Lesson(event.0));
    commands.queue(|world: &mut World| board::begin(world, game));
}

fn tick_off(
    _: On<GameEnded>,
    game: Res<CurrentGame>,
    lessons: Res<Lessons>,
    mut settings: ResMut<Settings>,
) {
    if let (Purpose::Lesson(index), Some(record)) = (game.purpose, &game.record)
        && lessons[index].is_done(record)
    {
        settings.lessons_done.insert(lessons[index].name.into());
    }
}

fn stop_offering(_: On<GameBegan>, mut settings: ResMut<Settings>) {
    if !settings.lessons_offered {
        settings.lessons_offered = true;
    }
}
