//! Finds the numbers that make a position impossible.

use super::{
    facts::{Clue, Facts},
    wide::numbers_that_clash,
};
use crate::{
    Cell, Position, Steps, Tile,
    solver::{self, Clash},
    support::job::at_once,
};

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
    at_once(find(position))
}

/// [`clash`] as a job.
pub fn clash_in_steps(position: Position) -> Steps<Vec<Cell>> {
    Steps::new(|_| async move { find(&position).await })
}

async fn find(position: &Position) -> Vec<Cell> {
    let (Some(place), grid) = (solver::contradiction(position).await, position.grid()) else {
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
    let near = Vec::from_iter(grid.block(place));
    // Two numbers are the easiest to see: one needs more than the other lets it have.
    let pair = grid
        .cells()
        .filter_map(|at| facts.clue(at))
        .find_map(|one| {
            let own = |other: &Clue| one.cells().iter().filter(|&&it| !other.touches(it)).count();
            let mut others = one.cells().iter().flat_map(|&it| facts.clues_around(it));
            let other = others.find(|it| usize::from(one.need) > usize::from(it.need) + own(it))?;
            Some(vec![one, other])
        });
    let found = match pair {
        Some(pair) => Clash::Among(pair),
        None => numbers_that_clash(&facts, &near, (&[], 0)).await,
    };
    let numbers = match found {
        Clash::Among(numbers) => numbers,
        _ => Vec::from_iter(near.iter().filter_map(|&at| facts.clue(at))),
    };
    let is_named = |&cell: &Cell| numbers.iter().any(|it| it.at == cell);
    grid.cells().filter(is_named).collect()
}
