//! With no graphics card every pixel costs CPU, so the last picture is kept and only its [`Damage`] is drawn again.

use bevy::{
    core_pipeline::{
        Core2d, Core2dSystems,
        blit::{BlitPipeline, BlitPipelineKey},
        core_2d::Transparent2d,
    },
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_asset::prepare_assets,
        render_phase::{SortedPhaseItem, TrackedRenderPass, ViewSortedRenderPhases},
        render_resource::*,
        renderer::{RenderAdapterInfo, RenderContext, ViewQuery},
        texture::{FallbackImage, GpuImage},
        view::{ExtractedView, ViewDepthTexture, ViewTarget},
    },
    ui_render::{TransparentUi, UiCameraView},
};

use super::damage::{self, Damage, EVERYWHERE};
use crate::{platform, runtime::redraw::awaits_shader};

pub(super) fn plugin(app: &mut App) {
    let (true, Some(render_app)) = (platform::OWNS_WINDOW, app.get_sub_app_mut(RenderApp)) else {
        return;
    };
    let has_no_card = |adapter: Res<RenderAdapterInfo>| platform::draws_in_software(&adapter);
    let compare = damage::compare
        .in_set(RenderSystems::PrepareAssets)
        .before(prepare_assets::<GpuImage>);
    let draw = (plan.pipe(draw), drop_queued)
        .chain()
        .in_set(Core2dSystems::Prepass);
    render_app
        .init_resource::<Damage>()
        .init_resource::<IsTouchedUp>();
    render_app.add_systems(Render, compare.run_if(has_no_card));
    render_app.add_systems(Core2d, draw.run_if(has_no_card));
}

/// Whether this frame is done, and Bevy's own passes must leave it alone.
#[derive(Resource, Default)]
struct IsTouchedUp(bool);

struct Plan {
    area: URect,
    /// Paints the blend constant, since a pass can clear only all of its target.
    eraser: CachedRenderPipelineId,
}

fn plan(
    view: ViewQuery<&ViewTarget>,
    blit: Res<BlitPipeline>,
    pipelines: Res<PipelineCache>,
    mut blits: ResMut<SpecializedRenderPipelines<BlitPipeline>>,
    mut damage: ResMut<Damage>,
    mut is_touched_up: ResMut<IsTouchedUp>,
    mut whole_picture_in: Local<Option<TextureId>>,
) -> Option<Plan> {
    let target = view.into_inner();
    let constant = BlendComponent {
        src_factor: BlendFactor::Constant,
        dst_factor: BlendFactor::Zero,
        operation: BlendOperation::Add,
    };
    let key = BlitPipelineKey {
        target_format: target.main_texture_format(),
        blend_state: Some(BlendState {
            color: constant,
            alpha: constant,
        }),
        samples: 1,
        source_space: None,
    };
    let eraser = blits.specialize(&pipelines, &blit, key);
    let is_ready = pipelines.get_render_pipeline(eraser).is_some() && !awaits_shader(&pipelines);
    let texture = target.main_texture();
    let is_kept = std::mem::replace(&mut *whole_picture_in, is_ready.then(|| texture.id()))
        == Some(texture.id());
    let area = std::mem::replace(&mut damage.area, Rect::EMPTY);
    is_touched_up.0 = is_ready && is_kept && area != EVERYWHERE;
    let area = area.intersect(Rect::new(
        0.0,
        0.0,
        texture.width() as f32,
        texture.height() as f32,
    ));
    let area = if area.is_empty() {
        URect::default()
    } else {
        area.as_urect()
    };
    is_touched_up.0.then_some(Plan { area, eraser })
}

fn draw(
    In(plan): In<Option<Plan>>,
    view: ViewQuery<(&ViewTarget, &ViewDepthTexture, &UiCameraView)>,
    world: &World,
    mut context: RenderContext,
) {
    let Some(Plan { area, eraser }) = plan else {
        return;
    };
    let (camera, (target, depth, ui_camera)) = (view.entity(), view.into_inner());
    // Only the first to ask for the target would clear it.
    target.get_color_attachment();
    if area.is_empty() {
        return;
    }
    let pipelines = world.resource::<PipelineCache>();
    let white = &world.resource::<FallbackImage>().d2.texture_view;
    let white = (world.resource::<BlitPipeline>()).create_bind_group(
        context.render_device(),
        white,
        pipelines,
    );

    let mut pass = begin(&mut context, target, None, area);
    pass.set_render_pipeline(pipelines.get_render_pipeline(eraser).expect("it is ready"));
    pass.set_bind_group(0, &white, &[]);
    pass.set_blend_constant(world.resource::<ClearColor>().to_linear());
    pass.draw(0..3, 0..1);
    drop(pass);
    draw_queued::<Transparent2d>(
        begin(&mut context, target, Some(depth), area),
        world,
        camera,
    );
    draw_queued::<TransparentUi>(begin(&mut context, target, None, area), world, ui_camera.0);
}

fn begin<'a>(
    context: &'a mut RenderContext,
    target: &ViewTarget,
    depth: Option<&ViewDepthTexture>,
    area: URect,
) -> TrackedRenderPass<'a> {
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        color_attachments: &[Some(target.get_color_attachment())],
        depth_stencil_attachment: depth.map(|it| it.get_attachment(StoreOp::Store)),
        ..default()
    });
    pass.set_scissor_rect(area.min.x, area.min.y, area.width(), area.height());
    pass
}

fn draw_queued<'w, Item: SortedPhaseItem>(
    mut pass: TrackedRenderPass<'w>,
    world: &'w World,
    view: Entity,
) {
    let phases = world.resource::<ViewSortedRenderPhases<Item>>();
    if let Some(phase) =
        (world.get::<ExtractedView>(view)).and_then(|it| phases.get(&it.retained_view_entity))
        && let Err(error) = phase.render(&mut pass, world, view)
    {
        error!("could not draw: {error}");
    }
}

fn drop_queued(
    is_touched_up: Res<IsTouchedUp>,
    mut sprites: ResMut<ViewSortedRenderPhases<Transparent2d>>,
    mut widgets: ResMut<ViewSortedRenderPhases<TransparentUi>>,
) {
    if is_touched_up.0 {
        sprites.values_mut().for_each(|it| it.items.clear());
        widgets.values_mut().for_each(|it| it.items.clear());
    }
}
