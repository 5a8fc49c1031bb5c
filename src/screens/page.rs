//! What all pages share: a heading with a way back, over a column that scrolls.

use bevy::prelude::*;

use super::go;
use crate::{
    i18n::Wording,
    ui::{Icon, Look, Shortcut, Ui, Widget},
};

const WIDTH: f32 = 680.0;

pub fn page(ui: &Ui, title: impl Wording, content: impl IntoIterator<Item = Widget>) -> Widget {
    let heading = (Widget::row(12.0).width_up_to(WIDTH + 24.0).pad(12.0, 6.0))
        .with(
            ui.icon_button(go(ui.trail.page_beneath()), Icon::Back, "back", Look::Plain)
                .shortcut(Shortcut::Back),
        )
        .with(ui.bold(title, 22.0));
    Widget::column(0.0)
        .cover()
        .with(
            Widget::row(0.0)
                .centre()
                .fill(ui.theme.colors.panel)
                .with(heading),
        )
        .with(ui.scroller(WIDTH, Widget::column(14.0).with_all(content)))
}

pub fn section(ui: &Ui, title: impl Wording, rows: impl IntoIterator<Item = Widget>) -> Widget {
    ui.card(
        Widget::column(8.0)
            .with(ui.bold(title, 18.0))
            .with_all(rows),
    )
}

/// A control with its label: beside it where there is room, and otherwise above.
pub fn field(ui: &Ui, label: impl Wording, control: Widget) -> Widget {
    match ui.metrics.is_narrow() {
        true => Widget::column(4.0).with(ui.text(label)).with(control),
        false => Widget::row(12.0)
            .with(ui.text(label).size(px(150), auto()))
            .with(control.grow()),
    }
}

/// A small control at the end of its label's line.
pub fn labelled(ui: &Ui, label: impl Wording, control: Widget) -> Widget {
    match ui.metrics.is_cramped() {
        true => Widget::column(4.0).with(ui.text(label)).with(control),
        false => Widget::row(8.0).with(ui.text(label).grow()).with(control),
    }
}
