//! Cairo pentagons: squares in which every other corner is drawn out into a short slanting side.
//!
//! Like the other tilings, it uses nothing that a program outside the library could not.

use crate::Tiling;

/// How far each end of a short side is from the square's corner, each way. This gives angles of 90° and 120°.
const D: f64 = 0.211_324_865_405_187_1;

#[rustfmt::skip]
pub(super) const CAIRO: Tiling = Tiling {
    name: "cairo",
    columns: 2,
    block: [2.0, 2.0],
    outlines: &[
        &[[0.0, 0.0], [1.0 - D, -D], [1.0 + D, D], [1.0, 1.0], [D, 1.0 - D]],
        &[[1.0 + D, D], [2.0, 0.0], [2.0 + D, 1.0 - D], [2.0 - D, 1.0 + D], [1.0, 1.0]],
        &[[-D, 1.0 + D], [D, 1.0 - D], [1.0, 1.0], [1.0 - D, 2.0 - D], [0.0, 2.0]],
        &[[1.0, 1.0], [2.0 - D, 1.0 + D], [2.0, 2.0], [1.0 + D, 2.0 + D], [1.0 - D, 2.0 - D]],
    ],
    can_wrap: false,
};
