//! The puzzles that are solved, and those that are begun.

use std::collections::BTreeMap;

use bevy::prelude::*;
use minefield::{
    Cell, Mark, Move, Pencil, Record, TimedMove,
    puzzle::{self, Puzzle, journey},
};
use serde::{Deserialize, Serialize};

use crate::{assets, storage::Progress};

/// A puzzle, by where the player met it.
#[derive(Clone, Debug, PartialEq)]
pub enum Which {
    /// By its chapter, and its place in that.
    Stop(usize, usize),
    Daily(u32),
    Endless(Puzzle),
    /// From a link or a file.
    Sent(Puzzle),
}

impl Which {
    pub fn stops() -> impl Iterator<Item = Self> + Clone {
        let chapters = journey().iter().enumerate();
        chapters.flat_map(|(chapter, it)| {
            (0..it.stops.len()).map(move |place| Self::Stop(chapter, place))
        })
    }

    pub fn puzzle(&self) -> Puzzle {
        match self {
            &Self::Stop(chapter, place) => journey()[chapter].stops[place].puzzle(),
            &Self::Daily(day) => {
                assets::daily_puzzle(day).expect("opening a Daily waits for its file")
            }
            Self::Endless(puzzle) | Self::Sent(puzzle) => puzzle.clone(),
        }
    }

    /// What it is stored under.
    pub fn key(&self) -> String {
        match self {
            &Self::Stop(chapter, place) => {
                format!("journey-{}", journey()[chapter].stops[place].name)
            }
            Self::Daily(day) => format!("daily-{day}"),
            Self::Endless(puzzle) => format!("endless-{puzzle}"),
            Self::Sent(puzzle) => format!("sent-{puzzle}"),
        }
    }

    fn of_key(key: &str) -> Option<Self> {
        match key.split_once('-')? {
            ("daily", day) => day.parse().ok().map(Self::Daily),
            ("endless", code) => code.parse().ok().map(Self::Endless),
            ("sent", code) => code.parse().ok().map(Self::Sent),
            _ => Self::stops().find(|it| it.key() == key),
        }
    }
}

/// What a try has cost so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Score {
    /// For each slip and each hint, how many tenths of the puzzle were done by then.
    pub slips: Vec<u8>,
    pub hints: Vec<u8>,
    /// The player's date when the try began, counted from 1970-01-01.
    pub began: u32,
    /// When it last changed, in milliseconds since then.
    pub at: u64,
}

impl Score {
    pub fn cost(&self) -> usize {
        self.slips.len() + self.hints.len()
    }

    pub fn stars(&self) -> u8 {
        puzzle::stars(self.cost())
    }
}

/// A puzzle that is not finished.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Attempt {
    pub score: Score,
    /// Its moves and then its pencil marks. Each is a letter, and its column and row as one digit each in base 36.
    pub moves: String,
}

const LETTERS: [(char, fn(Cell) -> Move); 5] = [
    ('r', Move::Reveal),
    ('c', Move::Chord),
    ('f', |it| Move::Mark(it, Mark::Flag)),
    ('q', |it| Move::Mark(it, Mark::Question)),
    ('u', |it| Move::Mark(it, Mark::None)),
];
const PENCILS: [(char, Pencil); 2] = [('m', Pencil::Mine), ('s', Pencil::Safe)];

impl Attempt {
    /// All of `record` after its first `given` moves, which set the puzzle up.
    pub fn moves_of(record: &Record, given: usize) -> String {
        let moves = record.moves.iter().skip(given).filter_map(|timed| {
            let cell = timed.played.cell()?;
            Some((
                LETTERS.iter().find(|it| it.1(cell) == timed.played)?.0,
                cell,
            ))
        });
        let marks = (record.pencil.iter())
            .filter_map(|(&cell, &mark)| Some((PENCILS.iter().find(|it| it.1 == mark)?.0, cell)));
        let digit = |it: u8| char::from_digit(it.into(), 36).unwrap_or('0');
        moves
            .chain(marks)
            .flat_map(|(letter, cell)| [letter, digit(cell.x), digit(cell.y)])
            .collect()
    }

    /// Makes its moves in `record`, leaving out any that does nothing or would end the game.
    pub fn replay(&self, record: &mut Record) {
        let mut game = record.game();
        for &[letter, x, y] in Vec::from_iter(self.moves.chars()).as_chunks().0 {
            let [x, y] = [x, y].map(|it| it.to_digit(36).unwrap_or(0) as u8);
            let Ok(cell) = record.layout.grid().check(Cell::new(x, y)) else {
                continue;
            };
            if let Some(&(_, mark)) = PENCILS.iter().find(|it| it.0 == letter) {
                record.pencil.insert(cell, mark);
            } else if let Some(played) = LETTERS
                .iter()
                .find(|it| it.0 == letter)
                .map(|it| it.1(cell))
            {
                let mut next = game.clone();
                if next.apply(played) && next.outcome().is_none() {
                    record.moves.push(TimedMove { ms: 0, played });
                    game = next;
                }
            }
        }
    }
}

