//! The bookkeeping of a game in progress: when mines are laid and laid again, what is recorded, and
//! what undo takes back.

use crate::{
    Cell, Error, Grade, Job, Layout, Mode, Move, Origin, Outcome, Position, Record, Size, Start,
    Steps, TimedMove, fair, generator::NoGuess,
};

/// All of a game in progress but its cells. [`LiveGame`](crate::LiveGame) adds those, and is the
/// easy way to play. This half is for a program that keeps its own, as the Bevy game does.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GameLog {
    /// The grid and the number of mines.
    pub size: Size,
    /// What the board promises.
    pub mode: Mode,
    /// How hard a No-guessing board is to be.
    pub grade: Grade,
    /// What the first reveal is promised.
    pub start: Start,
    /// `None` until the mines are laid.
    pub record: Option<Record>,
    /// The moves made before that.
    early_moves: Vec<TimedMove>,
    /// How many moves have changed something since the first reveal, once that is made.
    undoable: Option<usize>,
}

impl GameLog {
    /// A game whose mines are laid at the first reveal.
    pub fn undealt(size: Size, mode: Mode, start: Start) -> Self {
        Self {
            size,
            mode,
            start: mode.start_rule(start),
            grade: Grade::Any,
            record: None,
            early_moves: Vec::new(),
            undoable: None,
        }
    }

    /// Asks for a grade, which holds if the mode is No guessing and the mines are not laid yet.
    pub fn graded(mut self, grade: Grade) -> Self {
        if self.record.is_none() {
            self.grade = self.mode.grade_rule(grade);
        }
        self
    }

    /// A game that goes on from `record`.
    #[doc(hidden)]
    pub fn from_record(record: Record) -> Self {
        let undealt = Self::undealt(record.layout.size(), record.mode_in_force(), record.start);
        Self {
            start: record.start,
            grade: record.grade,
            undoable: changes(&record).map(|it| it.len()),
            record: Some(record),
            ..undealt
        }
    }

    /// The deal that must come before `played`, if that is the first reveal. Give its result to
    /// [`Self::lay`].
    #[doc(hidden)]
    pub fn deal_for(&self, played: Move, seed: u64) -> Option<Deal> {
        let (Move::Reveal(first), None) = (played, &self.record) else {
            return None;
        };
        let search = (self.mode == Mode::NoGuess)
            .then(|| NoGuess::new(self.size, first, seed).graded(self.grade));
        Some(Deal {
            size: self.size,
            start: self.start,
            first,
            seed,
            search,
        })
    }

    /// Begins the record, on the layout that was dealt.
    #[doc(hidden)]
    pub fn lay(&mut self, layout: Layout) {
        let mut record = Record::new(layout, self.mode, self.start);
        record.grade = self.mode.grade_rule(self.grade);
        record.moves = std::mem::take(&mut self.early_moves);
        self.record = Some(record);
    }

    /// A search for a layout that would save `played`, unless there is plainly none. Fair mode has one, and so has
    /// the first reveal on a known board with nothing open. `position` is called only in a Fair game.
    /// Give what the search finds to [`Self::redraw`] before any move is played.
    #[doc(hidden)]
    pub fn search_for_redraw(
        &self,
        played: Move,
        position: impl FnOnce() -> Position,
        seed: u64,
    ) -> Option<Steps<Option<Layout>>> {
        let record = self.record.as_ref()?;
        let layout = &record.layout;
        let may_hit = |cell| {
            let mut opened =
                (layout.grid().block(cell)).filter(|&it| it == cell || played == Move::Chord(cell));
            opened.any(|it| layout.is_mine(it))
        };
        match played {
            Move::Reveal(first) if self.undoable.is_none() && record.origin == Origin::Known => {
                let cleared = clear_first(layout, first, seed);
                Some(Steps::new(|_| std::future::ready(cleared)))
            }
            Move::Reveal(cell) | Move::Chord(cell) if record.is_protected() && may_hit(cell) => {
                Some(fair::redraw_in_steps(
                    position(),
                    layout.clone(),
                    played,
                    seed,
                ))
            }
            _ => None,
        }
    }

    /// Goes on with `layout`, which must fit every move so far.
    #[doc(hidden)]
    pub fn redraw(&mut self, layout: Layout) {
        if let Some(record) = &mut self.record {
            record.layout = layout;
        }
    }

