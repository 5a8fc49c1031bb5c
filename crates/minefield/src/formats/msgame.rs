//! Our own format: `MSGAME`, a version byte, a body in postcard, and the CRC-32 of all that.
//!
//! Every version keeps this frame, which is how a newer file is told from a damaged one. The body
//! has types of its own, of plain numbers, so that no change to [`Record`] can change a file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{MAX_MOVES, MAX_NAME, check_length};
use crate::{
    Cell, Error, Grade, Grid, Layout, Mark, Mode, Move, Origin, PathPoint, Pencil, Record, Start,
    TimedMove, refusal,
};

const MAGIC: &[u8] = b"MSGAME";
const VERSION: u8 = 4;

/// The most bytes in one of [`Record::notes`].
const MAX_NOTE: usize = 1 << 20;

/// What version 2 adds after the [`Body`].
#[derive(Default, Serialize, Deserialize)]
struct Second {
    grade: u8,
    /// Each mark's x and y, and whether it is a mine.
    pencil: Vec<(u8, u8, bool)>,
    moves_with_less_help: usize,
    foreign_mode: Option<u16>,
}

/// What version 3 adds after that.
#[derive(Default, PartialEq, Serialize, Deserialize)]
struct Third {
    date_has_no_zone: bool,
    utc_offset: Option<i16>,
    undone: Vec<MoveStep>,
    notes: BTreeMap<String, Vec<u8>>,
}

/// What version 4 adds after that.
#[derive(Serialize, Deserialize)]
struct Fourth {
    /// Its name, which has its shape and its holes.
    grid: String,
    has_used_helpers: bool,
}

impl Second {
    fn of(record: &Record) -> Self {
        let mark = |(cell, &it): (&Cell, _)| (cell.x, cell.y, it == Pencil::Mine);
        Self {
            grade: record.grade as u8,
            pencil: (record.pencil.iter())
                .filter(|it| record.layout.grid().contains(*it.0))
                .map(mark)
                .collect(),
            moves_with_less_help: record.moves_with_less_help,
            foreign_mode: record.foreign_mode,
        }
    }
}

impl Third {
    fn of(record: &Record) -> Self {
        let step =
            |&played| MoveStep::to(&TimedMove { ms: 0, played }, &mut 0, record.layout.grid());
        let mut notes = record.notes.clone();
        notes.retain(|_, it| it.len() <= MAX_NOTE);
        Self {
            date_has_no_zone: record.date_has_no_zone,
            utc_offset: record.utc_offset,
            undone: record.undone.iter().map(step).collect(),
            notes,
        }
    }
}

/// Reads all of `bytes`.
fn whole<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Option<T> {
    let (content, rest) = postcard::take_from_bytes(bytes).ok()?;
    rest.is_empty().then_some(content)
}

impl Record {
    fn less_help_in_version_1(&self) -> usize {
        if (self.mode, self.origin) == (Mode::Fair, Origin::Dealt) {
            self.moves.len()
        } else {
            0
        }
    }

