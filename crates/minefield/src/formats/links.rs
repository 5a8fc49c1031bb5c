//! Board links, as the ZiNi calculators write them: `?b=SIZE&m=MINES`.

use crate::{Error, GameId, Grid, Layout, refusal};

/// The sizes that `b` names by one digit, from 1.
const SIZES: [(usize, usize); 3] = [(9, 9), (16, 16), (30, 16)];

/// The end of a link to `layout`, from its `?`. Such links know only plain squares, so any other board gives a game ID.
///
/// ```
/// let id: minefield::GameId = "5x3:0,0,u1084".parse()?;
/// assert_eq!(minefield::formats::board_link(id.layout()), "?b=53&m=222");
/// # Ok::<(), minefield::Error>(())
/// ```
pub fn board_link(layout: &Layout) -> String {
    let grid = layout.grid();
    if !grid.is_plain() {
        return GameId::started(layout.clone())
            .expect("a layout has a safe cell")
            .to_string();
    }
    let (width, height) = (grid.width().into(), grid.height().into());
    let digits = usize::max(width, height).to_string().len();
    let size = match SIZES.iter().position(|&it| it == (width, height)) {
        Some(index) => (index + 1).to_string(),
        None => format!("{width:0digits$}{height:0digits$}"),
    };
    let bits = Vec::from_iter(grid.cells().map(|it| layout.is_mine(it)));
    format!("?b={size}&m={}", in_digits(&bits, 5))
}

/// `bits` in digits of so many each, high bit first and padded with zeros.
fn in_digits(bits: &[bool], each: usize) -> String {
    let value = |chunk: &[bool]| {
        (chunk
            .iter()
            .zip((0..each).rev())
            .map(|(&bit, place)| u32::from(bit) << place))
        .sum()
    };
    bits.chunks(each)
        .filter_map(|it| char::from_digit(value(it), 32))
        .collect()
}

/// The game ID, with no first cell, that a `word` of tidy text links to, if it is such a link.
pub(super) fn as_id(word: &str) -> Option<Result<String, Error>> {
    let field = |name| {
        let value = word
            .split(['?', '&', '#'])
            .find_map(|it| it.strip_prefix(name))?;
        value.split(|it: char| !it.is_ascii_alphanumeric()).next()
    };
    let (size, mines) = (field("b=")?, field("m=")?);
    let id = || {
        let (width, height) = match size.split_at(size.len() / 2) {
            ("", preset) => *SIZES.get(preset.parse::<usize>().ok()?.checked_sub(1)?)?,
            (width, height) => (width.parse().ok()?, height.parse().ok()?),
        };
        let grid = Grid::new(width, height)
            .ok()
            .filter(|it| it.area().div_ceil(5) == mines.len())?;
        let digits: Vec<u32> = mines
            .chars()
            .map(|it| it.to_digit(32))
            .collect::<Option<_>>()?;
        let bits = digits
            .iter()
            .flat_map(|digit| (0..5).rev().map(move |place| digit >> place & 1 == 1));
        Some(format!(
            "{grid}:u{}",
            in_digits(&Vec::from_iter(bits.take(grid.area())), 4)
        ))
    };
    Some(id().ok_or_else(|| refusal!(Syntax, "error-board-link", text = Error::excerpt(word))))
}
