//! Plays a record back, and reviews it.

use bevy::prelude::*;
use minefield::{
    Cell, Game, Move, Origin, PathPoint, Record,
    coach::{Judged, Review, Reviewer, Verdict},
    metrics::GameMetrics,
};

use super::Accent;
use crate::{
    board::{self, CurrentGame},
    redraw::Redraw,
    screens::{Page, Screen},
    view::Viewport,
    work::Work,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(review_this_game).add_observer(obey);
}

/// Where leaving the replay goes back to.
#[derive(Clone, Copy, PartialEq)]
pub enum CameFrom {
    Outside,
    Records,
    GameOver,
}

#[derive(Event, Clone, Debug)]
pub struct ReviewThisGame;

#[derive(Event, Clone, Copy, Debug)]
pub enum ReplayCommand {
    PlayOrPause,
    ChangeSpeed,
    StepBack,
    StepForward,
    /// Goes to this time in milliseconds.
    Seek(f32),
    NextMistake,
    NextHesitation,
    PlayOn,
    Leave,
}

#[derive(Resource)]
pub struct Replay {
    record: Record,
    pub metrics: GameMetrics,
    pub review: Option<Review>,
    reviewer: Option<Work<Reviewer>>,
    came_from: CameFrom,
    pub is_playing: bool,
    pub speed: f32,
    pub ms: f32,
    /// How many moves have been made.
    pub at: usize,
    /// The game that the cells show, and its number of moves.
    shown: Option<(Game, usize)>,
    was_playing: bool,
}

pub fn open_replay(world: &mut World, record: Record, came_from: CameFrom) {
    let mut replay = Replay {
        metrics: GameMetrics::of(&record),
        review: None,
        reviewer: Some(Work::new(Reviewer::new(record.clone()))),
        record,
        came_from,
        is_playing: came_from != CameFrom::GameOver,
        speed: 1.0,
        ms: 0.0,
        at: 0,
        shown: None,
        was_playing: false,
    };
    // Who has just played the game wants the verdict first.
    if !replay.is_playing {
        replay.go_to(usize::MAX);
    }
    world.insert_resource(replay);
    world.insert_resource(NextState::Pending(Screen::Replay));
    world.insert_resource(NextState::Pending(Page::None));
}

impl Replay {
    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn duration(&self) -> f32 {
        self.record.moves.last().map_or(0, |last| last.ms) as f32
    }

    /// Stops just before the move with this index.
    fn go_to(&mut self, index: usize) {
        self.at = index.min(self.record.moves.len());
        self.ms = self
            .record
            .moves
            .get(self.at)
            .map_or(self.duration(), |next| next.ms as f32);
        self.is_playing = false;
    }

    fn seek(&mut self, ms: f32) {
        self.ms = ms.min(self.duration());
        self.at = self
            .record
            .moves
            .partition_point(|it| it.ms as f32 <= self.ms);
    }

    pub fn judged(&self) -> &[Judged] {
        self.review.as_ref().map_or(&[], |review| &review.moves)
    }

    /// The verdict on the move that comes next, while the replay stands still.
    pub fn verdict(&self) -> Option<&Judged> {
        let index = self
            .judged()
            .binary_search_by_key(&self.at, |it| it.index)
            .ok()?;
        (!self.is_playing).then(|| &self.judged()[index])
    }

    /// The move that comes next, while the replay stands still.
    pub fn next_move(&self) -> Option<Move> {
        self.record
            .moves
            .get(self.at)
            .filter(|_| !self.is_playing)
            .map(|it| it.played)
    }

    pub fn mistakes(&self) -> Vec<usize> {
        let is_mistake =
            |it: &&Judged| matches!(it.verdict, Verdict::NeedlessGuess | Verdict::Blunder);
        self.judged()
            .iter()
            .filter(is_mistake)
            .map(|it| it.index)
            .collect()
    }

    /// Longest first.
    pub fn hesitations(&self) -> Vec<usize> {
        let places = self.review.iter().flat_map(|review| &review.hesitations);
        places.map(|&place| self.judged()[place].index).collect()
    }

    pub fn can_play_on(&self) -> bool {
        self.shown
            .as_ref()
            .is_some_and(|(game, _)| game.outcome().is_none() && game.open_cells() > 0)
    }

