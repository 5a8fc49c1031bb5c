//! The helpers that change how a number looks.

use bevy::prelude::*;
use minefield::{Cell, Tile};

use super::Frame;
use crate::{board::Cells, steps::Step};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NumberStyle>();
    let wipe = |mut style: ResMut<NumberStyle>| *style = default();
    app.add_systems(Update, wipe.in_set(Step::Follow));
}

/// For this frame only.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct NumberStyle {
    pub dims_finished: bool,
    pub counts_down: bool,
}

/// What the cells around a number come to.
pub struct Tally {
    /// Its value less the flags around it.
    pub left: i32,
    /// Whether each neighbour is open or flagged.
    pub is_finished: bool,
}

impl Tally {
    pub fn of(cells: &Cells, cell: Cell, number: u8) -> Self {
        let mut tally = Self {
            left: number.into(),
            is_finished: true,
        };
        for tile in cells.board.grid().neighbours(cell).map(|it| cells.tile(it)) {
            tally.left -= i32::from(tile == Tile::FLAG);
            tally.is_finished &= !tile.can_open();
        }
        tally
    }
}

/// How a number is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Numeral {
    pub glyph: Option<Frame>,
    pub is_dim: bool,
    /// It has counted down past zero.
    pub has_too_many_flags: bool,
}

impl NumberStyle {
    pub fn numeral(self, cells: &Cells, cell: Cell, number: u8) -> Numeral {
        if number == 0 || self == default() {
            return Numeral {
                glyph: Frame::number(number),
                ..default()
            };
        }
        let Tally { left, is_finished } = Tally::of(cells, cell, number);
        Numeral {
            glyph: match left {
                _ if !self.counts_down => Frame::number(number),
                0 if is_finished => None,
                ..=0 => Some(Frame::ZERO),
                _ => Frame::number(left as u8),
            },
            // One with too many flags is a mistake to be seen.
            is_dim: self.dims_finished && is_finished && left == 0,
            has_too_many_flags: self.counts_down && left < 0,
        }
    }
}
