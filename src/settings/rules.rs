//! The options that a tournament fixes.

use minefield::{Mode, Start};
use serde::{Deserialize, Serialize};

use super::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    mode: Mode,
    start: Start,
    question_marks: bool,
    left_click_chords: bool,
    pause_on_blur: bool,
}

const TOURNAMENT: Rules = Rules {
    mode: Mode::Classic,
    start: Start::Safe,
    question_marks: false,
    left_click_chords: false,
    pause_on_blur: false,
};

impl Settings {
    fn rules(&self) -> Rules {
        let Self {
            mode,
            start,
            question_marks,
            left_click_chords,
            pause_on_blur,
            ..
        } = *self;
        Rules {
            mode,
            start,
            question_marks,
            left_click_chords,
            pause_on_blur,
        }
    }

    pub fn has_tournament_rules(&self) -> bool {
        self.rules() == TOURNAMENT
    }

    /// Switching them off brings back what they replaced.
    pub fn set_tournament_rules(&mut self, on: bool) {
        let earlier = self.rules_before_tournament;
        self.rules_before_tournament = on.then(|| self.rules());
        let rules = if on {
            TOURNAMENT
        } else {
            earlier.unwrap_or_else(|| Self::default().rules())
        };
        (self.mode, self.start, self.question_marks) =
            (rules.mode, rules.start, rules.question_marks);
        (self.left_click_chords, self.pause_on_blur) =
            (rules.left_click_chords, rules.pause_on_blur);
    }
}
