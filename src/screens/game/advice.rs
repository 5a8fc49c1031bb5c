//! Where the coach's words go during a game, when the board may not move to make room for them.

use bevy::prelude::*;
use minefield::{Cell, text::Phrase};

use super::{
    board_layout::{SIDE_WIDTH, speech},
    hud::Hud,
    proof,
};
use crate::{
    board_view::Viewport,
    coach::Walk,
    i18n::Wording,
    settings::keys::Command,
    ui::{Action, Icon, Kind, Look, Ui, Widget},
};

const USUAL_CARD_HEIGHT: f32 = 100.0;

/// A card with the coach's words, away from the cell that they speak of.
fn bubble(ui: &Ui, hud: &Hud, words: Phrase) -> Widget {
    card(ui, hud, "spoken-coach", hud.highlights.main_cell())
        .with(speech(ui, hud, words, false))
        .with_all(buttons(ui, hud).or_else(|| proof::lesson_button(ui, hud)))
}

/// The coach's words for a desk's panel, or else as a bubble over the board. Their buttons come first, to stay under
/// the mouse from step to step.
pub fn panel_or_bubble(
    ui: &Ui,
    hud: &Hud,
    words: Option<Phrase>,
) -> (Option<Widget>, Option<Widget>) {
    match words {
        Some(words) if ui.metrics.is_desk() => {
            let panel = Widget::column(8.0).with_all(buttons(ui, hud));
            let panel = panel.with(speech(ui, hud, words, false));
            (Some(panel.with_all(proof::lesson_button(ui, hud))), None)
        }
        words => (None, words.map(|it| bubble(ui, hud, it))),
    }
}

/// The coach's words as a line for the dock of a wide screen, or else as a bubble over the board.
pub fn line_or_bubble(
    ui: &Ui,
    hud: &Hud,
    words: Option<Phrase>,
) -> (Option<Widget>, Option<Widget>) {
    match words {
        None => (None, None),
        Some(words) if ui.metrics.is_small() => (None, Some(bubble(ui, hud, words))),
        Some(words) => {
            // The buttons of a proof must stay under the mouse from step to step.
            let words = match hud.proof.sum() {
                Some(_) => speech(ui, hud, words, false)
                    .size(px((ui.metrics.size.x - 240.0).min(700.0)), auto()),
                None => (speech(ui, hud, words, false).shrink())
                    .when(hud.hinting.walk().is_some(), Widget::grow),
            };
            (
                Some(
                    Widget::row(12.0)
                        .centre()
                        .with(words)
                        .with_all(buttons(ui, hud).or_else(|| proof::lesson_button(ui, hud))),
                ),
                None,
            )
        }
    }
}

fn buttons(ui: &Ui, hud: &Hud) -> Option<Widget> {
    go_there(ui, hud).or_else(|| walk(ui, hud))
}

/// Steps through a hard proof.
pub fn walk(ui: &Ui, hud: &Hud) -> Option<Widget> {
    let (at, steps) = hud.hinting.walk()?;
    if at == 0 {
        return Some(
            ui.button(Walk::On, Icon::Steps, "walk-start", Look::Plain)
                .key(Command::Explain),
        );
    }
    let next = if at < steps {
        Look::Primary
    } else {
        Look::Disabled
    };
    Some(
        (Widget::row(8.0).justify(JustifyContent::SpaceBetween))
            .with(ui.icon_button(Walk::Back, Icon::StepBack, "replay-step-back", Look::Plain))
            .with(ui.caption(format!("{at} / {steps}")))
            .with(
                ui.icon_button(Walk::On, Icon::StepForward, "replay-step-forward", next)
                    .key(Command::Explain),
            ),
    )
}

/// An empty card below the board if there is room, or else over the end of it that is furthest from `subject`.
pub fn card(ui: &Ui, hud: &Hud, name: impl Wording, subject: Option<Cell>) -> Widget {
    let middle = hud.viewport.room().center();
    let subject = subject.map_or(middle, |it| hud.viewport.centre_of(it));
    let free_below = (hud.viewport.room().max.y - hud.viewport.board().max.y) / ui.metrics.scale;
    let is_on_top = match proof::room_around(ui, hud) {
        Some([above, below]) => above > below,
        None => subject.y > middle.y && free_below < USUAL_CARD_HEIGHT,
    };
    // It is a control, so that a tap on it does not reach the cells beneath.
    let card = ui.control(Action::new("advice", |_, _| {}), name, Kind::Explanation);
    (ui.card(card.stack(4.0).align(AlignItems::Stretch)))
        .border(ui.theme.outline.max(1.0), ui.theme.colors.border)
        .pad(10.0, 6.0)
        .float(|node| match ui.metrics.is_short() {
            true => {
                node.width = px(SIDE_WIDTH - 24.0);
                *if subject.x > middle.x {
                    &mut node.left
                } else {
                    &mut node.right
                } = px(4);
            }
            false => {
                let spare = ((ui.metrics.size.x - 520.0) / 2.0).max(6.0);
                (node.left, node.right) = (px(spare), px(spare));
                *if is_on_top {
                    &mut node.top
                } else {
                    &mut node.bottom
                } = px(2);
            }
        })
}

/// Offers to move the board to a hint that is out of view.
fn go_there(ui: &Ui, hud: &Hud) -> Option<Widget> {
    let cell = (hud.highlights.main_cell()).filter(|&it| !hud.viewport.shows(it))?;
    let pan = Action::new("play-go-there", move |world, _| {
        let mut viewport = world.resource_mut::<Viewport>();
        let way = viewport.view().center() - viewport.centre_of(cell);
        viewport.pan(way);
    });
    Some(ui.button(pan, Icon::Forward, "play-go-there", Look::Plain))
}
