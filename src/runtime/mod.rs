//! When frames happen, and work that goes on between them.

mod job;
mod mailbox;
mod redraw;

use bevy::prelude::*;

pub use self::{job::RunningJob, mailbox::Mailbox, redraw::Redraw};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((mailbox::plugin, redraw::plugin));
}
