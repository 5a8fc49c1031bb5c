//! What the system or the browser tells a program, beyond its window's events.

use bevy::{platform::time::Instant, prelude::*};

#[derive(Event)]
#[allow(dead_code, reason = "each side sends only some of these")]
pub enum HostEvent {
    /// What follows `#` in the page's address.
    Link(String),
    /// Text that was pasted or dropped.
    Text(String),
    File(OfferedFile),
    /// The tab was hidden at this moment. It gets no frames, so the news may come hours later.
    Hidden(Instant),
    /// Whether the browser has taken the graphics context away.
    GraphicsLost(bool),
    FullScreen(bool),
    PrefersDark(bool),
    PrefersStillness(bool),
}

/// A file that the player has chosen or dropped.
#[derive(Default)]
pub struct OfferedFile {
    pub name: String,
    pub bytes: Vec<u8>,
    pub problem: Option<Unread>,
}

#[derive(Clone)]
#[allow(dead_code, reason = "a browser offers only files")]
pub enum Unread {
    NotAFile,
    TooLarge,
    /// In the system's words.
    Failed(String),
}

/// The most bytes that a file of this name may have. A larger one is never read.
pub type SizeLimit = fn(&str) -> usize;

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
