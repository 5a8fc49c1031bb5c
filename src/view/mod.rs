//! Pictures and sound. It reads the cells' components, and never decides a rule.

mod canvas;
mod mosaic;
mod motion;
mod odds;
mod overlay;
mod sound;
mod tiles;
mod viewport;

use bevy::prelude::*;

#[cfg(test)]
pub use self::canvas::{Canvas, Stamp};
pub use self::viewport::{ToggleZoom, Viewport};
use crate::Step;

pub(super) fn plugin(app: &mut App) {
    let passes = (
        Pass::Place,
        Pass::Prepare,
        Pass::Tiles,
        Pass::Overlay,
        Pass::Motion,
        Pass::Show,
    );
    app.configure_sets(PostUpdate, passes.chain().in_set(Step::Draw));
    app.add_plugins((
        viewport::plugin,
        canvas::plugin,
        tiles::plugin,
        overlay::plugin,
        odds::plugin,
        motion::plugin,
        sound::plugin,
    ));
}

/// The passes that draw the board, back to front.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Pass {
    Place,
    Prepare,
    Tiles,
    Overlay,
    Motion,
    Show,
}
