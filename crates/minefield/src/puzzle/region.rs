//! Lines and coloured regions: cells with a count of mines that belongs to no cell.

use crate::{Cell, Grid, Shape};

/// The way that a line runs from its label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Along its row.
    Right,
    /// Down a column of squares.
    Down,
    /// Down a slope of hexagons.
    DownRight,
    /// Down the other slope.
    DownLeft,
}

impl Direction {
    pub(super) const ALL: [Self; 4] = [Self::Right, Self::Down, Self::DownRight, Self::DownLeft];

    /// The next place from `[x, y]` on `shape`, if that has lines this way.
    pub fn step(self, shape: Shape, [x, y]: [i32; 2]) -> Option<[i32; 2]> {
        let (next, shapes): (_, &[Shape]) = match self {
            Self::Right => ([x + 1, y], &[Shape::SQUARE, Shape::HEX, Shape::TRIANGLE]),
            Self::Down => ([x, y + 1], &[Shape::SQUARE]),
            Self::DownRight => ([x + y % 2, y + 1], &[Shape::HEX]),
            Self::DownLeft => ([x + y % 2 - 1, y + 1], &[Shape::HEX]),
        };
        shapes.contains(&shape).then_some(next)
    }
}

/// How a region is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RegionKind {
    /// Every cell that lies one way from a hole, in which its count is written.
    Line {
        /// The hole.
        label: Cell,
        /// The way.
        direction: Direction,
    },
    /// Cells of one colour.
    Colour,
}

/// Cells whose count of mines is a clue.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Region {
    /// How it is shown.
    pub kind: RegionKind,
    /// Its cells, in reading order.
    pub cells: Vec<Cell>,
}

impl Region {
    /// The line from `label`, if that is a hole just before two or more cells.
    pub(super) fn line(grid: Grid, label: Cell, direction: Direction) -> Option<Self> {
        let next = |place: &[i32; 2]| direction.step(grid.shape(), *place);
        let places = std::iter::successors(next(&label.place()), next);
        let cells = places
            .take(grid.width().max(grid.height()).into())
            .map(|it| grid.at(it));
        cells.clone().next()??;
        let cells = Vec::from_iter(cells.flatten());
        let is_hole = !grid.contains(label) && label.x < grid.width() && label.y < grid.height();
        (is_hole && cells.len() >= 2).then_some(Self {
            kind: RegionKind::Line { label, direction },
            cells,
        })
    }

    /// Every line of three cells or more on `grid` that has no cell behind its label.
    pub(super) fn lines_on(grid: Grid) -> Vec<Self> {
        let places =
            (0..grid.height()).flat_map(|y| (0..grid.width()).map(move |x| Cell::new(x, y)));
        let all = Vec::from_iter(
            places
                .flat_map(|label| Direction::ALL.map(|it| Self::line(grid, label, it)))
                .flatten(),
        );
        let is_whole = |line: &&Self| {
            let holds_it = |other: &Self| line.cells.iter().all(|it| other.cells.contains(it));
            line.cells.len() >= 3
                && all
                    .iter()
                    .filter(|it| holds_it(it))
                    .all(|it| it.cells == line.cells)
        };
        all.iter().filter(is_whole).cloned().collect()
    }

    /// The hole that a line's count is written in.
    pub fn label(&self) -> Option<Cell> {
        match self.kind {
            RegionKind::Line { label, .. } => Some(label),
            RegionKind::Colour => None,
        }
    }
}
