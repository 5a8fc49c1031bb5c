//! The moment before the assets are ready, and the screen for when they never are.

use bevy::prelude::*;

use super::{Screen, add_screen};
use crate::{
    platform,
    runtime::Redraw,
    ui::{Ui, Widget},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Loading), platform::uncover);
    add_screen(app, Screen::Loading, loading);
    add_screen(app, Screen::LoadFailed, failed);
}

fn loading(redraw: Res<Redraw>) -> Widget {
    // Nothing else would wake the game when the assets arrive.
    redraw.now();
    Widget::default()
}

fn failed(ui: Ui) -> Widget {
    Widget::column(0.0)
        .cover()
        .centre()
        .pad(24.0, 24.0)
        .with(ui.text("load-failed").centre_lines())
}
