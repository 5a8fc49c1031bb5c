//! An ID does not say which grade its board was dealt for, so that is worked out.

use bevy::prelude::*;
use minefield::{
    GameId, Grade, Mode,
    generator::{Grader, Grading},
};

use crate::{board::CurrentGame, runtime::RunningJob, states::Screen, storage::SaveSlot};

/// No grade but Easy is dealt on a larger board.
const MOST_CELLS: usize = 1024;

pub(super) fn work_out(id: &GameId, commands: &mut Commands) {
    let layout = id.layout().clone();
    if layout.grid().area() > MOST_CELLS {
        return;
    }
    let take = move |In(graded): In<Grading>,
                     mut game: ResMut<CurrentGame>,
                     mut slot: Single<&mut SaveSlot>| {
        // Most small boards happen to be Easy, and the games that follow this one would take that grade.
        if let Some(grade) = graded.grade.filter(|&it| it > Grade::Easy)
            && let Some(record) = &mut game.record
            && (record.mode, &record.layout) == (Mode::NoGuess, &layout)
        {
            record.grade = grade;
            game.grade = grade;
            slot.touch();
        }
    };
    commands.spawn((
        RunningJob::new(Grader::new(id), take),
        DespawnOnEnter(Screen::Menu),
    ));
}
