//! The pages that bring a board in, and hand one out.

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::{formats::Format, phrase, text::Phrase};

use super::page::{figure_card, page, section};
use crate::{
    board::{Board, CurrentGame},
    modes::{
        own_game::OwnGame,
        replay::{Replay, ReplayCommand},
    },
    platform,
    screens::{Page, Screen, add_page, game::figures, go},
    storage::{Paste, PickFile, RecordOnShow, Share, SharedAs},
    ui::{Icon, Look, Shortcut, Ui, Widget},
};

pub fn plugin(app: &mut App) {
    add_page(app, Page::Open, open);
    add_page(app, Page::More, more);
    add_page(app, Page::Export, export);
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
    let kinds = [
        "open-boards",
        "open-replays",
        "open-history",
        "open-positions",
        "open-archives",
    ]
    .map(|kind| ui.text(kind));
    let other_ways = ui.has_keys().then(|| {
        let drops = u32::from(platform::takes_drops());
        ui.note(phrase!(
            "open-drop",
            drops = drops,
            key = platform::command_key()
        ))
    });
    let parts = [
        Some(buttons),
        other_ways,
        Some(section(&ui, "open-kinds", kinds)),
    ];
    page(&ui, "open-title", parts.into_iter().flatten())
}

/// What is on the board, and what handing it out would cost.
#[derive(SystemParam)]
struct OnShow<'w, 's> {
    screen: Res<'w, State<Screen>>,
    game: Res<'w, CurrentGame>,
    board: Res<'w, Board>,
    own: Option<Single<'w, 's, &'static OwnGame>>,
    record: Option<Single<'w, 's, &'static RecordOnShow>>,
}

impl OnShow<'_, '_> {
    fn knows_mines(&self) -> bool {
        self.record
            .as_ref()
            .map_or(&self.game.record, |it| &it.0)
            .is_some()
    }

    fn caution(&self, ui: &Ui) -> Option<Widget> {
        let words = match **self.screen {
            Screen::Playing if !self.knows_mines() => phrase!("share-undealt"),
            Screen::Playing if !self.game.is_assisted() => self
                .own
                .as_ref()?
                .stake
                .clone()
                .unwrap_or(phrase!("share-assists")),
            _ => return None,
        };
        Some(ui.text(words).tint(ui.theme.colors.warning))
    }
}

fn export(ui: Ui, on_show: OnShow) -> Widget {
    let formats = [
        (Format::Evf, "share-evf"),
        (Format::Rawvf, "share-rawvf"),
        (Format::Game, "share-game"),
        (Format::Mbf, "share-mbf"),
        (Format::Position, "share-position"),
    ];
    let grid = on_show.board.grid();
    let why_few = (!grid.is_plain()).then(|| ui.note("share-only-squares"));
    let entries = formats
        .into_iter()
        .filter(|it| it.0.holds(grid))
        .map(|(format, name)| {
            let is_possible = format == Format::Position || on_show.knows_mines();
            let look = if is_possible {
                Look::Card
            } else {
                Look::Disabled
            };
            (ui.pressable(Share::Save(format), name, look)
                .stack(0.0)
                .align(AlignItems::Stretch))
            .pad(14.0, 10.0)
            .with(ui.bold(name, 17.0).tint(ui.ink(look)))
            .with(ui.note(Phrase::new(format!("{name}-about"))))
        });
    page(
        &ui,
        "records-export",
        on_show
            .caution(&ui)
            .into_iter()
            .chain(entries)
            .chain(why_few),
    )
}

fn more(
    ui: Ui,
    on_show: OnShow,
    replay: Option<Single<&Replay>>,
    as_code: Query<(), With<SharedAs>>,
) -> Widget {
    if !as_code.is_empty() {
        let link = platform::site()
            .map(|_| ui.button(Share::CopyLink, Icon::Link, "share-link", Look::Plain));
        let code = ui.button(Share::CopyId, Icon::Copy, "puzzle-copy", Look::Plain);
        return page(&ui, "share-title", [buttons(&ui).with_all(link).with(code)]);
    }
    let is_position = *on_show.screen == Screen::Study;
    let look = Look::enabled_if(on_show.knows_mines() || is_position);
    let code = if is_position {
        "share-position-code"
    } else {
        "share-id"
    };
    let ways = buttons(&ui)
        .with_all(
            platform::site().map(|_| ui.button(Share::CopyLink, Icon::Link, "share-link", look)),
        )
        .with(ui.button(Share::CopyId, Icon::Copy, code, look))
        .with_all(
            (!is_position && on_show.board.grid().is_plain())
                .then(|| ui.button(Share::CopyBoardLink, None, "share-board-link", look)),
        )
        .with(ui.button(go(Page::Export), Icon::Save, "records-export", Look::Plain));
    let pages = Widget::grid(ui.metrics.columns(2), 8.0)
        .with(ui.button(
            go(Page::Settings),
            Icon::Settings,
            "settings-title",
            Look::Plain,
        ))
        .with(ui.button(go(Page::Help), Icon::Help, "help-title", Look::Plain));
    let figures = replay.iter().flat_map(|replay| {
        let race = ui.button(
            ReplayCommand::Race,
            Icon::Race,
            "race-start",
            Look::enabled_if(replay.can_race),
        );
        [
            figure_card(&ui, figures::all(&ui, &replay.metrics_so_far())),
            race,
        ]
    });
    let share = on_show.caution(&ui).into_iter().chain([ways]);
    // A game has the other pages in its drop-down.
    if matches!(**on_show.screen, Screen::Playing | Screen::GameOver) {
        return page(&ui, "share-title", share);
    }
    let share = section(&ui, "share-title", share);
    page(
        &ui,
        "more-title",
        [pages].into_iter().chain(figures).chain([share]),
    )
}
