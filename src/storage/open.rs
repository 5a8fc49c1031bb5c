//! Reads a stored game back.

use bevy::prelude::*;
use minefield::{Record, phrase};

use super::{
    GameKey, History, Store, Summary,
    history::write_pack,
    load::{read_failed, read_record},
};
use crate::{runtime::Mailbox, ui::Toasts};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_saved);
}

#[derive(Event, Clone, PartialEq)]
pub struct OpenSaved(pub GameKey);

/// The answer to [`OpenSaved`]. The mode that shows such a game takes it from here.
#[derive(Event)]
pub struct SavedGameRead {
    pub summary: Summary,
    pub record: Record,
}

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
                if world.resource_mut::<History>().replays.remove(&key) {
                    world.resource_mut::<Toasts>().warn(problem);
                }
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
    // Another window may have finished it since this one looked.
    if summary.is_finished() && world.resource_mut::<History>().add(summary) {
        world.resource_mut::<Store>().write(write_pack(&[summary]));
    }
    world.trigger(SavedGameRead { summary, record });
}
