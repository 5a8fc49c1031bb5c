//! What every game in progress shows: the pause cover, the search for a board, and the touch toggle.

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::{Error, Grade, Mode, Size, phrase, text::Phrase};

use super::{
    bar::Bar,
    board_layout::{DockRoom, board_layout, dock, playfield, widest},
    desk::Desk,
    hud::Hud,
    spoken,
};
use crate::{
    board::{CancelDeal, Dealing, NoBoard, is_under_way},
    board_view::ShownInPause,
    input::{Cursor, Fingers, Reading, SwapTaps},
    modes::own_game::{
        NewGame,
        assistance::{Assist, AssistAnswer, AssistQuestion},
    },
    platform::HostEvent,
    runtime::RunningJob,
    screens::{Page, Pause, Screen, go, options::choose, pages::page::meter},
    settings::Settings,
    ui::{Action, Icon, Kind, Look, Shortcut, Ui, Widget},
};

pub fn plugin(app: &mut App) {
    app.add_observer(
        pause_when_unseen
            .run_if(in_state(Screen::Playing))
            .run_if(is_under_way),
    );
    for page in [
        Page::SetUp,
        Page::Records,
        Page::More,
        Page::Settings,
        Page::Help,
        Page::Storage,
        Page::Total,
    ] {
        app.add_systems(
            OnEnter(page),
            pause_under_page
                .run_if(in_state(Screen::Playing))
                .run_if(is_under_way),
        );
    }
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
    dealing: Query<'w, 's, (&'static Dealing, &'static RunningJob)>,
    no_board: Option<Res<'w, NoBoard>>,
    question: Option<Res<'w, AssistQuestion>>,
}

/// What a mode puts around its board.
#[derive(Default)]
pub struct Dock {
    pub tools: Vec<Widget>,
    pub words: Option<Widget>,
    /// On a phone, what floats over the board, and a small line over the tools.
    pub bubble: Option<Widget>,
    pub legend: Option<Widget>,
    /// Whether there are always words, for which a phone then keeps room.
    pub is_wordy: bool,
}

impl Dock {
    pub fn wordy(words: Option<Widget>, tools: impl IntoIterator<Item = Widget>) -> Self {
        Self {
            tools: Vec::from_iter(tools),
            words,
            is_wordy: true,
            ..default()
        }
    }
}

/// A game on a phone, whose More drops its menu down.
pub fn phone_screen(
    ui: &Ui,
    hud: &Hud,
    bar: Bar,
    field: Widget,
    room: DockRoom,
    dock: Widget,
) -> Widget {
    let screen = board_layout(ui, hud, bar, hud.menu.more_button(ui), field, room, dock);
    let top = if ui.metrics.is_short() { 46.0 } else { 66.0 };
    hud.menu.over(ui, screen, Vec2::new(ui.metrics.size.x, top))
}

impl Playing<'_, '_> {
    /// The whole screen, around a mode's own bar and dock.
    pub fn screen(&self, ui: &Ui, bar: Bar, mut parts: Dock) -> Widget {
        let (hud, is_desk) = (&self.hud, ui.metrics.is_desk());
        let room = match parts.is_wordy {
            true => DockRoom::WORDY,
            false => DockRoom::PLAY,
        };
        let is_paused = (hud.pause.as_ref()).is_some_and(|pause| **pause == Pause::Paused);
        let field = if is_paused && self.shown_in_pause.is_empty() {
            parts = default();
            playfield([pause_cover(ui)])
        } else {
            // At a desk the question keeps off the board, where the next click is on its way.
            let question = self.question.as_deref();
            if let Some(question) = question.filter(|_| is_desk) {
                parts.words = Some(ask(ui, Widget::column(8.0), question));
            }
            let dealing = self.dealing.iter().find(|it| it.0.is_noticeable);
            let dialog = (dealing.map(|(_, job)| progress(ui, job.progress())))
                .or((self.no_board.as_ref()).map(|it| no_board_found(ui, &it.0, hud.game.size)))
                .or((question.filter(|_| !is_desk)).map(|it| ask(ui, dialog(ui, &it.cost), it)));
            let words = spoken::cursor(hud, self.cursor.0, *self.reading);
            playfield(dialog.or(parts.bubble.take())).spoken(ui.localizer.say(words))
        };
        if is_desk {
            let desk = Desk::new(ui, hud);
            let panel = desk.tools_and_words(ui, parts.tools, parts.words);
            return desk.screen(ui, hud, bar, field, panel);
        }
        let mut dock = dock(ui, parts.words, parts.tools);
        if let Some(legend) = parts.legend {
            let width = match ui.metrics.is_short() {
                true => px(DockRoom::PLAY.short - 16.0),
                false => auto(),
            };
            dock = (Widget::column(2.0).justify(JustifyContent::Center))
                .with(legend.size(width, auto()))
                .with(dock);
        }
        phone_screen(ui, hud, bar, field, room, dock)
    }

