//! What a player's first move in a drill comes to.

use super::{Drill, Hint, Pattern, Verdict, facts::Facts, proof::prove, risk::Risk, sight::Sight};
use crate::{Cell, Mark, Move, Position, Record, Tile, rules, support::job::at_once};

/// The first move that answered a [`Drill`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[doc(hidden)]
pub struct Answer {
    /// Where it was made.
    pub cell: Cell,
    /// What it comes to.
    pub finding: Finding,
}

/// Whether an answer was provably right. Luck is no answer.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[doc(hidden)]
pub enum Finding {
    /// It took the step that the drill is about, by this kind of reasoning.
    TheStep(Pattern),
    /// It was right by this kind of step, but not the one that the drill is about.
    Elsewhere(Pattern),
    /// Nothing proved it, either way.
    Guess,
    /// This proves the opposite.
    Wrong(Box<Hint>),
}

impl Answer {
    /// Whether it was provably right.
    pub fn is_right(&self) -> bool {
        matches!(self.finding, Finding::TheStep(_) | Finding::Elsewhere(_))
    }
}

impl Drill {
    /// The first answer in `played`, which continues [`Self::record`]. Moving a flag that was there is none.
    pub fn answer(&self, played: &Record) -> Option<Answer> {
        let start = self.record.game();
        let (mut game, start) = (start.clone(), start.position());
        for timed in played.moves.iter().skip(self.record.moves.len()) {
            let (position, played) = (game.position(), timed.played);
            let opened = rules::targets(position.grid(), played, |cell| position.tile(cell));
            let finding = match played {
                Move::Mark(cell, Mark::Flag) if start.get(cell) == Some(Tile::BLANK) => {
                    match (self.analysis.is_mine(cell), self.analysis.is_safe(cell)) {
                        (true, _) => self.right(start, &[cell], true),
                        (_, true) => self.wrong(position, &[(cell, false)]),
                        _ => Finding::Guess,
                    }
                }
                _ if opened.is_empty() => {
                    game.apply(played);
                    continue;
                }
                _ => {
                    let risk = at_once(Risk::of(self.analysis.clone(), position, played));
                    match (risk.verdict, &risk.faults(position, played)[..]) {
                        (Verdict::Logical, _) => self.right(start, &opened, false),
                        (_, []) => Finding::Guess,
                        (_, faults) => self.wrong(position, faults),
                    }
                }
            };
            return played.cell().map(|cell| Answer { cell, finding });
        }
        None
    }

    fn right(&self, start: &Position, cells: &[Cell], are_mines: bool) -> Finding {
        let pattern = at_once(Sight::of(start).explain(cells[0], are_mines)).pattern;
        let is_the_step = match self.is_own {
            true => cells.iter().any(|it| self.place.contains(it)),
            false => pattern == self.pattern,
        };
        match is_the_step {
            true => Finding::TheStep(pattern),
            false => Finding::Elsewhere(pattern),
        }
    }

    fn wrong(&self, position: &Position, faults: &[(Cell, bool)]) -> Finding {
        let facts = Facts::visible(position, &self.analysis);
        let proof = at_once(prove(&facts, faults));
        Finding::Wrong(Box::new(Hint::of(&facts, &proof, false)))
    }
}
