//! An opened position, with its probabilities and hints.

use bevy::prelude::*;
use minefield::phrase;

use super::{
    Screen, add_screen,
    bar::{bar, home_button},
    board_layout::{DockRoom, board_layout, dock, playfield, speech},
    hud::Hud,
};
use crate::{
    i18n::size_numbers,
    ui::{Shortcut, Ui, Widget},
};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Study, view);
}

fn view(ui: Ui, hud: Hud) -> Widget {
    let home = home_button(&ui);
    let about = size_numbers(hud.cells.board.size);
    let bar = bar(
        &ui,
        home,
        phrase!("study-title"),
        about,
        [hud.mine_counter(&ui)],
        [],
    );
    let tools = [
        hud.hint_button(&ui).shortcut(Shortcut::Default),
        hud.odds_button(&ui),
    ];
    let words = (hud.advice(&ui).map(|words| speech(&ui, words, false))).or(hud.odds_legend(&ui));
    let dock = dock(&ui, words, tools.into_iter().chain(hud.zoom_button(&ui)));
    board_layout(&ui, bar, playfield([]), DockRoom::PLAY, dock)
}