    /// Writes a move down. Unless it is wasted, or is the one that redo would make, redo is over.
    pub fn push(&mut self, timed: TimedMove, is_wasted: bool) {
        if !is_wasted {
            let is_reveal = matches!(timed.played, Move::Reveal(_));
            self.undoable = self.undoable.map(|it| it + 1).or(is_reveal.then_some(0));
        }
        match &mut self.record {
            Some(record) => {
                if !is_wasted && record.undone.pop() != Some(timed.played) {
                    record.undone.clear();
                }
                record.elapsed_ms = timed.ms;
                record.moves.push(timed);
            }
            None => self.early_moves.push(TimedMove { ms: 0, ..timed }),
        }
    }

    /// Takes back the last move that changed something, and says whether there was one. That makes
    /// the game assisted. The first reveal stays, since the mines were laid for it, and so does a win.
    #[doc(hidden)]
    pub fn undo(&mut self) -> bool {
        let Some(record) = &mut self.record else {
            return false;
        };
        let mut changes = changes(record).unwrap_or_default();
        let is_won = record.game().outcome() == Some(Outcome::Won);
        let Some(index) = changes.pop().filter(|_| !is_won) else {
            return false;
        };
        self.undoable = Some(changes.len());
        record.undone.push(record.moves[index].played);
        record.moves.truncate(index);
        record.moves_with_less_help = record.moves_with_less_help.min(index);
        record.assisted = true;
        true
    }

    /// Whether a move has changed something since the first reveal.
    #[doc(hidden)]
    pub fn can_undo(&self) -> bool {
        self.undo_count() > 0
    }

    /// How many such moves there are.
    #[doc(hidden)]
    pub fn undo_count(&self) -> usize {
        self.undoable.unwrap_or(0)
    }

    /// The move that undo took back last. Playing it is redo.
    #[doc(hidden)]
    pub fn next_redo(&self) -> Option<Move> {
        self.record.as_ref()?.undone.last().copied()
    }

    /// Whether the game has had help, and so sets no record.
    #[doc(hidden)]
    pub fn is_assisted(&self) -> bool {
        self.record.as_ref().is_some_and(|record| record.assisted)
    }

    /// Notes that the player has had help. Before the mines are laid, nothing can help.
    #[doc(hidden)]
    pub fn mark_assisted(&mut self) {
        if let Some(record) = &mut self.record {
            record.assisted = true;
        }
    }

    /// Notes that numbers have counted down or set flags.
    #[doc(hidden)]
    pub fn mark_helpers_used(&mut self) {
        if let Some(record) = &mut self.record {
            record.has_used_helpers = true;
        }
    }

    /// Where the player is working.
    #[doc(hidden)]
    pub fn latest_cell(&self) -> Option<Cell> {
        let moves = &self.record.as_ref()?.moves;
        moves.iter().rev().find_map(|it| it.played.cell())
    }
}

/// Another layout if `first` is a mine: the mirror image, which plays alike, or else a new deal.
fn clear_first(layout: &Layout, first: Cell, seed: u64) -> Option<Layout> {
    let (grid, deal) = (layout.grid(), || {
        Layout::deal(layout.size(), first, Start::Safe, seed)
    });
    let mirrored = layout
        .mines()
        .map(|it| Cell::new(grid.width() - 1 - it.x, it.y));
    (grid.contains(first) && layout.is_mine(first)).then(|| {
        Layout::new(grid, mirrored)
            .ok()
            .filter(|it| grid.can_be_mirrored() && !it.is_mine(first))
            .unwrap_or_else(deal)
    })
}

/// The places of the moves that changed something after the first reveal, if there was one.
fn changes(record: &Record) -> Option<Vec<usize>> {
    let next = record.first_reveal()?.0 + 1;
    let mut game = record.game_after(next);
    let later = next..record.moves.len();
    Some(
        later
            .filter(|&index| game.apply(record.moves[index].played))
            .collect(),
    )
}

/// Lays out the mines for a first reveal. Only the search for a No-guessing board takes long, and
/// only it can fail, unless the cell is off the board.
#[derive(Debug)]
#[doc(hidden)]
pub struct Deal {
    size: Size,
    start: Start,
    first: Cell,
    seed: u64,
    search: Option<NoGuess>,
}

impl Job for Deal {
    type Output = Result<Layout, Error>;

    fn step(&mut self) -> Option<Self::Output> {
        match &mut self.search {
            Some(search) => search.step(),
            None => Some(
                (self.size.grid().check(self.first))
                    .map(|first| Layout::deal(self.size, first, self.start, self.seed)),
            ),
        }
    }

    fn progress(&self) -> f32 {
        self.search.as_ref().map_or(0.0, Job::progress)
    }
}
