//! The menu. One click on a difficulty starts a game.

use bevy::prelude::*;
use minefield::{Mode, Preset, phrase, text::Phrase};

use super::{Page, Screen, add_screen, go};
use crate::{
    board_view::Frame,
    i18n::{self, Wording, mode_name, size_name, size_numbers},
    modes::{
        daily::{self, PlayDaily, Streak},
        own_game::NewGame,
        watch::WatchComputer,
    },
    platform,
    runtime::Redraw,
    settings::Settings,
    storage::{History, OpenSaved, Summary},
    ui::{Action, Icon, Look, Shortcut, Ui, Widget},
};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Menu, view);
}

/// The history may be long, so `digest` keeps the streak of the day that it names.
fn view(
    ui: Ui,
    history: Res<History>,
    redraw: Res<Redraw>,
    mut digest: Local<(u32, Streak)>,
) -> Widget {
    let day = daily::today();
    if history.is_changed() || digest.0 != day {
        *digest = (day, Streak::of(&history, day));
    }
    let streak = digest.1;
    if streak.current > 0 {
        redraw.after(daily::time_to_tomorrow());
    }
    let unfinished = history.to_continue();
    let prompts = (unfinished.map(|game| resume(&ui, game)).into_iter())
        .chain((!ui.settings.lessons_offered).then(|| offer_lessons(&ui)));
    let games = [modes(&ui), difficulties(&ui, unfinished.is_none())];
    let content = Widget::column(if ui.metrics.is_small() { 8.0 } else { 14.0 })
        .style(|node| {
            (node.min_height, node.justify_content) = (percent(100), JustifyContent::Center)
        })
        .with(heading(&ui));
    let content = if ui.metrics.is_short() {
        let side = Widget::column(8.0)
            .size(percent(40), auto())
            .with_all(prompts)
            .with(places(&ui, streak));
        let halves = Widget::row(12.0).style(|node| node.align_items = AlignItems::Start);
        content.with(
            halves
                .with(Widget::column(4.0).grow().with_all(games))
                .with(side),
        )
    } else {
        content
            .with_all(prompts)
            .with_all(games)
            .with(places(&ui, streak))
    };
    Widget::column(0.0)
        .cover()
        .with(ui.scroller(720.0, content))
}

fn heading(ui: &Ui) -> Widget {
    let is_small = ui.metrics.is_small();
    let title = (Widget::column(0.0)
        .with(ui.bold("app-title", if is_small { 24.0 } else { 36.0 })))
    .with_all((!is_small).then(|| ui.note("menu-tagline")));
    let quit = Action::new("menu-quit", |world, _| {
        _ = world.write_message(AppExit::Success)
    });
    Widget::row(if is_small { 4.0 } else { 8.0 })
        .with_all(
            (ui.metrics.size.x >= 400.0 || (!platform::OWNS_WINDOW && ui.metrics.size.x >= 360.0))
                .then(|| ui.logo()),
        )
        .with(title.pad(if is_small { 2.0 } else { 6.0 }, 0.0))
        .with(Widget::spacer())
        .with(ui.icon_button(go(Page::Help), Icon::Help, "help-title", Look::Flat))
        .with(ui.icon_button(
            go(Page::Settings),
            Icon::Settings,
            "settings-title",
            Look::Flat,
        ))
        .with_all(
            (platform::OWNS_WINDOW).then(|| ui.tool(quit, Icon::Quit, "menu-quit", Look::Flat)),
        )
}

fn resume(ui: &Ui, game: &Summary) -> Widget {
    let (size, seconds) = (size_name(game.size), game.time_ms / 1000);
    let about = phrase!("menu-continue-about", size = size, seconds = seconds);
    (ui.button(
        OpenSaved(game.key),
        Icon::Play,
        "menu-continue",
        Look::Primary,
    ))
    .shortcut(Shortcut::Default)
    .style(|node| node.min_height = px(52))
    .with(ui.note(about).tint(ui.ink(Look::Primary)).shrink())
}

fn offer_lessons(ui: &Ui) -> Widget {
    let accept = Action::new("menu-offer", |world, _| {
        world.resource_mut::<Settings>().lessons_offered = true;
        world.insert_resource(NextState::Pending(Page::Learn));
    });
    let decline = Action::set("menu-offer-decline", |settings, _| {
        settings.lessons_offered = true
    });
    let accent = ui.theme.colors.accent;
    let offer = (ui
        .pressable(accept, "menu-offer", Look::Flat)
        .grow()
        .pad(8.0, 0.0))
    .with(ui.icon(Icon::Learn, accent))
    .with(ui.text("menu-offer").tint(accent).shrink());
    (Widget::row(0.0)
        .round(ui.theme.corner)
        .border(1.0, ui.theme.colors.border))
    .with(offer)
    .with(ui.icon_button(decline, Icon::Close, "menu-offer-decline", Look::Flat))
}

