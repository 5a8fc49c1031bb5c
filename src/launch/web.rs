//! Starts in a page.

use std::process::ExitCode;

use bevy::{log::LogPlugin, prelude::*};

use super::Build;
use crate::{
    platform::{self, Backend},
    storage::Saved,
};

pub fn run(build: Build) -> ExitCode {
    // Bevy's task pools do not exist yet.
    wasm_bindgen_futures::spawn_local(async move {
        let filter = if platform::wants_log() {
            "warn,minesweeper=debug"
        } else {
            "warn"
        };
        let engine = platform::engine().set(LogPlugin {
            filter: filter.into(),
            ..default()
        });
        let mut app = build(engine, Saved::load(Backend).await);
        super::listen_to_host(&mut app);
        app.run();
    });
    ExitCode::SUCCESS
}
