//! The computer's game, in progress and over.

use bevy::prelude::*;
use minefield::phrase;

use super::{
    Screen, add_game_screen,
    board_layout::{DockRoom, dock, speech},
    game_over::{self, Verdict},
    hud::{Hud, home_button},
    playing::Playing,
};
use crate::{
    coach::Ending,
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
    let dock = dock(&ui, words, [speed(&ui, watch.speed), hud.odds_button(&ui)]);
    let bar = bar(&ui, hud);
    playing.screen(&ui, bar, DockRoom::WORDY, dock, None)
}

fn speed(ui: &Ui, speed: u32) -> Widget {
    let faster = Action::new("replay-speed", move |world, _| {
        world.resource_mut::<Watch>().speed = if speed < 64 { speed * 4 } else { 1 };
    });
    (ui.pressable(faster, "replay-speed", Look::Plain)
        .control(|it| it.tip = Some(it.name.clone())))
    .with(ui.bold(format!("{speed}×"), 16.0))
}

fn over(ui: Ui, hud: Hud, ending: Res<Ending>) -> Widget {
    let title = if ending.is_won() {
        "over-computer-won"
    } else {
        "over-computer-lost"
    };
    let buttons = [game_over::again_button(&ui), game_over::review_button(&ui)];
    let verdict = Verdict {
        headline: game_over::headline(&ui, &ending, title, true),
        // The computer's loss is nobody's fault.
        remark: None,
        figures: Some(game_over::figures(&ui, &ending.metrics)),
        buttons: buttons
            .into_iter()
            .chain(game_over::menu_button(&ui))
            .collect(),
    };
    game_over::screen(&ui, bar(&ui, &hud), verdict)
}
