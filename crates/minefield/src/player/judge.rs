//! How good a position is, compared with the others that the same guess could have led to.

use super::features::Features;

/// A number in proportion to the chance of winning.
pub(super) fn worth(features: &Features) -> f64 {
    let stuck = f64::from(1.0 - 0.2 * features[28] - 0.05 * features[29]);
    if features[18] > 0.0 {
        stuck
    } else {
        1.02 + 0.06 * f64::from(features[22])
    }
}
