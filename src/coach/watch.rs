//! The computer plays, by following its own hints, so each move comes with its reason.

use std::time::Duration;

use bevy::prelude::*;
use minefield::{Mode, Start};

use super::Hinting;
use crate::{
    board::{self, CurrentGame, Intents, Purpose},
    redraw::Redraw,
    screens::Pause,
    settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Watch>().add_observer(start);
}

#[derive(Event, Clone, Debug)]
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
    let mut game = CurrentGame::undealt(settings.size, &settings).with_purpose(Purpose::Watch);
    // Only a Classic board shows how well it guesses.
    (game.mode, game.start) = (Mode::Classic, Start::Opening);
    commands.queue(|world: &mut World| board::begin(world, game));
}

pub(super) fn ask_when_due(
    pause: If<Res<State<Pause>>>,
    game: Res<CurrentGame>,
    intents: Res<Intents>,
    time: Res<Time<Real>>,
    redraw: Res<Redraw>,
    mut watch: ResMut<Watch>,
    mut hinting: ResMut<Hinting>,
) {
    if game.purpose != Purpose::Watch || **pause != Pause::Running || !intents.is_empty() {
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
