//! What there is to say about a game that has just ended.

use bevy::prelude::*;
use minefield::{Outcome, coach::Loss, metrics::GameMetrics};

use super::Appraisal;
use crate::{
    board::CurrentGame,
    board_view::{Accent, Highlights},
    runtime::Redraw,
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
    commands.insert_resource(Ending {
        metrics: GameMetrics::of(record),
        loss: Loss::of(record),
        appraisal: Appraisal::of(record),
        standing: summary.and_then(|it| history.standing(it)),
    });
}

pub(super) fn appraise(mut ending: If<ResMut<Ending>>, redraw: Res<Redraw>) {
    if ending.is_won() {
        ending.appraisal.advance(&redraw);
    }
}

pub(super) fn highlight(ending: If<Res<Ending>>, mut highlights: ResMut<Highlights>) {
    if let Some(loss) = &ending.loss {
        highlights.0 = (Accent::Safe.on(&loss.safe))
            .chain(Accent::Reason.on(&loss.culprits))
            .collect();
    }
}
