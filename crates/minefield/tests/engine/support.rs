//! What several tests share.

use std::{
    io::Write,
    process::{Command, Stdio},
};

use minefield::{Cell, Grid, Layout, Mode, Move, Record, Start, TimedMove};
use proptest::test_runner::{Config, RngSeed};

/// A layout from rows such as `"*.. ..."`, with `*` for a mine.
pub fn layout(picture: &str) -> Layout {
    let rows: Vec<&[u8]> = picture.split_whitespace().map(str::as_bytes).collect();
    let grid = Grid::new(rows[0].len(), rows.len()).unwrap();
    let is_mine = |cell: &Cell| rows[usize::from(cell.y)][usize::from(cell.x)] == b'*';
    Layout::new(grid, grid.cells().filter(is_mine)).unwrap()
}

/// A layout as `ms_toollib` wants it: rows of numbers, with -1 for a mine.
pub fn toollib_rows(layout: &Layout) -> Vec<Vec<i32>> {
    let grid = layout.grid();
    let row = |y| (0..grid.width()).map(move |x| -i32::from(layout.is_mine(Cell::new(x, y))));
    let mut rows = (0..grid.height()).map(|y| row(y).collect()).collect();
    ms_toollib::cal_board_numbers(&mut rows);
    rows
}

/// A property test that tries the same `cases` on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Runs `minefield` with `input` on its standard input: its output, or else its error message.
pub fn minefield(args: &[&str], input: impl AsRef<[u8]>) -> Result<String, String> {
    let mut child = Command::new(env!("CARGO_BIN_EXE_minefield"))
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(!stderr.contains("panicked"), "{stderr}");
    if output.status.success() {
        Ok(stdout)
    } else {
        Err(stderr)
    }
}

/// A Classic game on [`layout`] with a move every second.
pub fn record(picture: &str, moves: &[Move]) -> Record {
    let mut record = Record::new(layout(picture), Mode::Classic, Start::Safe);
    for (ms, &played) in (0..).step_by(1000).zip(moves) {
        record.moves.push(TimedMove { ms, played });
        record.elapsed_ms = ms;
    }
    record
}

/// The layout that Fair mode goes on with before `played`, if it is another.
pub fn redraw_for(
    position: &minefield::Position,
    layout: &Layout,
    played: minefield::Move,
    seed: u64,
) -> Option<Layout> {
    minefield::Job::finish(minefield::fair::redraw_in_steps(
        position.clone(),
        layout.clone(),
        played,
        seed,
    ))
}
