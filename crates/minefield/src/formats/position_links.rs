//! Links to a position: our own `position=5x2x3.HHHHF.12121`, and JSMinesweeper's `?analysis=CODE`.

use super::ids::unescaped;
use crate::{Cell, Error, Grid, Position, refusal};

const DIGITS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/// The symbols of JSMinesweeper's code, and how many of the digits each has. `?` is a known mine with no flag,
/// and `f` is a flag too many, which the numbers around it do not count.
const SYMBOLS: [(char, usize); 13] = [
    ('0', 10),
    ('1', 7),
    ('2', 5),
    ('3', 5),
    ('4', 4),
    ('5', 3),
    ('6', 3),
    ('7', 1),
    ('8', 1),
    ('?', 4),
    ('H', 10),
    ('F', 8),
    ('f', 1),
];

/// The code that follows `#` in a link to `position`.
///
/// ```
/// let position = "3x2x1\nH10\n110".parse()?;
/// assert_eq!(minefield::formats::position_link(&position), "position=3x2x1.H10.110");
/// # Ok::<(), minefield::Error>(())
/// ```
pub fn position_link(position: &Position) -> String {
    let rows = position.to_string();
    format!("position={}", rows.trim_end().replace('\n', "."))
}

/// The position that each link in `text` leads to, as the lines of a `.mine` file.
pub(super) fn find_all(text: &str) -> Vec<Result<String, Error>> {
    if !text.contains(['=', '＝', '%']) {
        return Vec::new();
    }
    let read = |word: &str| {
        let lower = word.to_ascii_lowercase();
        let field = |name: &str, also: &str| {
            let rest = &word[lower.find(name)? + name.len()..];
            rest.split(|it: char| !it.is_ascii_alphanumeric() && !also.contains(it))
                .next()
        };
        let damaged = || refusal!(Syntax, "error-position-link", text = Error::excerpt(word));
        match field("position=", ".") {
            Some(rows) => Some(Ok(rows.replace('.', "\n"))),
            None => field("analysis=", "").map(|code| unpack(code).ok_or_else(damaged)),
        }
    };
    Vec::from_iter(unescaped(text).split_whitespace().filter_map(read))
}

fn unpack(code: &str) -> Option<String> {
    let digits: Vec<usize> = code
        .chars()
        .map(|it| DIGITS.find(it))
        .collect::<Option<_>>()?;
    let (header, runs) = digits.split_at_checked(8)?;
    let [width, height, mines] = [&header[..2], &header[2..4], &header[4..]]
        .map(|it| number(it.iter().copied(), DIGITS.len()));
    let grid = Grid::new(width, height).ok()?;

    let meanings = SYMBOLS
        .iter()
        .flat_map(|&(symbol, base)| (0..base).map(move |value| (symbol, base, value)));
    let meanings = Vec::from_iter(meanings);
    let mut cells = Vec::new();
    for run in runs.chunk_by(|&a, &b| meanings[a].0 == meanings[b].0) {
        let (symbol, base, _) = meanings[run[0]];
        let length = match base {
            1 => run.len(),
            _ => number(run.iter().map(|&it| meanings[it].2), base),
        };
        (length <= grid.area() - cells.len()).then_some(())?;
        cells.extend(std::iter::repeat_n(symbol, length));
    }
    (cells.len() == grid.area()).then_some(())?;

    let mut text = format!("{grid}x{mines}");
    let symbol = |cell: Cell| cells[grid.index(cell)];
    for cell in grid.cells() {
        text.extend((cell.x == 0).then_some('\n'));
        let taken_off = grid
            .neighbours(cell)
            .filter(|&it| matches!(symbol(it), 'F' | '?'));
        text.push(match symbol(cell).to_digit(9) {
            Some(rest) => char::from_digit(rest + taken_off.count() as u32, 9)?,
            None => symbol(cell),
        });
    }
    Some(text)
}

fn number(digits: impl Iterator<Item = usize>, base: usize) -> usize {
    digits.fold(0, |sum, it| sum.saturating_mul(base).saturating_add(it))
}
