//! `minefield analyze`.

use std::io::{self, Write};

use minefield::{
    Cell, Position, Tile, phrase,
    solver::{self, Analysis},
};

use crate::{batch::Batch, words::say};

/// Gives the chance of a mine under every covered cell.
#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    batch: Batch,
}

pub(crate) fn run(Args { batch }: Args) -> crate::Result {
    batch.run(solver::analyze, |out, position, analysis| {
        match batch.json {
            true => write_json(out, position, &analysis),
            false => write_table(out, position, &analysis),
        }
    })
}

fn rows(position: &Position) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
    let grid = position.grid();
    (0..grid.height()).map(move |y| (0..grid.width()).map(move |x| Cell::new(x, y)))
}

fn write_json(out: &mut dyn Write, position: &Position, analysis: &Analysis) -> io::Result<()> {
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
    out.write_all(&serde_json::to_vec(&line)?)?;
    writeln!(out)
}

fn write_table(out: &mut dyn Write, position: &Position, analysis: &Analysis) -> io::Result<()> {
    let about = if analysis.is_exact() { "" } else { "~" };
    for row in rows(position) {
        for cell in row {
            let text = match (position.get(cell), analysis.mine_probability(cell)) {
                (None, _) => String::new(),
                (Some(Tile::Open(number)), _) => number.to_string(),
                _ if analysis.is_safe(cell) => "safe".into(),
                _ if analysis.is_mine(cell) => "mine".into(),
                // Only a certainty may look like one.
                (_, chance) => format!(
                    "{about}{:.0}%",
                    (100.0 * chance.unwrap_or(0.0)).clamp(1.0, 99.0)
                ),
            };
            write!(out, "{text:>5}")?;
        }
        writeln!(out)?;
    }
    let quality = match analysis.is_exact() {
        true => phrase!("analyze-exact"),
        false => phrase!("analyze-estimated"),
    };
    let safe = analysis.safe_cells().count();
    writeln!(
        out,
        "{}\n",
        say(&phrase!("analyze-summary", quality = quality, safe = safe))
    )
}
