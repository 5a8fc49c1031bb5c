//! A browser may clear a site's data by itself, as Safari does after a week unvisited.

use bevy::prelude::*;
use minefield::phrase;

use crate::{
    board::GameEnded,
    platform,
    runtime::Mailbox,
    settings::Settings,
    states::Screen,
    storage::{ExportAll, History, Store},
    ui::Toasts,
};

/// With this many finished games there is something to keep, and with this many, much to lose.
const SOME_GAMES: usize = 3;
const MANY_GAMES: usize = 20;

pub fn plugin(app: &mut App) {
    app.init_resource::<Visit>();
    app.add_observer(|_: On<GameEnded>, mut visit: ResMut<Visit>| visit.has_played = true);
    // Some browsers put the question to the player, which must not happen in a game.
    app.add_systems(OnEnter(Screen::Menu), ask_to_keep);
}

#[derive(Resource, Default)]
struct Visit {
    has_played: bool,
    has_asked: bool,
}

fn ask_to_keep(
    history: Res<History>,
    store: Res<Store>,
    mailbox: Res<Mailbox>,
    mut visit: ResMut<Visit>,
) {
    let games = history
        .games()
        .filter(|it| it.is_finished())
        .take(MANY_GAMES)
        .count();
    if !visit.has_played || games < SOME_GAMES || std::mem::replace(&mut visit.has_asked, true) {
        return;
    }
    let backend = store.backend.clone();
    mailbox.send_for(
        async move { backend.persist().await },
        move |world, is_kept| {
            if !is_kept && games == MANY_GAMES && !world.resource::<Settings>().export_offered {
                world.resource_mut::<Settings>().export_offered = true;
                (world.resource_mut::<Toasts>()).offer(
                    phrase!(
                        "storage-at-risk",
                        apart = u32::from(platform::installs_apart())
                    ),
                    "records-export",
                    ExportAll,
                );
            }
        },
    );
}
