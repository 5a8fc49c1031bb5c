//! Sets of unknown cells that can be played on their own, and lists of their layouts.

use crate::solver::{Knowledge, Odds, Spot};

/// A layout of a region is a bit per cell.
pub(super) const MOST_CELLS: usize = 64;

/// Listing gives up after this many tries for each layout that it may find.
const TRIES_PER_LAYOUT: usize = 100;
const TRIES_PER_STEP: usize = 200_000;

/// Cells with a known number of mines, which neither tell nor learn anything about any others. The
/// chance of winning is the product of the regions' chances, in whatever order they are played.
#[derive(Debug)]
pub(super) struct Region {
    pub(super) cells: Vec<Spot>,
    mines: u32,
}

/// The regions that are small enough to list, and whether they cover every unknown cell.
pub(super) fn regions(known: &Knowledge, odds: &Odds, most_layouts: usize) -> (Vec<Region>, bool) {
    let mut regions = Vec::new();
    let mut rest = Region {
        cells: Vec::new(),
        mines: known.mines_left() as u32,
    };
    for part in &odds.frontier.parts {
        let cells = odds.frontier.cells_of(part);
        let is_enclosed = || {
            let neighbours = |&cell: &Spot| known.around(cell, known.at(cell).unknown);
            cells.len() <= MOST_CELLS
                && cells
                    .iter()
                    .flat_map(neighbours)
                    .all(|it| cells.contains(&it))
        };
        match part.fixed_mines.filter(|_| is_enclosed()) {
            Some(mines) => {
                rest.mines -= mines;
                regions.push(Region {
                    cells: cells.to_vec(),
                    mines,
                });
            }
            None => rest.cells.extend(cells),
        }
    }
    // Each enclosed region at least doubles the count.
    let most_bits = f64::from(most_layouts.ilog2() + 1) + regions.len() as f64;
    let layouts = odds.layouts.filter(|layouts| layouts.bits() < most_bits);
    let few =
        layouts.is_some_and(|it| !regions.is_empty() || it.plain() < most_layouts as f64 + 0.5);
    let size = rest.cells.len() + odds.frontier.interior;
    if few && (1..=MOST_CELLS).contains(&size) {
        rest.cells.extend(known.interior());
        regions.push(rest);
        return (regions, true);
    }
    (regions, size == 0)
}

impl Region {
    /// The region's cells that touch `spot`.
    pub(super) fn around(&self, known: &Knowledge, spot: Spot) -> u64 {
        (known.around(spot, known.at(spot).unknown))
            .filter_map(|other| self.cells.iter().position(|&cell| cell == other))
            .fold(0, |set, index| set | 1 << index)
    }
}

/// Lists the layouts of a region, a step at a time.
#[derive(Debug)]
pub(super) struct Listing {
    pub(super) region: Region,
    pub(super) layouts: Vec<u64>,
    /// For each cell, the sets that it is in and the mines that each must hold.
    sums: Vec<Vec<(u64, u32)>>,
    /// The layouts to complete, after the first cell that each leaves open.
    partial: Vec<(usize, u64)>,
    most: usize,
    tries: usize,
}

impl Listing {
    pub(super) fn new(known: &Knowledge, region: Region, most: usize) -> Self {
        let everything = (u64::MAX >> (MOST_CELLS - region.cells.len()), region.mines);
        let sums = (region.cells.iter())
            .map(|&cell| {
                (known.around(cell, known.at(cell).open))
                    .map(|clue| (region.around(known, clue), known.at(clue).need as u32))
                    .chain([everything])
                    .collect()
            })
            .collect();
        Self {
            region,
            layouts: Vec::new(),
            sums,
            partial: vec![(0, 0)],
            most,
            tries: 0,
        }
    }

    /// At the end, whether the list is complete. It is not if there are too many layouts.
    pub(super) fn step(&mut self) -> Option<bool> {
        for _ in 0..TRIES_PER_STEP {
            if self.tries == TRIES_PER_LAYOUT * self.most || self.layouts.len() > self.most {
                return Some(false);
            }
            self.tries += 1;
            let Some((cell, mines)) = self.partial.pop() else {
                return Some(true);
            };
            let Some(sums) = self.sums.get(cell) else {
                self.layouts.push(mines);
                continue;
            };
            let (mut may_be_clear, mut may_be_mine) = (true, true);
            for &(cells, sum) in sums {
                let need = sum - (mines & cells).count_ones();
                may_be_clear &= need < (cells >> cell).count_ones();
                may_be_mine &= need > 0;
            }
            self.partial
                .extend(may_be_clear.then_some((cell + 1, mines)));
            self.partial
                .extend(may_be_mine.then_some((cell + 1, mines | 1 << cell)));
        }
        None
    }
}
