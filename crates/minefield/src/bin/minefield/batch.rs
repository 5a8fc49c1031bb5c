//! What `analyze` and `hint` share: an answer to each position as it comes.

use std::{
    io::{self, BufWriter, Write},
    path::PathBuf,
};

use minefield::{Error, ErrorKind, Position, phrase};
use serde_json::json;

use crate::{
    input::{self, Wanted},
    words::say,
};

#[derive(clap::Args)]
pub(crate) struct Batch {
    /// A file of positions, or - for standard input
    file: PathBuf,
    /// Print a line of JSON for each position
    #[arg(long)]
    pub json: bool,
    /// Give a damaged or impossible position a line with its error, and go on
    #[arg(long, requires = "json")]
    keep_going: bool,
}

impl Batch {
    /// `solve` says why if a position is impossible, and `write` prints its answer.
    pub(crate) fn run<T>(
        &self,
        solve: impl Fn(&Position) -> Result<T, Error>,
        write: impl Fn(&mut dyn Write, &Position, T) -> io::Result<()>,
    ) -> crate::Result {
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        for (number, entry) in (1usize..).zip(input::entries(&self.file, Wanted::Views)) {
            let position = entry.and_then(|it| match it.document {
                // A position lacks some of a puzzle's clues, so its odds would be wrong.
                minefield::formats::Document::Puzzle(_) => {
                    Err(minefield::refusal!(WrongContent, "error-is-puzzle"))
                }
                document => Ok(document.position()),
            });
            let mut pass = |why: Error| writeln!(out, "{}", json!({ "error": say(why.phrase()) }));
            match position.map(|it| (solve(&it), it)) {
                Ok((Ok(answer), position)) => write(&mut out, &position, answer)?,
                Ok((Err(why), _)) if self.keep_going => pass(why)?,
                Ok((Err(why), _)) => {
                    let cause = phrase!(
                        "input-position",
                        number = number,
                        words = why.phrase().clone()
                    );
                    return Err(Error::new(why.kind(), cause).into());
                }
                Err(why) if self.keep_going && can_be_passed(&why) => pass(why)?,
                Err(why) => return Err(input::blame(&self.file, why).into()),
            }
            // A bot waits for this before it sends the next.
            out.flush()?;
        }
        Ok(())
    }
}

/// Whether it is about one position, and not about the file as a whole.
fn can_be_passed(error: &Error) -> bool {
    matches!(error.kind(), ErrorKind::InvalidSize | ErrorKind::Syntax) || error.line().is_some()
}
