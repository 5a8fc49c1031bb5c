//! Atlases, redrawn at the exact size at which they are shown. One texel to a pixel keeps every
//! picture crisp and seamless at any zoom and scale factor.

use std::ops::Range;

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use super::{Theme, UiMetrics};
use crate::{assets::Pictures, steps::Step};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<UiAtlases>();
    app.add_systems(
        Update,
        redraw_for_widgets
            .in_set(Step::Save)
            .after(super::metrics::measure),
    );
}

/// The frames of `images/icons.png`, in order.
#[derive(Clone, Copy, Debug, PartialEq)]
#[rustfmt::skip]
pub enum Icon {
    Back, Forward, Restart, Pause, Play, Home, Hint, Percent,
    Undo, Redo, Flag, Dig, Mine, Clock, Settings, Help,
    Records, Learn, Daily, Open, Copy, Link, Save, Paste,
    Robot, Review, StepBack, StepForward, Plus, Minus, Close, Check,
    Star, Quit, More, SameBoard, Warning, Fit, Share, ZoomIn,
    PlayOn, Chart, Flame, Hourglass, Pencil, Eraser, Steps, Peak,
    Race, Target, Folder, Down, Broom, Triangle, Disc, Diamond,
    Square, Ring, Sliders, Medal,
}

/// An atlas of square frames, eight to a row.
#[derive(Clone, Default)]
pub struct ScaledAtlas {
    pub image: Handle<Image>,
    /// The side of a frame in pixels.
    pub side: u32,
}

impl ScaledAtlas {
    const COLUMNS: u32 = 8;

    /// These `frames` of `atlas`, each scaled to `side` pixels.
    pub fn new(
        atlas: &Handle<Image>,
        frames: Range<u32>,
        side: f32,
        images: &mut Assets<Image>,
    ) -> Self {
        let source = images.get(atlas).expect("pictures stay loaded");
        let (columns, count) = (frames.end.min(Self::COLUMNS), frames.end - frames.start);
        let from = source.width() / columns;
        let side = (side.round() as u32).clamp(1, from);
        let pixels = source.data.as_deref().unwrap_or_default().as_chunks().0;

        // Each frame has a rim that repeats its edge, so that filtering never reaches a neighbour.
        let pitch = side + 2;
        let size = UVec2::new(columns, count.div_ceil(columns)) * pitch;
        let mut scaled = vec![[0; 4]; size.element_product() as usize];
        let place_of = |frame: u32| UVec2::new(frame % columns, frame / columns);
        for (place, old) in (0..).map(place_of).zip(frames.map(place_of)) {
            let start = (old.y * source.width() + old.x) * from;
            let small = shrink(&pixels[start as usize..], source.width(), from, side);
            for (y, x) in (0..pitch).flat_map(|y| (0..pitch).map(move |x| (y, x))) {
                let inner = |at: u32| at.clamp(1, side) - 1;
                let to = place * pitch + UVec2::new(x, y);
                scaled[(to.y * size.x + to.x) as usize] =
                    small[(inner(y) * side + inner(x)) as usize];
            }
        }
        Self {
            image: images.add(Self::picture(size, scaled)),
            side,
        }
    }

    pub fn picture(size: UVec2, pixels: Vec<[u8; 4]>) -> Image {
        let extent = Extent3d {
            width: size.x,
            height: size.y,
            ..default()
        };
        let (flat, format) = (TextureDimension::D2, TextureFormat::Rgba8UnormSrgb);
        Image::new(
            extent,
            flat,
            pixels.into_flattened(),
            format,
            RenderAssetUsages::all(),
        )
    }

    pub fn rect(&self, index: u8) -> Rect {
        let index = u32::from(index);
        let corner = UVec2::new(index % Self::COLUMNS, index / Self::COLUMNS) * (self.side + 2) + 1;
        URect::from_corners(corner, corner + self.side).as_rect()
    }
}

/// Scales a square of `from` pixels down to `to`, each new pixel being the mean of the area that it
/// covers.
fn shrink(pixels: &[[u8; 4]], stride: u32, from: u32, to: u32) -> Vec<[u8; 4]> {
    // In units of which an old pixel is `to` wide and a new one `from`, so every share is whole.
    let shares: Vec<Vec<(usize, u64)>> = (0..to)
        .map(|new| {
            let (start, end) = (new * from, (new + 1) * from);
            let share = |old: u32| end.min((old + 1) * to) - start.max(old * to);
            (start / to..end.div_ceil(to))
                .map(|old| (old as usize, share(old).into()))
                .collect()
        })
        .collect();
    let whole = u64::from(from * from);
    let mut scaled = Vec::with_capacity((to * to) as usize);
    for rows in &shares {
        for columns in &shares {
            let (mut red, mut green, mut blue, mut cover, mut last) = (0, 0, 0, 0, [0; 4]);
            for &(y, height) in rows {
                for &(x, width) in columns {
                    last = pixels[y * stride as usize + x];
                    // Weighting by alpha keeps the colour of clear pixels out of the edges.
                    let weight = height * width * u64::from(last[3]);
                    red += weight * u64::from(last[0]);
                    green += weight * u64::from(last[1]);
                    blue += weight * u64::from(last[2]);
                    cover += weight;
                }
            }
            let mean = |sum: u64, of: u64| ((sum + of / 2) / of) as u8;
            scaled.push(match cover {
                0 => last,
                _ => [
                    mean(red, cover),
                    mean(green, cover),
                    mean(blue, cover),
                    mean(cover, whole),
                ],
            });
        }
    }
    scaled
}

/// The pictures that widgets show.
#[derive(Resource, Default)]
pub struct UiAtlases {
    pub icons: ScaledAtlas,
    pub(super) themed: ScaledAtlas,
    pub(super) small_themed: ScaledAtlas,
    /// Small and large.
    pub(super) mascots: [ScaledAtlas; 2],
}

impl UiAtlases {
    pub(super) const ICON: f32 = 24.0;
    pub(super) const THEMED: f32 = 36.0;
    pub const SMALL_THEMED: f32 = 20.0;
    pub(super) const MASCOTS: [f32; 2] = [52.0, 128.0];
}

fn redraw_for_widgets(
    pictures: If<Res<Pictures>>,
    theme: Res<Theme>,
    metrics: Res<UiMetrics>,
    mut atlases: ResMut<UiAtlases>,
    mut images: ResMut<Assets<Image>>,
    mut drawn_at: Local<f32>,
) {
    if std::mem::replace(&mut *drawn_at, metrics.scale) != metrics.scale || theme.is_changed() {
        let mut scaled = |atlas, frames, side| {
            ScaledAtlas::new(atlas, frames, side * metrics.scale, &mut images)
        };
        // The retro look has pixel icons, its face in place of the mascot, and more frames: the faces and the digits.
        let (icons, mascot, poses, frames) = match theme.retro {
            true => (&pictures.retro_icons, &theme.tiles, 24..28, 39),
            false => (&pictures.icons, &pictures.mascot, 0..6, 24),
        };
        *atlases = UiAtlases {
            icons: scaled(icons, 0..64, UiAtlases::ICON),
            themed: scaled(&theme.tiles, 0..frames, UiAtlases::THEMED),
            small_themed: scaled(&theme.tiles, 0..frames, UiAtlases::SMALL_THEMED),
            mascots: UiAtlases::MASCOTS.map(|side| scaled(mascot, poses.clone(), side)),
        };
    }
}
