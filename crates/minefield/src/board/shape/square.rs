//! Squares.

use crate::Tiling;

pub(super) const SQUARE: Tiling = Tiling {
    name: "square",
    columns: 1,
    block: [1.0, 1.0],
    outlines: &[&[[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]]],
    can_wrap: true,
};
