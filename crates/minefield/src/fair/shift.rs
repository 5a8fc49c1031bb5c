//! Clearing a cell when the layouts are too many to count: a search outward from the layout in
//! hand, which flips one cell after another until every number is right again.

use crate::{Cell, Grid, Layout, Position, random::Random, solver::Analysis};

/// The most work that is done, counted in cells and numbers looked at.
const WORK: u32 = 300_000;

/// A layout that fits `position` as `layout` does, but with `cells` clear, if one is found.
pub(super) fn clear(
    position: &Position,
    layout: &Layout,
    analysis: &Analysis,
    cells: &[Cell],
    random: &mut Random,
) -> Option<Layout> {
    let grid = position.grid();
    let is_open = |cell| position.tile(cell).is_open();
    let is_fixed = |c| is_open(c) || analysis.is_mine(c);
    let (mut frontier, mut interior): (Vec<Cell>, Vec<Cell>) = (grid.cells())
        .filter(|&other| !cells.contains(&other) && !is_fixed(other))
        .partition(|&other| grid.neighbours(other).any(is_open));
    let count = frontier.len();
    random.choose(&mut frontier, count);
    let mut search = Search {
        position,
        grid,
        is_mine: grid.cells().map(|c| layout.is_mine(c)).collect(),
        is_fixed: grid.cells().map(is_fixed).collect(),
        excess: vec![0; grid.area()],
        wrong: Vec::new(),
        frontier: &frontier,
        interior_cells: interior.len() as i32,
        interior_mines: interior.iter().filter(|&&c| layout.is_mine(c)).count() as i32,
        work: 0,
        work_limit: 0,
        random,
    };
    for &cell in cells {
        search.is_fixed[grid.index(cell)] = true;
        if layout.is_mine(cell) {
            search.flip(cell);
        }
    }
    if !search.run() {
        return None;
    }
    interior
        .iter()
        .for_each(|&c| search.is_mine[grid.index(c)] = false);
    let scattered = (search.random).choose(&mut interior, search.interior_mines as usize);
    let placed = grid.cells().filter(|&c| search.is_mine[grid.index(c)]);
    Layout::new(grid, placed.chain(scattered.iter().copied())).ok()
}

struct Search<'a> {
    position: &'a Position,
    grid: Grid,
    is_mine: Vec<bool>,
    /// Cells that this branch of the search may not flip.
    is_fixed: Vec<bool>,
    /// For each open cell, the mines around it minus its number.
    excess: Vec<i8>,
    /// The open cells with an excess other than zero.
    wrong: Vec<Cell>,
    frontier: &'a [Cell],
    /// Cells that touch no number take up the mines that the frontier gains or loses.
    interior_cells: i32,
    interior_mines: i32,
    work: u32,
    work_limit: u32,
    random: &'a mut Random,
}

impl<'a> Search<'a> {
    /// Tries short chains before long ones, and starts afresh now and then, since one bad choice
    /// near the start can take very long to refute.
    fn run(&mut self) -> bool {
        for round in 1u32.. {
            // 16, 32, 16, 64… up to 256, which bounds the recursion.
            let depth = 16 << round.trailing_zeros().min(4);
            self.work += 1;
            self.work_limit = WORK.min(self.work + 512 * depth);
            if self.mend(depth) {
                return true;
            }
            if self.work >= WORK {
                break;
            }
        }
        false
    }

    /// Puts every number and the total right with at most `depth` flips, or changes nothing.
    fn mend(&mut self, depth: u32) -> bool {
        if self.wrong.is_empty() && (0..=self.interior_cells).contains(&self.interior_mines) {
            return true;
        }
        // A flip puts a few numbers right at best, so a chain with more to do is hopeless.
        if depth == 0 || self.wrong.len() as u32 > 4 * depth.min(8) {
            return false;
        }
        let options = self.options();
        let mut tried = 0;
        for &cell in &options {
            if self.work >= self.work_limit {
                break;
            }
            // It stays fixed for the later options, which need not try what this one has.
            self.is_fixed[self.grid.index(cell)] = true;
            tried += 1;
            self.flip(cell);
            if self.mend(depth - 1) {
                return true;
            }
            self.flip(cell);
        }
        for &cell in &options[..tried] {
            self.is_fixed[self.grid.index(cell)] = false;
        }
        false
    }

