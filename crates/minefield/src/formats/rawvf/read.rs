//! Reads RAWVF.

use super::{
    ACTIONS,
    header::{Header, missing},
    is_board_line,
};
use crate::{
    Cell, Error, Grid, Layout, Record,
    formats::{
        damaged,
        date::Date,
        mbf::check_mines,
        mouse::{Action, CELL_PIXELS, Event, Recording, set_time},
        text::lines,
    },
    refusal,
};

/// Some programs keep only hundredths of a second.
const ROUNDING_MS: u32 = 10;

/// Some versions of Arbiter state far too short a time, and their converters copy it.
const MOST_SHORTFALL_MS: u32 = 1000;

/// The results that `Status:` or a line among the events may report.
const RESULTS: [&str; 6] = ["won", "win", "lost", "loss", "boom", "blast"];

pub(in crate::formats) fn read(text: &str) -> Result<Record, Error> {
    play(text).map_err(|cause| damaged("RAWVF", cause))
}

fn play(text: &str) -> Result<Record, Error> {
    let mut lines = lines(text);
    let header = lines.by_ref().map(|it| it.1);
    let header = Header::new(header.take_while(|it| !is_board_line(it)));
    let layout = board(&header, &mut lines)?;
    let cell_pixels = header.number("SquareSize")?.unwrap_or(CELL_PIXELS.into());
    if !(1.0..).contains(&cell_pixels) {
        return Err(refusal!(Damaged, "error-cell-pixels"));
    }
    let (mut events, mut reports_its_end) = (Vec::new(), false);
    let mut start = None;
    for (number, line) in lines {
        match event(line, cell_pixels, &mut start) {
            Some(event) => events.push(event.map_err(|cause| cause.at_line(number))?),
            None => reports_its_end |= line.split_whitespace().any(is_end),
        }
    }
    let ends_on_a_press = matches!(events.last().map(|it| it.action), Some(Action::Press(_)));
    let mut record = Recording {
        terms: header.terms(),
        player: header.text("Player").unwrap_or_default().into(),
        date: (header.text("Timestamp").and_then(Date::read)).unwrap_or_default(),
        has_question_marks: header.is_on("Marks"),
        left_click_chords: header.is_on("SuperClick"),
        ..Recording::new(layout, 0, events)
    }
    .play()?;

    let stated_ms = header.number("Time")?.map(milliseconds);
    // Nothing marks the end of the file, so only its header can tell that there was more.
    let promises_more = stated_ms
        .is_some_and(|it| ends_on_a_press || it > record.elapsed_ms.saturating_add(ROUNDING_MS))
        || (record.caution().is_none() && RESULTS.iter().any(|it| header.says("Status", it)));
    if promises_more && !reports_its_end && record.game().outcome().is_none() {
        return Err(refusal!(Damaged, "error-events-cut"));
    }
    let least_ms = record.elapsed_ms.saturating_sub(MOST_SHORTFALL_MS);
    if let Some(ms) = stated_ms.filter(|&it| it >= least_ms) {
        set_time(&mut record, ms);
    }
    Ok(record)
}

fn is_end(word: &str) -> bool {
    (RESULTS.iter().chain(&["nonstandard"])).any(|it| it.eq_ignore_ascii_case(word))
}

fn milliseconds(seconds: f64) -> u32 {
    (seconds * 1000.0).round() as u32
}

fn board<'a>(
    header: &Header,
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Result<Layout, Error> {
    let side = |key| header.number(key)?.ok_or_else(|| missing(key));
    let (grid, mut mines) = (Grid::new(side("Width")?, side("Height")?)?, Vec::new());
    for y in 0..grid.height() {
        let (line, row) = lines
            .next()
            .ok_or_else(|| refusal!(Damaged, "error-truncated"))?;
        let symbols = || row.chars().filter(|it| !it.is_whitespace());
        let (needed, found) = (usize::from(grid.width()), symbols().count());
        if found != needed {
            let cause = refusal!(
                Syntax,
                "error-position-columns",
                needed = needed,
                found = found
            );
            return Err(cause.at_line(line));
        }
        let places = symbols().zip(0..grid.width()).filter(|it| it.0 == '*');
        mines.extend(places.map(|(_, x)| Cell::new(x, y)));
    }
    let layout = Layout::new(grid, mines)?;
    match header.number("Mines")? {
        Some(stated) => check_mines(layout, stated),
        None => Ok(layout),
    }
}

/// `SECONDS EVENT [COLUMN ROW] (X Y)`, or `None` for a line that only reports an effect. Programs count the
/// column and the row from 0 or from 1, so only the pixels are read. Seconds may be negative, so they count from `start`,
/// which the first event sets.
fn event(line: &str, cell_pixels: f64, start: &mut Option<f64>) -> Option<Result<Event, Error>> {
    let mut words = line.split_whitespace();
    let (seconds, name) = (words.next()?, words.next()?);
    let &(_, action) = ACTIONS.iter().find(|it| it.0.eq_ignore_ascii_case(name))?;
    let number =
        |text: &str| (text.replace(',', ".").parse().ok()).filter(|it| f64::is_finite(*it));
    let place = || {
        let pixels = line.split_once('(')?.1.split_once(')')?.0;
        let mut pixels = pixels.split_whitespace().map(number);
        let mut next = || {
            let at = pixels.next()?? * f64::from(CELL_PIXELS) / cell_pixels;
            Some(if at < 0.0 { u16::MAX } else { at as u16 })
        };
        next().zip(next())
    };
    let place = place().or((action == Action::SwitchQuestionMarks).then_some((u16::MAX, u16::MAX)));
    let ms = number(seconds).map(|it| milliseconds(it - *start.get_or_insert(it)));
    let event = ms.zip(place).map(|(ms, (x, y))| Event { action, ms, x, y });
    Some(event.ok_or_else(|| refusal!(Damaged, "error-replay-event", text = Error::excerpt(line))))
}
