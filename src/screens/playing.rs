//! A game in progress: the player's own, a lesson, or the computer's.

use bevy::prelude::*;
use minefield::{Mark, Mode, Tile, phrase, text::Phrase};

use super::{
    Page, Pause, Screen, add_screen, go,
    hud::Hud,
    stage::{SIDE_WIDTH, Slot, dock, speech, stage},
};
use crate::{
    action::Action,
    board::{CancelDeal, Clock, CurrentGame, Dealing, NoBoard, PlayAgain, Purpose, Redo, Undo},
    coach::Watch,
    input::{Cursor, Fingers, LostFocus, SwapTaps},
    settings::{Settings, keys::Command},
    theme::{Icon, Kind, Look, Shortcut, Ui, Widget},
};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Playing, view);
    app.add_observer(pause_on_blur.run_if(is_under_way));
    app.add_systems(
        OnEnter(Page::More),
        pause_under_page
            .run_if(in_state(Screen::Playing))
            .run_if(is_under_way),
    );
}

/// Until the first reveal there is nothing to stop, and the next click should be a move.
fn is_under_way(clock: Res<Clock>, dealing: Option<Res<Dealing>>) -> bool {
    clock.has_started() || dealing.is_some()
}

fn pause_under_page(mut pause: ResMut<NextState<Pause>>) {
    pause.set(Pause::Paused);
}

fn pause_on_blur(
    _: On<LostFocus>,
    settings: Res<Settings>,
    game: Res<CurrentGame>,
    screen: Res<State<Screen>>,
    mut pause: ResMut<NextState<Pause>>,
) {
    if settings.pause_on_blur && *screen == Screen::Playing && game.purpose == Purpose::Play {
        pause.set(Pause::Paused);
    }
}

fn view(
    ui: Ui,
    hud: Hud,
    fingers: Res<Fingers>,
    cursor: Res<Cursor>,
    watch: Res<Watch>,
    dealing: Option<Res<Dealing>>,
    no_board: Option<Res<NoBoard>>,
    time: Res<Time<Real>>,
    mut dealt_for: Local<Option<f32>>,
) -> Widget {
    let mut board = Widget::column(0.0).centre().pad(12.0, 12.0);
    let wordy = Slot {
        wide: 132.0,
        narrow: 170.0,
        short: SIDE_WIDTH,
    };
    let slot = if hud.game.purpose == Purpose::Play {
        Slot::PLAY
    } else {
        wordy
    };
    if hud
        .pause
        .as_ref()
        .is_some_and(|pause| **pause == Pause::Paused)
    {
        return stage(
            &ui,
            hud.bar(&ui),
            board.with(pause_cover(&ui)),
            slot,
            Widget::column(0.0),
        );
    }
    if let Some(cell) = cursor
        .0
        .filter(|&cell| hud.cells.board.grid().contains(cell))
    {
        let shows = match hud.cells.tile(cell) {
            Tile::Open(number) => phrase!("cell-open", number = number),
            Tile::Covered(Mark::None) => phrase!("cell-covered"),
            Tile::Covered(Mark::Flag) => phrase!("cell-flag"),
            Tile::Covered(Mark::Question) => phrase!("cell-question"),
        };
        let place = phrase!(
            "cell-place",
            column = u32::from(cell.x) + 1,
            row = u32::from(cell.y) + 1,
            shows = shows
        );
        board = board.spoken(ui.words.say(place));
    }
    // A quick deal should not flash a card, nor have one take a click.
    *dealt_for = dealing
        .as_ref()
        .map(|_| dealt_for.map_or(0.0, |it| it + time.delta_secs()));
    let dealing = dealing.filter(|_| *dealt_for > Some(0.2));
    board = board.with_all(dealing.map(|it| progress(&ui, it.progress())));
    board = board.with_all(no_board.map(|it| no_board_found(&ui, it.0.phrase())));

    let swap =
        (fingers.have_been_used || ui.space.is_small()).then(|| swap_taps(&ui, fingers.taps_mark));
    let (words, tools) = match hud.game.purpose {
        Purpose::Watch => (
            hud.hinting.text(),
            vec![speed(&ui, watch.speed), hud.odds_button(&ui)],
        ),
        Purpose::Lesson(index) => (
            hud.hinting.text().or(Some(hud.lessons[index].text.clone())),
            [hud.hint_button(&ui)].into_iter().chain(swap).collect(),
        ),
        Purpose::Play => {
            let undo = ui.tool(
                Undo,
                Icon::Undo,
                "play-undo",
                Look::enabled_if(hud.game.can_undo()),
            );
            let redo = ui.tool(
                Redo,
                Icon::Redo,
                "play-redo",
                Look::enabled_if(hud.game.can_redo()),
            );
            let tools = [
                undo.key(Command::Undo),
                redo.key(Command::Redo),
                hud.hint_button(&ui),
                hud.odds_button(&ui),
            ];
            (
                hud.advice(&ui),
                tools
                    .into_iter()
                    .chain(hud.zoom_button(&ui))
                    .chain(swap)
                    .collect(),
            )
        }
    };
    let is_lesson = matches!(hud.game.purpose, Purpose::Lesson(_));
    let words = words.map(|words| speech(&ui, ui.words.say(words), is_lesson));
    stage(&ui, hud.bar(&ui), board, slot, dock(&ui, words, tools))
}

