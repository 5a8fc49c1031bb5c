//! An opened position, with its probabilities and hints.

use bevy::prelude::*;
use minefield::phrase;

use super::{
    Screen, add_screen, go,
    hud::{self, Hud},
    stage::{Slot, dock, speech, stage},
};
use crate::{
    theme::{Icon, Look, Shortcut, Ui, Widget},
    words::size_numbers,
};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Study, view);
}

fn view(ui: Ui, hud: Hud) -> Widget {
    let home = ui.icon_button(go(Screen::Menu), Icon::Home, "play-menu", Look::Flat);
    let about = size_numbers(hud.cells.board.size);
    let bar = hud::bar(
        &ui,
        home,
        phrase!("study-title"),
        Some(about),
        [hud.mine_counter(&ui)],
        [],
    );
    let tools = [
        hud.hint_button(&ui).shortcut(Shortcut::Default),
        hud.odds_button(&ui),
    ];
    let words = hud
        .advice(&ui)
        .map(|words| speech(&ui, ui.words.say(words), false));
    let dock = dock(
        &ui,
        words,
        tools.into_iter().chain(hud.zoom_button(&ui)).collect(),
    );
    stage(&ui, bar, Widget::column(0.0), Slot::PLAY, dock)
}
