//! What a result suggests: why, and a button that goes there.

use minefield::{Grade, phrase, text::Phrase};

use crate::{
    i18n::size_name,
    modes::{
        lesson::{Lessons, StartLesson},
        next_step::NextStep,
        puzzle::{OpenPuzzle, Which, title_of},
    },
    screens::menu,
    ui::{Action, Icon, Look, Ui, Widget},
};

pub fn suggestion(ui: &Ui, step: &NextStep, lessons: &Lessons) -> (Option<Phrase>, Widget) {
    let try_it = |name| phrase!("next-try", name = name);
    let (why, icon, label, action) = match step {
        &NextStep::Size(size) => (
            Some(phrase!("next-size")),
            Icon::Forward,
            try_it(size_name(size)),
            menu::play(ui, size),
        ),
        &NextStep::Grade(size, grade) => (
            Some(phrase!("next-grade")),
            Icon::Forward,
            try_it(grade.title()),
            choose(grade).and(menu::play(ui, size)),
        ),
        NextStep::Puzzle(which) => {
            let label = match which {
                Which::Daily(_) => phrase!("daily-puzzle"),
                _ => phrase!("next-puzzle", title = title_of(which)),
            };
            (None, Icon::Peak, label, OpenPuzzle(which.clone()).into())
        }
        &NextStep::Lesson(index) => (
            Some(phrase!("next-lesson", title = lessons[index].title.clone())),
            Icon::Learn,
            phrase!("next-learn"),
            StartLesson(index).into(),
        ),
    };
    let button = ui.button(action.within("next-try"), icon, label, Look::Chosen);
    (why, button)
}

fn choose(grade: Grade) -> Action {
    Action::set(grade, move |settings, _| settings.grade = Some(grade))
}
