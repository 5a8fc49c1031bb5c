//! Opens cells by messages. A zero asks for its neighbours, and rings of requests are served until
//! none is left: within the frame, and with no recursion.

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};
use minefield::{Cell, rules};

use super::{
    Cells,
    cells::{Question, Revealed},
    turn::{Phase, ThisTurn, Turn},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RevealRequest>().add_message::<Opened>();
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

#[derive(Message, PartialEq, Eq, PartialOrd, Ord)]
struct RevealRequest {
    cell: Cell,
    ring: u16,
}

/// A cell has opened, `ring` steps into its cascade.
#[derive(Message)]
pub struct Opened {
    pub cell: Cell,
    pub ring: u16,
}

fn request_targets(turn: Res<ThisTurn>, cells: Cells, mut requests: MessageWriter<RevealRequest>) {
    let targets = rules::targets(cells.board.grid(), turn.played, |cell| cells.tile(cell));
    requests.write_batch(
        targets
            .into_iter()
            .map(|cell| RevealRequest { cell, ring: 0 }),
    );
}

fn run_rings(world: &mut World) {
    while !world.resource::<Messages<RevealRequest>>().is_empty() {
        world.run_schedule(Ring);
    }
}

fn serve_requests(
    cells: Cells,
    mut requests: ResMut<Messages<RevealRequest>>,
    mut opened: MessageWriter<Opened>,
    mut commands: Commands,
) {
    let grid = cells.board.grid();
    let mut due: Vec<_> = requests
        .drain()
        .filter(|it| cells.tile(it.cell).can_open())
        .collect();
    // Several zeros may ask for the same neighbour.
    due.sort_unstable();
    due.dedup();
    for RevealRequest { cell, ring } in due {
        let number = rules::number(grid, cell, |other| cells.is_mine(other));
        let mut entity = commands.entity(cells.board.entity(cell));
        entity.insert(Revealed(number));
        if cells.is_mine(cell) {
            continue;
        }
        entity.remove::<Question>();
        opened.write(Opened { cell, ring });
        if rules::spreads(number) {
            let ring = ring + 1;
            requests.write_batch(
                grid.neighbours(cell)
                    .map(|cell| RevealRequest { cell, ring }),
            );
        }
    }
}
