//! Lays the mines at the first reveal.

use std::time::Duration;

use bevy::prelude::*;
use minefield::{Deal, Error, Layout};

use super::{
    Board, CurrentGame, Intents, MouseButtons, Played, cells::Mine, rescue::Rescue,
    stock::DealtAhead,
};
use crate::runtime::{Redraw, RunningJob};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(cancel);
}

/// The deal, which for a No-guessing board is a search.
#[derive(Resource, Deref, DerefMut)]
pub struct Dealing {
    #[deref]
    job: RunningJob<Deal>,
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

/// Starts dealing if `turn` is the first reveal, which must then be played again.
pub(super) fn begin_if_needed(world: &mut World, turn: Played) -> bool {
    let deal = (world.resource::<CurrentGame>()).deal_for(turn.played, rand::random());
    let Some(deal) = deal.filter(|_| !turn.wasted) else {
        return false;
    };
    world.remove_resource::<NoBoard>();
    let is_stocked = world.resource::<DealtAhead>().is_for(world.resource());
    let first = turn.played.cell().filter(|_| is_stocked);
    if let Some(layout) = first.and_then(|it| world.resource_mut::<DealtAhead>().stock.take(it)) {
        lay(world, layout);
        return true;
    }
    world.insert_resource(Dealing {
        job: RunningJob::urgent(deal),
        since: world.resource::<Time<Real>>().elapsed(),
        is_noticeable: false,
    });
    true
}

/// Moves the search along, and says whether moves can be played.
pub(super) fn is_ready(world: &mut World) -> bool {
    const NOTICEABLE: Duration = Duration::from_millis(200);
    let now = world.resource::<Time<Real>>().elapsed();
    let Some(mut dealing) = world.get_resource_mut::<Dealing>() else {
        return true;
    };
    let result = dealing.poll();
    dealing.is_noticeable |= result.is_none() && now > dealing.since + NOTICEABLE;
    if dealing.is_noticeable {
        // The first reveal stays.
        world.resource_mut::<Intents>().0.truncate(1);
        world.resource_mut::<MouseButtons>().cancel();
    }
    match result {
        None => {
            world.resource::<Redraw>().now();
            return false;
        }
        Some(Ok(layout)) => {
            world.remove_resource::<Dealing>();
            lay(world, layout);
        }
        Some(Err(error)) => {
            drop_waiting_moves(world);
            world.insert_resource(NoBoard(error));
        }
    }
    true
}

fn lay(world: &mut World, layout: Layout) {
    for mine in layout.mines() {
        let entity = world.resource::<Board>().entity(mine);
        world.entity_mut(entity).insert(Mine);
    }
    world.resource_mut::<CurrentGame>().lay(layout);
}

fn cancel(_: On<CancelDeal>, mut commands: Commands) {
    commands.queue(drop_waiting_moves);
}

pub(super) fn drop_waiting_moves(world: &mut World) {
    world.remove_resource::<Dealing>();
    world.remove_resource::<NoBoard>();
    world.remove_resource::<Rescue>();
    world.resource_mut::<Intents>().0.clear();
    world.resource_mut::<MouseButtons>().cancel();
}
