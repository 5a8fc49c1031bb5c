//! Small pictures: of each tiling, by the cells that meet at one corner, and of a whole board.

use bevy::{math::DVec2, prelude::*};
use minefield::{Grid, Shape};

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
        let picture = |&shape| picture(&rosette(shape), side, side as f32 / 14.0, &mut images);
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

/// All the cells of `grid` in white, `side` pixels each way.
pub fn outline_picture(grid: Grid, side: u32, images: &mut Assets<Image>) -> ScaledAtlas {
    let corners = |place| {
        Vec::from_iter(
            grid.shape()
                .corners(place)
                .map(|it| DVec2::from(it).as_vec2()),
        )
    };
    let outlines = Vec::from_iter(grid.cells().map(|it| corners(it.place())));
    picture(&outlines, side, side as f32 / 60.0, images)
}

/// `radius` rounds each corner, and sets the gap between two cells.
fn picture(
    outlines: &[Vec<Vec2>],
    side: u32,
    radius: f32,
    images: &mut Assets<Image>,
) -> ScaledAtlas {
    let bounds = |points: &mut dyn Iterator<Item = &Vec2>| {
        points.fold(Rect::EMPTY, |all, &it| all.union_point(it))
    };
    let all = bounds(&mut outlines.iter().flatten());
    // A frame of an atlas has a rim of one pixel.
    let (whole, scale) = (side + 2, side as f32 / all.size().max_element());
    let mut depths = vec![f32::MIN; (whole * whole) as usize];
    for corners in outlines {
        let placed = Vec::from_iter(
            corners
                .iter()
                .map(|&it| (it - all.center()) * scale + whole as f32 / 2.0),
        );
        let (cell, URect { min, max }) = (
            Rounded::new(&placed, radius),
            bounds(&mut placed.iter()).as_urect(),
        );
        for (x, y) in (min.y..=max.y).flat_map(|y| (min.x..=max.x).map(move |x| (x, y))) {
            let depth = &mut depths[(y * whole + x) as usize];
            *depth = depth.max(cell.depth(UVec2::new(x, y).as_vec2() + 0.5));
        }
    }
    let pixels = depths
        .iter()
        .map(|it| coat(&[(Color::WHITE, it - 0.4 * radius)]));
    ScaledAtlas {
        image: images.add(ScaledAtlas::picture(UVec2::splat(whole), pixels.collect())),
        side,
    }
}