    /// Cells of which one must be flipped, the most promising first.
    fn options(&mut self) -> Vec<Cell> {
        let can_flip = |cell, is_mine| {
            let index = self.grid.index(cell);
            !self.is_fixed[index] && self.is_mine[index] == is_mine
        };
        let remedies = |number| {
            let has_too_many = self.excess[self.grid.index(number)] > 0;
            (self.grid.neighbours(number)).filter(move |&cell| can_flip(cell, has_too_many))
        };
        let tightest = self.wrong.iter().min_by_key(|&&it| remedies(it).count());
        let mut options: Vec<Cell> = match tightest {
            Some(&number) => remedies(number).collect(),
            None => {
                // Only the total is wrong, and a chain from anywhere may put it right.
                const STARTS: usize = 32;
                let (front, back) = self
                    .frontier
                    .split_at(self.random.below(self.frontier.len() + 1));
                let cells = back.iter().chain(front).copied();
                let has_too_many = self.interior_mines < 0;
                cells
                    .filter(|&c| can_flip(c, has_too_many))
                    .take(STARTS)
                    .collect()
            }
        };
        let count = options.len();
        self.work += (1 + self.wrong.len() + count) as u32;
        self.random.choose(&mut options, count);
        options.sort_by_cached_key(|&cell| self.harm(cell));
        options
    }

    /// How much further from right the numbers would be with `cell` flipped.
    fn harm(&self, cell: Cell) -> i8 {
        let change = self.change(cell);
        (self.numbers_around(cell))
            .map(|number| self.excess[self.grid.index(number)])
            .map(|excess| (excess + change).abs() - excess.abs())
            .sum()
    }

    fn flip(&mut self, cell: Cell) {
        let change = self.change(cell);
        self.is_mine[self.grid.index(cell)] ^= true;
        self.interior_mines -= i32::from(change);
        for number in self.numbers_around(cell) {
            let excess = &mut self.excess[self.grid.index(number)];
            *excess += change;
            if *excess == change {
                self.wrong.push(number);
            } else if *excess == 0 {
                self.wrong.retain(|&other| other != number);
            }
        }
    }

    /// What flipping `cell` adds to the mines around it.
    fn change(&self, cell: Cell) -> i8 {
        1 - 2 * i8::from(self.is_mine[self.grid.index(cell)])
    }

    fn numbers_around(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<'a> {
        let position = self.position;
        (self.grid.neighbours(cell)).filter(move |&other| position.tile(other).is_open())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Start, Tile, solver};

    /// Here the solver can say which cells may be clear, which past its limit it cannot.
    #[test]
    fn it_clears_nearly_every_cell_that_can_be_clear() {
        let sizes = ["6x6/12", "9x9/30", "16x16/70", "30x16/170"];
        let (mut cleared, mut missed) = (0, 0);
        for (seed, size) in (0..200).zip(sizes.iter().cycle()) {
            let layout = Layout::deal(size.parse().unwrap(), Cell::new(0, 0), Start::Safe, seed);
            let mut random = Random::new(!seed);
            let is_open: Vec<bool> = (layout.grid().cells())
                .map(|c| !layout.is_mine(c) && random.below(2) == 0)
                .collect();
            let showing = |layout: &Layout| {
                Position::from_fn(layout.size(), |cell| {
                    match is_open[layout.grid().index(cell)] {
                        true if !layout.is_mine(cell) => Tile::Open(layout.number(cell)),
                        _ => Tile::BLANK,
                    }
                })
            };
            let position = showing(&layout);
            let exact = solver::analyze(&position).unwrap();
            let rough = solver::analyze_within(&position, 0).unwrap();
            for cell in layout
                .mines()
                .filter(|&it| exact.is_exact() && !exact.is_mine(it))
            {
                let Some(new) = clear(&position, &layout, &rough, &[cell], &mut random) else {
                    missed += 1;
                    continue;
                };
                assert!(showing(&new) == position && !new.is_mine(cell));
                cleared += 1;
            }
        }
        assert!(cleared > 1000 * missed.max(1), "{missed} beside {cleared}");
    }
}
