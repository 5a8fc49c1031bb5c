//! A Minesweeper for the desktop and the web.
//!
//! [`run`] is the whole game. [`board`] is its heart, and plays with nothing else, as
//! `examples/minimal.rs` shows. The rules, the solver and the file formats are in the `minefield`
//! crate.

mod assets;
#[cfg(feature = "benchmarks")]
#[doc(hidden)]
pub mod benchmarks;
pub mod board;
mod board_view;
mod coach;
#[cfg(any(test, feature = "benchmarks"))]
mod headless;
mod i18n;
mod input;
mod launch;
mod modes;
mod platform;
mod runtime;
mod screens;
mod settings;
mod states;
mod steps;
mod storage;
#[cfg(test)]
mod tests;
mod ui;

use bevy::{app::PluginGroupBuilder, prelude::*};

pub use self::states::Screen;

/// Runs the game, with the program's arguments or the page's address.
pub fn run() -> std::process::ExitCode {
    launch::run(app)
}

/// The whole game, on top of `engine`, as the player left it.
fn app(engine: PluginGroupBuilder, saved: storage::Saved) -> App {
    let mut app = App::new();
    assets::embed(&mut app);
    app.add_plugins(engine.set(ui::window_plugin(&saved.settings)));
    saved.install(&mut app);
    // From the lowest layer to the highest.
    app.add_plugins((
        runtime::plugin,
        board::plugin,
        assets::plugin,
        settings::plugin,
        i18n::plugin,
        ui::plugin,
        board_view::plugin,
        input::plugin,
        storage::plugin,
        coach::plugin,
        modes::plugin,
        screens::plugin,
    ));
    app
}
