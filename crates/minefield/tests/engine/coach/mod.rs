//! Hints, the line after a loss, review and lessons.

mod brute;
mod drills;
mod hints;
mod lessons;
mod made_up;
mod obvious;
mod one_judge;
mod review;
mod skills;
mod sums;
mod tangles;
mod walks;

use minefield::{
    Position,
    text::{Language, Phrase, Translator},
};

/// A position from rows such as `"HF1 111"`.
fn position(mines: usize, picture: &str) -> Position {
    let rows: Vec<&str> = picture.split_whitespace().collect();
    let (width, height) = (rows[0].len(), rows.len());
    let text = format!("{width}x{height}x{mines}\n{}", rows.join("\n"));
    text.parse().unwrap()
}

/// Checks that `phrase` is whole in each language, and at most `most` characters long.
pub fn assert_reads_well(phrase: &Phrase, most: usize) {
    thread_local! {
        static TRANSLATORS: Vec<Translator> =
            Vec::from_iter(Language::ALL.iter().map(|&it| Translator::new(it, "")));
    }
    TRANSLATORS.with(|translators| {
        for said in translators.iter().map(|words| words.say(phrase)) {
            let faults = [
                "{", "  ", "\n", " .", "hint-", "loss-", "review-", "lesson-", "sum-",
            ];
            let rounded = [" 0%", "100%"];
            assert!(
                !faults.iter().chain(&rounded).any(|it| said.contains(it)),
                "{said}"
            );
            assert!(said.chars().count() <= most, "{said}");
        }
    });
}
