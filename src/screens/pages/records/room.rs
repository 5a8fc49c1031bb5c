//! Storage is full: first an export, then the replays that the player may give up.

use bevy::prelude::*;
use minefield::phrase;

use super::row::{self, List};
use crate::{
    platform::Failure,
    screens::{
        add_page, go,
        pages::page::{page, pager, section},
    },
    states::Page,
    storage::{DeleteReplays, ExportAll, History, Store, Summary},
    ui::{Action, Icon, Look, Ui, Widget},
};

const GAMES_PER_PAGE: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ListPage>();
    add_page(app, Page::Storage, view);
}

#[derive(Resource, Default)]
struct ListPage(usize);

/// The way back to this page once its toast has gone, for as long as storage is full.
pub(super) fn notice(ui: &Ui, store: &Store) -> Option<Widget> {
    (store.failure() == Some(Failure::Full)).then(|| {
        let button = ui.button(go(Page::Storage), None, "storage-make-room", Look::Primary);
        ui.card(Widget::column(8.0).with(warning(ui)).with(button))
    })
}

fn warning(ui: &Ui) -> Widget {
    ui.text("storage-full").tint(ui.theme.colors.warning)
}

fn view(
    ui: Ui,
    history: Res<History>,
    store: Res<Store>,
    list_page: Res<ListPage>,
    mut oldest: Local<Vec<Summary>>,
) -> Widget {
    if history.is_changed() {
        let spare = history.spare_replays();
        *oldest = spare[..spare.len().div_ceil(4)].into();
    }
    // Nothing more is offered for deletion once there is room.
    if store.failure().is_none() {
        return page(&ui, "storage-make-room", [ui.large_text("storage-resumed")]);
    }
    let export = [
        ui.note("storage-export-about"),
        ui.button(ExportAll, Icon::Save, "records-export", Look::Primary),
    ];
    let mut free = vec![ui.note("storage-free-elsewhere")];
    if let (Some(first), Some(last)) = (oldest.first(), oldest.last()) {
        let [from, to] = [first, last].map(|it| row::date_of(&ui, it, "%Y-%m-%d"));
        let (count, pages) = (oldest.len(), oldest.chunks(GAMES_PER_PAGE));
        let shown = list_page.0.min(pages.len() - 1);
        let turn = |to| Action::new((), move |world, _| world.insert_resource(ListPage(to)));
        free.extend([
            ui.text(phrase!(
                "storage-would-go",
                count = count,
                from = from,
                to = to
            )),
            ui.button(
                DeleteReplays(oldest[..].into()),
                Icon::Eraser,
                phrase!("storage-delete", count = count),
                Look::Plain,
            ),
        ]);
        let games = pages.clone().nth(shown).unwrap_or_default();
        free.extend(
            games
                .iter()
                .map(|it| row::game(&ui, &history, it, List::Past)),
        );
        free.extend(pager(
            &ui,
            ["records-older", "records-newer"],
            shown,
            pages.len(),
            turn,
        ));
    }
    let parts = [
        warning(&ui),
        section(&ui, "storage-export-first", export),
        section(&ui, "storage-then-free", free),
    ];
    page(&ui, "storage-make-room", parts)
}
