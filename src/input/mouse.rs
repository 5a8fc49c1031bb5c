//! The mouse. What its buttons mean on the board is decided in `minefield::buttons`.

use bevy::{
    input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
    prelude::*,
    winit::RawWinitWindowEvent,
};
use minefield::buttons::Button;

use super::Router;
use crate::{Step, board::Intent, theme::Target};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Mouse>();
    app.add_message::<RawWinitWindowEvent>();
    app.add_systems(
        PreUpdate,
        notice_touchpad_pinch
            .in_set(Step::Input)
            .before(super::route),
    );
}

/// How far a middle click may slip before it is a drag.
const SLIP: f32 = 8.0;

#[derive(Resource, Default)]
pub(super) struct Mouse {
    /// In physical pixels, or `None` outside the window.
    place: Option<Vec2>,
    grip: Grip,
    /// What the left, right and middle buttons went down as, while the board has them.
    held: [Option<Button>; 3],
    /// A browser reports a pinch on a touchpad as Ctrl + wheel, with no key event.
    wheel_zooms: bool,
}

#[derive(Default, Clone)]
enum Grip {
    #[default]
    Nothing,
    Control(Target),
    /// The middle button went down here, on a board that can be panned.
    ChordOrPan(Vec2),
    Pan(Vec2),
}

impl Mouse {
    pub fn let_go(&mut self) {
        (self.grip, self.held) = default();
    }

    fn is_on_board(&self) -> bool {
        self.held.iter().any(Option::is_some)
    }
}

fn notice_touchpad_pinch(
    mut events: MessageReader<RawWinitWindowEvent>,
    mut mouse: ResMut<Mouse>,
    mut control: Local<bool>,
) {
    for raw in events.read() {
        match raw.event {
            winit::event::WindowEvent::ModifiersChanged(now) => {
                *control = now.state().control_key()
            }
            winit::event::WindowEvent::MouseWheel { .. } => mouse.wheel_zooms = *control,
            _ => {}
        }
    }
}

impl Router<'_> {
    pub(super) fn move_mouse(&mut self, place: Option<Vec2>) {
        self.mouse.place = place;
        let Some(place) = place else {
            self.attention.hovered = None;
            return;
        };
        match self.mouse.grip.clone() {
            Grip::Control(target) => _ = self.slide(&target, place),
            Grip::ChordOrPan(from) if from.distance(place) < SLIP * self.space.scale => {}
            Grip::ChordOrPan(from) | Grip::Pan(from) => {
                if std::mem::take(&mut self.mouse.held) != [None; 3] {
                    self.intend(Intent::LetGo);
                }
                self.viewport.pan(place - from);
                self.mouse.grip = Grip::Pan(place);
            }
            Grip::Nothing => {}
        }
        if self.is_playing() && self.clock.is_running() {
            let (ms, place) = (
                self.clock.ms(self.time.elapsed()),
                self.viewport.to_board(place),
            );
            self.game.trace(ms, place);
        }
    }

    /// Looks under the mouse, where things may have changed though it has not moved.
    pub(super) fn hover(&mut self) {
        let place = self.mouse.place;
        let cell = place.and_then(|place| self.cell_at(place));
        self.pointer.hovered =
            cell.filter(|_| self.is_playing() && !matches!(self.mouse.grip, Grip::Pan(_)));
        if let Some(place) = place {
            let target = self.surface.at(place).filter(|_| !self.mouse.is_on_board());
            self.attention.hovered = target.map(|it| it.action.clone());
        }
    }

    /// A finger has taken over, and the mouse is wherever it was left.
    pub(super) fn forget_mouse(&mut self) {
        self.mouse.place = None;
    }

    pub(super) fn click(&mut self, input: MouseButtonInput) {
        let swapped = self.settings.swap_buttons;
        let (slot, button) = match input.button {
            MouseButton::Left => (0, if swapped { Button::Right } else { Button::Left }),
            MouseButton::Right => (1, if swapped { Button::Left } else { Button::Right }),
            MouseButton::Middle => (2, Button::Middle),
            _ => return,
        };
        let works_controls = slot == 0 || button == Button::Left;
        let place = self.mouse.place;
        let cell = place.and_then(|place| self.cell_at(place));

        if !input.state.is_pressed() {
            if let Some(button) = self.mouse.held[slot].take() {
                self.intend(Intent::Release(button, cell));
            }
            match std::mem::take(&mut self.mouse.grip) {
                Grip::Control(target) if works_controls => self.release(&target, place),
                grip @ Grip::Control(_) => self.mouse.grip = grip,
                _ => {}
            }
            return;
        }

        self.attention.keys_in_use = false;
        if matches!(self.mouse.grip, Grip::Control(_) | Grip::Pan(_)) {
            return;
        }
        if let Some(place) = place.filter(|_| !self.mouse.is_on_board()) {
            if let Some(target) = self.surface.at(place).cloned() {
                if works_controls {
                    self.press(&target, place);
                    self.mouse.grip = Grip::Control(target);
                }
                return;
            }
            self.attention.focused = None;
            if self.viewport.can_pan() && works_controls && self.keys.alt {
                self.mouse.grip = Grip::Pan(place);
                return;
            } else if self.viewport.can_pan() && button == Button::Middle {
                self.mouse.grip = Grip::ChordOrPan(place);
            }
        }
        let button = if button == Button::Left && self.keys.shift {
            Button::Middle
        } else {
            button
        };
        self.mouse.held[slot] = Some(button);
        self.intend(Intent::Press(button, cell));
    }

    pub(super) fn turn_wheel(&mut self, wheel: MouseWheel) {
        let line = 60.0 * self.space.scale;
        let pixels = Vec2::new(wheel.x, wheel.y)
            * if wheel.unit == MouseScrollUnit::Line {
                line
            } else {
                1.0
            };
        if self.surface.scroller.is_some() {
            self.scroll.by(-pixels.y);
        } else if self.keys.control || self.mouse.wheel_zooms {
            self.zoom_at_mouse(1.25_f32.powf((pixels.y / line).clamp(-2.0, 2.0)));
        } else {
            self.viewport.pan(if self.keys.shift && pixels.x == 0.0 {
                pixels.yx()
            } else {
                pixels
            });
        }
    }

    pub(super) fn zoom_at_mouse(&mut self, factor: f32) {
        self.viewport.zoom(factor, self.mouse.place);
    }
}
