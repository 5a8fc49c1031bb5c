//! Writes EVF. Its readers know no touch, keys, question marks or left-click chords, so each move
//! becomes the plainest mouse click that has the same effect and counts the same.

use super::{SOFTWARE, VERSION, event, note, summary};
use crate::{
    Cell, Error, Game, Grid, Mark, Move, Outcome, PathPoint, Record, Tile,
    formats::{date::Date, terms::Terms},
    metrics::BoardMetrics,
    refusal,
};

const CELL_PIXELS: i16 = PathPoint::PER_CELL;
/// No question marks, a free pointer and no restarting by itself.
const SETTINGS: u8 = 0;
const UNKNOWN_COUNTRY: &[u8] = b"XX";
const LEFT: [u8; 2] = [event::LEFT_DOWN, event::LEFT_UP];
const RIGHT: [u8; 2] = [event::RIGHT_DOWN, event::RIGHT_UP];
const MIDDLE: [u8; 2] = [event::MIDDLE_DOWN, event::MIDDLE_UP];

pub(in crate::formats) fn write(record: &Record) -> Result<Vec<u8>, Error> {
    let (first, first_cell) =
        (record.first_reveal()).ok_or_else(|| refusal!(WrongContent, "error-not-begun"))?;
    let grid = record.layout.grid();
    let mut game = record.game_after(first);
    let mut mouse = Mouse::new(grid, first_cell);
    for flag in (grid.cells()).filter(|&cell| game.position().tile(cell) == Tile::FLAG) {
        mouse.click(0, RIGHT, Some(flag));
    }
    let mut used_flags = game.position().flags() > 0;
    let mut path = record.path.iter().peekable();
    for timed in &record.moves[first..] {
        if game.outcome().is_some() {
            break;
        }
        while let Some(point) = path.next_if(|point| point.ms <= timed.ms) {
            mouse.move_to(point.ms, [point.x, point.y]);
        }
        if let Some((button, cell)) = click_for(timed.played, &game) {
            mouse.click(timed.ms, button, cell);
        }
        used_flags |= game.apply(timed.played) && matches!(timed.played, Move::Mark(_, Mark::Flag));
    }
    for point in path.take_while(|point| game.outcome().is_none() && point.ms <= record.elapsed_ms)
    {
        mouse.move_to(point.ms, [point.x, point.y]);
    }

    let bit = |is_set: bool, bit: u8| if is_set { bit } else { 0 };
    let terms = Terms::of(record);
    let is_won = game.outcome() == Some(Outcome::Won);
    let summary = bit(is_won, summary::WON)
        | bit(
            is_won && !terms.is_assisted && !terms.has_used_helpers,
            summary::UNASSISTED,
        )
        | bit(record.foreign_mode.is_some(), summary::TRANSCODED)
        | bit(!used_flags, summary::NO_FLAGS);
    let empty_checksum = vec![0, 0];
    Ok([
        header(record, terms, summary),
        mouse.bytes,
        vec![event::END],
        empty_checksum,
    ]
    .concat())
}

/// The button and the cell, or `None` for off the board, that stand for a move.
fn click_for(played: Move, game: &Game) -> Option<([u8; 2], Option<Cell>)> {
    let cell = (played.cell()).filter(|&cell| game.layout().grid().contains(cell));
    match played {
        Move::Reveal(_) | Move::MissLeft => Some((LEFT, cell)),
        Move::Chord(_) => cell.map(|_| (MIDDLE, cell)),
        Move::MissRight => Some((RIGHT, None)),
        Move::Mark(_, new) => {
            // A reader toggles a flag, so a mark that toggles none must miss the board.
            let lands = |&cell: &Cell| match game.position().tile(cell) {
                Tile::Covered(old) => (old == Mark::Flag) != (new == Mark::Flag),
                Tile::Open(_) => true,
            };
            Some((RIGHT, cell.filter(lands)))
        }
    }
}