/// One large button, so that the click that resumes cannot be a move.
fn pause_cover(ui: &Ui) -> Widget {
    let resume = go(Pause::Running).renamed("resume");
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
        .with(ui.note("play-paused-about").centre_lines());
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
    let button = match ui.space.is_short() {
        true => ui
            .icon_button(SwapTaps, icon, label, look)
            .style(|node| node.height = px(60)),
        false => ui
            .button(SwapTaps, icon, label, look)
            .grow()
            .style(|node| node.max_width = px(160)),
    };
    button.control(|control| control.kind = Kind::Toggle(taps_mark))
}

fn speed(ui: &Ui, speed: u32) -> Widget {
    let faster = Action::new("watch speed", move |world, _| {
        world.resource_mut::<Watch>().speed = if speed < 64 { speed * 4 } else { 1 };
    });
    (ui.pressable(faster, "replay-speed", Look::Plain)
        .control(|it| it.tip = Some(it.name.clone())))
    .with(ui.bold(format!("{speed}×"), 16.0))
}

/// A card over the board. It is a control, so that a click on it does not reach the cells beneath.
fn dialog(ui: &Ui, words: &Phrase) -> Widget {
    let card = ui
        .control(Action::new("dialog", |_, _| {}), words, Kind::Explanation)
        .style(|node| {
            (node.flex_direction, node.align_items) = (FlexDirection::Column, AlignItems::Stretch);
        });
    ui.card(card.size(px((ui.space.size.x - 24.0).min(380.0)), auto()))
        .with(ui.text(words).centre_lines())
}

fn progress(ui: &Ui, done: f32) -> Widget {
    let bar = |width, color| Widget::row(0.0).size(width, px(8)).round(4.0).fill(color);
    let colors = &ui.theme.colors;
    dialog(ui, &phrase!("deal-searching"))
        .with(bar(percent(100), colors.border).with(bar(percent(100.0 * done), colors.accent)))
        .with(ui.button(CancelDeal, None, "deal-cancel", Look::Plain))
}

fn no_board_found(ui: &Ui, why: &Phrase) -> Widget {
    let play_fair = Action::new("play fair", |world, _| {
        world.resource_mut::<Settings>().mode = Mode::Fair;
        world.trigger(PlayAgain);
    });
    dialog(ui, why)
        .with(
            ui.button(play_fair, Icon::Dice, "deal-fair", Look::Primary)
                .shortcut(Shortcut::Default),
        )
        .with(ui.button(go(Page::Custom), Icon::Sliders, "deal-fewer", Look::Plain))
        .with(ui.button(CancelDeal, None, "deal-cancel", Look::Plain))
}
