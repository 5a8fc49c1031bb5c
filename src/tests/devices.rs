//! The player's mouse, fingers and keys, as the events that a window would send.

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::*,
    window::{WindowEvent, WindowFocused},
    winit::RawWinitWindowEvent,
};
use minefield::Cell;
use winit::{event as raw, keyboard::ModifiersState, window::WindowId};

use super::Player;
use crate::board_view::Viewport;

impl Player {
    pub fn send(&mut self, event: impl Into<WindowEvent>) -> &mut Self {
        let event = event.into();
        // Only its place among the raw events matters.
        if let WindowEvent::MouseButtonInput(_) | WindowEvent::MouseWheel(_) = event {
            self.send_raw(raw::WindowEvent::MouseInput {
                device_id: raw::DeviceId::dummy(),
                state: raw::ElementState::Pressed,
                button: raw::MouseButton::Left,
            });
        }
        self.world_mut().write_message(event);
        self
    }

    fn send_raw(&mut self, event: raw::WindowEvent) {
        let window_id = WindowId::dummy();
        self.world_mut()
            .write_message(RawWinitWindowEvent { window_id, event });
    }

    pub fn modifiers(&mut self, state: ModifiersState) -> &mut Self {
        self.send_raw(raw::WindowEvent::ModifiersChanged(state.into()));
        self
    }

    /// So that the cursor starts in the middle of the board, and not under the mouse.
    pub fn with_mouse_aside(mut self) -> Self {
        self.point(Vec2::ZERO).update();
        self
    }

    /// Presses the key of a hint, the odds or undo, and agrees to its price.
    pub fn ask_for_help(&mut self, key: &str) {
        self.keys(key);
        if self.control("Use it").is_some() {
            self.keys("Left Enter");
            self.read_the_screen();
        }
    }

    pub fn tap(&mut self, point: Vec2) -> &mut Self {
        self.finger(1, TouchPhase::Started, point)
            .finger(1, TouchPhase::Ended, point)
    }

    pub fn ctrl(&mut self, key: &str) {
        self.hold("Ctrl", true).keys(key);
        self.hold("Ctrl", false).update();
    }

    fn logical(&self, point: Vec2) -> Vec2 {
        point
            / self
                .world()
                .get::<Window>(self.window)
                .unwrap()
                .scale_factor()
    }

    pub fn point(&mut self, point: Vec2) -> &mut Self {
        self.send(CursorMoved {
            window: self.window,
            position: self.logical(point),
            delta: None,
        })
    }

    pub fn place(&self, cell: Cell) -> Vec2 {
        self.get::<Viewport>().centre_of(cell)
    }

    pub fn over(&mut self, cell: Cell) -> &mut Self {
        self.point(self.place(cell))
    }

    pub fn down(&mut self, button: MouseButton) -> &mut Self {
        self.send(MouseButtonInput {
            button,
            state: ButtonState::Pressed,
            window: self.window,
        })
    }

    pub fn up(&mut self, button: MouseButton) -> &mut Self {
        self.send(MouseButtonInput {
            button,
            state: ButtonState::Released,
            window: self.window,
        })
    }

    pub fn click(&mut self, button: MouseButton) -> &mut Self {
        self.down(button).up(button)
    }

    pub fn left(&mut self, cell: Cell) {
        self.over(cell).click(MouseButton::Left).update();
    }

    pub fn right(&mut self, cell: Cell) {
        self.over(cell).click(MouseButton::Right).update();
    }

    pub fn wheel(&mut self, y: f32) -> &mut Self {
        let (unit, phase) = (MouseScrollUnit::Line, TouchPhase::Moved);
        self.send(MouseWheel {
            unit,
            x: 0.0,
            y,
            window: self.window,
            phase,
        })
    }

    pub fn finger(&mut self, id: u64, phase: TouchPhase, point: Vec2) -> &mut Self {
        self.send(TouchInput {
            phase,
            position: self.logical(point),
            window: self.window,
            force: None,
            id,
        })
    }

    pub fn blur(&mut self) -> &mut Self {
        self.send(WindowFocused {
            window: self.window,
            focused: false,
        })
    }

    pub fn hold(&mut self, name: &str, is_down: bool) -> &mut Self {
        let (key_code, logical_key) = match name {
            "Shift" => (KeyCode::ShiftLeft, Key::Shift),
            "Alt" => (KeyCode::AltLeft, Key::Alt),
            "Ctrl" => (KeyCode::ControlLeft, Key::Control),
            "Space" => (KeyCode::Space, Key::Space),
            "Enter" => (KeyCode::Enter, Key::Enter),
            "Escape" => (KeyCode::Escape, Key::Escape),
            "Tab" => (KeyCode::Tab, Key::Tab),
            "F2" => (KeyCode::F2, Key::F2),
            "Backspace" => (KeyCode::Backspace, Key::Backspace),
            "Up" => (KeyCode::ArrowUp, Key::ArrowUp),
            "Down" => (KeyCode::ArrowDown, Key::ArrowDown),
            "Left" => (KeyCode::ArrowLeft, Key::ArrowLeft),
            "Right" => (KeyCode::ArrowRight, Key::ArrowRight),
            letter => (KeyCode::KeyQ, Key::Character(letter.into())),
        };
        let modifier = match name {
            "Shift" => Some(ModifiersState::SHIFT),
            "Alt" => Some(ModifiersState::ALT),
            "Ctrl" => Some(ModifiersState::CONTROL),
            _ => None,
        };
        if let Some(modifier) = modifier {
            self.modifiers(if is_down { modifier } else { default() });
        }
        let state = if is_down {
            ButtonState::Pressed
        } else {
            ButtonState::Released
        };
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window: self.window,
        })
    }

    /// Presses keys, which are separated by spaces.
    pub fn keys(&mut self, names: &str) {
        for name in names.split(' ') {
            self.hold(name, true).hold(name, false).settle();
        }
    }
}
