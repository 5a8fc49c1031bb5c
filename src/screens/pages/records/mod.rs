//! Best times and progress, and the way to every past game.

mod chart;
mod games;
mod milestones;
mod room;
mod row;

use bevy::prelude::*;
use minefield::{Start, phrase, text::Phrase};

use self::row::List;
use super::page::{figure_card, page, section};
use crate::{
    i18n::{MODES, readable_time, rules_and_start},
    modes::{
        daily::{self, Days},
        lesson::{LessonProgress, Lessons},
        milestones::Milestones,
        puzzle::PuzzleProgress,
    },
    platform,
    runtime::Redraw,
    screens::{
        Page, add_page,
        menu::{Bests, name_of_size},
    },
    storage::{
        Category, ExportAll, Figures, History, Measure, PickFile, PickFolder, PickForHistory, Store,
    },
    ui::{Icon, Look, Ui, Widget},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((games::plugin, milestones::plugin, room::plugin));
    add_page(app, Page::Records, view);
}

/// The kinds that have been played most. The games of any other are under All games.
const MOST_KINDS: usize = 40;
const LATEST_GAMES: usize = 3;

/// A title, and the rules if there is a choice of them.
fn name_of(ui: &Ui, category: Category) -> (Phrase, Option<Phrase>) {
    match category {
        Category::Daily => (phrase!("daily"), None),
        Category::Imported(size) => (name_of_size(ui, size), Some(phrase!("records-imported"))),
        Category::Board(size, mode, start, grade) => {
            let rules = rules_and_start(mode, grade, start);
            (name_of_size(ui, size), Some(rules))
        }
    }
}

fn is_imported(category: Category) -> bool {
    matches!(category, Category::Imported(_))
}

/// The Daily, each shape with its presets first, and then what was imported, each from small to large.
fn order(category: Category) -> impl Ord {
    let (size, mode, start, grade) = match category {
        Category::Daily => return None,
        Category::Board(size, mode, start, grade) => (size, mode, start, grade),
        Category::Imported(size) => (size, default(), default(), default()),
    };
    let (grid, mode) = (size.grid(), MODES.iter().position(|&it| it == mode));
    Some((
        is_imported(category),
        (!grid.is_plain()).then(|| grid.shape()),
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
    store: Res<Store>,
    bests: Res<Bests>,
    days: Res<Days>,
    lessons: Res<Lessons>,
    progress: Res<LessonProgress>,
    puzzles: Res<PuzzleProgress>,
    earned: Res<Milestones>,
    redraw: Res<Redraw>,
) -> Widget {
    redraw.after(daily::time_to_tomorrow());
    let wins: usize = bests
        .values()
        .flat_map(|it| &it.wins)
        .filter(|it| it.is_own())
        .count();
    let done = lessons
        .iter()
        .filter(|it| progress.lessons_done.contains(it.name))
        .count();
    let progress = figure_card(&ui, [])
        .with(ui.figure("records-wins", wins.to_string()))
        .with(ui.figure("records-stars", puzzles.stars_in_all().to_string()))
        .with(ui.figure(
            "records-days",
            days.streak(daily::today()).current.to_string(),
        ))
        .with(ui.figure("records-lessons", format!("{done}/{}", lessons.len())));

    let mut kinds = Vec::from_iter(bests.iter());
    kinds.sort_by_key(|&(&kind, figures)| (std::cmp::Reverse(figures.played), order(kind)));
    kinds.truncate(MOST_KINDS);
    let chart = kinds
        .iter()
        .find(|it| !is_imported(*it.0))
        .and_then(|&(&kind, figures)| {
            let title = phrase!(
                "two-things",
                first = phrase!("records-chart"),
                second = name_of(&ui, kind).0
            );
            chart::chart(&ui, title, &figures.wins, Measure::Time)
        });
    kinds.sort_by_key(|it| order(*it.0));
    let (imported, kinds): (Vec<_>, Vec<_>) = kinds.into_iter().partition(|it| is_imported(*it.0));
    let folder = platform::HAS_FOLDERS
        .then(|| ui.button(PickFolder, Icon::Folder, "import-folder", Look::Plain));
    let bring = Widget::grid(
        1 + u16::from(folder.is_some() && !ui.metrics.is_narrow()),
        8.0,
    )
    .with(ui.button(PickForHistory, Icon::Open, "import-files", Look::Plain))
    .with_all(folder);
    let imported = (imported
        .iter()
        .map(|&(&kind, figures)| best_time(&ui, kind, figures)))
    .chain([ui.note("import-about"), bring]);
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
        room::notice(&ui, &store),
        Some(progress),
        Some(milestones::card(&ui, &earned)),
        Some(section(&ui, "records-best", best)),
        chart,
        history
            .games()
            .next()
            .map(|_| section(&ui, "records-latest", latest)),
        Some(section(&ui, "import-title", imported)),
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
        won = figures.wins.len(),
        played = figures.played
    );
    let about = ui.localizer.say(match rules {
        Some(rules) => phrase!("two-things", first = rules, second = tally),
        None => tally,
    });
    let best = figures
        .best_ms
        .map_or("–".into(), |it| ui.localizer.say(readable_time(it)));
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
