//! The solver, against brute force and `ms_toollib`.

use minefield::{Cell, Game, Layout, Move, Position, Size, Start, Tile, solver};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::{minefield, seeded};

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

/// `layout` with the chosen cells open, where they are safe.
pub fn shown(layout: &Layout, is_open: impl Fn(Cell) -> bool) -> Position {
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

pub fn dealt(size: &str, seed: u64) -> Layout {
    Layout::deal(size.parse().unwrap(), Cell::new(0, 0), Start::Safe, seed)
}

/// Numbers on every other cell of every other row tie the whole board into one wide knot.
pub fn lattice(layout: &Layout) -> Position {
    shown(layout, |cell| cell.x % 2 == 1 && cell.y % 2 == 1)
}

/// The positions where logic runs out, for a player whose every guess is lucky.
fn stuck_positions(layout: &Layout) -> Vec<Position> {
    let (mut game, mut positions) = (Game::new(layout.clone()), Vec::new());
    game.apply(Move::Reveal(Cell::new(0, 0)));
    while game.outcome().is_none() {
        let analysis = solver::analyze(game.position()).unwrap();
        let mut cells: Vec<_> = analysis.safe_cells().collect();
        if cells.is_empty() {
            positions.push(game.position().clone());
            let is_lucky = |&it: &Cell| !layout.is_mine(it) && !game.position().tile(it).is_open();
            cells.extend(layout.grid().cells().find(is_lucky));
        }
        for cell in cells {
            game.apply(Move::Reveal(cell));
        }
    }
    positions
}

#[test]
fn equals_ms_toollib_on_expert() {
    let positions: Vec<_> = (0..25)
        .flat_map(|seed| stuck_positions(&dealt("expert", seed)))
        .collect();
    assert!(positions.len() > 100);
    for position in positions {
        let code = |tile: &Tile| {
            if let Tile::Open(number) = *tile {
                number.into()
            } else {
                10
            }
        };
        let rows = position
            .tiles()
            .chunks(30)
            .map(|row| row.iter().map(code).collect());
        let (frontier, interior, ..) =
            ms_toollib::cal_probability_csp(&rows.collect(), 99.0).unwrap();
        let mut expected = [[interior; 30]; 16];
        for ((y, x), chance) in frontier {
            expected[y][x] = chance;
        }
        let analysis = solver::analyze(&position).unwrap();
        assert!(analysis.is_exact());
        for cell in position
            .grid()
            .cells()
            .filter(|&it| !position.tile(it).is_open())
        {
            let error = analysis.mine_probability(cell).unwrap()
                - expected[usize::from(cell.y)][usize::from(cell.x)];
            assert!(error.abs() < 1e-9, "{cell} in {position}");
        }
    }
}

/// Checks that the chances add up to each number and to the total, and that certainties are true.
fn assert_exact(layout: &Layout, position: &Position) {
    let (analysis, grid) = (solver::analyze(position).unwrap(), layout.grid());
    assert!(analysis.is_exact());
    let chance = |cell| analysis.mine_probability(cell).unwrap_or(0.0);
    let total: f64 = grid.cells().map(chance).sum();
    assert!(
        (total - layout.size().mines() as f64).abs() < 1e-6,
        "{total}"
    );
    for cell in grid.cells() {
        if let Tile::Open(number) = position.tile(cell) {
            let around: f64 = grid.neighbours(cell).map(chance).sum();
            assert!((around - f64::from(number)).abs() < 1e-9, "{cell}");
        }
        assert_ne!(chance(cell), f64::from(!layout.is_mine(cell)), "{cell}");
    }
}

#[test]
fn the_largest_board_does_not_overflow() {
    for size in ["255x255/13000", "255x255/32000", "255x255/60000"] {
        let layout = dealt(size, 1);
        assert_exact(
            &layout,
            &shown(&layout, |cell| cell.x % 16 < 2 && cell.y % 16 == 0),
        );
    }
}

#[test]
fn a_long_frontier_is_counted_and_not_listed() {
    let layout = dealt("255x9/600", 2);
    assert_exact(&layout, &shown(&layout, |cell| cell.y == 4));
}

#[test]
fn the_largest_board_matches_a_closed_form() {
    // Each pair of 1s shares a mine in 3 ways or takes two in 25, and one mine is to spare.
    let mut position = Position::covered("255x255/41".parse().unwrap());
    for pair in 0..40 {
        position.set(Cell::new(6 * pair + 1, 1), Tile::Open(1));
        position.set(Cell::new(6 * pair + 3, 1), Tile::Open(1));
    }
    let analysis = solver::analyze(&position).unwrap();
    let interior = f64::from(255 * 255 - 40 * 15);
    let expected = (5.0 / 3.0) / (interior + 40.0 * 25.0 / 3.0);
    let chance = analysis.mine_probability(Cell::new(0, 0)).unwrap();
    assert!(
        (chance / expected - 1.0).abs() < 1e-9,
        "{chance} {expected}"
    );
    assert_eq!(analysis.safe_cells().count(), 0);
}

#[test]
fn past_the_work_limit_it_estimates_and_claims_only_what_is_true() {
    let layout = dealt("100x100/2500", 3);
    let position = lattice(&layout);
    let analysis = solver::analyze(&position).unwrap();
    assert!(!analysis.is_exact());
    assert!(analysis.safe_cells().count() > 0);
    let (mut error, mut error_of_density) = (0.0, 0.0);
    for cell in layout
        .grid()
        .cells()
        .filter(|&it| !position.tile(it).is_open())
    {
        let (chance, truth) = (
            analysis.mine_probability(cell).unwrap(),
            f64::from(layout.is_mine(cell)),
        );
        assert!((chance - truth).abs() < 1.0, "{cell}");
        error += (chance - truth).powi(2);
        error_of_density += (0.3 - truth).powi(2);
    }
    assert!(error < 0.8 * error_of_density, "{error} {error_of_density}");
}

#[test]
fn an_impossible_position_says_where() {
    for (position, cause) in [
        ("5x3x4 HHHHH HHHHH HHHH4", "around cell 4,2"),
        ("5x3x4 HHHHH HHHHH HHH02", "around cell 3,2"),
        ("9x2x5 HHHHHHHHH HHHHH141H", "around cell 6,1"),
        ("9x3x6 HHHHHHHHH HHHHHH15H HHHHHHHHH", "around cell 6,0"),
        ("7x2x1 1HHHHH1 HHHHHHH", "mine total of 1"),
        ("2x2x2 1H HH", "mine total of 2"),
    ] {
        let input = format!("2x2x1\nHH\nHH\n{}", position.replace(' ', "\n"));
        let message = minefield(&["analyze", "-"], input).unwrap_err();
        assert!(
            message.contains("position 2") && message.contains(cause),
            "{position}: {message}"
        );
    }
}

#[test]
fn the_command_prints_json_or_a_table() {
    let input = "3x2x1\n1HH\nF1H\n2x2x1\nHH\nH?\n";
    let output = minefield(&["analyze", "-", "--json"], input).unwrap();
    let lines: Vec<Value> = output.lines().map(|it| it.parse().unwrap()).collect();
    let line = |rows| json!({ "exact": true, "mine_probability": rows });
    let first = json!([[null, 0.5, 0.0], [0.5, null, 0.0]]);
    assert_eq!(
        lines,
        [line(first), line(json!([[0.25, 0.25], [0.25, 0.25]]))]
    );

    let table = minefield(&["analyze", "-"], input).unwrap();
    assert!(
        table.starts_with("    1  50% safe\n  50%    1 safe\n"),
        "{table}"
    );

    let knot = lattice(&dealt("100x100/2500", 3)).to_string();
    let output = minefield(&["analyze", "-", "--json"], knot).unwrap();
    assert_eq!(output.parse::<Value>().unwrap()["exact"], false);
}

#[cfg(target_os = "linux")]
#[test]
fn a_lattice_that_cannot_be_counted_is_given_up_within_128_mb() {
    let rows = ["H".repeat(30), "H2".repeat(15)].join("\n") + "\n";
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, format!("30x24x150\n{}", rows.repeat(12))).unwrap();
    let output = std::process::Command::new("sh")
        .args([
            "-c",
            r#"ulimit -d 131072; exec "$0" analyze "$1" --json"#,
            env!("CARGO_BIN_EXE_minefield"),
        ])
        .arg(file.path())
        .output()
        .unwrap();
    assert!(
        output.stdout.starts_with(br#"{"exact":false"#),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
}

#[test]
fn a_long_count_is_cut_into_steps_and_a_short_one_is_not() {
    let lattice = |size: &str| {
        Position::from_fn(size.parse().unwrap(), |cell| {
            match (cell.x % 2, cell.y % 2) {
                (1, 1) => Tile::Open(2),
                _ => Tile::BLANK,
            }
        })
    };
    for (size, is_exact, steps) in [
        ("5x5/6", true, 1..2),
        ("41x7/70", true, 3..100),
        ("41x41/420", false, 100..2000),
    ] {
        let position = lattice(size);
        let (mut job, mut taken) = (solver::analyze_in_steps(position.clone()), 0);
        let stepped = loop {
            taken += 1;
            if let Some(result) = minefield::Job::step(&mut job) {
                break result.unwrap();
            }
        };
        assert!(steps.contains(&taken), "{size} took {taken}");
        assert_eq!(stepped.is_exact(), is_exact, "{size}");
        let whole = solver::analyze(&position).unwrap();
        assert!(
            position
                .grid()
                .cells()
                .all(|it| stepped.mine_probability(it) == whole.mine_probability(it))
        );
    }
}
