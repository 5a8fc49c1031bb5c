//! The menu: one obvious thing to do, then the Journey and the Daily, then the size and the mode.

mod extras;
mod sizes;

use bevy::prelude::*;
use minefield::{Grade, Mode, Size, phrase, text::Phrase};

pub use self::sizes::{Bests, common_sizes, name_of_game, name_of_size, play, short_name_of_size};
use super::{
    Page, Screen, add_screen,
    daily::DailyCard,
    go, journey,
    mascot::{Mascot, Mood},
    options::{self, style_switch},
};
use crate::{
    i18n::{self, mode_name, readable_time, rules_name},
    modes::{
        lesson::{LessonProgress, StartLesson},
        own_game::{OwnGame, grade_for},
        puzzle::PuzzleProgress,
    },
    platform,
    settings::Style,
    storage::{History, OpenSaved},
    ui::{Action, Icon, Kind, Look, Shortcut, Ui, Widget},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((sizes::plugin, extras::plugin));
    add_screen(app, Screen::Menu, view);
}

fn view(
    ui: Ui,
    history: Res<History>,
    bests: Res<Bests>,
    progress: Res<LessonProgress>,
    puzzles: Res<PuzzleProgress>,
    daily: DailyCard,
    mascot: Mascot,
) -> Widget {
    let metrics = *ui.metrics;
    let is_new = history.games().next().is_none() && progress.lessons_done.is_empty();
    let start = Widget::column(0.0)
        .with(main_button(&ui, &history, is_new))
        .with_all(is_new.then(|| first_lesson(&ui, Look::Flat)));
    let modes = modes(&ui, sizes::usual(&ui, is_new), &history);
    // A phone's first screen is full, and its game menu has the switch.
    let mut plain = metrics.is_desk().then(|| plain(&ui));
    let choices = [
        Some(sizes::cards(&ui, &bests)),
        Some(modes),
        plain.take_if(|_| !metrics.fits_labels()),
        Some(places(&ui)),
    ];
    let choices = choices.into_iter().flatten();
    let mascot = mascot.widget(&ui, Mood::Welcoming, metrics.fits_labels());
    let (width, height, content) = if metrics.fits_labels() {
        let hero = (Widget::column(4.0)
            .align(AlignItems::Center)
            .size(px(320), auto()))
        .with(mascot)
        .with(ui.bold("app-title", 40.0))
        .with(ui.note("menu-tagline").centre_lines())
        .with(start.size(percent(100), auto()).pad(0.0, 18.0))
        .with_all(plain.map(|it| it.size(percent(100), auto())));
        let rest = (Widget::column(14.0).grow())
            .with(corner(&ui).justify(JustifyContent::End))
            .with(journey::card(&ui, &puzzles))
            .with(daily.widget(&ui))
            .with_all(choices);
        (900.0, 600.0, Widget::row(56.0).with(hero).with(rest))
    } else if metrics.is_short() {
        let first = Widget::column(8.0)
            .grow()
            .with(heading(&ui, mascot))
            .with(start)
            .with(journey::card(&ui, &puzzles))
            .with(daily.widget(&ui));
        let halves = Widget::row(14.0).align(AlignItems::Start).with(first);
        (
            760.0,
            320.0,
            halves.with(Widget::column(6.0).grow().with_all(choices)),
        )
    } else {
        let column = Widget::column(10.0)
            .with(heading(&ui, mascot))
            .with(start)
            .with(journey::card(&ui, &puzzles))
            .with(daily.widget(&ui));
        (520.0, 660.0, column.with_all(choices))
    };
    // It is not centred by the layout, since a toast would then move it.
    let above = ((metrics.size.y - height * metrics.label_scale) / 2.0).max(0.0);
    let content = content.style(|node| node.margin.top = px(above));
    Widget::column(0.0)
        .cover()
        .with(ui.scroller(width, content))
}

fn plain(ui: &Ui) -> Widget {
    let about = (!ui.metrics.is_small()).then(|| ui.note("settings-plain-about"));
    (Widget::column(0.0).pad(8.0, 0.0))
        .with(style_switch(ui, Style::Plain))
        .with_all(about)
}

