//! A ghost to race on a known board, and the pace of the player's best on a fresh one.

use bevy::prelude::*;
use minefield::{Origin, Outcome, Record, formats::Document};

use crate::{
    board::{Cells, Clock, CurrentGame, GameBegan},
    board_view::PointerTrail,
    modes::{daily, own_game, replay::Playback},
    runtime::Redraw,
    settings::Settings,
    storage::{
        Category, DailyOpened, DocumentOpened, History, Notes, Purpose, SavedGameRead, TimeToBeat,
    },
};

const GHOST_NOTE: &str = "ghost";
const TIME_NOTE: &str = "time_to_beat";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(race_saved).add_observer(line_up);
    // A link brings its own rival, or none.
    app.add_observer(|_: On<DailyOpened>, mut commands: Commands| commands.queue(dismiss_rival));
    app.add_observer(|opened: On<DocumentOpened>, mut commands: Commands| {
        if let Document::Board(_) = opened.0 {
            commands.queue(dismiss_rival);
        }
    });
}

/// It stays for as long as its board is played again.
#[derive(Resource)]
pub(super) struct Ghost {
    playback: Playback,
    /// How many of its moves lead up to the board on which the race begins.
    moves_before: usize,
    /// How long it then looked. The player's clock waits for their first move, so this is left out.
    pause_ms: u32,
    /// Its time without that pause, and how it ends.
    ms: u32,
    outcome: Option<Outcome>,
    open_cells: usize,
}

impl Ghost {
    fn of(rival: Record) -> Self {
        Self {
            moves_before: rival.first_reveal().map_or(0, |it| it.0 + 1),
            pause_ms: rival.first_move().map_or(0, |it| it.ms),
            ms: rival.ms_from_first_move(),
            outcome: rival.game().outcome(),
            open_cells: 0,
            playback: Playback::new(rival),
        }
    }
}

/// How a game with a ghost or a time to beat has ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finish {
    Ahead {
        by_ms: u32,
    },
    Level,
    Behind {
        by_ms: u32,
    },
    /// The player has cleared the board, and the ghost never does.
    GhostHitMine {
        at_ms: u32,
    },
    /// The same, for a ghost whose replay is unfinished.
    GhostGaveUp,
    YouHitMine,
    BothHitMines,
}

impl Finish {
    /// Each side is how it ends, and when.
    fn of((own, own_ms): (Outcome, u32), (rival, rival_ms): (Option<Outcome>, u32)) -> Self {
        let by_ms = own_ms.abs_diff(rival_ms);
        match (own, rival) {
            (Outcome::Lost, Some(Outcome::Lost)) => Self::BothHitMines,
            (Outcome::Lost, _) => Self::YouHitMine,
            (_, Some(Outcome::Lost)) => Self::GhostHitMine { at_ms: rival_ms },
            (_, None) => Self::GhostGaveUp,
            _ if own_ms < rival_ms => Self::Ahead { by_ms },
            _ if own_ms > rival_ms => Self::Behind { by_ms },
            _ => Self::Level,
        }
    }
}

/// How far the player has got, and a rival, as shares of the safe cells. Both rest only on what is on show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lead {
    pub own: f32,
    pub rival: f32,
    pub is_ghost: bool,
}

/// How the game stands against its rival.
#[derive(Component, Default)]
pub struct Pace {
    pub lead: Option<Lead>,
    /// The friend's or the ghost's time, measured as the player's is.
    pub to_beat_ms: Option<u32>,
    /// Once the ghost has cleared the board or hit a mine.
    pub ghost_end: Option<Outcome>,
    pub finish: Option<Finish>,
    best_ms: Option<u32>,
}

/// Whether `record` has a board with a safe first cell, and something left to race for.
pub fn can_race(record: &Record) -> bool {
    record
        .id()
        .is_some_and(|id| Record::from_id(&id).game().outcome().is_none())
}

/// Starts the board of `rival` from its first cell.
pub fn begin(world: &mut World, rival: Record) {
    let Some(game) = own_game::retry_of(&rival) else {
        return;
    };
    dismiss_rival(world);
    world.insert_resource(Ghost::of(rival));
    own_game::begin(world, game);
}

fn dismiss_rival(world: &mut World) {
    world.remove_resource::<Ghost>();
    world.remove_resource::<TimeToBeat>();
}

fn race_saved(saved: On<SavedGameRead>, mut commands: Commands) {
    if saved.purpose == Purpose::Race {
        let rival = saved.record.clone();
        commands.queue(|world: &mut World| begin(world, rival));
    }
}

