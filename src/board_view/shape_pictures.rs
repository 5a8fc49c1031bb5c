//! Small pictures: of each tiling, by the cells that meet at one corner, and of a whole board.

use bevy::{math::DVec2, prelude::*};
use minefield::{Cell, Grid, Shape};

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
            .run_if(in_state(Page::SetUp))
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

pub(super) fn paint(
    metrics: Res<UiMetrics>,
    mut pictures: ResMut<ShapePictures>,
    mut images: ResMut<Assets<Image>>,
) {
    let side = (SIDE * metrics.scale).round() as u32;
    if pictures.0.first().is_none_or(|it| it.side != side) {
        let picture = |&shape| {
            let cells = Vec::from_iter(rosette(shape).into_iter().map(|it| (it, Color::WHITE)));
            picture(&cells, side, side as f32 / 14.0, &mut images)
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

fn outline_of(grid: Grid, cell: Cell) -> Vec<Vec2> {
    let corners = grid.shape().corners(cell.place());
    corners.map(|it| DVec2::from(it).as_vec2()).collect()
}

/// All the cells of `grid` in white, `side` pixels each way.
pub fn outline_picture(grid: Grid, side: u32, images: &mut Assets<Image>) -> ScaledAtlas {
    coloured_picture(grid, |_| Color::WHITE, side, images)
}

pub(super) fn coloured_picture(
    grid: Grid,
    color: impl Fn(Cell) -> Color,
    side: u32,
    images: &mut Assets<Image>,
) -> ScaledAtlas {
    let cells = Vec::from_iter(grid.cells().map(|it| (outline_of(grid, it), color(it))));
    let across = f32::from(grid.width().max(grid.height()).max(8));
    picture(&cells, side, side as f32 / across / 7.5, images)
}

/// `radius` rounds each corner, and sets the gap between two cells.
fn picture(
    cells: &[(Vec<Vec2>, Color)],
    side: u32,
    radius: f32,
    images: &mut Assets<Image>,
) -> ScaledAtlas {
    let bounds = |points: &mut dyn Iterator<Item = &Vec2>| {
        points.fold(Rect::EMPTY, |all, &it| all.union_point(it))
    };
    let all = bounds(&mut cells.iter().flat_map(|it| &it.0));
    // A frame of an atlas has a rim of one pixel.
    let (whole, scale) = (side + 2, side as f32 / all.size().max_element());
    // For each pixel, the cell that it lies deepest in.
    let mut depths = vec![(f32::MIN, cells[0].1); (whole * whole) as usize];
    for (corners, color) in cells {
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
            let (pixel, depth) = (
                &mut depths[(y * whole + x) as usize],
                cell.depth(UVec2::new(x, y).as_vec2() + 0.5),
            );
            if depth > pixel.0 {
                *pixel = (depth, *color);
            }
        }
    }
    let pixels = depths.iter().map(|it| coat(&[(it.1, it.0 - 0.4 * radius)]));
    ScaledAtlas {
        image: images.add(ScaledAtlas::picture(UVec2::splat(whole), pixels.collect())),
        side,
    }
}
