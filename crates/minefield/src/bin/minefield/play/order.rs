//! What the player types. Rows come first here, and both count from 1.

use minefield::{Cell, Error, Mark, Move, Position, Tile, formats, phrase, rules, text::Phrase};

/// A line of input, understood.
pub(super) enum Order {
    Play(Move),
    Hint,
    Help,
    Quit,
}

impl Order {
    /// Reads a line. A move that would do nothing in `position` is refused.
    pub(super) fn read(line: &str, position: &Position) -> Result<Self, Phrase> {
        let line = formats::tidy(line);
        let line = line.trim();
        let unknown = || phrase!("play-unknown", text = Error::excerpt(line));
        let place = line.trim_start_matches(|c: char| c.is_alphabetic() || c == '?');
        let make: fn(Cell) -> Move = match (&line[..line.len() - place.len()], place) {
            ("q" | "quit" | "exit", "") => return Ok(Self::Quit),
            ("h" | "hint", "") => return Ok(Self::Hint),
            ("?" | "help", "") => return Ok(Self::Help),
            ("", _) => Move::Reveal,
            ("c" | "chord", _) => Move::Chord,
            ("f" | "flag", _) => |cell| Move::Mark(cell, Mark::Flag),
            ("?", _) => |cell| Move::Mark(cell, Mark::Question),
            ("u" | "unmark", _) => |cell| Move::Mark(cell, Mark::None),
            _ => return Err(unknown()),
        };
        let numbers = (place.split(|c: char| c.is_whitespace() || c == ','))
            .filter(|word| !word.is_empty())
            .map(|word| word.parse::<i64>().ok());
        let [Some(row), Some(column)] = numbers.collect::<Vec<_>>()[..] else {
            return Err(unknown());
        };
        let grid = position.grid();
        let from_zero = |number| u8::try_from(number).ok()?.checked_sub(1);
        let cell = (from_zero(column).zip(from_zero(row)))
            .and_then(|(x, y)| grid.check(Cell::new(x, y)).ok())
            .ok_or_else(|| phrase!("play-outside", rows = grid.height(), columns = grid.width()))?;
        match why_idle(make(cell), cell, position) {
            Some(id) => Err(phrase!(id, cell = self::place(cell))),
            None => Ok(Self::Play(make(cell))),
        }
    }
}

/// A cell as the player types it.
pub(super) fn place(cell: Cell) -> String {
    format!("{} {}", cell.y + 1, cell.x + 1)
}

/// The message that says why `played` on `cell` would do nothing, if that is so.
fn why_idle(played: Move, cell: Cell, position: &Position) -> Option<&'static str> {
    let opens = !rules::targets(position.grid(), played, |it| position.tile(it)).is_empty();
    match (played, position.tile(cell)) {
        _ if opens => None,
        (Move::Chord(_), _) => Some("play-no-chord"),
        (_, Tile::Open(_)) => Some("play-open"),
        (Move::Reveal(_), _) => Some("play-flagged"),
        _ => None,
    }
}
