//! Choosing any size and number of mines.

use bevy::prelude::*;

use super::{
    page::page,
    size_form::{Draft, size_form},
};
use crate::{
    modes::own_game::NewGame,
    screens::{Page, add_page, menu},
    settings::Settings,
    storage::History,
    ui::{Action, Icon, Look, Shortcut, Ui, Widget},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Page::Custom),
        |settings: Res<Settings>, mut commands: Commands| {
            commands.insert_resource(Draft::of(settings.custom_size));
        },
    );
    add_page(app, Page::Custom, view);
}

fn view(ui: Ui, draft: Res<Draft>, history: Res<History>) -> Widget {
    let size = draft.size().ok();
    let look = if size.is_some() {
        Look::Primary
    } else {
        Look::Disabled
    };
    let play = Action::new("custom-play", move |world, _| {
        if let Some(size) = size {
            world.resource_mut::<Settings>().custom_size = size;
            world.trigger(NewGame(size));
        }
    });
    let play = ui
        .button(play, Icon::Play, "custom-play", look)
        .shortcut(Shortcut::Default);
    let modes = menu::modes(&ui, size.unwrap_or(ui.settings.custom_size), &history);
    page(&ui, "custom-title", [size_form(&ui, &draft), modes, play])
}
