//! The bar over a board.

use bevy::prelude::*;
use minefield::text::Phrase;

use super::{Page, Screen, go};
use crate::ui::{Icon, Look, Shortcut, Ui, Widget};

pub fn home_button(ui: &Ui) -> Widget {
    ui.icon_button(go(Screen::Menu), Icon::Home, "play-menu", Look::Flat)
}

/// A way out and a title, what matters most in the middle, and the rest at the end.
pub fn bar(
    ui: &Ui,
    leave: Widget,
    title: Phrase,
    about: Phrase,
    middle: impl IntoIterator<Item = Widget>,
    end: impl IntoIterator<Item = Widget>,
) -> Widget {
    let is_narrow = ui.metrics.is_narrow();
    let names = [
        ui.bold(title, if is_narrow { 13.0 } else { 16.0 }),
        ui.caption(about),
    ];
    let (beside, above) = match is_narrow {
        true => (None, Some(Widget::row(8.0).centre().with_all(names))),
        false => (Some(Widget::column(0.0).with_all(names)), None),
    };
    let side = |gap| {
        Widget::row(gap)
            .grow()
            .style(|node| node.min_width = auto())
    };
    let more = ui.icon_button(go(Page::More), Icon::More, "more-title", Look::Flat);
    let row = Widget::row(0.0)
        .with(
            side(6.0)
                .with(leave.shortcut(Shortcut::Back))
                .with_all(beside),
        )
        .with(Widget::row(if is_tight(ui) { 0.0 } else { 16.0 }).with_all(middle))
        .with(
            side(0.0)
                .justify(JustifyContent::End)
                .with_all(end)
                .with(more),
        );
    Widget::column(2.0)
        .justify(JustifyContent::Center)
        .with_all(above)
        .with(row)
}

/// Lays a thin `strip` along the lower edge of `bar`.
pub fn with_strip(bar: Widget, strip: Widget) -> Widget {
    let holder = Widget::column(0.0)
        .float(|node| [node.left, node.right, node.bottom] = [px(0), px(0), px(-4)]);
    bar.with(holder.with(strip))
}

/// Whether the clock has to be the pause button too.
pub fn is_tight(ui: &Ui) -> bool {
    ui.metrics.width() < 760.0
}

pub fn readout(ui: &Ui, icon: Icon, name: &'static str, value: i32) -> Widget {
    fine_readout(ui, icon, name, value, None)
}

/// The seconds, and the tenths if the player wants them.
pub fn clock(ui: &Ui, icon: Icon, ms: u32) -> Widget {
    fine_readout(
        ui,
        icon,
        "play-clock",
        (ms / 1000) as i32,
        ui.settings.shows_tenths.then_some(ms / 100 % 10),
    )
}

fn fine_readout(
    ui: &Ui,
    icon: Icon,
    name: &'static str,
    value: i32,
    tenths: Option<u32>,
) -> Widget {
    let digits = value.to_string();
    let spoken = format!("{} {digits}", ui.localizer.say(name));
    let is_slim = ui.metrics.width() < 360.0;
    let has_room = !is_tight(ui) || (digits.len() <= 3 && !is_slim && tenths.is_none());
    let readout = Widget::row(2.0)
        .centre()
        .at_least(if is_slim { 76.0 } else { 88.0 }, 0.0);
    let shown = ui.icon(icon, ui.theme.colors.accent);
    let readout = if ui.theme.retro && has_room {
        let segments = Widget::row(0.0)
            .fill(Color::srgb(0.08, 0.0, 0.0))
            .pad(1.0, 2.0);
        let digits = format!("{value:03}");
        (readout.with_all((icon == Icon::Pause || icon == Icon::Play).then_some(shown))).with(
            ui.edged(segments, true)
                .with_all(digits.chars().map(|it| ui.segment_digit(it))),
        )
    } else {
        let size = if is_tight(ui) && digits.len() + usize::from(tenths.is_some()) > 3 {
            17.0
        } else {
            22.0
        };
        readout.with(shown).with(ui.bold(digits, size))
    };
    // Its width is fixed, so that nothing beside it moves ten times a second.
    let tenths = tenths.map(|it| ui.fixed(format!(".{it}"), 13.0).size(px(13), auto()));
    readout.with_all(tenths).quietly_spoken(spoken)
}
