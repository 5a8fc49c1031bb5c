//! All the cells in view as one picture, for when there are too many for a sprite each.

use std::collections::HashMap;

use bevy::prelude::*;
use minefield::Cell;

use super::{
    NumberStyle, Viewport,
    sprite_pool::{COPY_ALPHA, SpritePool, Stamp},
    tiles::Face,
    viewport::Shown,
};
use crate::{board::BoardChanged, ui::ScaledAtlas};

#[derive(Resource, Default)]
pub struct BakedBoard {
    image: Handle<Image>,
    /// The atlas that it was made from, its size, where the tiling began in it, and how its numbers looked.
    made_from: Option<(AssetId<Image>, Vec2, Vec2, NumberStyle)>,
}

pub fn invalidate(_: On<BoardChanged>, mut baked: ResMut<BakedBoard>) {
    baked.made_from = None;
}

/// A row of a cell's pixels, and where it begins from the corner of the cell's block.
type Row = (IVec2, Vec<[u8; 4]>);

impl BakedBoard {
    pub fn picture(
        &mut self,
        viewport: &Viewport,
        pool: &SpritePool,
        ground: Color,
        style: NumberStyle,
        face: impl Fn(Cell) -> Face,
        images: &mut Assets<Image>,
    ) -> Handle<Image> {
        let block = viewport.visible_block();
        let wanted = (
            pool.atlas.image.id(),
            block.size(),
            viewport.origin() - block.min,
            style,
        );
        if self.made_from.replace(wanted) != Some(wanted) {
            let size = block.size().as_ivec2().max(IVec2::ONE);
            let mut pixels = vec![ground.to_srgba().to_u8_array(); size.element_product() as usize];
            let mut drawn = HashMap::new();
            for shown in viewport.all_shown() {
                let look = (face(shown.cell), shown.outline, shown.cut.is_some());
                let rows = drawn
                    .entry(look)
                    .or_insert_with(|| flatten(&shown, look.0, pool, ground, images));
                for (start, row) in &*rows {
                    let at = *start + (shown.block - block.min).as_ivec2();
                    let (from, to) = (at.x.max(0), size.x.min(at.x + row.len() as i32));
                    if (0..size.y).contains(&at.y) && from < to {
                        let part = &row[(from - at.x) as usize..(to - at.x) as usize];
                        pixels[(at.y * size.x + from) as usize..][..part.len()]
                            .copy_from_slice(part);
                    }
                }
            }
            self.image = images.add(within_limits(size.as_uvec2(), pixels));
        }
        self.image.clone()
    }
}

/// A glyph on its tile and on the ground, as far as the tile reaches in each row.
fn flatten(
    shown: &Shown,
    (tile, glyph): Face,
    pool: &SpritePool,
    ground: Color,
    images: &Assets<Image>,
) -> Vec<Row> {
    let (tile, glyph) = (
        pool.stamp_on(shown, tile, 1.0),
        glyph.map(|it| pool.stamp_on(shown, it, 1.0)),
    );
    let color_of = |stamp: &Stamp, pixel: IVec2| {
        let (within, part) = (
            (pixel.as_vec2() + 0.5 - stamp.rect().min) / stamp.size,
            stamp.part?,
        );
        let at = (part.min + within * part.size()).as_uvec2();
        let color = images
            .get(&stamp.image)?
            .get_color_at(at.x, at.y)
            .ok()?
            .to_srgba();
        (within.min_element() >= 0.0 && within.max_element() < 1.0 && color.alpha > 0.0)
            .then_some(color)
    };
    let over = |below: Srgba, color: Srgba| below.mix(&color.with_alpha(1.0), color.alpha);
    let (IRect { min, max }, ground) = (tile.rect().as_irect(), ground.to_srgba());
    let row = |y| {
        let pixels = (min.x..max.x)
            .map(|x| IVec2::new(x, y))
            .filter(|&it| color_of(&tile, it).is_some());
        let colors = pixels.clone().map(|pixel| {
            let coats = [&tile]
                .into_iter()
                .chain(&glyph)
                .filter_map(|it| color_of(it, pixel));
            let alpha = if shown.cut.is_some() { COPY_ALPHA } else { 1.0 };
            ground.mix(&coats.fold(ground, over), alpha).to_u8_array()
        });
        Some((
            pixels.clone().next()? - shown.block.as_ivec2(),
            colors.collect(),
        ))
    };
    (min.y..max.y).filter_map(row).collect()
}

/// The picture, with pixels left out if it is larger than WebGL2 promises to allow.
fn within_limits(size: UVec2, pixels: Vec<[u8; 4]>) -> Image {
    let step = size.max_element().div_ceil(4096);
    if step == 1 {
        return ScaledAtlas::picture(size, pixels);
    }
    let rows = pixels.chunks(size.x as usize).step_by(step as usize);
    let kept = rows.flat_map(|it| it.iter().step_by(step as usize));
    ScaledAtlas::picture((size + step - 1) / step, kept.copied().collect())
}
