//! Reads EVF, and EVFS, which is a set of them.

use super::{QUESTION_MARKS_ON, SOFTWARE, VERSION, event, note, summary};
use crate::{
    Error, Grid, Layout, Record,
    buttons::Button,
    formats::{
        damaged,
        date::Date,
        mbf::check_mines,
        mouse::{Action, Event, Recording},
        reader::Reader,
        terms::Terms,
        text::decode,
    },
    refusal,
};

/// What `ms_toollib` calls the programs of AVF and MVF. It transcodes their dates as if they were UTC.
const LOCAL_CLOCKS: [&[u8]; 2] = [b"Arbiter", b"0.97 beta"];

pub(in crate::formats) fn read(bytes: &[u8]) -> Result<Record, Error> {
    recording(bytes)
        .and_then(Recording::play)
        .map_err(|cause| damaged("EVF", cause))
}

pub(in crate::formats) fn read_set(bytes: &[u8]) -> Result<Vec<Record>, Error> {
    let read_all = |mut reader: Reader| {
        let (version, checksum_size, mut records) = (reader.u8()?, reader.u16()?, Vec::new());
        if version > 0 {
            return Err(refusal!(
                Newer,
                "error-evf-version",
                version = version,
                newest = 0
            ));
        }
        while !reader.0.is_empty() || records.is_empty() {
            let (_name, size) = (reader.text()?, reader.number(4)?);
            records.push(recording(reader.take(size as usize)?)?.play()?);
            reader.take(checksum_size.into())?;
        }
        Ok(records)
    };
    read_all(Reader(bytes)).map_err(|cause: Error| damaged("EVFS", cause))
}

pub(in crate::formats) fn recording(bytes: &[u8]) -> Result<Recording, Error> {
    let reader = &mut Reader(bytes);
    let version = reader.u8()?;
    if version > VERSION {
        return Err(refusal!(
            Newer,
            "error-evf-version",
            version = version,
            newest = VERSION
        ));
    }
    let summary = reader.u8()?;
    let has_question_marks = version >= 3 && reader.u8()? & QUESTION_MARKS_ON != 0;
    let (rows, columns, mines) = (reader.u8()?, reader.u8()?, reader.u16()?);
    let (cell_pixels, kind, _bbbv) = (reader.u8()?, reader.u16()?, reader.u16()?);
    let grid = Grid::new(columns.into(), rows.into())?;
    let details = match version {
        VERSION => Details::read(reader, summary)?,
        _ => Details::read_old(reader, version)?,
    };
    let layout = Layout::from_bitmap(grid, reader.take(grid.area().div_ceil(8))?)?;
    let layout = check_mines(layout, mines.into())?;
    let events = match version {
        VERSION => read_events(reader)?,
        _ => read_old_events(reader)?,
    };

    let is_ours = |program: &[u8]| program.starts_with(SOFTWARE.as_bytes());
    let our_name = [details.software, details.transcoder]
        .into_iter()
        .find(|it| is_ours(it));
    let notes = decode(our_name.unwrap_or_default());
    let has_no_zone = details.date.has_no_zone
        || notes.contains(note::NO_ZONE)
        || LOCAL_CLOCKS.contains(&details.software);
    let has_used_helpers = notes.contains(note::HELPERS);
    let is_vouched_for = summary & summary::UNASSISTED != 0 || has_used_helpers;
    Ok(Recording {
        terms: Terms {
            kind,
            is_assisted: notes.contains(note::ASSISTED)
                || summary & summary::WON != 0 && !is_vouched_for,
            has_used_helpers,
            has_extra_opening: notes.contains(note::OPENING),
        },
        doubts_a_win: !is_vouched_for,
        is_ours: is_ours(details.software),
        date: Date::new(details.date.ms, has_no_zone),
        elapsed_ms: Some(details.elapsed_ms),
        player: decode(details.player).into(),
        // Our own files never hold question marks, though some of them have the bit set that says so.
        has_question_marks: has_question_marks && our_name.is_none(),
        cell_pixels,
        ..Recording::new(layout, kind, events)
    })
}

/// The part of the header that version 4 changed.
struct Details<'a> {
    elapsed_ms: u32,
    date: Date,
    software: &'a [u8],
    transcoder: &'a [u8],
    player: &'a [u8],
}

