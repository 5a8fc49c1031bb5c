//! The player's own date, which names the Daily.

use std::time::Duration;

use chrono::{Local, NaiveTime};

use crate::{
    platform,
    storage::{DAY_MS, day_at},
};

/// The minutes that the player's clock is ahead of UTC.
pub fn utc_offset() -> i16 {
    (Local::now().offset().local_minus_utc() / 60) as i16
}

/// Counted from 1970-01-01.
pub fn today() -> u32 {
    day_at(platform::unix_ms(), utc_offset())
}

pub fn time_to_tomorrow() -> Duration {
    let now = Local::now();
    let midnight = (now.date_naive() + chrono::Days::new(1)).and_time(NaiveTime::MIN);
    // Where summer time begins at midnight there is none, and the day ends by the clock as it is.
    let left = (midnight.and_local_timezone(Local).earliest())
        .map_or(midnight - now.naive_local(), |it| it - now);
    left.to_std().unwrap_or(Duration::from_millis(DAY_MS))
}
