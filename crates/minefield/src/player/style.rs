//! How hard the player tries at each thing.

use super::Effort;

#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    /// The most layouts for which an endgame is searched in full.
    pub(super) exact_layouts: usize,
    /// The most for which it is searched at all.
    pub(super) endgame_layouts: usize,
    /// How many guesses the narrow search of an endgame tries in each position.
    pub(super) endgame_width: usize,
    /// The steps after which each of the two searches gives up.
    pub(super) endgame_steps: u32,
    /// How many cells to look one move ahead from.
    pub(super) candidates: usize,
    /// How many of them to search further.
    pub(super) finalists: usize,
    /// How far behind the best a finalist may be, as a share of its score.
    pub(super) margin: f64,
    /// A line of that search is followed while its chance times this is at least 1.
    pub(super) depth: f64,
}

impl Style {
    pub(super) const NORMAL: Self = Self {
        exact_layouts: 2000,
        endgame_layouts: 30_000,
        endgame_width: 2,
        endgame_steps: 48,
        candidates: 16,
        finalists: 4,
        margin: 0.02,
        depth: 40.0,
    };

    const HIGH: Self = Self {
        exact_layouts: 8000,
        endgame_layouts: 100_000,
        endgame_width: 3,
        endgame_steps: 320,
        candidates: 32,
        finalists: 6,
        margin: 0.03,
        depth: 400.0,
    };
}

impl From<Effort> for Style {
    fn from(effort: Effort) -> Self {
        match effort {
            Effort::Normal => Self::NORMAL,
            Effort::High => Self::HIGH,
        }
    }
}
