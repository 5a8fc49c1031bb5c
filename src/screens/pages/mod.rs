//! The pages that open over a screen.

pub mod help;
pub mod import;
pub mod learn;
pub mod page;
pub mod records;
pub mod set_up;
pub mod settings;
pub mod share;
pub mod size_form;
pub mod skills;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        set_up::plugin,
        settings::plugin,
        help::plugin,
        records::plugin,
        learn::plugin,
        skills::plugin,
        import::plugin,
        share::plugin,
    ));
}