pub fn modes(ui: &Ui) -> Widget {
    let options = i18n::MODES.map(|mode| (mode, mode_name(mode)));
    let choose = |world: &mut World, mode: Mode| world.resource_mut::<Settings>().mode = mode;
    let about = Phrase::new(format!("{}-about", mode_name(ui.settings.mode).id()));
    // The cards below must not move when the mode changes.
    let lines = if ui.metrics.is_small() { 38 } else { 19 };
    Widget::column(6.0)
        .with(ui.choice("mode", options, ui.settings.mode, choose))
        .with(
            Widget::column(0.0)
                .style(|node| node.min_height = px(lines))
                .with(ui.note(about).centre_lines()),
        )
}

fn difficulties(ui: &Ui, has_default: bool) -> Widget {
    let latest = ui.settings.size;
    let presets = Preset::ALL.iter().zip(1..).map(|(preset, rank)| {
        let size = preset.size();
        let tile = ui.tile(Frame::OPEN, Frame::number(rank));
        card(
            ui,
            NewGame(size),
            tile,
            size_name(size),
            size_numbers(size),
            has_default && size == latest,
        )
    });
    let (tile, about) = (
        ui.tile(Frame::OPEN, Some(Frame::MINE)),
        size_numbers(ui.settings.custom_size),
    );
    let custom = card(
        ui,
        go(Page::Custom),
        tile,
        phrase!("custom-title"),
        about,
        has_default && latest.preset().is_none(),
    );
    Widget::grid(
        if ui.metrics.is_small() { 2 } else { 3 },
        if ui.metrics.is_small() { 8.0 } else { 12.0 },
    )
    .with_all(presets)
    .with(custom)
}

fn card(
    ui: &Ui,
    action: impl Into<Action>,
    tile: Widget,
    name: Phrase,
    about: Phrase,
    is_default: bool,
) -> Widget {
    let look = if is_default {
        Look::Primary
    } else {
        Look::Card
    };
    let (height, size) = match (ui.metrics.is_short(), ui.metrics.is_narrow()) {
        (true, _) => (54, 18.0),
        (_, true) => (68, 18.0),
        _ => (92, 21.0),
    };
    let words = (Widget::column(0.0).when(ui.metrics.is_small(), Widget::centre))
        .with(ui.bold(&name, size).tint(ui.ink(look)))
        .with(
            ui.caption(about)
                .when(is_default, |it| it.tint(ui.ink(look))),
        );
    (ui.pressable(action, name, look))
        .when(is_default, |it| it.shortcut(Shortcut::Default))
        .style(|node| (node.min_height, node.column_gap) = (px(height), px(14)))
        .when(!ui.metrics.is_small(), |it| {
            it.pad(16.0, 0.0)
                .style(|node| node.justify_content = JustifyContent::Start)
                .with(tile)
        })
        .with(words)
}

fn places(ui: &Ui, streak: Streak) -> Widget {
    let daily = phrase!("menu-daily", streak = streak.current);
    let daily_icon = if streak.has_today {
        Icon::Check
    } else {
        Icon::Daily
    };
    Widget::grid(
        if ui.metrics.is_short() { 3 } else { 5 },
        if ui.metrics.is_small() { 4.0 } else { 12.0 },
    )
    .with(place(
        ui,
        PlayDaily,
        daily_icon,
        daily,
        phrase!("menu-daily-tip", streak = streak.current),
    ))
    .with(place(
        ui,
        go(Page::Learn),
        Icon::Learn,
        "learn-title",
        phrase!("menu-learn-tip"),
    ))
    .with(place(
        ui,
        go(Page::Records),
        Icon::Records,
        "records-title",
        phrase!("menu-records-tip"),
    ))
    .with(place(
        ui,
        WatchComputer,
        Icon::Robot,
        "menu-watch",
        phrase!("watch-title"),
    ))
    .with(place(
        ui,
        go(Page::Open),
        Icon::Open,
        "open-title",
        phrase!("menu-open-tip"),
    ))
}

fn place(
    ui: &Ui,
    action: impl Into<Action>,
    icon: Icon,
    name: impl Wording,
    tip: Phrase,
) -> Widget {
    let (name, ink) = (ui.localizer.say(name), ui.ink(Look::Plain));
    (ui.pressable(action, name.clone(), Look::Plain))
        .control(|control| control.tip = Some(ui.localizer.say(tip)))
        .style(|node| {
            (node.flex_direction, node.row_gap, node.min_height) =
                (FlexDirection::Column, px(2), px(64))
        })
        .with(ui.icon(icon, ink))
        .with(ui.bold(name, if ui.metrics.is_narrow() { 13.0 } else { 15.0 }))
}
