//! The whole game with no window, renderer or sound, whose time passes only when it is told to.

use std::time::Duration;

use bevy::{
    audio::Volume,
    core_pipeline::CorePipelinePlugin,
    ecs::message::signal_message_update_system,
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    sprite_render::SpriteRenderPlugin,
    time::TimeUpdateStrategy,
    ui_render::UiRenderPlugin,
    winit::WinitPlugin,
};

use crate::{runtime, states::Screen, storage::Saved};

/// The game, once it has loaded.
pub fn app(saved: Saved) -> App {
    let no_renderer = WgpuSettings {
        backends: None,
        ..default()
    };
    let engine = runtime::engine()
        .set(RenderPlugin {
            render_creation: no_renderer.into(),
            ..default()
        })
        .disable::<CorePipelinePlugin>()
        .disable::<SpriteRenderPlugin>()
        .disable::<UiRenderPlugin>()
        .disable::<WinitPlugin>()
        .disable::<LogPlugin>();
    let mut app = crate::app(engine, saved);
    app.insert_resource(GlobalVolume::new(Volume::SILENT));
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
    // Bevy drops old messages after a fixed step, and while no time passes there is none.
    app.add_systems(Last, signal_message_update_system);
    app.finish();
    app.cleanup();
    while *app.world().resource::<State<Screen>>() == Screen::Loading {
        app.update();
    }
    app
}
