//! One sound for each frame in which something happens.

use std::collections::VecDeque;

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
    app.insert_resource(Voices(voices));
    app.add_message::<Chime>();
    app.add_systems(Update, play.in_set(Step::Compose));
}

/// A sound that no move makes. A move's own comes first, and then these in order.
#[derive(Message, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Chime {
    Hint,
    Click,
}

/// A new sound takes the place of the oldest. With no sound device Bevy never despawns a sound, and
/// they would pile up.
#[derive(Resource)]
struct Voices(VecDeque<Entity>);

fn play(
    sounds: Option<Res<Sounds>>,
    settings: Res<Settings>,
    cells: Cells,
    mut played: MessageReader<Played>,
    mut opened: MessageReader<Opened>,
    mut chimes: MessageReader<Chime>,
    mut voices: ResMut<Voices>,
    mut commands: Commands,
) {
    let played = played
        .read()
        .filter(|turn| !turn.wasted)
        .last()
        .map(|turn| turn.played);
    let cascaded = opened.read().filter(|it| it.ring > 0).count() > 0;
    let chime = chimes.read().min().copied();
    let sound = match (played, played.and_then(|_| cells.outcome())) {
        (_, Some(Outcome::Won)) => "win",
        (_, Some(Outcome::Lost)) => "lose",
        _ if cascaded => "cascade",
        (Some(Move::Chord(_)), _) => "chord",
        (Some(Move::Mark(_, Mark::Flag)), _) => "flag",
        (Some(Move::Mark(..)), _) => "unflag",
        (Some(_), _) => "reveal",
        _ if chime == Some(Chime::Hint) => "hint",
        _ if chime == Some(Chime::Click) => "click",
        _ => return,
    };
    // Loudness is heard roughly as the root of the amplitude.
    let amplitude = settings.volume.powi(2);
    if settings.muted || amplitude == 0.0 {
        return;
    }
    if platform::PLAYS_SOUND_ITSELF {
        platform::play_sound(sound, amplitude);
    } else if let Some(sounds) = sounds {
        let playback = PlaybackSettings::ONCE.with_volume(Volume::Linear(amplitude));
        let player = AudioPlayer(sounds.by_name[sound].clone());
        voices.0.push_back(commands.spawn((player, playback)).id());
        (voices.0.pop_front().into_iter()).for_each(|oldest| commands.entity(oldest).despawn());
    }
}
