//! Flags and question marks.

use bevy::prelude::*;
use minefield::{Mark, Move};

use super::{
    Board,
    cells::{Flag, Question},
    turn::{Phase, ThisTurn, Turn},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Turn, mark.in_set(Phase::Mark));
}

fn mark(turn: Res<ThisTurn>, board: Res<Board>, mut commands: Commands) {
    let (Move::Mark(cell, mark), false) = (turn.played, turn.wasted) else {
        return;
    };
    let mut cell = commands.entity(board.entity(cell));
    match mark {
        Mark::None => cell.remove::<(Flag, Question)>(),
        Mark::Flag => cell.remove::<Question>().insert(Flag),
        Mark::Question => cell.remove::<Flag>().insert(Question),
    };
}
