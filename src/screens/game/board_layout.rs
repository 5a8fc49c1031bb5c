//! A screen that the board fills: a bar on top, room for the board, and a dock of tools. It is how a phone shows a
//! game, and how any window shows a replay or a position.

use bevy::prelude::*;
use minefield::text::Phrase;

use super::{bar::Bar, hud::Hud, proof};
use crate::{
    board_view::Viewport,
    states::Screen,
    ui::{Region, Ui, UiMetrics, Widget},
};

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
        narrow: 64.0,
        short: 124.0,
    };

    /// For a dock that always has something to say.
    pub const WORDY: Self = Self {
        wide: 132.0,
        narrow: 170.0,
        short: SIDE_WIDTH + 52.0,
    };
}

/// The width of text in a dock that is beside the board.
pub const SIDE_WIDTH: f32 = 264.0;

const USUAL_TOAST_HEIGHT: f32 = 80.0;

fn bar_height(metrics: UiMetrics) -> f32 {
    match (metrics.is_narrow(), metrics.is_short()) {
        (true, _) => 68.0,
        (_, true) => 48.0,
        _ => 56.0,
    }
}

/// What a small screen leaves for the cells of the player's own game.
pub fn room_for_cells(metrics: UiMetrics) -> Vec2 {
    let dock = match metrics.is_short() {
        true => Vec2::X * DockRoom::PLAY.short,
        false => Vec2::Y * DockRoom::PLAY.narrow,
    };
    metrics.size - dock - Vec2::Y * bar_height(metrics) - 2.0 * Viewport::margin(metrics)
}

/// What lies over the middle of the board.
pub fn playfield(cards: impl IntoIterator<Item = Widget>) -> Widget {
    Widget::row(0.0)
        .grow()
        .centre()
        .pad(12.0, 4.0)
        .with_all(cards)
}

/// A toast in the bar, if above the board it would lie on cells and take the clicks that are meant for them.
fn toast_in_bar(ui: &Ui, hud: &Hud) -> Option<Widget> {
    let free_above = (hud.viewport.board().min.y - hud.viewport.room().min.y) / ui.metrics.scale;
    let takes_clicks = *hud.screen != Screen::Replay;
    let toast = (ui.slim_toast()).filter(|_| takes_clicks && free_above < USUAL_TOAST_HEIGHT)?;
    let beside_button = if ui.metrics.is_small() { 54 } else { 60 };
    Some(toast.float(|node| {
        (node.left, node.right) = (px(beside_button), px(beside_button));
        (node.top, node.min_height) = (px(0), px(bar_height(*ui.metrics)));
    }))
}

pub fn board_layout(
    ui: &Ui,
    hud: &Hud,
    bar: Bar,
    more: Widget,
    board: Widget,
    room: DockRoom,
    dock: Widget,
) -> Widget {
    let (metrics, background) = (*ui.metrics, ui.theme.colors.background);
    let toast_in_bar = toast_in_bar(ui, hud);
    let (bar, toast_above) = match toast_in_bar {
        Some(_) => (bar.ends_only(more), Widget::column(0.0)),
        None => (bar.along_top(ui, more), ui.toast()),
    };
    let bar = (bar
        .fill(ui.theme.colors.panel)
        .size(auto(), px(bar_height(metrics))))
    .pad(if metrics.is_small() { 6.0 } else { 12.0 }, 0.0);
    let board = (board.inside(Widget::column(0.0).with(toast_above)).grow())
        .at_least(0.0, 0.0)
        .region(Region::Playfield { is_framed: false });
    let dock = dock
        .region(Region::Dock)
        .fill(background)
        .pad(8.0, if metrics.is_short() { 4.0 } else { 8.0 })
        .when(!metrics.is_small(), |it| {
            it.style(|node| node.padding.top = px(0))
        });
    let screen = Widget::column(0.0).cover().with(bar);
    let screen = if metrics.is_short() {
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
    };
    screen.with_all(toast_in_bar)
}

/// A dock of what the coach says, if anything, and then the tools.
pub fn dock(ui: &Ui, speech: Option<Widget>, tools: impl IntoIterator<Item = Widget>) -> Widget {
    let gap = if ui.metrics.is_small() { 4.0 } else { 8.0 };
    if ui.metrics.is_short() {
        let speech = speech.map(|it| it.size(px(SIDE_WIDTH - 24.0), auto()));
        Widget::row(6.0)
            .justify(JustifyContent::End)
            .with_all(speech)
            .with(side_tools(tools.into_iter().collect()))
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

/// A column of tools, or two where one would be too tall.
pub fn side_tools(tools: Vec<Widget>) -> Widget {
    match tools.len() {
        ..=3 => Widget::column(4.0),
        _ => Widget::grid(2, 4.0).size(px(DockRoom::PLAY.short - 16.0), auto()),
    }
    .with_all(tools)
}

/// The tool that matters most takes what room is left.
pub fn widest(ui: &Ui, tool: Widget) -> Widget {
    match ui.metrics.is_short() {
        true => tool.style(|node| node.grid_column = GridPlacement::start_end(1, -1)),
        false => tool.style(|node| (node.flex_grow, node.max_width) = (1.0, px(180))),
    }
}

/// A sentence or two from the coach, which screen readers read out. The lines of a proof that is drawn follow them,
/// or for a hint, take their place.
pub fn speech(ui: &Ui, hud: &Hud, words: Phrase, is_large: bool) -> Widget {
    let lines = match proof::lines(ui, hud) {
        Some(lines) if hud.hinting.step() > 0 => return lines,
        lines => lines,
    };
    let said = ui.localizer.say(super::aloud::pointing(hud, words.clone()));
    let text = if is_large {
        ui.large_text(words)
    } else {
        ui.text(words)
    };
    (Widget::column(0.0)
        .style(|node| (node.min_height, node.justify_content) = (px(44), JustifyContent::Center)))
    .with(text.centre_lines().spoken(said))
    .with_all(lines)
}
