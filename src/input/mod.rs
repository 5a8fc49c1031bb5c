//! Turns the mouse, fingers, keys, pads and screen readers into intents for the board and actions of controls.
//!
//! It reads `WindowEvent`, which keeps every move and click in order, where `ButtonInput` and picking
//! look once a frame and would lose a fast player's clicks. [`route`] hands each event to a system of
//! its device, which reaches the screen through [`controls::Controls`] and the board through
//! [`picking::BoardPicking`].

mod aim;
mod arrival;
mod controls;
mod cursor;
mod focus;
mod haptics;
mod keyboard;
mod modifiers;
mod mouse;
mod pad;
mod picking;
mod picks;
mod reader;
mod touch;

use bevy::{prelude::*, window::WindowEvent};

#[cfg(test)]
pub use self::{aim::LastPress, haptics::Buzz};
use self::{
    arrival::{Waiting, receive},
    controls::Due,
};
pub use self::{
    cursor::Cursor,
    keyboard::{ClipboardKey, Rebinding},
    picking::Spectated,
    picks::{Diverted, Picked},
    reader::{Reading, SpokenCell},
    touch::{Fingers, SwapTaps},
};
use crate::{
    platform::HostEvent,
    runtime::Redraw,
    states::{DropDown, Page, Pause, Screen},
    steps::Step,
    ui::{HitMap, Shortcut, UiInteraction},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        arrival::plugin,
        aim::plugin,
        controls::plugin,
        cursor::plugin,
        mouse::plugin,
        touch::plugin,
        keyboard::plugin,
        haptics::plugin,
        picks::plugin,
        pad::plugin,
        reader::plugin,
    ));
    app.add_observer(follow_host);
    app.add_systems(PreUpdate, (receive, route).chain().in_set(Step::Input));
    let is_new_screen = state_changed::<Screen>
        .or_eager(state_changed::<Page>)
        .or_eager(state_changed::<Pause>)
        .or_eager(state_changed::<DropDown>);
    app.add_systems(
        Update,
        look_afresh.run_if(is_new_screen).in_set(Step::Follow),
    );
}

/// The window has lost the focus, or the tab is hidden. Every device lets go, with no move.
#[derive(Event, Clone, PartialEq)]
pub struct LostFocus;

fn route(world: &mut World) -> Result {
    world.run_system_cached(touch::catch_up)?;
    while !world.resource::<Due>().holds_up_events()
        && let Some((event, modifiers, arrival)) = world.resource_mut::<Waiting>().0.pop_front()
    {
        if arrival::is_press(&event) {
            world.resource_mut::<UiInteraction>().uses_pad = false;
        }
        world.insert_resource(modifiers);
        world.insert_resource(arrival);
        match event {
            WindowEvent::CursorMoved(moved) => {
                world.run_system_cached_with(mouse::move_to, Some(moved.position))?
            }
            WindowEvent::CursorLeft(_) => world.run_system_cached_with(mouse::move_to, None)?,
            WindowEvent::MouseButtonInput(input) => {
                world.run_system_cached_with(mouse::click, input)?
            }
            WindowEvent::MouseWheel(wheel) => {
                world.run_system_cached_with(mouse::turn_wheel, wheel)?
            }
            WindowEvent::PinchGesture(pinch) => {
                world.run_system_cached_with(mouse::zoom, 1.0 + pinch.0)?
            }
            WindowEvent::TouchInput(input) => world.run_system_cached_with(touch::touch, input)?,
            WindowEvent::KeyboardInput(input) => {
                world.run_system_cached_with(keyboard::key, input)?
            }
            WindowEvent::WindowResized(_) => world.run_system_cached(touch::lose_aim)?,
            WindowEvent::WindowFocused(focus) if !focus.focused => {
                world.resource_mut::<Due>().act_silently(LostFocus)
            }
            _ => {}
        }
    }
    world.run_system_cached(mouse::hover)?;
    if world.resource::<Waiting>().0.is_empty() {
        world.run_system_cached(touch::time_long_press)?;
    }
    if world.resource::<Due>().holds_up_events() {
        // For the events that wait, and for whatever is under the mouse on the next screen.
        world.resource::<Redraw>().now();
    }
    Ok(())
}

fn follow_host(event: On<HostEvent>, hit_map: Res<HitMap>, mut commands: Commands) {
    match (&*event, hit_map.with_shortcut(Shortcut::Back)) {
        (HostEvent::Hidden(_) | HostEvent::GraphicsLost(true), _) => commands.trigger(LostFocus),
        (HostEvent::Back, Some(back)) => {
            let action = back.action.clone();
            commands.queue(move |world: &mut World| action.fire(world, 0.0));
        }
        _ => {}
    }
}

fn look_afresh(mut interaction: ResMut<UiInteraction>, mut rebinding: ResMut<Rebinding>) {
    (interaction.focused, interaction.hovered) = (None, None);
    rebinding.0 = None;
}
