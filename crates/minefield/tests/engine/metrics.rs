//! 3BV, openings, islands and ZiNi, and the measures of a game.

use minefield::{
    Cell, Layout, Outcome, Preset, Size, Start,
    metrics::{BoardMetrics, GameMetrics},
};
use proptest::prelude::*;

use crate::{
    rules::{chord, flag, open, unmark},
    support::{layout, record, seeded, toollib_rows},
};

fn ours(layout: &Layout) -> [usize; 4] {
    let board = BoardMetrics::of(layout);
    [board.bbbv, board.openings, board.islands, board.zini].map(|it| it as usize)
}

fn theirs(layout: &Layout) -> [usize; 4] {
    let rows = toollib_rows(layout);
    [
        ms_toollib::cal_bbbv(&rows),
        ms_toollib::cal_op(&rows),
        ms_toollib::cal_isl(&rows),
        ms_toollib::cal_zini(&rows),
    ]
}

#[test]
fn small_boards_measure_as_counted_on_paper() {
    assert_eq!(ours(&layout("*.. ... ...")), [1, 1, 0, 1]);
    assert_eq!(ours(&layout("...*. ...*. ...*.")), [4, 1, 1, 4]);
    assert_eq!(ours(&layout("... .*. ...")), [8, 0, 1, 5]);
    assert_eq!(ours(&layout("...* .... .... *...")), [1, 1, 0, 1]);
}

#[test]
fn presets_measure_as_in_ms_toollib() {
    for (preset, seed) in Preset::ALL
        .iter()
        .flat_map(|it| (0..60).map(move |seed| (it, seed)))
    {
        let layout = Layout::deal(preset.size(), Cell::default(), Start::Safe, seed);
        assert_eq!(ours(&layout), theirs(&layout), "{preset:?} {seed}");
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_shape_and_density_measures_as_in_ms_toollib(
        width in 2..24usize,
        height in 2..24usize,
        share in 0.0..1.0f64,
        seed: u64,
    ) {
        let mines = 1 + (share * share * (width * height - 1) as f64) as usize;
        let size = Size::new(width, height, mines).unwrap();
        let layout = Layout::deal(size, Cell::default(), Start::Safe, seed);
        prop_assert_eq!(ours(&layout), theirs(&layout));
    }
}

#[test]
fn the_largest_board_is_measured() {
    let grid = "255x255/1".parse::<Size>().unwrap().grid();
    let lattice = grid
        .cells()
        .filter(|cell| cell.x % 3 == 1 && cell.y % 3 == 1);
    let [bbbv, openings, islands, zini] = ours(&Layout::new(grid, lattice).unwrap());
    assert_eq!([bbbv, openings, islands], [85 * 85 * 8, 0, 1]);
    assert!((85 * 85..bbbv).contains(&zini));
}

#[test]
fn speed_and_efficiency_use_the_solved_part_of_the_board() {
    let moves = [
        open(0, 0),
        open(4, 0),
        flag(3, 0),
        flag(3, 1),
        chord(4, 0),
        open(3, 2),
    ];
    let game = GameMetrics::of(&record("...*. ...*. ...*.", &moves));
    assert_eq!((game.board.bbbv, game.solved_bbbv), (4, 3));
    assert_eq!((game.outcome, game.time_ms), (Some(Outcome::Lost), 5000));
    assert_eq!(
        (game.bbbv_per_second(), game.efficiency()),
        (Some(0.6), Some(0.5))
    );
}

#[test]
fn an_opening_is_solved_once_all_its_zeros_are_open() {
    let moves = [flag(1, 1), open(0, 0), unmark(1, 1), open(1, 1)];
    let solved = |count| GameMetrics::of(&record("...*. ...*. ...*.", &moves[..count])).solved_bbbv;
    assert_eq!([solved(2), solved(4)], [0, 1]);
}

#[test]
fn a_game_with_no_time_or_clicks_has_no_rates() {
    let game = GameMetrics::of(&record("*. ..", &[]));
    assert_eq!((game.bbbv_per_second(), game.efficiency()), (None, None));
}