/// Our name and version, and the notes.
fn signature(record: &Record, terms: Terms) -> String {
    let notes = [
        terms.is_assisted.then_some(note::ASSISTED),
        terms.has_used_helpers.then_some(note::HELPERS),
        terms.has_extra_opening.then_some(note::OPENING),
        Date::of(record).has_no_zone.then_some(note::NO_ZONE),
    ];
    let name = format!("{SOFTWARE} {}", env!("CARGO_PKG_VERSION"));
    match Vec::from_iter(notes.into_iter().flatten()).join(", ") {
        notes if notes.is_empty() => name,
        notes => format!("{name} ({notes})"),
    }
}

fn header(record: &Record, terms: Terms, summary: u8) -> Vec<u8> {
    let (layout, grid) = (&record.layout, record.layout.grid());
    let ended_at = record.started_at.saturating_add(record.elapsed_ms.into());
    let (ours, player) = (signature(record, terms), record.player.replace('\0', ""));
    // The program that played it, and then the one that transcoded it and its encoding.
    let software = if record.foreign_mode.is_some() {
        format!("\0{ours}\0utf-8")
    } else {
        ours
    };
    let (competition, unique_id, uuid_length, metric_names) = ("", "", [0, 0], [0, 0]);
    [
        &[VERSION, summary, SETTINGS, grid.height(), grid.width()][..],
        &(layout.size().mines() as u16).to_be_bytes(),
        &[CELL_PIXELS as u8],
        &terms.kind.to_be_bytes(),
        &(BoardMetrics::of(layout).bbbv as u16).to_be_bytes(),
        &record.elapsed_ms.to_be_bytes(),
        UNKNOWN_COUNTRY,
        &record.started_at.saturating_mul(1000).to_be_bytes(),
        &ended_at.saturating_mul(1000).to_be_bytes(),
        format!("{software}\0{player}\0{competition}\0{unique_id}\0").as_bytes(),
        &uuid_length,
        layout.bitmap(),
        &metric_names,
    ]
    .concat()
}

/// The events so far, and when and where the last one was.
struct Mouse {
    bytes: Vec<u8>,
    ms: u32,
    place: [i16; 2],
    /// The one place that stands for everywhere off the board.
    outside: [i16; 2],
}

impl Mouse {
    /// Readers want to know where the pointer is before anything else.
    fn new(grid: Grid, first: Cell) -> Self {
        let mut mouse = Self {
            bytes: Vec::new(),
            ms: 0,
            place: [0, 0],
            outside: [grid.width(), grid.height()].map(|cells| i16::from(cells) * CELL_PIXELS),
        };
        mouse.push(event::MOTION, 0, centre(first));
        mouse
    }

    fn move_to(&mut self, ms: u32, [x, y]: [i16; 2]) {
        let is_inside = (0..self.outside[0]).contains(&x) && (0..self.outside[1]).contains(&y);
        let place = if is_inside { [x, y] } else { self.outside };
        if place != self.place {
            self.push(event::MOTION, ms, place);
        }
    }

    fn click(&mut self, ms: u32, button: [u8; 2], cell: Option<Cell>) {
        let place = cell.map_or(self.outside, centre);
        if place.map(|at| at / CELL_PIXELS) != self.place.map(|at| at / CELL_PIXELS) {
            self.move_to(ms, place);
        }
        for kind in button {
            self.push(kind, ms, self.place);
        }
    }

    fn push(&mut self, kind: u8, ms: u32, place: [i16; 2]) {
        let mut wait = ms.saturating_sub(self.ms);
        self.ms += wait;
        while wait > u8::MAX.into() {
            let gap = u16::try_from(wait).unwrap_or(u16::MAX);
            self.bytes.push(event::GAP);
            self.bytes.extend(gap.to_be_bytes());
            wait -= u32::from(gap);
        }
        self.bytes.extend([kind, wait as u8]);
        self.bytes.extend((place[0] - self.place[0]).to_be_bytes());
        self.bytes.extend((place[1] - self.place[1]).to_be_bytes());
        self.place = place;
    }
}

fn centre(cell: Cell) -> [i16; 2] {
    [cell.x, cell.y].map(|at| i16::from(at) * CELL_PIXELS + CELL_PIXELS / 2)
}
