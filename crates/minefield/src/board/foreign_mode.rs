//! The kinds of game of other programs, by the numbers that EVF gives them.

pub const STANDARD: u16 = 0;
pub const KNOWN_BOARD: u16 = 1;
pub const CHEAT: u16 = 2;
pub const DENSITY: u16 = 3;
pub const OPENING_START: u16 = 4;
pub const NO_GUESS: u16 = 5;
pub const SAFE_FORCED_GUESSES: u16 = 8;
/// From here on, chords or flags repeat by themselves, or the rules are unknown.
pub const FIRST_OF_OTHER_RULES: u16 = 11;
pub const NO_RULES: u16 = u16::MAX;
