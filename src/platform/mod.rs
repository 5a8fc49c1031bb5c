//! The desktop and the web behind one interface. Both sides offer the same items, and neither knows
//! anything of the game.

#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(not(target_family = "wasm"))]
mod files;
mod host;
#[cfg(target_family = "wasm")]
mod indexed_db;
#[cfg(not(target_family = "wasm"))]
mod offered;
mod stored;
#[cfg(target_family = "wasm")]
mod web;

use bevy::{
    app::PluginGroupBuilder,
    asset::AssetMetaCheck,
    prelude::*,
    tasks::{ConditionalSendFuture, IoTaskPool},
};

#[cfg(not(target_family = "wasm"))]
pub use self::{desktop::*, files::Backend, offered::*};
pub use self::{
    host::{HostEvent, OfferedFile, Sent, SizeLimit, Unread},
    stored::{Change, Failure},
};
#[cfg(target_family = "wasm")]
pub use self::{indexed_db::Backend, web::*};

/// Bevy's plugins, as both sides want them.
pub fn engine() -> PluginGroupBuilder {
    let mut pools = TaskPoolPlugin::default();
    // A write that waits for the disk must not hold up the clock's alarm.
    pools.task_pool_options.io.min_threads = 2;
    DefaultPlugins.set(pools).set(AssetPlugin {
        meta_check: AssetMetaCheck::Never,
        ..default()
    })
}

/// Runs `errand` off the frame.
pub fn spawn(errand: impl ConditionalSendFuture<Output = ()> + 'static) {
    IoTaskPool::get().spawn(errand).detach();
}

/// Milliseconds since 1970, by the system's clock.
pub fn unix_ms() -> u64 {
    chrono::Utc::now().timestamp_millis().max(0) as u64
}
