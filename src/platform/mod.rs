//! All that differs between the desktop and the web. Both sides offer the same items.

#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(not(target_family = "wasm"))]
mod files;
#[cfg(target_family = "wasm")]
mod indexed_db;
#[cfg(target_family = "wasm")]
mod web;

use bevy::{app::PluginGroupBuilder, asset::AssetMetaCheck, prelude::*};

#[cfg(not(target_family = "wasm"))]
pub use self::{desktop::*, files::Backend};
#[cfg(target_family = "wasm")]
pub use self::{indexed_db::Backend, web::*};

pub const IS_WEB: bool = cfg!(target_family = "wasm");

/// Bevy's plugins, as both sides want them.
pub fn engine() -> PluginGroupBuilder {
    DefaultPlugins.set(AssetPlugin {
        meta_check: AssetMetaCheck::Never,
        ..default()
    })
}
