//! What all pages share: a heading with a way back, over a column that scrolls.

use bevy::prelude::*;
use minefield::text::Phrase;

use crate::{
    i18n::Wording,
    screens::go,
    ui::{Action, Icon, Look, Shortcut, Ui, Widget},
};

pub const WIDTH: f32 = 680.0;

pub fn page(ui: &Ui, title: impl Wording, content: impl IntoIterator<Item = Widget>) -> Widget {
    page_of_width(ui, WIDTH, title, content)
}

pub fn page_of_width(
    ui: &Ui,
    width: f32,
    title: impl Wording,
    content: impl IntoIterator<Item = Widget>,
) -> Widget {
    let heading = (Widget::row(12.0).width_up_to(width + 24.0).pad(12.0, 6.0))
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
        .with(ui.scroller(width, Widget::column(14.0).with_all(content)))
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

/// A large button that leads somewhere, with a line about what is there.
pub fn entry(
    ui: &Ui,
    action: impl Into<Action>,
    icon: Icon,
    name: &'static str,
    about: Option<Phrase>,
) -> Widget {
    let words = Widget::column(0.0)
        .grow()
        .with(ui.bold(name, 17.0))
        .with_all(about.map(|it| ui.note(it)));
    (ui.pressable(action, name, Look::Card).pad(14.0, 12.0))
        .style(|node| node.column_gap = px(14))
        .with(ui.icon(icon, ui.theme.colors.accent))
        .with(words)
}

/// A card of a few figures side by side.
pub fn figure_card(ui: &Ui, figures: impl IntoIterator<Item = Widget>) -> Widget {
    ui.card(Widget::row(4.0).wrap().justify(JustifyContent::SpaceAround))
        .with_all(figures)
}

/// A bar that is filled as far as `done`, from 0 to 1.
pub fn meter(ui: &Ui, done: f32, height: f32) -> Widget {
    let bar = |share: f32, color| {
        Widget::row(0.0)
            .size(percent(100.0 * share), px(height))
            .round(height / 2.0)
            .fill(color)
    };
    bar(1.0, ui.theme.colors.border).with(bar(done.clamp(0.0, 1.0), ui.theme.colors.accent))
}

/// The way through a long list. `names` are for back and on, and `turn` goes to a page.
pub fn pager(
    ui: &Ui,
    names: [&'static str; 2],
    page: usize,
    pages: usize,
    turn: impl Fn(usize) -> Action,
) -> Option<Widget> {
    let button = |icon, name: &'static str, to| {
        ui.icon_button(
            turn(to).within(name),
            icon,
            name,
            Look::enabled_if(to != page),
        )
    };
    (pages > 1).then(|| {
        (Widget::row(16.0)
            .centre()
            .with(button(Icon::Back, names[0], page.saturating_sub(1))))
        .with(ui.caption(format!("{} / {pages}", page + 1)))
        .with(button(Icon::Forward, names[1], (page + 1).min(pages - 1)))
    })
}
