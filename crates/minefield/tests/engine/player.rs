//! The computer player, against exhaustive optimal play.

use std::collections::HashMap;

use minefield::{
    Cell, Grid, Job,
    player::{Adviser, Effort},
};
use proptest::prelude::*;

use crate::{
    solver::{layouts, small_positions},
    support::seeded,
};

/// Optimal play by trying every cell in every position, with no cleverness.
struct Exhaustive {
    grid: Grid,
    memory: HashMap<Vec<u32>, usize>,
}

impl Exhaustive {
    /// How many of `layouts` the best play wins.
    fn wins(&mut self, layouts: Vec<u32>) -> usize {
        if let Some(&wins) = self.memory.get(&layouts) {
            return wins;
        }
        let after = self
            .grid
            .cells()
            .filter_map(|cell| self.wins_after(&layouts, cell));
        let wins = after.max().unwrap_or(layouts.len());
        self.memory.insert(layouts, wins);
        wins
    }

    /// The same after revealing `cell`, unless that changes nothing.
    fn wins_after(&mut self, layouts: &[u32], cell: Cell) -> Option<usize> {
        let grid = self.grid;
        let is_mine = |layout: u32, cell| layout >> grid.index(cell) & 1 == 1;
        let mut by_number = vec![Vec::new(); 9];
        for &layout in layouts.iter().filter(|&&it| !is_mine(it, cell)) {
            by_number[grid
                .neighbours(cell)
                .filter(|&it| is_mine(layout, it))
                .count()]
            .push(layout);
        }
        by_number.retain(|subset| !subset.is_empty());
        (by_number.first()?.len() < layouts.len())
            .then(|| by_number.into_iter().map(|subset| self.wins(subset)).sum())
    }
}

proptest! {
    #![proptest_config(seeded(2500))]

    #[test]
    fn endgames_equal_exhaustive_optimal_play(position in small_positions(5)) {
        let (grid, layouts) = (position.grid(), layouts(&position));
        let mines_on = |cell| layouts.iter().filter(|&it| it >> grid.index(cell) & 1 == 1).count();
        let covered = || grid.cells().filter(|&it| !position.tile(it).is_open());
        let Some(advice) = Adviser::new(position.clone(), Effort::Normal).finish().unwrap() else {
            prop_assert!(covered().all(|cell| mines_on(cell) == layouts.len()));
            return Ok(());
        };
        let count = layouts.len() as f64;
        prop_assert!(advice.exact && !position.tile(advice.cell).is_open());
        prop_assert!((1.0 - advice.safety - mines_on(advice.cell) as f64 / count).abs() < 1e-12);
        prop_assert_eq!(advice.safety == 1.0, covered().any(|cell| mines_on(cell) == 0));
        if advice.safety < 1.0 && layouts.len() <= 250 {
            let mut oracle = Exhaustive { grid, memory: HashMap::new() };
            let best = oracle.wins(layouts.clone());
            prop_assert!((advice.win_chance.unwrap() - best as f64 / count).abs() < 1e-12);
            prop_assert_eq!(oracle.wins_after(&layouts, advice.cell), Some(best));
        }
    }
}
