//! The computer plays, by following its own hints, so each move comes with its reason.

use std::time::Duration;

use bevy::prelude::*;
use minefield::{GameLog, Mode, Start};

use super::PlayAgain;
use crate::{
    board::{self, Intents},
    coach::Hinting,
    input::Spectated,
    runtime::Redraw,
    settings::Settings,
    states::{Page, Pause},
    steps::Step,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Watch>().add_observer(start);
    app.add_observer(start_again.run_if(any_with_component::<Watched>));
    app.add_systems(
        Update,
        ask_when_due
            .run_if(any_with_component::<Watched>)
            .run_if(in_state(Page::None))
            .in_set(Step::Mode),
    );
}

/// On the game's entity: the computer plays it.
#[derive(Component)]
#[require(Spectated)]
pub struct Watched;

#[derive(Event, Clone, PartialEq)]
pub struct WatchComputer;

#[derive(Resource)]
pub struct Watch {
    /// Moves in about a second.
    pub speed: u32,
    shown_at: Duration,
}

impl Default for Watch {
    fn default() -> Self {
        Self {
            speed: 4,
            shown_at: default(),
        }
    }
}

fn start(_: On<WatchComputer>, settings: Res<Settings>, mut commands: Commands) {
    // Only a Classic board shows how well it guesses.
    let game = GameLog::undealt(settings.size, Mode::Classic, Start::Opening);
    commands.queue(|world: &mut World| board::begin(world, game, Watched));
}

fn start_again(_: On<PlayAgain>, mut commands: Commands) {
    commands.trigger(WatchComputer);
}

fn ask_when_due(
    pause: If<Res<State<Pause>>>,
    intents: Res<Intents>,
    time: Res<Time<Real>>,
    redraw: Res<Redraw>,
    mut watch: ResMut<Watch>,
    mut hinting: ResMut<Hinting>,
) {
    if **pause != Pause::Running || !intents.is_empty() {
        return;
    }
    if hinting.step() < 2 {
        watch.shown_at = time.elapsed();
    }
    let wait =
        (watch.shown_at + Duration::from_millis(1600) / watch.speed).saturating_sub(time.elapsed());
    if hinting.step() < 2 || wait.is_zero() {
        hinting.hurry();
    }
    redraw.after(wait);
}
