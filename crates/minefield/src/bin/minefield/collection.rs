//! What the commands that take many files share: folders, the name on each line, and going on past a bad file.

use std::{
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use minefield::{
    Error,
    formats::{self, Entry},
    refusal,
};
use serde_json::Value;
use walkdir::WalkDir;

use crate::input::{self, Wanted};

#[derive(clap::Args)]
pub(crate) struct Collection {
    /// Files, folders or game IDs; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Also go on past a bad line of a list
    #[arg(long)]
    keep_going: bool,
}

/// Which files of a folder a command is for.
#[derive(Clone, Copy)]
pub(crate) enum Takes {
    Replays,
    BoardsAndReplays,
}

/// What a command says of one board or replay.
pub(crate) enum Answer {
    Json(Value),
    Lines(String),
}

/// The failure of a command that has already said what was wrong.
#[derive(Debug, thiserror::Error)]
#[error("some of the input was bad")]
pub(crate) struct Reported;

impl Collection {
    /// Prints the answer to everything in the files, with the file's name if there may be several.
    pub(crate) fn print(
        &self,
        takes: Takes,
        answer: impl Fn(Entry) -> Result<Answer, Error>,
    ) -> crate::Result {
        let names_files = self.files.len() > 1 || self.files[0].is_dir();
        let mut out = BufWriter::new(io::stdout().lock());
        self.each(takes, |path, entry| {
            let name = names_files.then(|| path.to_string_lossy());
            match (answer(entry)?, name) {
                (Answer::Json(mut line), name) => {
                    if let Some(name) = name {
                        line["file"] = name.into();
                    }
                    writeln!(out, "{line}")?;
                }
                (Answer::Lines(text), None) => writeln!(out, "{}", text.trim_end())?,
                (Answer::Lines(text), Some(name)) => {
                    let name = name.replace(char::is_control, " ");
                    for line in text.lines().filter(|it| !it.is_empty()) {
                        writeln!(out, "{name}: {line}")?;
                    }
                }
            }
            Ok(out.flush()?)
        })
    }

    /// Hands over everything in the files. Bad input is reported where it is met, and fails the command at the end.
    pub(crate) fn each(
        &self,
        takes: Takes,
        mut take: impl FnMut(&Path, Entry) -> crate::Result,
    ) -> crate::Result {
        let mut result: crate::Result = Ok(());
        let mut report = |cause: Error| {
            crate::warn(cause.phrase());
            result = Err(Reported.into());
        };
        for file in self.files.iter().flat_map(|it| files_in(it, takes)) {
            let Ok(path) = file.map_err(&mut report) else {
                continue;
            };
            for entry in input::entries(&path, Wanted::Layouts) {
                let Err(error) = entry.map_err(Into::into).and_then(|it| take(&path, it)) else {
                    continue;
                };
                // Any other error is the output's, and ends the command.
                report(input::blame(&path, *error.downcast::<Error>()?));
                if !self.keep_going {
                    break;
                }
            }
        }
        result
    }
}

/// `path` itself, or if it is a folder, the files in and below it, in the order of their names.
fn files_in(path: &Path, takes: Takes) -> Vec<Result<PathBuf, Error>> {
    if input::is_standard_input(path) || !path.is_dir() {
        return vec![Ok(path.into())];
    }
    // A Mac leaves a hidden `._x.avf` beside each `x.avf` on a foreign disk.
    let is_shown = |it: &walkdir::DirEntry| {
        it.depth() == 0 || !it.file_name().as_encoded_bytes().starts_with(b".")
    };
    let all = WalkDir::new(path).sort_by_file_name().into_iter();
    let files = all.filter_entry(is_shown).filter_map(|found| match found {
        Ok(found) => is_taken(found.path(), takes).then(|| Ok(found.into_path())),
        Err(error) => {
            let place = error.path().unwrap_or(path).to_owned();
            Some(Err(input::blame(&place, error.into_io_error()?)))
        }
    });
    match Vec::from_iter(files) {
        none if none.is_empty() => vec![Err(input::blame(
            path,
            refusal!(WrongContent, "input-none"),
        ))],
        files => files,
    }
}

/// A replay is taken by its name, so that a damaged one is reported. Notes and positions may lie beside the games,
/// so any other file is taken only if it begins with what is wanted.
fn is_taken(path: &Path, takes: Takes) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_wanted = |entry: Entry| match takes {
        Takes::Replays => input::replay(entry).is_ok(),
        Takes::BoardsAndReplays => entry.document.id().is_ok(),
    };
    let first = || {
        let file = std::fs::File::open(path).ok()?;
        formats::entries(&name, file, true).ok()?.next()?.ok()
    };
    let is_board = |it: &str| ["id", "mbf", "abf"].contains(&it.to_ascii_lowercase().as_str());
    let is_named = match (takes, name.rsplit_once('.')) {
        (Takes::BoardsAndReplays, Some((_, ending))) if is_board(ending) => true,
        _ => formats::is_replay(&name),
    };
    path.is_file()
        && (is_named || formats::has_known_ending(&name) && first().is_some_and(is_wanted))
}
