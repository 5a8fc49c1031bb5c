//! The computer's game, in progress and over.

use bevy::prelude::*;
use minefield::phrase;

use crate::{
    i18n::size_name,
    modes::watch::{SPEEDS, WatchCommand, WatchSpeed, Watched},
    screens::{
        Screen, add_game_screen,
        game::{
            bar::{Bar, home_button},
            board_layout::speech,
            game_over::{self, GameOver, Verdict},
            hud::Hud,
            playing::{Dock, Playing},
        },
    },
    settings::keys::Command,
    ui::{Icon, Look, Ui, Widget},
};

pub fn plugin(app: &mut App) {
    add_game_screen::<Watched, _>(app, Screen::Playing, playing);
    add_game_screen::<Watched, _>(app, Screen::GameOver, over);
}

fn bar(ui: &Ui, hud: &Hud) -> Bar {
    hud.bar(
        ui,
        home_button(ui),
        size_name(hud.game.size),
        phrase!("watch-about"),
    )
}

fn playing(ui: Ui, playing: Playing, gear: Res<WatchSpeed>) -> Widget {
    let hud = &playing.hud;
    let words = hud
        .hinting
        .text()
        .map(|words| speech(&ui, hud, words, false));
    let tools = [
        speed(&ui, gear.0),
        ui.tool(
            WatchCommand::Step,
            Icon::StepForward,
            "watch-step",
            Look::Plain,
        )
        .key(Command::Right),
        hud.odds_button(&ui),
    ];
    let dock = Dock::wordy(words, tools.into_iter().chain(hud.zoom_button(&ui)));
    let bar = bar(&ui, hud);
    playing.screen(&ui, bar, dock)
}

fn speed(ui: &Ui, gear: usize) -> Widget {
    let shift = |command, icon, name, is_possible| {
        ui.icon_button(command, icon, name, Look::enabled_if(is_possible))
    };
    let figure = Widget::row(0.0)
        .centre()
        .at_least(42.0, 0.0)
        .with(ui.fixed(format!("{}×", SPEEDS[gear]), 15.0));
    (Widget::row(0.0).centre())
        .when(ui.metrics.is_short(), |it| it.stack(2.0))
        .with(shift(
            WatchCommand::Slower,
            Icon::Minus,
            "watch-slower",
            gear > 0,
        ))
        .with(figure)
        .with(shift(
            WatchCommand::Faster,
            Icon::Plus,
            "watch-faster",
            gear + 1 < SPEEDS.len(),
        ))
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
        offer: None,
        seldom: Vec::new(),
        // The computer's loss is nobody's fault.
        remarks: Vec::new(),
        buttons: vec![game_over::again_button(&ui), game_over::review_button(&ui)],
    };
    over.screen(&ui, bar(&ui, &over.hud), verdict)
}
