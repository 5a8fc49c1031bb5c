//! Saves the game in progress as it is played, and files its result.

use std::time::Duration;

use bevy::prelude::*;

use super::{GameKey, History, Status, Store, Summary, history::write_pack};
use crate::{
    board::{BoardChanged, Clock, CurrentGame, GameEnded, GameLeft, GameRevived},
    platform::{self, Change},
    runtime::Redraw,
    steps::Step,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<GameRevived>, mut slot: Single<&mut SaveSlot>| **slot = default());
    app.add_observer(|_: On<BoardChanged>, mut slot: Single<&mut SaveSlot>| slot.changed = true);
    app.add_observer(|_: On<GameEnded>, mut commands: Commands| commands.queue(close));
    app.add_observer(|_: On<GameLeft>, mut commands: Commands| commands.queue(close));
    app.add_systems(Update, save_when_due.in_set(Step::Save));
    app.add_systems(
        Last,
        save_at_exit
            .after(bevy::window::ExitSystems)
            .run_if(on_message::<AppExit>),
    );
}

/// On the game's entity: the game is saved, and this is where.
#[derive(Component, Default)]
pub struct SaveSlot {
    /// Chosen at the first save.
    pub key: Option<GameKey>,
    /// The entry that this game was resumed from.
    resumes: Option<Summary>,
    changed: bool,
    saved_at: Duration,
    /// The clock and the assisted mark as they were last saved.
    saved: (u32, bool),
    closed: bool,
}

impl SaveSlot {
    pub fn resuming(earlier: Summary) -> Self {
        Self {
            resumes: Some(earlier),
            ..default()
        }
    }

    /// A board that was only looked at must not push a real game out of Continue.
    fn is_worth_saving(&self, clock: &Clock) -> bool {
        !self.closed && clock.has_started()
    }
}

fn save_when_due(
    slot: Single<&SaveSlot>,
    game: Res<CurrentGame>,
    clock: Res<Clock>,
    time: Res<Time<Real>>,
    redraw: Res<Redraw>,
    mut commands: Commands,
) {
    const GAP: Duration = Duration::from_millis(250);
    if !slot.is_worth_saving(&clock) {
        return;
    }
    let (ms, (saved_ms, saved_assisted)) = (clock.ms(time.elapsed()), slot.saved);
    let has_ticked = ms / 1000 != saved_ms / 1000 || (!clock.is_running() && ms != saved_ms);
    let wait = (slot.saved_at + GAP).saturating_sub(time.elapsed());
    if has_ticked || saved_assisted != game.is_assisted() || (slot.changed && wait.is_zero()) {
        commands.queue(save_now);
    } else if slot.changed {
        redraw.after(wait);
    }
}

pub fn save_now(world: &mut World) {
    world
        .run_system_cached_with(save, false)
        .expect("its resources always exist");
}

/// Saves the game for the last time, and adds it to the history.
fn close(world: &mut World) {
    world
        .run_system_cached_with(save, true)
        .expect("its resources always exist");
}

fn save(
    In(close): In<bool>,
    slot: Option<Single<&mut SaveSlot>>,
    mut game: ResMut<CurrentGame>,
    mut store: ResMut<Store>,
    mut history: ResMut<History>,
    clock: Res<Clock>,
    time: Res<Time<Real>>,
) {
    let slot = slot.filter(|it| it.is_worth_saving(&clock));
    let (Some(mut slot), Some(record)) = (slot, &mut game.record) else {
        return;
    };
    record.elapsed_ms = clock.ms(time.elapsed());
    let key = slot.key.unwrap_or_else(|| {
        platform::forget_link();
        GameKey::fresh()
    });
    store.write(Change::put(key.path(), record.to_bytes()));

    if let Some(mut earlier) = slot.resumes.take() {
        earlier.status = Status::Resumed;
        history.add(earlier);
        history.replays.remove(&earlier.key);
        store.write(write_pack(&[earlier]));
        store.write(Change::delete(earlier.key.path()));
    }
    if close {
        let summary = Summary::of(key, record);
        history.add(summary);
        history.replays.insert(key);
        store.write(write_pack(&[summary]));
    }
    **slot = SaveSlot {
        key: Some(key),
        saved_at: time.elapsed(),
        saved: (record.elapsed_ms, record.assisted),
        closed: close,
        ..default()
    };
}

fn save_at_exit(world: &mut World) {
    close(world);
    if let Err(failure) = world.resource_mut::<Store>().finish() {
        error!("could not save: {failure}");
    }
}
