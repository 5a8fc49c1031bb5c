//! Reads a stored game back.

use bevy::prelude::*;
use minefield::{Record, phrase};

use crate::{
    board::GameLeft,
    platform::Failure,
    runtime::Mailbox,
    states::Page,
    storage::{
        GameKey, History, SaveSlot, Store, Summary,
        disk::{
            load::read_record,
            news::{catch_up, read_failed},
        },
    },
    ui::Toasts,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Wanted>()
        .add_observer(open_saved)
        .add_observer(open_result)
        .add_observer(race_saved);
    app.add_observer(|_: On<GameLeft>, mut wanted: ResMut<Wanted>| wanted.key = None);
}

#[derive(Event, Clone, PartialEq)]
pub struct OpenSaved(pub GameKey);

/// Opens a finished game as it ended, in place of its replay.
#[derive(Event)]
pub struct OpenResult(pub GameKey);

/// Opens a finished game to be raced against.
#[derive(Event, Clone, PartialEq)]
pub struct RaceSaved(pub GameKey);

/// What a finished game is wanted for.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Purpose {
    #[default]
    Replay,
    Result,
    Race,
}

/// The answer to each. The mode that shows such a game takes it from here.
#[derive(Event)]
pub struct SavedGameRead {
    pub summary: Summary,
    pub record: Record,
    pub purpose: Purpose,
}

/// The game that is being read. It opens once however often it was asked for, and not at all if the
/// player has started another meanwhile.
#[derive(Resource, Default)]
struct Wanted {
    key: Option<GameKey>,
    purpose: Purpose,
}

fn open_result(event: On<OpenResult>, mut commands: Commands) {
    commands.trigger(OpenSaved(event.0));
    commands.queue(|world: &mut World| world.resource_mut::<Wanted>().purpose = Purpose::Result);
}

fn race_saved(event: On<RaceSaved>, mut commands: Commands) {
    commands.trigger(OpenSaved(event.0));
    commands.queue(|world: &mut World| world.resource_mut::<Wanted>().purpose = Purpose::Race);
}

fn open_saved(
    event: On<OpenSaved>,
    slot: Option<Single<&SaveSlot>>,
    mut wanted: ResMut<Wanted>,
    mut commands: Commands,
) {
    let key = event.0;
    wanted.purpose = Purpose::Replay;
    if slot.is_some_and(|it| it.is_playing(key)) {
        commands.set_state(Page::None);
    } else if wanted.key.replace(key) != Some(key) {
        // Another window may have played on since this one looked.
        commands.queue(move |world: &mut World| catch_up(world, move |world| read(world, key)));
    }
}

fn read(world: &mut World, key: GameKey) {
    let Some(&known) = world.resource::<History>().get(key) else {
        return;
    };
    let reader = world.resource::<Store>().reader();
    world.resource::<Mailbox>().send_for(
        async move { Ok(reader.read(&[known.path()]).await?.pop().flatten()) },
        move |world, content| open(world, known, content),
    );
}

fn open(world: &mut World, known: Summary, content: Result<Option<Vec<u8>>, Failure>) {
    let Summary { key, stamp, .. } = known;
    if world
        .resource_mut::<Wanted>()
        .key
        .take_if(|it| *it == key)
        .is_none()
    {
        return;
    }
    let record = match content {
        // It may well be there at the next try.
        Err(failure) => {
            return world
                .resource_mut::<Toasts>()
                .warn(read_failed(&known.path(), &failure));
        }
        Ok(Some(bytes)) => read_record(&bytes).map_err(|why| why.about(&known.path())),
        Ok(None) => Err(phrase!("storage-gone")),
    };
    match record {
        Ok(mut record) => {
            // A second try did not know that it was one.
            record.assisted |= known.first_try.is_some();
            let summary = Summary {
                first_try: known.first_try,
                ..Summary::of(key, stamp, &record)
            };
            world.resource_mut::<History>().add(summary);
            let purpose = world.resource::<Wanted>().purpose;
            world.trigger(SavedGameRead {
                summary,
                record,
                purpose,
            });
        }
        Err(problem) => {
            world.resource_mut::<History>().replays.remove(&key);
            world.resource_mut::<Toasts>().warn(problem);
        }
    }
}
