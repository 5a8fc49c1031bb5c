//! All the wins of one kind over time, as bars.

use bevy::prelude::*;
use minefield::{phrase, text::Phrase};

use super::row::date_of;
use crate::{
    i18n::readable_time,
    screens::{game::figures, pages::page::section},
    storage::{Measure, Summary},
    ui::{Ui, Widget},
};

const BARS: usize = 40;
/// How many of the latest wins make the average.
const LATEST: usize = 10;

pub(super) fn in_words(ui: &Ui, measure: Measure, value: f64) -> String {
    match measure {
        Measure::Time => ui.localizer.say(readable_time(value.round() as u32)),
        Measure::Speed => ui
            .localizer
            .say(phrase!("records-speed", speed = figures::speed(value))),
        Measure::Efficiency => figures::efficiency(value),
    }
}

pub(super) fn chart(ui: &Ui, title: Phrase, wins: &[Summary], measure: Measure) -> Option<Widget> {
    let (colors, values) = (
        &ui.theme.colors,
        Vec::from_iter(wins.iter().filter_map(|it| measure.of(it))),
    );
    let ([first, .., last], [_, _, ..]) = (wins, &values[..]) else {
        return None;
    };
    let mean = |some: &[f64]| some.iter().sum::<f64>() / some.len() as f64;
    let each = values.len().div_ceil(BARS);
    let heights = Vec::from_iter(values.rchunks(each).rev().map(mean));
    let highest = heights.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
    let (top, labels) = match measure {
        Measure::Time => {
            let seconds = (highest / 1000.0).ceil();
            (
                seconds * 1000.0,
                [seconds, 0.0].map(|it| ui.localizer.say(phrase!("time-seconds", seconds = it))),
            )
        }
        Measure::Speed => (highest, [figures::speed(highest), "0".into()]),
        Measure::Efficiency => (highest, [highest, 0.0].map(figures::efficiency)),
    };
    let bars = heights.iter().map(|height| {
        (Widget::row(0.0)
            .grow()
            .round(ui.theme.corner / 4.0)
            .fill(colors.accent))
        .style(|node| {
            (node.height, node.max_width) = (percent((100.0 * height / top).max(2.0)), px(28))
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
        .justify(JustifyContent::SpaceBetween)
        .align(AlignItems::End)
        .with_all(labels.map(|it| ui.caption(it)));
    let latest = &values[values.len().saturating_sub(LATEST)..];
    let [from, to] = [first, last].map(|it| date_of(ui, it, "%Y-%m-%d"));
    let rows = [
        Widget::row(8.0).with(axis).with(plot.with_all(bars)),
        ui.text(phrase!(
            "records-average",
            count = latest.len(),
            value = in_words(ui, measure, mean(latest))
        )),
        ui.note(phrase!(
            "records-chart-about",
            each = each,
            from = from,
            to = to
        )),
    ];
    Some(section(ui, title, rows))
}
