//! The record of a game, from which saving, undo, replays, statistics and review all come.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    Cell, Game, GameId, Grade, Layout, Mark, Move, Outcome, Start, board::foreign_mode, phrase,
    text::Phrase,
};

/// What a board promises.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Mode {
    /// Logic alone clears the board.
    #[default]
    NoGuess,
    /// Every legal layout is equally likely.
    Classic,
    /// A Classic board on which a forced guess is safe.
    Fair,
}

impl Mode {
    /// The start rule in force when `wanted` is asked for: No guessing always starts with an opening.
    pub(crate) fn start_rule(self, wanted: Start) -> Start {
        match self {
            Self::NoGuess => Start::Opening,
            Self::Classic | Self::Fair => wanted,
        }
    }

    /// What a game that was begun in this mode really is. Fair is Classic on a board that the player was
    /// handed, which is never redrawn. A replay of another's unassisted game is only known to us, and stays Fair.
    pub fn in_force(self, origin: Origin, assisted: bool) -> Self {
        match (self, origin, assisted) {
            (Self::Fair, Origin::Known, true) => Self::Classic,
            _ => self,
        }
    }

    /// The grade in force when `wanted` is asked for: only No guessing has grades.
    #[doc(hidden)]
    pub fn grade_rule(self, wanted: Grade) -> Grade {
        if self == Self::NoGuess {
            wanted
        } else {
            Grade::Any
        }
    }
}

/// Where a board came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Origin {
    /// Dealt at the player's first reveal.
    #[default]
    Dealt,
    /// From an ID, a file or an earlier game, so the player may have known it.
    Known,
    /// The Daily of this day, counted from 1970-01-01.
    Daily(u32),
    /// An earlier Fair game, taken up at one of its moves. It is still redrawn.
    PlayedOn,
    /// Played elsewhere, and added to the player's history.
    Imported,
}

/// What a player supposes of a covered cell. It is no move, and no rule looks at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Pencil {
    /// It may be a mine.
    Mine,
    /// It may be safe.
    Safe,
}

/// A move and when it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedMove {
    /// Milliseconds on the game's clock, which is 0 until the first reveal.
    pub ms: u32,
    /// The move.
    pub played: Move,
}

/// Where the pointer was, from the board's top left corner. It may be off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct PathPoint {
    /// Milliseconds on the game's clock.
    pub ms: u32,
    /// Across, in units of which [`Self::PER_CELL`] make a cell.
    pub x: i16,
    /// Down, in the same units.
    pub y: i16,
}

impl PathPoint {
    /// The units in the side of a square. On another [`Shape`](crate::Shape), that is in a length of 1.
    pub const PER_CELL: i16 = 16;
}

/// The clicks of a game, wasted ones included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clicks {
    /// Reveals.
    pub left: u32,
    /// Marks.
    pub right: u32,
    /// Chords.
    pub chord: u32,
}

impl Clicks {
    fn count(&mut self, played: Move) {
        match played {
            Move::Reveal(_) | Move::MissLeft => self.left += 1,
            Move::Mark(..) | Move::MissRight => self.right += 1,
            Move::Chord(_) => self.chord += 1,
        }
    }

    /// All three kinds together.
    pub fn total(self) -> u32 {
        self.left + self.right + self.chord
    }
}

