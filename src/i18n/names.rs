//! What sizes, modes and times are called.

use minefield::{Mode, Size, Start, phrase, text::Phrase};

/// A preset's name, or the numbers of any other size.
pub fn size_name(size: Size) -> Phrase {
    match size.preset() {
        Some(preset) => Phrase::new(format!("preset-{}", preset.name())),
        None => size_numbers(size),
    }
}

pub fn size_numbers(size: Size) -> Phrase {
    let (width, height) = (size.grid().width(), size.grid().height());
    phrase!(
        "size-numbers",
        width = width,
        height = height,
        mines = size.mines()
    )
}

/// In the order in which they are offered.
pub const MODES: [Mode; 3] = [Mode::NoGuess, Mode::Fair, Mode::Classic];

pub fn mode_name(mode: Mode) -> Phrase {
    Phrase::new(match mode {
        Mode::Classic => "mode-classic",
        Mode::Fair => "mode-fair",
        _ => "mode-no-guess",
    })
}

pub fn start_name(start: Start) -> Phrase {
    Phrase::new(match start {
        Start::Safe => "start-safe",
        _ => "start-opening",
    })
}

/// A time to the millisecond, with no unit.
fn exact_seconds(ms: u32) -> String {
    format!("{}.{:03}", ms / 1000, ms % 1000)
}

pub fn exact_time(ms: u32) -> Phrase {
    phrase!("time-seconds", seconds = exact_seconds(ms))
}
