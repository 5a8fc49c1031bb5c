//! The player's own game, in progress and over.

use bevy::prelude::*;
use minefield::phrase;

use super::{
    Screen, add_game_screen, advice,
    board_layout::{DockRoom, dock, speech},
    game_over::{self, Verdict},
    hud::{Hud, home_button},
    playing::Playing,
};
use crate::{
    board::{Redo, Undo},
    coach::Ending,
    i18n::{mode_name, size_name},
    modes::{
        assistance::Assist,
        own_game::{OwnGame, SameBoard},
    },
    settings::keys::Command,
    ui::{Icon, Look, Ui, Widget},
};

pub(super) fn plugin(app: &mut App) {
    add_game_screen::<OwnGame, _>(app, Screen::Playing, playing);
    add_game_screen::<OwnGame, _>(app, Screen::GameOver, over);
}

fn bar(ui: &Ui, hud: &Hud, own: &OwnGame) -> Widget {
    let title = own.title.clone().unwrap_or(size_name(hud.game.size));
    let mode = mode_name(hud.game.mode);
    let about = if hud.game.is_assisted() {
        phrase!("play-assisted", mode = mode)
    } else {
        mode
    };
    hud.bar(ui, home_button(ui), title, about)
}

fn playing(ui: Ui, playing: Playing, own: Single<&OwnGame>) -> Widget {
    let hud = &playing.hud;
    let (can_undo, can_redo) = (hud.game.can_undo(), hud.game.next_redo().is_some());
    let tools = [
        ui.tool(
            Assist::Undo,
            Icon::Undo,
            "play-undo",
            Look::enabled_if(can_undo),
        )
        .key(Command::Undo),
        ui.tool(Redo, Icon::Redo, "play-redo", Look::enabled_if(can_redo))
            .key(Command::Redo),
        hud.hint_button(&ui),
        hud.odds_button(&ui),
    ];
    let tools = tools
        .into_iter()
        .chain(hud.zoom_button(&ui))
        .chain(playing.swap_button(&ui));
    // A small screen's dock has no room for words.
    let (words, bubble) = match hud.advice(&ui) {
        Some(words) if ui.metrics.is_small() => (None, Some(advice::bubble(&ui, hud, words))),
        words => (words, None),
    };
    let words = words.map(|words| {
        (Widget::row(12.0).centre())
            .with(speech(&ui, words, false).shrink())
            .with_all(advice::go_there(&ui, hud))
    });
    let (bar, dock) = (bar(&ui, hud, &own), dock(&ui, words, tools));
    playing.screen(&ui, bar, DockRoom::PLAY, dock, bubble)
}

fn over(ui: Ui, hud: Hud, ending: Res<Ending>, own: Single<&OwnGame>) -> Widget {
    let (colors, is_assisted) = (&ui.theme.colors, hud.game.is_assisted());
    let note = if ending.is_personal_best {
        let star = Widget::row(2.0).with(ui.icon(Icon::Star, colors.warning));
        Some(star.with(ui.bold("over-best", 14.0).tint(colors.warning)))
    } else {
        (is_assisted && ending.is_won()).then(|| ui.caption("over-assisted"))
    };
    let undo = (!ending.is_won() && hud.game.can_undo()).then(|| {
        ui.icon_button(Undo, Icon::Undo, "play-undo", Look::Plain)
            .key(Command::Undo)
    });
    let buttons = [
        game_over::again_button(&ui),
        ui.tool(SameBoard, Icon::SameBoard, "over-same-board", Look::Plain),
        game_over::review_button(&ui),
    ];
    let verdict = Verdict {
        headline: game_over::headline(&ui, &ending, game_over::own_title(&ending), true)
            .with_all(note),
        remark: match &ending.loss {
            Some(loss) => Some(loss.text.clone()),
            None => own
                .praise
                .clone()
                .filter(|_| ending.is_won() && !is_assisted),
        },
        figures: Some(game_over::figures(&ui, &ending.metrics)),
        buttons: buttons
            .into_iter()
            .chain(undo)
            .chain(game_over::menu_button(&ui))
            .collect(),
    };
    game_over::screen(&ui, bar(&ui, &hud, &own), verdict)
}
