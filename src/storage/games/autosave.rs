//! Saves the game in progress as it is played, and files its result.

use std::time::Duration;

use bevy::{input::keyboard::Key, prelude::*};
use minefield::phrase;

use crate::{
    board::{BoardChanged, Cells, Clock, CurrentGame, GameEnded, GameLeft, GameRevived},
    platform::{self, Change},
    runtime::Redraw,
    states::{Page, Screen},
    steps::Step,
    storage::{
        GameKey, History, Store, Summary,
        disk::{packs::write_pack, store::Topic},
    },
    ui::Toasts,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<GivenUp>();
    app.add_observer(|_: On<GameRevived>, mut slot: Single<&mut SaveSlot>| **slot = default());
    app.add_observer(|_: On<BoardChanged>, mut slot: Single<&mut SaveSlot>| slot.changed = true);
    app.add_observer(|_: On<GameEnded>, mut commands: Commands| commands.queue(close));
    app.add_observer(leave);
    app.add_systems(Update, (give_way, save_when_due).chain().in_set(Step::Save));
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
    /// Chosen at the first save, unless the game has one already.
    pub key: Option<GameKey>,
    /// Names this sitting: the time from starting or resuming the game until leaving it. Each sitting writes a file
    /// of its own, so two windows never write to the same one.
    stamp: Option<GameKey>,
    changed: bool,
    saved_at: Duration,
    /// The clock and the assisted mark as they were last saved.
    saved: (u32, bool),
    closed: bool,
}

impl SaveSlot {
    pub fn of(key: GameKey) -> Self {
        Self {
            key: Some(key),
            ..default()
        }
    }

    /// For a game that has its result already.
    pub fn finished(key: GameKey) -> Self {
        Self {
            closed: true,
            ..Self::of(key)
        }
    }

    /// Asks for a save after a change that is not a move, such as a pencil mark.
    pub fn touch(&mut self) {
        self.changed = true;
    }

    pub(in crate::storage) fn is_playing(&self, key: GameKey) -> bool {
        !self.closed && self.key == Some(key)
    }

    /// Until the clock starts there is nothing to lose.
    fn is_worth_saving(&self, clock: &Clock) -> bool {
        !self.closed && clock.has_started()
    }

    /// Whether another window has resumed the game or finished it.
    fn is_overtaken(&self, history: &History) -> bool {
        let stored = self
            .key
            .and_then(|key| history.get(key))
            .filter(|_| !self.closed);
        stored.is_some_and(|it| it.is_finished() || self.stamp.is_some_and(|ours| ours != it.stamp))
    }
}

/// The game that the player left for the present one without going through the menu. It is dropped from Continue once
/// the present one is played.
#[derive(Resource, Default)]
struct GivenUp(Option<GameKey>);

fn leave(_: On<GameLeft>, screen: Res<State<Screen>>, mut commands: Commands) {
    let was_playing = *screen == Screen::Playing;
    commands.queue(move |world: &mut World| {
        // This may be the first save, which gives the game its key.
        close(world);
        let key = (world.query::<&SaveSlot>().single(world).ok()).and_then(|it| it.key);
        let given_up = &mut world.resource_mut::<GivenUp>().0;
        *given_up = key.or(*given_up).filter(|_| was_playing);
    });
}

/// A game is played in one window at a time, so that it has one result.
fn give_way(
    mut slot: Single<&mut SaveSlot>,
    history: Res<History>,
    mut toasts: ResMut<Toasts>,
    redraw: Res<Redraw>,
    mut commands: Commands,
) {
    if slot.is_overtaken(&history) {
        slot.closed = true;
        toasts.warn(phrase!("storage-overtaken"));
        commands.set_state(Screen::Menu);
        commands.set_state(Page::None);
        redraw.now();
    }
}

fn save_when_due(
    slot: Single<&SaveSlot>,
    game: Res<CurrentGame>,
    keys: Res<ButtonInput<Key>>,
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
    // Cmd + Q on a Mac ends the program with no last frame.
    let may_quit = keys.just_pressed(Key::Super);
    if has_ticked
        || may_quit
        || saved_assisted != game.is_assisted()
        || (slot.changed && wait.is_zero())
    {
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
    mut history: ResMut<History>,
    given_up: Res<GivenUp>,
    store: Res<Store>,
    cells: Cells,
    clock: Res<Clock>,
    time: Res<Time<Real>>,
) {
    let slot = slot.filter(|it| it.is_worth_saving(&clock) && !it.is_overtaken(&history));
    let (Some(mut slot), Some(record)) = (slot, &mut game.record) else {
        return;
    };
    record.elapsed_ms = clock.ms(time.elapsed());
    let (key, is_first) = (
        slot.key.unwrap_or_else(GameKey::fresh),
        slot.stamp.is_none(),
    );
    let earlier = history.get(key).copied();
    // A sitting keeps its stamp until the game ends. A finished game is stamped with the time at which it ended.
    let stamp = (slot.stamp.filter(|_| cells.outcome().is_none()))
        .unwrap_or_else(|| earlier.map_or_else(GameKey::fresh, |it| it.stamp.next()));
    if cells.outcome().is_some() {
        record.notes.clear();
    }
    let summary = match close || cells.outcome().is_some() {
        true => Summary::of(key, stamp, record),
        false => Summary::so_far(key, stamp, record),
    };

    let mut changes = vec![Change::put(summary.path(), record.to_bytes())];
    changes.extend(
        earlier
            .filter(|it| it.stamp != stamp)
            .map(|it| Change::delete(it.path())),
    );
    // Other windows learn of a game from its summary. That is written when play begins, pauses or ends, and not for
    // each move.
    let play_begins =
        !summary.is_untouched && (is_first || earlier.is_some_and(|it| it.is_untouched));
    let is_announced =
        is_first || play_begins || close || !clock.is_running() || slot.saved.1 != record.assisted;
    let pack = (is_announced && history.add(summary)).then(|| write_pack(&[summary]));
    // A finished game's summary is written by itself, so that a best time survives even if its replay cannot be
    // stored. An unfinished game's summary is of no use without its moves, so it waits in line behind them.
    let (if_finished, if_unfinished) = match summary.is_finished() {
        true => (pack, None),
        false => (None, pack),
    };
    store.write(Topic::Game(key), changes.into_iter().chain(if_unfinished));
    store.write(Topic::Results, if_finished);
    if is_announced {
        history.add_record(key, stamp);
    }
    if is_first {
        platform::forget_link();
    }
    // A board that was only looked at must not push a real game out of Continue.
    let has_moved = slot.changed && !summary.is_untouched;
    if play_begins || (has_moved && history.recent.first() != Some(&key)) {
        history.note_played(key, given_up.0.filter(|_| play_begins));
    }
    **slot = SaveSlot {
        key: Some(key),
        stamp: Some(stamp),
        saved_at: time.elapsed(),
        saved: (record.elapsed_ms, record.assisted),
        closed: close,
        changed: false,
    };
}

fn save_at_exit(world: &mut World) {
    close(world);
    (world.run_system_cached(crate::storage::player::choices::save))
        .expect("its resources always exist");
    world.resource::<Store>().finish();
}
