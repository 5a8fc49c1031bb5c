//! Finds the part of the picture that differs from the last. It compares what Bevy is about to draw with what it
//! drew, so no other code has to report a change.

use std::hash::BuildHasher;

use bevy::{
    math::Affine2,
    platform::{collections::HashMap, hash::FixedHasher},
    prelude::*,
    render::{
        camera::ExtractedCamera, render_asset::ExtractedAssets, texture::GpuImage,
        view::ExtractedView,
    },
    sprite_render::{ExtractedSlices, ExtractedSpriteKind, ExtractedSprites},
    ui_render::{ExtractedUiItem, ExtractedUiNodes, NodeType},
};

pub(super) const EVERYWHERE: Rect = Rect {
    min: Vec2::ZERO,
    max: Vec2::MAX,
};

#[derive(Resource)]
pub(super) struct Damage {
    /// In physical pixels. Whoever draws it empties it.
    pub area: Rect,
    quads: Quads,
}

impl Default for Damage {
    fn default() -> Self {
        Self {
            area: EVERYWHERE,
            quads: default(),
        }
    }
}

/// For each look, the pixels that it covers and how many times it is drawn.
#[derive(Default)]
struct Quads(HashMap<u64, (Rect, u32)>);

impl Quads {
    fn add(&mut self, place: Affine2, size: Vec2, image: AssetId<Image>, look: &[[f32; 4]]) {
        let [x, y] = [place.matrix2.x_axis, place.matrix2.y_axis];
        let reach = (x.abs() * size.x + y.abs() * size.y) / 2.0;
        // A smooth edge reaches a little further.
        let area = Rect::from_center_half_size(place.translation, reach.abs() + 2.0);
        let shape = [place.matrix2.to_cols_array(), edges(area)];
        let mix = |hash: u64, it: &[f32; 4]| FixedHasher.hash_one((hash, it.map(f32::to_bits)));
        let name = shape
            .iter()
            .chain(look)
            .fold(FixedHasher.hash_one(image), mix);
        self.0.entry(name).or_insert((area, 0)).1 += 1;
    }

    fn missing_from(&self, other: &Self) -> Rect {
        let differing = self
            .0
            .iter()
            .filter(|(name, it)| other.0.get(*name) != Some(it));
        differing.fold(Rect::EMPTY, |area, (_, it)| area.union(it.0))
    }

    fn add_sprites(
        &mut self,
        sprites: &ExtractedSprites,
        slices: &ExtractedSlices,
        to_pixels: Affine2,
    ) {
        for sprite in &sprites.sprites {
            let it = sprite.transform.affine();
            let place =
                to_pixels * Affine2::from_cols(it.x_axis.xy(), it.y_axis.xy(), it.translation.xy());
            let mut add = |offset, size, part: Rect| {
                let look = [sprite.color.to_f32_array(), edges(part)];
                self.add(
                    place * Affine2::from_translation(offset),
                    size,
                    sprite.image_handle_id,
                    &look,
                );
            };
            match &sprite.kind {
                ExtractedSpriteKind::Single {
                    anchor,
                    rect,
                    custom_size,
                    ..
                } => {
                    let size = custom_size.expect("the board gives every sprite its size");
                    add(-anchor * size, size, rect.unwrap_or_default());
                }
                ExtractedSpriteKind::Slices { indices } => {
                    slices.slices[indices.clone()]
                        .iter()
                        .for_each(|it| add(it.offset, it.size, it.rect));
                }
            }
        }
    }

    fn add_widgets(&mut self, widgets: &ExtractedUiNodes) {
        for node in &widgets.uinodes {
            let clip = edges(node.clip.unwrap_or(EVERYWHERE));
            match &node.item {
                ExtractedUiItem::Node {
                    color,
                    rect,
                    border_radius,
                    border,
                    node_type,
                    ..
                } => {
                    let sides = match node_type {
                        NodeType::Border(sides) => *sides as f32,
                        _ => -1.0,
                    };
                    let border = Rect {
                        min: border.min_inset,
                        max: border.max_inset,
                    };
                    let look = [
                        clip,
                        color.to_f32_array(),
                        edges(*rect),
                        (*border_radius).into(),
                        edges(border),
                        [sides; 4],
                    ];
                    self.add(node.transform, rect.size(), node.image, &look);
                }
                ExtractedUiItem::Glyphs { range } => {
                    for glyph in &widgets.glyphs[range.clone()] {
                        let place = node.transform * Affine2::from_translation(glyph.translation);
                        let look = [clip, glyph.color.to_f32_array(), edges(glyph.rect)];
                        self.add(place, glyph.rect.size(), node.image, &look);
                    }
                }
            }
        }
    }
}

fn edges(it: Rect) -> [f32; 4] {
    [it.min.x, it.min.y, it.max.x, it.max.y]
}

pub(super) fn compare(
    view: Single<&ExtractedView, With<ExtractedCamera>>,
    sprites: Res<ExtractedSprites>,
    slices: Res<ExtractedSlices>,
    widgets: Res<ExtractedUiNodes>,
    images: Res<ExtractedAssets<GpuImage>>,
    background: Res<ClearColor>,
    mut damage: ResMut<Damage>,
) {
    let clip = view.clip_from_view * view.world_from_view.to_matrix().inverse();
    let half = view.viewport.zw().as_vec2() / 2.0;
    let to_pixels = Affine2::from_scale_angle_translation(half * Vec2::new(1.0, -1.0), 0.0, half)
        * Affine2::from_cols(clip.x_axis.xy(), clip.y_axis.xy(), clip.w_axis.xy());
    let mut quads = Quads::default();
    let look = [background.to_linear().to_f32_array()];
    quads.add(
        Affine2::from_translation(half),
        2.0 * half,
        default(),
        &look,
    );
    quads.add_sprites(&sprites, &slices, to_pixels);
    quads.add_widgets(&widgets);
    let changed = match images.extracted.is_empty() {
        true => quads
            .missing_from(&damage.quads)
            .union(damage.quads.missing_from(&quads)),
        false => EVERYWHERE,
    };
    *damage = Damage {
        area: damage.area.union(changed),
        quads,
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    fn squares(all: &[(f32, f32)]) -> Quads {
        let mut quads = Quads::default();
        for &(x, shade) in all {
            quads.add(
                Affine2::from_translation(Vec2::new(x, 10.0)),
                Vec2::splat(10.0),
                default(),
                &[[shade; 4]],
            );
        }
        quads
    }

    #[test]
    fn only_what_has_changed_or_is_drawn_again_is_damaged() {
        let old = squares(&[(10.0, 1.0), (50.0, 1.0)]);
        assert!(old.missing_from(&old).is_empty());
        for new in [
            &[(10.0, 1.0), (50.0, 0.5)][..],
            &[(10.0, 1.0)],
            &[(10.0, 1.0), (50.0, 1.0), (50.0, 1.0)],
        ] {
            assert_eq!(
                old.missing_from(&squares(new)),
                Rect::new(43.0, 3.0, 57.0, 17.0)
            );
        }
    }
}
