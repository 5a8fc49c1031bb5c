//! What sizes, modes, dates and times are called.

use chrono::{Datelike, NaiveDate};
use minefield::{Grade, Mode, Shape, Size, Start, phrase, text::Phrase};

pub fn shape_name(shape: Shape) -> Phrase {
    let name = Phrase::new(format!("shape-{}", shape.tiling().name));
    match shape.wraps() {
        true => Phrase::new(format!("{}-wrap", name.id())),
        false => name,
    }
}

/// The `name` of a size, and its shape unless that is the usual one.
pub fn with_shape(name: Phrase, size: Size) -> Phrase {
    match size.grid().shape() == Shape::SQUARE {
        true => name,
        false => phrase!(
            "two-things",
            first = name,
            second = shape_name(size.grid().shape())
        ),
    }
}

/// A preset's name, or the numbers of any other size. It leaves out the shape, for where that is on show.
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

/// The mode, or the grade where there is one, since only No guessing has grades.
pub fn rules_name(mode: Mode, grade: Grade) -> Phrase {
    match grade {
        Grade::Any => mode_name(mode),
        _ => phrase!("grade-logic", grade = grade.title()),
    }
}

/// All that tells one list of records from another of its size.
pub fn rules_and_start(mode: Mode, grade: Grade, start: Start) -> Phrase {
    let rules = rules_name(mode, grade);
    match start {
        Start::Opening => rules,
        _ => phrase!("two-things", first = rules, second = start_name(start)),
    }
}

pub fn start_name(start: Start) -> Phrase {
    Phrase::new(match start {
        Start::Safe => "start-safe",
        _ => "start-opening",
    })
}

/// A game's time, written the same way wherever it is shown: in seconds, like the clock, and to the millisecond.
pub fn readable_time(ms: u32) -> Phrase {
    let seconds = format!("{}.{:03}", ms / 1000, ms % 1000);
    phrase!("time-seconds", seconds = seconds)
}

/// The time of one move, cut to hundredths.
pub fn short_time(ms: u32) -> Phrase {
    let seconds = format!("{}.{:02}", ms / 1000, ms / 10 % 100);
    phrase!("time-seconds", seconds = seconds)
}

/// The difference between two games' times.
pub fn time_gap(one: u32, other: u32) -> Phrase {
    readable_time(one.abs_diff(other))
}

/// The date that is `day` days after 1970-01-01.
pub fn date_of(day: u32) -> NaiveDate {
    (day.try_into().ok().and_then(NaiveDate::from_epoch_days)).unwrap_or(NaiveDate::MAX)
}

/// It names the year only if that is not this one.
pub fn day_name(day: u32) -> Phrase {
    let date = date_of(day);
    let name = phrase!(
        "date-day",
        day = date.day(),
        month = phrase!("date-month", month = date.month())
    );
    match date.year() == chrono::Local::now().year() {
        true => name,
        false => phrase!("date-in-year", date = name, year = date.year().to_string()),
    }
}

pub fn daily_name(day: u32) -> Phrase {
    phrase!("daily-dated", date = day_name(day))
}
