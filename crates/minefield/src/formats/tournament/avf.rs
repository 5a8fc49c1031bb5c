//! AVF, from Minesweeper Arbiter.

use super::{mines, unknown_content};
use crate::{
    Error, Grid,
    buttons::Button::{Left, Middle, Right, ShiftedLeft},
    formats::{
        date::Date,
        mode,
        mouse::{Action, Event, Recording, first_release},
        reader::Reader,
        text::decode,
    },
};

const QUESTION_MARKS_ON: u8 = 17;

pub(super) fn read(mut reader: Reader) -> Result<Recording, Error> {
    let (width, height, count) = match reader.take(6)?[5] {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (30, 16, 99),
        6 => (
            usize::from(reader.u8()?) + 1,
            usize::from(reader.u8()?) + 1,
            reader.u16()?,
        ),
        _ => return Err(unknown_content()),
    };
    let layout = mines(&mut reader, Grid::new(width, height)?, count, |[y, x]| {
        [x, y].map(|it| it.wrapping_sub(1))
    })?;

    // Such as `[2|14.11.2023.22:13:20:0000|14.22:14:00:0000|HS|B127T50.25]`.
    reader.skip_to(|ahead| matches!(ahead, [_, _, b'[', b'0'..=b'3', b'|', ..]))?;
    let has_question_marks = reader.take(2)?[0] == QUESTION_MARKS_ON;
    let summary = String::from_utf8_lossy(reader.until(b']')?).into_owned();
    let date = summary.split('|').find_map(Date::read);
    let seconds = summary
        .rsplit_once('T')
        .and_then(|it| it.1.replace(',', ".").parse::<f64>().ok());
    // Arbiter's clock starts at 1.
    let stated_ms = ((seconds.ok_or_else(unknown_content)? - 1.0) * 1000.0).round() as u32;

    reader.skip_to(|ahead| matches!(ahead, [_, 0 | 1, 1, ..]))?;
    let mut events = Vec::new();
    while let &[
        kind,
        x_high,
        seconds_low,
        x_low,
        hundredths,
        y_high,
        seconds_high,
        y_low,
    ] = reader.take(8)?
        && let Some(seconds) = u16::from_be_bytes([seconds_high, seconds_low]).checked_sub(1)
    {
        events.push(Event {
            action: action(kind)?,
            ms: 1000 * u32::from(seconds) + 10 * u32::from(hundredths),
            x: u16::from_be_bytes([x_high, x_low]),
            y: u16::from_be_bytes([y_high, y_low]),
        });
    }
    let last_ms = events.last().map_or(0, |it| it.ms);
    Ok(Recording {
        player: decode(player(reader)?).into(),
        date: date.unwrap_or_default(),
        // Some versions state too short a time.
        elapsed_ms: Some(if stated_ms < last_ms {
            last_ms.saturating_sub(first_release(&events))
        } else {
            stated_ms
        }),
        has_question_marks,
        ..Recording::new(layout, mode::STANDARD, events)
    })
}

fn action(kind: u8) -> Result<Action, Error> {
    Ok(match kind {
        1 => Action::Motion,
        3 => Action::Press(Left),
        5 | 21 => Action::Release(Left),
        9 => Action::Press(Right),
        11 => Action::Press(ShiftedLeft),
        17 | 145 => Action::Release(Right),
        33 => Action::Press(Middle),
        65 | 193 => Action::Release(Middle),
        _ => return Err(unknown_content()),
    })
}

/// The line after the skin's, or where there is none, the one before the program's.
fn player<'a>(mut reader: Reader<'a>) -> Result<&'a [u8], Error> {
    let lines = Vec::from_iter(reader.0.split(|&it| it == b'\r'));
    let before_program = lines
        .windows(2)
        .find(|it| it[1].starts_with(b"Minesweeper Arbiter"));
    match (
        reader.skip_to(|ahead| ahead.starts_with(b"Skin:")),
        before_program,
    ) {
        (Err(_), Some(pair)) => Ok(pair[0].rsplit(|&it| it < b' ').next().unwrap_or_default()),
        (found, _) => found
            .and_then(|()| reader.until(b'\r'))
            .and_then(|_| reader.until(b'\r')),
    }
}
