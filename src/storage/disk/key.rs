//! Names for games and files that need no agreement between windows.

use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Deserialize, Serialize};

use crate::platform::unix_ms;

/// A moment, and then random bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameKey(pub u64);

impl GameKey {
    const RANDOM_BITS: u32 = 20;

    /// The keys of the first days of 1970 are for games with no date.
    pub(in crate::storage) const UNDATED_MS: u64 = 1 << 30;

    /// The key that every device gives to a game from elsewhere, by its date and a hash of it.
    pub(in crate::storage) fn derived(unix_ms: u64, hash: u64) -> Self {
        let (from, span) = match unix_ms {
            // Formats differ in how much of a second they keep.
            Self::UNDATED_MS..0x800_0000_0000 => (unix_ms - unix_ms % 1000, 1000),
            _ => (0, Self::UNDATED_MS),
        };
        Self(Self::at(from).0 + hash % Self::at(span).0)
    }

    pub fn fresh() -> Self {
        static LATEST: AtomicU64 = AtomicU64::new(0);
        let drawn = Self::at(unix_ms()).0 | Self::random_bits();
        // Keys keep their order within a millisecond, and when the clock is set back.
        LATEST.fetch_max(drawn, Ordering::Relaxed);
        Self(LATEST.fetch_add(1, Ordering::Relaxed))
    }

    /// The key that every window on every device gives to this moment.
    pub fn at(unix_ms: u64) -> Self {
        Self(unix_ms << Self::RANDOM_BITS)
    }

    /// A fresh key that comes after this one, whatever the clock says.
    pub fn next(self) -> Self {
        match Self::fresh() {
            fresh if fresh > self => fresh,
            _ => Self(self.0.saturating_add(1 + Self::random_bits())),
        }
    }

    pub fn unix_ms(self) -> u64 {
        self.0 >> Self::RANDOM_BITS
    }

    fn random_bits() -> u64 {
        rand::random_range(0..1 << Self::RANDOM_BITS)
    }
}

impl std::fmt::Display for GameKey {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}
