//! The replay viewer, with the review on its timeline.

use std::collections::BTreeMap;

use bevy::prelude::*;
use minefield::{Error, Move, coach::Verdict, phrase, text::Phrase};

use crate::{
    i18n::readable_time,
    modes::replay::{Replay, ReplayCommand},
    screens::{
        Screen, add_screen,
        game::{
            bar::{Bar, clock, more_page_button},
            board_layout::{DockRoom, board_layout, playfield},
            figures,
            hud::Hud,
            proof,
        },
        menu::short_name_of_size,
    },
    settings::keys::Command,
    ui::{Action, Icon, Look, Range, Shortcut, Ui, Widget},
};

pub fn plugin(app: &mut App) {
    add_screen(app, Screen::Replay, view);
}

const SIDE_DOCK: f32 = 320.0;

/// The worst last.
const VERDICTS: [Verdict; 5] = [
    Verdict::Logical,
    Verdict::Unknown,
    Verdict::ForcedGuess,
    Verdict::NeedlessGuess,
    Verdict::Blunder,
];

fn view(ui: Ui, hud: Hud, replay: Single<&Replay>) -> Widget {
    let record = &replay.record;
    let (time, size) = (
        readable_time(record.elapsed_ms),
        short_name_of_size(&ui, record.layout.size()),
    );
    let (title, about) = match record.player.trim() {
        "" => (size, phrase!("replay-about", time = time)),
        player => (
            short_name(player),
            phrase!("two-things", first = size, second = time),
        ),
    };
    let leave = ui.icon_button(ReplayCommand::Leave, Icon::Back, "back", Look::Flat);
    let middle = [
        hud.mine_counter(&ui),
        clock(&ui, Icon::Clock, replay.ms as u32),
    ];
    let is_roomy = ui.metrics.size.x >= 1100.0;
    let figures =
        is_roomy.then(|| Widget::row(10.0).with_all(figures::main(&ui, &replay.metrics_so_far())));
    let next = replay.place_in_set().map(|(place, count)| {
        (ui.pressable(ReplayCommand::NextInSet, "replay-next", Look::Flat)
            .stack(0.0))
        .control(|control| control.tip = Some(control.name.clone()))
        .with(ui.icon(Icon::Forward, ui.ink(Look::Flat)))
        .with(ui.fixed(format!("{place}/{count}"), 11.0))
    });
    // A phone has room for one of the two, and More has the race too.
    let race = (replay.can_race && !(next.is_some() && ui.metrics.is_narrow())).then(|| {
        ui.stacked(
            ReplayCommand::Race,
            Icon::Race,
            "race-start",
            "race-short",
            Look::Flat,
        )
    });
    let bar = Bar::new(
        leave,
        title,
        about,
        middle,
        figures.into_iter().chain(race).chain(next),
    );

    let words = ui.localizer.say(commentary(&replay));
    let words = (Widget::column(2.0).with(ui.text(words.clone()).centre_lines().spoken(words)))
        .with_all(proof::lines(&ui, &hud));
    let [back, play, forward, speed] = transport(&ui, &replay);
    let line = Widget::row(4.0)
        .with(back)
        .with(play)
        .with(forward)
        .with(timeline(&ui, &replay).grow())
        .with_all(hud.zoom_button(&ui));
    let tools = [speed, hud.odds_button(&ui)]
        .into_iter()
        .chain(jumps(&ui, &replay));
    let dock = Widget::column(4.0).justify(JustifyContent::End);
    let dock = if is_roomy {
        let tools = Widget::row(6.0)
            .with(legend(&ui, &replay).wrap().grow())
            .with_all(tools);
        (dock.align(AlignItems::Center))
            .with_all([words, line, tools].map(|it| it.width_up_to(1100.0)))
    } else {
        let tools = tools.map(|it| it.style(|node| node.flex_grow = 1.0));
        (dock.when(ui.metrics.is_short(), |it| it.size(px(SIDE_DOCK), auto())))
            .with(words)
            .with(legend(&ui, &replay).wrap().centre())
            .with(line)
            .with(Widget::row(2.0).with_all(tools))
    };
    let room = DockRoom {
        wide: if is_roomy { 148.0 } else { 172.0 },
        narrow: 200.0,
        short: SIDE_DOCK,
    };
    board_layout(
        &ui,
        &hud,
        bar,
        more_page_button(&ui),
        playfield([]),
        room,
        dock,
    )
}

/// As much of a name as any bar has room for, counting a wide letter twice.
fn short_name(player: &str) -> Phrase {
    let (name, mut width) = (Error::excerpt(player), 0);
    let fits = |letter: &char| {
        width += if letter.is_ascii() { 1 } else { 2 };
        width <= 18
    };
    let start: String = name.chars().take_while(fits).collect();
    let end = if start == name { "" } else { "…" };
    phrase!("replay-player", player = start + end)
}

fn commentary(replay: &Replay) -> Phrase {
    if let Some(step) = replay.hardest_step() {
        return phrase!("replay-hardest-here", step = step.pattern.sentence());
    }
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
            .stack(0.0)
            .with(ui.bold(format!("{}×", replay.speed), 16.0))
            .with(ui.fixed("replay-speed", 11.0)),
    ]
}

fn jumps(ui: &Ui, replay: &Replay) -> [Widget; 4] {
    [
        ui.tool(
            ReplayCommand::Hardest,
            Icon::Peak,
            "replay-hardest",
            Look::enabled_if(replay.hardest().is_some()),
        ),
        ui.tool(
            ReplayCommand::NextMistake,
            Icon::Warning,
            if replay.has_mistakes() || replay.next_mistake().is_none() {
                "replay-mistake"
            } else {
                "replay-loss"
            },
            Look::enabled_if(replay.next_mistake().is_some()),
        ),
        ui.tool(
            ReplayCommand::NextHesitation,
            Icon::Hourglass,
            "replay-hesitation",
            Look::enabled_if(!replay.hesitations().is_empty()),
        ),
        ui.short_tool(
            ReplayCommand::PlayOn,
            Icon::PlayOn,
            "replay-play-on",
            "replay-play-on-short",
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
        *rank = (VERDICTS.iter().position(|&it| it == judged.verdict))
            .map_or(*rank, |it| it.max(*rank));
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

/// A tick, a ring, a dot, a square and a dash: each verdict has a shape as well as a colour.
fn mark(ui: &Ui, verdict: Verdict) -> Widget {
    let (colors, mark) = (&ui.theme.colors, Widget::row(0.0).size(px(11), px(11)));
    match verdict {
        Verdict::Logical => mark.size(px(2), px(7)).fill(colors.good),
        Verdict::ForcedGuess => mark.round(6.0).border(2.0, colors.accent),
        Verdict::NeedlessGuess => mark.round(6.0).fill(colors.warning),
        Verdict::Blunder => mark.fill(colors.bad),
        _ => mark.size(px(9), px(3)).fill(colors.muted),
    }
}

fn legend(ui: &Ui, replay: &Replay) -> Widget {
    Widget::row(12.0)
        .style(|node| node.row_gap = px(0))
        .with_all(VERDICTS.into_iter().filter_map(|verdict| {
            let count = replay
                .judged()
                .iter()
                .filter(|it| it.verdict == verdict)
                .count();
            let name = ui.caption(format!("{} {count}", ui.localizer.say(verdict.name())));
            (count > 0).then(|| Widget::row(5.0).with(mark(ui, verdict)).with(name))
        }))
}
