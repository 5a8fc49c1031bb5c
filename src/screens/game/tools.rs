//! The buttons of the pencil, and the one that clears the obvious.

use minefield::GameLog;

use crate::{
    modes::{
        own_game::assistance::{Assist, AssistByKey},
        pencil::{ErasePencil, PencilEdits, TogglePencil, UndoPencil},
    },
    settings::keys::Command,
    ui::{Icon, Kind, Look, Ui, Widget},
};

pub fn pencil(ui: &Ui, game: &GameLog, is_in_hand: bool) -> Widget {
    let look = match game.record {
        Some(_) => Look::on_if(is_in_hand),
        None => Look::Disabled,
    };
    (ui.tool(TogglePencil, Icon::Pencil, "pencil", look)
        .key(Command::Pencil))
    .control(|control| control.kind = Kind::Toggle(is_in_hand))
}

pub fn undo_marks(ui: &Ui, edits: &PencilEdits) -> Widget {
    let look = Look::enabled_if(edits.can_undo());
    (ui.tool(UndoPencil, Icon::Undo, "play-undo", look)).key(Command::Undo)
}

pub fn erase(ui: &Ui, game: &GameLog) -> Widget {
    let look = Look::enabled_if(game.record.as_ref().is_some_and(|it| !it.pencil.is_empty()));
    (ui.tool(ErasePencil, Icon::Eraser, "pencil-erase", look)).key(Command::Erase)
}

/// If that helper is on.
pub fn clear(ui: &Ui, game: &GameLog) -> Option<Widget> {
    let look = Look::enabled_if(game.record.is_some());
    ui.settings.in_force().helpers.clears_obvious.then(|| {
        (ui.tool(Assist::Obvious, Icon::Broom, "helper-obvious-short", look))
            .key(Command::Obvious)
            .on_key(Command::Obvious, AssistByKey(Assist::Obvious))
    })
}