impl<'a> Details<'a> {
    fn read(reader: &mut Reader<'a>, summary: u8) -> Result<Self, Error> {
        let (elapsed_ms, _country) = (reader.number(4)? as u32, reader.take(2)?);
        let (start_micros, _end_micros) = (reader.number(8)?, reader.number(8)?);
        let software = reader.text()?;
        let (transcoder, _encoding) = match summary & summary::TRANSCODED {
            0 => Default::default(),
            _ => (reader.text()?, reader.text()?),
        };
        let player = reader.text()?;
        let (_competition, _unique_id, _uuid) = (reader.text()?, reader.text()?, reader.counted()?);
        Ok(Self {
            elapsed_ms,
            date: Date::new(start_micros / 1000, false),
            software,
            transcoder,
            player,
        })
    }

    fn read_old(reader: &mut Reader<'a>, version: u8) -> Result<Self, Error> {
        let (elapsed_ms, software) = (reader.number(3)? as u32, reader.text()?);
        let player = reader.text()?;
        let (_competition, _unique_id) = (reader.text()?, reader.text()?);
        // A file made from another format has that format's idea of a date here.
        let date = Date::read(&decode(reader.text()?)).unwrap_or_default();
        let (_end, _country) = (reader.text()?, reader.text()?);
        if version >= 2 {
            let _uuid = reader.text()?;
        }
        Ok(Self {
            elapsed_ms,
            date,
            software,
            transcoder: &[],
            player,
        })
    }
}

/// Version 4 gives each time and place as a step from the last.
fn read_events(reader: &mut Reader) -> Result<Vec<Event>, Error> {
    let metric_names = reader.u16()?;
    reader.skip_texts(metric_names)?;
    let mut events = Vec::new();
    let (mut ms, mut x, mut y) = (0u32, 0u16, 0u16);
    loop {
        let kind = reader.u8()?;
        if kind == event::END {
            let _checksum = reader.counted()?;
            return Ok(events);
        }
        let wait = reader.number(if kind == event::GAP { 2 } else { 1 })?;
        ms = ms.saturating_add(wait as u32);
        match kind {
            event::GAP => {}
            _ if event::GAME_STATES.contains(&kind) => {}
            _ if event::CELL_CHANGES.contains(&kind) => _ = reader.take(2)?,
            event::NUMBER_METRIC => _ = (reader.u16()?, reader.take(8)?),
            event::TEXT_METRIC => _ = (reader.u16()?, reader.text()?),
            _ => {
                let action = action(kind)?;
                // A place left of or above the board wraps to one far beyond it: off it either way.
                (x, y) = (x.wrapping_add(reader.u16()?), y.wrapping_add(reader.u16()?));
                events.push(Event { action, ms, x, y });
            }
        }
    }
}

fn read_old_events(reader: &mut Reader) -> Result<Vec<Event>, Error> {
    let mut events = Vec::new();
    loop {
        match reader.u8()? {
            event::UNSIGNED_END => return Ok(events),
            event::END => return reader.take(32).map(|_checksum| events),
            kind => events.push(Event {
                action: action(kind)?,
                ms: reader.number(3)? as u32,
                x: reader.u16()?,
                y: reader.u16()?,
            }),
        }
    }
}

pub(in crate::formats) fn action(kind: u8) -> Result<Action, Error> {
    Ok(match kind {
        event::MOTION => Action::Motion,
        event::LEFT_DOWN => Action::Press(Button::Left),
        event::LEFT_UP => Action::Release(Button::Left),
        event::RIGHT_DOWN => Action::Press(Button::Right),
        event::RIGHT_UP => Action::Release(Button::Right),
        event::MIDDLE_DOWN => Action::Press(Button::Middle),
        event::MIDDLE_UP => Action::Release(Button::Middle),
        event::EARLY_FLAG => Action::EarlyFlag,
        event::BOTH_DOWN => Action::PressBoth,
        event::LEFT_TOGGLE => Action::Toggle(Button::Left),
        event::RIGHT_TOGGLE => Action::Toggle(Button::Right),
        event::MIDDLE_TOGGLE => Action::Toggle(Button::Middle),
        _ => return Err(refusal!(Damaged, "error-evf-event", kind = kind)),
    })
}
