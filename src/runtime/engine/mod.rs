//! Bevy, cut down to what a flat game needs. What is left out is neither downloaded nor run in each frame.

mod damage;
mod flat;
mod touch_up;

use bevy::{
    a11y::AccessibilityPlugin,
    app::{MainScheduleOrder, PanicHandlerPlugin, PluginGroupBuilder},
    asset::AssetMetaCheck,
    audio::AudioPlugin,
    camera::CameraPlugin,
    diagnostic::FrameCountPlugin,
    ecs::{
        message::{MessageRegistry, ShouldUpdateMessages},
        schedule::{ScheduleLabel, SingleThreadedExecutor},
    },
    input::InputPlugin,
    input_focus::InputFocusPlugin,
    log::LogPlugin,
    mesh::MeshPlugin,
    prelude::*,
    render::{RenderApp, RenderPlugin},
    sprite::SpritePlugin,
    state::app::StatesPlugin,
    text::TextPlugin,
    time::TimePlugin,
    ui::{UiPlugin, UiSystems},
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
        .add(flat::plugin)
        .add(touch_up::plugin)
        .add(SpritePlugin)
        .add(TextPlugin)
        .add(UiPlugin)
        .add(UiRenderPlugin)
        .add(StatesPlugin)
        .add(LightFrames);
    match platform::PLAYS_SOUND_ITSELF {
        true => plugins,
        false => plugins.add(AudioPlugin::default()),
    }
}

struct LightFrames;

impl Plugin for LightFrames {
    fn build(&self, app: &mut App) {
        // After a sleep the fixed steps would catch up, with nothing to do. Messages must not wait for them.
        let unused = [RunFixedMainLoop.intern(), SpawnScene.intern()];
        let world = app.world_mut();
        (world.resource_mut::<MainScheduleOrder>().labels).retain(|it| !unused.contains(it));
        world.resource_mut::<MessageRegistry>().should_update = ShouldUpdateMessages::Always;
        app.configure_sets(PreUpdate, UiSystems::Focus.run_if(|| false));
    }

    /// The systems are so short that handing them to threads costs more than running them.
    fn cleanup(&self, app: &mut App) {
        let use_one_thread = |world: &mut World| {
            for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
                schedule.set_executor(SingleThreadedExecutor::new());
            }
        };
        use_one_thread(app.world_mut());
        if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
            use_one_thread(render_app.world_mut());
            // A new executor has forgotten this: extracted commands wait for the render schedule.
            render_app.edit_schedule(ExtractSchedule, |it| _ = it.set_apply_final_deferred(false));
        }
    }
}
