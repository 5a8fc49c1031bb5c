//! RMV, from Viennasweeper, in versions 1 and 2.

use super::{board, unknown_content};
use crate::{
    Error,
    buttons::Button,
    formats::{
        date::Date,
        evf,
        mouse::{Action, Event, Recording},
        reader::Reader,
        text::decode,
    },
    refusal,
};

pub(super) fn read(mut reader: Reader) -> Result<Recording, Error> {
    let is_first_version = match (reader.take(4)?, reader.u16()?) {
        (b"*rmv", version @ (1 | 2)) => version == 1,
        (b"*rmv", _) => return Err(refusal!(Unsupported, "error-replay-version")),
        _ => return Err(unknown_content()),
    };
    let _program_and_file_size = reader.take(if is_first_version { 4 } else { 6 })?;
    let result_size = if is_first_version {
        reader.u16()?.max(3)
    } else {
        0
    };
    let (version_size, _player_and_board_sizes) = (reader.u16()?, reader.take(4)?);
    let (early_flags_size, properties_size) = (reader.u16()?, reader.u16()?);
    let _later_sizes = reader.take(if is_first_version { 6 } else { 8 })?;
    reader.take(usize::from(result_size) + usize::from(version_size))?;

    let about_player: Vec<_> = (0..reader.u16()?)
        .map(|_| reader.short())
        .collect::<Result<_, _>>()?;
    let (started_at, layout) = (1000 * reader.number(4)?, board(&mut reader, |place| place)?);
    let early_flags = if early_flags_size > 0 {
        reader.u16()?
    } else {
        0
    };
    let (early_flags, _) = reader.take(2 * usize::from(early_flags))?.as_chunks::<2>();
    let (marks, mode, cell_pixels) = match (reader.take(properties_size.into())?, is_first_version)
    {
        (&[marks, _no_flags, mode, _level, ..], true) => (marks, mode, 16),
        (&[marks, _no_flags, mode, _level, _, _, cell_pixels, ..], false) => {
            (marks, mode, cell_pixels)
        }
        _ => return Err(unknown_content()),
    };
    for _ in 0..if is_first_version { 0 } else { reader.u16()? } {
        let (_key, _value) = (reader.short()?, reader.short()?);
    }

    let flag = |cell: &[u8; 2]| {
        let [x, y] = cell.map(|it| u16::from(it) * u16::from(cell_pixels));
        Event {
            action: Action::EarlyFlag,
            ms: 0,
            x,
            y,
        }
    };
    let played = events(&mut reader, is_first_version)?;
    // The first press is not recorded.
    let first_press = played.first().map(|&it| Event {
        action: Action::Press(Button::Left),
        ..it
    });
    let events = Vec::from_iter(
        early_flags
            .iter()
            .map(flag)
            .chain(first_press)
            .chain(played),
    );
    Ok(Recording {
        player: decode(about_player.first().copied().unwrap_or_default()).into(),
        date: Date::new(started_at, false),
        elapsed_ms: events.last().map(|it| it.ms),
        has_question_marks: marks != 0,
        cell_pixels,
        ..Recording::new(layout, mode.into(), events)
    })
}

fn events(reader: &mut Reader, is_first_version: bool) -> Result<Vec<Event>, Error> {
    // Version 1 measures from the corner of the window.
    let [left, top] = if is_first_version { [12, 56] } else { [0, 0] };
    let mut events = Vec::<Event>::new();
    loop {
        match (reader.u8()?, events.last().copied()) {
            (0, _) if is_first_version => _ = reader.take(4)?,
            (kind @ 1..=7, _) => events.push(Event {
                action: evf::action(kind)?,
                ms: (reader.number(4)? >> 8) as u32,
                x: reader.u16()?.wrapping_sub(left),
                y: reader.u16()?.wrapping_sub(top),
            }),
            // A small motion, with four signed bits each way.
            (28, Some(last)) if !is_first_version => {
                let (wait, way) = (reader.u8()?, reader.u8()? as i8);
                events.push(Event {
                    action: Action::Motion,
                    ms: last.ms.saturating_add(wait.into()),
                    x: last.x.wrapping_add_signed((way >> 4).into()),
                    y: last.y.wrapping_add_signed((way << 4 >> 4).into()),
                });
            }
            (9..=14 | 18..=27, _) => _ = reader.take(2)?,
            (15..=17, _) => return Ok(events),
            _ => return Err(unknown_content()),
        }
    }
}
