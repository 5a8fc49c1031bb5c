//! What is seldom wanted from the menu.

use bevy::prelude::*;
use minefield::text::Phrase;

use super::{Bests, quit, sizes::rare_cards};
use crate::{
    modes::{study::OpenEditor, watch::WatchComputer},
    platform,
    screens::{
        add_page, go,
        pages::page::{entry, page},
    },
    states::Page,
    ui::{Action, Icon, Look, Ui, Widget},
};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Extras, view);
}

fn view(ui: Ui, bests: Res<Bests>) -> Widget {
    let entry = |action: Action, icon, name, about: Option<&'static str>| {
        entry(&ui, action, icon, name, about.map(Phrase::new))
    };
    let is_small = ui.metrics.is_small();
    let entries = [
        is_small.then(|| rare_cards(&ui, &bests, Look::Card)),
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
        (is_small && platform::OWNS_WINDOW).then(|| entry(quit(), Icon::Quit, "menu-quit", None)),
    ];
    page(&ui, "more-title", entries.into_iter().flatten())
}
