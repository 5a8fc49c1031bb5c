//! A small picture of each tiling: the cells that meet at one corner.

use bevy::{math::DVec2, prelude::*};
use minefield::Shape;

use super::painted_tiles::{Rounded, coat};
use crate::{
    states::Page,
    steps::Step,
    ui::{ScaledAtlas, Ui, UiMetrics, Widget},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShapePictures>();
    app.add_systems(
        Update,
        paint
            .run_if(in_state(Page::Custom))
            .after(Step::Save)
            .before(Step::Compose),
    );
}

/// In the units of widgets.
const SIDE: f32 = 36.0;

/// In white, for each of [`Shape::ALL`].
#[derive(Resource, Default)]
pub struct ShapePictures(Vec<ScaledAtlas>);

impl ShapePictures {
    pub fn widget(&self, ui: &Ui, index: usize) -> Option<Widget> {
        Some(ui.picture(self.0.get(index)?, 0, SIDE))
    }
}

fn paint(
    metrics: Res<UiMetrics>,
    mut pictures: ResMut<ShapePictures>,
    mut images: ResMut<Assets<Image>>,
) {
    let side = (SIDE * metrics.scale).round() as u32;
    if pictures.0.first().is_none_or(|it| it.side != side) {
        let picture = |&shape| ScaledAtlas {
            image: images.add(picture(shape, side)),
            side,
        };
        pictures.0 = Shape::ALL.iter().map(picture).collect();
    }
}

/// The outlines around the corner where the most meet.
fn rosette(shape: Shape) -> Vec<Vec<Vec2>> {
    let outline = |place| Vec::from_iter(shape.corners(place).map(|it| DVec2::from(it).as_vec2()));
    let around = |corner: Vec2| {
        let all = (-2..3).flat_map(|y| (-2..3).map(move |x| outline([x, y])));
        Vec::from_iter(all.filter(|it| it.iter().any(|it| it.distance(corner) < 0.01)))
    };
    outline([0, 0])
        .into_iter()
        .map(around)
        .max_by_key(Vec::len)
        .unwrap_or_default()
}

/// With the rim of one pixel that a frame of an atlas has.
fn picture(shape: Shape, side: u32) -> Image {
    let outlines = rosette(shape);
    let all = outlines
        .iter()
        .flatten()
        .fold(Rect::EMPTY, |all, &it| all.union_point(it));
    let (whole, scale) = (side + 2, side as f32 / all.size().max_element());
    let cells = Vec::from_iter(outlines.iter().map(|corners| {
        let placed = corners
            .iter()
            .map(|&it| (it - all.center()) * scale + whole as f32 / 2.0);
        Rounded::new(&Vec::from_iter(placed), side as f32 / 14.0)
    }));
    let pixels = (0..whole * whole).map(|index| {
        let point = UVec2::new(index % whole, index / whole).as_vec2() + 0.5;
        let depth = cells
            .iter()
            .map(|it| it.depth(point))
            .fold(f32::MIN, f32::max);
        coat(&[(Color::WHITE, depth - side as f32 / 36.0)])
    });
    ScaledAtlas::picture(UVec2::splat(whole), pixels.collect())
}
