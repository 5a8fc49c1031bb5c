//! Small boards that each teach one idea.

use crate::{
    Cell, Grid, Layout, Mark, Move, Outcome, Position, Record, Tile, phrase, rules, text::Phrase,
};

/// A control that a lesson wants used, since a board can always be won without it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Skill {
    Flag,
    Chord,
}

struct Plan {
    name: &'static str,
    /// A digit is open, `F` is a flagged mine, `*` a covered mine and `.` a covered safe cell.
    rows: &'static [&'static str],
    focus: &'static [(u8, u8)],
    skill: Option<Skill>,
}

#[rustfmt::skip]
const PLANS: [Plan; 13] = [
    Plan { name: "first-click", focus: &[(3, 2)], skill: None, rows: &[
        "*......",
        ".......",
        ".......",
        ".......",
        "......*",
    ] },
    Plan { name: "numbers", focus: &[(2, 1), (4, 1)], skill: None, rows: &[
        ".*1000",
        "111011",
        "00001*",
        "00001.",
    ] },
    Plan { name: "flags", focus: &[(2, 1)], skill: Some(Skill::Flag), rows: &[
        ".**10",
        "12210",
        "00000",
        "00000",
    ] },
    Plan { name: "chords", focus: &[(2, 2)], skill: Some(Skill::Chord), rows: &[
        "......",
        ".F....",
        "..1...",
        "......",
        ".....*",
    ] },
    Plan { name: "one-one", focus: &[(0, 2), (1, 2)], skill: None, rows: &[
        "..*...",
        ".*..*.",
        "111111",
        "000000",
    ] },
    Plan { name: "one-two", focus: &[(0, 2), (1, 2)], skill: None, rows: &[
        "..*...",
        "*.**.*",
        "122221",
        "000000",
    ] },
    Plan { name: "one-two-one", focus: &[(2, 2), (3, 2), (4, 2)], skill: None, rows: &[
        "...*...",
        "*.*.*.*",
        "1212121",
        "0000000",
    ] },
    Plan { name: "one-two-two-one", focus: &[(0, 2), (1, 2), (2, 2), (3, 2)], skill: None, rows: &[
        "...*....",
        ".**..**.",
        "12211221",
        "00000000",
    ] },
    Plan { name: "subtract-flags", focus: &[(0, 2), (1, 2)], skill: None, rows: &[
        "...*..",
        ".*..*.",
        "221122",
        "F1001F",
        "110011",
    ] },
    Plan { name: "counting", focus: &[(2, 0), (0, 2)], skill: None, rows: &[
        "..100",
        ".*210",
        "12F10",
        "01110",
        "00000",
    ] },
    Plan { name: "corner-one-three-one", focus: &[(1, 2), (2, 2), (1, 3)], skill: None, rows: &[
        ".....",
        "*.*..",
        ".312.",
        "*101*",
    ] },
    Plan { name: "corner-one-two-one", focus: &[(2, 2), (3, 2), (2, 3)], skill: None, rows: &[
        "....",
        "...*",
        "..21",
        "**10",
    ] },
    Plan { name: "corner-one-two-two", focus: &[(1, 2), (2, 2), (1, 3)], skill: None, rows: &[
        ".....",
        "..**.",
        ".223*",
        "*101.",
    ] },
];

/// A small board to play, and the idea that it teaches.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[doc(hidden)]
pub struct Lesson {
    /// A name that never changes, for remembering progress.
    pub name: &'static str,
    /// A few words.
    pub title: Phrase,
    /// The idea, and what to do.
    pub text: Phrase,
    /// The board. Its moves set up the starting position.
    pub record: Record,
    /// The cells to light up at the start.
    pub focus: Vec<Cell>,
    skill: Option<Skill>,
}

impl Lesson {
    /// Every lesson, in the order to take them.
    pub fn all() -> Vec<Self> {
        PLANS.iter().map(Plan::lesson).collect()
    }

    /// Whether `played`, which continues [`Self::record`], won and used the control being taught.
    pub fn is_done(&self, played: &Record) -> bool {
        let mut game = played.game_after(self.record.moves.len());
        let mut shown = self.skill.is_none();
        for timed in played.moves.iter().skip(self.record.moves.len()) {
            shown |= game.apply(timed.played)
                && match timed.played {
                    Move::Mark(cell, Mark::Flag) => {
                        self.skill == Some(Skill::Flag) && game.layout().is_mine(cell)
                    }
                    Move::Chord(_) => self.skill == Some(Skill::Chord),
                    _ => false,
                };
        }
        // The first cell of a board with nothing open is made safe, which may move the mines.
        let is_this_board = played.layout == self.record.layout
            || (self.record.moves.is_empty() && played.layout.size() == self.record.layout.size());
        shown && is_this_board && game.outcome() == Some(Outcome::Won)
    }

