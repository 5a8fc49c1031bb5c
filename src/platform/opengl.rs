//! Falls back to OpenGL where a graphics card has no working Vulkan, Metal or DirectX 12.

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
use wgpu::{
    Adapter, Backend, Backends, Device, DeviceDescriptor, DeviceType, Instance, InstanceDescriptor,
    Queue,
};
use winit::event_loop::OwnedDisplayHandle;

/// Takes the place of [`RenderPlugin`], which does not give OpenGL the display that it needs to draw in a window.
pub struct AnyRenderer;

impl Plugin for AnyRenderer {
    fn build(&self, app: &mut App) {
        let allowed = Backends::from_env().unwrap_or(Backends::all());
        let display = &app.world().resource::<DisplayHandleWrapper>().0;
        let mut working = [
            Backends::VULKAN | Backends::METAL,
            Backends::DX12,
            Backends::GL,
        ]
        .into_iter()
        .filter_map(|backends| Graphics::open(backends & allowed, display.clone()));
        // An old card is still quicker than a new interface in software.
        let best = working.next().map(|first| match first.is_a_card() {
            true => first,
            false => working.find(Graphics::is_a_card).unwrap_or(first),
        });
        // With none, Bevy looks once more and then says that there is none.
        let none = WgpuSettings {
            backends: Some(Backends::PRIMARY & allowed),
            ..default()
        };
        app.add_plugins(RenderPlugin {
            render_creation: best.map_or(none.into(), Graphics::for_bevy),
            ..default()
        });
    }
}

pub fn draws_in_software(adapter: &wgpu::AdapterInfo) -> bool {
    adapter.device_type == DeviceType::Cpu
}

/// An adapter that has proved to work. A broken driver can offer one that does not.
struct Graphics(Instance, Adapter, Device, Queue);

impl Graphics {
    fn open(backends: Backends, display: OwnedDisplayHandle) -> Option<Self> {
        let with_display = InstanceDescriptor::new_with_display_handle(Box::new(display));
        let instance = Instance::new(InstanceDescriptor {
            backends,
            ..with_display
        });
        let adapter = block_on(instance.request_adapter(&default())).ok()?;
        let wanted = DeviceDescriptor {
            required_limits: adapter.limits(),
            ..default()
        };
        let (device, queue) = block_on(adapter.request_device(&wanted)).ok()?;
        Some(Self(instance, adapter, device, queue))
    }

    fn is_a_card(&self) -> bool {
        !draws_in_software(&self.1.get_info())
    }

    fn for_bevy(self) -> RenderCreation {
        let Self(instance, adapter, device, queue) = self;
        let info = adapter.get_info();
        if info.backend != Backend::Gl {
            // Of several cards, Bevy picks one that can draw in the window.
            return WgpuSettings {
                backends: Some(info.backend.into()),
                ..default()
            }
            .into();
        }
        info!("drawing with OpenGL on {}", info.name);
        RenderCreation::manual(
            device.into(),
            RenderQueue(Arc::new(WgpuWrapper::new(queue))),
            RenderAdapterInfo(WgpuWrapper::new(info)),
            RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
            RenderInstance(Arc::new(WgpuWrapper::new(instance))),
        )
    }
}
