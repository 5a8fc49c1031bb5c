//! What there is to say about a game that has just ended.

use bevy::prelude::*;
use minefield::{
    Outcome,
    coach::{Digest, Digester, Loss, Moment},
    generator::{Grader, Grading},
    metrics::GameMetrics,
};

use crate::{
    board::{Cells, CurrentGame},
    board_view::{Accent, Pointer},
    runtime::RunningJob,
    states::Screen,
    storage::{History, SaveSlot, Standing},
};

/// On a larger board, grading would keep the game awake for seconds.
const MOST_CELLS_GRADED: usize = 10_000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::GameOver), sum_up);
    app.add_systems(OnExit(Screen::GameOver), |mut commands: Commands| {
        commands.remove_resource::<Ending>()
    });
}

#[derive(Resource)]
pub struct Ending {
    pub metrics: GameMetrics,
    pub loss: Option<Loss>,
    pub standing: Option<Standing>,
    /// How hard a won board was, if logic alone clears it.
    pub grading: Option<Grading>,
    /// Where the game was lost, if that was the player's fault.
    pub fault: Option<Moment>,
}

impl Ending {
    pub fn is_won(&self) -> bool {
        self.metrics.outcome == Some(Outcome::Won)
    }
}

fn sum_up(
    game: Res<CurrentGame>,
    slot: Option<Single<&SaveSlot>>,
    history: Res<History>,
    mut commands: Commands,
) {
    let Some(record) = &game.record else {
        return;
    };
    let summary = slot.and_then(|slot| history.get(slot.key?));
    let metrics = GameMetrics::of(record);
    commands.insert_resource(Ending {
        metrics,
        loss: None,
        standing: summary.and_then(|it| history.standing(it)),
        grading: None,
        fault: None,
    });
    let mut start = |job| _ = commands.spawn((job, DespawnOnExit(Screen::GameOver)));
    if metrics.outcome == Some(Outcome::Lost) {
        start(RunningJob::new(Loss::in_steps(record.clone()), take_loss).urgent());
        start(RunningJob::new(Digester::new(record.clone()), take_fault));
    } else if let Some(id) = record
        .id()
        .filter(|it| it.layout().grid().area() <= MOST_CELLS_GRADED)
    {
        start(RunningJob::new(Grader::new(&id), take_grading));
    }
}

fn take_loss(In(loss): In<Option<Loss>>, mut ending: ResMut<Ending>) {
    ending.loss = loss;
}

fn take_fault(In(digest): In<Digest>, mut ending: ResMut<Ending>) {
    ending.fault = digest.fatal_moment().cloned();
}

fn take_grading(In(grading): In<Grading>, mut ending: ResMut<Ending>) {
    ending.grading = Some(grading).filter(|it| it.grade.is_some());
}

/// Only what explains the loss is lit. Review has all the cells that were safe.
pub(super) fn highlight(ending: If<Res<Ending>>, cells: Cells, mut pointer: Pointer) {
    let Some(loss) = &ending.loss else {
        return;
    };
    let flags = Vec::from_iter(
        loss.culprits
            .iter()
            .copied()
            .filter(|&it| !cells.tile(it).is_open()),
    );
    match &loss.proof {
        Some(proof) if flags.is_empty() => pointer.show(proof),
        _ => {
            let disproved = Accent::WrongFlag
                .on(&flags)
                .filter(|it| loss.safe.contains(&it.0));
            pointer.highlights.0 = disproved.chain(Accent::Reason.on(&flags)).collect();
        }
    }
}
