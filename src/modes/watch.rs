//! The computer plays, by following its own hints, so each move comes with its reason.

use std::time::Duration;

use bevy::prelude::*;
use minefield::{GameLog, Mode, Start};

use super::{PlayAgain, add_mode};
use crate::{
    board::{self, Intents},
    board_view::ShownInPause,
    coach::Hinting,
    i18n,
    input::Spectated,
    runtime::Redraw,
    settings::Settings,
    states::{Page, Pause},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WatchSpeed>()
        .add_observer(start)
        .add_observer(obey);
    app.add_observer(start_again.run_if(any_with_component::<Watched>));
    add_mode::<Watched, _>(app, ask_when_due.run_if(in_state(Page::None)));
}

/// On the game's entity: the computer plays it.
#[derive(Component, Default)]
#[require(Spectated, ShownInPause)]
pub struct Watched {
    shown_at: Duration,
    stepping: Option<Stepping>,
}

#[derive(Event, Clone, PartialEq)]
pub struct WatchComputer;

#[derive(Event, Clone, Copy, PartialEq)]
pub enum WatchCommand {
    Slower,
    Faster,
    /// Plays the move on show, and pauses at the next.
    Step,
}

/// Multiples of the pace at which each reason can be read.
pub const SPEEDS: [u32; 6] = [1, 2, 4, 8, 32, 128];

/// A place in [`SPEEDS`], which holds from game to game.
#[derive(Resource, Default)]
pub struct WatchSpeed(pub usize);

#[derive(Clone, Copy)]
enum Stepping {
    ToPlay,
    ToShow,
}

fn obey(
    command: On<WatchCommand>,
    mut watch: Single<&mut Watched>,
    mut speed: ResMut<WatchSpeed>,
    mut pause: ResMut<NextState<Pause>>,
) {
    match *command {
        WatchCommand::Slower => speed.0 = speed.0.saturating_sub(1),
        WatchCommand::Faster => speed.0 = (speed.0 + 1).min(SPEEDS.len() - 1),
        WatchCommand::Step => {
            watch.stepping = Some(Stepping::ToPlay);
            pause.set(Pause::Running);
        }
    }
}

fn start(_: On<WatchComputer>, settings: Res<Settings>, mut commands: Commands) {
    // Only a Classic board shows how well it guesses.
    let game = GameLog::undealt(settings.size, Mode::Classic, Start::Opening);
    commands.queue(|world: &mut World| board::begin(world, game, Watched::default()));
}

fn start_again(_: On<PlayAgain>, mut commands: Commands) {
    commands.trigger(WatchComputer);
}

fn ask_when_due(
    pause: If<Res<State<Pause>>>,
    intents: Res<Intents>,
    time: Res<Time<Real>>,
    redraw: Res<Redraw>,
    speed: Res<WatchSpeed>,
    mut watch: Single<&mut Watched>,
    mut hinting: ResMut<Hinting>,
    mut next_pause: ResMut<NextState<Pause>>,
) {
    if **pause != Pause::Running || hinting.step() < 2 {
        watch.shown_at = time.elapsed();
    }
    if **pause != Pause::Running || !intents.is_empty() {
        return;
    }
    // About 200 words a minute, after a look at the board.
    let letters = hinting
        .text()
        .map_or(0, |it| i18n::english(&it).len() as u64);
    let reading = Duration::from_millis(1000 + 50 * letters) / SPEEDS[speed.0];
    let wait = (watch.shown_at + reading).saturating_sub(time.elapsed());
    match (watch.stepping, hinting.step() == 2) {
        (None, true) if !wait.is_zero() => return redraw.after(wait),
        (Some(Stepping::ToShow), true) => {
            watch.stepping = None;
            next_pause.set(Pause::Paused);
        }
        (stepping, _) => {
            watch.stepping = stepping.and(Some(Stepping::ToShow));
            hinting.hurry();
        }
    }
    redraw.now();
}
