//! The real board, and the least that makes a game of it: `cargo run --example minimal`.
//!
//! The board owns an entity for each cell. This file gives those entities sprites, turns clicks into
//! intents, and words the three screens. Every rule is in `minesweeper::board`.

use bevy::prelude::*;
use minefield::{Cell, GameLog, Mode, Outcome, Preset, Size, Start};
use minesweeper::{
    Screen,
    board::{self, Flag, GameEnded, Intent, Intents, Mine, Position, Revealed},
};

const SIZE: Size = Preset::Beginner.size();
const SIDE: f32 = 56.0;

fn main() -> AppExit {
    App::new().add_plugins((DefaultPlugins, plugin)).run()
}

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(board::plugin)
        .add_systems(Startup, set_up)
        .add_systems(OnEnter(Screen::Menu), say("Click to play."))
        .add_systems(OnEnter(Screen::Playing), say("Left opens, right flags."))
        .add_observer(tell_outcome)
        .add_systems(Update, (dress_cells, pick, paint_cells).chain());
}

#[derive(Component)]
struct Caption;

fn set_up(assets: Res<AssetServer>, mut commands: Commands) {
    commands.spawn(Camera2d);
    commands.spawn((Caption, Text::default(), font(&assets)));
    commands.set_state(Screen::Menu);
}

pub(crate) fn font(assets: &AssetServer) -> TextFont {
    TextFont::from(assets.load::<Font>("fonts/bold.ttf")).with_font_size(28.0)
}

/// Where a cell is drawn. Rows count downwards, and Bevy's y upwards.
fn place_of(cell: Cell) -> Vec2 {
    let middle = SIZE.grid().centre();
    Vec2::new(
        f32::from(cell.x) - f32::from(middle.x),
        f32::from(middle.y) - f32::from(cell.y),
    ) * SIDE
}

/// The board spawns bare cells, so their looks are added as they appear.
fn dress_cells(
    cells: Query<(Entity, &Position), Added<Position>>,
    assets: Res<AssetServer>,
    mut commands: Commands,
) {
    for (entity, &Position(cell)) in &cells {
        commands.entity(entity).insert((
            Sprite::sized(Vec2::splat(SIDE - 4.0)),
            Transform::from_translation(place_of(cell).extend(0.0)),
            children![(
                Text2d::default(),
                font(&assets),
                Transform::from_xyz(0.0, 0.0, 1.0)
            )],
        ));
    }
}

/// `ButtonInput` looks once a frame, which will do here. `src/input` shows how to lose no click.
fn pick(
    buttons: Res<ButtonInput<MouseButton>>,
    window: Single<&Window>,
    camera: Single<(&Camera, &GlobalTransform)>,
    screen: Res<State<Screen>>,
    mut intents: ResMut<Intents>,
    mut commands: Commands,
) {
    let point =
        (window.cursor_position()).and_then(|it| camera.0.viewport_to_world_2d(camera.1, it).ok());
    let is_hit = |&cell: &Cell| {
        point.is_some_and(|it| (it - place_of(cell)).abs().max_element() < SIDE / 2.0)
    };
    let left = buttons.just_released(MouseButton::Left);
    let right = buttons.just_pressed(MouseButton::Right);
    match (**screen, SIZE.grid().cells().find(is_hit)) {
        (Screen::Playing, Some(cell)) if left => intents.push(Intent::Open(cell)),
        (Screen::Playing, Some(cell)) if right => intents.push(Intent::Mark(cell)),
        (Screen::GameOver, _) if left => commands.set_state(Screen::Menu),
        (Screen::Menu, _) if left => commands.queue(|world: &mut World| {
            board::begin(
                world,
                GameLog::undealt(SIZE, Mode::NoGuess, Start::Opening),
                (),
            );
        }),
        _ => {}
    }
}

/// The components are the game: what a cell looks like follows from those that it has.
fn paint_cells(
    screen: Res<State<Screen>>,
    mut cells: Query<(
        &mut Sprite,
        &mut Visibility,
        &Children,
        Option<&Revealed>,
        Has<Mine>,
        Has<Flag>,
    )>,
    mut labels: Query<&mut Text2d>,
) -> Result {
    for (mut sprite, mut visibility, children, revealed, is_mine, is_flagged) in &mut cells {
        let (color, label) = match revealed {
            Some(_) if is_mine => (Color::srgb(0.8, 0.2, 0.2), "*".into()),
            Some(Revealed(0)) => (Color::BLACK, String::new()),
            Some(Revealed(number)) => (Color::BLACK, number.to_string()),
            None if is_flagged => (Color::srgb(0.8, 0.5, 0.1), "F".into()),
            None if is_mine && *screen == Screen::GameOver => (Color::BLACK, "*".into()),
            None => (Color::srgb(0.2, 0.5, 0.6), String::new()),
        };
        (sprite.color, labels.get_mut(children[0])?.0) = (color, label);
        *visibility = if *screen == Screen::Menu {
            Visibility::Hidden
        } else {
            Visibility::Visible
        };
    }
    Ok(())
}

/// A system that writes `words` as the caption.
fn say(words: &'static str) -> impl Fn(Single<&mut Text, With<Caption>>) {
    move |mut caption| caption.0 = words.into()
}

fn tell_outcome(ended: On<GameEnded>, mut caption: Single<&mut Text, With<Caption>>) {
    caption.0 = String::from(match ended.0 {
        Outcome::Won => "You won! Click for the menu.",
        Outcome::Lost => "You lost. Click for the menu.",
    });
}
