//! The chance of a mine, written on each covered cell.

use std::sync::Arc;

use bevy::prelude::*;
use minefield::{Cell, Outcome, Tile, solver::Analysis};

use super::{
    Frame, Pass, Viewport,
    sprite_pool::{SpritePool, translation},
};
use crate::{assets::Fonts, board::Cells, steps::Step, ui::Theme};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownOdds>();
    // Text must change before Bevy lays it out, which is earlier than the board is drawn.
    app.add_systems(Update, write_percentages.in_set(Step::Compose));
    app.add_systems(
        PostUpdate,
        draw_badges
            .after(Pass::Tiles)
            .before(Pass::Overlay)
            .in_set(Step::Draw),
    );
}

/// The odds to write on the cells, if any.
#[derive(Resource, Default)]
pub struct ShownOdds(pub Option<Arc<Analysis>>);

#[derive(Component)]
struct OddsLabel;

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
    fonts: Res<Fonts>,
    window: Single<&Window>,
    mut labels: Query<
        (
            Entity,
            &mut Text2d,
            &mut TextFont,
            &mut TextColor,
            &mut Transform,
        ),
        With<OddsLabel>,
    >,
    mut commands: Commands,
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
    let size = (viewport.glyph() * share).round().max(10.0) / window.scale_factor();
    let font = TextFont {
        font: fonts.bold.clone().into(),
        font_size: FontSize::Px(size),
        ..default()
    };
    let color = TextColor(theme.colors.on_tile);

    let mut labels = labels.iter_mut();
    for (cell, chance) in chances {
        // Rounding must not promise a certainty.
        let text = Text2d(format!(
            "{mark}{}",
            (chance * 100.0).round().clamp(1.0, 99.0)
        ));
        let place =
            Transform::from_translation(translation(viewport.centre_of(cell), 900.0, &window));
        let Some((_, mut old_text, mut old_font, mut old_color, mut old_place)) = labels.next()
        else {
            commands.spawn((OddsLabel, text, font.clone(), color, place));
            continue;
        };
        if old_text.0 != text.0 {
            *old_text = text;
        }
        old_font.set_if_neq(font.clone());
        old_color.set_if_neq(color);
        old_place.set_if_neq(place);
    }
    for (spare, ..) in labels {
        commands.entity(spare).despawn();
    }
}
