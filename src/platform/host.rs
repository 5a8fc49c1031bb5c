//! What the system or the browser tells a program, beyond its window's events.

use bevy::{platform::time::Instant, prelude::*};

#[derive(Event)]
#[allow(dead_code, reason = "each side sends only some of these")]
pub enum HostEvent {
    /// What follows `#` in the page's address.
    Link(String),
    /// Play was pressed on the cover of a page that was still loading.
    Play,
    /// Text that was pasted or dropped.
    Text(String),
    /// What was dropped or pasted together.
    Files(Vec<super::UnreadFile>),
    /// The tab was hidden at this moment. It gets no frames, so the news may come hours later.
    Hidden(Instant),
    /// Whether the browser has taken the graphics context away.
    GraphicsLost(bool),
    FullScreen(bool),
    /// The browser's Back button, or a phone's gesture for it.
    Back,
    /// The browser is at another entry of its history, for any other reason.
    HistoryMoved,
    /// All that has been typed on a phone's keyboard since it came up.
    Typed(String),
    /// No mouse button is down, though the release of one never came.
    ReleaseMissed,
    /// Whether the main pointer is a finger.
    Touchscreen(bool),
    Pad(super::PadState),
    /// A screen reader acts on an [`Element`].
    Reader(accesskit::ActionRequest),
    PrefersDark(bool),
    PrefersContrast(bool),
    PrefersStillness(bool),
}

/// A file that the player has chosen or dropped, once it has been read.
pub struct OfferedFile {
    pub name: String,
    pub bytes: Vec<u8>,
    pub problem: Option<Unread>,
}

#[derive(Clone)]
#[allow(dead_code, reason = "a browser offers only files")]
pub enum Unread {
    NotAFile,
    /// With the most bytes that it may have.
    TooLarge(usize),
    /// In the system's words.
    Failed(String),
}

/// The most bytes that a file may have, by its first [`HEAD_BYTES`]. The rest of a larger one is never read.
pub type SizeLimit = fn(&[u8]) -> usize;
pub(super) const HEAD_BYTES: u16 = 16;

impl OfferedFile {
    pub(super) fn new(name: String, content: Result<Vec<u8>, Unread>) -> Self {
        let (bytes, problem) = match content {
            Ok(bytes) => (bytes, None),
            Err(problem) => (Vec::new(), Some(problem)),
        };
        Self {
            name,
            bytes,
            problem,
        }
    }
}

/// What became of a text that was to be sent to somebody.
#[derive(Clone, Copy, PartialEq)]
#[allow(dead_code, reason = "a desktop has no share sheet")]
pub enum Sent {
    /// The system's share sheet has dealt with it, or was closed.
    BySheet,
    Copied,
    Refused,
}

/// A node of the accessibility tree, for a page to make a real element of.
#[derive(Clone, PartialEq, serde::Serialize)]
pub struct Element {
    pub id: String,
    pub parent: Option<String>,
    /// As ARIA names it.
    pub role: &'static str,
    pub name: String,
    /// Left, top, width and height in physical pixels.
    pub place: [i32; 4],
    pub is_pressed: Option<bool>,
    pub is_disabled: bool,
    pub is_live: bool,
    pub is_focused: bool,
    /// The value, the least, the most and the step.
    pub range: Option<[f64; 4]>,
}
