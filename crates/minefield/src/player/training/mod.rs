//! Trains the judge by self-play. It is behind the `training` feature for `examples/judge.rs`, and is no part of the
//! promised interface.

mod learner;
mod lesson;
mod rollout;

use self::{learner::Learner, lesson::Lesson};
use super::judge::{self, Judge};
use crate::support::random::Random;

/// Values take some rounds to settle, so the lessons of the first ones are soon forgotten.
const SHORT_ROUNDS: usize = 24;
const BATCH: usize = 32;
const RATE: f32 = 0.002;

/// How much more the differences between a position's guesses matter than their common level.
/// Self-play builds on the level; in the end only the differences decide.
const CONTRAST_IN_PLAY: f32 = 12.0;
const CONTRAST_AT_LAST: f32 = 50.0;

/// Each round plays with the latest judge, and then learns from the lessons that are kept.
fn self_play(rounds: usize, lessons_a_round: usize, random: &mut Random) -> Vec<Lesson> {
    let mut judge = Judge([[0.0; judge::HIDDEN]; _]);
    let (mut learner, mut lessons) = (None, Vec::new());
    for round in 0..rounds {
        let kept = lessons.len();
        let (wanted, stale) = match round {
            ..SHORT_ROUNDS => (lessons_a_round / 2, kept * 3 / 5),
            _ => (lessons_a_round, 0),
        };
        while lessons.len() < kept + wanted {
            lesson::play(&judge, random, &mut lessons);
        }
        lessons.drain(..stale);
        let learner =
            learner.get_or_insert_with(|| Learner::new(&lessons, CONTRAST_IN_PLAY, random));
        let rate = RATE * (1.2 - round as f32 / rounds as f32);
        for _ in 0..wanted / 4 {
            learner.step(batch(&lessons, random), rate);
        }
        judge = learner.judge();
    }
    lessons
}

fn batch<'a>(lessons: &'a [Lesson], random: &mut Random) -> impl Iterator<Item = &'a Lesson> {
    (0..BATCH).map(|_| &lessons[random.below(lessons.len())])
}

/// A new judge, fitted to all of `lessons`.
fn fit(lessons: &[Lesson], steps: usize, random: &mut Random) -> Judge {
    let mut learner = Learner::new(lessons, CONTRAST_AT_LAST, random);
    for step in 0..steps {
        learner.step(
            batch(lessons, random),
            RATE * (1.01 - step as f32 / steps as f32),
        );
    }
    learner.judge()
}

/// Trains a judge from nothing, and gives the content of `judge.weights`.
pub fn train() -> Vec<u8> {
    let mut random = Random::new(1);
    let judge = fit(&self_play(200, 2000, &mut random), 100_000, &mut random);
    let weights = judge.0.as_flattened().iter();
    weights.flat_map(|it| it.to_le_bytes()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The mean squared error of `judge` on what really followed each guess.
    fn error(judge: &Judge, lessons: &[Lesson]) -> f32 {
        let errors: Vec<f32> = (lessons.iter().flatten())
            .flat_map(|trial| {
                let worth = |branch: usize| judge.worth(&trial.branches[branch].features);
                trial
                    .results
                    .map(|(branch, value)| (worth(branch) - value).powi(2))
            })
            .collect();
        errors.iter().sum::<f32>() / errors.len() as f32
    }

    /// Fails if the features change and the weights do not, or if learning breaks.
    #[test]
    fn the_weights_fit_the_features_better_than_a_short_training_does() {
        let (mut random, mut lessons) = (Random::new(2), Vec::new());
        while lessons.len() < 400 {
            lesson::play(&Judge::TRAINED, &mut random, &mut lessons);
        }
        let (seen, unseen) = lessons.split_at(250);
        let [untrained, brief] =
            [0, 600].map(|steps| error(&fit(seen, steps, &mut random), unseen));
        let trained = error(&Judge::TRAINED, unseen);
        assert!(
            trained < 0.025 && trained < brief && brief < untrained,
            "{trained} {brief} {untrained}"
        );
    }
}
