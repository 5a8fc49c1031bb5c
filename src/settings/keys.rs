//! Which key gives which command.

use std::collections::BTreeMap;

use bevy::input::keyboard::{Key, KeyCode, KeyboardInput};
use minefield::text::Phrase;
use serde::{Deserialize, Serialize};

use crate::platform::PadButton;

/// Something that a key can be bound to. Tab and Escape are fixed, so that no choice of keys can
/// lock a player out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Command {
    Up,
    Down,
    Left,
    Right,
    Reveal,
    Mark,
    Restart,
    Beginner,
    Intermediate,
    Expert,
    Pause,
    Hint,
    Explain,
    Odds,
    Obvious,
    Pencil,
    Erase,
    Undo,
    Redo,
    ZoomIn,
    ZoomOut,
    Mute,
    FullScreen,
    Neighbours,
    NextNumber,
}

/// Each command with its message and its usual keys.
const COMMANDS: [(Command, &str, &[&str]); 25] = [
    (Command::Up, "key-up", &["↑", "W", "K"]),
    (Command::Down, "key-down", &["↓", "S", "J"]),
    (Command::Left, "key-left", &["←", "A", "H"]),
    (Command::Right, "key-right", &["→", "D", "L"]),
    (Command::Reveal, "key-reveal", &["Space", "Enter"]),
    (Command::Mark, "key-mark", &["F"]),
    (Command::Restart, "play-restart", &["F2", "N"]),
    (Command::Beginner, "preset-beginner", &["1"]),
    (Command::Intermediate, "preset-intermediate", &["2"]),
    (Command::Expert, "preset-expert", &["3"]),
    (Command::Pause, "play-pause", &["P"]),
    (Command::Hint, "play-hint", &["T"]),
    (Command::Explain, "walk-start", &["E"]),
    (Command::Odds, "play-odds", &["O"]),
    (Command::Obvious, "helper-obvious", &["B"]),
    (Command::Pencil, "pencil", &["C"]),
    (Command::Erase, "pencil-erase", &["X"]),
    (Command::Undo, "play-undo", &["U"]),
    (Command::Redo, "play-redo", &["R"]),
    (Command::ZoomIn, "key-zoom-in", &["+", "="]),
    (Command::ZoomOut, "key-zoom-out", &["-"]),
    (Command::Mute, "settings-mute", &["M"]),
    (Command::FullScreen, "settings-full-screen", &["F11"]),
    (Command::Neighbours, "key-neighbours", &["V"]),
    (Command::NextNumber, "key-next-number", &["G"]),
];

/// What a gamepad's button does.
#[derive(Clone, Copy, PartialEq)]
pub enum PadRole {
    Command(Command),
    Back,
    NextControl,
    PreviousControl,
}

/// Each button, with what most pads have written on it.
pub const PAD: [(PadButton, &str, PadRole); 14] = [
    (PadButton::Up, "↑", PadRole::Command(Command::Up)),
    (PadButton::Down, "↓", PadRole::Command(Command::Down)),
    (PadButton::Left, "←", PadRole::Command(Command::Left)),
    (PadButton::Right, "→", PadRole::Command(Command::Right)),
    (PadButton::South, "A", PadRole::Command(Command::Reveal)),
    (PadButton::West, "X", PadRole::Command(Command::Mark)),
    (PadButton::North, "Y", PadRole::Command(Command::Hint)),
    (PadButton::East, "B", PadRole::Back),
    (PadButton::Start, "Start", PadRole::Command(Command::Pause)),
    (
        PadButton::Select,
        "Select",
        PadRole::Command(Command::NextNumber),
    ),
    (PadButton::RightBumper, "RB", PadRole::NextControl),
    (PadButton::LeftBumper, "LB", PadRole::PreviousControl),
    (
        PadButton::RightTrigger,
        "RT",
        PadRole::Command(Command::ZoomIn),
    ),
    (
        PadButton::LeftTrigger,
        "LT",
        PadRole::Command(Command::ZoomOut),
    ),
];

impl Command {
    pub fn all() -> impl Iterator<Item = Self> {
        COMMANDS.iter().map(|&(command, ..)| command)
    }

    pub fn name(self) -> Phrase {
        Phrase::new(COMMANDS[self as usize].1)
    }
}

/// The commands whose keys the player has changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bindings(BTreeMap<Command, Vec<String>>);

impl Bindings {
    pub fn keys(&self, command: Command) -> Vec<&str> {
        match self.0.get(&command) {
            Some(keys) => keys.iter().map(String::as_str).collect(),
            // A release may add a command whose usual key the player has bound already.
            None => (COMMANDS[command as usize].2.iter().copied())
                .filter(|usual| !self.0.values().flatten().any(|it| it == usual))
                .collect(),
        }
    }

    /// The keys as they are shown.
    pub fn list(&self, command: Command) -> String {
        let keys = self.keys(command);
        if keys.is_empty() {
            "–".into()
        } else {
            keys.join(", ")
        }
    }

    pub fn command(&self, key: &str) -> Option<Command> {
        Command::all().find(|&command| self.keys(command).contains(&key))
    }

    /// The command of a key that has none by its name. WASD and the digits are meant by their place, which on
    /// AZERTY reads ZQSD and &é".
    pub fn command_by_place(&self, place: KeyCode) -> Option<Command> {
        let (command, usual) = match place {
            KeyCode::KeyW => (Command::Up, "W"),
            KeyCode::KeyA => (Command::Left, "A"),
            KeyCode::Digit1 => (Command::Beginner, "1"),
            KeyCode::Digit2 => (Command::Intermediate, "2"),
            KeyCode::Digit3 => (Command::Expert, "3"),
            _ => return None,
        };
        self.keys(command).contains(&usual).then_some(command)
    }

    /// Makes `key` the one key of `command`, taking it from any other.
    pub fn bind(&mut self, command: Command, key: &str) {
        if let Some(owner) = self.command(key) {
            let others = self.keys(owner).into_iter().filter(|&other| other != key);
            self.0.insert(owner, others.map(String::from).collect());
        }
        self.0.insert(command, vec![key.into()]);
    }
}

/// The name under which a key is bound and shown: what is printed on it, or its place on a US
/// keyboard where the layout is not Latin.
pub fn name_of(input: &KeyboardInput) -> String {
    match &input.logical_key {
        Key::Character(text) if text.trim().is_empty() => "Space".into(),
        Key::Character(text) if text.is_ascii() => text.to_uppercase(),
        Key::Character(_) | Key::Dead(_) | Key::Unidentified(_) => {
            format!("{:?}", input.key_code).replace("Key", "")
        }
        Key::ArrowUp => "↑".into(),
        Key::ArrowDown => "↓".into(),
        Key::ArrowLeft => "←".into(),
        Key::ArrowRight => "→".into(),
        named => format!("{named:?}"),
    }
}

/// The digit on a key. AZERTY has them only with Shift, which nobody should need in a box that takes nothing else.
pub fn digit_of(input: &KeyboardInput) -> Option<u8> {
    let by_place = || {
        format!("{:?}", input.key_code)
            .strip_prefix("Digit")?
            .parse()
            .ok()
    };
    name_of(input).parse().ok().or_else(by_place)
}
