//! `minefield analyze`.

use std::{
    io::{self, BufWriter, Write},
    path::PathBuf,
};

use minefield::{
    Cell, Position, Tile,
    solver::{self, Analysis},
};

use crate::input;

/// Nobody is waiting for a frame here, so a position may take a second or two.
const WORK_LIMIT: u64 = 16 * solver::WORK_LIMIT;

/// Gives the chance of a mine under every covered cell.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// A file of positions, or - for standard input
    file: PathBuf,
    /// Print a line of JSON for each position
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> crate::Result {
    let positions = input::positions(&args.file)?;
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    for (position, number) in positions.iter().zip(1..) {
        let analysis = solver::analyze_within(position, WORK_LIMIT)
            .map_err(|error| format!("position {number}: {error}"))?;
        if args.json {
            write_json(&mut out, position, &analysis)?;
        } else {
            write_table(&mut out, position, &analysis)?;
        }
    }
    Ok(out.flush()?)
}

fn rows(position: &Position) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
    let grid = position.grid();
    (0..grid.height()).map(move |y| (0..grid.width()).map(move |x| Cell::new(x, y)))
}

fn write_json(out: &mut impl Write, position: &Position, analysis: &Analysis) -> io::Result<()> {
    let rows: Vec<Vec<_>> = rows(position)
        .map(|row| row.map(|cell| analysis.mine_probability(cell)).collect())
        .collect();
    #[derive(serde::Serialize)]
    struct Line {
        exact: bool,
        mine_probability: Vec<Vec<Option<f64>>>,
    }
    let line = Line {
        exact: analysis.is_exact(),
        mine_probability: rows,
    };
    serde_json::to_writer(&mut *out, &line)?;
    writeln!(out)
}

fn write_table(out: &mut impl Write, position: &Position, analysis: &Analysis) -> io::Result<()> {
    for row in rows(position) {
        for cell in row {
            let text = match (position.tile(cell), analysis.mine_probability(cell)) {
                (Tile::Open(number), _) => number.to_string(),
                _ if analysis.is_safe(cell) => "safe".into(),
                _ if analysis.is_mine(cell) => "mine".into(),
                // Only a certainty may look like one.
                (_, chance) => format!("{:.0}%", (100.0 * chance.unwrap_or(0.0)).clamp(1.0, 99.0)),
            };
            write!(out, "{text:>5}")?;
        }
        writeln!(out)?;
    }
    let quality = if analysis.is_exact() {
        "The chances of a mine are exact."
    } else {
        "The chances of a mine are estimates: there are too many layouts to count."
    };
    let safe = analysis.safe_cells().count();
    writeln!(out, "{quality} Cells proved safe: {safe}.\n")
}
