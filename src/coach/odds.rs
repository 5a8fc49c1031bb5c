//! The chance of a mine under each covered cell, kept up to date while it is switched on.

use bevy::prelude::*;
use minefield::solver::{self, Analysis};

use crate::{
    board::{BoardChanged, Cells, CurrentGame, GameBegan},
    screens::Screen,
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

#[derive(Event, Clone, Debug)]
pub struct ToggleOdds;

#[derive(Resource, Default)]
pub struct Odds {
    pub is_on: bool,
    analysis: Option<Analysis>,
}

impl Odds {
    pub fn analysis(&self) -> Option<&Analysis> {
        self.analysis.as_ref().filter(|_| self.is_on)
    }

    pub fn is_estimate(&self) -> bool {
        self.analysis().is_some_and(|it| !it.is_exact())
    }
}

pub(super) fn refresh(
    cells: Cells,
    screen: Res<State<Screen>>,
    mut odds: ResMut<Odds>,
    mut game: ResMut<CurrentGame>,
) {
    // The first reveal is safe wherever it is.
    if !odds.is_on || (cells.open_count() == 0 && *screen != Screen::Study) {
        return;
    }
    if *screen == Screen::Playing {
        game.mark_assisted();
    }
    if odds.analysis.is_none() {
        odds.analysis = solver::analyze(&cells.snapshot()).ok();
    }
}
