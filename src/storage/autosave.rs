//! Saves the game in progress as it is played, and files its result.

use std::time::Duration;

use bevy::prelude::*;

use super::{Change, GameKey, History, Status, Store, Summary, history::write_pack};
use crate::{
    Step,
    board::{
        BoardChanged, Clock, CurrentGame, GameBegan, GameEnded, GameLeft, GameRevived, Purpose,
    },
    platform,
    redraw::Redraw,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Slot>();
    app.add_observer(|_: On<GameBegan>, mut slot: ResMut<Slot>| *slot = default());
    app.add_observer(|_: On<GameRevived>, mut slot: ResMut<Slot>| *slot = default());
    app.add_observer(|_: On<BoardChanged>, mut slot: ResMut<Slot>| slot.changed = true);
    app.add_observer(|_: On<GameEnded>, mut commands: Commands| commands.queue(close));
    app.add_observer(|_: On<GameLeft>, mut commands: Commands| commands.queue(close));
    app.add_systems(Update, save_when_due.in_set(Step::Save));
    #[cfg(not(target_family = "wasm"))]
    app.add_systems(
        Last,
        save_at_exit
            .after(bevy::window::ExitSystems)
            .run_if(on_message::<AppExit>),
    );
}

/// Where the current game is saved.
#[derive(Resource, Default)]
pub struct Slot {
    /// Chosen at the first save.
    pub key: Option<GameKey>,
    /// The entry that this game was resumed from.
    pub(super) resumes: Option<Summary>,
    changed: bool,
    saved_at: Duration,
    /// The clock and the assisted mark as they were last saved.
    saved: (u32, bool),
    closed: bool,
}

fn save_when_due(
    slot: Res<Slot>,
    game: Res<CurrentGame>,
    clock: Res<Clock>,
    time: Res<Time<Real>>,
    redraw: Res<Redraw>,
    mut commands: Commands,
) {
    const GAP: Duration = Duration::from_millis(250);
    if slot.closed || !is_worth_saving(&game, &clock) {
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

/// A board that was only looked at must not push a real game out of Continue.
fn is_worth_saving(game: &CurrentGame, clock: &Clock) -> bool {
    game.purpose == Purpose::Play && clock.has_started()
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
    mut slot: ResMut<Slot>,
    mut game: ResMut<CurrentGame>,
    mut store: ResMut<Store>,
    mut history: ResMut<History>,
    clock: Res<Clock>,
    time: Res<Time<Real>>,
) {
    if slot.closed || !is_worth_saving(&game, &clock) {
        return;
    }
    let Some(record) = &mut game.record else {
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
    *slot = Slot {
        key: Some(key),
        saved_at: time.elapsed(),
        saved: (record.elapsed_ms, record.assisted),
        closed: close,
        ..default()
    };
}

#[cfg(not(target_family = "wasm"))]
fn save_at_exit(world: &mut World) {
    close(world);
    if let Err(failure) = world.resource_mut::<Store>().finish() {
        error!("could not save: {failure}");
    }
}
