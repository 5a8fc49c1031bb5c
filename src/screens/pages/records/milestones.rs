//! The milestones that are earned, and how to earn the rest.

use bevy::prelude::*;
use minefield::phrase;

use crate::{
    modes::milestones::{MILESTONES, Milestone, Milestones},
    screens::{
        Page, add_page, go,
        pages::page::{entry, meter, page},
    },
    ui::{Icon, Ui, Widget},
};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Milestones, view);
}

fn count(milestones: &Milestones) -> usize {
    MILESTONES.iter().filter(|it| milestones.has(it)).count()
}

/// What leads here from Records. It names one that is still to be earned.
pub(super) fn card(ui: &Ui, milestones: &Milestones) -> Widget {
    let tally = phrase!(
        "milestones-count",
        earned = count(milestones),
        all = MILESTONES.len()
    );
    let about = match MILESTONES.iter().find(|it| !milestones.has(it)) {
        Some(next) => phrase!("milestones-next", count = tally, next = next.about()),
        None => tally,
    };
    entry(
        ui,
        go(Page::Milestones),
        Icon::Medal,
        "milestones",
        Some(about),
    )
}

fn view(ui: Ui, milestones: Res<Milestones>) -> Widget {
    let done = count(&milestones) as f32 / MILESTONES.len() as f32;
    let all = MILESTONES.iter().map(|it| row(&ui, it, milestones.has(it)));
    let all = Widget::grid(if ui.metrics.is_narrow() { 1 } else { 2 }, 8.0).with_all(all);
    page(
        &ui,
        "milestones",
        [meter(&ui, done, 8.0), ui.note("milestones-about"), all],
    )
}

fn row(ui: &Ui, milestone: &Milestone, is_earned: bool) -> Widget {
    let colors = &ui.theme.colors;
    let disc = (Widget::row(0.0).centre().size(px(44), px(44))).round(2.0 * ui.theme.corner);
    let disc = match is_earned {
        true => disc
            .fill(colors.accent)
            .with(ui.icon(Icon::Medal, colors.on_accent)),
        false => disc.border(2.0, colors.border),
    };
    let said = phrase!(
        "milestones-state",
        name = milestone.title(),
        earned = u32::from(is_earned)
    );
    let title = (ui.large_text(milestone.title()))
        .tint(if is_earned { colors.text } else { colors.muted })
        .quietly_spoken(ui.localizer.say(said));
    let words = Widget::column(0.0)
        .grow()
        .with(title)
        .with(ui.note(milestone.about()));
    ui.card(Widget::row(12.0))
        .pad(10.0, 8.0)
        .with(disc)
        .with(words)
}
