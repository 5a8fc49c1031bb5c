//! The coach in a puzzle: whether a move is proved, hints, and the moves that take no thought.

use super::{
    Puzzle, RegionKind, cells_of,
    certain::SEARCH_WORK,
    prover::{Prover, Set},
    rounds::{Origin, ROUND_WORK, Sketch, widest},
};
use crate::{
    Cell, Game, Move, Position, Tile,
    coach::{Argument, Hint, HintKind, Source, moves_for},
    rules,
    solver::Found,
    support::{bits::members, random::Random},
};

/// A proof with more clues than this is not worth the search, and all the clues are named instead.
const MOST_CLUES: usize = 12;

/// A move that the clues on show do not prove. It opens nothing.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Slip {
    /// The cell may be a mine.
    Unproved {
        /// The cell.
        cell: Cell,
        /// The mines of a layout that fits every clue on show, and has one there.
        mines: Vec<Cell>,
    },
    /// The cell must be a mine, as this proves.
    Mine(Box<Hint>),
}

impl Slip {
    /// The cell that was not proved.
    pub fn cell(&self) -> Cell {
        match self {
            Self::Unproved { cell, .. } => *cell,
            Self::Mine(hint) => hint.cell,
        }
    }
}

/// A position of a puzzle, and the clues that it leaves once the flags that are provably right are taken off.
struct Standing<'a> {
    puzzle: &'a Puzzle,
    position: &'a Position,
    sketch: Sketch,
    unsettled: Set,
    clues: Vec<Set>,
    origins: Vec<Origin>,
}

impl<'a> Standing<'a> {
    fn of(puzzle: &'a Puzzle, position: &'a Position) -> Self {
        let (sketch, covered) = (puzzle.sketch(), puzzle.covered_in(position));
        let right_flags = puzzle.flags_in(position) & sketch.mines;
        let unsettled = covered & !sketch.certain(covered, right_flags, &mut { SEARCH_WORK });
        let (clues, origins) = sketch.clues(unsettled);
        Self {
            puzzle,
            position,
            sketch,
            unsettled,
            clues,
            origins,
        }
    }

    fn prover(&self) -> Prover<'_> {
        Prover::new(&self.clues, self.sketch.mines, ROUND_WORK)
    }

    /// The hint that the clues `chosen` settle `cell`.
    fn hint(&self, cell: usize, chosen: Set) -> Hint {
        let (puzzle, grid) = (self.puzzle, self.puzzle.grid());
        let clue = |index: usize| match self.origins[index] {
            Origin::Cell(place) => (Source::Number(grid.cell(place)), &[][..], 0),
            Origin::Total => (Source::Total, &[][..], 0),
            Origin::Region(place) => {
                let region = &puzzle.regions[place];
                let source = match region.kind {
                    RegionKind::Line { .. } => Source::Line(place),
                    RegionKind::Colour => Source::Region(place),
                };
                (source, &region.cells[..], puzzle.mines_in(region))
            }
        };
        Hint::from_argument(Argument {
            position: self.position,
            sure_flags: cells_of(grid, puzzle.covered_in(self.position) & !self.unsettled),
            clues: members(chosen)
                .take_while(|&it| it < self.clues.len())
                .map(clue)
                .collect(),
            cell: grid.cell(cell),
            is_mine: self.sketch.mines >> cell & 1 == 1,
        })
    }
}

impl Puzzle {
    fn covered_in(&self, position: &Position) -> Set {
        self.set_of(
            self.grid()
                .cells()
                .filter(|&it| !position.tile(it).is_open()),
        )
    }

    fn flags_in(&self, position: &Position) -> Set {
        self.set_of(
            self.grid()
                .cells()
                .filter(|&it| position.tile(it) == Tile::FLAG),
        )
    }

