//! A puzzle as text: `pz1.hex-5x5.PLACES.REGIONS.CHECK`. docs/formats.md describes it.

use std::{fmt, str::FromStr};

use super::{Direction, MOST_CELLS, Puzzle, Region, RegionKind};
use crate::{Cell, Error, Grid, Layout, refusal};

const START: &str = "pz";
const VERSION: u32 = 1;
const MOST_SIDE: u8 = 24;
pub(super) const MOST_LINES: usize = 20;
pub(super) const MOST_COLOURS: usize = 4;
/// No code within those limits is longer.
const MOST_LETTERS: usize = 600;

/// What a place holds. Two places make one digit in base 36.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Hole,
    Mine,
    Safe { is_open: bool, is_silent: bool },
}

impl Place {
    fn number(self) -> u32 {
        match self {
            Self::Hole => 0,
            Self::Mine => 1,
            Self::Safe { is_open, is_silent } => 2 + u32::from(is_open) + 2 * u32::from(is_silent),
        }
    }

    fn of_number(number: u32) -> Self {
        match number {
            0 => Self::Hole,
            1 => Self::Mine,
            _ => Self::Safe {
                is_open: number % 2 == 1,
                is_silent: number >= 4,
            },
        }
    }
}

/// The letters of [`Direction::ALL`], and that of a colour.
const DIRECTIONS: [char; 4] = ['r', 'd', 'e', 'w'];
const COLOUR: char = 'c';

fn digit(value: u32) -> char {
    char::from_digit(value, 36).expect("it is below 36")
}

fn check_of(body: &str) -> String {
    format!("{:04x}", crc32fast::hash(body.as_bytes()) & 0xffff)
}

pub(super) fn check_grid(grid: Grid) -> Result<(), Error> {
    match grid.area() <= MOST_CELLS && grid.width().max(grid.height()) <= MOST_SIDE {
        true => Ok(()),
        false => Err(too_large()),
    }
}

fn too_large() -> Error {
    refusal!(
        TooLarge,
        "error-puzzle-large",
        cells = MOST_CELLS,
        side = MOST_SIDE,
        lines = MOST_LINES,
        colours = MOST_COLOURS
    )
}

/// The first word of `text`, which is in lower case, that begins as a puzzle's code does.
pub(crate) fn find_code(text: &str) -> Option<&str> {
    if !text.contains(START) {
        return None;
    }
    let words = text.split(|it: char| !it.is_ascii_alphanumeric() && !".-".contains(it));
    words.map(|it| it.trim_matches(['.', '-'])).find(|word| {
        let parts = word.strip_prefix(START).and_then(|it| it.split_once('.'));
        parts.is_some_and(|(version, rest)| {
            version.parse::<u32>().is_ok() && rest.contains(|it: char| it.is_ascii_digit())
        })
    })
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let grid = self.grid();
        let whole = Grid::shaped(grid.shape(), grid.width().into(), grid.height().into())
            .map_err(|_| fmt::Error)?;
        let places = Vec::from_iter(whole.cells().map(|cell| match self.layout.get(cell) {
            None => Place::Hole,
            Some(true) => Place::Mine,
            Some(false) => Place::Safe {
                is_open: self.open.contains(&cell),
                is_silent: self.layout.is_silent(cell),
            },
        }));
        let pair =
            |two: &[Place]| digit(6 * two[0].number() + two.get(1).map_or(0, |it| it.number()));
        let region = |region: &Region| match region.kind {
            RegionKind::Line { label, direction } => String::from_iter([
                DIRECTIONS[direction as usize],
                digit(label.x.into()),
                digit(label.y.into()),
            ]),
            RegionKind::Colour => {
                let set = self.set_of(region.cells.iter().copied());
                let digits =
                    (0..grid.area().div_ceil(5)).map(|it| digit((set >> (5 * it)) as u32 % 32));
                String::from_iter([COLOUR].into_iter().chain(digits))
                    .trim_end_matches('0')
                    .into()
            }
        };
        let start = [
            format!("{START}{VERSION}"),
            whole.to_string(),
            places.chunks(2).map(pair).collect(),
        ];
        let body =
            Vec::from_iter(start.into_iter().chain(self.regions.iter().map(region))).join(".");
        write!(f, "{body}.{}", check_of(&body))
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    /// Reads the first code in `text`. One that logic cannot solve is refused.
    fn from_str(text: &str) -> Result<Self, Error> {
        let tidy = text.to_ascii_lowercase();
        let code = find_code(&tidy)
            .ok_or_else(|| refusal!(Syntax, "error-puzzle-syntax", text = Error::excerpt(text)))?;
        let puzzle = Self::decode(code)?;
        match puzzle.sketch().is_solvable() {
            _ if puzzle.record().game().outcome().is_some() => {
                Err(refusal!(WrongContent, "error-puzzle-solved"))
            }
            Some(true) => Ok(puzzle),
            Some(false) => Err(refusal!(Impossible, "error-puzzle-unsolvable")),
            None => Err(refusal!(TooLarge, "error-puzzle-tangled")),
        }
    }
}

