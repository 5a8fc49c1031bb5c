//! The game being played: its rules and its record. What is open or flagged is on the cells.

use bevy::prelude::*;
use minefield::{Cell, Mode, Move, PathPoint, Record, Size, Start, TimedMove};

use super::{
    Clock,
    turn::{Phase, ThisTurn, Turn},
};
use crate::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    let settings = app.world().resource::<Settings>();
    let game = CurrentGame::undealt(settings.size, settings);
    app.insert_resource(game);
    app.add_systems(Turn, record_move.in_set(Phase::Record));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The player's own game, which is saved.
    Play,
    /// The lesson with this index.
    Lesson(usize),
    /// The computer plays.
    Watch,
}

#[derive(Resource)]
pub struct CurrentGame {
    pub size: Size,
    pub mode: Mode,
    pub start: Start,
    pub purpose: Purpose,
    /// `None` until the mines are laid.
    pub record: Option<Record>,
    /// The moves made before that.
    pub(super) early_moves: Vec<TimedMove>,
    /// The moves that redo would make, the next one last.
    pub(super) undone: Vec<Move>,
}

impl CurrentGame {
    /// A game whose mines are laid at the first reveal.
    pub fn undealt(size: Size, settings: &Settings) -> Self {
        Self {
            size,
            mode: settings.mode,
            start: settings.start_for(settings.mode),
            purpose: Purpose::Play,
            record: None,
            early_moves: Vec::new(),
            undone: Vec::new(),
        }
    }

    /// A game that goes on from `record`.
    pub fn from_record(record: Record) -> Self {
        Self {
            size: record.layout.size(),
            mode: record.mode,
            start: record.start,
            purpose: Purpose::Play,
            record: Some(record),
            early_moves: Vec::new(),
            undone: Vec::new(),
        }
    }

    pub fn with_purpose(self, purpose: Purpose) -> Self {
        Self { purpose, ..self }
    }

    pub fn is_assisted(&self) -> bool {
        self.record.as_ref().is_some_and(|record| record.assisted)
    }

    pub fn mark_assisted(&mut self) {
        if let Some(record) = &mut self.record {
            record.assisted = true;
        }
    }

    /// Where the player is working.
    pub fn latest_cell(&self) -> Option<Cell> {
        self.record
            .as_ref()?
            .moves
            .iter()
            .rev()
            .find_map(|it| it.played.cell())
    }

    pub fn can_undo(&self) -> bool {
        let is_reveal = |it: &TimedMove| matches!(it.played, Move::Reveal(_));
        self.record
            .as_ref()
            .is_some_and(|it| it.moves.iter().skip_while(|it| !is_reveal(it)).count() > 1)
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Adds the pointer's place, in cells, to the path of the replay.
    pub fn trace(&mut self, ms: u32, place: Vec2) {
        /// Over half an hour of constant motion. Past it, the path keeps only the moves.
        const MOST_POINTS: usize = 120_000;
        const LEAST_GAP_MS: u32 = 15;
        if let Some(Record { path, .. }) = &mut self.record
            && path.len() < MOST_POINTS
            && path.last().is_none_or(|last| ms >= last.ms + LEAST_GAP_MS)
        {
            path.push(path_point(ms, place));
        }
    }
}

fn path_point(ms: u32, place: Vec2) -> PathPoint {
    let [x, y] = (place * f32::from(PathPoint::PER_CELL))
        .floor()
        .as_i16vec2()
        .into();
    PathPoint { ms, x, y }
}

fn record_move(
    turn: Res<ThisTurn>,
    time: Res<Time<Real>>,
    mut clock: ResMut<Clock>,
    mut game: ResMut<CurrentGame>,
    cells: super::Cells,
) {
    let played = turn.played;
    if !turn.wasted && game.undone.pop() != Some(played) {
        game.undone.clear();
    }
    let Some(record) = &mut game.record else {
        game.early_moves.push(TimedMove { ms: 0, played });
        return;
    };
    let is_under_way = cells.open_count() > 0 && played.cell().is_some();
    if is_under_way || (!turn.wasted && matches!(played, Move::Reveal(_))) {
        clock.start(time.elapsed());
    }
    if record.started_at == 0 {
        record.started_at = crate::storage::unix_ms();
    }
    let ms = clock.ms(time.elapsed());
    record.elapsed_ms = ms;
    record.moves.push(TimedMove { ms, played });

    // Keys and fingers have no pointer of their own, so the path goes to where they play.
    if let Some(cell) = played.cell() {
        let centre = path_point(ms, Vec2::new(cell.x.into(), cell.y.into()) + 0.5);
        let cell_of = |it: &PathPoint| [it.x, it.y].map(|n| n.div_euclid(PathPoint::PER_CELL));
        if record.path.last().map(cell_of) != Some(cell_of(&centre)) {
            record.path.push(centre);
        }
    }
}