fn line_up(
    _: On<GameBegan>,
    game: Res<CurrentGame>,
    ghost: Option<Res<Ghost>>,
    to_beat: Option<Res<TimeToBeat>>,
    history: Res<History>,
    pace: Option<Single<&mut Pace>>,
    mut commands: Commands,
) {
    let record = game.record.as_ref();
    let board =
        (ghost.as_ref().map(|it| &it.playback.record.layout)).or(to_beat.as_ref().map(|it| &it.1));
    let is_same_race = record.is_some_and(|record| {
        let is_from_the_start = record.origin == Origin::Known && record.elapsed_ms == 0;
        let is_daily = daily::day_of(&game).is_some() && ghost.is_none();
        board == Some(&record.layout) && (is_from_the_start || is_daily)
    });
    if !is_same_race {
        commands.queue(dismiss_rival);
    }
    let category = match record.map_or(Origin::Dealt, |it| it.origin) {
        Origin::Dealt => Some(Category::Board(
            game.size, game.mode, game.start, game.grade,
        )),
        Origin::Daily(_) => Some(Category::Daily),
        _ => None,
    };
    if let Some(mut pace) = pace {
        pace.best_ms = category.and_then(|it| history.figures(it).best_ms);
    }
}

/// The rival is saved with the game, and comes back with it.
pub(super) fn keep_rival(
    mut notes: Notes,
    ghost: Option<Res<Ghost>>,
    to_beat: Option<Res<TimeToBeat>>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let Some(record) = &notes.game.record else {
        return;
    };
    match (ghost, to_beat) {
        (Some(_), _) if notes.has(GHOST_NOTE) => {}
        (Some(ghost), _) => notes.write(GHOST_NOTE, ghost.playback.record.to_bytes()),
        (_, Some(to_beat)) if to_beat.1 == record.layout => {
            // A friend's time at the Daily ran from when the board opened, so even a second try's must.
            if daily::day_of(&notes.game).is_some() && !clock.has_started() {
                commands.queue(own_game::start_the_clock);
            }
            notes.write(TIME_NOTE, Some(to_beat.0));
        }
        _ if notes.are_new() => {
            if let Ok(rival) = Record::from_bytes(&notes.read::<Vec<u8>>(GHOST_NOTE)) {
                commands.insert_resource(Ghost::of(rival));
            } else if let Some(ms) = notes.read(TIME_NOTE) {
                commands.insert_resource(TimeToBeat(ms, record.layout.clone()));
            }
        }
        _ => {}
    }
}

pub(super) fn keep_pace(
    ghost: Option<ResMut<Ghost>>,
    to_beat: Option<Res<TimeToBeat>>,
    game: Res<CurrentGame>,
    cells: Cells,
    clock: Res<Clock>,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    redraw: Res<Redraw>,
    mut pace: Single<&mut Pace>,
    mut trail: ResMut<PointerTrail>,
) {
    let (ms, all) = (
        clock.ms(time.elapsed()),
        cells.board.size.safe_cells() as f32,
    );
    let own = cells.open_count() as f32 / all;
    let friend = to_beat.filter(|it| {
        game.record
            .as_ref()
            .is_some_and(|record| record.layout == it.1)
    });
    let rival = (ghost.as_ref().map(|it| (it.outcome, it.ms)))
        .or(friend.map(|it| (Some(Outcome::Won), it.0)));
    pace.to_beat_ms = rival.and_then(|(outcome, ms)| (outcome == Some(Outcome::Won)).then_some(ms));
    pace.finish =
        (cells.outcome().zip(rival)).map(|(outcome, rival)| Finish::of((outcome, ms), rival));
    let Some(ghost) = ghost.map(ResMut::into_inner) else {
        let best_ms = pace.best_ms.filter(|_| settings.shows_pace);
        pace.lead = best_ms.map(|best| Lead {
            own,
            rival: (ms as f32 / best.max(1) as f32).min(1.0),
            is_ghost: false,
        });
        return;
    };
    match clock.has_started() {
        true => ghost
            .playback
            .seek(ms.saturating_add(ghost.pause_ms) as f32),
        false => ghost.playback.go_to(ghost.moves_before),
    }
    ghost.open_cells = ghost
        .playback
        .catch_up()
        .map_or(ghost.open_cells, |it| it.open_cells());
    pace.lead = Some(Lead {
        own,
        rival: ghost.open_cells as f32 / all,
        is_ghost: true,
    });
    pace.ghost_end = ghost
        .outcome
        .filter(|_| clock.has_started() && ms >= ghost.ms);
    if clock.is_running() && ms < ghost.ms {
        trail.0 = ghost.playback.recent_path();
        redraw.now();
    }
}
