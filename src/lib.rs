//! A Minesweeper for the desktop and the web.
//!
//! Data flows one way: device events → moves → cell components → pictures and sound. The rules, the
//! solver and the file formats are in the `minefield` crate.

mod action;
mod assets;
#[cfg(feature = "benchmarks")]
#[doc(hidden)]
pub mod benchmarks;
mod board;
mod coach;
mod exchange;
#[cfg(any(test, feature = "benchmarks"))]
mod headless;
mod input;
mod mailbox;
mod notice;
mod platform;
mod redraw;
mod screens;
mod settings;
mod storage;
#[cfg(test)]
mod tests;
mod theme;
mod view;
mod window;
mod words;
mod work;

use bevy::{
    app::PluginGroupBuilder, asset::AssetEventSystems, camera::visibility::VisibilitySystems,
    prelude::*, ui::UiSystems,
};

/// Runs the game, with the program's arguments or the page's address.
pub fn run() -> std::process::ExitCode {
    platform::run()
}

/// The steps of a frame, in order. Play comes before Bevy's state transitions, so that a click, its
/// result and the screen that follows are all in one picture.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    /// `PreUpdate`: takes what background work has finished.
    Receive,
    /// `PreUpdate`: turns device events into intents for the board, or an action.
    Input,
    /// `PreUpdate`: plays each intent as a move.
    Play,
    /// `PreUpdate`: fires the action of a button or a key.
    Act,
    /// `Update`: brings the clock, theme and language in line with states and settings.
    Follow,
    /// `Update`: hints, probabilities, replays and the computer player.
    Coach,
    /// `Update`: writes what has changed.
    Save,
    /// `Update`: describes the screen's widgets.
    Compose,
    /// `PostUpdate`: draws the board in the space that the widgets leave.
    Draw,
}

/// The whole game, on top of `engine`, as the player left it.
fn app(engine: PluginGroupBuilder, saved: storage::Saved) -> App {
    let mut app = App::new();
    assets::embed(&mut app);
    app.add_plugins(engine.set(window::plugin_for(&saved.settings)));

    let early = (Step::Receive, Step::Input, Step::Play, Step::Act);
    app.configure_sets(PreUpdate, early.chain());
    app.configure_sets(
        Update,
        (Step::Follow, Step::Coach, Step::Save, Step::Compose).chain(),
    );
    app.configure_sets(
        PostUpdate,
        Step::Draw
            .after(UiSystems::PostLayout)
            .before(AssetEventSystems)
            .before(TransformSystems::Propagate)
            .before(VisibilitySystems::CalculateBounds)
            .before(VisibilitySystems::VisibilityPropagate),
    );

    saved.install(&mut app);
    app.add_plugins((
        mailbox::plugin,
        redraw::plugin,
        words::plugin,
        screens::plugin,
        assets::plugin,
        theme::plugin,
        window::plugin,
        notice::plugin,
        board::plugin,
        input::plugin,
        coach::plugin,
        storage::plugin,
        exchange::plugin,
        view::plugin,
    ));
    app
}