/// Each map is by [`Which::key`].
#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct PuzzleProgress {
    puzzles_solved: BTreeMap<String, Score>,
    puzzles_begun: BTreeMap<String, Attempt>,
}

impl Progress for PuzzleProgress {
    const COLLECTIONS: &[&str] = &["puzzles_solved", "puzzles_begun"];

    fn merge(&mut self, theirs: Self) {
        for (key, attempt) in theirs.puzzles_begun {
            let ours = [
                self.puzzles_begun.get(&key).map(|it| &it.score),
                self.puzzles_solved.get(&key),
            ];
            if ours
                .into_iter()
                .flatten()
                .all(|it| it.at < attempt.score.at)
            {
                self.puzzles_begun.insert(key, attempt);
            }
        }
        for (key, score) in theirs.puzzles_solved {
            self.add_solved(key, score);
        }
    }
}

impl PuzzleProgress {
    pub fn solved(&self, which: &Which) -> Option<&Score> {
        self.puzzles_solved.get(&which.key())
    }

    pub fn stars(&self, which: &Which) -> u8 {
        self.solved(which).map_or(0, Score::stars)
    }

    pub fn stars_in_all(&self) -> usize {
        (self
            .puzzles_solved
            .values()
            .map(|it| usize::from(it.stars())))
        .sum()
    }

    pub fn begun(&self, which: &Which) -> Option<&Attempt> {
        self.puzzles_begun.get(&which.key())
    }

    pub fn keep(&mut self, which: &Which, attempt: Attempt) {
        self.puzzles_begun.insert(which.key(), attempt);
    }

    pub fn give_up(&mut self, which: &Which) {
        self.puzzles_begun.remove(&which.key());
    }

    /// A Daily keeps its first result, and any other puzzle its best.
    pub fn add_solved(&mut self, key: String, score: Score) {
        if self
            .puzzles_begun
            .get(&key)
            .is_some_and(|it| it.score.at <= score.at)
        {
            self.puzzles_begun.remove(&key);
        }
        let is_daily = key.starts_with("daily-");
        let rank = |it: &Score| {
            if is_daily {
                (it.began as usize, it.at)
            } else {
                (it.cost(), u64::MAX - it.at)
            }
        };
        if self
            .puzzles_solved
            .get(&key)
            .is_none_or(|ours| rank(&score) < rank(ours))
        {
            self.puzzles_solved.insert(key, score);
        }
    }

    /// The day of each Daily puzzle that is solved, and whether its try began in time.
    pub fn dailies(&self) -> impl Iterator<Item = (u32, bool)> {
        self.puzzles_solved.iter().filter_map(|(key, score)| {
            let day = key.strip_prefix("daily-")?.parse().ok()?;
            Some((day, score.began <= day))
        })
    }

    /// The unfinished puzzles whose keys begin with `kind`, the latest first.
    pub fn unfinished(&self, kind: &str) -> impl Iterator<Item = Which> {
        let mut begun = Vec::from_iter(
            self.puzzles_begun
                .iter()
                .filter(|it| it.0.starts_with(kind)),
        );
        begun.sort_by_key(|it| std::cmp::Reverse(it.1.score.at));
        begun.into_iter().filter_map(|it| Which::of_key(it.0))
    }

    /// The stop that was last played if that is unfinished, and otherwise the one to go on with.
    pub fn current_stop(&self) -> Option<Which> {
        let time = |it: &Which| {
            self.begun(it)
                .map(|it| it.score.at)
                .max(self.solved(it).map(|it| it.at))
        };
        match Which::stops()
            .filter(|it| time(it).is_some())
            .max_by_key(time)
        {
            Some(latest) if self.begun(&latest).is_some() => Some(latest),
            Some(latest) => self.stop_after(&latest),
            None => Which::stops().next(),
        }
    }

    /// The next stop that is not solved. After the last come those that were skipped.
    pub fn stop_after(&self, which: &Which) -> Option<Which> {
        let later = Which::stops()
            .skip_while(|it| it != which)
            .chain(Which::stops());
        later
            .filter(|it| it != which)
            .find(|it| self.solved(it).is_none())
    }
}
