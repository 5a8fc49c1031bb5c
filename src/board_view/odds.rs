//! The chance of a mine, written on each covered cell.

use std::sync::Arc;

use bevy::prelude::*;
use minefield::{Cell, Outcome, Tile, solver::Analysis};

use super::{
    Frame, Pass, Viewport,
    labels::{AddLabels, Label, Labels},
    sprite_pool::SpritePool,
};
use crate::{board::Cells, ui::Theme};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownOdds>();
    app.add_systems(Update, write_percentages.in_set(AddLabels));
    app.add_systems(PostUpdate, draw_badges.in_set(Pass::Odds));
}

/// The odds to write on the cells, if any.
#[derive(Resource, Default)]
pub struct ShownOdds(pub Option<Arc<Analysis>>);

/// In a smaller cell, in physical pixels, the size of a dot stands in for the digits.
const SMALLEST_WRITTEN_CELL: f32 = 17.0;

/// The cells in view that have nothing else on them, or a flag that is certainly wrong, with their chances.
pub fn chances(odds: &ShownOdds, viewport: &Viewport, cells: &Cells) -> Vec<(Cell, f64)> {
    let Some(analysis) = odds.0.as_ref().filter(|_| !viewport.is_crowded()) else {
        return Vec::new();
    };
    let is_lost = cells.outcome() == Some(Outcome::Lost);
    (viewport.visible_cells())
        .filter_map(|cell| Some((cell, analysis.mine_probability(cell)?)))
        .filter(|&(cell, chance)| {
            cells.tile(cell).can_open() || (chance == 0.0 && cells.tile(cell) == Tile::FLAG)
        })
        .filter(|&(cell, _)| !(is_lost && cells.is_mine(cell)))
        .collect()
}

fn draw_badges(
    odds: Res<ShownOdds>,
    viewport: Res<Viewport>,
    cells: Cells,
    theme: Res<Theme>,
    mut pool: ResMut<SpritePool>,
) {
    for (cell, chance) in chances(&odds, &viewport, &cells) {
        let shown = &viewport.shown(cell);
        if cells.tile(cell) != Tile::BLANK {
            pool.on(shown, Frame::COVERED, 1.0);
        }
        match chance {
            // A tick would say that the flag is right.
            0.0 if cells.tile(cell) == Tile::FLAG => _ = pool.on(shown, Frame::WRONG_FLAG, 1.0),
            0.0 => _ = pool.on(shown, Frame::CHECK, 1.0),
            1.0 => _ = pool.on(shown, Frame::MINE, 0.75),
            _ if viewport.glyph() >= SMALLEST_WRITTEN_CELL => {}
            _ => pool
                .on(shown, Frame::DISC, 0.8 * chance.sqrt() as f32)
                .tint(theme.colors.on_tile),
        }
    }
}

fn write_percentages(
    odds: Res<ShownOdds>,
    viewport: Res<Viewport>,
    cells: Cells,
    theme: Res<Theme>,
    mut labels: ResMut<Labels>,
) {
    let mut chances = chances(&odds, &viewport, &cells);
    chances.retain(|&(_, chance)| {
        chance > 0.0 && chance < 1.0 && viewport.glyph() >= SMALLEST_WRITTEN_CELL
    });
    let (mark, share) = if odds.0.as_ref().is_some_and(|it| !it.is_exact()) {
        ("~", 0.38)
    } else {
        ("", 0.46)
    };
    labels
        .0
        .extend(chances.into_iter().map(|(cell, chance)| Label {
            // Rounding must not promise a certainty.
            text: format!("{mark}{}", (chance * 100.0).round().clamp(1.0, 99.0)),
            centre: viewport.centre_of(cell),
            size: (viewport.glyph() * share).max(10.0),
            color: theme.colors.on_tile,
        }));
}
