//! Estimates the chance of winning from a position, with a small neural network.
//!
//! It uses only arithmetic that IEEE 754 defines exactly, so every platform gives the same advice.

use super::features::{self, Features};

pub(super) const HIDDEN: usize = 64;

/// A number for each hidden unit.
pub(super) type Layer = [f32; HIDDEN];

/// A row of weights for each feature, then one for the output.
#[derive(Clone, Debug)]
pub(super) struct Judge(pub(super) [Layer; features::COUNT + 1]);

impl Judge {
    /// What `training` wrote.
    pub(super) const TRAINED: Self = Self::from_bytes(include_bytes!("judge.weights"));

    pub(super) const fn from_bytes(bytes: &[u8]) -> Self {
        let (numbers, _) = bytes.as_chunks();
        let (mut rows, mut index) = ([[0.0; HIDDEN]; features::COUNT + 1], 0);
        while index < rows.len() * HIDDEN {
            rows[index / HIDDEN][index % HIDDEN] = f32::from_le_bytes(numbers[index]);
            index += 1;
        }
        Self(rows)
    }

    /// The chance of winning.
    pub(super) fn worth(&self, features: &Features) -> f32 {
        self.output(&self.hidden(features))
    }

    pub(super) fn hidden(&self, features: &Features) -> Layer {
        let mut sums = [0.0; HIDDEN];
        for (sums, start) in sums
            .as_chunks_mut::<32>()
            .0
            .iter_mut()
            .zip((0..).step_by(32))
        {
            // Half of the sums at a time fit in registers.
            let mut half = [0.0; 32];
            for (feature, row) in features.iter().zip(&self.0) {
                for (sum, weight) in half.iter_mut().zip(&row[start..start + 32]) {
                    *sum += feature * weight;
                }
            }
            *sums = half;
        }
        // A smooth ramp, known as squareplus.
        sums.map(|sum: f32| sum + (sum * sum + 1.0).sqrt())
    }

    pub(super) fn output(&self, hidden: &Layer) -> f32 {
        let weights = &self.0[features::COUNT];
        let sum: f32 = hidden.iter().zip(weights).map(|(a, b)| a * b).sum();
        // Nearly `exp(sum)`, because separate dangers multiply.
        let root = 1.0 / (1.0 - sum.min(1.0) / 16.0);
        (0..4).fold(root, |power, _| power * power)
    }
}
