//! The times of the latest wins, as bars.

use bevy::prelude::*;
use minefield::{phrase, text::Phrase};

use crate::{
    i18n::exact_time,
    screens::page::section,
    ui::{Ui, Widget},
};

const BARS: usize = 40;

pub(super) fn chart(ui: &Ui, title: Phrase, times: &[u32]) -> Widget {
    let (colors, times) = (&ui.theme.colors, &times[times.len().saturating_sub(BARS)..]);
    let (fastest, slowest) = times
        .iter()
        .fold((u32::MAX, 1), |(min, max), &ms| (min.min(ms), max.max(ms)));
    let bars = times.iter().map(|&ms| {
        (Widget::row(0.0).grow().round(ui.theme.corner / 4.0))
            .fill(colors.accent)
            .style(|node| {
                (node.height, node.max_width) = (
                    percent(
                        (100.0 * ms as f32 / (slowest.div_ceil(1000) as f32 * 1000.0)).max(2.0),
                    ),
                    px(28),
                )
            })
    });
    let plot = Widget::row(2.0)
        .grow()
        .border(0.0, colors.border)
        .style(|node| {
            (node.align_items, node.height, node.border) =
                (AlignItems::End, px(110), px(1).vertical());
        });
    let axis = (Widget::column(0.0).size(auto(), px(110)))
        .style(|node| {
            (node.justify_content, node.align_items) =
                (JustifyContent::SpaceBetween, AlignItems::End)
        })
        .with_all(
            [slowest.div_ceil(1000), 0]
                .map(|seconds| ui.caption(phrase!("time-seconds", seconds = seconds))),
        );
    let about = phrase!(
        "records-chart-about",
        count = times.len(),
        fastest = exact_time(fastest),
        slowest = exact_time(slowest)
    );
    section(
        ui,
        title,
        [
            Widget::row(8.0).with(axis).with(plot.with_all(bars)),
            ui.note(about),
        ],
    )
}
