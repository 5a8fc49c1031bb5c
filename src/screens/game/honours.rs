//! The streak and the milestones on a result, and how each honour lands there.

use bevy::prelude::*;
use minefield::phrase;

use crate::{
    modes::{
        honours::{Honour, Honours},
        milestones::{Milestone, Milestones},
    },
    ui::{Icon, Ui, Widget},
};

/// It keeps its room from the start, so that nothing else moves.
pub fn landing(widget: Widget, honours: &Honours, honour: Honour) -> Widget {
    let landed = honours.landed(honour);
    let height = 14.0 * (1.0 - EaseFunction::BackOut.sample_clamped(landed));
    widget.fade(landed).style(|node| node.bottom = px(height))
}

pub fn badges(ui: &Ui, honours: &Honours, milestones: &Milestones) -> Vec<Widget> {
    let colors = &ui.theme.colors;
    let badge = |honour, icon, color: Color, words: String| {
        let row = (Widget::row(6.0).pad(8.0, 4.0).round(ui.theme.corner))
            .fill(color.mix(&colors.panel, 0.88))
            .with(ui.icon(icon, color))
            .with(
                ui.note(words.clone())
                    .tint(colors.text)
                    .grow()
                    .spoken(words),
            );
        landing(row, honours, honour)
    };
    let streak = honours.streak.map(|days| {
        let words = phrase!(
            "over-streak",
            days = days,
            weeks = days.div_ceil(7),
            to_go = (7 - days % 7) % 7
        );
        badge(
            Honour::Streak,
            Icon::Flame,
            colors.highlight,
            ui.localizer.say(words),
        )
    });
    let earned = Vec::from_iter(milestones.just_earned());
    let name = |it: &&Milestone| match earned.len() {
        1 => phrase!("milestones-named", name = it.title(), about = it.about()),
        _ => it.title(),
    };
    let names = Vec::from_iter(earned.iter().map(|it| ui.localizer.say(name(it))));
    let milestones = (!names.is_empty()).then(|| {
        let words = phrase!(
            "over-milestones",
            count = names.len(),
            names = names.join(" · ")
        );
        badge(
            Honour::Milestones,
            Icon::Medal,
            colors.accent,
            ui.localizer.say(words),
        )
    });
    streak.into_iter().chain(milestones).collect()
}
