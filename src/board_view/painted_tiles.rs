//! Tiles for cells that are not squares, painted from their outlines in the theme's style and colours.

use bevy::prelude::*;
use minefield::outline::{self, Point};

use super::Frame;
use crate::ui::{ScaledAtlas, Theme, TileStyle};

const FRAMES: [Frame; 8] = [
    Frame::COVERED,
    Frame::HOVERED,
    Frame::PRESSED,
    Frame::OPEN,
    Frame::EXPLODED,
    Frame::RING,
    Frame::DASHED_RING,
    Frame::GLOW,
];

/// A row of [`FRAMES`] for each outline of a tiling, at the size at which it is shown.
#[derive(Default)]
pub struct PaintedTiles {
    pub image: Handle<Image>,
    /// The side of a cell that they were painted for.
    pub cell: f32,
    /// The pixels around each outline, from the corner of its block.
    boxes: Vec<Rect>,
    slot: Vec2,
}

impl PaintedTiles {
    pub fn new(
        outlines: &[Vec<Vec2>],
        cell: f32,
        theme: &Theme,
        images: &mut Assets<Image>,
    ) -> Self {
        let boxes = Vec::from_iter(outlines.iter().map(|corners| {
            let tight = corners
                .iter()
                .fold(Rect::EMPTY, |all, &it| all.union_point(it));
            // With a clear rim, so that filtering never reaches a neighbour.
            Rect::from_corners(tight.min.floor(), tight.max.ceil()).inflate(1.0)
        }));
        let slot = boxes
            .iter()
            .fold(Vec2::ZERO, |most, it| most.max(it.size()));
        let size = slot.as_uvec2() * UVec2::new(FRAMES.len() as u32, outlines.len() as u32);
        let mut pixels = vec![[0; 4]; size.element_product() as usize];
        for (row, (corners, place)) in outlines.iter().zip(&boxes).enumerate() {
            let (brush, sides) = (Brush::new(corners, cell, theme), place.size().as_uvec2());
            for (x, y) in (0..sides.y).flat_map(|y| (0..sides.x).map(move |x| (x, y))) {
                let start = (row as u32 * slot.y as u32 + y) * size.x + x;
                let colors = brush.colors_at(place.min + UVec2::new(x, y).as_vec2() + 0.5);
                for (column, color) in colors.into_iter().enumerate() {
                    pixels[start as usize + column * slot.x as usize] = color;
                }
            }
        }
        Self {
            image: images.add(ScaledAtlas::picture(size, pixels)),
            cell,
            boxes,
            slot,
        }
    }

    /// Where `frame` is in the image, and where it goes from the corner of the cell's block.
    pub fn find(&self, frame: Frame, outline: usize) -> Option<(Rect, Rect)> {
        let (column, place) = (
            FRAMES.iter().position(|&it| it == frame)?,
            *self.boxes.get(outline)?,
        );
        let corner = self.slot * Vec2::new(column as f32, outline as f32);
        Some((Rect::from_corners(corner, corner + place.size()), place))
    }
}

/// An outline with round corners.
pub(super) struct Rounded {
    /// The outline, drawn in by the radius.
    core: Vec<Point>,
    radius: f32,
}

impl Rounded {
    /// `corners` go clockwise.
    pub fn new(corners: &[Vec2], radius: f32) -> Self {
        let corner = |index: usize| corners[index % corners.len()];
        let core = (0..corners.len()).map(|index| {
            let [before, after] =
                [index, index + 1].map(|it| (corner(it + 1) - corner(it)).normalize().perp());
            let inwards = (before + after) / (1.0 + before.dot(after));
            (corner(index + 1) + inwards * radius).as_dvec2().into()
        });
        Self {
            core: core.collect(),
            radius,
        }
    }

    /// How many pixels inside it `point` is.
    pub fn depth(&self, point: Vec2) -> f32 {
        outline::depth(&self.core, point.as_dvec2().into()) as f32 + self.radius
    }
}

/// Paints one outline. Its measures follow the square tiles in `scripts/art/sprites`, and are in their units.
struct Brush<'a> {
    theme: &'a Theme,
    /// The pixels in one of those units.
    unit: f32,
    middle: Vec2,
    sharp: Rounded,
    round: Rounded,
}

