//! A game in progress, with its dealing, its redraws and its undo.

mod game_log;
mod live_game;

pub use self::{
    game_log::{Deal, GameLog},
    live_game::LiveGame,
};
