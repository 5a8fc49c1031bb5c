//! The result of a game, in the dock, so that the whole board can still be studied.

use bevy::prelude::*;
use minefield::{metrics::GameMetrics, text::Phrase};

use super::{
    Screen,
    board_layout::{DockRoom, SIDE_WIDTH, board_layout},
    go,
};
use crate::{
    coach::Ending,
    i18n::exact_time,
    modes::{PlayAgain, replay::ReviewThisGame},
    ui::{Action, Icon, Look, Shortcut, Ui, Widget},
};

/// What a mode says of a game that has ended.
pub struct Verdict {
    pub headline: Widget,
    pub remark: Option<Phrase>,
    pub figures: Option<Widget>,
    pub buttons: Vec<Widget>,
}

pub fn screen(ui: &Ui, bar: Widget, verdict: Verdict) -> Widget {
    let Verdict {
        headline,
        remark,
        figures,
        buttons,
    } = verdict;
    let remark = remark.map(|words| {
        ui.text(&words)
            .centre_lines()
            .spoken(ui.localizer.say(words))
    });
    let dock = Widget::column(6.0).style(|node| node.justify_content = JustifyContent::Center);
    let dock = if ui.metrics.is_small() {
        let buttons = buttons
            .into_iter()
            .map(|it| it.style(|node| node.flex_grow = 1.0));
        (dock.when(ui.metrics.is_short(), |it| {
            it.size(px(SIDE_WIDTH + 24.0), auto())
        }))
        .with(headline)
        .with_all(remark)
        .with_all(figures.map(|it| {
            it.style(|node| {
                (node.justify_content, node.column_gap) = (JustifyContent::SpaceAround, px(0))
            })
        }))
        .with(Widget::row(4.0).wrap().with_all(buttons))
    } else {
        let row = Widget::row(24.0)
            .centre()
            .wrap()
            .style(|node| node.row_gap = px(4));
        dock.with_all(remark).with(
            row.with(headline)
                .with_all(figures)
                .with(Widget::row(8.0).with_all(buttons)),
        )
    };
    board_layout(ui, bar, Widget::column(0.0), DockRoom::PLAY, dock)
}

/// "You won!" or "You lost".
pub fn own_title(ending: &Ending) -> &'static str {
    if ending.is_won() {
        "over-won"
    } else {
        "over-lost"
    }
}

pub fn headline(ui: &Ui, ending: &Ending, title: &'static str, shows_time: bool) -> Widget {
    let colors = &ui.theme.colors;
    let color = if ending.is_won() {
        colors.good
    } else {
        colors.bad
    };
    let time = exact_time(ending.metrics.time_ms);
    let spoken = format!("{} {}", ui.localizer.say(title), ui.localizer.say(&time));
    let line = (Widget::row(10.0).with(ui.bold(title, 22.0).tint(color)))
        .with_all(shows_time.then(|| ui.bold(time, 22.0)));
    Widget::column(0.0).centre().spoken(spoken).with(line)
}

pub fn figures(ui: &Ui, metrics: &GameMetrics) -> Widget {
    let or_dash = |value: Option<String>| value.unwrap_or("–".into());
    let bbbv = match (metrics.solved_bbbv, metrics.board.bbbv) {
        (solved, all) if solved < all => format!("{solved}/{all}"),
        (_, all) => all.to_string(),
    };
    Widget::row(12.0)
        .with(ui.figure("figure-bbbv", bbbv))
        .with(ui.figure(
            "figure-speed",
            or_dash(metrics.bbbv_per_second().map(|it| format!("{it:.2}"))),
        ))
        .with(ui.figure("figure-clicks", metrics.clicks.total().to_string()))
        .with(ui.figure(
            "figure-efficiency",
            or_dash(metrics.efficiency().map(|it| format!("{:.0}%", it * 100.0))),
        ))
        .with(ui.figure("figure-zini", metrics.board.zini.to_string()))
}

pub fn primary(
    ui: &Ui,
    action: impl Into<Action>,
    icon: Option<Icon>,
    label: &'static str,
) -> Widget {
    ui.button(
        action.into().within(Screen::GameOver),
        icon,
        label,
        Look::Primary,
    )
    .shortcut(Shortcut::Default)
}

pub fn again_button(ui: &Ui) -> Widget {
    primary(ui, PlayAgain, None, "over-again")
}

pub fn review_button(ui: &Ui) -> Widget {
    ui.tool(ReviewThisGame, Icon::Review, "over-review", Look::Plain)
}

/// Beside the board there is no room to repeat the bar's button.
pub fn menu_button(ui: &Ui) -> Option<Widget> {
    let menu = go(Screen::Menu).within(Screen::GameOver);
    (!ui.metrics.is_short()).then(|| ui.icon_button(menu, Icon::Home, "play-menu", Look::Plain))
}