    /// The Dig / Flag button, where fingers are likely.
    pub fn swap_button(&self, ui: &Ui) -> Option<Widget> {
        (self.fingers.have_been_used || self.fingers.taps_mark || !ui.metrics.is_desk())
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
    let how = match (ui.interaction.uses_pad, ui.has_keys()) {
        (true, _) => "play-paused-pad",
        (_, true) => "play-paused-about",
        _ => "play-paused-touch",
    };
    let words = Widget::column(10.0)
        .shrink()
        .centre()
        .with(badge.with(ui.icon(Icon::Play, colors.on_accent)))
        .with(ui.bold("play-paused", 28.0))
        .with(ui.note(how).centre_lines());
    (ui.control(resume, "play-resume", Kind::Button)
        .shortcut(Shortcut::Default))
    .cover()
    .style(|node| node.margin = px(8).all())
    .centre()
    .with(words)
}

/// Both tools lie on one track, so that it reads as a switch between them.
fn swap_taps(ui: &Ui, taps_mark: bool) -> Widget {
    let label = if taps_mark {
        "play-tap-flags"
    } else {
        "play-tap-digs"
    };
    let look = Look::on_if(taps_mark);
    let (ink, colors) = (ui.ink(look), &ui.theme.colors);
    let on_ink = if taps_mark {
        colors.accent
    } else {
        colors.panel
    };
    let tool = |icon, is_in_use| {
        let place = Widget::row(0.0).centre().size(px(24), px(24));
        match is_in_use {
            true => (place.fill(ink).round(12.0)).with(ui.small_icon(icon, on_ink)),
            false => place.with(ui.small_icon(icon, ink)),
        }
    };
    let track = (Widget::row(0.0).fill(ink.with_alpha(0.15)).round(12.0))
        .with(tool(Icon::Dig, !taps_mark))
        .with(tool(Icon::Flag, taps_mark));
    let button = (ui.pressable(SwapTaps, label, look).stack(1.0))
        .control(|control| control.kind = Kind::Toggle(taps_mark))
        .at_least(52.0, 48.0)
        .with(track)
        .with(ui.fixed(label, 11.0).tint(ink));
    widest(ui, button)
}

/// An empty card over the board. It is a control, so that a click on it does not reach the cells beneath.
fn dialog(ui: &Ui, name: &Phrase) -> Widget {
    let card = (ui.control(Action::new("dialog", |_, _| {}), name, Kind::Explanation))
        .stack(8.0)
        .align(AlignItems::Stretch);
    // With a width in percent, the layout would find the text's height for the wrong one.
    let width = match ui.metrics.is_desk() {
        true => 280.0,
        false => (ui.metrics.size.x - 24.0).min(380.0),
    };
    ui.card(card.size(px(width), auto()))
        .border(ui.theme.outline.max(1.0), ui.theme.colors.border)
}

fn progress(ui: &Ui, done: f32) -> Widget {
    let words = phrase!("deal-searching");
    (dialog(ui, &words).with(ui.text(&words).centre_lines()))
        .with(meter(ui, done, 8.0))
        .with(ui.button(CancelDeal, None, "deal-cancel", Look::Plain))
}

fn no_board_found(ui: &Ui, error: &Error, size: Size) -> Widget {
    let (why, nearest) = (
        error.phrase(),
        error.grade_to_try().and_then(|it| it.parse::<Grade>().ok()),
    );
    let (mode, label) = match nearest {
        None => (Mode::Fair, phrase!("deal-fair")),
        Some(grade) => (
            Mode::NoGuess,
            phrase!("deal-nearest", grade = grade.title()),
        ),
    };
    let choose = Action::new("deal-fair", move |world, _| {
        choose(world, |options| options.mode = mode);
        if nearest.is_some() {
            world.resource_mut::<Settings>().grade = nearest;
        }
    });
    (dialog(ui, why).with(ui.text(why).centre_lines()))
        .with(
            ui.button(choose.and(NewGame(size).into()), None, label, Look::Primary)
                .shortcut(Shortcut::Default),
        )
        .with(ui.button(go(Page::SetUp), None, "deal-fewer", Look::Plain))
        .with(ui.button(CancelDeal, None, "deal-cancel", Look::Plain))
}

/// A stray Enter gives the answer that costs nothing, except after a button that plainly asked for help.
fn ask(ui: &Ui, card: Widget, question: &AssistQuestion) -> Widget {
    let go_ahead = match question.about {
        Assist::CopyId => "assist-copy",
        _ => "assist-accept",
    };
    let answer = |is_yes: bool, label: &'static str| {
        let is_lit = is_yes == question.is_only_news();
        (ui.button(AssistAnswer(is_yes), None, label, Look::on_if(is_lit)))
            .when(is_lit, |it| it.shortcut(Shortcut::Default))
    };
    let answers = [
        answer(true, go_ahead),
        answer(false, "assist-decline").shortcut(Shortcut::Back),
    ];
    let cost = ui.localizer.say(&question.cost);
    card.with(ui.text(cost.clone()).centre_lines().spoken(cost))
        .with(Widget::grid(2, 8.0).with_all(answers.map(|it| it.pad(4.0, 0.0))))
}
