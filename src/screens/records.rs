//! Best times, win rates, streaks and past games.

use bevy::prelude::*;
use minefield::{Mode, Preset, Size, Start, metrics, phrase, text::Phrase};

use super::{
    Page, add_page,
    page::{page, section},
};
use crate::{
    board::{CurrentGame, GameEnded},
    i18n::{self, exact_time, mode_name, size_name, start_name},
    modes::{
        daily::{self, Streak},
        own_game::OwnGame,
    },
    runtime::Redraw,
    settings::Settings,
    storage::{Category, ExportAll, Figures, History, OpenSaved, PickFile, Status, Summary},
    ui::{Action, Icon, Look, Ui, Widget},
};

pub(super) fn plugin(app: &mut App) {
    let settings = app.world().resource::<Settings>();
    let filter = Filter {
        board: Board::All,
        mode: settings.mode,
        start: settings.start,
        page: 0,
    };
    app.insert_resource(filter);
    app.add_observer(follow_play.run_if(any_with_component::<OwnGame>));
    add_page(app, Page::Records, view);
}

const GAMES_PER_PAGE: usize = 10;
const BARS: usize = 40;
const MOST_CUSTOM_SIZES: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Board {
    All,
    Daily,
    Of(Size),
}

#[derive(Clone, Copy, PartialEq)]
enum List {
    Best,
    Past,
}

#[derive(Resource, Clone, Copy, PartialEq)]
struct Filter {
    board: Board,
    mode: Mode,
    start: Start,
    page: usize,
}

impl Filter {
    fn category(self) -> Option<Category> {
        let start = self.mode.start_rule(self.start);
        match self.board {
            Board::All => None,
            Board::Daily => Some(Category::Daily),
            Board::Of(size) => Some(Category::Board(size, self.mode, start)),
        }
    }
}

/// The page opens on the kind of game that was last played.
fn follow_play(_: On<GameEnded>, game: Res<CurrentGame>, mut filter: ResMut<Filter>) {
    let board = if daily::day_of(&game).is_some() {
        Board::Daily
    } else {
        Board::Of(game.size)
    };
    *filter = Filter {
        board,
        mode: game.mode,
        start: game.start,
        page: 0,
    };
}

/// One pass over the history, which is made again only when that or the filter changes.
#[derive(Default)]
struct Digest {
    figures: Figures,
    day: u32,
    daily_streak: Streak,
    custom_sizes: Vec<Size>,
    games: Vec<Summary>,
    pages: usize,
}

impl Digest {
    fn of(history: &History, filter: Filter) -> Self {
        let category = filter.category();
        let games = || {
            history
                .games()
                .rev()
                .filter(move |it| category.is_none_or(|wanted| it.category() == wanted))
        };
        let mut custom_sizes = Vec::new();
        for size in history
            .games()
            .rev()
            .map(|it| it.size)
            .filter(|it| it.preset().is_none())
        {
            if custom_sizes.len() < MOST_CUSTOM_SIZES && !custom_sizes.contains(&size) {
                custom_sizes.push(size);
            }
        }
        Self {
            figures: category.map(|it| history.figures(it)).unwrap_or_default(),
            day: daily::today(),
            daily_streak: Streak::of(history, daily::today()),
            custom_sizes,
            games: games()
                .skip(filter.page * GAMES_PER_PAGE)
                .take(GAMES_PER_PAGE)
                .copied()
                .collect(),
            pages: games().count().div_ceil(GAMES_PER_PAGE),
        }
    }
}

fn view(
    ui: Ui,
    history: Res<History>,
    filter: Res<Filter>,
    redraw: Res<Redraw>,
    mut digest: Local<Digest>,
) -> Widget {
    if history.is_changed() || filter.is_changed() || digest.day != daily::today() {
        *digest = Digest::of(&history, *filter);
    }
    if digest.daily_streak.current > 0 {
        redraw.after(daily::time_to_tomorrow());
    }
    let mut sections = vec![filters(&ui, *filter, &digest.custom_sizes)];
    let figures = &digest.figures;
    if figures.played > 0 {
        sections.push(totals(
            &ui,
            figures,
            (filter.board == Board::Daily).then_some(digest.daily_streak),
        ));
    }
    if !figures.best.is_empty() {
        sections.push(section(
            &ui,
            "records-best",
            figures
                .best
                .iter()
                .map(|it| game(&ui, &history, it, List::Best)),
        ));
        sections.extend((figures.times.len() > 1).then(|| chart(&ui, &figures.times)));
    }
    let past = digest
        .games
        .iter()
        .map(|it| game(&ui, &history, it, List::Past));
    let none = digest.games.is_empty().then(|| ui.note("records-none"));
    sections.push(section(
        &ui,
        "records-past",
        past.chain(none)
            .chain(pager(&ui, filter.page, digest.pages)),
    ));
    let transfer = Widget::grid(2, 8.0)
        .with(ui.button(ExportAll, Icon::Save, "records-export", Look::Plain))
        .with(ui.button(PickFile, Icon::Open, "records-merge", Look::Plain));
    sections.push(section(
        &ui,
        "records-transfer",
        [ui.note("records-transfer-about"), transfer],
    ));
    page(&ui, "records-title", sections)
}

