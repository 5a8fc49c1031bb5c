//! Regular hexagons with a corner at the top. Every other row is shifted right by half a cell.

use crate::Tiling;

/// Half of a side, where a hexagon is 1 wide: √3 ÷ 6.
const H: f64 = 0.288_675_134_594_812_9;

#[rustfmt::skip]
pub(super) const HEX: Tiling = Tiling {
    name: "hex",
    columns: 1,
    block: [1.0, 6.0 * H],
    outlines: &[
        &[[0.5, 0.0], [1.0, H], [1.0, 3.0 * H], [0.5, 4.0 * H], [0.0, 3.0 * H], [0.0, H]],
        &[[1.0, 3.0 * H], [1.5, 4.0 * H], [1.5, 6.0 * H], [1.0, 7.0 * H], [0.5, 6.0 * H], [0.5, 4.0 * H]],
    ],
    can_wrap: true,
};
