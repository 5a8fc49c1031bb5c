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
    app.init_resource::<Notes>()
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

/// What a move looks up again and again, for each cell.
#[derive(Resource, Default)]
struct Notes {
    /// Up to eight zeros would ask for it.
    is_asked: Vec<bool>,
    is_mine: Vec<bool>,
}

/// A cell has opened, `ring` steps into its cascade.
#[derive(Message)]
pub struct Opened {
    pub cell: Cell,
    pub ring: u16,
}

fn request_targets(
    turn: Res<ThisTurn>,
    cells: Cells,
    mut notes: ResMut<Notes>,
    mut requests: MessageWriter<RevealRequest>,
) {
    let grid = cells.board.grid();
    notes.is_asked = vec![false; grid.area()];
    notes.is_mine = vec![false; grid.area()];
    cells
        .mines()
        .for_each(|it| notes.is_mine[grid.index(it)] = true);
    for cell in rules::targets(grid, turn.played, |cell| cells.tile(cell)) {
        notes.is_asked[grid.index(cell)] = true;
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
    mut notes: ResMut<Notes>,
    mut requests: ResMut<Messages<RevealRequest>>,
    mut opened: MessageWriter<Opened>,
    mut commands: Commands,
) {
    let (grid, mut revealed) = (cells.board.grid(), Vec::new());
    let Notes { is_asked, is_mine } = &mut *notes;
    for RevealRequest { cell, ring } in Vec::from_iter(requests.drain()) {
        let (entity, tile) = (cells.board.entity(cell), cells.tile(cell));
        if !tile.can_open() {
            continue;
        }
        let number = rules::number(grid, cell, |other| is_mine[grid.index(other)]);
        revealed.push((entity, Revealed(number)));
        if is_mine[grid.index(cell)] {
            continue;
        }
        if tile != Tile::BLANK {
            commands.entity(entity).remove::<Question>();
        }
        opened.write(Opened { cell, ring });
        if rules::spreads(number) {
            for cell in grid.neighbours(cell) {
                if !std::mem::replace(&mut is_asked[grid.index(cell)], true) {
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
