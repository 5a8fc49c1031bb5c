//! Reads EVF. It is not left to `ms_toollib`, since the web needs it too.

use super::{SOFTWARE, VERSION, event, mode, summary};
use crate::{
    Error, Grid, Layout, Mode, Record, Start,
    buttons::Button,
    formats::{
        damaged,
        mbf::check_mines,
        mouse::{self, Action, Event},
        reader::Reader,
    },
    phrase,
};

pub(in crate::formats) fn read(bytes: &[u8]) -> Result<Record, Error> {
    read_record(&mut Reader(bytes)).map_err(|cause| damaged("EVF", cause))
}

fn read_record(reader: &mut Reader) -> Result<Record, Error> {
    let version = reader.u8()?;
    if version > VERSION {
        return Err(phrase!("error-evf-version", version = version, newest = VERSION).into());
    }
    let summary = reader.u8()?;
    // Every replay runs with the tournament's settings, whatever this byte says.
    let _settings = reader.take(usize::from(version >= 3))?;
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

    let (mode, start) = match kind {
        mode::OPENING_START => (Mode::Classic, Start::Opening),
        mode::NO_GUESS => (Mode::NoGuess, Start::Opening),
        mode::SAFE_FORCED_GUESSES => (Mode::Fair, Start::Safe),
        _ => (Mode::Classic, Start::Safe),
    };
    // Other programs vouch only for a game that was won.
    let is_judged = summary & summary::WON != 0 || details.is_ours;
    let header = Record {
        assisted: kind == mode::KNOWN_BOARD || (is_judged && summary & summary::UNASSISTED == 0),
        started_at: details.started_at,
        elapsed_ms: details.elapsed_ms,
        player: details.player,
        ..Record::new(layout, mode, start)
    };
    mouse::play(header, cell_pixels, &events)
}

/// The part of the header that version 4 changed.
struct Details {
    elapsed_ms: u32,
    started_at: u64,
    is_ours: bool,
    player: String,
}

impl Details {
    fn read(reader: &mut Reader, summary: u8) -> Result<Self, Error> {
        let (elapsed_ms, _country) = (reader.number(4)? as u32, reader.take(2)?);
        let (start_micros, _end_micros) = (reader.number(8)?, reader.number(8)?);
        let software = reader.text()?;
        if summary & summary::TRANSCODED != 0 {
            let (_transcoder, _encoding) = (reader.text()?, reader.text()?);
        }
        let player = String::from_utf8_lossy(reader.text()?).into();
        let (_competition, _unique_id, _uuid) = (reader.text()?, reader.text()?, reader.counted()?);
        Ok(Self {
            elapsed_ms,
            started_at: start_micros / 1000,
            is_ours: software.starts_with(SOFTWARE.as_bytes()),
            player,
        })
    }

    fn read_old(reader: &mut Reader, version: u8) -> Result<Self, Error> {
        let (elapsed_ms, _software) = (reader.number(3)? as u32, reader.text()?);
        let player = String::from_utf8_lossy(reader.text()?).into();
        let (_competition, _unique_id) = (reader.text()?, reader.text()?);
        // A file made from another format has that format's idea of a date here.
        let start_micros = String::from_utf8_lossy(reader.text()?).parse::<u64>();
        let start_micros = start_micros.ok().filter(|&it| it > u32::MAX.into());
        let (_end, _country) = (reader.text()?, reader.text()?);
        if version >= 2 {
            let _uuid = reader.text()?;
        }
        Ok(Self {
            elapsed_ms,
            started_at: start_micros.unwrap_or(0) / 1000,
            is_ours: false,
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

fn action(kind: u8) -> Result<Action, Error> {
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
        _ => return Err(phrase!("error-evf-event", kind = kind).into()),
    })
}
