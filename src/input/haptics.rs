//! Lets fingers feel a flag, a win and a loss.

use bevy::prelude::*;
use minefield::{Move, Outcome};

use super::{Fingers, Spectated};
use crate::{
    board::{Cells, Played},
    board_view::Hand,
    platform,
    settings::Settings,
    steps::Step,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|buzz: On<Buzz>| platform::vibrate(buzz.pattern_ms()));
    app.add_systems(Update, feel.in_set(Step::Compose));
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Buzz {
    Mark,
    Win,
    Loss,
}

impl Buzz {
    /// On and off in turn.
    fn pattern_ms(self) -> &'static [u32] {
        match self {
            Self::Mark => &[25],
            Self::Win => &[30, 60, 30, 60, 90],
            Self::Loss => &[140],
        }
    }
}

/// A long press is felt when it is long enough, and not again when the finger lifts.
fn feel(
    settings: Res<Settings>,
    fingers: Res<Fingers>,
    hand: Res<Hand>,
    cells: Cells,
    spectated: Query<(), With<Spectated>>,
    mut played: MessageReader<Played>,
    mut was_promised: Local<bool>,
    mut commands: Commands,
) {
    let played = played
        .read()
        .filter(|it| !it.wasted)
        .last()
        .map(|it| it.played);
    let is_promised = hand.promised.is_some();
    let was_promised = std::mem::replace(&mut *was_promised, is_promised);
    let buzz = match (played, played.and_then(|_| cells.outcome())) {
        (_, Some(Outcome::Won)) => Buzz::Win,
        (_, Some(Outcome::Lost)) => Buzz::Loss,
        (Some(Move::Mark(..)), _) if !was_promised => Buzz::Mark,
        _ if is_promised && !was_promised => Buzz::Mark,
        _ => return,
    };
    if settings.vibration && fingers.have_been_used && spectated.is_empty() {
        commands.trigger(buzz);
    }
}
