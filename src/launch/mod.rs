//! The two ways in which the game starts: from a command line, and in a page.

#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(target_family = "wasm")]
mod web;

use bevy::{app::PluginGroupBuilder, prelude::*};

#[cfg(not(target_family = "wasm"))]
pub use self::desktop::run;
#[cfg(target_family = "wasm")]
pub use self::web::run;
use crate::{
    platform,
    runtime::Mailbox,
    storage::{self, Saved},
};

/// Builds the game on top of Bevy's plugins.
type Build = fn(PluginGroupBuilder, Saved) -> App;

/// Lets observers hear of what the system, the page and other windows report.
fn listen_to_host(app: &mut App) {
    storage::follow_other_windows(app.world());
    let mailbox = app.world().resource::<Mailbox>().clone();
    platform::listen(app, move |event| {
        mailbox.post(|world| world.trigger(event));
    });
}
