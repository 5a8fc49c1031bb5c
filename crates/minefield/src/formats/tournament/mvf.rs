//! MVF, from Minesweeper Clone, in its three layouts. Each holds states of the mouse, and not changes.

use chrono::NaiveDate;

use super::{board, unknown_content};
use crate::{
    Error, Preset,
    buttons::Button,
    formats::{
        date::Date,
        mode,
        mouse::{Action, Event, Recording, first_release},
        reader::Reader,
        text::decode,
    },
    refusal,
};

/// The mouse at one time.
#[derive(Clone, Copy)]
struct State {
    /// Left, right and middle.
    down: [bool; 3],
    ms: u32,
    x: u16,
    y: u16,
}

pub(super) fn read(bytes: &[u8]) -> Result<Recording, Error> {
    let mut reader = Reader(bytes);
    if !bytes.starts_with(&[0x11, 0x4d]) {
        return read_early(reader);
    }
    match reader.take(71)?[27] {
        b'5' => reader.take(3).and_then(|_| read_shuffled(reader, false)),
        b'6' | b'7' => read_shuffled(reader, true),
        _ => Err(refusal!(Unsupported, "error-replay-version")),
    }
}

/// Version 0.97, or the wider events of 2006 and 2007.
fn read_shuffled(mut reader: Reader, is_wide: bool) -> Result<Recording, Error> {
    let mut field = |bytes| reader.number(bytes).map(|it| it as u32);
    let (month, day, year) = (field(1)?, field(1)?, field(2)?);
    let (hour, minute, second) = (field(1)?, field(1)?, field(1)?);
    let date = NaiveDate::from_ymd_opt(year as i32, month, day)
        .and_then(|it| Date::as_written(it.and_hms_opt(hour, minute, second)?));
    let (_level, kind, stated_ms) = (field(1)?, field(1)?, field(3)?);
    let _scores = reader.take(if is_wide { 0 } else { 10 })?;
    let has_question_marks = reader.u8()? != 0;
    let layout = board(&mut reader, |place| place.map(|it| it.wrapping_sub(1)))?;
    let (player, size) = (decode(reader.short()?).into(), if is_wide { 6 } else { 5 });
    let (tables, count) = (unshuffling(reader.u16()?, size), reader.number(3)? as usize);

    let state = |stored: &[u8]| {
        let plain: u64 = stored
            .iter()
            .zip(&tables)
            .map(|(&byte, table)| table[usize::from(byte)])
            .sum();
        let bits = |from: u32, count: u32| (plain >> from) as u32 & ((1 << count) - 1);
        let (y, x, ms) = match is_wide {
            true => (
                bits(3, 11).wrapping_sub(32),
                bits(14, 11).wrapping_sub(32),
                bits(25, 22),
            ),
            false => (
                bits(3, 9),
                bits(12, 9),
                10 * bits(21, 7) + 1000 * bits(28, 10),
            ),
        };
        State {
            down: [2, 0, 1].map(|bit| bits(bit, 1) == 1),
            ms,
            x: x as u16,
            y: y as u16,
        }
    };
    let events = changes(reader.take(count * size)?.chunks(size).map(state));
    let measured_ms = events
        .last()
        .map(|it| it.ms.saturating_sub(first_release(&events)));
    let kind = match kind {
        1 => mode::STANDARD,
        2 => mode::DENSITY,
        3 => mode::KNOWN_BOARD,
        _ => mode::CHEAT,
    };
    Ok(Recording {
        player,
        date: date.unwrap_or_default(),
        elapsed_ms: if is_wide {
            Some(stated_ms)
        } else {
            measured_ms
        },
        has_question_marks,
        ..Recording::new(layout, kind, events)
    })
}

