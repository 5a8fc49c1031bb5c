//! What every game in progress shows: the pause cover, the search for a board, and the touch toggle.

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::{Grade, Mode, phrase, text::Phrase};

use super::{
    Page, Pause, Screen,
    board_layout::{DockRoom, board_layout, playfield, widest},
    go,
    hud::Hud,
    page::meter,
    spoken,
};
use crate::{
    board::{CancelDeal, CurrentGame, Dealing, NoBoard, is_under_way},
    board_view::ShownInPause,
    input::{Cursor, Fingers, Reading, SwapTaps},
    modes::{
        assistance::{Assist, AssistAnswer, AssistQuestion},
        own_game::NewGame,
    },
    platform::HostEvent,
    ui::{Action, Icon, Kind, Look, Shortcut, Ui, Widget},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(
        pause_when_unseen
            .run_if(in_state(Screen::Playing))
            .run_if(is_under_way),
    );
    app.add_systems(
        OnEnter(Page::More),
        pause_under_page
            .run_if(in_state(Screen::Playing))
            .run_if(is_under_way),
    );
}

fn pause_under_page(mut pause: ResMut<NextState<Pause>>) {
    pause.set(Pause::Paused);
}

fn pause_when_unseen(event: On<HostEvent>, pause: ResMut<NextState<Pause>>) {
    if let HostEvent::GraphicsLost(true) = *event {
        pause_under_page(pause);
    }
}

#[derive(SystemParam)]
pub struct Playing<'w, 's> {
    pub hud: Hud<'w, 's>,
    fingers: Res<'w, Fingers>,
    cursor: Res<'w, Cursor>,
    reading: Res<'w, Reading>,
    shown_in_pause: Query<'w, 's, (), With<ShownInPause>>,
    dealing: Option<Res<'w, Dealing>>,
    no_board: Option<Res<'w, NoBoard>>,
    question: Option<Res<'w, AssistQuestion>>,
}

impl Playing<'_, '_> {
    /// The whole screen, around a mode's own bar and dock. `bubble` floats over the board.
    pub fn screen(
        &self,
        ui: &Ui,
        bar: Widget,
        room: DockRoom,
        dock: Widget,
        bubble: Option<Widget>,
    ) -> Widget {
        if (self.hud.pause.as_ref()).is_some_and(|pause| **pause == Pause::Paused)
            && self.shown_in_pause.is_empty()
        {
            return board_layout(
                ui,
                bar,
                playfield([pause_cover(ui)]),
                room,
                Widget::column(0.0),
            );
        }
        let dealing = self.dealing.as_ref().filter(|it| it.is_noticeable);
        let dialog = (dealing.map(|it| progress(ui, it.progress())))
            .or((self.no_board.as_ref())
                .map(|it| no_board_found(ui, it.0.phrase(), &self.hud.game)))
            .or(self.question.as_ref().map(|it| ask(ui, it)));
        let words = spoken::cursor(&self.hud, self.cursor.0, *self.reading);
        board_layout(
            ui,
            bar,
            playfield(dialog.or(bubble)).spoken(ui.localizer.say(words)),
            room,
            dock,
        )
    }

    /// The Dig / Flag button, where fingers are likely.
    pub fn swap_button(&self, ui: &Ui) -> Option<Widget> {
        (self.fingers.have_been_used || self.fingers.taps_mark || ui.metrics.is_small())
            .then(|| swap_taps(ui, self.fingers.taps_mark))
    }
}

/// One large button, so that the click that resumes cannot be a move.
fn pause_cover(ui: &Ui) -> Widget {
    let resume = go(Pause::Running).within("play-paused");
    let colors = &ui.theme.colors;
    let badge = Widget::row(0.0)
        .centre()
        .size(px(72), px(72))
        .round(ui.theme.corner * 3.0)
        .fill(colors.accent);
    let words = Widget::column(10.0)
        .centre()
        .with(badge.with(ui.icon(Icon::Play, colors.on_accent)))
        .with(ui.bold("play-paused", 28.0))
        .with(
            ui.note(if ui.interaction.uses_pad {
                "play-paused-pad"
            } else {
                "play-paused-about"
            })
            .centre_lines(),
        );
    (ui.control(resume, "play-resume", Kind::Button)
        .shortcut(Shortcut::Default))
    .cover()
    .style(|node| node.margin = px(8).all())
    .centre()
    .with(words)
}

fn swap_taps(ui: &Ui, taps_mark: bool) -> Widget {
    let (icon, label) = if taps_mark {
        (Icon::Flag, "play-tap-flags")
    } else {
        (Icon::Dig, "play-tap-digs")
    };
    let look = Look::on_if(taps_mark);
    let button = widest(ui, ui.tool(SwapTaps, icon, label, look));
    button.control(|control| control.kind = Kind::Toggle(taps_mark))
}

/// A card over the board. It is a control, so that a click on it does not reach the cells beneath.
fn dialog(ui: &Ui, words: &Phrase) -> Widget {
    let card = ui
        .control(Action::new("dialog", |_, _| {}), words, Kind::Explanation)
        .style(|node| {
            (node.flex_direction, node.align_items) = (FlexDirection::Column, AlignItems::Stretch);
        });
    // With a width in percent, the layout would find the text's height for the wrong one.
    ui.card(card.size(px((ui.metrics.size.x - 24.0).min(380.0)), auto()))
        .border(ui.theme.outline.max(1.0), ui.theme.colors.border)
        .with(ui.text(words).centre_lines())
}

fn progress(ui: &Ui, done: f32) -> Widget {
    dialog(ui, &phrase!("deal-searching"))
        .with(meter(ui, done, 8.0))
        .with(ui.button(CancelDeal, None, "deal-cancel", Look::Plain))
}

fn no_board_found(ui: &Ui, why: &Phrase, game: &CurrentGame) -> Widget {
    let (size, nearest) = (game.size, game.grade.nearest(game.size));
    let (mode, label) = match game.grade {
        Grade::Any => (Mode::Fair, phrase!("deal-fair")),
        _ => (
            Mode::NoGuess,
            phrase!("deal-nearest", grade = nearest.title()),
        ),
    };
    let choose = Action::set("deal-fair", move |settings, _| match mode {
        Mode::NoGuess => (settings.mode, settings.grade) = (mode, Some(nearest)),
        _ => settings.mode = mode,
    });
    dialog(ui, why)
        .with(
            ui.button(choose.and(NewGame(size).into()), None, label, Look::Primary)
                .shortcut(Shortcut::Default),
        )
        .with(ui.button(go(Page::Custom), None, "deal-fewer", Look::Plain))
        .with(ui.button(CancelDeal, None, "deal-cancel", Look::Plain))
}

/// The answer that costs nothing is the one that a stray Enter gives.
fn ask(ui: &Ui, question: &AssistQuestion) -> Widget {
    let go_ahead = match question.about {
        Assist::CopyId => "assist-copy",
        _ => "assist-accept",
    };
    let answers = Widget::grid(2, 8.0)
        .with(ui.button(AssistAnswer(true), None, go_ahead, Look::Plain))
        .with(
            ui.button(AssistAnswer(false), None, "assist-decline", Look::Primary)
                .shortcut(Shortcut::Default)
                .shortcut(Shortcut::Back),
        );
    dialog(ui, &question.cost).with(answers)
}
