//! Chooses the graphics adapter on a desktop. Left to itself, Bevy asks for the fastest card whether or not that
//! can draw in the window, and does not give OpenGL the display that it needs.

use std::sync::Arc;

use bevy::{
    prelude::*,
    render::{
        RenderPlugin,
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::{RenderCreation, WgpuSettings},
    },
    tasks::block_on,
    winit::{DisplayHandleWrapper, WINIT_WINDOWS},
};
use wgpu::{
    Adapter, Backend, Backends, DeviceDescriptor, DeviceType, Instance, InstanceDescriptor,
    PowerPreference, RequestAdapterOptions,
};
use winit::window::Window;

/// Takes the place of [`RenderPlugin`].
pub struct AnyRenderer;

impl Plugin for AnyRenderer {
    fn build(&self, app: &mut App) {
        // With no adapter, Bevy looks once more and then says that there is none.
        let none = WgpuSettings {
            backends: Some(Backends::PRIMARY & allowed_backends()),
            ..default()
        };
        let render_creation = new_renderer(app.world_mut()).unwrap_or(none.into());
        app.add_plugins(RenderPlugin {
            render_creation,
            ..default()
        });
    }
}

/// The adapter that Bevy was last given.
#[derive(Resource)]
struct InUse(Instance, Adapter);

/// A device on the best adapter that works. Once there is a window, it is one that can draw there.
pub fn new_renderer(world: &mut World) -> Option<RenderCreation> {
    let interfaces = [
        Backends::VULKAN | Backends::METAL,
        Backends::DX12,
        Backends::GL,
    ];
    let mut working = interfaces.into_iter().filter_map(|it| open(it, world));
    let is_a_card = |it: &(InUse, _)| it.0.1.get_info().device_type != DeviceType::Cpu;
    // An old card is still quicker than a new interface in software.
    let (in_use, renderer) = match working.next()? {
        first if is_a_card(&first) => first,
        first => working.find(is_a_card).unwrap_or(first),
    };
    let info = in_use.1.get_info();
    match info.backend {
        Backend::Gl => info!("drawing with OpenGL on {}", info.name),
        backend => info!("drawing with {backend:?} on {}", info.name),
    }
    world.insert_resource(in_use);
    Some(renderer)
}

/// The first adapter is chosen before there is a window to try it on.
pub fn can_draw_in_window(world: &World) -> bool {
    with_window(|window| match (world.get_resource(), window) {
        (Some(InUse(instance, adapter)), Some(window)) => {
            (instance.create_surface(window)).is_ok_and(|it| adapter.is_surface_supported(&it))
        }
        _ => true,
    })
}

fn allowed_backends() -> Backends {
    Backends::from_env().unwrap_or(Backends::all())
}

fn with_window<T>(read: impl FnOnce(Option<&Window>) -> T) -> T {
    WINIT_WINDOWS.with_borrow(|all| read(all.windows.values().next().map(|it| &**it)))
}

/// It goes as far as making a device, because a broken driver can offer an adapter that gives none.
fn open(backends: Backends, world: &World) -> Option<(InUse, RenderCreation)> {
    let display = world.resource::<DisplayHandleWrapper>().0.clone();
    let instance = Instance::new(InstanceDescriptor {
        backends: backends & allowed_backends(),
        ..InstanceDescriptor::new_with_display_handle(Box::new(display))
    });
    let adapter = with_window(|window| {
        let surface = window.map(|it| instance.create_surface(it));
        let surface = surface.transpose().ok()?;
        let wanted = RequestAdapterOptions {
            // With no preference the system's own order holds, which starts with the card of the screen.
            power_preference: PowerPreference::from_env().unwrap_or(PowerPreference::None),
            compatible_surface: surface.as_ref(),
            ..default()
        };
        block_on(instance.request_adapter(&wanted)).ok()
    })?;
    let wanted = DeviceDescriptor {
        required_limits: adapter.limits(),
        ..default()
    };
    let (device, queue) = block_on(adapter.request_device(&wanted)).ok()?;
    let renderer = RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter.clone()))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance.clone()))),
    );
    Some((InUse(instance, adapter), renderer))
}