    /// The record as a `.msgame` file, which [`Self::from_bytes`] reads back.
    ///
    /// To keep it so, a path of over a million points is thinned, moves after the millionth and a note
    /// of over 1 MiB are left out, and a time that runs backwards is written as no time passing.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (body, second, third) = (Body::of(self), Second::of(self), Third::of(self));
        // The lowest version that holds the game is written, so that the most releases can read it.
        let is_plain = self.grade == Grade::Any
            && self.pencil.is_empty()
            && self.foreign_mode.is_none()
            && !matches!(self.origin, Origin::PlayedOn | Origin::Imported)
            && self.moves_with_less_help == self.less_help_in_version_1();
        let frame = |version| [MAGIC, &[version]].concat();
        let grid = self.layout.grid();
        let bytes = if !grid.is_plain() || self.has_used_helpers {
            let fourth = Fourth {
                grid: grid.to_string(),
                has_used_helpers: self.has_used_helpers,
            };
            postcard::to_extend(&(body, second, third, fourth), frame(4))
        } else if third != Third::default() {
            postcard::to_extend(&(body, second, third), frame(3))
        } else if is_plain {
            postcard::to_extend(&body, frame(1))
        } else {
            postcard::to_extend(&(body, second), frame(2))
        };
        let mut bytes = bytes.expect("a vector can grow");
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// Reads a `.msgame` file. The error's [kind](Error::kind) is `Damaged`, `Newer` or `TooLarge`.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        check_length(bytes.len())?;
        let record = match unframe(bytes) {
            Some((1..=VERSION, body))
                if body.len() > MAX_MOVES
                    && postcard::from_bytes::<Body>(body)
                        .is_ok_and(|it| it.moves.len() > MAX_MOVES) =>
            {
                return Err(refusal!(TooLarge, "error-too-many-moves", most = MAX_MOVES));
            }
            Some((1, body)) => whole(body)
                .and_then(|body: Body| body.into_record(Second::default(), Third::default()))
                .map(|record| Self {
                    moves_with_less_help: record.less_help_in_version_1(),
                    ..record
                }),
            Some((2, body)) => whole(body)
                .and_then(|(body, second): (Body, _)| body.into_record(second, Third::default())),
            Some((3, body)) => whole(body)
                .and_then(|(body, second, third): (Body, _, _)| body.into_record(second, third)),
            Some((4, body)) => {
                whole(body).and_then(|(body, second, third, fourth): (Body, _, _, Fourth)| {
                    Some(Self {
                        has_used_helpers: fourth.has_used_helpers,
                        ..body.into_record_on(fourth.grid.parse().ok()?, second, third)?
                    })
                })
            }
            Some((version, _)) if version > VERSION => {
                return Err(refusal!(Newer, "error-record-newer"));
            }
            _ => None,
        };
        record.ok_or_else(|| refusal!(Damaged, "error-record-damaged"))
    }
}

/// The version and the body of a file that is whole.
fn unframe(bytes: &[u8]) -> Option<(u8, &[u8])> {
    let (checked, crc) = bytes.split_last_chunk()?;
    let (&version, body) = checked.strip_prefix(MAGIC)?.split_first()?;
    (crc32fast::hash(checked) == u32::from_le_bytes(*crc)).then_some((version, body))
}

/// Version 1. Postcard writes fields in order and without names, so their order must not change.
#[derive(Serialize, Deserialize)]
struct Body {
    width: u8,
    height: u8,
    mines: Vec<u8>,
    mode: u8,
    start: u8,
    origin: u8,
    day: u32,
    assisted: bool,
    started_at: u64,
    elapsed_ms: u32,
    player: String,
    moves: Vec<MoveStep>,
    path: Vec<PathStep>,
}

/// A move, `wait` milliseconds after the one before.
#[derive(PartialEq, Serialize, Deserialize)]
struct MoveStep {
    wait: u32,
    kind: u8,
    x: u8,
    y: u8,
}

/// A point as a step from the one before, which mostly fits a byte each way.
#[derive(Serialize, Deserialize)]
struct PathStep {
    wait: u32,
    x: i16,
    y: i16,
}

impl Body {
    fn of(record: &Record) -> Self {
        let (origin, day) = match record.origin {
            Origin::Dealt => (0, 0),
            Origin::Known => (1, 0),
            Origin::Daily(day) => (2, day),
            Origin::PlayedOn => (3, 0),
            Origin::Imported => (4, 0),
        };
        let thinning = record.path.len().div_ceil(MAX_MOVES).max(1);
        Self {
            width: record.layout.grid().width(),
            height: record.layout.grid().height(),
            mines: record.layout.bitmap().into(),
            mode: match record.mode {
                Mode::NoGuess => 0,
                Mode::Classic => 1,
                Mode::Fair => 2,
            },
            start: match record.start {
                Start::Opening => 0,
                Start::Safe => 1,
            },
            origin,
            day,
            assisted: record.assisted,
            started_at: record.started_at,
            elapsed_ms: record.elapsed_ms,
            player: record.player.chars().take(MAX_NAME).collect(),
            moves: (record.moves.iter().take(MAX_MOVES))
                .scan(0, |ms, timed| {
                    Some(MoveStep::to(timed, ms, record.layout.grid()))
                })
                .collect(),
            path: (record.path.iter().step_by(thinning))
                .scan(PATH_START, |last, point| Some(PathStep::to(point, last)))
                .collect(),
        }
    }

    fn into_record(self, second: Second, third: Third) -> Option<Record> {
        let grid = Grid::new(self.width.into(), self.height.into()).ok()?;
        self.into_record_on(grid, second, third)
    }

