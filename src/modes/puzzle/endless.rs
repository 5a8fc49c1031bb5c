//! Puzzles of a chosen level without end. The next is made while one is played.

use bevy::prelude::*;
use minefield::{
    Error, Shape,
    puzzle::{Puzzle, Recipe},
};

use super::{OpenPuzzle, PuzzleProgress, Which};
use crate::{
    board::Dice,
    runtime::RunningJob,
    states::{Page, Screen},
    ui::Toasts,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Endless>().add_observer(ask);
}

/// Goes to a puzzle of this level: one that was left unfinished, or else a new one.
#[derive(Event, Clone, PartialEq)]
pub struct PlayEndless(pub u8);

#[derive(Resource, Default)]
pub struct Endless {
    level: u8,
    ready: Option<Puzzle>,
    /// Where the player waits for it. If they go elsewhere, it does not follow them.
    awaited_at: Option<(Screen, Page)>,
}

impl Endless {
    pub fn is_awaited(&self) -> bool {
        self.awaited_at.is_some()
    }
}

#[derive(Component)]
struct Making;

/// Half are on squares, and some have lines or colours.
fn any_recipe(level: u8, roll: u64) -> Result<Recipe, Error> {
    let (square, hex) = (Shape::SQUARE, Shape::HEX);
    let kinds = [
        (square, 0, 0),
        (square, 0, 0),
        (square, 2, 0),
        (square, 0, 2),
        (hex, 0, 0),
        (hex, 0, 1),
        (Shape::TRIANGLE, 0, 0),
        (Shape::CAIRO, 0, 0),
    ];
    let (shape, lines, colours) = kinds[roll as usize % kinds.len()];
    let mut recipe = Recipe::on(shape, level)?.with_lines(lines)?;
    recipe.colours = colours;
    Ok(recipe)
}

fn make_next(level: u8, dice: &mut Dice, commands: &mut Commands) {
    let recipe =
        any_recipe(level, dice.roll()).expect("each of those shapes has room for those clues");
    commands.spawn((RunningJob::new(recipe.make(dice.roll()), take), Making));
}

fn ask(
    request: On<PlayEndless>,
    progress: Res<PuzzleProgress>,
    making: Query<Entity, With<Making>>,
    place: (Res<State<Screen>>, Res<State<Page>>),
    mut endless: ResMut<Endless>,
    mut dice: ResMut<Dice>,
    mut commands: Commands,
) {
    let (level, is_other_level) = (request.0, endless.level != request.0);
    if is_other_level {
        making.iter().for_each(|it| commands.entity(it).despawn());
        *endless = Endless { level, ..default() };
    }
    let unfinished = progress
        .unfinished("endless")
        .find(|it| it.puzzle().level() == Some(level));
    match unfinished.or_else(|| endless.ready.take().map(Which::Endless)) {
        Some(which) => commands.trigger(OpenPuzzle(which)),
        None => endless.awaited_at = Some((**place.0, **place.1)),
    }
    if endless.ready.is_none() && (is_other_level || making.is_empty()) {
        make_next(level, &mut dice, &mut commands);
    }
}

fn take(
    In(made): In<Result<Puzzle, Error>>,
    place: (Res<State<Screen>>, Res<State<Page>>),
    mut endless: ResMut<Endless>,
    mut toasts: ResMut<Toasts>,
    mut dice: ResMut<Dice>,
    mut commands: Commands,
) {
    let is_awaited = endless.awaited_at.take() == Some((**place.0, **place.1));
    match made {
        Ok(puzzle) if is_awaited => {
            commands.trigger(OpenPuzzle(Which::Endless(puzzle)));
            make_next(endless.level, &mut dice, &mut commands);
        }
        Ok(puzzle) => endless.ready = Some(puzzle),
        Err(error) if is_awaited => toasts.warn(error.phrase().clone()),
        Err(_) => {}
    }
}
