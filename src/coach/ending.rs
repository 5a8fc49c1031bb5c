//! What there is to say about a game that has just ended.

use bevy::prelude::*;
use minefield::{Origin, Outcome, coach::Loss, metrics::GameMetrics};

use crate::{
    board::CurrentGame,
    screens::Screen,
    storage::{History, Slot, daily_streak},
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
    /// The streak, if this was the Daily.
    pub days_in_a_row: Option<usize>,
}

impl Ending {
    pub fn is_won(&self) -> bool {
        self.metrics.outcome == Some(Outcome::Won)
    }
}

fn sum_up(game: Res<CurrentGame>, slot: Res<Slot>, history: Res<History>, mut commands: Commands) {
    let Some(record) = &game.record else {
        return;
    };
    let summary = slot.key.and_then(|key| history.get(key));
    let is_personal_best =
        summary.is_some_and(|it| history.figures(it.category()).best.first() == Some(it));
    let days_in_a_row = match record.origin {
        Origin::Daily(day) => Some(daily_streak(&history, day)),
        _ => None,
    };
    commands.insert_resource(Ending {
        metrics: GameMetrics::of(record),
        loss: Loss::of(record),
        is_personal_best,
        days_in_a_row,
    });
}
