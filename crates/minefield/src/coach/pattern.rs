//! The names that players give to numbers along a wall of covered cells.

use super::facts::{Clue, Facts, steps};
use crate::{Cell, phrase, text::Phrase};

/// What the numbers need, in a row from the far one of a pair through the near one. Longest first.
const PATTERNS: [(&str, &[u8]); 4] = [
    ("1-2-2-1", &[1, 2, 2, 1]),
    ("1-2-1", &[1, 2, 1]),
    ("1-2", &[1, 2]),
    ("1-1", &[1, 1]),
];

/// A sentence that names the pattern which starts with `far` and `near`, if there is one.
pub(super) fn name(facts: &Facts, near: &Clue, far: &Clue) -> Option<Phrase> {
    if steps(near.at, far.at) != 1 {
        return None;
    }
    let onward = |from: u8, to: u8, by| {
        u8::try_from(i16::from(from) + (i16::from(to) - i16::from(from)) * by).ok()
    };
    let row: Vec<Clue> = (0..4)
        .map_while(|by| {
            let x = onward(far.at.x, near.at.x, by)?;
            let y = onward(far.at.y, near.at.y, by)?;
            facts.clue(facts.grid.check(Cell::new(x, y)).ok()?)
        })
        .collect();
    let side = |cell: &Cell| {
        if near.at.y == far.at.y {
            cell.y
        } else {
            cell.x
        }
    };
    let wall = side(near.cells().first()?);
    PATTERNS.iter().find_map(|&(name, needs)| {
        let clues = row.get(..needs.len())?;
        let fits = clues.iter().zip(needs).all(|(clue, &need)| {
            clue.need == need && clue.cells().iter().all(|cell| side(cell) == wall)
        });
        let id = match (clues.iter().any(|clue| clue.flags() > 0), needs.len()) {
            (true, _) => "hint-pattern-disguised",
            (false, 2) => "hint-pattern",
            (false, _) => "hint-pattern-part",
        };
        fits.then(|| phrase!(id, name = name))
    })
}
