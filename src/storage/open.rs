//! Opens stored games: an unfinished one to play on, and a finished one as a replay.

use bevy::prelude::*;
use minefield::{Mode, Origin, Record, Start, generator, phrase};

use super::{
    GameKey, History, Slot, Store, Summary,
    history::write_pack,
    load::{read_failed, read_record},
    today,
};
use crate::{
    board::{self, Clock, CurrentGame},
    coach::{self, CameFrom},
    mailbox::Mailbox,
    notice::Notices,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_saved).add_observer(play_daily);
}

#[derive(Event, Clone, Debug)]
pub struct OpenSaved(pub GameKey);

#[derive(Event, Clone, Debug)]
pub struct PlayDaily;

fn open_saved(event: On<OpenSaved>, store: Res<Store>, mailbox: Res<Mailbox>) {
    let (key, path) = (event.0, event.0.path());
    mailbox.send_for(store.read(vec![path.clone()]), move |world, contents| {
        let record = match contents.map(|mut all| all.pop().flatten()) {
            Ok(Some(bytes)) => read_record(&bytes).map_err(|why| why.about(&path)),
            Ok(None) => Err(phrase!("storage-gone")),
            Err(failure) => Err(read_failed(&path, &failure)),
        };
        match record {
            Ok(record) => open(world, key, record),
            Err(problem) => {
                world.resource_mut::<History>().replays.remove(&key);
                world.resource_mut::<Notices>().warn(problem);
            }
        }
    });
}

fn open(world: &mut World, key: GameKey, record: Record) {
    // A double click asks twice.
    if !world.resource::<History>().replays.contains(&key) {
        return;
    }
    let summary = Summary::of(key, &record);
    if summary.is_finished() {
        // Another window may have finished it since this one looked.
        if world.resource_mut::<History>().add(summary) {
            world.resource_mut::<Store>().write(write_pack(&[summary]));
        }
        return coach::open_replay(world, record, CameFrom::Records);
    }
    board::begin(world, CurrentGame::from_record(record));
    world.resource_mut::<Slot>().resumes = Some(summary);
    start_the_clock(world);
}

/// The game can set a record, so looking at it is not free, and neither is leaving it.
fn start_the_clock(world: &mut World) {
    let now = world.resource::<Time<Real>>().elapsed();
    world.resource_mut::<Clock>().start(now);
    super::save_now(world);
}

fn play_daily(_: On<PlayDaily>, history: Res<History>, mut commands: Commands) {
    let day = today();
    let earlier = history
        .games()
        .rfind(|game| game.origin == Origin::Daily(day));
    if let Some(game) = earlier
        && !game.is_finished()
        && history.replays.contains(&game.key)
    {
        return commands.trigger(OpenSaved(game.key));
    }
    let mut record = Record::from_id(&generator::daily(day));
    (record.mode, record.start) = (Mode::NoGuess, Start::Opening);
    record.origin = Origin::Daily(day);
    // A second try is on a board that the player has seen.
    record.assisted = earlier.is_some();
    commands.queue(|world: &mut World| board::begin(world, CurrentGame::from_record(record)));
    commands.queue(start_the_clock);
}
