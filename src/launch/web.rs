//! Starts in a page.

use std::process::ExitCode;

use bevy::{log::LogPlugin, prelude::*};

use super::Build;
use crate::{
    assets, i18n,
    platform::{self, Backend},
    runtime,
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
        let engine = runtime::engine().set(LogPlugin {
            filter: filter.into(),
            ..default()
        });
        let saved = Saved::load(Backend).await;
        let theme = (saved.settings.in_force().theme).map(|it| assets::tiles_path(it.stem()));
        assets::download_first(theme, i18n::chosen_language(&saved.settings)).await;
        let mut app = build(engine, saved);
        super::listen_to_host(&mut app);
        app.run();
    });
    ExitCode::SUCCESS
}
