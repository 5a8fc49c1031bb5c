//! The figures and games of one kind, or the games of all.

use bevy::prelude::*;
use minefield::phrase;

use super::{
    chart::chart,
    name_of,
    row::{List, game},
};
use crate::{
    modes::daily::{self, Days},
    runtime::Redraw,
    screens::{
        add_page, go,
        page::{page, section},
    },
    states::Page,
    storage::{Category, Figures, History, Summary},
    ui::{Action, Icon, Look, Ui, Widget},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Filter>();
    add_page(app, Page::Games, view);
}

const GAMES_PER_PAGE: usize = 10;

#[derive(Resource, Clone, Copy, Default)]
struct Filter {
    category: Option<Category>,
    shows_false_starts: bool,
    page: usize,
}

pub(super) fn open(category: Option<Category>) -> Action {
    let choose = Action::new(category, move |world, _| {
        world.insert_resource(Filter {
            category,
            ..default()
        })
    });
    choose.and(go(Page::Games))
}

/// What the page shows of a history that may be long.
#[derive(Default)]
struct Digest {
    figures: Figures,
    games: Vec<Summary>,
    pages: usize,
    has_false_starts: bool,
}

impl Digest {
    fn of(history: &History, filter: Filter) -> Self {
        let all = || {
            (history.games().rev())
                .filter(move |it| filter.category.is_none_or(|wanted| it.category() == wanted))
        };
        let games = || all().filter(|it| filter.shows_false_starts || !it.is_false_start());
        Self {
            figures: filter
                .category
                .map(|it| history.figures(it))
                .unwrap_or_default(),
            games: games()
                .skip(filter.page * GAMES_PER_PAGE)
                .take(GAMES_PER_PAGE)
                .copied()
                .collect(),
            pages: games().count().div_ceil(GAMES_PER_PAGE),
            has_false_starts: all().any(Summary::is_false_start),
        }
    }
}

fn view(
    ui: Ui,
    history: Res<History>,
    days: Res<Days>,
    filter: Res<Filter>,
    redraw: Res<Redraw>,
    mut digest: Local<Digest>,
) -> Widget {
    if history.is_changed() || filter.is_changed() {
        *digest = Digest::of(&history, *filter);
    }
    let figures = &digest.figures;
    let streaks = if filter.category == Some(Category::Daily) {
        redraw.after(daily::time_to_tomorrow());
        let days = days.streak(daily::today());
        [
            ("records-days", days.current),
            ("records-best-days", days.best),
        ]
    } else {
        [
            ("records-streak", figures.streak),
            ("records-best-streak", figures.best_streak),
        ]
    };
    let totals = (ui.card(Widget::row(4.0).wrap().justify(JustifyContent::SpaceAround)))
        .with(ui.figure("records-played", figures.played.to_string()))
        .with(ui.figure("records-won", figures.win_rate()))
        .with_all(streaks.map(|(name, count)| ui.figure(name, count.to_string())));
    let best = figures
        .best
        .iter()
        .map(|it| game(&ui, &history, it, List::Best));
    let switch = Action::new("records-false-starts", |world, _| {
        let mut filter = world.resource_mut::<Filter>();
        (filter.shows_false_starts, filter.page) = (!filter.shows_false_starts, 0);
    });
    let past = (digest
        .games
        .iter()
        .map(|it| game(&ui, &history, it, List::Past)))
    .chain(digest.games.is_empty().then(|| ui.note("records-none")))
    .chain(pager(&ui, filter.page, digest.pages))
    .chain(
        digest
            .has_false_starts
            .then(|| ui.switch(switch, "records-false-starts", filter.shows_false_starts)),
    );
    let (title, about) = filter
        .category
        .map_or((phrase!("records-all"), None), |it| name_of(&ui, it));
    let sections = [
        about.map(|it| ui.note(it)),
        (figures.played > 0).then_some(totals),
        (!figures.best.is_empty()).then(|| section(&ui, "records-best", best)),
        (figures.times.len() > 1).then(|| chart(&ui, phrase!("records-chart"), &figures.times)),
        Some(section(&ui, "records-past", past)),
    ];
    page(&ui, title, sections.into_iter().flatten())
}

fn pager(ui: &Ui, page: usize, pages: usize) -> Option<Widget> {
    let turn = |icon, label, to: usize| {
        let action = Action::new(label, move |world, _| {
            world.resource_mut::<Filter>().page = to
        });
        ui.icon_button(action, icon, label, Look::enabled_if(to != page))
    };
    (pages > 1).then(|| {
        (Widget::row(16.0)
            .centre()
            .with(turn(Icon::Back, "records-newer", page.saturating_sub(1))))
        .with(ui.caption(format!("{} / {pages}", page + 1)))
        .with(turn(
            Icon::Forward,
            "records-older",
            (page + 1).min(pages - 1),
        ))
    })
}
