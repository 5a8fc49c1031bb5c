//! Random numbers that are the same on every platform, and in every version of `rand`.

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

/// ChaCha8 with fixed-width sampling. `rand`'s own ranges may change between its releases.
#[derive(Debug)]
pub(crate) struct Random(ChaCha8Rng);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A uniform number in `0..bound`, by Lemire's multiply-and-reject.
    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
    }

    /// A uniform number in `0.0..1.0`.
    pub(crate) fn fraction(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// Moves a uniform choice of `count` items to the front, and returns them.
    pub(crate) fn choose<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a [T] {
        for slot in 0..count {
            items.swap(slot, slot + self.below(items.len() - slot));
        }
        &items[..count]
    }
}
