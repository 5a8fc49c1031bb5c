//! Best times and progress, and the way to every past game.

mod chart;
mod games;
mod row;

use bevy::prelude::*;
use minefield::{Start, phrase, text::Phrase};

use self::row::List;
use super::{
    Page, add_page,
    menu::{Bests, name_of_size},
    page::{page, section},
};
use crate::{
    i18n::{MODES, readable_time, rules_name, start_name},
    modes::{
        daily::{self, Days},
        lesson::Lessons,
    },
    runtime::Redraw,
    storage::{Category, ExportAll, Figures, History, PickFile},
    ui::{Icon, Look, Ui, Widget},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(games::plugin);
    add_page(app, Page::Records, view);
}

/// The kinds that have been played most. The games of any other are under All games.
const MOST_KINDS: usize = 40;
const LATEST_GAMES: usize = 3;

/// A title, and the rules if there is a choice of them.
fn name_of(ui: &Ui, category: Category) -> (Phrase, Option<Phrase>) {
    match category {
        Category::Daily => (phrase!("daily"), None),
        Category::Board(size, mode, start, grade) => {
            let rules = match start {
                Start::Opening => rules_name(mode, grade),
                _ => phrase!(
                    "two-things",
                    first = rules_name(mode, grade),
                    second = start_name(start)
                ),
            };
            (name_of_size(ui, size), Some(rules))
        }
    }
}

/// The Daily, the presets and then the rest, each from small to large.
fn order(category: Category) -> impl Ord {
    let Category::Board(size, mode, start, grade) = category else {
        return None;
    };
    let (grid, mode) = (size.grid(), MODES.iter().position(|&it| it == mode));
    Some((
        size.preset().is_none(),
        grid.area(),
        grid.width(),
        size.mines(),
        mode,
        grade,
        start != Start::Opening,
    ))
}

fn view(
    ui: Ui,
    history: Res<History>,
    bests: Res<Bests>,
    days: Res<Days>,
    lessons: Res<Lessons>,
    redraw: Res<Redraw>,
) -> Widget {
    redraw.after(daily::time_to_tomorrow());
    let wins: usize = bests.values().map(|it| it.times.len()).sum();
    let done = lessons
        .iter()
        .filter(|it| ui.settings.lessons_done.contains(it.name))
        .count();
    let progress = (ui.card(Widget::row(4.0).wrap().justify(JustifyContent::SpaceAround)))
        .with(ui.figure("records-wins", wins.to_string()))
        .with(ui.figure(
            "records-days",
            days.streak(daily::today()).current.to_string(),
        ))
        .with(ui.figure("records-lessons", format!("{done}/{}", lessons.len())));

    let mut kinds = Vec::from_iter(bests.iter());
    kinds.sort_by_key(|&(&kind, figures)| (std::cmp::Reverse(figures.played), order(kind)));
    kinds.truncate(MOST_KINDS);
    let chart = kinds
        .first()
        .filter(|it| it.1.times.len() > 1)
        .map(|&(&kind, figures)| {
            let title = phrase!(
                "two-things",
                first = phrase!("records-chart"),
                second = name_of(&ui, kind).0
            );
            chart::chart(&ui, title, &figures.times)
        });
    kinds.sort_by_key(|it| order(*it.0));
    let best = (kinds
        .iter()
        .map(|&(&kind, figures)| best_time(&ui, kind, figures)))
    .chain(kinds.is_empty().then(|| ui.note("records-no-best")));

    let latest = (history
        .games()
        .rev()
        .filter(|it| !it.is_false_start())
        .take(LATEST_GAMES))
    .map(|it| row::game(&ui, &history, it, List::Past))
    .chain([ui.button(games::open(None), None, "records-all", Look::Plain)]);
    let transfer = Widget::grid(ui.metrics.columns(2), 8.0)
        .with(ui.button(ExportAll, Icon::Save, "records-export", Look::Plain))
        .with(ui.button(PickFile, Icon::Open, "records-merge", Look::Plain));
    let sections = [
        Some(progress),
        Some(section(&ui, "records-best", best)),
        chart,
        history
            .games()
            .next()
            .map(|_| section(&ui, "records-latest", latest)),
        Some(section(
            &ui,
            "records-transfer",
            [ui.note("records-transfer-about"), transfer],
        )),
    ];
    page(&ui, "records-title", sections.into_iter().flatten())
}

fn best_time(ui: &Ui, category: Category, figures: &Figures) -> Widget {
    let (title, rules) = name_of(ui, category);
    let tally = phrase!(
        "records-tally",
        won = figures.times.len(),
        played = figures.played
    );
    let about = ui.localizer.say(match rules {
        Some(rules) => phrase!("two-things", first = rules, second = tally),
        None => tally,
    });
    let best = figures.best.first().map_or("–".into(), |it| {
        ui.localizer.say(readable_time(it.time_ms))
    });
    let name = format!("{} · {about} · {best}", ui.localizer.say(&title));
    let top = (Widget::row(8.0)
        .wrap()
        .justify(JustifyContent::SpaceBetween))
    .with(ui.bold(title, 16.0))
    .with(ui.bold(best, 18.0).tint(ui.theme.colors.accent));
    (ui.pressable(games::open(Some(category)), name, Look::Flat)
        .pad(6.0, 3.0))
    .with(Widget::column(0.0).grow().with(top).with(ui.note(about)))
    .with(ui.icon(Icon::Forward, ui.theme.colors.muted))
}
