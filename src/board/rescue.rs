//! Lays the mines again before a move, when Fair mode saves a forced guess.

use bevy::prelude::*;
use minefield::Layout;

use super::{
    Cells, CurrentGame, Dice, Played, UntilBoardChanges,
    cells::Mine,
    turn::{self, HoldsUpMoves},
};
use crate::runtime::RunningJob;

/// Starts the search for a layout that saves `turn`, if there may be one, and says whether it did. The move is
/// played when the search ends.
pub(super) fn begin_if_needed(
    In(turn): In<Played>,
    cells: Cells,
    game: Res<CurrentGame>,
    mut dice: ResMut<Dice>,
    mut commands: Commands,
) -> bool {
    let search = || game.search_for_redraw(turn.played, || cells.snapshot(), dice.roll());
    let Some(search) = (!turn.wasted).then(search).flatten() else {
        return false;
    };
    let play = move |In(found): In<Option<Layout>>, mut commands: Commands| {
        if let Some(layout) = found {
            commands.run_system_cached_with(move_mines, layout);
        }
        commands.queue(move |world: &mut World| turn::play(world, turn));
    };
    commands.spawn((
        RunningJob::new(search, play),
        HoldsUpMoves,
        UntilBoardChanges,
    ));
    true
}

fn move_mines(
    In(layout): In<Layout>,
    cells: Cells,
    mut game: ResMut<CurrentGame>,
    mut commands: Commands,
) {
    for gone in cells.mines().filter(|&mine| !layout.is_mine(mine)) {
        commands.entity(cells.board.entity(gone)).remove::<Mine>();
    }
    for new in layout.mines().filter(|&mine| !cells.is_mine(mine)) {
        commands.entity(cells.board.entity(new)).insert(Mine);
    }
    game.redraw(layout);
}
