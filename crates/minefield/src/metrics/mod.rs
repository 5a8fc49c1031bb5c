//! The community's measures of a board, and of a game played on it.

mod terrain;
mod zini;

use self::terrain::Terrain;
use crate::{Clicks, Layout, Outcome, PathPoint, Record};

/// How much work a board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoardMetrics {
    /// 3BV, the fewest left clicks that clear it: the openings and the numbers that touch no zero.
    pub bbbv: u32,
    /// The groups of zeros that touch, corners included.
    pub openings: u32,
    /// The groups of numbers that touch no zero.
    pub islands: u32,
    /// ZiNi, a greedy estimate of the fewest clicks with flags and chords.
    pub zini: u32,
}

impl BoardMetrics {
    /// Measures `layout`, in time that grows about in step with its cells.
    pub fn of(layout: &Layout) -> Self {
        Self::of_terrain(&Terrain::of(layout))
    }

    fn of_terrain(terrain: &Terrain) -> Self {
        Self {
            bbbv: terrain.bbbv_where(|_| true),
            openings: terrain.openings().len() as u32,
            islands: terrain.islands(),
            zini: zini::count(terrain),
        }
    }
}

/// 3BV/s, unless no time has passed.
pub fn bbbv_per_second(solved_bbbv: u32, time_ms: u32) -> Option<f64> {
    (time_ms > 0).then(|| f64::from(solved_bbbv) * 1000.0 / f64::from(time_ms))
}

/// Solved 3BV per click (IOE), unless there was no click.
pub fn efficiency(solved_bbbv: u32, clicks: u32) -> Option<f64> {
    (clicks > 0).then(|| f64::from(solved_bbbv) / f64::from(clicks))
}

/// How fast and how economically a game was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameMetrics {
    /// The measures of its board.
    pub board: BoardMetrics,
    /// The part of the 3BV that is open. An opening counts once all of its zeros are.
    pub solved_bbbv: u32,
    /// The clicks, wasted ones included.
    pub clicks: Clicks,
    /// Those of them that changed nothing.
    pub wasted: Clicks,
    /// How far the pointer went, in sides of a cell.
    pub path_cells: u32,
    /// The game's clock, in milliseconds.
    pub time_ms: u32,
    /// The result, once there is one.
    pub outcome: Option<Outcome>,
}

impl GameMetrics {
    /// Measures a game, finished or not.
    pub fn of(record: &Record) -> Self {
        Self::so_far(record, record.moves.len(), record.elapsed_ms)
    }

    /// Measures a game as it stood at `time_ms`, after its first `moves` moves.
    #[doc(hidden)]
    pub fn so_far(record: &Record, moves: usize, time_ms: u32) -> Self {
        let (terrain, game) = (Terrain::of(&record.layout), record.game_after(moves));
        let (clicks, wasted) = record.count_clicks(moves);
        let path = &record.path[..record.path.partition_point(|it| it.ms <= time_ms)];
        let stride = |[from, to]: &[PathPoint; 2]| {
            let [across, down] =
                [(from.x, to.x), (from.y, to.y)].map(|(a, b)| f64::from(a.abs_diff(b)));
            (across * across + down * down).sqrt()
        };
        let length = path.array_windows().map(stride).sum::<f64>() / f64::from(PathPoint::PER_CELL);
        Self {
            board: BoardMetrics::of_terrain(&terrain),
            solved_bbbv: terrain.bbbv_where(|cell| game.position().tile(cell).is_open()),
            clicks,
            wasted,
            path_cells: length.round() as u32,
            time_ms,
            outcome: game.outcome(),
        }
    }

    /// The time that the whole board would take at this speed, once some of it is solved.
    #[doc(hidden)]
    pub fn estimated_ms(&self) -> Option<u32> {
        let ms = (u64::from(self.time_ms) * u64::from(self.board.bbbv))
            .checked_div(self.solved_bbbv.into())?;
        u32::try_from(ms).ok().filter(|&it| it > 0)
    }

    /// Solved 3BV per second, unless the game took no time.
    pub fn bbbv_per_second(&self) -> Option<f64> {
        bbbv_per_second(self.solved_bbbv, self.time_ms)
    }

    /// Solved 3BV per click (IOE), unless there was no click. Good chords take it above 1.
    pub fn efficiency(&self) -> Option<f64> {
        efficiency(self.solved_bbbv, self.clicks.total())
    }
}
