//! The geometry of one cell, from its corners.

/// Across and down.
pub type Point = [f64; 2];

/// Points that are closer than this are the same point.
pub(super) const TOLERANCE: f64 = 1e-4;

fn sides(corners: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    let next = corners.iter().cycle().skip(1);
    corners.iter().copied().zip(next.copied())
}

/// The centre of its area.
pub fn middle(corners: &[Point]) -> Point {
    let (mut sum, mut area) = ([0.0; 2], 0.0);
    for (from, to) in sides(corners) {
        let weight = from[0] * to[1] - to[0] * from[1];
        sum = [0, 1].map(|axis| sum[axis] + (from[axis] + to[axis]) * weight);
        area += 3.0 * weight;
    }
    sum.map(|it| it / area)
}

/// How far `point` is from the nearest side. Outside the outline it is negative.
pub fn depth(corners: &[Point], [x, y]: Point) -> f64 {
    let (mut least_square, mut is_inside) = (f64::INFINITY, false);
    for (from, to) in sides(corners) {
        let (side, way) = (
            [to[0] - from[0], to[1] - from[1]],
            [x - from[0], y - from[1]],
        );
        let along = (way[0] * side[0] + way[1] * side[1]) / (side[0] * side[0] + side[1] * side[1]);
        let gap = [0, 1].map(|axis| way[axis] - along.clamp(0.0, 1.0) * side[axis]);
        least_square = least_square.min(gap[0] * gap[0] + gap[1] * gap[1]);
        // A ray from a point that is inside crosses an odd number of sides.
        is_inside ^= (from[1] > y) != (to[1] > y) && way[0] < side[0] * way[1] / side[1];
    }
    least_square.sqrt() * if is_inside { 1.0 } else { -1.0 }
}

/// The least and the greatest corner of the box around `points`.
pub fn bounds(points: impl IntoIterator<Item = Point>) -> [Point; 2] {
    let nothing = [[f64::INFINITY; 2], [f64::NEG_INFINITY; 2]];
    points.into_iter().fold(nothing, |[least, most], [x, y]| {
        [
            [least[0].min(x), least[1].min(y)],
            [most[0].max(x), most[1].max(y)],
        ]
    })
}
