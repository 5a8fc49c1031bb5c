//! Starts and leaves games.

use bevy::prelude::*;
use minefield::{Position, Record, Size};

use super::{Clock, CurrentGame, Purpose, deal, outcome, show_game, show_position};
use crate::{
    coach::{StartLesson, WatchComputer},
    screens::{Page, Pause, Screen},
    settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(new_game)
        .add_observer(play_again)
        .add_observer(same_board);
    for screen in [Screen::Menu, Screen::Replay, Screen::Study] {
        app.add_systems(OnEnter(screen), leave);
    }
}

/// Starts a game of this size in the chosen mode.
#[derive(Event, Clone, Debug)]
pub struct NewGame(pub Size);

/// Starts another game like the current one.
#[derive(Event, Clone, Debug)]
pub struct PlayAgain;

/// Starts the current board again, from its first cell.
#[derive(Event, Clone, Debug)]
pub struct SameBoard;

/// The current game is about to be replaced or put aside.
#[derive(Event)]
pub struct GameLeft;

/// [`CurrentGame`] is a new one.
#[derive(Event)]
pub struct GameBegan;

/// Makes `game` the current one and shows it.
pub fn begin(world: &mut World, game: CurrentGame) {
    leave(world);
    let elapsed_ms = game.record.as_ref().map_or(0, |record| record.elapsed_ms);
    world.insert_resource(Clock::waiting_at(elapsed_ms));
    world.insert_resource(game);
    world.trigger(GameBegan);
    show_current(world);
    world.insert_resource(NextState::Pending(Screen::Playing));
    world.insert_resource(NextState::Pending(Pause::Running));
    world.insert_resource(NextState::Pending(Page::None));
    // An ID's first cell may open the whole board.
    world
        .run_system_cached(outcome::judge)
        .expect("its resources always exist");
}

/// Loads the current game's record into the cells.
pub fn show_current(world: &mut World) {
    let current = world.resource::<CurrentGame>();
    match current.record.as_ref().map(Record::game) {
        Some(game) => show_game(world, &game),
        None => show_position(world, &Position::covered(current.size)),
    }
}

fn leave(world: &mut World) {
    deal::drop_waiting_moves(world);
    world.trigger(GameLeft);
    world.flush();
}

fn new_game(event: On<NewGame>, mut settings: ResMut<Settings>, mut commands: Commands) {
    if settings.size != event.0 {
        settings.size = event.0;
    }
    let game = CurrentGame::undealt(event.0, &settings);
    commands.queue(|world: &mut World| begin(world, game));
}

fn play_again(
    _: On<PlayAgain>,
    current: Res<CurrentGame>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    match current.purpose {
        Purpose::Lesson(index) => commands.trigger(StartLesson(index)),
        Purpose::Watch => commands.trigger(WatchComputer),
        Purpose::Play => {
            let game = CurrentGame::undealt(current.size, &settings);
            commands.queue(|world: &mut World| begin(world, game));
        }
    }
}

fn same_board(_: On<SameBoard>, current: Res<CurrentGame>, mut commands: Commands) {
    if let Some(id) = current.record.as_ref().and_then(Record::id) {
        let mut record = Record::from_id(&id);
        (record.mode, record.start) = (current.mode, current.start);
        commands.queue(|world: &mut World| begin(world, CurrentGame::from_record(record)));
    }
}
