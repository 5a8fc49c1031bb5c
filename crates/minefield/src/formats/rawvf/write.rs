//! Writes RAWVF, with the same clicks as in an EVF file.

use std::fmt::Write;

use super::{ACTIONS, MODES, named_kind};
use crate::{
    Cell, Error, Outcome, Record,
    formats::{
        date::Date,
        evf,
        mouse::{Action, CELL_PIXELS, Event},
        terms::Terms,
    },
};

pub(in crate::formats) fn write(record: &Record) -> Result<Vec<u8>, Error> {
    let mut events = evf::recording(&evf::write(record)?)?.events;
    // Events that stop before the stated time are those of a file that was cut short.
    let last = events.last().filter(|it| it.ms < record.elapsed_ms);
    let last = last.filter(|_| record.game().outcome().is_none());
    events.extend(last.copied().map(|last| Event {
        action: Action::Motion,
        ms: record.elapsed_ms,
        ..last
    }));

    let (mut text, layout) = (header(record), &record.layout);
    text += "Board:\n";
    for y in 0..layout.grid().height() {
        let row = (0..layout.grid().width()).map(|x| layout.is_mine(Cell::new(x, y)));
        text.extend(row.map(|is_mine| if is_mine { '*' } else { '0' }));
        text.push('\n');
    }
    text += "Events:\n";
    for Event { action, ms, x, y } in events {
        let name = ACTIONS.iter().find(|it| it.1 == action);
        let [column, row] = [x, y].map(|at| at / u16::from(CELL_PIXELS) + 1);
        let (time, name) = (seconds(ms), name.map_or("mv", |it| it.0));
        _ = writeln!(text, "{time} {name} {column} {row} ({x} {y})");
    }
    Ok(text.into())
}

fn header(record: &Record) -> String {
    let (terms, size) = (Terms::of(record), record.layout.size());
    let named = named_kind(terms);
    let mode = MODES.iter().find(|it| it.1 == named).map(|it| it.0);
    let status = match record.game().outcome() {
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost) => "lost",
        None => "unfinished",
    };
    let only_if = |is_needed, value: String| if is_needed { value } else { String::new() };
    let fields = [
        ("RawVF_Version", "Rev6.1".into()),
        ("Program", evf::SOFTWARE.into()),
        ("Player", record.player.replace(char::is_control, "")),
        ("Timestamp", Date::of(record).to_string()),
        ("Width", size.grid().width().to_string()),
        ("Height", size.grid().height().to_string()),
        ("Mines", size.mines().to_string()),
        ("Marks", "Off".into()),
        ("Mode", mode.unwrap_or("Cheat").into()),
        (
            "EvfMode",
            only_if(terms.kind != named, terms.kind.to_string()),
        ),
        ("Opening", only_if(terms.has_extra_opening, "On".into())),
        ("Time", seconds(record.elapsed_ms)),
        ("Status", status.into()),
    ];
    let fields = fields.into_iter().filter(|it| !it.1.is_empty());
    String::from_iter(fields.map(|(key, value)| format!("{key}: {value}\n")))
}

fn seconds(ms: u32) -> String {
    format!("{}.{:03}", ms / 1000, ms % 1000)
}
