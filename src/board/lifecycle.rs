//! Starts and leaves games.

use bevy::{ecs::entity_disabling::Disabled, prelude::*};
use minefield::{GameLog, Position, Record};

use super::{BoardChanged, Cells, Clock, CurrentGame, deal, outcome, show_game, show_position};
use crate::states::{Page, Pause, Screen};

pub(super) fn plugin(app: &mut App) {
    let entity = app.world_mut().spawn_empty().id();
    app.insert_resource(GameEntity(entity));
    app.add_systems(OnEnter(Screen::Menu), leave);
    app.add_observer(despawn_all::<UntilBoardChanges, BoardChanged>)
        .add_observer(despawn_all::<UntilBoardChanges, GameLeft>);
}

/// The entity that lives as long as the current game.
#[derive(Resource)]
struct GameEntity(Entity);

/// On the entity that has the cells while the game is put aside.
#[derive(Component)]
struct Borrower;

/// Its entity is despawned when the cells change, as suits a job that works on what they show.
#[derive(Component)]
pub struct UntilBoardChanges;

fn despawn_all<Marker: Component, E: Event>(
    _: On<E>,
    marked: Query<Entity, With<Marker>>,
    mut commands: Commands,
) {
    for entity in marked {
        commands.entity(entity).try_despawn();
    }
}

/// The current game is about to be replaced or put aside.
#[derive(Event)]
pub struct GameLeft;

/// [`CurrentGame`] is a new one.
#[derive(Event)]
pub struct GameBegan;

/// Makes `game` the current one, and goes to [`Screen::Playing`].
///
/// `kind` is spawned on an entity that lives until the next game begins. The board never looks at
/// it: it is how other systems tell one kind of game from another.
pub fn begin(world: &mut World, game: GameLog, kind: impl Bundle) {
    leave(world);
    world.despawn(world.resource::<GameEntity>().0);
    let entity = world.spawn(kind).id();
    world.insert_resource(GameEntity(entity));

    let elapsed_ms = game.record.as_ref().map_or(0, |record| record.elapsed_ms);
    world.insert_resource(Clock::waiting_at(elapsed_ms));
    world.insert_resource(CurrentGame(game));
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
pub(super) fn show_current(world: &mut World) {
    let current = world.resource::<CurrentGame>();
    match current.record.as_ref().map(Record::game) {
        Some(game) => show_game(world, &game),
        None => show_position(world, &Position::covered(current.size)),
    }
}

/// Puts the current game aside. Its entity is disabled, so no query finds its mode.
fn leave(world: &mut World) {
    deal::drop_waiting_moves(world);
    world.trigger(GameLeft);
    world.flush();
    let game = world.resource::<GameEntity>().0;
    world.entity_mut(game).insert(Disabled);
    let mut borrowers = world.query_filtered::<Entity, With<Borrower>>();
    if let Ok(borrower) = borrowers.single(world) {
        world.despawn(borrower);
    }
}

/// Puts the current game aside, so that `mode` can show something else on the cells. The mode's entity lives until
/// the menu opens or the cells are wanted again.
pub fn lend(world: &mut World, mode: impl Bundle) -> Entity {
    leave(world);
    world.spawn((Borrower, mode)).id()
}

/// Shows the game that was put aside.
pub fn come_back(world: &mut World) {
    leave(world);
    let game = world.resource::<GameEntity>().0;
    world.entity_mut(game).remove::<Disabled>();
    show_current(world);
}

/// A run condition. Until a cell is open there is nothing to stop or to lose, and the next click should be a
/// move.
pub fn is_under_way(cells: Cells, dealing: Query<(), With<deal::Dealing>>) -> bool {
    cells.open_count() > 0 || !dealing.is_empty()
}
