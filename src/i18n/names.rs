//! What sizes, modes, dates and times are called.

use chrono::{Datelike, NaiveDate};
use minefield::{Grade, Mode, Size, Start, phrase, text::Phrase};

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

/// The mode, or the grade where there is one, since only No guessing has grades.
pub fn rules_name(mode: Mode, grade: Grade) -> Phrase {
    match grade {
        Grade::Any => mode_name(mode),
        _ => phrase!("grade-logic", grade = grade.title()),
    }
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

/// A time as people say it, cut to tenths: 12.4 s, 1:54.7 or 1:02:03.
pub fn readable_time(ms: u32) -> Phrase {
    let (minutes, seconds, tenths) = (ms / 60_000, ms / 1000 % 60, ms / 100 % 10);
    let digits = match minutes {
        0 => return phrase!("time-seconds", seconds = format!("{seconds}.{tenths}")),
        1..60 => format!("{minutes}:{seconds:02}.{tenths}"),
        _ => format!("{}:{:02}:{seconds:02}", minutes / 60, minutes % 60),
    };
    phrase!("time-digits", digits = digits)
}

/// A time that is cut to hundredths while it is under ten seconds.
pub fn short_time(ms: u32) -> Phrase {
    match ms {
        ..10_000 => phrase!(
            "time-seconds",
            seconds = format!("{}.{:02}", ms / 1000, ms / 10 % 100)
        ),
        _ => readable_time(ms),
    }
}

/// The difference between two times. The closer they are, the more digits it has.
pub fn time_gap(one: u32, other: u32) -> Phrase {
    match one.abs_diff(other) {
        ms @ 0..10 => exact_time(ms),
        ms => short_time(ms),
    }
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
    match date.year() == chrono::Utc::now().year() {
        true => name,
        false => phrase!("date-in-year", date = name, year = date.year().to_string()),
    }
}

pub fn daily_name(day: u32) -> Phrase {
    phrase!("daily-dated", date = day_name(day))
}
