//! The states of the game, and the screen that each one shows.

mod custom;
mod game_over;
mod help;
mod hud;
mod learn;
mod loading;
mod menu;
mod page;
mod playing;
mod records;
mod replay;
mod settings;
mod share;
mod stage;
mod study;

use bevy::prelude::*;

use crate::{
    Step,
    action::Action,
    theme::{Layer, Widget},
};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_sub_state::<Pause>()
        .init_state::<Page>();
    app.add_plugins((
        loading::plugin,
        menu::plugin,
        playing::plugin,
        game_over::plugin,
        replay::plugin,
        study::plugin,
        custom::plugin,
        settings::plugin,
        help::plugin,
        records::plugin,
        learn::plugin,
        share::plugin,
    ));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Loading,
    LoadFailed,
    Menu,
    Playing,
    GameOver,
    Replay,
    Study,
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Playing)]
pub enum Pause {
    #[default]
    Running,
    Paused,
}

/// A page takes the place of the screen until it is closed.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Page {
    #[default]
    None,
    Custom,
    Settings,
    Help,
    Records,
    Learn,
    Open,
    More,
}

/// The action of going to a state.
fn go<S: bevy::state::state::FreelyMutableState>(state: S) -> Action {
    Action::new(&format!("go {state:?}"), move |world, _| {
        world.insert_resource(NextState::Pending(state.clone()));
    })
}

/// Shows what `view` returns while `screen` has no page over it.
fn add_screen<M>(app: &mut App, screen: Screen, view: impl IntoSystem<(), Widget, M>) {
    let is_shown = in_state(screen).and_then(in_state(Page::None));
    app.add_systems(
        Update,
        view.pipe(Layer::Screen.show())
            .run_if(is_shown)
            .in_set(Step::Compose),
    );
}

fn add_page<M>(app: &mut App, page: Page, view: impl IntoSystem<(), Widget, M>) {
    app.add_systems(
        Update,
        view.pipe(Layer::Screen.show())
            .run_if(in_state(page))
            .in_set(Step::Compose),
    );
}
