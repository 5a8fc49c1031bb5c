//! The words for a proof that is drawn on the board: a line for each group in its colour and shape, and what follows.

use bevy::prelude::*;
use minefield::{Cell, phrase, text::Phrase};

use super::{
    hud::Hud,
    spoken::{at, list},
};
use crate::{
    coach::fits_one_picture,
    modes::lesson::StartLesson,
    ui::{Icon, Look, Ui, Widget},
};

/// The lines, if such a proof is on show.
pub fn lines(ui: &Ui, hud: &Hud) -> Option<Widget> {
    let (hint, sum) = (hud.proof.hint.as_ref()?, hud.proof.sum()?);
    let line = |(color, icon): (Color, Icon), words: Widget| {
        let icon = ui
            .small_icon(icon, color)
            .style(|node| node.margin.top = px(1));
        (Widget::row(6.0).align(AlignItems::Start))
            .with(icon)
            .with(words.grow())
    };
    // Where there are many, the bounds on the board must do, until they are taken step by step.
    let is_told = |index| match hud.proof.step {
        Some(step) => step == index,
        None => fits_one_picture(sum) || (hud.hinting.walk().is_none() && sum.groups.len() <= 4),
    };
    let groups =
        (sum.groups.iter().enumerate().filter(|it| is_told(it.0))).map(|(index, group)| {
            let look = ui.theme.group(index);
            line(look, ui.note(group.text()).tint(look.0))
        });
    let conclusion = hud.proof.step.is_none().then(|| {
        let words = (hint.remark.iter().cloned()).fold(sum.conclusion(), |first, second| {
            phrase!("coach-join", first = first, second = second)
        });
        let is_by_count = sum.hub().iter().all(|it| it.cell().is_none());
        let icon = if is_by_count { Icon::Flag } else { Icon::Ring };
        line(
            (ui.theme.colors.highlight, icon),
            ui.note(words).tint(ui.theme.colors.text),
        )
    });
    let lines = Widget::column(2.0).with_all(groups).with_all(conclusion);
    Some(match aloud(hud) {
        Some(words) => lines.spoken(ui.localizer.say(words)),
        None => lines,
    })
}

/// The same with rows and columns, for a screen reader.
pub fn aloud(hud: &Hud) -> Option<Phrase> {
    let (hint, sum) = (hud.proof.hint.as_ref()?, hud.proof.sum()?);
    let name = |cells: &[Cell]| {
        let places = cells
            .iter()
            .map(|&it| at("spoken-place", &hud.viewport, it, phrase!("cell-covered")));
        list(places).unwrap_or(phrase!("spoken-unmarked"))
    };
    Some(match hud.proof.step {
        Some(step) => sum.groups[step].in_words(&name),
        None => hint.text_with(&name),
    })
}

/// Leads to the lesson that teaches the proof on show, unless that is done.
pub fn lesson_button(ui: &Ui, hud: &Hud) -> Option<Widget> {
    let name = hud.proof.hint.as_ref()?.lesson?;
    let index = hud.lessons.iter().position(|it| it.name == name)?;
    let label = phrase!("coach-lesson", title = hud.lessons[index].title.clone());
    let is_done = hud.lessons_done.lessons_done.contains(name);
    (!is_done).then(|| ui.button(StartLesson(index), Icon::Learn, label, Look::Plain))
}
