//! Boards, the rules, and the record of a game.

pub(crate) mod foreign_mode;
mod game;
mod grade;
pub(crate) mod grid;
pub(crate) mod id;
mod layout;
mod position;
pub(crate) mod record;
pub mod rules;
mod size;

pub use self::{
    game::Game,
    grade::Grade,
    grid::{Cell, Grid},
    id::GameId,
    layout::{Layout, Start},
    position::Position,
    record::{Clicks, Mode, Origin, PathPoint, Pencil, Record, TimedMove},
    rules::{Mark, Move, Outcome, Tile},
    size::{Preset, Size},
};
