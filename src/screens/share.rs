//! The pages that bring a board in, and hand one out.

use bevy::prelude::*;
use minefield::{
    formats::{self, Format},
    phrase,
};

use super::{
    Page, Screen, add_page, game_over, go,
    page::{page, section},
};
use crate::{
    board::CurrentGame,
    modes::{own_game::OwnGame, replay::Replay},
    storage::{Paste, PickFile, RecordOnShow, Share},
    ui::{Icon, Look, Shortcut, Ui, Widget},
};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Open, open);
    add_page(app, Page::More, more);
}

fn buttons(ui: &Ui) -> Widget {
    Widget::grid(if ui.metrics.is_narrow() { 1 } else { 2 }, 8.0)
}

fn open(ui: Ui) -> Widget {
    let buttons = buttons(&ui)
        .with(
            ui.button(PickFile, Icon::Open, "open-file", Look::Primary)
                .shortcut(Shortcut::Default),
        )
        .with(ui.button(Paste, Icon::Paste, "open-paste", Look::Plain));
    let replays = if formats::READS_TOURNAMENT_REPLAYS {
        "open-replays"
    } else {
        "open-replays-web"
    };
    let kinds =
        ["open-boards", replays, "open-positions", "open-archives"].map(|kind| ui.text(kind));
    page(
        &ui,
        "open-title",
        [
            buttons,
            ui.note("open-drop"),
            section(&ui, "open-kinds", kinds),
        ],
    )
}

fn more(
    ui: Ui,
    screen: Res<State<Screen>>,
    game: Res<CurrentGame>,
    own: Option<Single<&OwnGame>>,
    on_show: Option<Res<RecordOnShow>>,
    replay: Option<Res<Replay>>,
) -> Widget {
    let knows_mines = on_show.as_ref().map_or(&game.record, |it| &it.0).is_some();
    let look = Look::enabled_if(knows_mines);
    let ways = buttons(&ui)
        .with(ui.button(Share::CopyLink, Icon::Link, "share-link", look))
        .with(ui.button(Share::CopyId, Icon::Copy, "share-id", look))
        .with(ui.button(Share::Save(Format::Evf), Icon::Save, "share-evf", look))
        .with(ui.button(Share::Save(Format::Mbf), Icon::Save, "share-mbf", look))
        .with(ui.button(Share::Save(Format::Game), Icon::Save, "share-game", look))
        .with(ui.button(
            Share::Save(Format::Position),
            Icon::Save,
            "share-position",
            Look::Plain,
        ));
    let caution = match **screen {
        Screen::Playing if !knows_mines => Some(phrase!("share-undealt")),
        Screen::Playing if !game.is_assisted() => {
            own.map(|it| it.stake.clone().unwrap_or(phrase!("share-assists")))
        }
        _ => None,
    };
    let pages = Widget::grid(2, 8.0)
        .with(ui.button(
            go(Page::Settings),
            Icon::Settings,
            "settings-title",
            Look::Plain,
        ))
        .with(ui.button(go(Page::Help), Icon::Help, "help-title", Look::Plain));
    let figures = replay.map(|it| ui.card(game_over::figures(&ui, &it.metrics).centre()));
    let share = section(
        &ui,
        "share-title",
        caution
            .map(|it| ui.text(it).tint(ui.theme.colors.warning))
            .into_iter()
            .chain([ways]),
    );
    page(
        &ui,
        "more-title",
        [pages].into_iter().chain(figures).chain([share]),
    )
}
