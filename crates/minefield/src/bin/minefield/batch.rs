//! What `analyze` and `hint` share: an answer to each position as it comes.

use std::{
    io::{self, BufWriter, Write},
    path::PathBuf,
};

use minefield::Position;
use serde_json::json;

#[derive(clap::Args)]
pub(crate) struct Batch {
    /// A file of positions, or - for standard input
    file: PathBuf,
    /// Print a line of JSON for each position
    #[arg(long)]
    pub json: bool,
    /// Give an impossible position a line with its error, and go on
    #[arg(long, requires = "json")]
    keep_going: bool,
}

impl Batch {
    /// `solve` says why if a position is impossible, and `write` prints its answer.
    pub(crate) fn run<T>(
        &self,
        solve: impl Fn(&Position) -> Result<T, String>,
        write: impl Fn(&mut dyn Write, &Position, T) -> io::Result<()>,
    ) -> crate::Result {
        let (mut out, mut number) = (BufWriter::with_capacity(1 << 16, io::stdout().lock()), 0);
        crate::input::each_position(&self.file, |position| {
            number += 1;
            match solve(&position) {
                Ok(answer) => write(&mut out, &position, answer)?,
                Err(why) if self.keep_going => writeln!(out, "{}", json!({ "error": why }))?,
                Err(why) => return Err(format!("position {number}: {why}").into()),
            }
            // A bot waits for this before it sends the next.
            Ok(out.flush()?)
        })
    }
}
