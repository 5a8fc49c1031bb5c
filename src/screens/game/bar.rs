//! The bar over a board: what it holds, and how it lies along the top of the window.

use bevy::prelude::*;
use minefield::text::Phrase;

use crate::{
    screens::{Page, Screen, go},
    ui::{Action, Icon, Look, Shortcut, Ui, Widget},
};

pub struct Bar {
    pub leave: Widget,
    pub title: Phrase,
    pub about: Phrase,
    /// What matters most: the counter, the face and the clock.
    pub middle: Vec<Widget>,
    pub end: Vec<Widget>,
    /// A thin meter along its lower edge.
    pub strip: Option<Widget>,
}

pub fn home_button(ui: &Ui) -> Widget {
    ui.icon_button(go(Screen::Menu), Icon::Home, "play-menu", Look::Flat)
}

/// On a screen that shows no game, More is a page.
pub fn more_page_button(ui: &Ui) -> Widget {
    more_button(ui, go(Page::More))
}

pub fn more_button(ui: &Ui, action: Action) -> Widget {
    ui.icon_button(action, Icon::More, "more-title", Look::Flat)
}

impl Bar {
    pub fn new(
        leave: Widget,
        title: Phrase,
        about: Phrase,
        middle: impl IntoIterator<Item = Widget>,
        end: impl IntoIterator<Item = Widget>,
    ) -> Self {
        Self {
            leave: leave.shortcut(Shortcut::Back),
            title,
            about,
            middle: Vec::from_iter(middle),
            end: Vec::from_iter(end),
            strip: None,
        }
    }

    /// What is left of it while a toast lies in its middle. The keys of the rest still work.
    pub fn ends_only(self, more: Widget) -> Widget {
        let leave = self
            .leave
            .with_keys_of(self.middle.into_iter().chain(self.end));
        (Widget::row(0.0).justify(JustifyContent::SpaceBetween))
            .with(leave)
            .with(more)
    }

    /// A way out and a title, what matters most in the middle, and the rest at the end.
    pub fn along_top(self, ui: &Ui, more: Widget) -> Widget {
        let is_narrow = ui.metrics.is_narrow();
        let names = [
            ui.bold(self.title, if is_narrow { 13.0 } else { 16.0 }),
            ui.caption(self.about),
        ];
        let (beside, above) = match is_narrow {
            true => (None, Some(Widget::row(8.0).centre().with_all(names))),
            false => (Some(Widget::column(0.0).with_all(names)), None),
        };
        let row = three_parts(
            Widget::row(6.0).with(self.leave).with_all(beside),
            Widget::row(if is_tight(ui) { 0.0 } else { 16.0 }).with_all(self.middle),
            Widget::row(0.0).with_all(self.end).with(more),
        );
        let strip = self.strip.map(|strip| {
            Widget::column(0.0)
                .float(|node| [node.left, node.right, node.bottom] = [px(0), px(0), px(-4)])
                .with(strip)
        });
        Widget::column(2.0)
            .justify(JustifyContent::Center)
            .with_all(above)
            .with(row)
            .with_all(strip)
    }
}

/// A row whose `middle` stays in the middle while the rows on either side have room.
pub fn three_parts(start: Widget, middle: Widget, end: Widget) -> Widget {
    let side = |row: Widget| row.grow().style(|node| node.min_width = auto());
    (Widget::row(0.0).with(side(start)))
        .with(middle)
        .with(side(end).justify(JustifyContent::End))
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

/// Keeps the clock's place, so that nothing moves when the time is shown at the end.
pub fn hidden_clock(ui: &Ui, icon: Icon) -> Widget {
    let width = if ui.metrics.width() < 360.0 {
        76.0
    } else {
        84.0
    };
    (Widget::row(2.0).centre().at_least(width, 0.0))
        .with(ui.icon(icon, ui.theme.colors.muted))
        .quietly_spoken(ui.localizer.say("play-clock-hidden"))
}

fn fine_readout(
    ui: &Ui,
    icon: Icon,
    name: &'static str,
    value: i32,
    tenths: Option<u32>,
) -> Widget {
    let digits = value.to_string();
    let tenths = tenths.map(|it| format!(".{it}"));
    let fraction = tenths.as_deref().unwrap_or_default();
    let spoken = format!("{} {digits}{fraction}", ui.localizer.say(name));
    let is_slim = ui.metrics.width() < 360.0;
    let is_tight = is_tight(ui) && !ui.metrics.is_desk();
    let has_room = !is_tight || (digits.len() <= 3 && !is_slim && tenths.is_none());
    let readout = Widget::row(2.0).centre();
    let shown = ui.icon(icon, ui.theme.colors.accent);
    let readout = if ui.theme.retro && has_room {
        let segments = Widget::row(0.0).fill(Color::BLACK).pad(1.0, 1.0);
        let digits = format!("{value:03}");
        (readout.with_all((icon == Icon::Pause || icon == Icon::Play).then_some(shown)))
            .with(
                ui.edged(segments, true)
                    .with_all(digits.chars().map(|it| ui.segment_digit(it))),
            )
            .when(!ui.metrics.is_desk(), |it| it.at_least(88.0, 0.0))
    } else {
        let size = if is_tight && digits.len() + usize::from(tenths.is_some()) > 3 {
            17.0
        } else {
            22.0
        };
        (readout.at_least(if is_slim { 76.0 } else { 84.0 }, 0.0))
            .with(shown)
            .with(ui.bold(digits, size))
    };
    // Its width is fixed, so that nothing beside it moves ten times a second.
    let tenths = tenths.map(|it| ui.fixed(it, 13.0).size(px(13), auto()));
    readout.with_all(tenths).quietly_spoken(spoken)
}
