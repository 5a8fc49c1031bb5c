//! Where a replay is in its record, and how it moves through it.

use bevy::{math::DVec2, prelude::*};
use minefield::{Game, Move, Outcome, PathPoint, Record};

pub struct Playback {
    pub record: Record,
    pub is_playing: bool,
    pub speed: f32,
    pub ms: f32,
    /// How many moves have been made.
    pub at: usize,
    /// The game that the cells show, and its number of moves.
    shown: Option<(Game, usize)>,
    was_playing: bool,
}

impl Playback {
    pub fn new(record: Record) -> Self {
        Self {
            record,
            is_playing: true,
            speed: 1.0,
            ms: 0.0,
            at: 0,
            shown: None,
            was_playing: false,
        }
    }

    pub fn duration(&self) -> f32 {
        self.record.moves.last().map_or(0, |last| last.ms) as f32
    }

    /// Stops just before the move with this index.
    pub fn go_to(&mut self, index: usize) {
        self.at = index.min(self.record.moves.len());
        self.ms = (self.record.moves.get(self.at)).map_or(self.duration(), |next| next.ms as f32);
        self.is_playing = false;
    }

    pub fn seek(&mut self, ms: f32) {
        self.ms = ms.min(self.duration());
        self.at = (self.record.moves).partition_point(|it| it.ms as f32 <= self.ms);
    }

    pub fn play_or_pause(&mut self) {
        if self.at == self.record.moves.len() {
            self.go_to(0);
        }
        self.is_playing ^= true;
    }

    pub fn change_speed(&mut self) {
        self.speed = if self.speed < 8.0 {
            self.speed * 2.0
        } else {
            0.25
        };
    }

    /// Lets a frame pass.
    pub fn advance(&mut self, frame_ms: f32) {
        // The frame before a start may have been long ago.
        if std::mem::replace(&mut self.was_playing, self.is_playing) && self.is_playing {
            self.seek(self.ms + frame_ms * self.speed);
            self.is_playing = self.at < self.record.moves.len();
        }
    }

    /// The game as it now stands, if that has changed since the last call.
    pub fn catch_up(&mut self) -> Option<&Game> {
        let (mut game, from) = match self.shown.take_if(|(_, at)| *at != self.at) {
            None if self.shown.is_some() => return None,
            Some((game, at)) if at < self.at => (game, at),
            _ => (self.record.game_after(0), 0),
        };
        for timed in &self.record.moves[from..self.at] {
            game.apply(timed.played);
        }
        Some(&self.shown.insert((game, self.at)).0)
    }

    /// The move that comes next, while the replay stands still.
    pub fn next_move(&self) -> Option<Move> {
        (self.record.moves.get(self.at))
            .filter(|_| !self.is_playing)
            .map(|it| it.played)
    }

    /// After a loss, that is from just before it.
    pub fn can_play_on(&self) -> bool {
        (self.shown.as_ref())
            .is_some_and(|(game, _)| game.outcome() != Some(Outcome::Won) && game.open_cells() > 0)
    }

    /// Where the pointer has been in the last half second, in cells.
    pub fn recent_path(&self) -> Vec<Vec2> {
        let path = &self.record.path;
        if path.is_empty() {
            let latest = self.record.moves[..self.at]
                .iter()
                .rev()
                .find_map(|it| it.played.cell());
            let middle = latest.map(|it| self.record.layout.grid().shape().middle(it.place()));
            return Vec::from_iter(middle.map(|it| DVec2::from(it).as_vec2()));
        }
        let [start, end] =
            [self.ms - 500.0, self.ms].map(|ms| path.partition_point(|it| it.ms as f32 <= ms));
        let place =
            |it: &PathPoint| Vec2::new(it.x.into(), it.y.into()) / f32::from(PathPoint::PER_CELL);
        path[start.min(end.saturating_sub(1)).max(end.saturating_sub(40))..end]
            .iter()
            .map(place)
            .collect()
    }
}
