//! Bevy's 2D camera and sprite renderer, without the 3D passes, meshes, materials and tile maps that its own
//! plugins bring along.

use std::path::{Path, PathBuf};

use bevy::{
    asset::io::embedded::EmbeddedAssetRegistry,
    core_pipeline::{
        FullscreenShader,
        blit::BlitPlugin,
        core_2d::{Core2dPlugin, Transparent2d},
        schedule::camera_driver,
        tonemapping::TonemappingPlugin,
        upscaling::UpscalingPlugin,
    },
    image::TextureAtlasPlugin,
    prelude::*,
    render::{
        GpuResourceAppExt, Render, RenderApp, RenderStartup, RenderSystems,
        render_phase::AddRenderCommand,
        render_resource::SpecializedRenderPipelines,
        renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue},
        sync_world::SyncToRenderWorld,
    },
    sprite_render::*,
    ui_render::RenderUiSystems,
};

/// Bevy's pipelines look for their shaders here. Ours import nothing, so they compile sooner.
const SHADERS: [(&str, &[u8]); 2] = [
    (
        "bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl",
        include_bytes!("fullscreen.wgsl"),
    ),
    (
        "bevy_sprite_render/render/sprite.wgsl",
        include_bytes!("sprite.wgsl"),
    ),
];

pub(super) fn plugin(app: &mut App) {
    for (path, source) in SHADERS {
        let registry = app.world().resource::<EmbeddedAssetRegistry>();
        registry.insert_asset(PathBuf::new(), Path::new(path), source);
    }
    // The sprite pipeline binds a tone map, though it never reads one.
    app.add_plugins((
        Core2dPlugin,
        BlitPlugin,
        TonemappingPlugin,
        UpscalingPlugin,
        TextureAtlasPlugin,
    ));
    app.register_required_components::<Sprite, SyncToRenderWorld>();
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else {
        return;
    };
    render_app.init_resource::<FullscreenShader>().add_systems(
        RenderGraph,
        (
            camera_driver.in_set(RenderGraphSystems::Render),
            submit.in_set(RenderGraphSystems::Submit),
        ),
    );
    add_sprites(render_app);
    let unused = (
        RenderUiSystems::ExtractBoxShadows,
        RenderUiSystems::ExtractTextureSlice,
        RenderUiSystems::ExtractViewportNodes,
        RenderUiSystems::ExtractTextShadows,
        RenderUiSystems::ExtractGradient,
    );
    render_app.configure_sets(ExtractSchedule, unused.run_if(|| false));
}

fn add_sprites(render_app: &mut SubApp) {
    let extract = (
        extract_sprites,
        extract_text2d_sprite,
        extract_sprite_events,
    );
    let prepare = (
        prepare_sprite_image_bind_groups,
        prepare_sprite_view_bind_groups,
    );
    render_app
        .init_gpu_resource::<SpecializedRenderPipelines<SpritePipeline>>()
        .init_resource::<ExtractedSprites>()
        .init_resource::<ExtractedSlices>()
        .init_resource::<SpriteAssetEvents>()
        .init_resource::<SpriteBatches>()
        .init_resource::<SpriteMeta>()
        .init_resource::<ImageBindGroups>()
        .add_render_command::<Transparent2d, DrawSprite>()
        .add_systems(RenderStartup, init_sprite_pipeline)
        .add_systems(
            ExtractSchedule,
            extract.chain().in_set(SpriteSystems::ExtractSprites),
        )
        .add_systems(Render, queue_sprites.in_set(RenderSystems::Queue))
        .add_systems(Render, prepare.in_set(RenderSystems::PrepareBindGroups));
}

fn submit(mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    queue.submit(pending.take());
}
