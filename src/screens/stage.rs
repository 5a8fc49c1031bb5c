//! What all screens with a board share: a bar on top, room for the board, and a dock of tools.

use bevy::prelude::*;

use crate::theme::{Part, Ui, Widget};

/// The room that a dock keeps for itself: its height, or its width beside the board on a short screen.
/// If it needs more, it lies over the board, which therefore stays where it is.
pub struct Slot {
    pub wide: f32,
    pub narrow: f32,
    pub short: f32,
}

impl Slot {
    pub const PLAY: Self = Self {
        wide: 104.0,
        narrow: 60.0,
        short: 60.0,
    };
}

/// The width of text in a dock that is beside the board.
pub const SIDE_WIDTH: f32 = 264.0;

pub fn stage(ui: &Ui, bar: Widget, board: Widget, slot: Slot, dock: Widget) -> Widget {
    let (space, background) = (*ui.space, ui.theme.colors.background);
    let bar = bar.fill(ui.theme.colors.panel).pad(
        if space.is_small() { 6.0 } else { 12.0 },
        if space.is_short() { 2.0 } else { 6.0 },
    );
    let board = board.grow().part(Part::Board);
    let dock = dock
        .part(Part::Dock)
        .fill(background)
        .pad(8.0, if space.is_short() { 4.0 } else { 8.0 })
        .when(!space.is_small(), |it| {
            it.style(|node| node.padding.top = px(0))
        });
    let screen = Widget::column(0.0).cover().with(bar);
    if space.is_short() {
        let dock = dock.float(|node| {
            [node.top, node.bottom, node.right] = [px(0); 3];
            node.min_width = px(slot.short);
        });
        let beside = Widget::column(0.0).size(px(slot.short), auto()).with(dock);
        screen.with(
            Widget::spacer()
                .style(|node| node.flex_direction = FlexDirection::Row)
                .with(board)
                .with(beside),
        )
    } else {
        let height = if space.is_narrow() {
            slot.narrow
        } else {
            slot.wide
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
pub fn dock(ui: &Ui, speech: Option<Widget>, tools: Vec<Widget>) -> Widget {
    let gap = if ui.space.is_small() { 4.0 } else { 8.0 };
    if ui.space.is_short() {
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
pub fn speech(ui: &Ui, words: String, is_large: bool) -> Widget {
    let text = if is_large {
        ui.large_text(words.clone())
    } else {
        ui.text(words.clone())
    };
    (Widget::column(0.0)
        .style(|node| (node.min_height, node.justify_content) = (px(44), JustifyContent::Center)))
    .with(text.centre_lines().spoken(words))
}