    pub(super) fn accents(&self) -> Vec<(Cell, Accent)> {
        let best = self.verdict().and_then(|it| it.best);
        let best = best.map(|it| {
            (
                it.cell,
                if it.safety == 1.0 {
                    Accent::Safe
                } else {
                    Accent::Reason
                },
            )
        });
        let played = self
            .next_move()
            .and_then(Move::cell)
            .map(|cell| (cell, Accent::Subject));
        best.into_iter().chain(played).collect()
    }

    /// Where the pointer has been in the last half second, in cells.
    pub fn recent_path(&self) -> Vec<Vec2> {
        let path = &self.record.path;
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

pub(super) fn advance(world: &mut World) {
    if *world.resource::<State<Screen>>() != Screen::Replay {
        world.remove_resource::<Replay>();
        return;
    }
    world.resource_scope(|world, mut replay: Mut<Replay>| {
        let replay = &mut *replay;
        if let Some(review) = replay.reviewer.as_mut().and_then(Work::poll) {
            (replay.review, replay.reviewer) = (Some(review), None);
        }
        // The frame before a start may have been long ago.
        if std::mem::replace(&mut replay.was_playing, replay.is_playing) && replay.is_playing {
            replay.seek(
                replay.ms + world.resource::<Time<Real>>().delta_secs() * 1000.0 * replay.speed,
            );
            replay.is_playing = replay.at < replay.record.moves.len();
        }
        if replay.is_playing || replay.reviewer.is_some() {
            world.resource::<Redraw>().now();
        }

        let (mut game, from) = match replay.shown.take() {
            Some((game, at)) if at == replay.at => return replay.shown = Some((game, at)),
            Some((game, at)) if at < replay.at => (game, at),
            _ => (replay.record.game_after(0), 0),
        };
        replay.record.moves[from..replay.at]
            .iter()
            .for_each(|it| _ = game.apply(it.played));
        board::show_game(world, &game);
        replay.shown = Some((game, replay.at));
        let latest = replay.record.moves[..replay.at].last().map(|it| it.played);
        if let Some(cell) = replay.next_move().or(latest).and_then(Move::cell) {
            world.resource_mut::<Viewport>().look_at(cell);
        }
    });
}

fn review_this_game(_: On<ReviewThisGame>, game: Res<CurrentGame>, mut commands: Commands) {
    if let Some(record) = game.record.clone() {
        commands.queue(|world: &mut World| open_replay(world, record, CameFrom::GameOver));
    }
}

fn obey(command: On<ReplayCommand>, mut replay: ResMut<Replay>, mut commands: Commands) {
    let at = replay.at;
    match *command {
        ReplayCommand::PlayOrPause => {
            if at == replay.record.moves.len() {
                replay.go_to(0);
            }
            replay.is_playing ^= true;
        }
        ReplayCommand::ChangeSpeed => {
            replay.speed = if replay.speed < 8.0 {
                replay.speed * 2.0
            } else {
                0.25
            }
        }
        ReplayCommand::StepBack => replay.go_to(at.saturating_sub(1)),
        ReplayCommand::StepForward => replay.go_to(at + 1),
        ReplayCommand::Seek(ms) => {
            replay.is_playing = false;
            replay.seek(ms);
        }
        ReplayCommand::NextMistake => {
            let all = replay.mistakes();
            all.iter()
                .find(|&&it| it > at)
                .or(all.first())
                .into_iter()
                .for_each(|&it| replay.go_to(it));
        }
        ReplayCommand::NextHesitation => {
            let all = replay.hesitations();
            let next = all.iter().skip_while(|&&it| it != at).nth(1);
            next.or(all.first())
                .into_iter()
                .for_each(|&it| replay.go_to(it));
        }
        ReplayCommand::PlayOn if !replay.can_play_on() => {}
        ReplayCommand::PlayOn => {
            let mut record = replay.record.clone();
            record.moves.truncate(at);
            record.elapsed_ms = replay.ms as u32;
            record.path.retain(|it| it.ms <= record.elapsed_ms);
            (record.origin, record.assisted) = (Origin::Known, true);
            (record.started_at, record.player) = default();
            commands
                .queue(|world: &mut World| board::begin(world, CurrentGame::from_record(record)));
        }
        ReplayCommand::Leave if replay.came_from == CameFrom::GameOver => {
            commands.queue(board::show_current);
            commands.set_state(Screen::GameOver);
        }
        ReplayCommand::Leave => {
            commands.set_state(Screen::Menu);
            commands.set_state(if replay.came_from == CameFrom::Records {
                Page::Records
            } else {
                Page::None
            });
        }
    }
}
