//! RAWVF, the text that the ranking site's tools make of every other replay.

use std::{collections::HashMap, fmt::Write};

use super::{
    at_line, damaged,
    evf::{self, mode},
    mbf::check_mines,
    mouse::{Action, Event, Recording},
    positions::lines,
};
use crate::{
    Cell, Error, Grid, Layout, Record,
    buttons::Button::{Left, Middle, Right},
    phrase,
};

const ACTIONS: [(&str, Action); 9] = [
    ("mv", Action::Motion),
    ("lc", Action::Press(Left)),
    ("lr", Action::Release(Left)),
    ("rc", Action::Press(Right)),
    ("rr", Action::Release(Right)),
    ("mc", Action::Press(Middle)),
    ("mr", Action::Release(Middle)),
    ("sc", Action::PressWithShift),
    ("mt", Action::SwitchQuestionMarks),
];
const MODES: [(&str, u16); 4] = [
    ("classic", mode::STANDARD),
    ("upk", mode::KNOWN_BOARD),
    ("cheat", mode::CHEAT),
    ("density", mode::DENSITY),
];
/// Seconds may be negative, so the file's clock is put forward by this much.
const HEAD_START: f64 = 1e6;

fn is_board_line(line: &str) -> bool {
    line.strip_suffix(':')
        .is_some_and(|it| it.trim_end().eq_ignore_ascii_case("board"))
}

/// Whether `text` has a width and then a board.
pub(super) fn is_one(text: &str) -> bool {
    let is_width = |line: &str| {
        line.get(..5)
            .is_some_and(|it| it.eq_ignore_ascii_case("width"))
    };
    lines(text)
        .take(1000)
        .skip_while(|it| !is_width(it.1))
        .any(|it| is_board_line(it.1))
}

pub(super) fn read(text: &str) -> Result<Record, Error> {
    recording(text)
        .and_then(Recording::play)
        .map_err(|cause| damaged("RAWVF", cause))
}

fn recording(text: &str) -> Result<Recording, Error> {
    let mut lines = lines(text);
    let header = lines
        .by_ref()
        .take_while(|it| !is_board_line(it.1))
        .filter_map(|it| it.1.split_once(':'));
    let header: HashMap<_, _> = header
        .map(|(key, value)| (key.trim().to_lowercase(), value.trim()))
        .collect();
    let says = |key, value| {
        header
            .get(key)
            .is_some_and(|it| it.eq_ignore_ascii_case(value))
    };
    let number = |key: &str| {
        let found = header
            .get(&key.to_lowercase())
            .and_then(|it| it.parse::<usize>().ok());
        found.ok_or_else(|| phrase!("error-replay-field", name = key))
    };

    let (grid, mut mines) = (Grid::new(number("Width")?, number("Height")?)?, Vec::new());
    for y in 0..grid.height() {
        let (line, row) = lines.next().ok_or_else(|| phrase!("error-truncated"))?;
        let symbols = || row.chars().filter(|it| !it.is_whitespace());
        if symbols().count() != usize::from(grid.width()) {
            let cause = phrase!(
                "error-position-columns",
                needed = grid.width(),
                found = symbols().count()
            );
            return Err(at_line(line, cause.into()));
        }
        mines.extend(
            symbols()
                .zip(0..grid.width())
                .filter(|it| it.0 == '*')
                .map(|(_, x)| Cell::new(x, y)),
        );
    }
    let layout = check_mines(Layout::new(grid, mines)?, number("Mines")?)?;
    let events = lines
        .filter_map(|(number, line)| Some(event(line)?.map_err(|cause| at_line(number, cause))));
    let kind = match MODES.iter().find(|it| says("mode", it.0)) {
        _ if says("level", "marathon") => mode::NO_RULES,
        found => found.map_or(mode::STANDARD, |it| it.1),
    };
    Ok(Recording {
        player: header.get("player").copied().unwrap_or_default().into(),
        has_question_marks: says("marks", "on"),
        cell_pixels: number("SquareSize")
            .ok()
            .and_then(|it| it.try_into().ok())
            .unwrap_or(16),
        ..Recording::new(layout, kind, events.collect::<Result<_, _>>()?)
    })
}

/// `SECONDS EVENT [COLUMN ROW] (X Y)`, or `None` for a line that only reports an effect.
fn event(line: &str) -> Option<Result<Event, Error>> {
    let mut words = line.split_whitespace();
    let (seconds, name) = (words.next()?, words.next()?);
    let &(_, action) = ACTIONS.iter().find(|it| it.0.eq_ignore_ascii_case(name))?;
    let place = || {
        let mut pixels = line
            .split_once('(')?
            .1
            .split_once(')')?
            .0
            .split_whitespace();
        let mut next =
            || Some(u16::try_from(pixels.next()?.parse::<i64>().ok()?).unwrap_or(u16::MAX));
        next().zip(next())
    };
    let place = place().or((action == Action::SwitchQuestionMarks).then_some((u16::MAX, u16::MAX)));
    let ms = seconds
        .replace(',', ".")
        .parse::<f64>()
        .ok()
        .map(|it| ((it + HEAD_START) * 1000.0).round() as u32);
    let event = ms.zip(place).map(|(ms, (x, y))| Event { action, ms, x, y });
    Some(event.ok_or_else(|| phrase!("error-replay-event", text = Error::excerpt(line)).into()))
}

/// The same clicks as in an EVF file.
pub(super) fn write(record: &Record) -> Result<Vec<u8>, Error> {
    let Recording {
        layout,
        events,
        kind,
        ..
    } = evf::recording(&evf::write(record)?)?;
    let (grid, player) = (layout.grid(), record.player.replace(char::is_control, ""));
    let mode = match MODES.iter().find(|it| it.1 == kind) {
        _ if record.caution().is_some() => "cheat",
        _ if record.assisted => "upk",
        found => found.map_or("classic", |it| it.0),
    };
    let mut text = format!(
        "RawVF_Version: Rev6.1\nProgram: minefield\nPlayer: {player}\nWidth: {}\nHeight: {}\nMines: {}\n\
         Marks: Off\nMode: {mode}\nTime: {:.3}\nBoard:\n",
        grid.width(),
        grid.height(),
        layout.size().mines(),
        f64::from(record.elapsed_ms) / 1000.0,
    );
    for y in 0..grid.height() {
        text.extend((0..grid.width()).map(|x| {
            if layout.is_mine(Cell::new(x, y)) {
                '*'
            } else {
                '0'
            }
        }));
        text.push('\n');
    }
    text += "Events:\n";
    for Event { action, ms, x, y } in events {
        let name = ACTIONS
            .iter()
            .find(|it| it.1 == action)
            .map_or("mv", |it| it.0);
        _ = writeln!(
            text,
            "{}.{:03} {name} {} {} ({x} {y})",
            ms / 1000,
            ms % 1000,
            x / 16 + 1,
            y / 16 + 1
        );
    }
    Ok(text.into())
}
