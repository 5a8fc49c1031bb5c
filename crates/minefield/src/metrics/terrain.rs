//! A layout divided into openings, their shores and islands.

use crate::{Cell, Grid, Layout};

/// The part that a cell plays in clearing a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ground {
    Mine,
    /// A zero, in the opening with this index.
    Opening(u16),
    /// A number that touches a zero, and so opens with it.
    Shore,
    /// A number that touches no zero, and so needs a click or a chord.
    Island,
}

pub(super) struct Terrain {
    grid: Grid,
    ground: Vec<Ground>,
    openings: Vec<Vec<Cell>>,
}

impl Terrain {
    pub(super) fn of(layout: &Layout) -> Self {
        let grid = layout.grid();
        let mut ground = vec![Ground::Island; grid.area()];
        let mut is_zero = vec![true; grid.area()];
        for mine in layout.mines() {
            ground[grid.index(mine)] = Ground::Mine;
            (grid.block(mine)).for_each(|cell| is_zero[grid.index(cell)] = false);
        }
        let zeros = groups(grid, is_zero);
        let mut openings = zeros.clone();
        for (index, zeros) in (0..).zip(&zeros) {
            for &zero in zeros {
                ground[grid.index(zero)] = Ground::Opening(index);
            }
        }
        // A number can be on the shore of two openings, and each must list it once.
        let mut listed_in = vec![usize::MAX; grid.area()];
        for (index, zeros) in zeros.iter().enumerate() {
            for cell in zeros.iter().flat_map(|&zero| grid.block(zero)) {
                let at = grid.index(cell);
                if !matches!(ground[at], Ground::Opening(_)) && listed_in[at] != index {
                    (ground[at], listed_in[at]) = (Ground::Shore, index);
                    openings[index].push(cell);
                }
            }
        }
        Self {
            grid,
            ground,
            openings,
        }
    }

    pub(super) fn grid(&self) -> Grid {
        self.grid
    }

    pub(super) fn at(&self, cell: Cell) -> Ground {
        self.ground[self.grid.index(cell)]
    }

    /// The cells that each opening uncovers: its zeros and its shore.
    pub(super) fn openings(&self) -> &[Vec<Cell>] {
        &self.openings
    }

    pub(super) fn islands(&self) -> u32 {
        let is_island = self.ground.iter().map(|&it| it == Ground::Island);
        groups(self.grid, is_island.collect()).len() as u32
    }

    /// The 3BV that is solved when just these cells are open.
    pub(super) fn bbbv_where(&self, is_open: impl Fn(Cell) -> bool) -> u32 {
        let is_solved = |cells: &&Vec<Cell>| {
            (cells.iter()).all(|&cell| is_open(cell) || self.at(cell) == Ground::Shore)
        };
        let numbers = (self.grid.cells()).filter(|&c| self.at(c) == Ground::Island && is_open(c));
        (self.openings.iter().filter(is_solved).count() + numbers.count()) as u32
    }
}

/// Sorts the cells that are `true` into groups that touch, corners included.
fn groups(grid: Grid, mut ungrouped: Vec<bool>) -> Vec<Vec<Cell>> {
    let mut claim = |cell: &Cell| std::mem::take(&mut ungrouped[grid.index(*cell)]);
    let mut groups = Vec::new();
    for start in grid.cells() {
        if !claim(&start) {
            continue;
        }
        let (mut group, mut explored) = (vec![start], 0);
        while let Some(&cell) = group.get(explored) {
            group.extend(grid.block(cell).filter(&mut claim));
            explored += 1;
        }
        groups.push(group);
    }
    groups
}
