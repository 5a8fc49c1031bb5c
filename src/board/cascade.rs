//! Opens cells by messages. A zero asks for its neighbours, and rings of requests are served until
//! none is left: within the frame, and with no recursion.

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    platform::collections::HashSet,
    prelude::*,
};
use minefield::{Cell, rules};

use super::{
    Board, Cells,
    cells::{Flag, Mine, Question, Revealed, Silent},
    turn::{Phase, ThisTurn, Turn},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RevealRequest>().add_message::<Opened>();
    let open = (request_targets, run_rings).chain();
    app.add_systems(Turn, open.in_set(Phase::Open));
    app.edit_schedule(Ring, |schedule| {
        schedule.set_executor(SingleThreadedExecutor::new());
        schedule.add_systems((reveal, spread).chain());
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

/// A safe cell has opened.
#[derive(Message, Clone, Copy, Debug)]
pub struct Opened {
    /// Where it is.
    pub cell: Cell,
    /// How many steps into its cascade. The cells that the move opens itself are ring 0.
    pub ring: u16,
}

fn request_targets(turn: Res<ThisTurn>, cells: Cells, mut requests: MessageWriter<RevealRequest>) {
    for cell in rules::targets(cells.board.grid(), turn.played, |cell| cells.tile(cell)) {
        requests.write(RevealRequest { cell, ring: 0 });
    }
}

fn run_rings(world: &mut World) {
    while !world.resource::<Messages<RevealRequest>>().is_empty() {
        world.run_schedule(Ring);
    }
}

/// Reveals each requested cell, and announces the safe ones with `Opened`.
fn reveal(
    board: Res<Board>,
    mines: Query<(), With<Mine>>,
    questions: Query<(), With<Question>>,
    mut requests: ResMut<Messages<RevealRequest>>,
    mut opened: MessageWriter<Opened>,
    mut commands: Commands,
) {
    let is_mine = |cell| mines.contains(board.entity(cell));
    let mut revealed = Vec::new();
    for RevealRequest { cell, ring } in requests.drain() {
        let entity = board.entity(cell);
        revealed.push((entity, Revealed(rules::number(board.grid(), cell, is_mine))));
        if is_mine(cell) {
            continue;
        }
        opened.write(Opened { cell, ring });
        if questions.contains(entity) {
            commands.entity(entity).remove::<Question>();
        }
    }
    commands.insert_batch(revealed);
}

/// Each zero that has just opened asks for its covered neighbours.
fn spread(
    board: Res<Board>,
    numbers: Query<(&Revealed, Has<Silent>)>,
    covered: Query<(), (Without<Revealed>, Without<Flag>)>,
    mut opened: MessageReader<Opened>,
    mut requests: MessageWriter<RevealRequest>,
) -> Result {
    // Several zeros of a ring may touch the same cell.
    let mut asked = HashSet::new();
    for &Opened { cell: centre, ring } in opened.read() {
        let (&Revealed(number), is_silent) = numbers.get(board.entity(centre))?;
        if is_silent || !rules::spreads(number) {
            continue;
        }
        for cell in board.grid().neighbours(centre) {
            if covered.contains(board.entity(cell)) && asked.insert(cell) {
                let ring = ring + 1;
                requests.write(RevealRequest { cell, ring });
            }
        }
    }
    Ok(())
}
