//! Falls back to OpenGL where a graphics card has no Vulkan, Metal or DirectX 12.

use std::sync::Arc;

use bevy::{
    prelude::*,
    render::{
        RenderPlugin,
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::{RenderCreation, WgpuSettings},
    },
    tasks::block_on,
    winit::DisplayHandleWrapper,
};
use wgpu::{Adapter, Backends, DeviceDescriptor, DeviceType, Instance, InstanceDescriptor};

/// Takes the place of [`RenderPlugin`], which does not give OpenGL the display that it needs to draw in a window.
pub struct AnyRenderer;

impl Plugin for AnyRenderer {
    fn build(&self, app: &mut App) {
        let allowed = Backends::from_env().unwrap_or(Backends::all());
        let display = &app.world().resource::<DisplayHandleWrapper>().0;
        let find = |backends| {
            let display = InstanceDescriptor::new_with_display_handle(Box::new(display.clone()));
            let instance = Instance::new(InstanceDescriptor {
                backends: backends & allowed,
                ..display
            });
            Some((
                block_on(instance.request_adapter(&default())).ok()?,
                instance,
            ))
        };
        let is_a_card = |adapter: &Adapter| adapter.get_info().device_type != DeviceType::Cpu;
        // An old card is still quicker than Vulkan in software.
        let older = match find(Backends::PRIMARY).map(|it| is_a_card(&it.0)) {
            Some(true) => None,
            Some(false) => find(Backends::GL).filter(|it| is_a_card(&it.0)),
            None => find(Backends::GL),
        };
        let modern = WgpuSettings {
            backends: Some(Backends::PRIMARY & allowed),
            ..default()
        };
        app.add_plugins(RenderPlugin {
            render_creation: older.and_then(open).unwrap_or(modern.into()),
            ..default()
        });
    }
}

fn open((adapter, instance): (Adapter, Instance)) -> Option<RenderCreation> {
    let wanted = DeviceDescriptor {
        required_limits: adapter.limits(),
        ..default()
    };
    let (device, queue) = block_on(adapter.request_device(&wanted)).ok()?;
    info!("drawing with OpenGL on {}", adapter.get_info().name);
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
