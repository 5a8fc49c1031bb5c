//! The keys: a cursor on the board, and shortcuts.

use bevy::{
    ecs::system::SystemParam,
    input::keyboard::{Key, KeyboardInput},
    input_focus::tab_navigation::{NavAction, TabNavigation},
    prelude::*,
    text::TextEdit,
};
use minefield::{Cell, Tile, phrase};

use super::{
    Cursor, Picked, Reading,
    aim::{Aim, Press},
    controls::{self, Controls},
    modifiers::Modifiers,
    mouse::Mouse,
    picking::BoardPicking,
};
use crate::{
    board::{Cells, Intent},
    platform,
    settings::{
        Settings,
        keys::{self, Command, PadRole},
    },
    ui::{Action, Kind, Shortcut, Toasts, ToggleFullScreen},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rebinding>();
}

/// The command that the next key will be bound to.
#[derive(Resource, Default)]
pub struct Rebinding(pub Option<Command>);

#[derive(Event, Clone, Copy, PartialEq)]
pub enum ClipboardKey {
    Copy,
    Paste,
}

#[derive(SystemParam)]
pub(super) struct Keyboard<'w, 's> {
    controls: Controls<'w>,
    board: BoardPicking<'w, 's>,
    tab_order: TabNavigation<'w, 's>,
    modifiers: Res<'w, Modifiers>,
    cursor: ResMut<'w, Cursor>,
    rebinding: ResMut<'w, Rebinding>,
    settings: Res<'w, Settings>,
    mouse: Res<'w, Mouse>,
    reading: ResMut<'w, Reading>,
    cells: Cells<'w, 's>,
}

pub(super) fn key(In(input): In<KeyboardInput>, mut keyboard: Keyboard) {
    keyboard.controls.interaction.has_used_keys = true;
    match input.logical_key {
        Key::Shift | Key::Alt | Key::AltGraph | Key::Control | Key::Super | Key::Meta => {}
        _ if !input.state.is_pressed() || keyboard.modifiers.alt => {}
        _ if keyboard.modifiers.control => keyboard.control_key(&keys::name_of(&input)),
        _ => keyboard.plain_key(&input),
    }
}

/// A gamepad's buttons are keys that cannot be bound.
pub(super) fn pad_button(In((role, repeats)): In<(PadRole, bool)>, mut keyboard: Keyboard) {
    let interaction = &mut *keyboard.controls.interaction;
    (interaction.uses_pad, interaction.mouse_moved_last) = (true, false);
    let command = if let PadRole::Command(command) = role {
        Some(command)
    } else {
        None
    };
    if keyboard.rebinding.0.take().is_some() || !keyboard.admits(command) {
        return;
    }
    match role {
        PadRole::Command(command) => keyboard.command(command, "", repeats),
        PadRole::Back => _ = keyboard.controls.shortcut(Shortcut::Back),
        PadRole::NextControl => keyboard.tab(false),
        PadRole::PreviousControl => keyboard.tab(true),
    }
}

fn bind(world: &mut World, command: Command, key: &str) {
    let keys = &mut world.resource_mut::<Settings>().into_inner().keys;
    let loser = keys.command(key).filter(|&owner| owner != command);
    keys.bind(command, key);
    if let Some(loser) = loser {
        let news = phrase!("settings-key-taken", key = key, command = loser.name());
        world.resource_mut::<Toasts>().tell(news);
    }
}

impl Keyboard<'_, '_> {
    fn control_key(&mut self, key: &str) {
        let controls = &mut self.controls;
        match key {
            "Z" if !self.modifiers.shift => _ = controls.shortcut(Shortcut::Key(Command::Undo)),
            "Z" | "Y" => _ = controls.shortcut(Shortcut::Key(Command::Redo)),
            "C" if self.board.viewport.is_shown() => controls.act(ClipboardKey::Copy, 0.0),
            "V" if !platform::PASTES_BY_ITSELF => controls.act(ClipboardKey::Paste, 0.0),
            _ => {}
        }
    }

