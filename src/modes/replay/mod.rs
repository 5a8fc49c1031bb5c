//! Plays a record back on the board, with its review.

mod playback;
mod review;

use std::sync::Arc;

use bevy::prelude::*;
use minefield::{
    GameLog, Move, Record,
    coach::{Review, Reviewer},
    formats::Document,
    metrics::GameMetrics,
};

pub(super) use self::playback::Playback;
use super::{
    add_mode,
    own_game::{self, race},
};
use crate::{
    board::{self, CurrentGame},
    board_view::{Pointer, PointerTrail, Viewport},
    platform::HostEvent,
    runtime::{Redraw, RunningJob},
    states::{Page, Screen},
    storage::{DocumentOpened, Purpose, RecordOnShow, SavedGameRead, SetOpened},
    ui::{Toasts, Trail},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(review_this_game)
        .add_observer(open_file)
        .add_observer(open_set)
        .add_observer(open_saved)
        .add_observer(obey);
    app.add_systems(OnEnter(Screen::Replay), enter);
    // Nobody is looking.
    app.add_systems(OnEnter(Page::More), stop);
    app.add_observer(|event: On<HostEvent>, mut commands: Commands| {
        if let HostEvent::Hidden(_) | HostEvent::GraphicsLost(true) = *event {
            commands.run_system_cached(stop);
        }
    });
    add_mode::<Replay, _>(app, advance);
}

/// Where leaving the replay goes back to.
#[derive(Clone, PartialEq)]
enum CameFrom {
    Outside,
    /// The replay in this place of a set.
    Set(Arc<[Document]>, usize),
    Records,
    GameOver,
}

#[derive(Event, Clone, PartialEq)]
pub struct ReviewThisGame;

#[derive(Event, Clone, Copy, PartialEq)]
pub enum ReplayCommand {
    PlayOrPause,
    ChangeSpeed,
    StepBack,
    StepForward,
    /// Goes to this time in milliseconds.
    Seek(f32),
    NextMistake,
    NextHesitation,
    Hardest,
    NextInSet,
    PlayOn,
    Race,
    Leave,
}

#[derive(Component, Deref, DerefMut)]
pub struct Replay {
    #[deref]
    playback: Playback,
    pub metrics: GameMetrics,
    /// The same at this point of the timeline, and the number of moves that they were worked out for.
    so_far: (GameMetrics, usize),
    pub can_race: bool,
    pub review: Option<Review>,

    came_from: CameFrom,
}

/// The replay that the next screen shows.
#[derive(Resource)]
struct Opened(Record, CameFrom);

fn open(commands: &mut Commands, record: &Record, came_from: CameFrom) {
    commands.insert_resource(Opened(record.clone(), came_from));
    commands.set_state(Screen::Replay);
    commands.set_state(Page::None);
}

fn review_this_game(_: On<ReviewThisGame>, game: Res<CurrentGame>, mut commands: Commands) {
    if let Some(record) = &game.record {
        open(&mut commands, record, CameFrom::GameOver);
    }
}

fn open_file(event: On<DocumentOpened>, mut commands: Commands) {
    if let Document::Replay(record) = &event.0 {
        open(&mut commands, record, CameFrom::Outside);
    }
}

fn open_set(event: On<SetOpened>, mut commands: Commands) {
    open_in_set(&mut commands, event.0.as_slice().into(), 0);
}

fn open_in_set(commands: &mut Commands, set: Arc<[Document]>, place: usize) {
    if let Document::Replay(record) = &set[place] {
        open(commands, record, CameFrom::Set(set.clone(), place));
    }
}

impl Replay {
    pub fn metrics_so_far(&self) -> GameMetrics {
        let mut metrics = self.so_far.0;
        metrics.time_ms = self.ms as u32;
        if self.at == self.record.moves.len() {
            self.metrics
        } else {
            metrics
        }
    }

    /// Its place from 1, and how many there are, if it is one of a set.
    pub fn place_in_set(&self) -> Option<(usize, usize)> {
        match &self.came_from {
            CameFrom::Set(set, place) => Some((place + 1, set.len())),
            _ => None,
        }
    }
}

fn open_saved(saved: On<SavedGameRead>, mut commands: Commands) {
    if saved.summary.is_finished() && saved.purpose == Purpose::Replay {
        open(&mut commands, &saved.record, CameFrom::Records);
    }
}

