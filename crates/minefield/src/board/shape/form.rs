//! What is worked out once for a shape and its holes. Grids share it, and so stay small and `Copy`.

use std::sync::Mutex;

use super::{MOST_NEIGHBOURS, Shape, outline::TOLERANCE};
use crate::{Cell, Error, refusal};

/// How many columns and rows away another cell is.
pub(crate) type Offset = [i32; 2];

/// A cell and its eight neighbours on squares, in reading order.
#[rustfmt::skip]
pub(crate) const SQUARE_BLOCK: [Offset; 9] =
    [[-1, -1], [0, -1], [1, -1], [-1, 0], [0, 0], [1, 0], [-1, 1], [0, 1], [1, 1]];

/// In [`Form::indices`], a place with no cell.
pub(crate) const HOLE: u16 = u16::MAX;

/// A form is never freed. A program meets few, and one without holes serves every size.
static FORMS: Mutex<Vec<&'static Form>> = Mutex::new(Vec::new());

#[derive(PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Form {
    pub shape: Shape,
    /// For each cell of the tiling's block: itself and its neighbours, in reading order.
    pub blocks: Vec<Vec<Offset>>,
    /// The most columns and rows between two neighbours.
    pub reach: Offset,
    /// If the board has holes, its cells in reading order, and for each place the index of the cell there.
    pub cells: &'static [Cell],
    pub indices: &'static [u16],
}

pub(super) fn shapes_in_use() -> Vec<Shape> {
    let forms = FORMS.lock().unwrap_or_else(|it| it.into_inner());
    forms.iter().map(|it| it.shape).collect()
}

impl Form {
    /// The form with these `cells` and `indices`, which are empty for a board without holes.
    pub fn shared(
        shape: Shape,
        cells: Vec<Cell>,
        indices: Vec<u16>,
    ) -> Result<&'static Self, Error> {
        let bad_tiling = || {
            refusal!(
                InvalidSize,
                "error-tiling",
                name = shape.tiling.name,
                most = MOST_NEIGHBOURS
            )
        };
        let mut forms = FORMS.lock().unwrap_or_else(|it| it.into_inner());
        let is_same = |it: &&&Self| it.shape == shape && it.cells == cells && it.indices == indices;
        let mut known = Shape::ALL.iter().chain(forms.iter().map(|it| &it.shape));
        let namesake = known.find(|it| it.tiling.name == shape.tiling.name);
        if namesake.is_some_and(|it| it.tiling != shape.tiling) {
            return Err(bad_tiling());
        } else if let Some(form) = forms.iter().find(is_same) {
            return Ok(form);
        }
        let blocks = blocks(shape).ok_or_else(bad_tiling)?;
        let reach = |axis: usize| blocks.iter().flatten().map(|it| it[axis].abs()).max();
        let form = Box::leak(Box::new(Self {
            shape,
            reach: [0, 1].map(|axis| reach(axis).unwrap_or(0)),
            blocks,
            cells: cells.leak(),
            indices: indices.leak(),
        }));
        forms.push(form);
        Ok(form)
    }
}

/// Finds the neighbours of each cell of the block, unless the tiling is unsound.
fn blocks(shape: Shape) -> Option<Vec<Vec<Offset>>> {
    let tiling = shape.tiling;
    let is_sound = !tiling.name.is_empty()
        && tiling.name.bytes().all(|it| it.is_ascii_lowercase())
        && !tiling.outlines.is_empty()
        && tiling.outlines.len().is_multiple_of(tiling.columns.into())
        && tiling.outlines.iter().all(|it| it.len() >= 3);
    let [columns, rows] = is_sound.then(|| shape.period())?;
    let is_near =
        |a: &[f64; 2], b: [f64; 2]| (a[0] - b[0]).abs().max((a[1] - b[1]).abs()) < TOLERANCE;
    let block = |place: Offset| {
        let corners = Vec::from_iter(shape.corners(place));
        let others =
            (-2 * rows..3 * rows).flat_map(|y| (-2 * columns..3 * columns).map(move |x| [x, y]));
        let touching = others.filter(|&it| {
            shape
                .corners(it)
                .any(|b| corners.iter().any(|a| is_near(a, b)))
        });
        let offsets = Vec::from_iter(touching.map(|[x, y]| [x - place[0], y - place[1]]));
        (1..=MOST_NEIGHBOURS + 1)
            .contains(&offsets.len())
            .then_some(offsets)
    };
    (0..rows)
        .flat_map(|y| (0..columns).map(move |x| block([x, y])))
        .collect()
}
