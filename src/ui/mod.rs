//! Widgets, their layout, focus, palettes and toasts. Nothing here knows of Minesweeper.
//!
//! A screen is a system that returns a tree of [`Widget`]s. [`UiLayer::show`] brings Bevy UI's
//! entities in line with that tree, and [`HitMap`] says where they ended up.

mod access;
mod action;
mod atlas;
mod builder;
mod controls;
mod hit_map;
mod layer;
mod lettering;
mod metrics;
mod number_field;
mod palette;
mod prompts;
mod toast;
mod trail;
mod widget;
mod window;

use bevy::prelude::*;

pub use self::{
    action::{Action, ControlKey},
    atlas::{Icon, ScaledAtlas, UiAtlases},
    builder::Ui,
    controls::Look,
    hit_map::{HitMap, Scroll, Target, UiInteraction},
    layer::UiLayer,
    metrics::UiMetrics,
    number_field::edit_number,
    palette::{Theme, TileStyle},
    toast::Toasts,
    trail::Trail,
    widget::{Control, Kind, Range, Region, Shortcut, Widget},
    window::{ToggleFullScreen, window_plugin},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        access::plugin,
        palette::plugin,
        window::plugin,
        metrics::plugin,
        atlas::plugin,
        layer::plugin,
        hit_map::plugin,
        toast::plugin,
        trail::plugin,
        number_field::plugin,
    ));
    let tip = |ui: Ui| {
        Widget::column(0.0)
            .cover()
            .with_all(ui.pad_prompts())
            .with_all(ui.tooltip())
    };
    app.add_systems(
        Update,
        tip.pipe(UiLayer::Tip.show())
            .in_set(crate::steps::Step::Compose),
    );
}
