//! RAWVF, the text that the ranking site's tools make of every other replay.

mod header;
mod read;
mod write;

pub(super) use self::{read::read, write::write};
use super::{
    mode,
    mouse::Action,
    terms::{self, Terms},
    text::lines,
};
use crate::{
    Mode,
    buttons::Button::{Left, Middle, Right, ShiftedLeft},
};

const ACTIONS: [(&str, Action); 9] = [
    ("mv", Action::Motion),
    ("lc", Action::Press(Left)),
    ("lr", Action::Release(Left)),
    ("rc", Action::Press(Right)),
    ("rr", Action::Release(Right)),
    ("mc", Action::Press(Middle)),
    ("mr", Action::Release(Middle)),
    ("sc", Action::Press(ShiftedLeft)),
    ("mt", Action::SwitchQuestionMarks),
];

/// The values of `Mode:`. The first for each kind is written. From `Opening` on they are our own.
const MODES: [(&str, u16); 9] = [
    ("Classic", mode::STANDARD),
    ("Normal", mode::STANDARD),
    ("Standard", mode::STANDARD),
    ("UPK", mode::KNOWN_BOARD),
    ("Cheat", mode::CHEAT),
    ("Density", mode::DENSITY),
    ("Opening", mode::OPENING_START),
    ("NoGuess", mode::NO_GUESS),
    ("Fair", mode::SAFE_FORCED_GUESSES),
];

/// The kind that `Mode:` names. Other programs read nothing else, so it gives the worst that is true of the game.
fn named_kind(terms: Terms) -> u16 {
    match (terms.kind, terms::rules(terms.kind).0) {
        (mode::CHEAT | mode::FIRST_OF_OTHER_RULES.., _) => mode::CHEAT,
        _ if terms.is_assisted => mode::KNOWN_BOARD,
        (_, Mode::NoGuess) => mode::NO_GUESS,
        (_, Mode::Fair) => mode::SAFE_FORCED_GUESSES,
        (kind, Mode::Classic) => kind,
    }
}

pub(super) fn is_board_line(line: &str) -> bool {
    line.strip_suffix(':')
        .is_some_and(|it| it.trim_end().eq_ignore_ascii_case("board"))
}

fn is_width_line(line: &str) -> bool {
    line.get(..5)
        .is_some_and(|it| it.eq_ignore_ascii_case("width"))
}

/// No header is longer.
const MOST_HEADER_LINES: usize = 1000;

pub(super) fn has_width(header: &str) -> bool {
    (lines(header).take(MOST_HEADER_LINES)).any(|it| is_width_line(it.1))
}

/// Whether `text` has a width and then a board.
pub(super) fn is_one(text: &str) -> bool {
    (lines(text).take(MOST_HEADER_LINES))
        .skip_while(|it| !is_width_line(it.1))
        .any(|it| is_board_line(it.1))
}