impl<'a> Brush<'a> {
    fn new(corners: &[Vec2], cell: f32, theme: &'a Theme) -> Self {
        let unit = cell / 192.0;
        let radius = match theme.art.sprites {
            TileStyle::Soft => 28.0,
            TileStyle::Stark => 20.0,
            TileStyle::Bevelled => 0.0,
        };
        Self {
            theme,
            unit,
            middle: corners.iter().sum::<Vec2>() / corners.len() as f32,
            sharp: Rounded::new(corners, 0.0),
            round: Rounded::new(corners, radius * unit),
        }
    }

    /// The pixel at `point` of each of the [`FRAMES`].
    fn colors_at(&self, point: Vec2) -> [[u8; 4]; FRAMES.len()] {
        let (art, depth) = (&self.theme.art, self.round.depth(point));
        let inset = |by: f32| depth - by * self.unit;
        let [covered, hovered, pressed, open, exploded] = match art.sprites {
            TileStyle::Soft => {
                let moved = |down: f32| {
                    self.round.depth(point - Vec2::Y * down * self.unit) - 6.0 * self.unit
                };
                let (body, below_top) = (inset(6.0), moved(6.0));
                let top = body.min(moved(-14.0));
                [
                    coat(&[
                        (art.shade, body),
                        (art.shine, top),
                        (art.covered, top.min(below_top)),
                    ]),
                    coat(&[(art.shade, body), (art.hovered, top)]),
                    coat(&[
                        (art.shade, inset(8.0)),
                        (art.pressed, inset(8.0).min(below_top)),
                    ]),
                    coat(&[(art.open, inset(4.0))]),
                    coat(&[(art.exploded, inset(4.0))]),
                ]
            }
            TileStyle::Bevelled => {
                // The light comes from the top left, so a side is lit if the way from there leads inwards.
                let slope = self.sharp.depth(point + 0.5) - self.sharp.depth(point - 0.5);
                let bevel = art
                    .shade
                    .mix(&art.shine, (0.5 + 4.0 * slope).clamp(0.0, 1.0));
                let flat = depth - (4.0 * self.unit).max(0.5);
                [
                    coat(&[(bevel, depth), (art.covered, inset(19.0))]),
                    coat(&[(bevel, depth), (art.hovered, inset(19.0))]),
                    coat(&[(art.pressed, flat)]),
                    coat(&[(art.open, flat)]),
                    coat(&[(art.exploded, flat)]),
                ]
            }
            TileStyle::Stark => {
                let sharp = self.sharp.depth(point);
                [
                    coat(&[(art.covered, inset(8.0))]),
                    coat(&[(art.hovered, inset(8.0))]),
                    coat(&[(art.pressed, inset(16.0))]),
                    coat(&[
                        (art.shade, sharp + 0.3),
                        (art.open, sharp - (3.0 * self.unit).max(0.5)),
                    ]),
                    coat(&[(art.exploded, inset(4.0))]),
                ]
            }
        };
        let ring = inset(2.0).min(-inset(18.0));
        let way = point - self.middle;
        let dash = ((12.0 * way.to_angle()).cos() + 0.3) * way.length() / 12.0;
        let [ring, dashed, glow] =
            [ring, ring.min(dash), inset(4.0)].map(|it| coat(&[(Color::WHITE, it)]));
        [
            covered, hovered, pressed, open, exploded, ring, dashed, glow,
        ]
    }
}

/// Coats of paint, each with how many pixels inside it this one is. Every coat lies within the first.
pub(super) fn coat(coats: &[(Color, f32)]) -> [u8; 4] {
    let cover = |depth: f32| (depth + 0.5).clamp(0.0, 1.0);
    let (first, alpha) = (coats[0].0.to_srgba(), cover(coats[0].1));
    let share = |depth: f32| (cover(depth) / alpha.max(f32::EPSILON)).min(1.0);
    let color = coats[1..]
        .iter()
        .fold(first, |below, it| below.mix(&it.0.to_srgba(), share(it.1)));
    color.with_alpha(alpha).to_u8_array()
}
