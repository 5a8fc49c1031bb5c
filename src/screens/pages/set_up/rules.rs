//! The mode and the grade of a new game, and what they promise.

use bevy::prelude::*;
use minefield::{Grade, Mode, Size, phrase, text::Phrase};

use super::named;
use crate::{
    i18n::{MODES, mode_name},
    modes::own_game::grade_for,
    screens::options,
    storage::History,
    ui::{Action, Kind, Look, Ui, Widget},
};

/// Those that a board of `size` would be dealt in are chosen.
pub(super) fn choices(ui: &Ui, size: Size, history: &History) -> Widget {
    let modes = MODES.map(|mode| (mode, mode_name(mode)));
    let choose = |world: &mut World, mode: Mode| options::choose(world, |it| it.mode = mode);
    Widget::column(if ui.metrics.is_small() { 2.0 } else { 10.0 })
        .with(named(
            ui,
            "set-up-luck",
            ui.choice("mode", modes, ui.settings.in_force().mode, choose),
        ))
        .with(named(
            ui,
            "set-up-logic",
            grades(ui, size, grade_for(size, &ui.settings, history)),
        ))
}

pub(super) fn in_words(ui: &Ui, size: Size, history: &History) -> Phrase {
    let about = |name: Phrase| Phrase::new(format!("{}-about", name.id()));
    match grade_for(size, &ui.settings, history) {
        Grade::Any => about(mode_name(ui.settings.in_force().mode)),
        _ if ui.settings.grade.is_none() => phrase!("set-up-first-boards"),
        grade => about(grade.title()),
    }
}

/// Only No guessing has grades, and not all on every shape. The others stay in their place, so that nothing moves.
fn grades(ui: &Ui, size: Size, chosen: Grade) -> Widget {
    let chips = Grade::ALL.iter().map(|&grade| {
        let is_enabled = ui.settings.in_force().mode == Mode::NoGuess && grade.is_offered_on(size);
        let choose = Action::set(grade, move |settings, _| settings.grade = Some(grade));
        let (is_chosen, colors) = (is_enabled && chosen == grade, &ui.theme.colors);
        let ink = match (is_enabled, is_chosen) {
            (false, _) => ui.ink(Look::Disabled),
            (_, true) => colors.accent,
            _ => colors.muted,
        };
        let underline = (Widget::row(0.0).size(px(24), px(3)).round(2.0)).fill(if is_chosen {
            ink
        } else {
            Color::NONE
        });
        (ui.pressable(choose, grade.title(), Look::Flat)
            .stack(2.0)
            .pad(4.0, 0.0))
        .control(|control| (control.kind, control.enabled) = (Kind::Toggle(is_chosen), is_enabled))
        .style(|node| node.flex_grow = 1.0)
        .with(ui.bold(grade.title(), 14.0).tint(ink))
        .with(underline)
    });
    Widget::row(0.0).wrap().with_all(chips)
}
