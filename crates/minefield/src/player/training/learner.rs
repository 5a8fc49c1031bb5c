//! Fits the judge to lessons, by Adam on whitened features.

use super::lesson::{Lesson, WORLDS};
use crate::{
    player::{
        features::COUNT,
        judge::{HIDDEN, Judge, Layer},
    },
    support::random::Random,
};

const DECAY: f32 = 0.01;

type Rows = [Layer; COUNT + 1];
static ZERO: Rows = [[0.0; HIDDEN]; COUNT + 1];

pub(super) struct Learner {
    contrast: f32,
    /// Turns features into ones that are uncorrelated, which are learnt much sooner.
    whiten: [[f32; COUNT]; COUNT],
    /// The weights of the whitened features.
    weights: Rows,
    /// The same, averaged over recent steps.
    average: Rows,
    momentum: Rows,
    variance: Rows,
}

fn add_scaled<const N: usize>(sums: &mut [f32; N], scale: f32, row: &[f32; N]) {
    sums.iter_mut()
        .zip(row)
        .for_each(|(sum, it)| *sum += scale * it);
}

impl Learner {
    pub(super) fn new(lessons: &[Lesson], contrast: f32, random: &mut Random) -> Self {
        let mut weights = ZERO;
        for weight in weights[..COUNT].as_flattened_mut() {
            *weight = 0.25 * (random.fraction() as f32 - 0.5);
        }
        weights[COUNT] = [-0.008; HIDDEN];
        Self {
            contrast,
            whiten: whitening(&lessons[..lessons.len().min(5000)]),
            weights,
            average: weights,
            momentum: ZERO,
            variance: [[1e-3; HIDDEN]; COUNT + 1],
        }
    }

    pub(super) fn judge(&self) -> Judge {
        self.unwhiten(&self.average)
    }

    fn unwhiten(&self, weights: &Rows) -> Judge {
        let mut rows = ZERO;
        for (mix, weights) in self.whiten.iter().zip(weights) {
            for (row, &share) in rows.iter_mut().zip(mix) {
                add_scaled(row, share, weights);
            }
        }
        rows[COUNT] = weights[COUNT];
        Judge(rows)
    }

    pub(super) fn step<'a>(&mut self, batch: impl Iterator<Item = &'a Lesson>, rate: f32) {
        let (judge, mut raw, mut slopes) = (self.unwhiten(&self.weights), ZERO, ZERO);
        batch.for_each(|lesson| add_slopes(&judge, lesson, self.contrast, &mut raw));
        for (mix, slopes) in self.whiten.iter().zip(&mut slopes) {
            raw.iter()
                .zip(mix)
                .for_each(|(row, &share)| add_scaled(slopes, share, row));
        }
        slopes[COUNT] = raw[COUNT];
        for (row, slopes) in slopes.iter().enumerate() {
            let rate = if row == COUNT { rate / 4.0 } else { rate };
            for (unit, slope) in slopes.iter().enumerate() {
                let momentum = &mut self.momentum[row][unit];
                let variance = &mut self.variance[row][unit];
                let weight = &mut self.weights[row][unit];
                *momentum += 0.1 * (slope - *momentum);
                *variance += 0.002 * (slope * slope - *variance);
                *weight -= rate * (*momentum / (variance.sqrt() + 1e-8) + DECAY * *weight);
                self.average[row][unit] += 0.004 * (*weight - self.average[row][unit]);
            }
        }
    }
}

/// Adds the slope of the squared errors, both of each result and of each guess beside the others.
fn add_slopes(judge: &Judge, lesson: &Lesson, contrast: f32, slopes: &mut Rows) {
    let (mut passes, mut errors) = (Vec::with_capacity(32), Vec::new());
    for trial in lesson {
        let mut expected = 0.0;
        for branch in &trial.branches {
            let hidden = judge.hidden(&branch.features);
            let worth = judge.output(&hidden);
            expected += trial.safety * branch.chance as f32 * worth;
            passes.push((hidden, worth));
        }
        errors.push(expected - trial.value);
    }
    let common = errors.iter().sum::<f32>() / errors.len() as f32;
    let mut passes = passes.iter();
    for (trial, error) in lesson.iter().zip(errors) {
        for ((index, branch), (hidden, worth)) in trial.branches.iter().enumerate().zip(&mut passes)
        {
            let results = trial.results.iter().filter(|it| it.0 == index);
            let own = results.map(|it| worth - it.1).sum::<f32>() / WORLDS as f32;
            let beside = contrast * (error - common) * trial.safety * branch.chance as f32;
            let slope = (own + beside) * worth;
            add_scaled(&mut slopes[COUNT], slope, hidden);
            let back: Layer = std::array::from_fn(|unit| {
                let square = hidden[unit] * hidden[unit];
                slope * judge.0[COUNT][unit] * 2.0 * square / (square + 1.0)
            });
            for (row, &feature) in slopes.iter_mut().zip(&branch.features) {
                if feature != 0.0 {
                    add_scaled(row, feature, &back);
                }
            }
        }
    }
}

/// Gram-Schmidt under the features' second moments, with a ridge for those that hardly vary.
fn whitening(lessons: &[Lesson]) -> [[f32; COUNT]; COUNT] {
    let branches = lessons.iter().flatten().flat_map(|it| &it.branches);
    let share = 1.0 / branches.clone().count() as f64;
    let mut moments = [[0.0; COUNT]; COUNT];
    for features in branches.map(|it| it.features.map(f64::from)) {
        for (row, one) in moments.iter_mut().zip(features) {
            row.iter_mut()
                .zip(features)
                .for_each(|(sum, other)| *sum += share * one * other);
        }
    }
    (0..COUNT).for_each(|index| moments[index][index] += 0.001);
    let product = |one: &[f32; COUNT], other: &[f32; COUNT]| {
        let dot = |row: &[f64; COUNT]| {
            row.iter()
                .zip(other)
                .map(|(a, &b)| a * f64::from(b))
                .sum::<f64>()
        };
        moments
            .iter()
            .zip(one)
            .map(|(row, &it)| dot(row) * f64::from(it))
            .sum::<f64>() as f32
    };
    let mut basis = [[0.0; COUNT]; COUNT];
    for index in 0..COUNT {
        let mut next = [0.0; COUNT];
        next[index] = 1.0;
        for earlier in &basis[..index] {
            let overlap = product(&next, earlier);
            add_scaled(&mut next, -overlap, earlier);
        }
        add_scaled(
            &mut basis[index],
            product(&next, &next).sqrt().recip(),
            &next,
        );
    }
    basis
}
