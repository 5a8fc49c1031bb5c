//! Which of Shift, Alt and Ctrl were down at each event.
//!
//! Their key events will not do, since a window misses a release that the system takes for itself.
//! winit reports the true state, but Bevy passes that on only in its raw stream.

use std::collections::VecDeque;

use bevy::{prelude::*, window::WindowEvent, winit::RawWinitWindowEvent};
use winit::event::WindowEvent as Raw;

/// Those of the event in hand.
#[derive(Resource, Clone, Copy, Default)]
pub(super) struct Modifiers {
    pub shift: bool,
    pub alt: bool,
    /// Ctrl, or Command on a Mac. A browser also sets it for a pinch on a touchpad.
    pub control: bool,
}

/// Pairs the two streams, which have their clicks and key presses in the same order.
#[derive(Default)]
pub(super) struct ModifierHistory {
    now: Modifiers,
    at_clicks: VecDeque<Modifiers>,
    at_keys: VecDeque<Modifiers>,
}

impl ModifierHistory {
    pub fn note(&mut self, raw: &RawWinitWindowEvent) {
        match &raw.event {
            Raw::ModifiersChanged(now) => {
                let state = now.state();
                self.now = Modifiers {
                    shift: state.shift_key(),
                    alt: state.alt_key(),
                    control: state.control_key() || state.super_key(),
                };
            }
            Raw::MouseInput { .. } | Raw::MouseWheel { .. } => self.at_clicks.push_back(self.now),
            Raw::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } if event.state.is_pressed() => self.at_keys.push_back(self.now),
            _ => {}
        }
    }

    pub fn at(&mut self, event: &WindowEvent) -> Modifiers {
        match event {
            WindowEvent::MouseButtonInput(_) | WindowEvent::MouseWheel(_) => {
                self.at_clicks.pop_front()
            }
            WindowEvent::KeyboardInput(key) if key.state.is_pressed() => self.at_keys.pop_front(),
            _ => None,
        }
        .unwrap_or(self.now)
    }
}