    fn plain_key(&mut self, input: &KeyboardInput) {
        let (key, digit, repeats) = (keys::name_of(input), keys::digit_of(input), input.repeat);
        if let Some(command) = self.rebinding.0 {
            if !repeats {
                self.rebinding.0 = None;
                if !matches!(key.as_str(), "Escape" | "Tab") {
                    let bind = Action::new(command, move |world, _| bind(world, command, &key));
                    self.controls.act(bind, 0.0);
                }
            }
            return;
        }
        if self.type_into_number(&key, digit) || self.type_into_cell(&key, digit) {
            return;
        }
        let page = self
            .controls
            .hit_map
            .scroller
            .map_or(0.0, |it| it.height() * 0.8);
        let is_on_board = self.is_on_board();
        let command = match (key.as_str(), self.settings.keys.command(&key)) {
            // Menus keep their usual keys, whatever the board's are.
            ("Enter" | "Space", _) if !is_on_board => Some(Command::Reveal),
            ("↑", None) if !is_on_board => Some(Command::Up),
            ("↓", None) if !is_on_board => Some(Command::Down),
            ("←", None) if !is_on_board => Some(Command::Left),
            ("→", None) if !is_on_board => Some(Command::Right),
            (_, command) => command.or(self.settings.keys.command_by_place(input.key_code)),
        };
        if !self.admits(command) {
            return;
        }
        match (key.as_str(), command) {
            ("Tab", _) => self.tab(self.modifiers.shift),
            ("Escape", _) if repeats => {}
            ("Escape", _) => _ = self.controls.shortcut(Shortcut::Back),
            (_, Some(command)) => self.command(command, &key, repeats),
            ("PageDown", _) => self.controls.scroll.by(page),
            ("PageUp", _) => self.controls.scroll.by(-page),
            _ => {}
        }
    }

    /// Edits the number that has the focus, and says whether `key` was for that.
    fn type_into_number(&mut self, key: &str, digit: Option<u8>) -> bool {
        let Some(field) = self
            .controls
            .focused()
            .filter(|it| matches!(it.kind, Kind::Number(_)))
        else {
            return false;
        };
        let edit = match key {
            "Backspace" => TextEdit::Backspace,
            "Delete" => TextEdit::Delete,
            _ if let Some(digit) = digit => TextEdit::Insert(digit.to_string().into()),
            "Enter" => {
                self.controls.focus(None);
                return false;
            }
            _ => return false,
        };
        self.controls.act(controls::edit(&field, edit), 0.0);
        true
    }

    /// Writes on a cell of the editor, and says whether `key` was for that. The cursor moves on as in a text.
    fn type_into_cell(&mut self, key: &str, digit: Option<u8>) -> bool {
        let tile = match (key, digit) {
            _ if !(self.board.is_editing() && self.board.is_playing()) => return false,
            (_, Some(number @ 0..=8)) => Tile::Open(number),
            ("." | ";" | "Period" | "Delete" | "Backspace", _) => Tile::BLANK,
            _ if self.settings.keys.command(key) == Some(Command::Mark) => Tile::FLAG,
            _ => return false,
        };
        let (goes_back, is_seen) = (key == "Backspace", self.seen_cursor().is_some());
        if is_seen && goes_back {
            self.cursor.read_on(&mut self.board.viewport, -1);
        }
        let cell = self.seen_cursor().or(self.under_mouse());
        self.board.picks.write(Picked::Typed(tile, cell));
        match cell {
            None => self.step_cursor(IVec2::ZERO),
            Some(_) if is_seen && !goes_back => self.cursor.read_on(&mut self.board.viewport, 1),
            Some(_) => {}
        }
        true
    }

    fn seen_cursor(&self) -> Option<Cell> {
        let is_shown = self.controls.focus_visible.0 && self.is_on_board() && !self.mouse_leads();
        (self.cursor.0).filter(|&cell| is_shown && self.board.viewport.shows(cell))
    }

    fn mouse_leads(&self) -> bool {
        self.controls.interaction.mouse_moved_last
    }

    fn under_mouse(&self) -> Option<Cell> {
        self.board.cell_at(self.mouse.place()?)
    }

    fn tab(&mut self, goes_back: bool) {
        let way = if goes_back {
            NavAction::Previous
        } else {
            NavAction::Next
        };
        self.controls
            .tab(&self.tab_order, way, self.board.is_playing());
    }

    fn is_on_board(&self) -> bool {
        self.board.is_playing() && self.controls.focused().is_none()
    }

    fn command(&mut self, command: Command, key: &str, repeats: bool) {
        match command {
            Command::Up => self.arrow(command, IVec2::NEG_Y),
            Command::Down => self.arrow(command, IVec2::Y),
            Command::Left => self.arrow(command, IVec2::NEG_X),
            Command::Right => self.arrow(command, IVec2::X),
            Command::ZoomIn => self.zoom(1.25),
            Command::ZoomOut => self.zoom(0.8),
            Command::Undo | Command::Redo => _ = self.controls.shortcut(Shortcut::Key(command)),
            Command::NextNumber if self.steers_cursor() => self.next_number(),
            _ if repeats => {}
            Command::Neighbours if self.steers_cursor() => {
                self.step_cursor(IVec2::ZERO);
                *self.reading = Reading::Neighbours;
            }
            Command::Reveal => self.reveal_or_activate(),
            Command::Mark if self.steers_cursor() => self.play(Intent::Mark),
            Command::Mute => self
                .controls
                .act(Action::set(command, |it, _| it.muted ^= true), 0.0),
            // A browser has its own F11.
            Command::FullScreen if !platform::OWNS_WINDOW && key == "F11" => {}
            Command::FullScreen => self.controls.act(ToggleFullScreen, 0.0),
            _ => _ = self.controls.shortcut(Shortcut::Key(command)),
        }
    }

