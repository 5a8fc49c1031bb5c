//! Opens cells by messages. A zero asks for its neighbours, and rings of requests are served until
//! none is left: within the frame, and with no recursion.

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};
use minefield::{Cell, Tile, rules};

use super::{
    Cells,
    cells::{Question, Revealed},
    turn::{Phase, ThisTurn, Turn},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Asked>()
        .add_message::<RevealRequest>()
        .add_message::<Opened>();
    app.add_systems(
        Turn,
        (request_targets, run_rings).chain().in_set(Phase::Open),
    );
    app.edit_schedule(Ring, |schedule| {
        schedule.set_executor(SingleThreadedExecutor::new());
        schedule.add_systems(serve_requests);
    });
}

/// Runs once for each ring of a cascade.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Ring;

#[derive(Message)]
struct RevealRequest {
    cell: Cell,
    ring: u16,
}

/// For each cell, whether this move has asked for it. Up to eight zeros would.
#[derive(Resource, Default)]
struct Asked(Vec<bool>);

/// A cell has opened, `ring` steps into its cascade.
#[derive(Message)]
pub struct Opened {
    pub cell: Cell,
    pub ring: u16,
}

fn request_targets(
    turn: Res<ThisTurn>,
    cells: Cells,
    mut asked: ResMut<Asked>,
    mut requests: MessageWriter<RevealRequest>,
) {
    let grid = cells.board.grid();
    asked.0 = vec![false; grid.area()];
    for cell in rules::targets(grid, turn.played, |cell| cells.tile(cell)) {
        asked.0[grid.index(cell)] = true;
        requests.write(RevealRequest { cell, ring: 0 });
    }
}

fn run_rings(world: &mut World) {
    while !world.resource::<Messages<RevealRequest>>().is_empty() {
        world.run_schedule(Ring);
    }
}

fn serve_requests(
    cells: Cells,
    mut asked: ResMut<Asked>,
    mut requests: ResMut<Messages<RevealRequest>>,
    mut opened: MessageWriter<Opened>,
    mut commands: Commands,
) {
    let (grid, mut revealed) = (cells.board.grid(), Vec::new());
    for RevealRequest { cell, ring } in Vec::from_iter(requests.drain()) {
        let (entity, tile) = (cells.board.entity(cell), cells.tile(cell));
        if !tile.can_open() {
            continue;
        }
        let number = rules::number(grid, cell, |other| cells.is_mine(other));
        revealed.push((entity, Revealed(number)));
        if cells.is_mine(cell) {
            continue;
        }
        if tile != Tile::BLANK {
            commands.entity(entity).remove::<Question>();
        }
        opened.write(Opened { cell, ring });
        if rules::spreads(number) {
            for cell in grid.neighbours(cell) {
                if !std::mem::replace(&mut asked.0[grid.index(cell)], true) {
                    requests.write(RevealRequest {
                        cell,
                        ring: ring + 1,
                    });
                }
            }
        }
    }
    commands.insert_batch(revealed);
}