    fn into_record_on(self, grid: Grid, second: Second, third: Third) -> Option<Record> {
        let is_sound = (self.width, self.height) == (grid.width(), grid.height())
            && self.mines.len() == grid.area().div_ceil(8)
            && self.moves.len().max(self.path.len()) <= MAX_MOVES
            && self.player.chars().count() <= MAX_NAME;
        if !is_sound {
            return None;
        }
        let (mut ms, mut point) = (0, PATH_START);
        let mark = |(x, y, is_mine)| {
            let cell = grid.check(Cell::new(x, y)).ok()?;
            Some((cell, if is_mine { Pencil::Mine } else { Pencil::Safe }))
        };
        Some(Record {
            date_has_no_zone: third.date_has_no_zone,
            utc_offset: third.utc_offset,
            undone: (third.undone.iter())
                .map(|step| Some(step.follow(&mut 0, grid)?.played))
                .collect::<Option<_>>()?,
            notes: third.notes,
            moves_with_less_help: second.moves_with_less_help,
            foreign_mode: second.foreign_mode,
            grade: *Grade::ALL.get(usize::from(second.grade))?,
            pencil: second.pencil.into_iter().map(mark).collect::<Option<_>>()?,
            layout: Layout::from_bitmap(grid, &self.mines).ok()?,
            mode: *[Mode::NoGuess, Mode::Classic, Mode::Fair].get(usize::from(self.mode))?,
            start: *[Start::Opening, Start::Safe].get(usize::from(self.start))?,
            origin: *[
                Origin::Dealt,
                Origin::Known,
                Origin::Daily(self.day),
                Origin::PlayedOn,
                Origin::Imported,
            ]
            .get(usize::from(self.origin))?,
            assisted: self.assisted,
            has_used_helpers: false,
            started_at: self.started_at,
            elapsed_ms: self.elapsed_ms,
            player: self.player,
            moves: (self.moves.iter())
                .map(|step| step.follow(&mut ms, grid))
                .collect::<Option<_>>()?,
            path: (self.path.iter())
                .map(|step| step.follow(&mut point))
                .collect::<Option<_>>()?,
        })
    }
}

impl MoveStep {
    fn to(timed: &TimedMove, ms: &mut u32, grid: Grid) -> Self {
        let wait = timed.ms.saturating_sub(*ms);
        *ms += wait;
        // A move off the board is a miss, and its cell would make the file unreadable.
        let played = match timed.played {
            played if played.cell().is_none_or(|it| grid.contains(it)) => played,
            Move::Mark(..) => Move::MissRight,
            _ => Move::MissLeft,
        };
        let Cell { x, y } = played.cell().unwrap_or_default();
        let kind = match played {
            Move::Reveal(_) => 0,
            Move::Chord(_) => 1,
            Move::Mark(_, Mark::None) => 2,
            Move::Mark(_, Mark::Flag) => 3,
            Move::Mark(_, Mark::Question) => 4,
            Move::MissLeft => 5,
            Move::MissRight => 6,
        };
        Self { wait, kind, x, y }
    }

    fn follow(&self, ms: &mut u32, grid: Grid) -> Option<TimedMove> {
        *ms = ms.checked_add(self.wait)?;
        let cell = grid.check(Cell::new(self.x, self.y)).ok()?;
        let played = match self.kind {
            0 => Move::Reveal(cell),
            1 => Move::Chord(cell),
            2 => Move::Mark(cell, Mark::None),
            3 => Move::Mark(cell, Mark::Flag),
            4 => Move::Mark(cell, Mark::Question),
            5 => Move::MissLeft,
            6 => Move::MissRight,
            _ => return None,
        };
        Some(TimedMove { ms: *ms, played })
    }
}

const PATH_START: PathPoint = PathPoint { ms: 0, x: 0, y: 0 };

impl PathStep {
    fn to(point: &PathPoint, last: &mut PathPoint) -> Self {
        let wait = point.ms.saturating_sub(last.ms);
        let (x, y) = (point.x.wrapping_sub(last.x), point.y.wrapping_sub(last.y));
        (last.ms, last.x, last.y) = (last.ms + wait, point.x, point.y);
        Self { wait, x, y }
    }

    fn follow(&self, point: &mut PathPoint) -> Option<PathPoint> {
        point.ms = point.ms.checked_add(self.wait)?;
        (point.x, point.y) = (point.x.wrapping_add(self.x), point.y.wrapping_add(self.y));
        Some(*point)
    }
}
