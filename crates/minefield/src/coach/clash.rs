//! Finds the numbers that make a position impossible.

use super::{
    facts::{Clue, Facts},
    refute::Refutation,
};
use crate::{Cell, Position, Tile, solver};

const MOST_NUMBERS: usize = 48;
const MOST_WORK: usize = 150_000;

/// Numbers that cannot all be met, with none to spare where the search is short. There are none if some
/// layout fits, or if only the total of mines is wrong.
///
/// ```
/// use minefield::{Cell, coach};
///
/// let position = "5x2x2\nHHHHH\n13211".parse()?;
/// assert_eq!(coach::clash(&position), [Cell::new(0, 1), Cell::new(1, 1)]);
/// # Ok::<(), minefield::Error>(())
/// ```
pub fn clash(position: &Position) -> Vec<Cell> {
    let (Some(place), grid) = (solver::contradiction(position), position.grid()) else {
        return Vec::new();
    };
    let is_starved = |&cell: &Cell| {
        let room = grid
            .neighbours(cell)
            .filter(|&it| !position.tile(it).is_open())
            .count();
        matches!(position.tile(cell), Tile::Open(number) if usize::from(number) > room)
    };
    if let Some(cell) = grid.cells().find(is_starved) {
        return vec![cell];
    }
    let facts = Facts::new(position, |_| false);
    let mut clues = Vec::from_iter(grid.block(place).filter_map(|at| facts.clue(at)));
    let (nearest, mut next) = (clues.len(), 0);
    while let Some(clue) = clues
        .get(next)
        .copied()
        .filter(|_| clues.len() < MOST_NUMBERS)
    {
        for other in clue
            .cells()
            .iter()
            .flat_map(|&cell| facts.clues_around(cell))
        {
            clues.extend(clues.iter().all(|it| it.at != other.at).then_some(other));
        }
        next += 1;
    }
    let refute =
        |clues: &[Clue], work: &mut usize| Some(Refutation::find(clues, &[], work)?.clues());
    let work = &mut { MOST_WORK };
    let mut used = refute(&clues, work).unwrap_or_else(|| clues[..nearest].to_vec());
    for spare in clues.iter().rev() {
        let fewer = Vec::from_iter(
            clues
                .iter()
                .copied()
                .filter(|it| it.at != spare.at && used.iter().any(|other| other.at == it.at)),
        );
        if used.iter().any(|it| it.at == spare.at) {
            used = refute(&fewer, work).unwrap_or(used);
        }
    }
    grid.cells()
        .filter(|&cell| used.iter().any(|it| it.at == cell))
        .collect()
}
