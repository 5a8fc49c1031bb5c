//! The look of every screen: palettes, and the widgets that screens are made of.
//!
//! A screen is a system that returns a tree of [`Widget`]s. [`Layer::show`] brings Bevy UI's entities
//! in line with that tree, and [`Surface`] says where they ended up.

mod controls;
mod layer;
mod palette;
mod sheet;
mod surface;
mod ui;
mod widget;

use bevy::prelude::*;

pub use self::{
    controls::Look,
    layer::Layer,
    palette::{Theme, ThemeName},
    sheet::{Frame, Icon, Sheet},
    surface::{Attention, Scroll, Surface, Target},
    ui::Ui,
    widget::{Control, Kind, Part, Range, Shortcut, Widget},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        palette::plugin,
        sheet::plugin,
        layer::plugin,
        surface::plugin,
    ));
}
