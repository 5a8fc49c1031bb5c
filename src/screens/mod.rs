//! What each state shows.

mod advice;
mod aloud;
mod bar;
mod board_layout;
mod custom;
mod daily;
mod desk;
mod drop_down;
mod figures;
mod game_over;
mod help;
mod hud;
mod import;
mod learn;
mod lesson;
mod loading;
mod mascot;
mod menu;
mod options;
mod own_game;
mod page;
mod playing;
mod practice;
mod race;
mod records;
mod replay;
mod settings;
mod share;
mod size_form;
mod skills;
mod spoken;
mod study;
mod watch;

use bevy::prelude::*;

use crate::{
    states::{Page, Pause, Screen},
    steps::Step,
    ui::{Action, UiLayer, Widget},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        loading::plugin,
        (menu::plugin, mascot::plugin, daily::plugin),
        (playing::plugin, drop_down::plugin, spoken::plugin),
        own_game::plugin,
        lesson::plugin,
        watch::plugin,
        replay::plugin,
        study::plugin,
        custom::plugin,
        settings::plugin,
        help::plugin,
        records::plugin,
        (
            learn::plugin,
            skills::plugin,
            practice::plugin,
            import::plugin,
        ),
        share::plugin,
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