/// For each of an event's `size` bytes and each value, the bits that it stands for.
fn unshuffling(key: u16, size: usize) -> Vec<[u64; 256]> {
    let (a, b) = (f64::from(key).sqrt(), (f64::from(key) + 1000.0).sqrt());
    let (c, d) = ((a + 1000.0).sqrt(), (b + 1000.0).sqrt());
    let numbers = [
        (c + 1000.0).cos(),
        b.sqrt().sin(),
        c.cos(),
        (a.sqrt() + 1000.0).sin(),
        d.cos(),
        d.sin(),
    ];
    let digits = numbers
        .map(|it| format!("{:08}", (it.abs() * 1e8).round() as u32 % 100_000_000))
        .concat();
    let mut places = Vec::from_iter(0..8 * size);
    places.sort_by_key(|&place| digits.as_bytes()[place]);
    let mut tables = vec![[0; 256]; size];
    for (bit, place) in places.into_iter().enumerate() {
        for (value, plain) in tables[place / 8].iter_mut().enumerate() {
            *plain |= (value as u64 >> (place % 8) & 1) << bit;
        }
    }
    tables
}

/// Version 0.96 and before, which has no mark of its own.
fn read_early(mut reader: Reader) -> Result<Recording, Error> {
    const NAME: std::ops::Range<usize> = 3..103;
    let sizes = [Preset::Mini, Preset::Intermediate, Preset::Expert].map(Preset::size);
    let layout = board(&mut reader, |place| place)
        .ok()
        .filter(|it| sizes.contains(&it.size()));
    let (layout, has_question_marks) =
        (layout.ok_or_else(unknown_content)?, reader.take(2)?[0] != 0);

    // The time comes before the name, if there is one. Events are full of control bytes, and a name has none.
    let end_of = |length| reader.0.get(reader.0.len().checked_sub(length)?..);
    let is_named = |end: &&[u8]| end[NAME].iter().all(|&it| it >= b' ');
    let end = [125, 113]
        .into_iter()
        .filter_map(end_of)
        .find(is_named)
        .or_else(|| end_of(13));
    let end = end.ok_or_else(|| refusal!(Damaged, "error-truncated"))?;
    let elapsed_ms =
        1000 * u32::from(u16::from_be_bytes([end[0], end[1]])) + 10 * u32::from(end[2]);

    let mut states = Vec::<State>::new();
    for &[
        seconds,
        hundredths,
        buttons,
        x_high,
        x_low,
        y_high,
        y_low,
        _,
    ] in reader.0[..reader.0.len() - end.len()].as_chunks().0
    {
        let ms = 1000 * u32::from(seconds) + 10 * u32::from(hundredths);
        if ms > elapsed_ms || states.last().is_some_and(|last| ms < last.ms) {
            break;
        }
        let (x, y) = (
            u16::from_be_bytes([x_high, x_low]),
            u16::from_be_bytes([y_high, y_low]),
        );
        states.push(State {
            down: [1, 4, 2].map(|bit| buttons & bit != 0),
            ms,
            x,
            y,
        });
    }
    let let_go = State {
        down: [false; 3],
        ..*states.last().ok_or_else(unknown_content)?
    };
    Ok(Recording {
        player: decode(end.get(NAME).unwrap_or_default()).into(),
        elapsed_ms: Some(elapsed_ms),
        has_question_marks,
        ..Recording::new(
            layout,
            mode::STANDARD,
            changes(states.into_iter().chain([let_go])),
        )
    })
}

/// Each state as a motion, then its presses, and then its releases.
fn changes(states: impl Iterator<Item = State>) -> Vec<Event> {
    let (mut events, mut before) = (Vec::new(), [false; 3]);
    for State { down, ms, x, y } in states {
        let buttons = || {
            [Button::Left, Button::Right, Button::Middle]
                .into_iter()
                .enumerate()
        };
        let changed = |to| {
            buttons()
                .filter(move |it| down[it.0] == to && before[it.0] != to)
                .map(|it| it.1)
        };
        let actions = changed(true)
            .map(Action::Press)
            .chain(changed(false).map(Action::Release));
        events.extend(
            [Action::Motion]
                .into_iter()
                .chain(actions)
                .map(|action| Event { action, ms, x, y }),
        );
        before = down;
    }
    events
}
