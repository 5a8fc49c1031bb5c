//! What there is to say about a game that has just ended.

use bevy::prelude::*;
use minefield::{
    Outcome, Steps,
    coach::{Digester, Loss, Moment},
    metrics::GameMetrics,
};

use super::appraisal::Appraisal;
use crate::{
    board::CurrentGame,
    board_view::{Accent, Highlights},
    runtime::{Redraw, RunningJob},
    states::Screen,
    storage::{History, SaveSlot, Standing},
};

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
    pub appraisal: Appraisal,
    /// Where the game was lost, if that was the player's fault.
    pub fault: Option<Moment>,
    inquest: Option<RunningJob<Steps<Option<Loss>>>>,
    digester: Option<RunningJob<Digester>>,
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
    let is_lost = metrics.outcome == Some(Outcome::Lost);
    commands.insert_resource(Ending {
        metrics,
        digester: is_lost.then(|| RunningJob::new(Digester::new(record.clone()))),
        inquest: is_lost.then(|| RunningJob::urgent(Loss::in_steps(record.clone()))),
        fault: None,
        loss: None,
        appraisal: Appraisal::of(record),
        standing: summary.and_then(|it| history.standing(it)),
    });
}

pub(super) fn appraise(mut ending: If<ResMut<Ending>>, redraw: Res<Redraw>) {
    if ending.is_won() {
        ending.appraisal.advance(&redraw);
    }
    match ending.inquest.as_mut().map(RunningJob::poll) {
        Some(Some(loss)) => (ending.loss, ending.inquest) = (loss, None),
        Some(None) => return redraw.now(),
        None => {}
    }
    match ending.digester.as_mut().map(RunningJob::poll) {
        Some(Some(digest)) => {
            (ending.fault, ending.digester) = (digest.fatal_moment().cloned(), None)
        }
        Some(None) => redraw.now(),
        None => {}
    }
}

pub(super) fn highlight(ending: If<Res<Ending>>, mut highlights: ResMut<Highlights>) {
    if let Some(loss) = &ending.loss {
        highlights.0 = (Accent::Safe.on(&loss.safe))
            .chain(Accent::Reason.on(&loss.culprits))
            .collect();
    }
}
