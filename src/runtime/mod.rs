//! The parts of Bevy that run, when frames happen, and work that goes on between them.

mod engine;
mod graphics;
mod job;
mod mailbox;
mod redraw;

use bevy::prelude::*;

pub use self::{
    engine::engine,
    graphics::Graphics,
    job::{RunningJob, plugin as job_plugin},
    mailbox::Mailbox,
    redraw::{FramePace, Redraw},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((mailbox::plugin, redraw::plugin, graphics::plugin));
}
