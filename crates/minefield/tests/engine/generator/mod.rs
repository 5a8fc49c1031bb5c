//! No-guess boards, the Daily, and what a seed stands for.

mod command;
mod grades;
pub mod oracles;

use std::collections::HashMap;

use minefield::{
    Cell, Error, Game, GameId, Job, Layout, Move, Preset, Size, Start,
    generator::{NoGuess, daily, is_no_guess},
};
use proptest::prelude::*;

use self::oracles::{all_layouts, brute_force_clears, toollib_clears, two_numbers_clear};
use crate::support::seeded;

fn size(text: &str) -> Size {
    text.parse().unwrap()
}

fn no_guess(size: Size, first: Cell, seed: u64) -> Result<Layout, Error> {
    NoGuess::new(size, first, seed).finish()
}

/// Boards from first cells all over the grid.
fn boards(size: Size, count: usize) -> impl Iterator<Item = (Layout, Cell)> {
    (0..count).map(move |n| {
        let first = size.grid().cell(n * 131 % size.grid().area());
        (no_guess(size, first, n as u64).unwrap(), first)
    })
}

/// The cells that the first click is promised.
fn opening(size: Size, first: Cell) -> Vec<Cell> {
    let block: Vec<Cell> = size.grid().block(first).collect();
    if block.len() <= size.safe_cells() {
        block
    } else {
        vec![first]
    }
}

fn is_won_at_once(layout: &Layout, first: Cell) -> bool {
    let mut game = Game::new(layout.clone());
    game.apply(Move::Reveal(first));
    game.outcome().is_some()
}

fn solvable_layouts(size: Size, first: Cell) -> Vec<Layout> {
    let all = all_layouts(size, &[first]);
    let mut layouts = all_layouts(size, &opening(size, first));
    layouts.retain(|layout| brute_force_clears(layout, first, &all));
    layouts
}

/// Asserts, by a chi-squared test at four standard deviations, that `draws` are uniform on `all`.
pub fn assert_uniform(all: &[Layout], draws: impl Iterator<Item = Layout>) {
    let mut counts: HashMap<&Layout, f64> = all.iter().map(|layout| (layout, 0.0)).collect();
    for layout in draws {
        *counts.get_mut(&layout).expect("a layout that is allowed") += 1.0;
    }
    assert!(
        counts.values().all(|&count| count > 0.0),
        "one is never drawn"
    );
    let expected = counts.values().sum::<f64>() / all.len() as f64;
    let chi_squared: f64 = counts
        .values()
        .map(|n| (n - expected).powi(2) / expected)
        .sum();
    let freedom = (all.len() - 1) as f64;
    assert!(
        chi_squared < freedom + 4.0 * (2.0 * freedom).sqrt(),
        "{chi_squared} with {freedom} degrees of freedom"
    );
}

#[test]
fn toollib_clears_boards_of_every_preset() {
    for preset in Preset::ALL {
        for (layout, first) in boards(preset.size(), 30) {
            assert_eq!((layout.size(), layout.number(first)), (preset.size(), 0));
            assert!(
                toollib_clears(&layout, first),
                "{:?}",
                GameId::new(layout, first)
            );
        }
    }
}

#[test]
fn every_solvable_board_with_something_to_do_is_equally_likely() {
    for (size, first) in [
        (size("5x4/4"), Cell::new(0, 0)),
        (size("6x3/3"), Cell::new(1, 0)),
    ] {
        let mut solvable = solvable_layouts(size, first);
        solvable.retain(|it| !is_won_at_once(it, first));
        // Otherwise a generator without the exact solver would pass.
        assert!(solvable.iter().any(|it| !two_numbers_clear(it, first)));
        let seeds = 0..20 * solvable.len() as u64;
        assert_uniform(
            &solvable,
            seeds.map(|seed| no_guess(size, first, seed).unwrap()),
        );
    }
}

