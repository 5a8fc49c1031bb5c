//! Changes one rule of `minimal.rs`: `cargo run --example three_lives`.
//!
//! The first two mines that are hit only cost a life, and get a flag.

#[expect(dead_code, reason = "its `main` is not this example's")]
mod minimal;

use bevy::prelude::*;
use minesweeper::{
    Screen,
    board::{Flag, Mine, Phase, Revealed, Turn},
};

fn main() -> AppExit {
    App::new()
        .add_plugins((DefaultPlugins, minimal::plugin, three_lives))
        .add_systems(OnEnter(Screen::Playing), add_counter)
        .add_systems(Update, show_lives)
        .run()
}

#[derive(Resource, Default)]
struct Lives(u8);

fn three_lives(app: &mut App) {
    app.init_resource::<Lives>()
        .add_systems(OnEnter(Screen::Playing), |mut lives: ResMut<Lives>| {
            lives.0 = 3
        })
        .add_systems(Turn, forgive.in_set(Phase::Variant));
}

/// It runs after a move has opened its cells and before the board judges it. The board ends the game only if it then
/// finds a mine that is open.
fn forgive(
    hits: Query<Entity, (With<Mine>, With<Revealed>)>,
    mut lives: ResMut<Lives>,
    mut commands: Commands,
) {
    for hit in hits {
        lives.0 = lives.0.saturating_sub(1);
        if lives.0 > 0 {
            commands.entity(hit).remove::<Revealed>().insert(Flag);
        }
    }
}

#[derive(Component)]
struct Counter;

fn add_counter(assets: Res<AssetServer>, mut commands: Commands) {
    let corner = Node {
        margin: UiRect::left(auto()),
        ..default()
    };
    commands.spawn((
        Counter,
        Text::default(),
        minimal::font(&assets),
        corner,
        DespawnOnEnter(Screen::Menu),
    ));
}

fn show_lives(lives: Res<Lives>, mut counter: Single<&mut Text, With<Counter>>) {
    counter.0 = format!("Lives: {}", lives.0);
}

#[test]
fn only_the_third_mine_ends_the_game() {
    use minefield::{Cell, GameLog, Record};
    use minesweeper::board::{self, Intent, Intents};

    let mut app = App::new();
    app.add_plugins((
        MinimalPlugins,
        bevy::state::app::StatesPlugin,
        board::plugin,
        three_lives,
    ));
    // The mines are at 0, 2 and 4 of the top row.
    let record = Record::from_id(&"5x5:4,4,ua800000".parse().unwrap());
    board::begin(app.world_mut(), GameLog::from_record(record), ());
    app.update();
    // The first cell is off the board, and costs nothing.
    let after = [9, 0, 2, 4].map(|x| {
        app.world_mut()
            .resource_mut::<Intents>()
            .push(Intent::Open(Cell::new(x, 0)));
        app.update();
        (
            app.world().resource::<Lives>().0,
            **app.world().resource::<State<Screen>>() == Screen::GameOver,
        )
    });
    assert_eq!(after, [(3, false), (2, false), (1, false), (0, true)]);
}