impl Puzzle {
    /// Reads a code, and does not try to solve it.
    pub(super) fn decode(code: &str) -> Result<Self, Error> {
        let damaged = || refusal!(Damaged, "error-puzzle-damaged");
        if code.len() > MOST_LETTERS {
            return Err(too_large());
        }
        let (body, _) =
            (code.rsplit_once('.').filter(|it| check_of(it.0) == it.1)).ok_or_else(damaged)?;
        let parts = Vec::from_iter(body.split('.'));
        if parts[0] != format!("{START}{VERSION}") {
            return Err(refusal!(Newer, "error-puzzle-newer"));
        }
        let [_, whole, places, regions @ ..] = &parts[..] else {
            return Err(damaged());
        };
        let whole: Grid = whole.parse()?;
        if whole.width().max(whole.height()) > MOST_SIDE {
            return Err(too_large());
        }
        let pairs = digits(places, 36).filter(|it| it.len() == whole.area().div_ceil(2));
        let places = pairs
            .ok_or_else(damaged)?
            .into_iter()
            .flat_map(|it| [it / 6, it % 6]);
        let places = Vec::from_iter(whole.cells().zip(places.map(Place::of_number)));
        let all = |is_wanted: fn(Place) -> bool| {
            places
                .iter()
                .filter(move |it| is_wanted(it.1))
                .map(|it| it.0)
        };
        let grid = whole.with_holes(all(|it| it == Place::Hole))?;
        check_grid(grid)?;

        let regions = regions
            .iter()
            .map(|it| read_region(grid, it).ok_or_else(damaged));
        let regions: Vec<Region> = regions.collect::<Result<_, _>>()?;
        let (lines, colours): (Vec<_>, Vec<_>) =
            regions.iter().partition(|it| it.label().is_some());
        if lines.len() > MOST_LINES || colours.len() > MOST_COLOURS {
            return Err(too_large());
        }
        // A hole has room for one label, and a cell for one colour.
        let mut marked = Vec::from_iter(lines.iter().filter_map(|it| it.label()));
        marked.extend(colours.iter().flat_map(|it| &it.cells));
        marked.sort_unstable();
        if marked.windows(2).any(|it| it[0] == it[1]) {
            return Err(damaged());
        }
        let silent = all(|it| {
            matches!(
                it,
                Place::Safe {
                    is_silent: true,
                    ..
                }
            )
        });
        Ok(Self {
            layout: Layout::new(grid, all(|it| it == Place::Mine))?.with_silent(silent.collect()),
            open: all(|it| matches!(it, Place::Safe { is_open: true, .. })).collect(),
            regions,
        })
    }
}

fn digits(text: &str, base: u32) -> Option<Vec<u32>> {
    text.chars().map(|it| it.to_digit(base)).collect()
}

fn read_region(grid: Grid, text: &str) -> Option<Region> {
    if let Some(bits) = text.strip_prefix(COLOUR) {
        let bits = digits(bits, 32)?;
        let holds = |index: usize| {
            bits.get(index / 5)
                .is_some_and(|it| it >> (index % 5) & 1 == 1)
        };
        let cells = Vec::from_iter(grid.cells().filter(|&it| holds(grid.index(it))));
        return (!cells.is_empty()).then_some(Region {
            kind: RegionKind::Colour,
            cells,
        });
    }
    let direction = DIRECTIONS.iter().position(|&it| text.starts_with(it))?;
    let [x, y] = digits(&text[1..], 36)?.try_into().ok()?;
    Region::line(grid, Cell::new(x as u8, y as u8), Direction::ALL[direction])
}
