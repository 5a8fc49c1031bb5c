//! The desktop and the web behind one interface. Both sides offer the same items, and neither knows
//! anything of the game.

#[cfg(not(target_family = "wasm"))]
mod adapter;
#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(not(target_family = "wasm"))]
mod files;
#[cfg(not(target_family = "wasm"))]
mod gilrs;
mod host;
#[cfg(target_family = "wasm")]
mod indexed_db;
#[cfg(not(target_family = "wasm"))]
mod offered;

mod pad;
#[cfg(test)]
pub mod small_disk;
mod stored;
#[cfg(target_family = "wasm")]
mod web;

use bevy::tasks::{ConditionalSendFuture, IoTaskPool};

#[cfg(not(target_family = "wasm"))]
pub use self::{
    adapter::{AnyRenderer, can_draw_in_window, new_renderer},
    desktop::*,
    files::Backend,
    offered::*,
};
pub use self::{
    host::{Element, HostEvent, OfferedFile, Sent, SizeLimit, Unread},
    pad::{PadButton, PadState},
    stored::{Change, Failure},
};
#[cfg(target_family = "wasm")]
pub use self::{indexed_db::Backend, web::*};

/// What is written on the key for copying and pasting.
pub fn command_key() -> &'static str {
    if is_mac() { "Cmd" } else { "Ctrl" }
}

/// Runs `errand` off the frame.
pub fn spawn(errand: impl ConditionalSendFuture<Output = ()> + 'static) {
    IoTaskPool::get().spawn(errand).detach();
}

/// Milliseconds since 1970, by the system's clock.
pub fn unix_ms() -> u64 {
    chrono::Utc::now().timestamp_millis().max(0) as u64
}
