//! The terms on which a game was played, as the community's replays state them.

use super::mode;
use crate::{Mode, Origin, Record, Start};

/// What decides whether a game may stand beside a tournament's.
#[derive(Clone, Copy)]
pub(super) struct Terms {
    /// The kind of game, by EVF's numbers.
    pub kind: u16,
    pub is_assisted: bool,
    pub has_used_helpers: bool,
    /// Whether it was promised an opening, though its kind promises none.
    pub has_extra_opening: bool,
}

impl Terms {
    pub fn plain(kind: u16) -> Self {
        Self {
            kind,
            is_assisted: false,
            has_used_helpers: false,
            has_extra_opening: false,
        }
    }

    pub fn of(record: &Record) -> Self {
        let own_kind = match (record.mode_in_force(), record.start) {
            _ if record.assisted && record.origin == Origin::Known => mode::KNOWN_BOARD,
            (Mode::NoGuess, _) => mode::NO_GUESS,
            (Mode::Fair, _) => mode::SAFE_FORCED_GUESSES,
            (Mode::Classic, Start::Opening) => mode::OPENING_START,
            (Mode::Classic, Start::Safe) => mode::STANDARD,
        };
        let kind = record.foreign_mode.unwrap_or(own_kind);
        Self {
            kind,
            is_assisted: record.assisted || record.caution().is_some(),
            has_used_helpers: record.has_used_helpers,
            has_extra_opening: (rules(kind).1, record.start) == (Start::Safe, Start::Opening),
        }
    }

    /// Gives them to a game that was read from a file. `is_ours` if that says that it was played here.
    pub fn apply(self, record: &mut Record, is_ours: bool) {
        (record.mode, record.start) = rules(self.kind);
        if self.has_extra_opening {
            record.start = Start::Opening;
        }
        record.foreign_mode = Some(self.kind);
        record.has_used_helpers = self.has_used_helpers;
        let knew_the_board = self.kind == mode::KNOWN_BOARD;
        record.assisted = self.is_assisted || knew_the_board || record.caution().is_some();
        // Assisted on a known board is a kind of its own, which would take the place of the mode.
        record.origin = match record.assisted && !knew_the_board {
            true => Origin::Imported,
            false => Origin::Known,
        };
        record.foreign_mode = None;
        if !is_ours || Self::of(record).kind != self.kind {
            record.foreign_mode = Some(self.kind);
        }
    }
}

/// The nearest of our rules to a kind of game.
pub(super) fn rules(kind: u16) -> (Mode, Start) {
    match kind {
        mode::OPENING_START => (Mode::Classic, Start::Opening),
        mode::NO_GUESS..mode::SAFE_FORCED_GUESSES => (Mode::NoGuess, Start::Opening),
        mode::SAFE_FORCED_GUESSES..mode::FIRST_OF_OTHER_RULES => (Mode::Fair, Start::Safe),
        _ => (Mode::Classic, Start::Safe),
    }
}
