//! Lays the mines again before a move, when Fair mode saves a forced guess.

use bevy::prelude::*;
use minefield::{Layout, Steps};

use super::{BoardChanged, Cells, CurrentGame, Played, cells::Mine};
use crate::runtime::{Redraw, RunningJob};

pub(super) fn plugin(app: &mut App) {
    // After an undo it would be searching another position.
    app.add_observer(|_: On<BoardChanged>, mut commands: Commands| {
        commands.remove_resource::<Rescue>()
    });
}

/// The search for a layout that saves the next move. Later moves wait their turn meanwhile.
#[derive(Resource)]
pub struct Rescue(RunningJob<Steps<Option<Layout>>>);

/// Moves the search along, and says whether `turn` can be played now.
pub(super) fn is_ready(
    In(turn): In<Played>,
    cells: Cells,
    rescue: Option<ResMut<Rescue>>,
    redraw: Res<Redraw>,
    mut game: ResMut<CurrentGame>,
    mut commands: Commands,
) -> bool {
    let found = match rescue {
        _ if turn.wasted => return true,
        Some(mut rescue) => rescue.0.poll(),
        None => {
            let Some(search) =
                game.search_for_redraw(turn.played, || cells.snapshot(), rand::random())
            else {
                return true;
            };
            let mut job = RunningJob::new(search);
            let found = job.poll();
            commands.insert_resource(Rescue(job));
            found
        }
    };
    let Some(found) = found else {
        redraw.now();
        return false;
    };
    commands.remove_resource::<Rescue>();
    if let Some(layout) = found.and_then(|it| game.redraw(it)) {
        for gone in cells.mines().filter(|&mine| !layout.is_mine(mine)) {
            commands.entity(cells.board.entity(gone)).remove::<Mine>();
        }
        for new in layout.mines().filter(|&mine| !cells.is_mine(mine)) {
            commands.entity(cells.board.entity(new)).insert(Mine);
        }
    }
    true
}
