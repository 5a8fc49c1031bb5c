//! The replay viewer, with the review on its timeline.

use std::collections::BTreeMap;

use bevy::prelude::*;
use minefield::{Error, Move, coach::Verdict, phrase, text::Phrase};

use super::{
    Screen, add_screen,
    board_layout::{DockRoom, SIDE_WIDTH, board_layout},
    game_over,
    hud::{self, Hud},
};
use crate::{
    i18n::{exact_time, size_name},
    modes::replay::{Replay, ReplayCommand},
    settings::keys::Command,
    ui::{Action, Icon, Look, Range, Shortcut, Ui, Widget},
};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Replay, view);
}

const VERDICTS: [Verdict; 4] = [
    Verdict::Logical,
    Verdict::ForcedGuess,
    Verdict::NeedlessGuess,
    Verdict::Blunder,
];

fn view(ui: Ui, hud: Hud, replay: Res<Replay>) -> Widget {
    let record = &replay.record;
    let time = exact_time(record.elapsed_ms);
    let about = match record.player.is_empty() {
        true => phrase!("replay-about", time = time),
        false => phrase!(
            "replay-by",
            time = time,
            player = Error::excerpt(&record.player)
        ),
    };
    let leave = ui.icon_button(ReplayCommand::Leave, Icon::Back, "back", Look::Flat);
    let middle = [
        hud.mine_counter(&ui),
        hud::readout(&ui, Icon::Clock, "play-clock", (replay.ms / 1000.0) as i32),
    ];
    let is_roomy = ui.metrics.size.x >= 1100.0;
    let end = match ui.metrics.is_small() {
        true => Some(hud.odds_button(&ui)),
        false => is_roomy.then(|| game_over::figures(&ui, &replay.metrics)),
    };
    let bar = hud::bar(
        &ui,
        leave,
        size_name(record.layout.size()),
        Some(about),
        middle,
        end,
    );

    let words = ui.localizer.say(commentary(&replay));
    let words = ui.text(words.clone()).centre_lines().spoken(words);
    let dock = Widget::column(2.0).style(|node| node.justify_content = JustifyContent::End);
    let dock = if ui.metrics.is_small() {
        let fill = |it: Widget| it.style(|node| node.flex_grow = 1.0);
        let buttons = transport(&ui, &replay)
            .into_iter()
            .chain(jumps(&ui, &replay));
        (dock.when(ui.metrics.is_short(), |it| it.size(px(SIDE_WIDTH), auto())))
            .with(words)
            .with(timeline(&ui, &replay))
            .with(Widget::row(4.0).wrap().with_all(buttons.map(fill)))
    } else {
        let line = Widget::row(6.0)
            .width_up_to(1100.0)
            .with_all(transport(&ui, &replay))
            .with(timeline(&ui, &replay).grow());
        let tools = (Widget::row(6.0)
            .width_up_to(1100.0)
            .with_all(is_roomy.then(|| legend(&ui, &replay))))
        .with(Widget::spacer())
        .with(hud.odds_button(&ui))
        .with_all(jumps(&ui, &replay));
        (dock.style(|node| (node.align_items, node.row_gap) = (AlignItems::Center, px(8))))
            .with(words.width_up_to(1100.0))
            .with(line)
            .with(tools)
    };
    board_layout(
        &ui,
        bar,
        Widget::column(0.0),
        DockRoom {
            wide: 156.0,
            narrow: 190.0,
            short: SIDE_WIDTH,
        },
        dock,
    )
}

fn commentary(replay: &Replay) -> Phrase {
    let Some(review) = &replay.review else {
        return phrase!("replay-reviewing");
    };
    match (replay.verdict(), replay.next_move()) {
        (Some(judged), _) => {
            let seconds = format!("{:.1}", f64::from(judged.pause_ms) / 1000.0);
            phrase!(
                "replay-verdict",
                verdict = judged.verdict.name(),
                seconds = seconds,
                text = judged.text.clone()
            )
        }
        (_, Some(Move::Mark(..))) => phrase!("replay-mark"),
        (_, Some(_)) => phrase!("replay-wasted"),
        _ => review.summary.clone(),
    }
}

