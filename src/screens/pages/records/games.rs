//! The figures and games of one kind, or the games of all.

use bevy::prelude::*;
use minefield::{phrase, text::Phrase};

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
        pages::page::{figure_card, page, pager, section},
    },
    states::Page,
    storage::{Category, Claim, Figures, History, Measure, Status, Summary},
    ui::{Action, Ui, Widget},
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
    is_flagless: bool,
    measure: Measure,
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
    best: Vec<Summary>,
    /// Whether the player has said that all of the games are theirs.
    is_own: bool,
    has_flagless: bool,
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
        let fits = |it: &Summary| it.is_flagless || !filter.is_flagless;
        let games =
            || all().filter(|it| fits(it) && (filter.shows_false_starts || !it.is_false_start()));
        let figures = filter
            .category
            .and_then(|it| history.figures_where(fits).remove(&it))
            .unwrap_or_default();
        Self {
            best: figures.best_by(filter.measure),
            figures,
            is_own: all().all(Summary::is_own),
            has_flagless: all().any(|it| it.is_flagless && it.status == Status::Won),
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
    let totals = figure_card(&ui, [])
        .with(ui.figure("records-played", figures.played.to_string()))
        .with(ui.figure("records-won", figures.win_rate()))
        .with_all(streaks.map(|(name, count)| ui.figure(name, count.to_string())));
    let measures = [
        (Measure::Time, "figure-time"),
        (Measure::Speed, "figure-speed"),
        (Measure::Efficiency, "figure-efficiency"),
    ];
    let measures = measures.map(|(measure, name)| (measure, Phrase::new(name)));
    let measure = ui.choice("measure", measures, filter.measure, |world, it| {
        world.resource_mut::<Filter>().measure = it
    });
    let best = [measure].into_iter().chain(
        digest
            .best
            .iter()
            .map(|it| game(&ui, &history, it, List::Best(filter.measure))),
    );
    let flagless = Action::new("records-flagless", |world, _| {
        let mut filter = world.resource_mut::<Filter>();
        (filter.is_flagless, filter.page) = (!filter.is_flagless, 0);
    });
    let claim = match filter.category {
        Some(Category::Imported(size)) => Some(ui.switch(
            Claim(Some(size), !digest.is_own),
            "import-claim",
            digest.is_own,
        )),
        _ => None,
    };
    let turn = |to| Action::new((), move |world, _| world.resource_mut::<Filter>().page = to);
    let switch = Action::new("records-false-starts", |world, _| {
        let mut filter = world.resource_mut::<Filter>();
        (filter.shows_false_starts, filter.page) = (!filter.shows_false_starts, 0);
    });
    let past = (digest
        .games
        .iter()
        .map(|it| game(&ui, &history, it, List::Past)))
    .chain(digest.games.is_empty().then(|| ui.note("records-none")))
    .chain(pager(
        &ui,
        ["records-newer", "records-older"],
        filter.page,
        digest.pages,
        turn,
    ))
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
        claim,
        digest
            .has_flagless
            .then(|| ui.switch(flagless, "records-flagless", filter.is_flagless)),
        (figures.played > 0).then_some(totals),
        (!figures.wins.is_empty()).then(|| section(&ui, "records-bests", best)),
        chart(&ui, phrase!("records-chart"), &figures.wins, filter.measure),
        Some(section(&ui, "records-past", past)),
    ];
    page(&ui, title, sections.into_iter().flatten())
}
