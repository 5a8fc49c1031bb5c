//! The chance of a mine under each covered cell, kept up to date while it is switched on.

use std::sync::Arc;

use bevy::prelude::*;
use minefield::solver::{self, Analysis};

use super::PositionOnly;
use crate::{
    board::{BoardChanged, Cells, CurrentGame, GameBegan},
    board_view::ShownOdds,
    states::Screen,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Odds>();
    app.add_observer(|_: On<ToggleOdds>, mut odds: ResMut<Odds>| odds.is_on ^= true);
    app.add_observer(|_: On<BoardChanged>, mut odds: ResMut<Odds>| odds.analysis = None);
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
    analysis: Option<Arc<Analysis>>,
}

impl Odds {
    pub fn analysis(&self) -> Option<&Analysis> {
        self.analysis.as_deref().filter(|_| self.is_on)
    }

    pub fn is_estimate(&self) -> bool {
        self.analysis().is_some_and(|it| !it.is_exact())
    }
}

pub(super) fn refresh(
    cells: Cells,
    screen: Res<State<Screen>>,
    position_only: Option<Res<PositionOnly>>,
    mut odds: ResMut<Odds>,
    mut shown: ResMut<ShownOdds>,
    mut game: ResMut<CurrentGame>,
) {
    shown.0 = None;
    // The first reveal is safe wherever it is.
    if !odds.is_on || (cells.open_count() == 0 && position_only.is_none()) {
        return;
    }
    if *screen == Screen::Playing {
        game.mark_assisted();
    }
    if odds.analysis.is_none() {
        odds.analysis = solver::analyze(&cells.snapshot()).ok().map(Arc::new);
    }
    shown.0.clone_from(&odds.analysis);
}
