//! The game's clock, which measures real time whatever the frame rate.

use std::time::Duration;

use bevy::prelude::*;

use crate::{runtime::Redraw, states::Pause, steps::Step};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clock>();
    app.add_systems(Update, run_while_playing.in_set(Step::Follow));
}

/// The time of the current game. Every `now` is `Time<Real>::elapsed`, since virtual time would drop long frames.
#[derive(Resource, Debug, Default)]
pub struct Clock {
    banked: Duration,
    running_since: Option<Duration>,
    started: bool,
    /// Whether this frame is the one that first draws the board, which may take long.
    is_being_drawn: bool,
}

impl Clock {
    /// A clock that waits at `ms` for the player's first move.
    pub(crate) fn waiting_at(ms: u32) -> Self {
        Self {
            banked: Duration::from_millis(ms.into()),
            ..default()
        }
    }

    pub(crate) fn start(&mut self, now: Duration) {
        self.started = true;
        self.running_since.get_or_insert(now);
    }

    /// Starts it once the board is on show.
    pub(crate) fn start_when_shown(&mut self) {
        (self.started, self.is_being_drawn) = (true, true);
    }

    pub(crate) fn stop(&mut self, now: Duration) {
        self.banked = self.elapsed(now);
        self.running_since = None;
    }

    /// Whether the player has made a first move.
    pub fn has_started(&self) -> bool {
        self.started
    }

    /// It stops in a pause, and when the game ends.
    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    /// The milliseconds played so far.
    pub fn ms(&self, now: Duration) -> u32 {
        self.elapsed(now).as_millis().try_into().unwrap_or(u32::MAX)
    }

    fn elapsed(&self, now: Duration) -> Duration {
        self.banked + now.saturating_sub(self.running_since.unwrap_or(now))
    }
}

fn run_while_playing(
    mut clock: ResMut<Clock>,
    pause: Option<Res<State<Pause>>>,
    time: Res<Time<Real>>,
    redraw: Res<Redraw>,
) {
    let now = time.elapsed();
    if std::mem::take(&mut clock.is_being_drawn) {
        redraw.now();
    } else if clock.started && pause.is_some_and(|pause| *pause == Pause::Running) {
        clock.start(now);
        let to_next_second = 1000 - clock.ms(now) % 1000;
        redraw.after(Duration::from_millis(to_next_second.into()));
    } else {
        clock.stop(now);
    }
}
