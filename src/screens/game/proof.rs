//! The words for a proof that is drawn on the board: a line for each group in its colour and shape, and what follows.

use bevy::prelude::*;
use minefield::{Cell, coach::Source, phrase, text::Phrase};

use super::{
    hud::Hud,
    spoken::{at, list},
};
use crate::{
    modes::lesson::StartLesson,
    states::Screen,
    ui::{Icon, Look, Ui, Widget},
};

/// The most groups that get a line each, where no steps are on offer.
const MOST_TOLD: usize = 8;

/// The lines, if such a proof is on show.
pub fn lines(ui: &Ui, hud: &Hud) -> Option<Widget> {
    let (hint, sum) = (hud.proof.hint.as_ref()?, hud.proof.sum()?);
    let line = |(color, icon): (Color, Icon), words: Widget| {
        let icon = ui
            .small_icon(icon, color)
            .float(|node| (node.left, node.top) = (px(0), px(1)));
        (Widget::column(0.0).style(|node| node.padding.left = px(22)))
            .with(icon)
            .with(words)
    };
    let said = ui.localizer.say(aloud(hud)?);
    // Where there are many, the bounds on the board must do, until they are taken step by step.
    let is_told = |index| match hud.proof.step {
        Some(step) => step == index,
        None => !hud.proof.is_summary && sum.groups.len() <= MOST_TOLD,
    };
    let groups =
        (sum.groups.iter().enumerate().filter(|it| is_told(it.0))).map(|(index, group)| {
            let (look, words) = (ui.theme.group(index), ui.note(group.text()));
            match hud.proof.step {
                Some(_) => line(look, words.tint(look.0).spoken(said.clone())),
                None => line(
                    look,
                    words
                        .tint(look.0)
                        .quietly_spoken(ui.localizer.say(group.in_words(&|it| places(hud, it)))),
                ),
            }
        });
    let conclusion = hint
        .conclusion()
        .filter(|_| hud.proof.step.is_none())
        .map(|words| {
            let icon = if sum.hub() == [Source::Total] {
                Icon::Flag
            } else {
                Icon::Ring
            };
            line(
                (ui.theme.colors.highlight, icon),
                ui.note(words)
                    .tint(ui.theme.colors.text)
                    .spoken(said.clone()),
            )
        });
    let lines = Widget::column(2.0).with_all(groups).with_all(conclusion);
    Some(match most_height(ui, hud) {
        Some(most) => ui.scrolling(lines).style(|node| node.max_height = px(most)),
        None => lines,
    })
}

/// The room above and below the proof's picture, in the units of widgets.
pub fn room_around(ui: &Ui, hud: &Hud) -> Option<[f32; 2]> {
    let (picture, room) = (hud.proof.extent(&hud.viewport)?, hud.viewport.room());
    Some([picture.min.y - room.min.y, room.max.y - picture.max.y].map(|it| it / ui.metrics.scale))
}

/// The height past which the lines scroll, so that they keep off the picture and on the screen. A desk's panel scrolls as a whole.
fn most_height(ui: &Ui, hud: &Hud) -> Option<f32> {
    const LEAST: f32 = 90.0;
    let (height, [above, below]) = (ui.metrics.size.y, room_around(ui, hud)?);
    Some(match **hud.screen {
        Screen::Playing | Screen::GameOver if ui.metrics.is_desk() => return None,
        Screen::GameOver | Screen::Replay if ui.metrics.is_short() => height - 270.0,
        _ if ui.metrics.is_short() => height - 150.0,
        Screen::Replay => (height / 4.0).max(LEAST),
        Screen::GameOver => (above.max(below) - 100.0).clamp(LEAST, height / 3.0),
        _ if hud.hinting.walk().is_some() => (above.max(below) - 64.0).clamp(LEAST, height / 3.0),
        _ => (above.max(below) - 16.0).clamp(LEAST, height / 3.0),
    })
}

fn places(hud: &Hud, cells: &[Cell]) -> Phrase {
    let places = cells
        .iter()
        .map(|&it| at("spoken-place", &hud.viewport, it, phrase!("cell-covered")));
    list(places).unwrap_or(phrase!("spoken-unmarked"))
}

/// The same with rows and columns, for a screen reader.
pub fn aloud(hud: &Hud) -> Option<Phrase> {
    let (hint, sum) = (hud.proof.hint.as_ref()?, hud.proof.sum()?);
    let name = |cells: &[Cell]| places(hud, cells);
    Some(match hud.proof.step {
        Some(step) => sum.groups[step].in_words(&name),
        None => hint.text_with(&name),
    })
}

/// Leads to the lesson that teaches the proof on show, unless that is done or the button would cover the picture.
pub fn lesson_button(ui: &Ui, hud: &Hud) -> Option<Widget> {
    const ROOM_NEEDED: f32 = 210.0;
    let name = hud.proof.hint.as_ref()?.lesson?;
    let index = hud.lessons.iter().position(|it| it.name == name)?;
    let has_room = !ui.metrics.is_narrow()
        || room_around(ui, hud).is_none_or(|it| it[0].max(it[1]) >= ROOM_NEEDED);
    let is_wanted = has_room && !hud.lessons_done.lessons_done.contains(name);
    is_wanted.then(|| ui.button(StartLesson(index), Icon::Learn, "coach-lesson", Look::Plain))
}
