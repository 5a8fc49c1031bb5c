//! EVF, the community's open replay format. Versions up to 4 are read, and version 4 is written.

mod read;
mod write;

pub(super) use self::{
    read::{action, read, read_set, recording},
    write::write,
};

const VERSION: u8 = 4;

/// What our files name as their software, before its version.
pub(super) const SOFTWARE: &str = "minefield";

/// What EVF has no field for. Our files say it in brackets after the version.
mod note {
    /// The summary's bit vouches only for a win.
    pub(super) const ASSISTED: &str = "assisted";
    pub(super) const HELPERS: &str = "helpers";
    pub(super) const OPENING: &str = "opening start";
    pub(super) const NO_ZONE: &str = "local time";
}

/// The bits of the byte that sums up the game.
mod summary {
    pub(super) const WON: u8 = 0x80;
    pub(super) const UNASSISTED: u8 = 0x20;
    pub(super) const NO_FLAGS: u8 = 0x10;
    pub(super) const TRANSCODED: u8 = 0x08;
}

/// The written specification says "off", but the programs read and write it as "on".
const QUESTION_MARKS_ON: u8 = 0x80;

/// The kinds of event.
mod event {
    pub(super) const END: u8 = 0;
    pub(super) const MOTION: u8 = 1;
    pub(super) const LEFT_DOWN: u8 = 2;
    pub(super) const LEFT_UP: u8 = 3;
    pub(super) const RIGHT_DOWN: u8 = 4;
    pub(super) const RIGHT_UP: u8 = 5;
    pub(super) const MIDDLE_DOWN: u8 = 6;
    pub(super) const MIDDLE_UP: u8 = 7;
    pub(super) const EARLY_FLAG: u8 = 8;
    pub(super) const BOTH_DOWN: u8 = 9;
    pub(super) const LEFT_TOGGLE: u8 = 10;
    pub(super) const RIGHT_TOGGLE: u8 = 11;
    pub(super) const MIDDLE_TOGGLE: u8 = 12;
    pub(super) const NUMBER_METRIC: u8 = 200;
    pub(super) const TEXT_METRIC: u8 = 201;
    /// From version 4, a wait too long for one byte.
    pub(super) const GAP: u8 = 255;
    /// Before version 4, the end of a file that has no checksum.
    pub(super) const UNSIGNED_END: u8 = 255;
    pub(super) const GAME_STATES: std::ops::RangeInclusive<u8> = 81..=99;
    pub(super) const CELL_CHANGES: std::ops::RangeInclusive<u8> = 100..=121;
}
