//! The chance of a mine under each covered cell, kept up to date while it is switched on.

use std::sync::Arc;

use bevy::prelude::*;
use minefield::{
    Error,
    solver::{self, Analysis},
};

use super::PositionOnly;
use crate::{
    board::{BoardChanged, Cells, CurrentGame, GameBegan, UntilBoardChanges},
    board_view::{ShownOdds, ShownProof},
    runtime::RunningJob,
    states::Screen,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Odds>();
    app.add_observer(|_: On<ToggleOdds>, mut odds: ResMut<Odds>| odds.is_on ^= true);
    app.add_observer(|_: On<BoardChanged>, mut odds: ResMut<Odds>| odds.count = Count::NotBegun);
    // Left on, it would quietly keep every later game out of the records.
    app.add_observer(|_: On<GameBegan>, mut odds: ResMut<Odds>| odds.is_on = false);
    for screen in [Screen::Menu, Screen::GameOver] {
        app.add_systems(OnEnter(screen), |mut odds: ResMut<Odds>| odds.is_on = false);
    }
}

#[derive(Event, Clone, PartialEq)]
pub struct ToggleOdds;

#[derive(Resource, Default)]
pub struct Odds {
    pub is_on: bool,
    count: Count,
}

#[derive(Default)]
enum Count {
    #[default]
    NotBegun,
    Running,
    /// With nothing if no layout fits.
    Done(Option<Arc<Analysis>>),
}

impl Odds {
    pub fn analysis(&self) -> Option<&Arc<Analysis>> {
        match &self.count {
            Count::Done(analysis) if self.is_on => analysis.as_ref(),
            _ => None,
        }
    }

    pub fn is_counting(&self) -> bool {
        matches!(self.count, Count::Running)
    }

    pub fn is_estimate(&self) -> bool {
        self.analysis().is_some_and(|it| !it.is_exact())
    }
}

pub(super) fn count(
    cells: Cells,
    screen: Res<State<Screen>>,
    position_only: Query<(), With<PositionOnly>>,
    mut odds: ResMut<Odds>,
    mut game: ResMut<CurrentGame>,
    mut commands: Commands,
) {
    // The first reveal is safe wherever it is.
    if !odds.is_on || (cells.open_count() == 0 && position_only.is_empty()) {
        return;
    }
    if *screen == Screen::Playing {
        game.mark_assisted();
    }
    if let Count::NotBegun = odds.count {
        odds.count = Count::Running;
        let count = solver::analyze_in_steps(cells.snapshot());
        commands.spawn((RunningJob::new(count, take_count), UntilBoardChanges));
    }
}

fn take_count(In(result): In<Result<Analysis, Error>>, mut odds: ResMut<Odds>) {
    odds.count = Count::Done(result.ok().map(Arc::new));
}

/// They make way for a proof.
pub(super) fn show(odds: Res<Odds>, proof: Res<ShownProof>, mut shown: ResMut<ShownOdds>) {
    shown.0 = odds.analysis().filter(|_| proof.hint.is_none()).cloned();
}
