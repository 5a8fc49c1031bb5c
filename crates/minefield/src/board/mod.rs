//! Boards, the rules, and the record of a game.

mod cell;
pub(crate) mod foreign_mode;
mod game;
mod grade;
mod grid;
pub(crate) mod grid_name;
pub(crate) mod id;
mod layout;
pub(crate) mod links;
mod position;
pub(crate) mod record;
pub mod rules;
mod shape;
mod size;

pub use self::{
    cell::Cell,
    game::Game,
    grade::Grade,
    grid::Grid,
    id::GameId,
    layout::{Layout, Start},
    position::Position,
    record::{Clicks, Mode, Origin, PathPoint, Pencil, Record, TimedMove},
    rules::{Mark, Move, Outcome, Tile},
    shape::{MOST_NEIGHBOURS, Shape, Tiling, outline},
    size::{Preset, Size},
};
