//! One sound for each frame in which something happens.

use std::{collections::VecDeque, time::Duration};

use bevy::{audio::Volume, prelude::*};
use minefield::{Mark, Move, Outcome};

use crate::{
    assets::Sounds,
    board::{Cells, Opened, Played},
    platform,
    settings::Settings,
    steps::Step,
};

pub(super) fn plugin(app: &mut App) {
    let voices = app.world_mut().spawn_batch([(); 6]).collect();
    app.insert_resource(Voices(voices)).init_resource::<Run>();
    app.add_message::<Sound>();
    app.add_systems(Update, play.in_set(Step::Compose));
}

/// Makes [`Sound`] from one line for each, with the name of its file in `assets/sounds`.
macro_rules! sounds {
    ($($sound:ident $file:literal)*) => {
        /// Write one to have it played. Of those in one frame, only the first in the list is heard.
        #[derive(Message, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Sound {
            $($sound),*
        }

        impl Sound {
            fn file(self) -> &'static str {
                // A file that is missing stops the build, and not the game.
                $(const _: &[u8] = include_bytes!(concat!("../../assets/sounds/", $file, ".wav"));)*
                [$($file),*][self as usize]
            }
        }
    };
}

sounds! {
    Fanfare "fanfare"
    Win "win"
    Lose "lose"
    Chime "chime"
    Flood "flood"
    Cascade "cascade"
    Chord "chord"
    Flag "flag"
    Unflag "unflag"
    Reveal "reveal"
    Hint "hint"
    Click "click"
}

/// A new sound takes the place of the oldest. With no sound device Bevy never despawns a sound, and
/// they would pile up.
#[derive(Resource)]
struct Voices(VecDeque<Entity>);

/// An opening of this many cells has a larger sound.
const FLOOD: usize = 30;

/// Quick moves that each opened something, or the chimes of one win.
#[derive(Resource, Default)]
pub struct Run {
    length: usize,
    last: Option<(Duration, bool)>,
}

impl Run {
    const LONGEST_PAUSE: Duration = Duration::from_millis(1200);

    fn add(&mut self, now: Duration, is_chime: bool) {
        let goes_on =
            |(then, was_chime)| was_chime == is_chime && now - then <= Self::LONGEST_PAUSE;
        self.length = match self.last.replace((now, is_chime)).is_some_and(goes_on) {
            true => self.length + if is_chime { 2 } else { 1 },
            false => 0,
        };
    }

    /// How many times as high as its file the latest sound is. Every second move climbs a note of the pentatonic scale
    /// that the sounds are in, up to an octave.
    pub fn pitch(&self) -> f32 {
        [1.0, 9.0 / 8.0, 5.0 / 4.0, 3.0 / 2.0, 5.0 / 3.0, 2.0][(self.length / 2).min(5)]
    }
}

fn play(
    sounds: Option<Res<Sounds>>,
    settings: Res<Settings>,
    cells: Cells,
    mut played: MessageReader<Played>,
    mut opened: MessageReader<Opened>,
    mut asked: MessageReader<Sound>,
    time: Res<Time<Real>>,
    mut run: ResMut<Run>,
    mut voices: ResMut<Voices>,
    mut commands: Commands,
) {
    let played = played
        .read()
        .filter(|turn| !turn.wasted)
        .last()
        .map(|turn| turn.played);
    let cascaded = opened.read().filter(|it| it.ring > 0).count();
    let of_the_move = match (played, played.and_then(|_| cells.outcome())) {
        (_, Some(Outcome::Won)) => Some(Sound::Win),
        (_, Some(Outcome::Lost)) => Some(Sound::Lose),
        _ if cascaded >= FLOOD => Some(Sound::Flood),
        _ if cascaded > 0 => Some(Sound::Cascade),
        (Some(Move::Chord(_)), _) => Some(Sound::Chord),
        (Some(Move::Mark(_, Mark::Flag)), _) => Some(Sound::Flag),
        (Some(Move::Mark(..)), _) => Some(Sound::Unflag),
        _ => played.map(|_| Sound::Reveal),
    };
    let Some(sound) = asked.read().copied().chain(of_the_move).min() else {
        return;
    };
    let pitch = match sound {
        Sound::Reveal | Sound::Chord | Sound::Cascade | Sound::Chime => {
            run.add(time.elapsed(), sound == Sound::Chime);
            run.pitch()
        }
        // A flag is part of a run, but is not proved right by being set.
        Sound::Flag | Sound::Flood => 1.0,
        _ => {
            *run = default();
            1.0
        }
    };
    let sound = sound.file();
    // Loudness is heard roughly as the root of the amplitude.
    let amplitude = settings.volume.powi(2);
    if settings.muted || amplitude == 0.0 {
        return;
    }
    if platform::PLAYS_SOUND_ITSELF {
        platform::play_sound(sound, amplitude, pitch);
    } else if let Some(sounds) = sounds {
        let playback = PlaybackSettings::ONCE
            .with_volume(Volume::Linear(amplitude))
            .with_speed(pitch);
        let player = AudioPlayer(sounds.by_name[sound].clone());
        voices.0.push_back(commands.spawn((player, playback)).id());
        (voices.0.pop_front().into_iter()).for_each(|oldest| commands.entity(oldest).despawn());
    }
}
