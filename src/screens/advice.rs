//! Where the coach's words go during a game, when the board may not move to make room for them.

use bevy::prelude::*;
use minefield::text::Phrase;

use super::{
    board_layout::{SIDE_WIDTH, speech},
    hud::Hud,
};
use crate::{
    board_view::Viewport,
    ui::{Action, Icon, Kind, Look, Ui, Widget},
};

/// A card over the end of the board that is furthest from the cell that it speaks of.
pub fn bubble(ui: &Ui, hud: &Hud, words: Phrase) -> Widget {
    let middle = hud.viewport.view().center();
    let subject = (hud.highlights.main_cell()).map_or(middle, |it| hud.viewport.centre_of(it));
    // It is a control, so that a tap on it does not reach the cells beneath.
    let card = ui
        .control(Action::new("advice", |_, _| {}), &words, Kind::Explanation)
        .style(|node| {
            (node.flex_direction, node.align_items) = (FlexDirection::Column, AlignItems::Stretch)
        });
    ui.card(card)
        .border(1.0, ui.theme.colors.border)
        .pad(10.0, 4.0)
        .with(speech(ui, words, false))
        .with_all(go_there(ui, hud))
        .float(|node| match ui.metrics.is_short() {
            true => {
                node.width = px(SIDE_WIDTH - 44.0);
                *if subject.x > middle.x {
                    &mut node.left
                } else {
                    &mut node.right
                } = px(4);
            }
            false => {
                (node.left, node.right) = (px(6), px(6));
                *if subject.y > middle.y {
                    &mut node.top
                } else {
                    &mut node.bottom
                } = px(4);
            }
        })
}

/// Offers to move the board to a hint that is out of view.
pub fn go_there(ui: &Ui, hud: &Hud) -> Option<Widget> {
    let cell = (hud.highlights.main_cell()).filter(|&it| !hud.viewport.shows(it))?;
    let pan = Action::new("play-go-there", move |world, _| {
        let mut viewport = world.resource_mut::<Viewport>();
        let way = viewport.view().center() - viewport.centre_of(cell);
        viewport.pan(way);
    });
    Some(ui.button(pan, Icon::Forward, "play-go-there", Look::Plain))
}
