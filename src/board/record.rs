//! Writes down each move, and the pointer's path. What is open or flagged now is on the cells.

use bevy::{math::DVec2, prelude::*};
use minefield::{GameLog, Move, PathPoint, Record, TimedMove};

use super::{
    Board, Cells, Clock,
    turn::{Phase, ThisTurn, Turn, play_turns},
};
use crate::{platform, steps::Step};

pub(super) fn plugin(app: &mut App) {
    let size = app.world().resource::<Board>().size;
    app.insert_resource(CurrentGame(GameLog::undealt(size, default(), default())));
    app.add_message::<PointerMoved>();
    app.add_systems(PreUpdate, record_path.before(play_turns).in_set(Step::Play));
    app.add_systems(Turn, record_move.in_set(Phase::Record));
}

#[derive(Resource, Deref, DerefMut)]
pub struct CurrentGame(pub GameLog);

/// The pointer is at this place on the board, in the lengths of its tiling.
#[derive(Message)]
pub struct PointerMoved(pub Vec2);

fn record_path(
    mut moves: MessageReader<PointerMoved>,
    time: Res<Time<Real>>,
    clock: Res<Clock>,
    mut game: ResMut<CurrentGame>,
) {
    /// Over half an hour of constant motion. Past it, the path keeps only the moves.
    const MOST_POINTS: usize = 120_000;
    const LEAST_GAP_MS: u32 = 15;
    let ms = clock.ms(time.elapsed());
    for &PointerMoved(place) in moves.read() {
        if let (true, Some(Record { path, .. })) = (clock.is_running(), &mut game.record)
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
    cells: Cells,
) {
    let played = turn.played;
    let is_under_way = cells.open_count() > 0 && played.cell().is_some();
    if is_under_way || (!turn.wasted && matches!(played, Move::Reveal(_))) {
        clock.start(time.elapsed());
    }
    let ms = clock.ms(time.elapsed());
    game.push(TimedMove { ms, played }, turn.wasted);
    let Some(record) = &mut game.record else {
        return;
    };
    if record.started_at == 0 {
        record.started_at = platform::unix_ms();
    }

    // Keys and fingers have no pointer of their own, so the path goes to where they play.
    if let Some(cell) = played.cell() {
        let grid = cells.board.grid();
        let centre = path_point(ms, DVec2::from(grid.shape().middle(cell.place())).as_vec2());
        let place_of =
            |it: &PathPoint| [it.x, it.y].map(|n| f64::from(n) / f64::from(PathPoint::PER_CELL));
        if record.path.last().and_then(|it| grid.cell_at(place_of(it))) != Some(cell) {
            record.path.push(centre);
        }
    }
}
