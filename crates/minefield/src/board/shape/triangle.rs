//! Equilateral triangles in rows. Those whose x + y is even point up.

use crate::Tiling;

/// Half of a side, and the height.
const W: f64 = 0.8;
const H: f64 = W * 1.732_050_807_568_877_2;

pub(super) const TRIANGLE: Tiling = Tiling {
    name: "triangle",
    columns: 2,
    block: [2.0 * W, 2.0 * H],
    outlines: &[
        &[[W, 0.0], [2.0 * W, H], [0.0, H]],
        &[[W, 0.0], [3.0 * W, 0.0], [2.0 * W, H]],
        &[[0.0, H], [2.0 * W, H], [W, 2.0 * H]],
        &[[2.0 * W, H], [3.0 * W, 2.0 * H], [W, 2.0 * H]],
    ],
    can_wrap: true,
};