    /// The slip that `played` is in `position`, which must be one of this puzzle's. Flags count for nothing. A safe cell
    /// that is too hard to judge gets the benefit of the doubt.
    pub fn slip(&self, position: &Position, played: Move) -> Option<Slip> {
        let (grid, sketch, covered) = (self.grid(), self.sketch(), self.covered_in(position));
        let opened = rules::targets(grid, played, |it| position.tile(it));
        let (cell, near_truth) = opened.into_iter().find_map(|cell| {
            let mines = match self.layout.is_mine(cell) {
                true => Some(sketch.mines & covered),
                false => sketch
                    .layout_with(covered, sketch.mines, grid.index(cell), true)
                    .ok(),
            };
            Some((cell, mines?))
        })?;
        let index = grid.index(cell);
        if sketch.layout_with(covered, sketch.mines, index, false) == Err(Found::Nothing) {
            let standing = Standing::of(self, position);
            let chosen = standing.prover().fewest_for(index, MOST_CLUES);
            return Some(Slip::Mine(Box::new(
                standing.hint(index, chosen.unwrap_or(Set::MAX)),
            )));
        }
        // A layout near the true one would give the puzzle away, so the search starts from the flags and from chance.
        let mut random = Random::new(covered as u64 ^ index as u64);
        let share = |random: &mut Random| random.below(covered.count_ones() as usize);
        let by_chance =
            members(covered).filter(|_| share(&mut random) < near_truth.count_ones() as usize);
        let held = by_chance.fold(self.flags_in(position), |all, it| all | 1 << it);
        let mines = sketch
            .layout_with(covered, held, index, true)
            .unwrap_or(near_truth);
        Some(Slip::Unproved {
            cell,
            mines: cells_of(grid, mines),
        })
    }

    /// The next step with the fewest clues, close to `near` if there is a choice. There is none once it is solved.
    pub fn hint(&self, position: &Position, near: Option<Cell>) -> Option<Hint> {
        let standing = Standing::of(self, position);
        let (sketch, unsettled) = (&standing.sketch, standing.unsettled);
        if unsettled & !sketch.mines == 0 {
            return None;
        }
        let found = standing.prover().narrowest(MOST_CLUES);
        let hints = found.iter().flat_map(|it| {
            let ends = [it.cells & !sketch.mines, it.cells & sketch.mines];
            (ends.into_iter().find_map(|it| members(it).next()))
                .map(|cell| standing.hint(cell, it.clues))
        });
        let clearest = hints.min_by_key(|it| {
            let gap = it.sum.as_ref().map_or(usize::MAX, |it| it.gap);
            let distance = near.map(|near| self.grid().steps(near, it.cell));
            (gap, it.uses_total, it.kind == HintKind::Mine, distance)
        });
        clearest.or_else(|| {
            let certain = sketch.certain(unsettled, unsettled, &mut { SEARCH_WORK });
            Some(standing.hint(members(certain).next()?, Set::MAX))
        })
    }

    /// Every move that single clues prove in `game`, and then with the numbers that those bring up. No flag is trusted.
    #[doc(hidden)]
    pub fn obvious_moves(&self, game: &Game) -> Vec<Move> {
        let (sketch, mut game, mut moves) = (self.sketch(), game.clone(), Vec::new());
        let mut unsettled = self.covered_in(game.position());
        loop {
            let found =
                Prover::new(&sketch.clues(unsettled).0, sketch.mines, ROUND_WORK).narrowest(1);
            let settled = found.iter().fold(0, |all, it| all | it.cells);
            if settled == 0 {
                return moves;
            }
            for cell in cells_of(self.grid(), settled) {
                let wanted = moves_for(game.position(), cell, self.layout.is_mine(cell));
                moves.extend(wanted.into_iter().filter(|&it| game.apply(it)));
            }
            unsettled &= !settled & self.covered_in(game.position());
        }
    }

    /// Its widest step, with no regard to where that lies or how it is turned: for each clue, what it shows, its mines and
    /// cells that are left, and how many of those it shares with each other clue.
    #[doc(hidden)]
    pub fn key_step(&self) -> Vec<Vec<u32>> {
        let sketch = self.sketch();
        let rounds = sketch.rounds(widest(5), &[]).all;
        let width = rounds.iter().map(|it| it.width).max().unwrap_or(0);
        let steps = rounds
            .iter()
            .filter(|it| it.width == width)
            .flat_map(|round| {
                let (clues, origins) = sketch.clues(round.unsettled);
                let found = Prover::new(&clues, sketch.mines, ROUND_WORK).narrowest(width);
                let describe = |chosen: Set, clue: usize| {
                    let whole = match origins[clue] {
                        Origin::Cell(place) => sketch.neighbours[place],
                        Origin::Region(place) => sketch.regions[place],
                        Origin::Total => sketch.cells(),
                    };
                    let mut shared = Vec::from_iter(
                        members(chosen).map(|it| (clues[it] & clues[clue]).count_ones()),
                    );
                    shared.sort_unstable();
                    let counts = [
                        clues[clue],
                        clues[clue] & sketch.mines,
                        whole & sketch.mines,
                    ];
                    [&counts.map(Set::count_ones)[..], &shared].concat()
                };
                Vec::from_iter(found.iter().map(|it| {
                    let mut step =
                        Vec::from_iter(members(it.clues).map(|clue| describe(it.clues, clue)));
                    step.sort_unstable();
                    step
                }))
            });
        steps.max().unwrap_or_default()
    }
}