/// Everything about one game. Reading it needs no solver and no settings.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The mines. In Fair mode it is the latest redraw, which fits every earlier move.
    pub layout: Layout,
    /// What the board promised.
    pub mode: Mode,
    /// The grade that a No-guessing board was dealt for.
    pub grade: Grade,
    /// What the first reveal was promised.
    pub start: Start,
    /// Where the board came from.
    pub origin: Origin,
    /// Whether a hint, probabilities, undo or knowing the board helped.
    pub assisted: bool,
    /// Whether numbers counted down or set flags. That costs no record here, but a tournament would not allow it.
    pub has_used_helpers: bool,
    /// When the game began, in milliseconds since 1970, or 0 if that is unknown.
    pub started_at: u64,
    /// Whether `started_at` is what the player's own clock showed, counted as if that were UTC. AVF, MVF and RAWVF
    /// name no time zone, so their dates are shown as written.
    pub date_has_no_zone: bool,
    /// How many minutes the player's clock was ahead of UTC at `started_at`. A Daily has it, since its date matters.
    pub utc_offset: Option<i16>,
    /// The game's clock: the time of the last move once the game is over.
    pub elapsed_ms: u32,
    /// The player named in an imported replay.
    pub player: String,
    /// The moves in order, wasted clicks included and undone moves left out.
    pub moves: Vec<TimedMove>,
    /// The moves that redo would make, the next one last.
    pub undone: Vec<Move>,
    /// The pointer's path in order. Nothing depends on it, so it can be dropped.
    pub path: Vec<PathPoint>,
    /// The pencil marks as they stand. One on an open cell means nothing.
    pub pencil: BTreeMap<Cell, Pencil>,
    /// How many of the first moves come from a Fair game of version 1, which helped no chord and no sealed 50/50.
    pub moves_with_less_help: usize,
    /// For a replay from another program, the kind of game that it was, by the numbers of EVF.
    pub foreign_mode: Option<u16>,
    /// What a program needs to bring an unfinished game back as it was, by names of its own. No rule looks at them.
    pub notes: BTreeMap<String, Vec<u8>>,
}

impl Record {
    /// A game on a dealt board, with no move yet.
    pub fn new(layout: Layout, mode: Mode, start: Start) -> Self {
        Self {
            layout,
            mode,
            start,
            origin: Origin::Dealt,
            assisted: false,
            has_used_helpers: false,
            started_at: 0,
            elapsed_ms: 0,
            player: String::new(),
            moves: Vec::new(),
            path: Vec::new(),
            grade: Grade::Any,
            pencil: BTreeMap::new(),
            moves_with_less_help: 0,
            foreign_mode: None,
            date_has_no_zone: false,
            utc_offset: None,
            undone: Vec::new(),
            notes: BTreeMap::new(),
        }
    }

    /// A game on a known board, with the ID's first cell opened.
    pub fn from_id(id: &GameId) -> Self {
        Self::set_up(id.layout().clone(), [Move::Reveal(id.first())])
    }

    /// A game on a known board, in which those of `moves` that change something have been made for the player.
    pub(crate) fn set_up(layout: Layout, moves: impl IntoIterator<Item = Move>) -> Self {
        let mut game = Game::new(layout.clone());
        let moves = moves.into_iter().filter(|&played| game.apply(played));
        Self {
            origin: Origin::Known,
            assisted: true,
            moves: moves.map(|played| TimedMove { ms: 0, played }).collect(),
            ..Self::new(layout, Mode::Classic, Start::Safe)
        }
    }

    /// The mode that the game is played, named and reviewed in. See [`Mode::in_force`].
    #[doc(hidden)]
    pub fn mode_in_force(&self) -> Mode {
        self.mode.in_force(self.origin, self.assisted)
    }

    /// Whether Fair mode saves a forced guess here.
    #[doc(hidden)]
    pub fn is_protected(&self) -> bool {
        self.mode_in_force() == Mode::Fair
    }

    /// A warning, if this is a replay of a game under rules that are not played here.
    #[doc(hidden)]
    pub fn caution(&self) -> Option<Phrase> {
        let has_other_rules =
            |&it: &u16| it == foreign_mode::CHEAT || it >= foreign_mode::FIRST_OF_OTHER_RULES;
        self.foreign_mode
            .filter(has_other_rules)
            .map(|_| phrase!("caution-other-rules"))
    }

