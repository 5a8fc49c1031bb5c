//! The way to Skills and Practice, and the list of lessons.

use bevy::prelude::*;

use minefield::phrase;

use super::page::{entry, page};
use crate::{
    coach::SkillsReport,
    modes::{
        lesson::{LessonProgress, Lessons, StartLesson},
        practice::Practise,
    },
    screens::{Page, add_page, go},
    ui::{Icon, Look, Shortcut, Ui, Widget},
};

pub fn plugin(app: &mut App) {
    add_page(app, Page::Learn, view);
}

fn view(
    ui: Ui,
    lessons: Res<Lessons>,
    progress: Res<LessonProgress>,
    report: Res<SkillsReport>,
) -> Widget {
    let is_done = |index: usize| progress.lessons_done.contains(lessons[index].name);
    let next = (0..lessons.len()).find(|&index| !is_done(index));
    let rows = lessons.iter().enumerate().map(|(index, lesson)| {
        let look = if next == Some(index) {
            Look::Primary
        } else {
            Look::Card
        };
        (ui.pressable(StartLesson(index), &lesson.title, look)
            .pad(14.0, 14.0))
        .when(look == Look::Primary, |it| it.shortcut(Shortcut::Default))
        .with(
            ui.fixed((index + 1).to_string(), 18.0)
                .tint(ui.ink(look))
                .size(px(26), auto()),
        )
        .with(ui.text(&lesson.title).tint(ui.ink(look)).grow())
        .with_all(is_done(index).then(|| ui.icon(Icon::Check, ui.theme.colors.good)))
    });
    let list = Widget::grid(if ui.metrics.is_narrow() { 1 } else { 2 }, 8.0).with_all(rows);
    let finding = match report.skills.weaknesses().is_empty() {
        true => phrase!("skills-about"),
        false => report.skills.lead(),
    };
    let entries = Widget::grid(if ui.metrics.is_narrow() { 1 } else { 2 }, 8.0)
        .with(entry(
            &ui,
            go(Page::Skills),
            Icon::Chart,
            "skills-title",
            Some(finding),
        ))
        .with(entry(
            &ui,
            Practise::Weakest,
            Icon::Target,
            "practice-title",
            Some(phrase!("practice-about")),
        ));
    page(&ui, "learn-title", [entries, ui.note("learn-about"), list])
}
