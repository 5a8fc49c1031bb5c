//! Opens cells by messages. A zero asks for its neighbours, and rings of requests are served until
//! none is left: within the frame, and with no recursion.

use std::mem::take;

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};
use minefield::{Cell, rules};

use super::{
    Board, Cells,
    cells::{Flag, Mine, Position, Question, Revealed},
    turn::{Phase, ThisTurn, Turn},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notes>()
        .add_message::<RevealRequest>()
        .add_message::<Opened>();
    app.add_systems(
        Turn,
        (request_targets, run_rings, reveal)
            .chain()
            .in_set(Phase::Open),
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
    /// Not if it is open or flagged, nor twice: up to eight zeros would ask for it.
    may_ask: Vec<bool>,
    is_mine: Vec<bool>,
    /// What it shows, if this move has opened it.
    number: Vec<Option<u8>>,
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
    openable: Query<&Position, (Without<Revealed>, Without<Flag>)>,
    mut notes: ResMut<Notes>,
    mut requests: MessageWriter<RevealRequest>,
) {
    let grid = cells.board.grid();
    let (mut may_ask, mut is_mine) = (vec![false; grid.area()], vec![false; grid.area()]);
    (openable.iter()).for_each(|it| may_ask[grid.index(it.0)] = true);
    cells.mines().for_each(|it| is_mine[grid.index(it)] = true);
    for cell in rules::targets(grid, turn.played, |cell| cells.tile(cell)) {
        if take(&mut may_ask[grid.index(cell)]) {
            requests.write(RevealRequest { cell, ring: 0 });
        }
    }
    *notes = Notes {
        may_ask,
        is_mine,
        number: vec![None; grid.area()],
    };
}

fn run_rings(world: &mut World) {
    while !world.resource::<Messages<RevealRequest>>().is_empty() {
        world.run_schedule(Ring);
    }
}

fn serve_requests(
    board: Res<Board>,
    mut notes: ResMut<Notes>,
    mut requests: ResMut<Messages<RevealRequest>>,
    mut opened: MessageWriter<Opened>,
) {
    let (grid, notes) = (board.grid(), &mut *notes);
    let (mut safe, mut next) = (Vec::new(), Vec::new());
    for RevealRequest { cell, ring } in requests.drain() {
        let number = rules::number(grid, cell, |other| notes.is_mine[grid.index(other)]);
        notes.number[grid.index(cell)] = Some(number);
        if notes.is_mine[grid.index(cell)] {
            continue;
        }
        safe.push(Opened { cell, ring });
        if rules::spreads(number) {
            let ring = ring + 1;
            grid.block(cell).for_each(|cell| {
                if take(&mut notes.may_ask[grid.index(cell)]) {
                    next.push(RevealRequest { cell, ring });
                }
            });
        }
    }
    opened.write_batch(safe);
    requests.write_batch(next);
}

fn reveal(
    board: Res<Board>,
    notes: Res<Notes>,
    questions: Query<(Entity, &Position), (With<Question>, Without<Mine>)>,
    mut commands: Commands,
) {
    for (entity, &Position(cell)) in questions {
        if notes.number[board.grid().index(cell)].is_some() {
            commands.entity(entity).remove::<Question>();
        }
    }
    // Last first, because an entity leaves its table most cheaply from the end.
    let cells = board.entities.iter().zip(&notes.number).rev();
    let opened = cells.filter_map(|(&entity, &number)| Some((entity, Revealed(number?))));
    commands.insert_batch(Vec::from_iter(opened));
}
