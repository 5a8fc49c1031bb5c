//! The parts of Bevy that the game runs on.

use bevy::{
    a11y::AccessibilityPlugin,
    app::{PanicHandlerPlugin, PluginGroupBuilder},
    asset::AssetMetaCheck,
    audio::AudioPlugin,
    camera::CameraPlugin,
    core_pipeline::CorePipelinePlugin,
    diagnostic::FrameCountPlugin,
    ecs::schedule::SingleThreadedExecutor,
    input::InputPlugin,
    input_focus::InputFocusPlugin,
    log::LogPlugin,
    mesh::MeshPlugin,
    prelude::*,
    render::RenderPlugin,
    sprite::SpritePlugin,
    sprite_render::SpriteRenderPlugin,
    state::app::StatesPlugin,
    text::TextPlugin,
    time::TimePlugin,
    ui::UiPlugin,
    ui_render::UiRenderPlugin,
    winit::WinitPlugin,
};

use crate::platform;

/// Takes the place of `DefaultPlugins`.
///
/// It has no pipelined rendering, which would show each click a frame later. Nor does it catch Ctrl+C, which a
/// sleeping game would not notice.
pub fn engine() -> PluginGroupBuilder {
    let mut pools = TaskPoolPlugin::default();
    // A write that waits for the disk must not hold up the clock's alarm.
    pools.task_pool_options.io.min_threads = 2;
    let plugins = PluginGroupBuilder::start::<bevy::app::NoopPluginGroup>()
        .add(PanicHandlerPlugin)
        .add(LogPlugin::default())
        .add(pools)
        .add(FrameCountPlugin)
        .add(TimePlugin)
        .add(TransformPlugin)
        .add(InputPlugin)
        .add(InputFocusPlugin)
        .add(WindowPlugin::default())
        .add(AccessibilityPlugin)
        .add(AssetPlugin {
            meta_check: AssetMetaCheck::Never,
            ..default()
        })
        .add(WinitPlugin::default())
        .add(RenderPlugin::default())
        .add(ImagePlugin::default())
        .add(MeshPlugin)
        .add(CameraPlugin)
        .add(CorePipelinePlugin)
        .add(SpritePlugin)
        .add(SpriteRenderPlugin)
        .add(TextPlugin)
        .add(UiPlugin)
        .add(UiRenderPlugin)
        .add(StatesPlugin)
        .add(OneThread);
    match platform::PLAYS_SOUND_ITSELF {
        true => plugins,
        false => plugins.add(AudioPlugin::default()),
    }
}

/// The game's systems are so short that handing them to threads costs more than running them.
struct OneThread;

impl Plugin for OneThread {
    fn build(&self, _: &mut App) {}

    fn cleanup(&self, app: &mut App) {
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}
