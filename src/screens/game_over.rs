//! The result of a game, in the dock, so that the whole board can still be studied.

use bevy::prelude::*;
use minefield::{metrics::GameMetrics, phrase, text::Phrase};

use super::{
    Page, Screen, add_screen, go,
    hud::Hud,
    stage::{SIDE_WIDTH, Slot, stage},
};
use crate::{
    action::Action,
    board::{PlayAgain, Purpose, SameBoard, Undo},
    coach::{Ending, ReviewThisGame, StartLesson},
    settings::keys::Command,
    theme::{Icon, Look, Shortcut, Ui, Widget},
    words::exact_time,
};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::GameOver, view);
}

fn view(ui: Ui, hud: Hud, ending: Res<Ending>) -> Widget {
    let mut remark = ending.loss.as_ref().map(|loss| loss.text.clone());
    if ending.is_won() && !hud.game.is_assisted() {
        remark = ending
            .days_in_a_row
            .map(|days| phrase!("over-streak", days = days));
    }
    let (figures, buttons) = match hud.game.purpose {
        Purpose::Lesson(index) => {
            let lesson = &hud.lessons[index];
            let is_done = hud
                .game
                .record
                .as_ref()
                .is_some_and(|record| lesson.is_done(record));
            remark = remark.or(lesson.reminder().filter(|_| !is_done));
            (
                None,
                lesson_buttons(
                    &ui,
                    is_done,
                    Some(index + 1).filter(|&next| next < hud.lessons.len()),
                ),
            )
        }
        purpose => {
            // The computer's loss is nobody's fault.
            remark = remark.filter(|_| purpose == Purpose::Play);
            (
                Some(figures(&ui, &ending.metrics)),
                buttons(&ui, &hud, &ending),
            )
        }
    };
    let result = result(&ui, &hud, &ending);
    let remark = remark.map(|words| ui.text(&words).centre_lines().spoken(ui.words.say(words)));
    let dock = Widget::column(6.0).style(|node| node.justify_content = JustifyContent::Center);
    let dock = if ui.space.is_small() {
        let buttons = buttons
            .into_iter()
            .map(|it| it.style(|node| node.flex_grow = 1.0));
        (dock.when(ui.space.is_short(), |it| {
            it.size(px(SIDE_WIDTH + 24.0), auto())
        }))
        .with(result)
        .with_all(remark)
        .with_all(figures.map(|it| {
            it.style(|node| {
                (node.justify_content, node.column_gap) = (JustifyContent::SpaceAround, px(0))
            })
        }))
        .with(Widget::row(4.0).wrap().with_all(buttons))
    } else {
        let row = Widget::row(24.0)
            .centre()
            .wrap()
            .style(|node| node.row_gap = px(4));
        dock.with_all(remark).with(
            row.with(result)
                .with_all(figures)
                .with(Widget::row(8.0).with_all(buttons)),
        )
    };
    stage(&ui, hud.bar(&ui), Widget::column(0.0), Slot::PLAY, dock)
}

fn result(ui: &Ui, hud: &Hud, ending: &Ending) -> Widget {
    let colors = &ui.theme.colors;
    let (title, color) = match (hud.game.purpose, ending.is_won()) {
        (Purpose::Watch, true) => ("over-computer-won", colors.good),
        (Purpose::Watch, false) => ("over-computer-lost", colors.bad),
        (_, true) => ("over-won", colors.good),
        (_, false) => ("over-lost", colors.bad),
    };
    let time = exact_time(ending.metrics.time_ms);
    let spoken = format!("{} {}", ui.words.say(title), ui.words.say(&time));
    let note = match hud.game.purpose {
        Purpose::Play if ending.is_personal_best => Some(
            (Widget::row(2.0).with(ui.icon(Icon::Star, colors.warning)))
                .with(ui.bold("over-best", 14.0).tint(colors.warning)),
        ),
        Purpose::Play if hud.game.is_assisted() && ending.is_won() => {
            Some(ui.caption("over-assisted"))
        }
        _ => None,
    };
    let line = (Widget::row(10.0).with(ui.bold(title, 22.0).tint(color)))
        .with_all((!matches!(hud.game.purpose, Purpose::Lesson(_))).then(|| ui.bold(time, 22.0)));
    Widget::column(0.0)
        .centre()
        .spoken(spoken)
        .with(line)
        .with_all(note)
}

pub fn figures(ui: &Ui, metrics: &GameMetrics) -> Widget {
    let or_dash = |value: Option<String>| value.unwrap_or("–".into());
    let bbbv = match (metrics.solved_bbbv, metrics.board.bbbv) {
        (solved, all) if solved < all => format!("{solved}/{all}"),
        (_, all) => all.to_string(),
    };
    Widget::row(12.0)
        .with(ui.figure("figure-bbbv", bbbv))
        .with(ui.figure(
            "figure-speed",
            or_dash(metrics.bbbv_per_second().map(|it| format!("{it:.2}"))),
        ))
        .with(ui.figure("figure-clicks", metrics.clicks.total().to_string()))
        .with(ui.figure(
            "figure-efficiency",
            or_dash(metrics.efficiency().map(|it| format!("{:.0}%", it * 100.0))),
        ))
        .with(ui.figure("figure-zini", metrics.board.zini.to_string()))
}

fn buttons(ui: &Ui, hud: &Hud, ending: &Ending) -> Vec<Widget> {
    let again = primary(ui, again(), None, phrase!("over-again"));
    let is_own = hud.game.purpose == Purpose::Play;
    let same = is_own.then(|| ui.tool(SameBoard, Icon::SameBoard, "over-same-board", Look::Plain));
    let review = ui.tool(ReviewThisGame, Icon::Review, "over-review", Look::Plain);
    let undo = (is_own && !ending.is_won())
        .then(|| ui.icon_button(Undo, Icon::Undo, "play-undo", Look::Plain));
    // Beside the board there is no room to repeat the bar's button.
    let menu = (!ui.space.is_short())
        .then(|| ui.icon_button(menu(), Icon::Home, "play-menu", Look::Plain));
    [again]
        .into_iter()
        .chain(same)
        .chain([review])
        .chain(undo.map(|it| it.key(Command::Undo)))
        .chain(menu)
        .collect()
}

fn lesson_buttons(ui: &Ui, is_done: bool, next: Option<usize>) -> Vec<Widget> {
    let first = match next {
        _ if !is_done => primary(ui, again(), Some(Icon::Restart), phrase!("learn-again")),
        Some(next) => primary(
            ui,
            StartLesson(next).into(),
            Some(Icon::Forward),
            phrase!("learn-next"),
        ),
        None => primary(ui, menu(), Some(Icon::Play), phrase!("learn-finished")),
    };
    vec![
        first,
        ui.button(go(Page::Learn), Icon::Learn, "learn-all", Look::Plain),
    ]
}

fn menu() -> Action {
    go(Screen::Menu).renamed("menu")
}

fn again() -> Action {
    Action::from(PlayAgain).renamed("again")
}

fn primary(ui: &Ui, action: Action, icon: Option<Icon>, label: Phrase) -> Widget {
    ui.button(action, icon, label, Look::Primary)
        .shortcut(Shortcut::Default)
}
