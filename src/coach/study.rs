//! A position from a file, whose mines nobody knows.

use bevy::prelude::*;
use minefield::{Move, Position, Tile, solver};

use super::Odds;
use crate::{
    board::{self, Cells},
    notice::Notices,
    screens::{Page, Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Study), show);
}

#[derive(Resource)]
struct Opened(Position);

pub fn open_study(world: &mut World, position: &Position) {
    if let Err(impossible) = solver::analyze(position) {
        return world
            .resource_mut::<Notices>()
            .warn(impossible.phrase().clone());
    }
    world.insert_resource(Opened(position.clone()));
    world.insert_resource(NextState::Pending(Screen::Study));
    world.insert_resource(NextState::Pending(Page::None));
}

fn show(world: &mut World) {
    if let Some(Opened(position)) = world.remove_resource() {
        board::show_position(world, &position);
        world.resource_mut::<Odds>().is_on = true;
    }
}

/// Makes the marks among a hint's moves. What a cell would show if it were opened is unknown.
pub(super) fn mark(In(moves): In<Vec<Move>>, cells: Cells, mut commands: Commands) {
    let mut position = cells.snapshot();
    for played in moves {
        if let Move::Mark(cell, mark) = played {
            position.set(cell, Tile::Covered(mark));
        }
    }
    commands.queue(move |world: &mut World| board::show_position(world, &position));
}
