//! The solver and the coach on random graphs, against brute force.

use minefield::{
    Grid, Job, Layout, Position, Shape, Size, Start, Tile, Tiling,
    coach::{HintKind, Hinter},
    generator::NoGuess,
    solver,
};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

const CELLS: usize = 14;

/// A board on which each cell touches those in its mask. Two cells touch by a corner that only they have.
fn random_graph(seed: u64, random: &mut ChaCha8Rng) -> (Grid, [u32; CELLS]) {
    let own = |cell: usize| Vec::from_iter((1..4).map(|it| [-f64::from(it), cell as f64]));
    let (mut outlines, mut masks) = (Vec::from_iter((0..CELLS).map(own)), [0u32; CELLS]);
    let density = random.random_range(0.1..0.95);
    for (a, b) in (0..CELLS).flat_map(|a| (0..a).map(move |b| (a, b))) {
        if random.random_bool(density) && masks[a].count_ones().max(masks[b].count_ones()) < 12 {
            for (cell, other) in [(a, b), (b, a)] {
                masks[cell] |= 1 << other;
                outlines[cell].push([a as f64, b as f64]);
            }
        }
    }
    let name = String::from_iter(
        seed.to_string()
            .bytes()
            .map(|it| char::from(it - b'0' + b'a')),
    );
    let tiling = Tiling {
        name: format!("graph{name}").leak(),
        columns: CELLS as u8 / 2,
        block: [100.0, 100.0],
        outlines: Vec::from_iter(outlines.into_iter().map(|it| &*it.leak())).leak(),
        can_wrap: false,
    };
    (
        Grid::shaped(Shape::new(Box::leak(tiling.into())), CELLS / 2, 2).unwrap(),
        masks,
    )
}

fn as_bits(layout: &Layout) -> u32 {
    layout.mines().map(|it| 1 << layout.grid().index(it)).sum()
}

/// Every layout with as many mines as `truth`, in which the cells `numbers` show the same.
fn fitting(masks: &[u32; CELLS], truth: u32, numbers: u32) -> Vec<u32> {
    let shows_the_same = |layout: u32, cell: usize| {
        (layout & masks[cell]).count_ones() == (truth & masks[cell]).count_ones()
    };
    let all =
        (0u32..1 << CELLS).filter(|it| it.count_ones() == truth.count_ones() && it & numbers == 0);
    all.filter(|&it| (0..CELLS).all(|cell| numbers >> cell & 1 == 0 || shows_the_same(it, cell)))
        .collect()
}

#[test]
fn odds_and_hints_match_brute_force() {
    let (mut proofs, mut highest) = (0, 0);
    for seed in 0..300 {
        let random = &mut ChaCha8Rng::seed_from_u64(seed);
        let (grid, masks) = random_graph(seed, random);
        let size = Size::on(grid, random.random_range(1..13)).unwrap();
        let truth = as_bits(&Layout::deal(size, grid.centre(), Start::Safe, seed));
        let open = !truth & (random.random_range(0..1 << CELLS) | 1 << grid.index(grid.centre()));
        let position = Position::from_fn(size, |cell| match grid.index(cell) {
            index if open >> index & 1 == 1 => {
                highest = highest.max((truth & masks[index]).count_ones());
                Tile::Open((truth & masks[index]).count_ones() as u8)
            }
            _ => Tile::BLANK,
        });
        let layouts = fitting(&masks, truth, open);
        let chance = |index: usize| {
            layouts.iter().filter(|&it| it >> index & 1 == 1).count() as f64 / layouts.len() as f64
        };
        let analysis = solver::analyze(&position).unwrap();
        let rough = solver::analyze_within(&position, 0).unwrap();
        for index in (0..CELLS).filter(|it| open >> it & 1 == 0) {
            let ours = analysis.mine_probability(grid.cell(index)).unwrap();
            assert!(
                (ours - chance(index)).abs() < 1e-12,
                "{seed}: {ours} at {index}"
            );
            let estimate = rough.mine_probability(grid.cell(index)).unwrap();
            assert!(
                estimate == chance(index) || (estimate > 0.0 && estimate < 1.0),
                "{seed}: {estimate}"
            );
        }

        let hint = Hinter::new(position, None).finish().unwrap().unwrap();
        let (subject, is_mine) = (grid.index(hint.cell), hint.kind == HintKind::Mine);
        if hint.kind == HintKind::Guess {
            assert!(
                (0..CELLS).all(|it| open >> it & 1 == 1 || chance(it) > 0.0 && chance(it) < 1.0),
                "{seed}"
            );
            continue;
        }
        // The numbers that it names are enough, with the total only if it says so.
        let reasons = Vec::from_iter(hint.because.iter().map(|&it| masks[grid.index(it)]));
        let fits = |layout: &u32| {
            layout & open == 0
                && (!hint.uses_total || layout.count_ones() == truth.count_ones())
                && reasons
                    .iter()
                    .all(|it| (layout & it).count_ones() == (truth & it).count_ones())
        };
        assert!(
            (0..1 << CELLS)
                .filter(fits)
                .all(|it| (it >> subject & 1 == 1) == is_mine),
            "{seed}"
        );
        proofs += usize::from(reasons.len() > 1);
    }
    assert!(proofs > 20 && highest > 9, "{proofs} {highest}");
}

#[test]
fn a_board_that_is_dealt_on_a_graph_needs_no_guess() {
    let mut dealt = 0;
    for seed in 1000..1060 {
        let (grid, masks) = random_graph(seed, &mut ChaCha8Rng::seed_from_u64(seed));
        let Ok(layout) = NoGuess::new(Size::on(grid, 4).unwrap(), grid.centre(), seed).finish()
        else {
            continue;
        };
        let (truth, mut open) = (as_bits(&layout), 1 << grid.index(grid.centre()));
        while open | truth != (1 << CELLS) - 1 {
            let safe = !fitting(&masks, truth, open)
                .iter()
                .fold(0, |all, it| all | it)
                & ((1 << CELLS) - 1);
            assert_ne!(safe, open, "{seed}");
            open = safe;
        }
        dealt += 1;
    }
    assert!(dealt > 40, "{dealt}");
}