    /// A practice game that goes on after the first `moves` moves, or from before the one that lost.
    #[doc(hidden)]
    pub fn played_on(&self, moves: usize) -> Self {
        let mut game = Game::new(self.layout.clone());
        let survives = |timed: &&TimedMove| {
            game.apply(timed.played);
            game.outcome() != Some(Outcome::Lost)
        };
        let moves = Vec::from_iter(self.moves.iter().take(moves).take_while(survives).copied());
        let elapsed_ms = self
            .moves
            .get(moves.len())
            .map_or(self.elapsed_ms, |next| next.ms);
        Self {
            origin: if self.is_protected() {
                Origin::PlayedOn
            } else {
                Origin::Known
            },
            assisted: true,
            grade: self.grade,
            elapsed_ms,
            path: self
                .path
                .iter()
                .filter(|it| it.ms <= elapsed_ms)
                .copied()
                .collect(),
            moves_with_less_help: self.moves_with_less_help.min(moves.len()),
            moves,
            ..Self::new(self.layout.clone(), self.mode_in_force(), self.start)
        }
    }

    /// The game after its first `moves` moves.
    #[doc(hidden)]
    pub fn game_after(&self, moves: usize) -> Game {
        let mut game = Game::new(self.layout.clone());
        for timed in self.moves.iter().take(moves) {
            game.apply(timed.played);
        }
        game
    }

    /// The game after every move.
    pub fn game(&self) -> Game {
        self.game_after(self.moves.len())
    }

    /// The first move that opened a cell: its place among the moves, and the cell.
    #[doc(hidden)]
    pub fn first_reveal(&self) -> Option<(usize, Cell)> {
        let mut game = Game::new(self.layout.clone());
        self.moves.iter().enumerate().find_map(|(index, timed)| {
            match (game.apply(timed.played), timed.played) {
                (true, Move::Reveal(cell)) => Some((index, cell)),
                _ => None,
            }
        })
    }

    /// The first move on the board after the first reveal. On a known board, that is the one that starts the clock.
    #[doc(hidden)]
    pub fn first_move(&self) -> Option<TimedMove> {
        let later = &self.moves[self.first_reveal()?.0 + 1..];
        later.iter().find(|it| it.played.cell().is_some()).copied()
    }

    /// The time as a clock that waits for [`Self::first_move`] would have measured it.
    #[doc(hidden)]
    pub fn ms_from_first_move(&self) -> u32 {
        self.first_move()
            .map_or(0, |it| self.elapsed_ms.saturating_sub(it.ms))
    }

    /// The board's ID, once a safe cell has been opened first.
    pub fn id(&self) -> Option<GameId> {
        GameId::new(self.layout.clone(), self.first_reveal()?.1).ok()
    }

    /// The clicks as the tournament programs count them: of all that comes before the first reveal,
    /// only the flags still standing count, and nothing counts after the end.
    pub fn clicks(&self) -> Clicks {
        self.count_clicks(self.moves.len()).0
    }

    /// The clicks among the first `moves` moves, and those of them that changed nothing.
    pub(crate) fn count_clicks(&self, moves: usize) -> (Clicks, Clicks) {
        let Some((first, _)) = self.first_reveal().filter(|it| it.0 < moves) else {
            return Default::default();
        };
        let mut game = self.game_after(first);
        let (mut all, mut wasted) = <(Clicks, Clicks)>::default();
        all.right = game.position().flags() as u32;
        for timed in self.moves.iter().take(moves).skip(first) {
            if game.outcome().is_some() {
                break;
            }
            all.count(timed.played);
            if !game.apply(timed.played) {
                wasted.count(timed.played);
            }
        }
        (all, wasted)
    }

    /// Whether no flag was ever placed.
    #[doc(hidden)]
    pub fn is_flagless(&self) -> bool {
        let mut game = Game::new(self.layout.clone());
        !(self.moves.iter())
            .any(|it| game.apply(it.played) && matches!(it.played, Move::Mark(_, Mark::Flag)))
    }
}