/// A seed's first deal is its Classic board, so this shows that no solvable board is passed over.
#[test]
fn the_first_deal_is_kept_exactly_when_it_is_solvable() {
    let first = Cell::new(3, 3);
    for (size, deals) in [
        (size("mini"), 200),
        (size("intermediate"), 60),
        (size("expert"), 30),
    ] {
        let mut kept = 0;
        for seed in 0..deals {
            let dealt = Layout::deal(size, first, Start::Opening, seed);
            let is_kept = no_guess(size, first, seed).unwrap() == dealt;
            assert_eq!(is_kept, toollib_clears(&dealt, first), "{size}, {seed}");
            kept += u64::from(is_kept);
        }
        assert!(0 < kept && kept < deals);
    }
}

#[test]
fn a_tiny_board_is_refused_only_if_none_is_solvable() {
    for (width, height) in [(2, 2), (3, 2), (2, 4), (3, 3), (4, 3)] {
        for mines in 1..width * height {
            let size = Size::new(width, height, mines).unwrap();
            for first in [Cell::new(0, 0), Cell::new(1, 0), Cell::new(1, 1)] {
                let solvable = solvable_layouts(size, first);
                match no_guess(size, first, 1) {
                    Ok(layout) => assert!(solvable.contains(&layout), "{size} from {first}"),
                    Err(_) => assert!(solvable.is_empty(), "{size} from {first}"),
                }
            }
        }
    }
}

#[test]
fn a_refusal_names_its_cause() {
    for hopeless in ["2x2/1", "2x200/21", "30x16/475", "100x100/9000"] {
        let error = no_guess(size(hopeless), Cell::new(1, 1), 1).unwrap_err();
        assert!(
            error
                .to_string()
                .ends_with("Try Fair mode, or fewer mines.")
        );
    }
    let error = no_guess(size("9x9/10"), Cell::new(9, 0), 1).unwrap_err();
    assert_eq!(error.phrase().id(), "error-off-board");
}

