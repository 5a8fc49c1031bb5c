//! The keys: a cursor on the board, and shortcuts.

use std::time::Duration;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};
use minefield::{Cell, phrase};

use super::Router;
use crate::{
    action::Action,
    board::Intent,
    exchange::{Paste, Share},
    notice::Notices,
    platform,
    settings::{
        Settings,
        keys::{self, Command},
    },
    theme::Shortcut,
    window::ToggleFullScreen,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Keys>()
        .init_resource::<Cursor>()
        .init_resource::<Rebinding>();
}

/// The cell that the keys play on, once they have been used.
#[derive(Resource, Default)]
pub struct Cursor(pub Option<Cell>);

/// The command that the next key will be bound to.
#[derive(Resource, Default)]
pub struct Rebinding(pub Option<Command>);

#[derive(Resource, Default)]
pub(super) struct Keys {
    pub shift: bool,
    pub alt: bool,
    /// Ctrl, or Command on a Mac.
    pub control: bool,
    /// Whether the next digit adds to a number, rather than replacing it.
    pub is_typing: bool,
    /// The key that last opened a cell, and when.
    last_reveal: Option<(String, Duration)>,
}

fn bind(world: &mut World, command: Command, key: &str) {
    let keys = &mut world.resource_mut::<Settings>().into_inner().keys;
    let loser = keys.command(key).filter(|&owner| owner != command);
    keys.bind(command, key);
    if let Some(loser) = loser {
        let news = phrase!("settings-key-taken", key = key, command = loser.name());
        world.resource_mut::<Notices>().tell(news);
    }
}

impl Router<'_> {
    pub(super) fn key(&mut self, input: &KeyboardInput) {
        let is_down = input.state.is_pressed();
        // With Shift down, some layouts call the Alt key Meta, so these go by their place.
        match (input.key_code, &input.logical_key) {
            (KeyCode::ShiftLeft | KeyCode::ShiftRight, _) => self.keys.shift = is_down,
            (KeyCode::AltLeft | KeyCode::AltRight, _) => self.keys.alt = is_down,
            (_, Key::Control | Key::Super) => self.keys.control = is_down,
            _ if !is_down || self.keys.alt => {}
            _ if self.keys.control => self.control_key(&keys::name_of(input)),
            _ => self.plain_key(keys::name_of(input), input.repeat),
        }
    }

    fn control_key(&mut self, key: &str) {
        match key {
            "Z" if !self.keys.shift => _ = self.shortcut(Shortcut::Key(Command::Undo)),
            "Z" | "Y" => _ = self.shortcut(Shortcut::Key(Command::Redo)),
            "C" if self.viewport.is_shown() => self.act(Share::CopyId, 0.0),
            // The page has a paste event, which needs no permission.
            "V" if !platform::IS_WEB => self.act(Paste, 0.0),
            _ => {}
        }
    }

    fn plain_key(&mut self, key: String, repeats: bool) {
        if let Some(command) = self.rebinding.0 {
            if !repeats {
                self.rebinding.0 = None;
                if !matches!(key.as_str(), "Escape" | "Tab") {
                    self.act(
                        Action::new("bind", move |world, _| bind(world, command, &key)),
                        0.0,
                    );
                }
            }
            return;
        }
        if self.type_into_number(&key) {
            return;
        }
        let page = self.surface.scroller.map_or(0.0, |it| it.height() * 0.8);
        let is_on_board = self.is_on_board();
        match (key.as_str(), self.settings.keys.command(&key)) {
            ("Tab", _) => self.tab(),
            ("Escape", _) if repeats => {}
            ("Escape", _) => _ = self.shortcut(Shortcut::Back),
            // Menus keep their usual keys, whatever the board's are.
            ("Enter" | "Space", _) if !is_on_board => self.command(Command::Reveal, key, repeats),
            ("↑", None) if !is_on_board => self.command(Command::Up, key, repeats),
            ("↓", None) if !is_on_board => self.command(Command::Down, key, repeats),
            ("←", None) if !is_on_board => self.command(Command::Left, key, repeats),
            ("→", None) if !is_on_board => self.command(Command::Right, key, repeats),
            (_, Some(command)) => self.command(command, key, repeats),
            ("PageDown", _) => self.scroll.by(page),
            ("PageUp", _) => self.scroll.by(-page),
            _ => {}
        }
    }

    fn is_on_board(&self) -> bool {
        self.is_playing() && self.surface.focus(&self.attention).is_none()
    }

    fn command(&mut self, command: Command, key: String, repeats: bool) {
        match command {
            Command::Up => self.arrow(command, IVec2::NEG_Y),
            Command::Down => self.arrow(command, IVec2::Y),
            Command::Left => self.arrow(command, IVec2::NEG_X),
            Command::Right => self.arrow(command, IVec2::X),
            Command::ZoomIn => self.viewport.zoom(1.25, None),
            Command::ZoomOut => self.viewport.zoom(0.8, None),
            Command::Undo | Command::Redo => _ = self.shortcut(Shortcut::Key(command)),
            _ if repeats => {}
            Command::Reveal => self.reveal_or_activate(key),
            Command::Mark if self.is_playing() => {
                let cell = self.show_cursor();
                self.intend(Intent::Mark(cell));
            }
            Command::Mute => self.act(Action::set("mute", |it, _| it.muted ^= true), 0.0),
            // The browser has its own F11.
            Command::FullScreen if platform::IS_WEB && key == "F11" => {}
            Command::FullScreen => self.act(ToggleFullScreen, 0.0),
            _ => _ = self.shortcut(Shortcut::Key(command)),
        }
    }

    /// Even a disabled control fires: a move earlier in this frame may have enabled it.
    fn shortcut(&mut self, shortcut: Shortcut) -> bool {
        let action = self
            .surface
            .with_shortcut(shortcut)
            .map(|it| it.action.clone());
        action.map(|action| self.act(action, 0.0)).is_some()
    }

    fn reveal_or_activate(&mut self, key: String) {
        /// One press too many must not sweep away the end of the game.
        const AFTERMATH: Duration = Duration::from_millis(500);
        let now = self.time.elapsed();
        if self.is_on_board() {
            let cell = self.show_cursor();
            self.intend(Intent::Open(cell));
            self.keys.last_reveal = Some((key, now));
        } else if let Some(target) = self.surface.focus(&self.attention).cloned() {
            let is_too_soon =
                |(last, at): &(String, Duration)| *last == key && now < *at + AFTERMATH;
            if self.attention.focused.is_some()
                || !self.keys.last_reveal.as_ref().is_some_and(is_too_soon)
            {
                self.attention.keys_in_use = true;
                self.activate(&target);
            }
        }
    }

    fn arrow(&mut self, command: Command, direction: IVec2) {
        if self.is_playing() && self.surface.with_shortcut(Shortcut::Default).is_none() {
            let from = self.show_cursor();
            let to = self.viewport.neighbour(from, direction).unwrap_or(from);
            self.cursor.0 = Some(to);
            self.viewport.bring_into_view(to);
        } else if self.attention.focused.is_some() || !self.shortcut(Shortcut::Key(command)) {
            self.move_focus(direction.as_vec2());
        }
    }

    fn show_cursor(&mut self) -> Cell {
        (self.attention.keys_in_use, self.attention.focused) = (true, None);
        let cell = self.cursor.0.unwrap_or_else(|| self.viewport.middle_cell());
        self.viewport.bring_into_view(cell);
        *self.cursor.0.insert(cell)
    }
}
