//! The options that take chores away.

use serde::{Deserialize, Serialize};

/// `docs/coach.md` says what each does, and what it costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Helpers {
    pub dims_finished: bool,
    pub hides_clock: bool,
    pub has_gentle_hints: bool,
    pub flags_from_numbers: bool,
    pub counts_down: bool,
    pub clears_obvious: bool,
}

impl Helpers {
    pub fn for_a_new_player() -> Self {
        Self {
            dims_finished: true,
            ..Self::default()
        }
    }
}