fn filters(ui: &Ui, filter: Filter, custom_sizes: &[Size]) -> Widget {
    fn edit(world: &mut World) -> Mut<'_, Filter> {
        let mut filter = world.resource_mut::<Filter>();
        filter.page = 0;
        filter
    }
    let sizes = Preset::ALL
        .iter()
        .map(|it| it.size())
        .chain(custom_sizes.iter().copied());
    let boards = [
        (Board::All, phrase!("records-all")),
        (Board::Daily, phrase!("daily")),
    ];
    let boards = boards
        .into_iter()
        .chain(sizes.map(|size| (Board::Of(size), size_name(size))));
    let modes = i18n::MODES.map(|mode| (mode, mode_name(mode)));
    let starts = [Start::Opening, Start::Safe].map(|start| (start, start_name(start)));
    let has_modes = matches!(filter.board, Board::Of(_));
    let has_starts = has_modes && filter.mode != Mode::NoGuess;
    Widget::column(6.0)
        .with(ui.choice("board", boards, filter.board, |world, it| {
            edit(world).board = it
        }))
        .with_all(has_modes.then(|| {
            ui.choice("mode", modes, filter.mode, |world, it| {
                edit(world).mode = it
            })
        }))
        .with_all(has_starts.then(|| {
            ui.choice("start", starts, filter.start, |world, it| {
                edit(world).start = it
            })
        }))
}

fn totals(ui: &Ui, figures: &Figures, daily: Option<Streak>) -> Widget {
    let streaks = match daily {
        Some(days) => [
            ("records-days", days.current),
            ("records-best-days", days.best),
        ],
        None => [
            ("records-streak", figures.streak),
            ("records-best-streak", figures.best_streak),
        ],
    };
    ui.card(Widget::row(0.0).style(|node| node.justify_content = JustifyContent::SpaceAround))
        .with(ui.figure("records-played", figures.played.to_string()))
        .with(ui.figure("records-won", figures.win_rate()))
        .with_all(streaks.map(|(name, count)| ui.figure(name, count.to_string())))
}

fn chart(ui: &Ui, times: &[u32]) -> Widget {
    let (colors, times) = (&ui.theme.colors, &times[times.len().saturating_sub(BARS)..]);
    let (fastest, slowest) = times
        .iter()
        .fold((u32::MAX, 1), |(min, max), &ms| (min.min(ms), max.max(ms)));
    let bars = times.iter().map(|&ms| {
        (Widget::row(0.0).grow().round(ui.theme.corner / 4.0))
            .fill(colors.accent)
            .style(|node| {
                (node.height, node.max_width) = (
                    percent(
                        (100.0 * ms as f32 / (slowest.div_ceil(1000) as f32 * 1000.0)).max(2.0),
                    ),
                    px(28),
                )
            })
    });
    let plot = Widget::row(2.0)
        .grow()
        .border(0.0, colors.border)
        .style(|node| {
            (node.align_items, node.height, node.border) =
                (AlignItems::End, px(110), px(1).vertical());
        });
    let axis = (Widget::column(0.0).size(auto(), px(110)))
        .style(|node| {
            (node.justify_content, node.align_items) =
                (JustifyContent::SpaceBetween, AlignItems::End)
        })
        .with_all(
            [slowest.div_ceil(1000), 0]
                .map(|seconds| ui.caption(phrase!("time-seconds", seconds = seconds))),
        );
    let about = phrase!(
        "records-chart-about",
        count = times.len(),
        fastest = exact_time(fastest),
        slowest = exact_time(slowest)
    );
    section(
        ui,
        "records-chart",
        [
            Widget::row(8.0).with(axis).with(plot.with_all(bars)),
            ui.note(about),
        ],
    )
}

fn game(ui: &Ui, history: &History, game: &Summary, list: List) -> Widget {
    let colors = &ui.theme.colors;
    let (icon, color, status) = match game.status {
        Status::Won => (Icon::Check, colors.good, "records-win"),
        Status::Lost => (Icon::Mine, colors.bad, "records-loss"),
        _ => (Icon::Play, colors.accent, "records-unfinished"),
    };
    let has_record = history.replays.contains(&game.key);
    let date =
        chrono::DateTime::from_timestamp_millis(game.stamp.unix_ms() as i64).unwrap_or_default();
    let date = date
        .with_timezone(&chrono::Local)
        .format("%Y-%m-%d %H:%M")
        .to_string();
    let board = if game.category() == Category::Daily {
        phrase!("daily")
    } else {
        size_name(game.size)
    };
    let speed = metrics::bbbv_per_second(game.solved_bbbv, game.time_ms)
        .filter(|_| game.status == Status::Won);
    let notes: [Option<Phrase>; 5] = [
        (list == List::Past).then_some(board),
        (list == List::Past).then(|| mode_name(game.mode)),
        speed.map(|speed| phrase!("records-speed", speed = format!("{speed:.2}"))),
        game.assisted.then(|| phrase!("records-assisted")),
        (!has_record).then(|| phrase!("records-no-replay")),
    ];
    let notes: Vec<_> = notes
        .into_iter()
        .flatten()
        .map(|it| ui.localizer.say(it))
        .collect();
    let title = format!(
        "{} · {}",
        ui.localizer.say(status),
        ui.localizer.say(exact_time(game.time_ms))
    );
    let open = Action::from(OpenSaved(game.key)).within(list);
    let top = Widget::row(8.0)
        .wrap()
        .style(|node| (node.justify_content, node.row_gap) = (JustifyContent::SpaceBetween, px(0)));
    let words = (Widget::column(0.0).grow().with(
        top.with(ui.bold(title.clone(), 15.0))
            .with(ui.caption(date.clone())),
    ))
    .with(ui.note(notes.join(" · ")));
    (ui.pressable(open, format!("{title} · {date}"), Look::Flat)
        .pad(6.0, 3.0))
    .control(|control| control.enabled = has_record)
    .with(ui.icon(icon, color))
    .with(words)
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
