//! All the cells in view as one picture, for when there are too many for a sprite each.

use std::collections::HashMap;

use bevy::prelude::*;
use minefield::Cell;

use super::{Frame, Viewport, tiles::Face};
use crate::{board::BoardChanged, ui::ScaledAtlas};

#[derive(Resource, Default)]
pub struct BakedBoard {
    image: Handle<Image>,
    /// The atlas, the first cell, and the columns and rows that it was made from.
    made_from: Option<(AssetId<Image>, Option<Cell>, UVec2)>,
}

pub fn invalidate(_: On<BoardChanged>, mut baked: ResMut<BakedBoard>) {
    baked.made_from = None;
}

impl BakedBoard {
    pub fn picture(
        &mut self,
        viewport: &Viewport,
        atlas: &ScaledAtlas,
        face: impl Fn(Cell) -> Face,
        images: &mut Assets<Image>,
    ) -> Handle<Image> {
        let count = (viewport.visible_block().size() / viewport.cell())
            .round()
            .as_uvec2();
        let wanted = (atlas.image.id(), viewport.visible_cells().next(), count);
        if self.made_from.replace(wanted) != Some(wanted)
            && let Some(image) = images.get(&atlas.image)
        {
            // WebGL2 promises no larger texture than this.
            let step = (count.max_element() * atlas.side).div_ceil(4096) as usize;
            let side = (atlas.side as usize).div_ceil(step);
            let (columns, size) = (count.x as usize, count * side as u32);
            let mut pixels = vec![[0; 4]; size.element_product() as usize];
            let mut drawn = HashMap::new();
            for (index, cell) in viewport.visible_cells().enumerate() {
                let tile = drawn
                    .entry(face(cell))
                    .or_insert_with_key(|&face| flatten(image, atlas, face, step));
                for (y, row) in tile.chunks(side).enumerate() {
                    let start = ((index / columns * side + y) * columns + index % columns) * side;
                    pixels[start..start + side].copy_from_slice(row);
                }
            }
            self.image = images.add(ScaledAtlas::picture(size, pixels));
        }
        self.image.clone()
    }
}

/// Every `step`th pixel of a glyph on its tile.
fn flatten(image: &Image, atlas: &ScaledAtlas, (tile, glyph): Face, step: usize) -> Vec<[u8; 4]> {
    let line = || (0..atlas.side).step_by(step);
    let places = line().flat_map(|y| line().map(move |x| UVec2::new(x, y)));
    let pixels = places.map(|place| {
        let color = |frame: Frame| {
            let at = atlas.rect(frame.0).min.as_uvec2() + place;
            image
                .get_color_at(at.x, at.y)
                .unwrap_or_default()
                .to_srgba()
        };
        let over = glyph.map_or(Srgba::NONE, color);
        color(tile)
            .mix(&over.with_alpha(1.0), over.alpha)
            .to_u8_array()
    });
    pixels.collect()
}
