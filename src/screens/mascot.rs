//! The mine with a face. It moves for a moment when there is a reason, and then the game sleeps again.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    runtime::Redraw,
    settings::SystemTaste,
    states::Screen,
    ui::{Ui, Widget},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<StirredAt>();
    app.add_systems(OnEnter(Screen::Menu), stir);
    app.add_systems(OnEnter(Screen::GameOver), stir);
}

/// The frames of `images/mascot.png`, in order.
#[derive(Clone, Copy)]
enum Pose {
    Calm,
    Blinking,
    FlagUp,
    FlagDown,
    Laughing,
    Sorry,
}

#[derive(Clone, Copy)]
pub enum Mood {
    Welcoming,
    Glad,
    Thrilled,
    Sorry,
}

const BEAT: Duration = Duration::from_millis(130);

impl Mood {
    /// A pose for each beat, and how high it has hopped. It stays in the last.
    fn beats(self) -> &'static [(Pose, u8)] {
        use Pose::*;
        match self {
            Self::Welcoming => &[
                (Calm, 0),
                (FlagUp, 0),
                (FlagDown, 0),
                (FlagUp, 0),
                (FlagDown, 0),
                (Calm, 0),
                (Blinking, 0),
                (Calm, 0),
            ],
            Self::Glad => &[
                (Laughing, 0),
                (Laughing, 6),
                (Laughing, 0),
                (Laughing, 4),
                (Laughing, 0),
            ],
            Self::Thrilled => &[
                (Blinking, 0),
                (Laughing, 10),
                (Laughing, 0),
                (Laughing, 10),
                (FlagUp, 0),
                (FlagDown, 4),
                (FlagUp, 0),
                (FlagDown, 4),
                (Laughing, 0),
                (Laughing, 6),
                (Laughing, 0),
            ],
            Self::Sorry => &[(Calm, 0), (Blinking, 0), (Sorry, 0)],
        }
    }
}

#[derive(Resource, Default)]
struct StirredAt(Duration);

fn stir(time: Res<Time<Real>>, mut stirred: ResMut<StirredAt>) {
    stirred.0 = time.elapsed();
}

#[derive(SystemParam)]
pub struct Mascot<'w> {
    stirred: Res<'w, StirredAt>,
    time: Res<'w, Time<Real>>,
    system: Res<'w, SystemTaste>,
    redraw: Res<'w, Redraw>,
}

impl Mascot<'_> {
    pub fn widget(&self, ui: &Ui, mood: Mood, is_large: bool) -> Widget {
        let (beats, age) = (mood.beats(), self.time.elapsed() - self.stirred.0);
        let (mut beat, last) = (age.div_duration_f32(BEAT) as usize, beats.len() - 1);
        if beat < last && ui.settings.wants_motion(&self.system) {
            self.redraw
                .after((BEAT * (beat as u32 + 1)).saturating_sub(age));
        } else {
            beat = last;
        }
        let (pose, hop) = beats[beat];
        // The retro faces are calm, tense, winning and losing.
        let frame = match (ui.theme.retro, pose) {
            (false, _) => pose as u8,
            (true, Pose::Calm | Pose::FlagUp | Pose::FlagDown) => 0,
            (true, Pose::Blinking) => 1,
            (true, Pose::Laughing) => 2,
            (true, Pose::Sorry) => 3,
        };
        ui.mascot(frame, is_large)
            .style(|node| node.bottom = px(hop))
    }
}