#[test]
fn a_board_that_the_first_click_wins_is_found_at_any_size() {
    for full in ["30x16/471", "30x16/479", "255x255/65016"] {
        let layout = no_guess(size(full), Cell::new(5, 5), 1).unwrap();
        assert!(two_numbers_clear(&layout, Cell::new(5, 5)));
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_shape_up_to_two_fifths_mines_is_solvable(
        (width, height) in (5..32usize, 5..24usize),
        percent in 22..=40usize,
        place: u16,
        seed: u64,
    ) {
        let size = Size::new(width, height, (width * height * percent).div_ceil(100)).unwrap();
        let first = size.grid().cell(usize::from(place) % size.grid().area());
        let layout = no_guess(size, first, seed).unwrap();
        prop_assert_eq!((layout.size(), layout.number(first)), (size, 0));
        prop_assert!(two_numbers_clear(&layout, first) || toollib_clears(&layout, first));
    }
}

/// Such a board is often played to the end but for a few 50/50s, too few to trade mines with.
#[test]
fn large_mild_boards_are_always_found() {
    for text in ["40x40/240", "100x100/2000", "4x255/200"] {
        assert!(boards(size(text), 60).all(|(layout, _)| layout.size() == size(text)));
    }
    let (layout, first) = boards(size("100x100/2000"), 1).next().unwrap();
    assert!(two_numbers_clear(&layout, first));
}

/// The progress after each step of a job from the centre, and its result.
fn watch(size: Size) -> (Vec<f32>, Result<Layout, Error>) {
    let mut job = NoGuess::new(size, size.grid().centre(), 1);
    let mut shown = vec![job.progress()];
    loop {
        let result = job.step();
        shown.push(job.progress());
        if let Some(result) = result {
            return (shown, result);
        }
    }
}

#[test]
fn progress_keeps_pace_with_the_steps_of_a_large_board() {
    for size in [size("255x255/13000"), size("255x255/23000")] {
        let (shown, result) = watch(size);
        assert_eq!(result.unwrap().size(), size);
        let steps = shown.len() - 1;
        assert!(steps > 15 && shown.is_sorted());
        assert_eq!((shown[0], shown[steps]), (0.0, 1.0));
        for (step, progress) in shown.iter().enumerate() {
            let lead = progress - step as f32 / steps as f32;
            assert!(lead.abs() < 0.2, "{size}: {shown:?}");
        }
    }
}

#[test]
fn an_absurd_density_is_refused_in_few_steps() {
    for (text, most_steps) in [("30x16/450", 5), ("255x255/60000", 50)] {
        let (shown, result) = watch(size(text));
        assert!(result.is_err() && shown.len() < most_steps, "{text}");
    }
}

#[test]
fn dense_boards_neither_bury_mines_nor_push_them_to_the_far_end() {
    const COUNT: usize = 100;
    for (text, most_buried) in [("30x16/170", 0.02), ("30x16/200", 0.05)] {
        let size = size(text);
        let (mut buried, mut far) = (0, 0);
        for seed in 0..COUNT {
            let layout = no_guess(size, Cell::new(1, 8), seed as u64).unwrap();
            let is_buried = |&mine: &Cell| size.grid().block(mine).all(|c| layout.is_mine(c));
            buried += layout.mines().filter(is_buried).count();
            far += layout.mines().filter(|mine| mine.x >= 24).count();
        }
        let share = |mines: usize| mines as f64 / (COUNT * size.mines()) as f64;
        assert!(share(buried) < most_buried, "{text}: {}", share(buried));
        assert!((0.18..0.22).contains(&share(far)), "{text}: {}", share(far));
    }
}

#[test]
fn the_daily_is_the_first_deal_that_two_numbers_clear() {
    let (size, first) = (size("16x16/40"), Cell::new(8, 8));
    for day in (20_800..20_860).chain([0, u32::MAX]) {
        let layout = (u64::from(day) << 32..)
            .map(|seed| Layout::deal(size, first, Start::Opening, seed))
            .find(|layout| two_numbers_clear(layout, first));
        assert_eq!(Ok(daily(day)), GameId::new(layout.unwrap(), first));
    }
}

fn checksum(ids: impl Iterator<Item = GameId>) -> u32 {
    crc32fast::hash(ids.map(|id| id.to_string()).collect::<String>().as_bytes())
}

/// These values may never change: players of different versions compare their Dailies.
#[test]
fn the_daily_never_changes() {
    assert_eq!(
        daily(20_812).to_string(),
        "16x16:8,8,u280892002000804204200440048582040619800040080c061000020004301001"
    );
    assert_eq!(checksum((20_800..24_453).map(daily)), 2_512_817_507);
}

/// Nor may these, since the Daily is made of Classic deals.
#[test]
fn classic_seeds_never_change() {
    let deal = |start| {
        let first = Cell::new(2, 3);
        let layout = Layout::deal(size("9x9/10"), first, start, 1);
        GameId::new(layout, first).unwrap().to_string()
    };
    assert_eq!(
        [deal(Start::Opening), deal(Start::Safe)],
        [
            "9x9:2,3,u0000002028000200113a0",
            "9x9:2,3,u020000409000100042340"
        ]
    );
}

/// Tuning the generator may change these, but the platform may not.
#[test]
fn no_guess_seeds_are_portable() {
    let checksums = ["beginner", "expert", "master", "100x100/2000"].map(|text| {
        checksum(boards(size(text), 5).map(|(layout, first)| GameId::new(layout, first).unwrap()))
    });
    assert_eq!(
        checksums,
        [3_321_957_515, 1_979_137_875, 1_988_584_307, 2_885_385_518]
    );
}

#[test]
fn a_board_is_called_no_guess_exactly_if_brute_force_clears_it() {
    let (size, first) = (size("4x4/3"), Cell::new(0, 0));
    let solvable = solvable_layouts(size, first);
    for layout in all_layouts(size, &[first]) {
        let id = GameId::new(layout.clone(), first).unwrap();
        assert_eq!(is_no_guess(&id), solvable.contains(&layout), "{id}");
    }
}

#[test]
fn every_dealt_board_is_called_no_guess() {
    for name in ["30x16/99", "30x16/170", "60x60/800", "3x3/8"] {
        for (layout, first) in boards(size(name), 10) {
            assert!(is_no_guess(&GameId::new(layout, first).unwrap()), "{name}");
        }
    }
}
