//! Counts the clicks and flags of a game in progress, for a player who wants to see them.

use std::collections::HashSet;

use bevy::prelude::*;
use minefield::{Mark, Move, Record};

use crate::{board::CurrentGame, settings::Settings};

#[derive(Component, Default)]
pub struct LiveClicks {
    pub clicks: u32,
    /// Those that the player has set. A win adds the rest by itself.
    pub flags: usize,
    moves_counted: usize,
}

impl LiveClicks {
    fn of(record: &Record) -> Self {
        let (mut flags, mut game) = (HashSet::new(), record.game_after(0));
        for timed in record.moves.iter().filter(|it| game.apply(it.played)) {
            match timed.played {
                Move::Mark(cell, Mark::Flag) => _ = flags.insert(cell),
                Move::Mark(cell, _) => _ = flags.remove(&cell),
                _ => {}
            }
        }
        Self {
            clicks: record.clicks().total(),
            flags: flags.len(),
            moves_counted: record.moves.len(),
        }
    }
}

/// Counting replays the game, so it is done only after a move.
pub(super) fn count(
    game: Res<CurrentGame>,
    settings: Res<Settings>,
    mut clicks: Single<&mut LiveClicks>,
) {
    if let Some(record) = game.record.as_ref().filter(|_| settings.shows_clicks)
        && record.moves.len() != clicks.moves_counted
    {
        **clicks = LiveClicks::of(record);
    }
}
