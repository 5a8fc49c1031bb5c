//! A ghost to race on a known board, and the pace of the player's best on a fresh one.

use bevy::prelude::*;
use minefield::{Origin, Outcome, Record};

use super::{
    own_game::{self, OwnGame},
    replay::Playback,
};
use crate::{
    board::{Cells, Clock, CurrentGame, GameBegan},
    board_view::PointerTrail,
    runtime::Redraw,
    settings::Settings,
    states::Screen,
    steps::Step,
    storage::{Category, History, Purpose, SavedGameRead, TimeToBeat},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pace>()
        .add_observer(race_saved)
        .add_observer(line_up);
    let is_on_show = in_state(Screen::Playing).or_else(in_state(Screen::GameOver));
    app.add_systems(Update, keep_pace.run_if(is_on_show).in_set(Step::Mode));
}

/// It stays for as long as its board is played again.
#[derive(Resource)]
struct Ghost {
    playback: Playback,
    open_cells: usize,
}

/// How far the player has got, and a rival, as shares of the safe cells. Both rest only on what is on show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lead {
    pub own: f32,
    pub rival: f32,
    pub is_ghost: bool,
}

#[derive(Resource, Default)]
pub struct Pace {
    pub lead: Option<Lead>,
    best_ms: Option<u32>,
}

/// Whether `record` has a board with a safe first cell, and something left to race for.
pub fn can_race(record: &Record) -> bool {
    record
        .id()
        .is_some_and(|id| Record::from_id(&id).game().outcome().is_none())
}

/// Starts the board of `rival` from its first cell.
pub(super) fn begin(world: &mut World, rival: Record) {
    let Some(game) = own_game::retry_of(&rival) else {
        return;
    };
    match rival.game().outcome() {
        Some(Outcome::Won) => {
            world.insert_resource(TimeToBeat(rival.elapsed_ms, rival.layout.clone()))
        }
        _ => _ = world.remove_resource::<TimeToBeat>(),
    }
    world.insert_resource(Ghost {
        playback: Playback::new(rival),
        open_cells: 0,
    });
    own_game::begin(world, game);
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
    history: Res<History>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let record = game.record.as_ref();
    if ghost.is_some_and(|ghost| {
        record.is_none_or(|it| !it.assisted || it.layout != ghost.playback.record.layout)
    }) {
        commands.remove_resource::<Ghost>();
    }
    let category = match record.map_or(Origin::Dealt, |it| it.origin) {
        Origin::Dealt => Some(Category::Board(
            game.size, game.mode, game.start, game.grade,
        )),
        Origin::Daily(_) => Some(Category::Daily),
        _ => None,
    };
    *pace = Pace {
        lead: None,
        best_ms: category.and_then(|it| history.figures(it).best_ms),
    };
}

fn keep_pace(
    _own: Single<&OwnGame>,
    ghost: Option<ResMut<Ghost>>,
    cells: Cells,
    clock: Res<Clock>,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    redraw: Res<Redraw>,
    mut pace: ResMut<Pace>,
    mut trail: ResMut<PointerTrail>,
) {
    let (ms, all) = (
        clock.ms(time.elapsed()) as f32,
        cells.board.size.safe_cells() as f32,
    );
    let own = cells.open_count() as f32 / all;
    let Some(ghost) = ghost.map(ResMut::into_inner) else {
        let best_ms = pace.best_ms.filter(|_| settings.shows_pace);
        pace.lead = best_ms.map(|best| Lead {
            own,
            rival: (ms / best.max(1) as f32).min(1.0),
            is_ghost: false,
        });
        return;
    };
    ghost.playback.seek(ms);
    ghost.open_cells = ghost
        .playback
        .catch_up()
        .map_or(ghost.open_cells, |it| it.open_cells());
    pace.lead = Some(Lead {
        own,
        rival: ghost.open_cells as f32 / all,
        is_ghost: true,
    });
    if clock.is_running() && ms < ghost.playback.duration() {
        trail.0 = ghost.playback.recent_path();
        redraw.now();
    }
}
