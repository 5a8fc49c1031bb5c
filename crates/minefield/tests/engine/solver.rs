//! The solver, against brute force and `ms_toollib`.

use minefield::{Cell, Layout, Position, Size, Start, Tile, solver};
use proptest::prelude::*;

use crate::support::seeded;

/// Every layout that fits a small `position`, as a bit per cell.
pub fn layouts(position: &Position) -> Vec<u32> {
    let grid = position.grid();
    let bits = |cells: &mut dyn Iterator<Item = Cell>| cells.map(|it| 1 << grid.index(it)).sum();
    let covered: u32 = bits(&mut grid.cells().filter(|&it| !position.tile(it).is_open()));
    let mut sums = vec![(covered, position.size().mines() as u32)];
    for cell in grid.cells() {
        if let Tile::Open(number) = position.tile(cell) {
            sums.push((bits(&mut grid.neighbours(cell)), number.into()));
        }
    }
    std::iter::successors(Some(covered), |&set| Some(set.checked_sub(1)? & covered))
        .filter(|set| sums.iter().all(|(of, sum)| (set & of).count_ones() == *sum))
        .collect()
}

/// Small positions with any safe cells open, whether or not play could lead to them.
pub fn small_positions(most_side: usize) -> impl Strategy<Value = Position> {
    let opened = prop::collection::vec(prop::bool::weighted(0.4), 25);
    (2..=most_side, 2..=4usize, 0.0..0.6, any::<u64>(), opened).prop_map(
        |(width, height, density, seed, opened)| {
            let mines = 1 + (density * (width * height) as f64) as usize;
            let size = Size::new(width, height, mines).unwrap();
            let layout = Layout::deal(size, Cell::new(0, 0), Start::Safe, seed);
            shown(&layout, |cell| opened[size.grid().index(cell)])
        },
    )
}

fn shown(layout: &Layout, is_open: impl Fn(Cell) -> bool) -> Position {
    Position::from_fn(layout.size(), |cell| {
        if is_open(cell) && !layout.is_mine(cell) {
            Tile::Open(layout.number(cell))
        } else {
            Tile::BLANK
        }
    })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn equals_brute_force(
        mut position in small_positions(5),
        damage in prop::option::of((0..20usize, 0..4u8)),
        flag in 0..20usize,
        work in 0..600u64,
    ) {
        let grid = position.grid();
        if let Some((index, number)) = damage {
            position.set(grid.cell(index % grid.area()), Tile::Open(number));
        }
        let flag = grid.cell(flag % grid.area());
        if !position.tile(flag).is_open() {
            position.set(flag, Tile::FLAG);
        }
        let layouts = layouts(&position);
        let Ok(analysis) = solver::analyze(&position) else {
            prop_assert!(layouts.is_empty());
            return Ok(());
        };
        prop_assert!(analysis.is_exact() && !layouts.is_empty());
        let hurried = solver::analyze_within(&position, work).unwrap();
        for cell in grid.cells() {
            if position.tile(cell).is_open() {
                prop_assert_eq!(analysis.mine_probability(cell), None);
                continue;
            }
            let mined = layouts.iter().filter(|&set| set >> grid.index(cell) & 1 == 1).count();
            let chance = mined as f64 / layouts.len() as f64;
            prop_assert!((analysis.mine_probability(cell).unwrap() - chance).abs() < 1e-12);
            prop_assert_eq!(analysis.is_safe(cell), mined == 0);
            prop_assert_eq!(analysis.is_mine(cell), mined == layouts.len());

            let estimate = hurried.mine_probability(cell).unwrap();
            prop_assert!((0.0..=1.0).contains(&estimate));
            prop_assert!(!hurried.is_exact() || (estimate - chance).abs() < 1e-12);
            prop_assert!(!hurried.is_safe(cell) || mined == 0);
            prop_assert!(!hurried.is_mine(cell) || mined == layouts.len());
        }
    }
}