    /// What to say and which cells to light now that the board shows `position`. They never ask for what is done.
    pub fn guidance(&self, position: &Position) -> (Phrase, Vec<Cell>) {
        let (start, layout) = (self.record.game(), &self.record.layout);
        let is_progress = |cell| {
            position.tile(cell) != start.position().tile(cell)
                && (position.tile(cell).is_open()
                    || (position.tile(cell) == Tile::FLAG && layout.is_mine(cell)))
        };
        let is_spent = match self.name {
            "first-click" => position.tile(self.focus[0]).is_open(),
            // Their words go on to the end of the board.
            "numbers" | "flags" | "counting" => false,
            _ => position.grid().cells().any(is_progress),
        };
        match self.next_move(position) {
            Some(Move::Chord(cell)) if cell != self.focus[0] => {
                (phrase!("lesson-chords-again"), vec![cell])
            }
            Some(Move::Mark(cell, _)) => (phrase!("lesson-chords-flag"), vec![cell]),
            None if is_spent => (phrase!("lesson-go-on"), Vec::new()),
            _ => (self.text.clone(), self.focus.clone()),
        }
    }

    /// The move to suggest in place of the coach's, which neither chords nor takes a flag on trust.
    pub fn next_move(&self, position: &Position) -> Option<Move> {
        let (grid, start) = (
            position.grid(),
            (self.skill == Some(Skill::Chord)).then(|| self.record.game())?,
        );
        let lacks_its_flag = |&cell: &Cell| {
            start.position().tile(cell) == Tile::FLAG && position.tile(cell) != Tile::FLAG
        };
        let is_useful = |&played: &Move| {
            let opened = rules::targets(grid, played, |cell| position.tile(cell));
            !opened.is_empty() && !opened.iter().any(|&it| self.record.layout.is_mine(it))
        };
        let mut chords = self
            .focus
            .iter()
            .copied()
            .chain(grid.cells())
            .map(Move::Chord);
        (grid
            .cells()
            .find(lacks_its_flag)
            .map(|it| Move::Mark(it, Mark::Flag)))
        .or_else(|| chords.find(is_useful))
    }

    /// What to say after a win that skipped the control, in the lessons where that can happen.
    pub fn reminder(&self) -> Option<Phrase> {
        (self.skill).map(|_| phrase!(format!("lesson-{}-reminder", self.name)))
    }
}

impl Plan {
    fn lesson(&self) -> Lesson {
        let grid = Grid::preset(self.rows[0].len() as u8, self.rows.len() as u8);
        let drawn = |cell: Cell| self.rows[usize::from(cell.y)].as_bytes()[usize::from(cell.x)];
        let mines = grid.cells().filter(|&cell| b"*F".contains(&drawn(cell)));
        let layout = Layout::new(grid, mines).expect("every lesson has mines and safe cells");
        let moves = (grid.cells()).filter_map(|cell| match drawn(cell) {
            b'0'..=b'8' => Some(Move::Reveal(cell)),
            b'F' => Some(Move::Mark(cell, Mark::Flag)),
            _ => None,
        });
        Lesson {
            name: self.name,
            title: phrase!(format!("lesson-{}-title", self.name)),
            text: phrase!(format!("lesson-{}", self.name)),
            record: Record::set_up(layout, moves),
            focus: self.focus.iter().map(|&(x, y)| Cell::new(x, y)).collect(),
            skill: self.skill,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Tile;

    #[test]
    fn each_lesson_starts_as_it_is_drawn() {
        for plan in &PLANS {
            let drawn = plan
                .rows
                .concat()
                .into_bytes()
                .into_iter()
                .map(|it| match it {
                    b'0'..=b'8' => Tile::Open(it - b'0'),
                    b'F' => Tile::FLAG,
                    _ => Tile::BLANK,
                });
            let game = plan.lesson().record.game();
            assert_eq!(
                game.position().tiles(),
                Vec::from_iter(drawn),
                "{}",
                plan.name
            );
        }
    }
}
