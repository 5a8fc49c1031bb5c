//! Ends the game when it is won or lost.

use bevy::prelude::*;
use minefield::Outcome;

use super::{
    Cells, Clock,
    cells::{Flag, Mine, Question},
    turn::{Phase, Turn},
};
use crate::states::Screen;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Turn, judge.in_set(Phase::Judge));
}

/// The last move ended the game. Unlike entering [`Screen::GameOver`], this happens even when a
/// restart follows in the same frame.
#[derive(Event, Clone, Copy, Debug)]
pub struct GameEnded(pub Outcome);

pub(super) fn judge(
    cells: Cells,
    mines: Query<Entity, With<Mine>>,
    time: Res<Time<Real>>,
    mut clock: ResMut<Clock>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let Some(outcome) = cells.outcome() else {
        return;
    };
    if outcome == Outcome::Won {
        for mine in &mines {
            commands.entity(mine).remove::<Question>().insert(Flag);
        }
        debug!("outcome=won");
    } else {
        debug!("outcome=lost");
    }
    clock.stop(time.elapsed());
    screen.set(Screen::GameOver);
    commands.trigger(GameEnded(outcome));
}
