//! Follows a hard proof on the board, one step at a time.

use bevy::prelude::*;
use minefield::{
    Cell,
    coach::{ProofStep, ProofStepKind},
};

use super::Hinting;
use crate::board_view::Accent;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|way: On<Walk>, mut hinting: ResMut<Hinting>| {
        if let Some((at, steps)) = hinting.walk() {
            hinting.walked = match *way {
                Walk::On => (at + 1).min(steps),
                Walk::Back => at.saturating_sub(1),
            };
        }
    });
}

#[derive(Event, Clone, Copy, PartialEq)]
pub enum Walk {
    On,
    Back,
}

pub(super) fn accents(step: &ProofStep) -> Vec<(Cell, Accent)> {
    let on_numbers = if step.kind == ProofStepKind::Broken {
        Accent::Clash
    } else {
        Accent::Reason
    };
    (step
        .supposed
        .iter()
        .map(|&(cell, is_mine)| (cell, Accent::Supposed { is_mine })))
    .chain(on_numbers.on(&step.numbers))
    .chain(Accent::Subject.on(&step.cells))
    .collect()
}
