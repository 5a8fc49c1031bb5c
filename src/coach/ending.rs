//! What there is to say about a game that has just ended.

use bevy::prelude::*;
use minefield::{Outcome, coach::Loss, metrics::GameMetrics};

use crate::{
    board::CurrentGame,
    board_view::{Accent, Highlights},
    states::Screen,
    storage::{History, SaveSlot},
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
    pub is_personal_best: bool,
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
    let is_personal_best =
        summary.is_some_and(|it| history.figures(it.category()).best.first() == Some(it));
    commands.insert_resource(Ending {
        metrics: GameMetrics::of(record),
        loss: Loss::of(record),
        is_personal_best,
    });
}

pub(super) fn highlight(ending: If<Res<Ending>>, mut highlights: ResMut<Highlights>) {
    if let Some(loss) = &ending.loss {
        highlights.0 = (Accent::Safe.on(&loss.safe))
            .chain(Accent::Reason.on(&loss.culprits))
            .collect();
    }
}
