//! Where chance comes from.

use bevy::prelude::*;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

/// Gives the seed of every board, redraw, drill and puzzle. A test sets its own, and so plays the same games each time.
#[derive(Resource)]
pub struct Dice(ChaCha8Rng);

impl Default for Dice {
    fn default() -> Self {
        Self::from_seed(rand::random())
    }
}

impl Dice {
    pub fn from_seed(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn roll(&mut self) -> u64 {
        self.0.random()
    }
}
