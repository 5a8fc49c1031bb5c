//! Game IDs, as in Simon Tatham's Mines.

use std::{fmt, str::FromStr};

use sha1::{Digest, Sha1};

use super::grid_name::Prefix;
use crate::{Cell, Error, Layout, refusal};

/// A layout and its first click, written `WxH:x,y,u<hex>`, after any shape: `hex-9x10:…`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GameId {
    layout: Layout,
    first: Cell,
}

impl GameId {
    /// An ID whose first cell is on the board and safe.
    pub fn new(layout: Layout, first: Cell) -> Result<Self, Error> {
        if layout.is_mine(layout.grid().check(first)?) {
            return Err(refusal!(
                InvalidCell,
                "error-first-is-mine",
                cell = first.to_string()
            ));
        }
        Ok(Self { layout, first })
    }

    /// Gives a layout a first cell: the first zero in reading order, else the first safe cell.
    pub(crate) fn started(layout: Layout) -> Result<Self, Error> {
        let safe = layout.grid().cells().filter(|&cell| !layout.is_mine(cell));
        let first = safe.min_by_key(|&cell| layout.number(cell) > 0);
        Self::new(layout, first.unwrap_or_default())
    }

    /// The mines.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The cell that is opened first.
    pub fn first(&self) -> Cell {
        self.first
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let grid = self.layout.grid();
        let digits = &hex::encode(self.layout.bitmap())[..grid.area().div_ceil(4)];
        write!(f, "{grid}:{},u{digits}", self.first)
    }
}

impl FromStr for GameId {
    type Err = Error;

    /// Reads the plain (`u` or no letter) or masked (`m`) form, in any letter case and with any white space.
    /// The size may have a count of mines, and the first cell may be left out, as in Tatham's program.
    fn from_str(text: &str) -> Result<Self, Error> {
        let tidy = text.split_whitespace().collect::<String>().to_lowercase();
        let (prefix, size) = Prefix::split(tidy.split(':').next().unwrap_or_default())?;
        check_squares(size)?;
        let parts = || {
            let (_, rest) = tidy.split_once(':')?;
            let (width, height) = size.split_once('x')?;
            let height = without_options(height);
            let (first, mines) = rest
                .rsplit_once(',')
                .map_or((None, rest), |it| (Some(it.0), it.1));
            let digits = mines.strip_prefix(['u', 'm']).unwrap_or(mines);
            first
                .is_none_or(|it| it.contains(',') && !it.starts_with('r'))
                .then_some(())?;
            let (width, height) = (width.parse().ok()?, height.parse().ok()?);
            Some((width, height, first, mines.starts_with('m'), digits))
        };
        let (width, height, first, masked, digits) = parts()
            .ok_or_else(|| refusal!(Syntax, "error-id-syntax", text = Error::excerpt(text)))?;
        let grid = prefix.grid(width, height)?;
        // Rounding a side would put every mine somewhere else.
        if [width, height] != [grid.width(), grid.height()].map(usize::from) {
            return Err(refusal!(
                InvalidSize,
                "error-id-sides",
                grid = grid.to_string()
            ));
        }
        if let Some(stray) = digits.chars().find(|c| !c.is_ascii_hexdigit()) {
            let text = Error::excerpt(&stray.to_string());
            return Err(refusal!(Syntax, "error-id-digit", text = text));
        }
        let (needed, found) = (grid.area().div_ceil(4), digits.len());
        if found != needed {
            let grid = grid.to_string();
            return Err(refusal!(
                Syntax,
                "error-id-length",
                grid = grid,
                needed = needed,
                found = found
            ));
        }
        let padding = if found % 2 == 1 { "0" } else { "" };
        let mut bitmap = hex::decode([digits, padding].concat()).expect("checked to be hex");
        if masked {
            unmask(&mut bitmap, grid.area());
        }
        let layout = Layout::from_bitmap(grid, &bitmap)?;
        match first {
            Some(first) => Self::new(layout, first.parse()?),
            None => Self::started(layout),
        }
    }
}

/// Refuses a size such as `9x9n10t2`, where `t` and a number name one of the other grids of Tatham's program.
pub(crate) fn check_squares(size: &str) -> Result<(), Error> {
    let has_pair = |letter, before: fn(&u8) -> bool| {
        let is_there = |it: &[u8]| before(&it[0]) && it[1] == letter && it[2].is_ascii_digit();
        size.as_bytes().windows(3).any(is_there)
    };
    match has_pair(b'x', u8::is_ascii_digit) && has_pair(b't', u8::is_ascii_alphanumeric) {
        true => Err(refusal!(
            Unsupported,
            "error-id-grid",
            text = Error::excerpt(size)
        )),
        false => Ok(()),
    }
}

/// A size that ends in `n10` or `n10a`, without that.
pub(crate) fn without_options(size: &str) -> &str {
    let count = size.strip_suffix('a').unwrap_or(size);
    count
        .trim_end_matches(|it: char| it.is_ascii_digit())
        .strip_suffix('n')
        .unwrap_or(size)
}

/// Undoes the two rounds with which Tatham's program hides a layout from a casual reader.
fn unmask(bitmap: &mut [u8], cells: usize) {
    let (front, back) = bitmap.split_at_mut(bitmap.len() / 2);
    xor_stream(back, front);
    if let Some(last) = back.last_mut() {
        *last &= 0xff << (cells.next_multiple_of(8) - cells);
    }
    xor_stream(front, back);
}

fn xor_stream(target: &mut [u8], key: &[u8]) {
    let keyed = Sha1::new_with_prefix(key);
    let stream = (0u32..).flat_map(|n| keyed.clone().chain_update(n.to_string()).finalize());
    for (byte, mask) in target.iter_mut().zip(stream) {
        *byte ^= mask;
    }
}