    /// Whether `command` is meant for what is on the screen now.
    fn admits(&mut self, command: Option<Command>) -> bool {
        use Command::*;
        let press = match command {
            Some(Reveal) => Press::Confirm,
            Some(Up | Down | Left | Right | Mark) => Press::BoardKey,
            _ => {
                self.board.guard.forget();
                return true;
            }
        };
        let aim = match self.controls.focused() {
            Some(_) if command != Some(Reveal) && self.steers_cursor() => self.board.aim(),
            Some(target) => Aim::Control(target.control.action.key),
            None => self.board.aim(),
        };
        self.board.guard.admits_key(press, aim)
    }

    /// Plays under the mouse if that moved last, or else at the cursor. If that is not on show, this key only shows it.
    fn play(&mut self, intent: fn(Cell) -> Intent) {
        let cell = match self.mouse_leads() {
            true => self.under_mouse(),
            false => self.seen_cursor(),
        };
        match cell {
            Some(cell) if self.board.takes_presses() => {
                self.cursor.0 = Some(cell);
                self.board.intend(intent(cell));
            }
            None if !self.mouse_leads() => self.step_cursor(IVec2::ZERO),
            _ => {}
        }
    }

    fn reveal_or_activate(&mut self) {
        if self.is_on_board() {
            self.play(Intent::Open);
        } else if let Some(target) = self.controls.focused() {
            self.controls.focus_visible.0 = true;
            self.controls.activate(&target);
        }
    }

    fn steers_cursor(&self) -> bool {
        let dialog = self.controls.hit_map.with_shortcut(Shortcut::Default);
        self.board.is_playing() && dialog.is_none()
    }

    fn arrow(&mut self, command: Command, direction: IVec2) {
        let (steers, controls) = (self.steers_cursor(), &self.controls);
        // With no cursor to follow, the arrows move a board that is larger than the window.
        let is_free = !steers
            && !self.board.is_covered()
            && controls.interaction.focused.is_none()
            && controls
                .hit_map
                .with_shortcut(Shortcut::Key(command))
                .is_none();
        let viewport = &mut self.board.viewport;
        if viewport.overflows() && (is_free || (self.modifiers.shift && !steers)) {
            let step = 3.0 * viewport.cell();
            return viewport.pan(-direction.as_vec2() * step);
        } else if steers {
            return self.step_cursor(direction);
        }
        let controls = &mut self.controls;
        if controls.interaction.focused.is_some() || !controls.shortcut(Shortcut::Key(command)) {
            match controls.focused() {
                Some(from) => controls.move_focus(&from, direction.as_vec2()),
                None => self.tab(false),
            }
        }
    }

    fn step_cursor(&mut self, by: IVec2) {
        if self.mouse_leads() {
            self.cursor.0 = self.under_mouse().or(self.cursor.0);
        }
        self.controls.focus(None);
        self.controls.show_focus();
        self.cursor.step(&mut self.board.viewport, by);
        *self.reading = Reading::Cell;
    }

    fn zoom(&mut self, factor: f32) {
        self.board.viewport.zoom(factor, None);
        if let Some(cell) = (self.cursor.0).filter(|_| self.steers_cursor() && !self.mouse_leads())
        {
            self.board.viewport.bring_into_view(cell);
        }
    }

    /// Goes on, or with Shift back, to a number that touches a cell which is neither open nor flagged.
    fn next_number(&mut self) {
        self.step_cursor(IVec2::ZERO);
        let (cells, viewport) = (&self.cells, &mut self.board.viewport);
        let is_unfinished = |&cell: &Cell| {
            cells.tile(cell).is_open()
                && viewport
                    .grid()
                    .neighbours(cell)
                    .any(|it| cells.tile(it).can_open())
        };
        let way = if self.modifiers.shift { -1 } else { 1 };
        let rank = |cell| (way * viewport.shown_place(cell).yx()).to_array();
        let here = self.cursor.0.map(rank);
        match viewport
            .grid()
            .cells()
            .filter(is_unfinished)
            .min_by_key(|&it| (Some(rank(it)) <= here, rank(it)))
        {
            Some(cell) => {
                viewport.bring_into_view(cell);
                self.cursor.0 = Some(cell);
            }
            None => *self.reading = Reading::NoNumber,
        }
    }
}
