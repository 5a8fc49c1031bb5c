//! Boards that are not a rectangle of squares.

mod checker;
mod dealing;
mod geometry;
mod graphs;
mod text;

use minefield::{Grid, Preset, Shape, Size};

/// Every shape but plain squares.
pub fn other_shapes() -> impl Iterator<Item = Shape> {
    let all = Shape::ALL.iter().flat_map(|it| [*it, it.wrapping(true)]);
    all.filter(|&it| it != Shape::SQUARE && (it.tiling().can_wrap || !it.wraps()))
}

/// The preset on `shape`, or where it has none, the squares' numbers.
pub fn sized(shape: Shape, preset: Preset) -> Size {
    let (grid, mines) = (preset.size().grid(), preset.size().mines());
    preset.size_on(shape).unwrap_or_else(|| {
        let grid = Grid::shaped(shape, grid.width().into(), grid.height().into());
        Size::on(grid.unwrap(), mines).unwrap()
    })
}
