//! Follows a hard proof on the board, one step at a time.

use bevy::prelude::*;
use minefield::{
    Cell, Grid,
    coach::{Hint, ProofStep, ProofStepKind, Sum},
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

/// More groups than this are not read at once.
pub(super) const MOST_GROUPS: usize = 3;

/// Whether its groups are few enough to be read at once, and lie apart.
pub(super) fn fits_one_picture(sum: &Sum) -> bool {
    let mut cells = Vec::from_iter(sum.groups.iter().flat_map(|it| &it.cells));
    cells.sort_unstable();
    sum.groups.len() <= MOST_GROUPS && cells.windows(2).all(|it| it[0] != it[1])
}

/// The part of the board that holds a hint, with room enough around it not to give it away. Its own cell comes last.
pub(super) fn area(hint: &Hint, grid: Grid) -> Vec<Cell> {
    let mut area = [&hint.because[..], &[hint.cell]].concat();
    for _ in 0..if grid.area() > 100 { 2 } else { 1 } {
        area = area.iter().flat_map(|&it| grid.block(it)).collect();
        area.sort_unstable();
        area.dedup();
    }
    area.sort_by_key(|&it| it == hint.cell);
    area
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
