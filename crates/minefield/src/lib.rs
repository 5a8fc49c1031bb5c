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

pub mod buttons;
pub mod coach;
pub mod fair;
#[cfg(feature = "cli")]
pub mod files;
pub mod formats;
pub mod generator;
pub mod metrics;
pub mod player;
pub mod rules;
pub mod solver;
pub mod text;

mod error;
mod game;
mod game_log;
mod grade;
mod grid;
mod id;
mod job;
mod layout;
mod live_game;
mod position;
mod random;
mod record;
mod size;

pub use error::{Error, ErrorKind};
pub use game::Game;
pub use game_log::{Deal, GameLog};
pub use grade::Grade;
pub use grid::{Cell, Grid};
pub use id::GameId;
pub use job::{Job, Steps};
pub use layout::{Layout, Start};
pub use live_game::LiveGame;
pub use position::Position;
pub use record::{Clicks, Mode, Origin, PathPoint, Pencil, Record, TimedMove};
pub use rules::{Mark, Move, Outcome, Tile};
pub use size::{Preset, Size};

/// Runs the README's example as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
