//! What all screens with a board share: a bar on top, room for the board, and a dock of tools.

use bevy::prelude::*;
use minefield::text::Phrase;

use crate::ui::{Region, Ui, Widget};

/// The room that a dock keeps for itself: its height, or its width beside the board on a short screen.
/// If it needs more, it lies over the board, which therefore stays where it is.
pub struct DockRoom {
    pub wide: f32,
    pub narrow: f32,
    pub short: f32,
}

impl DockRoom {
    pub const PLAY: Self = Self {
        wide: 104.0,
        narrow: 60.0,
        short: 60.0,
    };

    /// For a dock that always has something to say.
    pub const WORDY: Self = Self {
        wide: 132.0,
        narrow: 170.0,
        short: SIDE_WIDTH,
    };
}

/// The width of text in a dock that is beside the board.
pub const SIDE_WIDTH: f32 = 264.0;

pub fn board_layout(ui: &Ui, bar: Widget, board: Widget, room: DockRoom, dock: Widget) -> Widget {
    let (metrics, background) = (*ui.metrics, ui.theme.colors.background);
    let bar = bar.fill(ui.theme.colors.panel).pad(
        if metrics.is_small() { 6.0 } else { 12.0 },
        if metrics.is_short() { 2.0 } else { 6.0 },
    );
    let board = board.grow().region(Region::Playfield);
    let dock = dock
        .region(Region::Dock)
        .fill(background)
        .pad(8.0, if metrics.is_short() { 4.0 } else { 8.0 })
        .when(!metrics.is_small(), |it| {
            it.style(|node| node.padding.top = px(0))
        });
    let screen = Widget::column(0.0).cover().with(bar);
    if metrics.is_short() {
        let dock = dock.float(|node| {
            [node.top, node.bottom, node.right] = [px(0); 3];
            node.min_width = px(room.short);
        });
        let beside = Widget::column(0.0).size(px(room.short), auto()).with(dock);
        screen.with(
            Widget::spacer()
                .style(|node| node.flex_direction = FlexDirection::Row)
                .with(board)
                .with(beside),
        )
    } else {
        let height = if metrics.is_narrow() {
            room.narrow
        } else {
            room.wide
        };
        let dock = dock.float(|node| {
            [node.left, node.right, node.bottom] = [px(0); 3];
            node.min_height = px(height);
        });
        screen
            .with(board)
            .with(Widget::column(0.0).size(auto(), px(height)).with(dock))
    }
}

/// A dock of what the coach says, if anything, and then the tools.
pub fn dock(ui: &Ui, speech: Option<Widget>, tools: impl IntoIterator<Item = Widget>) -> Widget {
    let gap = if ui.metrics.is_small() { 4.0 } else { 8.0 };
    if ui.metrics.is_short() {
        let speech = speech.map(|it| it.size(px(SIDE_WIDTH - 64.0), auto()));
        Widget::row(6.0)
            .with_all(speech)
            .with(Widget::column(gap).with_all(tools))
    } else {
        (Widget::column(6.0)
            .centre()
            .style(|node| node.justify_content = JustifyContent::End))
        .with_all(speech.map(|it| it.width_up_to(960.0)))
        .with(
            Widget::row(gap)
                .centre()
                .size(percent(100), auto())
                .with_all(tools),
        )
    }
}

/// A sentence or two from the coach, which screen readers read out.
pub fn speech(ui: &Ui, words: Phrase, is_large: bool) -> Widget {
    let words = ui.localizer.say(words);
    let text = if is_large {
        ui.large_text(words.clone())
    } else {
        ui.text(words.clone())
    };
    (Widget::column(0.0)
        .style(|node| (node.min_height, node.justify_content) = (px(44), JustifyContent::Center)))
    .with(text.centre_lines().spoken(words))
}
