//! The computer's game, in progress and over.

use bevy::prelude::*;
use minefield::phrase;

use super::{
    Screen, add_game_screen,
    bar::home_button,
    board_layout::{DockRoom, dock, speech},
    game_over::{self, GameOver, Verdict},
    hud::Hud,
    playing::Playing,
};
use crate::{
    i18n::size_name,
    modes::watch::{Watch, Watched},
    ui::{Action, Look, Ui, Widget},
};

pub(super) fn plugin(app: &mut App) {
    add_game_screen::<Watched, _>(app, Screen::Playing, playing);
    add_game_screen::<Watched, _>(app, Screen::GameOver, over);
}

fn bar(ui: &Ui, hud: &Hud) -> Widget {
    hud.bar(
        ui,
        home_button(ui),
        size_name(hud.game.size),
        phrase!("watch-about"),
    )
}

fn playing(ui: Ui, playing: Playing, watch: Res<Watch>) -> Widget {
    let hud = &playing.hud;
    let words = hud.hinting.text().map(|words| speech(&ui, words, false));
    let tools = [speed(&ui, watch.speed), hud.odds_button(&ui)];
    let dock = dock(&ui, words, tools.into_iter().chain(hud.zoom_button(&ui)));
    let bar = bar(&ui, hud);
    playing.screen(&ui, bar, DockRoom::WORDY, dock, None)
}

fn speed(ui: &Ui, speed: u32) -> Widget {
    let faster = Action::new("replay-speed", move |world, _| {
        world.resource_mut::<Watch>().speed = if speed < 64 { speed * 4 } else { 1 };
    });
    (ui.pressable(faster, "replay-speed", Look::Plain)
        .control(|it| it.tip = Some(it.name.clone())))
    .when(!ui.metrics.fits_labels(), |it| {
        it.stack(0.0).at_least(46.0, 48.0)
    })
    .with(ui.bold(format!("{speed}×"), 16.0))
    .with(ui.fixed(
        "replay-speed",
        if ui.metrics.fits_labels() { 16.0 } else { 11.0 },
    ))
    .pad(if ui.metrics.fits_labels() { 14.0 } else { 2.0 }, 0.0)
}

fn over(ui: Ui, over: GameOver) -> Widget {
    let title = if over.ending.is_won() {
        "over-computer-won"
    } else {
        "over-computer-lost"
    };
    let verdict = Verdict {
        title,
        is_timed: true,
        meaning: None,
        // The computer's loss is nobody's fault.
        remarks: Vec::new(),
        buttons: vec![game_over::again_button(&ui), game_over::review_button(&ui)],
    };
    over.screen(&ui, bar(&ui, &over.hud), verdict)
}
