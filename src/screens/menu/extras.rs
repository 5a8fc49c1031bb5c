//! What is seldom wanted from the menu.

use bevy::prelude::*;
use minefield::text::Phrase;

use crate::{
    modes::{study::OpenEditor, watch::WatchComputer},
    platform,
    screens::{
        add_page, go,
        pages::page::{entry, page},
    },
    states::Page,
    ui::{Action, Icon, Ui, Widget},
};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Extras, view);
}

fn view(ui: Ui) -> Widget {
    let entry = |action: Action, icon, name, about: Option<&'static str>| {
        entry(&ui, action, icon, name, about.map(Phrase::new))
    };
    let quit = Action::new("menu-quit", |world, _| {
        _ = world.write_message(AppExit::Success)
    });
    let entries = [
        Some(entry(
            go(Page::Help),
            Icon::Help,
            "help-title",
            Some("menu-help-about"),
        )),
        Some(entry(
            WatchComputer.into(),
            Icon::Robot,
            "menu-watch",
            Some("menu-watch-about"),
        )),
        Some(entry(
            go(Page::Open),
            Icon::Open,
            "open-title",
            Some("menu-open-about"),
        )),
        Some(entry(
            OpenEditor.into(),
            Icon::Pencil,
            "editor-title",
            Some("editor-about"),
        )),
        platform::OWNS_WINDOW.then(|| entry(quit, Icon::Quit, "menu-quit", None)),
    ];
    page(&ui, "more-title", entries.into_iter().flatten())
}
