//! An ID does not say which grade its board was dealt for, so that is worked out.

use bevy::prelude::*;
use minefield::{Grade, Layout, Mode, formats::Document, generator::Grader};

use crate::{
    board::CurrentGame,
    runtime::{Redraw, RunningJob},
    steps::Step,
    storage::{DocumentOpened, SaveSlot},
};

/// No grade but Easy is dealt on a larger board.
const MOST_CELLS: usize = 1024;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin);
    app.add_systems(Update, finish.in_set(Step::Mode));
}

#[derive(Resource)]
struct Grading(RunningJob<Grader>, Layout);

fn begin(opened: On<DocumentOpened>, mut commands: Commands) {
    if let Document::Board(id) = &opened.0
        && id.layout().grid().area() <= MOST_CELLS
    {
        commands.insert_resource(Grading(
            RunningJob::new(Grader::new(id)),
            id.layout().clone(),
        ));
    }
}

fn finish(
    mut grading: If<ResMut<Grading>>,
    mut game: ResMut<CurrentGame>,
    mut slot: Single<&mut SaveSlot>,
    redraw: Res<Redraw>,
    mut commands: Commands,
) {
    let Grading(job, layout) = &mut **grading;
    let Some(graded) = job.poll() else {
        return redraw.now();
    };
    commands.remove_resource::<Grading>();
    // Most small boards happen to be Easy, and the games that follow this one would take that grade.
    if let Some(grade) = graded.grade.filter(|&it| it > Grade::Easy)
        && let Some(record) = &mut game.record
        && (record.mode, &record.layout) == (Mode::NoGuess, &*layout)
    {
        record.grade = grade;
        game.grade = grade;
        slot.touch();
    }
}