fn enter(world: &mut World) {
    let Some(Opened(record, came_from)) = world.remove_resource() else {
        return;
    };

    if let Some(caution) = record.caution() {
        world.resource_mut::<Toasts>().warn(caution);
    }
    let (on_show, reviewer) = (
        RecordOnShow(Some(record.clone())),
        Reviewer::new(record.clone()),
    );
    let mut replay = Replay {
        metrics: GameMetrics::of(&record),
        so_far: (GameMetrics::so_far(&record, 0, 0), 0),
        can_race: race::can_race(&record),
        review: None,

        playback: Playback::new(record),
        came_from,
    };
    // Who has just played the game wants the verdict first.
    if replay.came_from == CameFrom::GameOver {
        replay.go_to(usize::MAX);
    }
    let mode = board::lend(world, (replay, on_show));
    let take = |In(review), mut replay: Single<&mut Replay>| replay.review = Some(review);
    world.spawn((RunningJob::new(reviewer, take), ChildOf(mode)));
}

fn stop(mut replays: Query<&mut Replay>) {
    for mut replay in &mut replays {
        replay.is_playing = false;
    }
}

fn advance(
    mut replay: Single<&mut Replay>,
    time: Res<Time<Real>>,
    redraw: Res<Redraw>,
    mut pointer: Pointer,
    mut trail: ResMut<PointerTrail>,
    mut commands: Commands,
) {
    replay.advance(time.delta_secs() * 1000.0);
    if replay.is_playing {
        redraw.now();
    }
    if replay.so_far.1 != replay.at {
        replay.so_far = (
            GameMetrics::so_far(&replay.record, replay.at, replay.ms as u32),
            replay.at,
        );
    }
    if let Some(game) = replay.catch_up().cloned() {
        let latest = replay.record.moves[..replay.at].last().map(|it| it.played);
        let subject = replay.next_move().or(latest).and_then(Move::cell);
        commands.queue(move |world: &mut World| {
            board::show_game(world, &game);
            if let Some(cell) = subject {
                world.resource_mut::<Viewport>().look_at(cell);
            }
        });
    }
    replay.point(&mut pointer);
    trail.0 = replay.recent_path();
}

fn obey(
    command: On<ReplayCommand>,
    mut replay: Single<&mut Replay>,
    trail: Res<Trail>,
    mut commands: Commands,
) {
    let at = replay.at;
    match *command {
        ReplayCommand::PlayOrPause => replay.play_or_pause(),
        ReplayCommand::ChangeSpeed => replay.change_speed(),
        ReplayCommand::StepBack => replay.go_to(at.saturating_sub(1)),
        ReplayCommand::StepForward => replay.go_to(at + 1),
        ReplayCommand::Seek(ms) => {
            replay.is_playing = false;
            replay.seek(ms);
        }
        ReplayCommand::NextMistake => replay
            .next_mistake()
            .into_iter()
            .for_each(|it| replay.go_to(it)),
        ReplayCommand::NextHesitation => replay
            .next_hesitation()
            .into_iter()
            .for_each(|it| replay.go_to(it)),
        ReplayCommand::Hardest => replay
            .hardest()
            .map(|it| it.index)
            .into_iter()
            .for_each(|it| replay.go_to(it)),
        ReplayCommand::NextInSet => {
            if let CameFrom::Set(set, place) = &replay.came_from {
                open_in_set(&mut commands, set.clone(), (place + 1) % set.len());
            }
        }
        ReplayCommand::Race => {
            let rival = replay.record.clone();
            commands.queue(|world: &mut World| race::begin(world, rival));
        }
        ReplayCommand::PlayOn if !replay.can_play_on() => {}
        ReplayCommand::PlayOn => {
            let game = GameLog::from_record(replay.record.played_on(replay.at));
            commands.queue(|world: &mut World| own_game::begin(world, game));
        }
        ReplayCommand::Leave if replay.came_from == CameFrom::GameOver => {
            commands.queue(board::come_back);
            commands.set_state(Screen::GameOver);
        }
        ReplayCommand::Leave => {
            commands.set_state(Screen::Menu);
            commands.set_state(if replay.came_from == CameFrom::Records {
                trail.last_menu_page()
            } else {
                Page::None
            });
        }
    }
}
