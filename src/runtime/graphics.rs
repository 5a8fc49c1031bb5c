//! Starts the renderer afresh when it fails: after a driver's reset or any other render error, and when a browser
//! has taken its context away and given it back. Bevy's own answer to each is to exit.

use std::time::Duration;

use bevy::{
    prelude::*,
    render::{
        error_handler::{RenderErrorHandler, RenderErrorPolicy},
        render_resource::{BufferDescriptor, BufferUsages},
        renderer::RenderDevice,
        view::ExtractedWindows,
    },
    sprite_render::{ImageBindGroups, SpriteMeta},
    window::RawHandleWrapper,
};

use super::{Mailbox, Redraw};
use crate::{
    platform::{self, HostEvent},
    steps::Step,
};

/// A driver that is being reset offers no adapter for a few seconds.
const PAUSE_BETWEEN_TRIES: Duration = Duration::from_secs(1);
const MOST_TRIES: u32 = 8;
/// An error that comes this long after the last try is a new one, and not that try's failure.
const RECOVERED_AFTER: Duration = Duration::from_secs(30);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Graphics>().init_resource::<Tries>();
    app.insert_resource(RenderErrorHandler(|_, main, render| recover(main, render)));
    app.add_observer(follow_host);
    app.add_systems(Update, await_device.in_set(Step::Follow));
    app.add_systems(Last, check_adapter.run_if(run_once));
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum Graphics {
    #[default]
    Working,
    /// The browser has taken the context away, so there is nothing to try until it is back.
    TakenAway,
    /// The renderer has stopped, and is to be started again.
    Stopped,
    Starting,
    GivenUp,
}

/// The tries to start again from the present failure.
#[derive(Resource, Default)]
struct Tries {
    count: u32,
    latest: Duration,
}

fn follow_host(event: On<HostEvent>, mut graphics: ResMut<Graphics>, mut commands: Commands) {
    if let HostEvent::GraphicsLost(is_lost) = *event {
        *graphics = match is_lost {
            true => Graphics::TakenAway,
            false => Graphics::Stopped,
        };
        commands.insert_resource(Tries::default());
        // wgpu does not notice a lost WebGL context.
        commands.run_system_cached(stop_renderer);
    }
}

/// Bevy offers to replace its device only after an error, so this makes a harmless one.
fn stop_renderer(device: Option<Res<RenderDevice>>, mut graphics: ResMut<Graphics>) {
    match device {
        Some(device) => drop(device.create_buffer(&BufferDescriptor {
            label: Some("an error made on purpose, to restart the renderer"),
            size: 0,
            usage: BufferUsages::empty(),
            mapped_at_creation: false,
        })),
        // A device is on its way already, or the game has no renderer at all.
        None if *graphics == Graphics::Stopped => *graphics = Graphics::Working,
        None => {}
    }
}

/// Bevy would panic at a window that its adapter cannot draw in, as happens on some laptops with two cards. So it
/// does not see the window in this frame, and gets another adapter in the next.
fn check_adapter(world: &mut World) {
    if platform::can_draw_in_window(world) {
        return;
    }
    let mut windows = world.query::<(Entity, &RawHandleWrapper)>();
    let Ok((window, handle)) = windows.single(world).map(|it| (it.0, it.1.clone())) else {
        return;
    };
    world.entity_mut(window).remove::<RawHandleWrapper>();
    world.resource::<Mailbox>().post(move |world| {
        world.entity_mut(window).insert(handle);
        _ = world.run_system_cached(stop_renderer);
    });
}

/// After an error, Bevy asks this in each frame until it is given a new renderer.
fn recover(world: &mut World, render_world: &mut World) -> RenderErrorPolicy {
    release_window_texture(render_world);
    if matches!(world.resource(), Graphics::TakenAway | Graphics::GivenUp) {
        return RenderErrorPolicy::StopRendering;
    }
    if std::mem::replace(&mut *world.resource_mut(), Graphics::Stopped) != Graphics::Stopped {
        // This frame has already decided whether another follows.
        world.resource::<Mailbox>().wake();
    }
    let now = world.resource::<Time<Real>>().elapsed();
    let mut tries = world.resource_mut::<Tries>();
    if now > tries.latest + RECOVERED_AFTER {
        tries.count = 0;
    } else if tries.count > 0 && now < tries.latest + PAUSE_BETWEEN_TRIES {
        return RenderErrorPolicy::StopRendering;
    }
    (tries.count, tries.latest) = (tries.count + 1, now);
    if tries.count > MOST_TRIES {
        world.insert_resource(Graphics::GivenUp);
        world.resource::<Mailbox>().post(platform::give_up_drawing);
        return RenderErrorPolicy::StopRendering;
    }
    let Some(renderer) = platform::new_renderer(world) else {
        return RenderErrorPolicy::StopRendering;
    };
    world.insert_resource(Graphics::Starting);
    world.remove_resource::<RenderDevice>();
    // Bevy renews all that it keeps on the device but these.
    render_world.insert_resource(SpriteMeta::default());
    render_world.insert_resource(ImageBindGroups::default());
    RenderErrorPolicy::Recover(renderer)
}

/// A device that is lost in the middle of a frame keeps hold of the window's texture, and wgpu would panic when the
/// old surface is dropped.
fn release_window_texture(render_world: &mut World) {
    for window in render_world.resource_mut::<ExtractedWindows>().values_mut() {
        window.present();
        if let Some(view) = window.swap_chain_texture_view.take() {
            view.texture().destroy();
        }
    }
}

fn await_device(
    device: Option<Res<RenderDevice>>,
    redraw: Res<Redraw>,
    mut images: ResMut<Assets<Image>>,
    mut graphics: ResMut<Graphics>,
) {
    match *graphics {
        Graphics::Starting if device.is_some() => {
            // Marked as changed, even those that were made with no device are sent to the new one.
            images.iter_mut().for_each(drop);
            *graphics = Graphics::Working;
            platform::uncover();
            redraw.now();
        }
        Graphics::Starting => redraw.now(),
        Graphics::Stopped => redraw.after(PAUSE_BETWEEN_TRIES / 4),
        _ => {}
    }
}
