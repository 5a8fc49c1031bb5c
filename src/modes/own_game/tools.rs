//! What the player has in hand or switched on is saved with their game, and comes back with it.

use bevy::prelude::*;

use crate::{
    board_view::Viewport,
    coach::{AskHint, Hinting, Odds},
    input::Fingers,
    settings::Settings,
    storage::Notes,
};

pub(super) fn keep_flag_mode(mut notes: Notes, mut fingers: ResMut<Fingers>) {
    const NOTE: &str = "flag_mode";
    match notes.are_new() {
        true => fingers.taps_mark = notes.read(NOTE),
        false => notes.write(NOTE, fingers.taps_mark),
    }
}

pub(super) fn keep_odds(mut notes: Notes, settings: Res<Settings>, mut odds: ResMut<Odds>) {
    const NOTE: &str = "odds";
    match notes.are_new() {
        true => odds.is_on = notes.read(NOTE) && settings.in_force().coach,
        false => notes.write(NOTE, odds.is_on),
    }
}

pub(super) fn keep_hint(
    mut notes: Notes,
    settings: Res<Settings>,
    hinting: Res<Hinting>,
    mut commands: Commands,
) {
    const NOTE: &str = "hint";
    match notes.are_new() {
        true if !settings.in_force().coach => {}
        // The third step would make the move.
        true => (0..notes.read::<u8>(NOTE).min(2)).for_each(|_| commands.trigger(AskHint)),
        false => notes.write(NOTE, hinting.step()),
    }
}

pub(super) fn keep_sight(mut notes: Notes, mut viewport: ResMut<Viewport>) {
    const NOTE: &str = "sight";
    if notes.are_new() {
        viewport.restore(notes.read(NOTE));
    } else if viewport.is_shown() {
        notes.write(NOTE, viewport.sight());
    }
}