fn heading(ui: &Ui, mascot: Widget) -> Widget {
    (Widget::row(0.0).with(mascot))
        .with(
            Widget::row(0.0)
                .grow()
                .pad(4.0, 0.0)
                .with(ui.fixed("app-title", 22.0)),
        )
        .with(corner(ui))
}

fn corner(ui: &Ui) -> Widget {
    Widget::row(0.0)
        .with(ui.icon_button(go(Page::Help), Icon::Help, "help-title", Look::Flat))
        .with(ui.icon_button(
            go(Page::Settings),
            Icon::Settings,
            "settings-title",
            Look::Flat,
        ))
        .with_all(
            (platform::OWNS_WINDOW && !ui.metrics.is_small())
                .then(|| ui.button(quit(), Icon::Quit, "menu-quit", Look::Flat)),
        )
}

fn quit() -> Action {
    Action::new("menu-quit", |world, _| {
        _ = world.write_message(AppExit::Success)
    })
}

/// Continue, or else Play.
fn main_button(ui: &Ui, history: &History, is_new: bool) -> Widget {
    let (action, name, what, detail) = match history.to_continue() {
        Some(game) => (
            OpenSaved(game.key).into(),
            "menu-continue",
            name_of_game(ui, game),
            readable_time(game.time_ms),
        ),
        None => {
            let size = sizes::usual(ui, is_new);
            let play = sizes::play(ui, size).and(Action::new("menu-play", move |world, _| {
                if let Ok(mut own) = world.query::<&mut OwnGame>().single_mut(world) {
                    own.offers_lesson = is_new;
                }
            }));
            (
                play,
                "menu-play",
                name_of_size(ui, size),
                rules_name(
                    ui.settings.in_force().mode,
                    grade_for(size, &ui.settings, history),
                ),
            )
        }
    };
    let words = (Widget::column(0.0).shrink())
        .with(ui.bold(name, 22.0))
        .with(ui.caption(phrase!("two-things", first = what, second = detail)));
    (ui.pressable(action, name, Look::Primary)
        .shortcut(Shortcut::Default))
    .at_least(0.0, if ui.metrics.is_small() { 62.0 } else { 76.0 })
    .pad(8.0, 4.0)
    .with(ui.icon(Icon::Play, ui.ink(Look::Primary)))
    .with(words.tint(ui.ink(Look::Primary)))
}

pub fn first_lesson(ui: &Ui, look: Look) -> Widget {
    ui.button(StartLesson(0), Icon::Learn, "menu-offer", look)
        .tint(ui.theme.colors.accent)
}

/// The mode and the grade that a board of `size` would be dealt in.
pub fn modes(ui: &Ui, size: Size, history: &History) -> Widget {
    let options = i18n::MODES.map(|mode| (mode, mode_name(mode)));
    let choose = |world: &mut World, mode: Mode| options::choose(world, |it| it.mode = mode);
    let (mode, grade) = (
        ui.settings.in_force().mode,
        grade_for(size, &ui.settings, history),
    );
    let about = |name: Phrase| Phrase::new(format!("{}-about", name.id()));
    let about = match grade {
        Grade::Any => about(mode_name(mode)),
        _ if ui.settings.grade.is_none() => phrase!("menu-first-boards"),
        _ => about(grade.title()),
    };
    // What is below must not move when the mode changes.
    let room = if ui.metrics.is_small() { 36.0 } else { 19.0 };
    Widget::column(4.0)
        .with(ui.choice("mode", options, mode, choose))
        .with(grades(ui, size, grade))
        .with(
            Widget::column(0.0)
                .at_least(0.0, room)
                .with(ui.note(about).centre_lines()),
        )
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

fn places(ui: &Ui) -> Widget {
    let place = |page, icon, name| {
        (ui.button(go(page), icon, name, Look::Flat)).when(ui.metrics.is_small(), |it| {
            it.pad(0.0, 0.0).style(|node| node.column_gap = px(4))
        })
    };
    Widget::grid(ui.metrics.columns(3), 4.0)
        .with(place(Page::Learn, Icon::Learn, "learn-title"))
        .with(place(Page::Records, Icon::Records, "records-title"))
        .with(place(Page::Extras, Icon::More, "more-title"))
}
