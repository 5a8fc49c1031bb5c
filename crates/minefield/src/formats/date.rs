//! When a game began, as replays write it.

use std::fmt;

use chrono::{DateTime, FixedOffset, NaiveDateTime};

use crate::Record;

/// Day and month come first only with full stops, since `01/02/2024` could be either of two days.
const FORMS: [&str; 5] = [
    "%d.%m.%Y.%H:%M:%S",
    "%d.%m.%Y %H:%M:%S",
    "%Y-%m-%d %H:%M:%S%.f",
    "%Y-%m-%dT%H:%M:%S%.f",
    "%Y/%m/%d %H:%M:%S%.f",
];

/// [`Record::started_at`] and [`Record::date_has_no_zone`]. The default is an unknown date.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Date {
    pub ms: u64,
    pub has_no_zone: bool,
}

impl Date {
    pub fn new(ms: u64, has_no_zone: bool) -> Self {
        Self {
            ms,
            has_no_zone: has_no_zone && ms > 0,
        }
    }

    pub fn of(record: &Record) -> Self {
        Self::new(record.started_at, record.date_has_no_zone)
    }

    /// What the player's clock showed.
    pub fn as_written(time: NaiveDateTime) -> Option<Self> {
        let ms = time.and_utc().timestamp_millis();
        Some(Self::new(ms.try_into().ok()?, true))
    }

    /// A date and a time of day, or a count of seconds, milliseconds or microseconds since 1970.
    pub fn read(text: &str) -> Option<Self> {
        if let Ok(count) = text.parse::<u64>() {
            let ms = match text.len() {
                9 | 10 => count * 1000,
                12 | 13 => count,
                15 | 16 => count / 1000,
                _ => return None,
            };
            return Some(Self::new(ms, false));
        }
        let parse = |form| NaiveDateTime::parse_and_remainder(text, form).ok();
        let (time, rest) = FORMS.into_iter().find_map(parse)?;
        let zone = match rest.trim() {
            // Arbiter goes on with a part of a second.
            rest if rest.is_empty() || rest.starts_with(':') => return Self::as_written(time),
            "Z" | "UTC" => FixedOffset::east_opt(0)?,
            offset => offset.parse().ok()?,
        };
        let in_utc = Self::as_written(time.checked_sub_offset(zone)?)?;
        Some(Self::new(in_utc.ms, false))
    }
}

impl fmt::Display for Date {
    /// An unknown date is written as nothing.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ms = i64::try_from(self.ms).ok().filter(|&it| it > 0);
        match ms.and_then(DateTime::from_timestamp_millis) {
            Some(time) if self.has_no_zone => time.naive_utc().fmt(f),
            Some(time) => time.fmt(f),
            None => Ok(()),
        }
    }
}
