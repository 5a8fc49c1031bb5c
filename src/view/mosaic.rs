//! All the cells in view as one picture, for when there are too many for a sprite each.

use std::collections::HashMap;

use bevy::prelude::*;
use minefield::Cell;

use super::{Viewport, tiles::Face};
use crate::{
    board::BoardChanged,
    theme::{Frame, Sheet},
};

#[derive(Resource, Default)]
pub struct Mosaic {
    image: Handle<Image>,
    /// The sheet, the first cell, and the columns and rows that it was made from.
    made_from: Option<(AssetId<Image>, Option<Cell>, UVec2)>,
}

pub fn invalidate(_: On<BoardChanged>, mut mosaic: ResMut<Mosaic>) {
    mosaic.made_from = None;
}

impl Mosaic {
    pub fn picture(
        &mut self,
        viewport: &Viewport,
        sheet: &Sheet,
        face: impl Fn(Cell) -> Face,
        images: &mut Assets<Image>,
    ) -> Handle<Image> {
        let count = (viewport.visible_block().size() / viewport.cell())
            .round()
            .as_uvec2();
        let wanted = (sheet.image.id(), viewport.visible_cells().next(), count);
        if self.made_from.replace(wanted) != Some(wanted)
            && let Some(atlas) = images.get(&sheet.image)
        {
            // WebGL2 promises no larger texture than this.
            let step = (count.max_element() * sheet.side).div_ceil(4096) as usize;
            let side = (sheet.side as usize).div_ceil(step);
            let (columns, size) = (count.x as usize, count * side as u32);
            let mut pixels = vec![[0; 4]; size.element_product() as usize];
            let mut drawn = HashMap::new();
            for (index, cell) in viewport.visible_cells().enumerate() {
                let tile = drawn
                    .entry(face(cell))
                    .or_insert_with_key(|&face| flatten(atlas, sheet, face, step));
                for (y, row) in tile.chunks(side).enumerate() {
                    let start = ((index / columns * side + y) * columns + index % columns) * side;
                    pixels[start..start + side].copy_from_slice(row);
                }
            }
            self.image = images.add(Sheet::picture(size, pixels));
        }
        self.image.clone()
    }
}

/// Every `step`th pixel of a glyph on its tile.
fn flatten(atlas: &Image, sheet: &Sheet, (tile, glyph): Face, step: usize) -> Vec<[u8; 4]> {
    let line = || (0..sheet.side).step_by(step);
    let places = line().flat_map(|y| line().map(move |x| UVec2::new(x, y)));
    let pixels = places.map(|place| {
        let color = |frame: Frame| {
            let at = sheet.rect(frame.0).min.as_uvec2() + place;
            atlas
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