fn transport(ui: &Ui, replay: &Replay) -> [Widget; 4] {
    let (icon, label) = if replay.is_playing {
        (Icon::Pause, "play-pause")
    } else {
        (Icon::Play, "replay-play")
    };
    let can_step = replay.at < replay.record.moves.len();
    [
        ui.icon_button(
            ReplayCommand::StepBack,
            Icon::StepBack,
            "replay-step-back",
            Look::enabled_if(replay.at > 0),
        )
        .key(Command::Left),
        ui.icon_button(ReplayCommand::PlayOrPause, icon, label, Look::Primary)
            .shortcut(Shortcut::Default)
            .key(Command::Pause),
        ui.icon_button(
            ReplayCommand::StepForward,
            Icon::StepForward,
            "replay-step-forward",
            Look::enabled_if(can_step),
        )
        .key(Command::Right),
        (ui.pressable(ReplayCommand::ChangeSpeed, "replay-speed", Look::Plain))
            .control(|control| control.tip = Some(control.name.clone()))
            .with(ui.bold(format!("{}×", replay.speed), 14.0)),
    ]
}

fn jumps(ui: &Ui, replay: &Replay) -> [Widget; 3] {
    [
        ui.tool(
            ReplayCommand::NextMistake,
            Icon::Warning,
            "replay-mistake",
            Look::enabled_if(!replay.mistakes().is_empty()),
        ),
        ui.tool(
            ReplayCommand::NextHesitation,
            Icon::Clock,
            "replay-hesitation",
            Look::enabled_if(!replay.hesitations().is_empty()),
        ),
        ui.tool(
            ReplayCommand::PlayOn,
            Icon::Dig,
            "replay-play-on",
            Look::enabled_if(replay.can_play_on()),
        ),
    ]
}

fn timeline(ui: &Ui, replay: &Replay) -> Widget {
    const PLACES: f32 = 200.0;
    let max = replay.duration();
    // Where moves crowd together, the worst of them shows.
    let mut worst = BTreeMap::<u32, usize>::new();
    for judged in replay.judged() {
        let rank = worst
            .entry((judged.ms as f32 / max.max(1.0) * PLACES) as u32)
            .or_default();
        *rank = (judged.verdict as usize).max(*rank);
    }
    let marks = worst.into_iter().map(|(place, rank)| {
        let holder = Widget::row(0.0)
            .centre()
            .size(px(0), px(14))
            .with(mark(ui, VERDICTS[rank]));
        holder.float(|node| {
            (node.left, node.bottom) = (percent(100.0 * place as f32 / PLACES), px(10))
        })
    });
    let seek = Action::new("replay-timeline", |world, ms| {
        world.trigger(ReplayCommand::Seek(ms))
    });
    ui.slider(
        seek,
        "replay-timeline",
        Range {
            value: replay.ms,
            min: 0.0,
            max,
            step: 1000.0,
        },
        marks.collect(),
    )
}

/// A tick, a ring, a dot and a square: each verdict has a shape as well as a colour.
fn mark(ui: &Ui, verdict: Verdict) -> Widget {
    let (colors, mark) = (&ui.theme.colors, Widget::row(0.0).size(px(11), px(11)));
    match verdict {
        Verdict::Logical => mark.size(px(2), px(7)).fill(colors.good),
        Verdict::ForcedGuess => mark.round(6.0).border(2.0, colors.accent),
        Verdict::NeedlessGuess => mark.round(6.0).fill(colors.warning),
        Verdict::Blunder => mark.fill(colors.bad),
    }
}

fn legend(ui: &Ui, replay: &Replay) -> Widget {
    Widget::row(14.0).with_all(VERDICTS.map(|verdict| {
        let count = replay
            .judged()
            .iter()
            .filter(|it| it.verdict == verdict)
            .count();
        Widget::row(5.0)
            .with(mark(ui, verdict))
            .with(ui.caption(format!("{} {count}", ui.localizer.say(verdict.name()))))
    }))
}
