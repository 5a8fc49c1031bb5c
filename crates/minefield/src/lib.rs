//! Minesweeper without a window: the rules, an exact solver, a no-guess generator, a coach and the
//! community's file formats.
//!
//! ```
//! use minefield::{Game, GameId, Move, Outcome};
//!
//! let id: GameId = "3x3:2,2,u800".parse()?;
//! let mut game = Game::new(id.layout().clone());
//! game.apply(Move::Reveal(id.first()));
//! assert_eq!(game.outcome(), Some(Outcome::Won));
//! # Ok::<(), minefield::Error>(())
//! ```

#[doc(hidden)]
pub mod buttons;
pub mod coach;
pub mod fair;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod files;
pub mod formats;
pub mod generator;
pub mod metrics;
pub mod player;
pub mod puzzle;
pub mod solver;
pub mod text;

mod board;
mod play;
mod support;

pub use board::{
    Cell, Clicks, Game, GameId, Grade, Grid, Layout, MOST_NEIGHBOURS, Mark, Mode, Move, Origin,
    Outcome, PathPoint, Pencil, Position, Preset, Record, Shape, Size, Start, Tile, Tiling,
    TimedMove, outline, rules,
};
pub use play::{Deal, GameLog, LiveGame};
pub use support::{Error, ErrorKind, Job, Steps};

/// Runs the README's example as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
