//! The menu, with three ways in: a game, the Journey and the Daily.

mod extras;
mod sizes;

use bevy::prelude::*;
use minefield::phrase;

pub use self::sizes::{
    Bests, common_sizes, name_of_game, name_of_size, play, short_name_of_size, usual,
};
use super::{
    Page, Screen, add_screen,
    daily::DailyCard,
    go, journey,
    mascot::{Mascot, Mood},
};
use crate::{
    i18n::{readable_time, rules_name},
    modes::{
        lesson::{LessonProgress, StartLesson},
        own_game::{OwnGame, grade_for},
        puzzle::PuzzleProgress,
    },
    platform::HostEvent,
    steps::Step,
    storage::{History, OpenSaved},
    ui::{Action, Icon, Look, Shortcut, Ui, Widget},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((sizes::plugin, extras::plugin));
    add_screen(app, Screen::Menu, view);
    app.add_observer(|event: On<HostEvent>, mut commands: Commands| {
        if matches!(*event, HostEvent::Play) {
            commands.init_resource::<PlayAsked>();
        }
    });
    let is_due = resource_exists::<PlayAsked>.and_then(not(in_state(Screen::Loading)));
    app.add_systems(
        PreUpdate,
        play_as_asked
            .run_if(is_due)
            .after(Step::Act)
            .before(Step::Open)
            .ambiguous_with_all(),
    );
}

/// Play was pressed on a page's cover, before there was a menu.
#[derive(Resource, Default)]
struct PlayAsked;

fn play_as_asked(
    ui: Ui,
    history: Res<History>,
    lessons: Res<LessonProgress>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    commands.remove_resource::<PlayAsked>();
    if *screen == Screen::Menu {
        let action = main_action(&ui, &history, is_new(&history, &lessons));
        commands.queue(move |world: &mut World| action.fire(world, 0.0));
    }
}

fn is_new(history: &History, lessons: &LessonProgress) -> bool {
    history.games().next().is_none() && lessons.lessons_done.is_empty()
}

fn view(
    ui: Ui,
    history: Res<History>,
    bests: Res<Bests>,
    lessons: Res<LessonProgress>,
    puzzles: Res<PuzzleProgress>,
    daily: DailyCard,
    mascot: Mascot,
) -> Widget {
    let (metrics, is_new) = (*ui.metrics, is_new(&history, &lessons));
    let set_up = ui.stacked(
        go(Page::SetUp),
        Icon::Sliders,
        "set-up",
        "set-up",
        Look::Card,
    );
    let start = (Widget::row(8.0).align(AlignItems::Stretch))
        .with(main_button(&ui, &history, is_new).grow())
        .with(set_up.at_least(68.0, 48.0));
    let start = (Widget::column(8.0).with(start))
        .with_all(metrics.is_desk().then(|| sizes::cards(&ui, &bests)));
    let has_solved = puzzles.stars_in_all() > 0;
    let lesson = (is_new && !has_solved).then(|| first_lesson(&ui, Look::Flat));
    let ways = [journey::card(&ui, &puzzles), daily.widget(&ui)];
    let mascot = mascot.widget(&ui, Mood::Welcoming, metrics.fits_labels());
    let (width, height, content) = if metrics.fits_labels() {
        let hero = (Widget::column(4.0).centre().size(px(300), auto()))
            .with(mascot)
            .with(ui.bold("app-title", 40.0))
            .with(ui.note("menu-tagline").centre_lines())
            .with_all(lesson);
        let rest = (Widget::column(18.0).grow().with(start))
            .with_all(ways)
            .with(places(&ui, true));
        (880.0, 500.0, Widget::row(56.0).with(hero).with(rest))
    } else if metrics.is_short() {
        let first = (Widget::column(8.0).grow().with(heading(&ui, mascot)))
            .with(start)
            .with_all(lesson)
            .with(places(&ui, false));
        let halves = (Widget::row(14.0).align(AlignItems::Start).with(first))
            .with(Widget::column(8.0).grow().with_all(ways));
        (760.0, 280.0, halves)
    } else {
        let column = (Widget::column(14.0).with(heading(&ui, mascot)))
            .with(Widget::column(0.0).with(start).with_all(lesson))
            .with_all(ways)
            .with(places(&ui, false));
        (520.0, if metrics.is_desk() { 645.0 } else { 550.0 }, column)
    };
    // It is not centred by the layout, since a toast would then move it.
    let above = ((metrics.size.y - height * metrics.label_scale) / 2.0).max(0.0);
    let content = content.style(|node| node.margin.top = px(above));
    Widget::column(0.0)
        .cover()
        .with(ui.scroller(width, content))
}

fn heading(ui: &Ui, mascot: Widget) -> Widget {
    let title = Widget::row(0.0).grow().pad(4.0, 0.0);
    let settings = go(Page::Settings);
    (Widget::row(0.0).with(mascot))
        .with(title.with(ui.fixed("app-title", 22.0)))
        .with(ui.icon_button(settings, Icon::Settings, "settings-title", Look::Flat))
}

/// Continue, or else Play.
fn main_action(ui: &Ui, history: &History, is_new: bool) -> Action {
    let offer_lesson = Action::new("menu-play", move |world, _| {
        if let Ok(mut own) = world.query::<&mut OwnGame>().single_mut(world) {
            own.offers_lesson = is_new;
        }
    });
    match history.to_continue() {
        Some(game) => OpenSaved(game.key).into(),
        None => play(ui, usual(ui, history)).and(offer_lesson),
    }
}

fn main_button(ui: &Ui, history: &History, is_new: bool) -> Widget {
    let (name, what, detail) = match history.to_continue() {
        Some(game) => (
            "menu-continue",
            name_of_game(ui, game),
            readable_time(game.time_ms),
        ),
        None => {
            let size = usual(ui, history);
            // A newcomer's first boards are Easy by no choice of theirs, so the word would mean nothing to them.
            let grade = (ui.settings.grade).map(|_| grade_for(size, &ui.settings, history));
            let rules = rules_name(ui.settings.in_force().mode, grade.unwrap_or_default());
            ("menu-play", name_of_size(ui, size), rules)
        }
    };
    let about = ui.note(phrase!("two-things", first = what, second = detail));
    let words = (Widget::column(0.0).grow().with(ui.bold(name, 22.0))).with(about);
    (ui.pressable(main_action(ui, history, is_new), name, Look::Primary))
        .shortcut(Shortcut::Default)
        .style(|node| (node.min_height, node.column_gap) = (px(76), px(14)))
        .pad(12.0, 6.0)
        .with(ui.icon(Icon::Play, ui.ink(Look::Primary)))
        .with(words.tint(ui.ink(Look::Primary)))
}

pub fn first_lesson(ui: &Ui, look: Look) -> Widget {
    ui.button(StartLesson(0), Icon::Learn, "menu-offer", look)
        .tint(ui.theme.colors.accent)
}

fn places(ui: &Ui, has_settings: bool) -> Widget {
    let place = |page, icon, name| {
        (ui.button(go(page), icon, name, Look::Flat).pad(0.0, 0.0))
            .style(|node| node.column_gap = px(6))
    };
    Widget::grid(ui.metrics.columns(3 + u16::from(has_settings)), 4.0)
        .with(place(Page::Learn, Icon::Learn, "learn-title"))
        .with(place(Page::Records, Icon::Records, "records-title"))
        .with_all(has_settings.then(|| place(Page::Settings, Icon::Settings, "settings-title")))
        .with(place(Page::Extras, Icon::More, "more-title"))
}
