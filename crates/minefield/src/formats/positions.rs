//! Positions as text (`.mine`): a line `WxHxMINES`, then a line per row.

use std::{
    fmt::{self, Write},
    str::FromStr,
};

use super::{Document, only, read_list, text::lines};
use crate::{Error, Layout, Mark, Position, Size, Tile, refusal};

impl fmt::Display for Position {
    /// Writes the header and the rows, each ending in a line break. A question mark is `H`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}x{}", self.grid(), self.size().mines())?;
        for row in self.tiles().chunks(self.grid().width().into()) {
            for tile in row {
                f.write_char(match *tile {
                    Tile::Open(number) => {
                        char::from_digit(number.into(), if self.grid().is_plain() { 9 } else { 13 })
                            .unwrap_or('H')
                    }
                    Tile::Covered(Mark::Flag) => 'F',
                    Tile::Covered(_) => 'H',
                })?;
            }
            f.write_char('\n')?;
        }
        Ok(())
    }
}

impl FromStr for Position {
    type Err = Error;

    /// Reads exactly one position, in any letter case and with any spaces and blank lines.
    fn from_str(text: &str) -> Result<Self, Error> {
        let documents = has_header(text).then(|| read_list(text)).transpose()?;
        match documents.map(only).transpose()? {
            Some(Document::Position(position)) => Ok(position),
            _ => Err(refusal!(Syntax, "error-position-missing")),
        }
    }
}

/// Reads the rows of a position that has no header. It has one mine until the caller learns how many.
///
/// Besides the symbols of a position, `.`, `#` and `-` are covered cells. A title line is passed over.
#[doc(hidden)]
pub fn read_grid(text: &str) -> Option<Position> {
    let plain = |line: &str| {
        line.replace(['.', '#', '-'], "H")
            .replace(char::is_whitespace, "")
    };
    let rows = lines(text).map(|it| it.1).skip_while(|line| is_prose(line));
    let rows = Vec::from_iter(rows.take(256).map(plain));
    let size = Size::new(rows.first()?.len(), rows.len(), 1).ok()?;
    read_rows(size, 0, &mut rows.iter().map(|row| (0, row.as_str()))).ok()
}

/// `text` with a flag on each mine that its positions give away by `?` or `M`.
pub(super) fn with_mines_flagged(text: &str) -> String {
    let flag = |line: &str| {
        if is_prose(line) {
            line.into()
        } else {
            line.replace(['?', 'M', 'm'], "F")
        }
    };
    text.split_inclusive(['\n', '\r']).map(flag).collect()
}

/// The layout of a position whose flags are all its mines, and fit its numbers.
pub(super) fn layout(position: &Position) -> Option<Layout> {
    let grid = position.grid();
    let layout = Layout::new(
        grid,
        grid.cells().filter(|&it| position.tile(it) == Tile::FLAG),
    )
    .ok()?;
    let fits = |cell| {
        !position.tile(cell).is_open() || position.tile(cell) == Tile::Open(layout.number(cell))
    };
    (layout.size() == position.size() && grid.cells().all(fits)).then_some(layout)
}

/// Whether some line of `text` is a header.
pub(super) fn has_header(text: &str) -> bool {
    lines(text).any(|(_, line)| header(line).is_some())
}

/// A header and its rows, which come after so many other lines.
pub(super) fn read(text: &str, lines_before: usize) -> Result<Position, Error> {
    let mut lines = lines(text).map(|(number, line)| (lines_before + number, line));
    let first = lines.next().and_then(|it| Some((it.0, header(it.1)?)));
    let (number, [width, height, mines]) =
        first.ok_or_else(|| refusal!(Syntax, "error-position-missing"))?;
    let size = Size::new(width, height, mines).map_err(|cause| cause.at_line(number))?;
    let position = read_rows(size, number, &mut lines)?;
    match stray_row(lines) {
        Some((number, cause)) => Err(cause.at_line(number)),
        None => Ok(position),
    }
}

/// The first of the `lines` between positions that looks like a piece of one. Prose, such as a title, does not.
pub(super) fn stray_row<'a>(
    mut lines: impl Iterator<Item = (usize, &'a str)>,
) -> Option<(usize, Error)> {
    let is_row = |line: &str| line.starts_with(|c| tile(c).is_some()) && !is_prose(line);
    let (number, line) = lines.find(|it| is_row(it.1))?;
    let cause = refusal!(Syntax, "error-position-header", text = Error::excerpt(line));
    Some((number, cause))
}

pub(super) fn header(line: &str) -> Option<[usize; 3]> {
    let mut numbers = line.split(['x', 'X', '×']).map(|it| it.trim().parse().ok());
    let header = [numbers.next()??, numbers.next()??, numbers.next()??];
    numbers.next().is_none().then_some(header)
}

/// Whether `line` has a letter that neither a row nor a header, however damaged, would have.
fn is_prose(line: &str) -> bool {
    (line.chars()).any(|c| c.is_alphabetic() && !"xXhHfFmM".contains(c))
}

fn tile(symbol: char) -> Option<Tile> {
    match symbol {
        '0'..='8' => Some(Tile::Open(symbol as u8 - b'0')),
        'H' | 'h' | '?' | 'M' | 'm' => Some(Tile::BLANK),
        'F' | 'f' => Some(Tile::FLAG),
        _ => None,
    }
}

fn read_rows<'a>(
    size: Size,
    header_line: usize,
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Result<Position, Error> {
    let grid = size.grid();
    let mut tiles = Vec::with_capacity(grid.area());
    for row in 0..grid.height() {
        let Some((number, line)) = lines.next() else {
            let cause = refusal!(
                Syntax,
                "error-position-rows",
                needed = grid.height(),
                found = row
            );
            return Err(cause.at_line(header_line));
        };
        read_row(line, grid.width(), &mut tiles).map_err(|cause| cause.at_line(number))?;
    }
    Ok(Position::from_fn(size, |cell| tiles[grid.index(cell)]))
}

fn read_row(line: &str, width: u8, tiles: &mut Vec<Tile>) -> Result<(), Error> {
    let before = tiles.len();
    for symbol in line.chars().filter(|c| !c.is_whitespace()) {
        let stray = || {
            refusal!(
                Syntax,
                "error-position-symbol",
                text = Error::excerpt(&symbol.to_string())
            )
        };
        tiles.push(tile(symbol).ok_or_else(stray)?);
    }
    let found = tiles.len() - before;
    if found != usize::from(width) {
        return Err(refusal!(
            Syntax,
            "error-position-columns",
            needed = width,
            found = found
        ));
    }
    Ok(())
}
