//! What a replay loses in another format.

use super::{Document, Format, date::Date, read, write};
use crate::{Error, Mark, Move, Record, phrase, text::Phrase};

/// Names each thing that `format` cannot hold of a replay. It is found by writing the file and reading it back.
#[doc(hidden)]
pub fn left_out(document: &Document, format: Format) -> Result<Vec<Phrase>, Error> {
    let Document::Replay(was) = document else {
        return Ok(Vec::new());
    };
    let name = format!(".{}", format.ending());
    let Document::Replay(is) = &read(&name, &write(document, format)?)? else {
        return Ok(vec![phrase!("left-out-game")]);
    };
    let outcome = |it: &Record| it.game().outcome();
    let has_question_marks = |record: &Record| {
        (record.moves.iter()).any(|it| matches!(it.played, Move::Mark(_, Mark::Question)))
    };
    let changes = [
        (was.mode_in_force() != is.mode_in_force(), "left-out-mode"),
        (was.start != is.start, "left-out-start"),
        (was.grade != is.grade, "left-out-grade"),
        (was.assisted && !is.assisted, "left-out-assistance"),
        (outcome(was) != outcome(is), "left-out-result"),
        (was.elapsed_ms != is.elapsed_ms, "left-out-time"),
        (Date::of(was) != Date::of(is), "left-out-date"),
        (was.player != is.player, "left-out-player"),
        (was.pencil != is.pencil, "left-out-pencil"),
        (
            has_question_marks(was) != has_question_marks(is),
            "left-out-question-marks",
        ),
    ];
    let changed = changes.into_iter().filter(|it| it.0);
    Ok(changed.map(|it| phrase!(it.1)).collect())
}
