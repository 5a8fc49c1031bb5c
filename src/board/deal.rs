//! Lays the mines at the first reveal.

use std::time::Duration;

use bevy::prelude::*;
use minefield::{Error, Layout};

use super::{
    Board, CurrentGame, Dice, Intent, Intents, MouseButtons, Played,
    cells::Mine,
    stock::DealtAhead,
    turn::{HoldsUpMoves, play_turns},
};
use crate::{runtime::RunningJob, steps::Step};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<CancelDeal>, mut commands: Commands| {
        commands.queue(drop_waiting_moves)
    });
    app.add_systems(
        PreUpdate,
        (
            drop_blind_moves.after(Step::Input).before(Step::Work),
            notice_wait.before(play_turns).in_set(Step::Play),
        ),
    );
}

/// On the job that deals, which for a No-guessing board is a search.
#[derive(Component)]
#[require(HoldsUpMoves)]
pub struct Dealing {
    since: Duration,
    /// Until the wait is long enough to notice, moves wait their turn. From then on they would be
    /// blind, and are dropped.
    pub is_noticeable: bool,
}

/// Why the last search found no board.
#[derive(Resource)]
pub struct NoBoard(pub Error);

#[derive(Event, Clone, Debug, PartialEq)]
pub struct CancelDeal;

/// Starts dealing if `turn` is the first reveal, and says whether it did. That move then waits for the mines.
pub(super) fn begin_if_needed(world: &mut World, turn: Played) -> bool {
    let seed = world.resource_mut::<Dice>().roll();
    let deal = world.resource::<CurrentGame>().deal_for(turn.played, seed);
    let Some(deal) = deal.filter(|_| !turn.wasted) else {
        return false;
    };
    world.remove_resource::<NoBoard>();
    (world.resource_mut::<Intents>().0).push_front(Intent::Play(turn.played));
    let is_stocked = world.resource::<DealtAhead>().is_for(world.resource());
    let first = turn.played.cell().filter(|_| is_stocked);
    if let Some(layout) = first.and_then(|it| world.resource_mut::<DealtAhead>().stock.take(it)) {
        lay(world, layout);
    } else {
        let dealing = Dealing {
            since: world.resource::<Time<Real>>().elapsed(),
            is_noticeable: false,
        };
        world.spawn((dealing, RunningJob::new(deal, take_result).urgent()));
    }
    true
}

fn notice_wait(mut dealing: Single<&mut Dealing>, time: Res<Time<Real>>) {
    const NOTICEABLE: Duration = Duration::from_millis(200);
    dealing.is_noticeable = time.elapsed() > dealing.since + NOTICEABLE;
}

fn drop_blind_moves(
    dealing: Single<&Dealing>,
    mut intents: ResMut<Intents>,
    mut buttons: ResMut<MouseButtons>,
) {
    if dealing.is_noticeable {
        // The first reveal stays.
        intents.0.truncate(1);
        buttons.cancel();
    }
}

fn take_result(In(result): In<Result<Layout, Error>>, world: &mut World) {
    match result {
        Ok(layout) => lay(world, layout),
        Err(error) => {
            drop_waiting_moves(world);
            world.insert_resource(NoBoard(error));
        }
    }
}

fn lay(world: &mut World, layout: Layout) {
    for mine in layout.mines() {
        let entity = world.resource::<Board>().entity(mine);
        world.entity_mut(entity).insert(Mine);
    }
    world.resource_mut::<CurrentGame>().lay(layout);
}

/// Forgets the moves that wait, and cancels what they wait for.
pub(super) fn drop_waiting_moves(world: &mut World) {
    let mut jobs = world.query_filtered::<Entity, With<HoldsUpMoves>>();
    if let Ok(job) = jobs.single(world) {
        world.despawn(job);
    }
    world.remove_resource::<NoBoard>();
    world.resource_mut::<Intents>().0.clear();
    world.resource_mut::<MouseButtons>().cancel();
}
