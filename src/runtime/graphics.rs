//! Starts the renderer afresh when a browser has taken its context away and given it back.

use bevy::{
    prelude::*,
    render::{
        error_handler::{RenderErrorHandler, RenderErrorPolicy},
        render_resource::PollType,
        renderer::RenderDevice,
        settings::WgpuSettings,
    },
    sprite_render::{ImageBindGroups, SpriteMeta},
};

use super::Redraw;
use crate::{
    platform::{self, HostEvent},
    steps::Step,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Graphics>().add_observer(follow_host);
    app.add_systems(
        Update,
        await_device
            .run_if(
                resource_equals(Graphics::Returned).or_else(resource_equals(Graphics::Starting)),
            )
            .in_set(Step::Follow),
    );
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum Graphics {
    #[default]
    Working,
    Lost,
    /// The context is back, and the renderer has yet to hear of it.
    Returned,
    Starting,
}

fn follow_host(
    event: On<HostEvent>,
    device: Option<Res<RenderDevice>>,
    mut graphics: ResMut<Graphics>,
    mut commands: Commands,
) {
    let HostEvent::GraphicsLost(is_lost) = *event else {
        return;
    };
    *graphics = match (is_lost, &device) {
        (true, _) => Graphics::Lost,
        (false, Some(_)) => Graphics::Returned,
        (false, None) => Graphics::Working,
    };
    if let (true, Some(device)) = (is_lost, device) {
        commands.insert_resource(RenderErrorHandler(|_, main, render| recover(main, render)));
        // wgpu does not notice a lost WebGL context, and Bevy recovers only from a lost device.
        device.wgpu_device().destroy();
        _ = device.poll(PollType::Poll);
    }
}

/// Bevy asks this in each frame while it has no device.
fn recover(world: &mut World, render_world: &mut World) -> RenderErrorPolicy {
    let mut graphics = world.resource_mut::<Graphics>();
    if *graphics != Graphics::Returned {
        return RenderErrorPolicy::StopRendering;
    }
    *graphics = Graphics::Starting;
    world.remove_resource::<RenderDevice>();
    // Bevy renews all that it keeps on the device but these.
    render_world.insert_resource(SpriteMeta::default());
    render_world.insert_resource(ImageBindGroups::default());
    RenderErrorPolicy::Recover(WgpuSettings::default().into())
}

fn await_device(
    device: Option<Res<RenderDevice>>,
    redraw: Res<Redraw>,
    mut images: ResMut<Assets<Image>>,
    mut graphics: ResMut<Graphics>,
    mut commands: Commands,
) {
    redraw.now();
    if *graphics == Graphics::Starting && device.is_some() {
        // Marked as changed, even those that were made with no device are sent to the new one.
        images.iter_mut().for_each(drop);
        *graphics = Graphics::Working;
        commands.insert_resource(RenderErrorHandler::default());
        platform::uncover();
    }
}
