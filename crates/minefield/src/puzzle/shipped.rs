//! The puzzles that come with the game. `examples/puzzles.rs` chose them.

use std::sync::LazyLock;

use super::Puzzle;

const SOUND: &str = "a test reads every puzzle that is shipped";

/// The puzzles of the Journey that bring one new idea.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Chapter {
    /// A name that never changes.
    pub name: &'static str,
    /// The first teaches the idea, and the last is the hardest.
    pub stops: Vec<Stop>,
}

/// A puzzle of the Journey.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stop {
    /// A name that never changes.
    pub name: &'static str,
    /// From 1 to 5.
    pub level: u8,
    code: &'static str,
}

impl Stop {
    /// The puzzle itself.
    pub fn puzzle(&self) -> Puzzle {
        Puzzle::decode(self.code).expect(SOUND)
    }
}

/// The chapters, in order.
pub fn journey() -> &'static [Chapter] {
    static CHAPTERS: LazyLock<Vec<Chapter>> = LazyLock::new(|| {
        let mut chapters = Vec::<Chapter>::new();
        for line in include_str!("../../puzzles/journey.txt").lines() {
            match Vec::from_iter(line.split(' '))[..] {
                [name, level, code] => chapters.last_mut().expect(SOUND).stops.push(Stop {
                    name,
                    level: level.parse().expect(SOUND),
                    code,
                }),
                _ => chapters.push(Chapter {
                    name: line,
                    stops: Vec::new(),
                }),
            }
        }
        chapters
    });
    &CHAPTERS
}

/// The Daily puzzle, `day` days after 1970-01-01. It is the same in every release, and comes again after 520 weeks.
pub fn daily(day: u32) -> Puzzle {
    daily_in(DAILIES, day).expect(SOUND)
}

/// The file of all the Daily puzzles.
#[doc(hidden)]
pub const DAILIES: &str = include_str!("../../puzzles/daily.txt");

/// [`daily`] from a copy of [`DAILIES`], which a web page can download when it likes.
#[doc(hidden)]
pub fn daily_in(file: &str, day: u32) -> Option<Puzzle> {
    const DAYS: u32 = 7 * 520;
    Puzzle::decode(file.lines().nth((day % DAYS) as usize)?).ok()
}
