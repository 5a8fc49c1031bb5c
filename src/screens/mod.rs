//! What each state shows.

mod daily;
mod game;
mod journey;
mod loading;
mod mascot;
mod menu;
mod modes;
mod options;
mod pages;

use bevy::prelude::*;

use crate::{
    states::{Page, Pause, Screen},
    steps::Step,
    ui::{Action, UiLayer, Widget},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        loading::plugin,
        (menu::plugin, mascot::plugin, daily::plugin, journey::plugin),
        game::plugin,
        modes::plugin,
        pages::plugin,
    ));
}

/// The action of going to a state.
fn go<S: bevy::state::state::FreelyMutableState>(state: S) -> Action {
    Action::new(state.clone(), move |world, _| {
        world.insert_resource(NextState::Pending(state.clone()));
    })
}

/// Shows what `view` returns while `screen` has no page over it.
fn add_screen<M>(app: &mut App, screen: Screen, view: impl IntoSystem<(), Widget, M>) {
    let is_shown = in_state(screen).and_then(in_state(Page::None));
    app.add_systems(
        Update,
        view.pipe(UiLayer::Screen.show())
            .run_if(is_shown)
            .in_set(Step::Compose),
    );
}

/// The same for a screen of one kind of game: the kind whose entity has a `Kind`.
fn add_game_screen<Kind: Component, M>(
    app: &mut App,
    screen: Screen,
    view: impl IntoSystem<(), Widget, M>,
) {
    let is_shown = in_state(screen)
        .and_then(in_state(Page::None))
        .and_then(any_with_component::<Kind>);
    app.add_systems(
        Update,
        view.pipe(UiLayer::Screen.show())
            .run_if(is_shown)
            .in_set(Step::Compose),
    );
}

fn add_page<M>(app: &mut App, page: Page, view: impl IntoSystem<(), Widget, M>) {
    app.add_systems(
        Update,
        view.pipe(UiLayer::Screen.show())
            .run_if(in_state(page))
            .in_set(Step::Compose),
    );
}
