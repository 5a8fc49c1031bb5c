//! The rules, and the controls as they are set now.

use bevy::prelude::*;
use minefield::phrase;

use super::page::{page, section};
use crate::{
    board_view::Frame,
    i18n::Wording,
    input::Fingers,
    platform,
    screens::{Page, add_page},
    settings::keys::{Command, PAD, PadRole},
    ui::{Ui, Widget},
};

pub fn plugin(app: &mut App) {
    add_page(app, Page::Help, view);
}

fn view(ui: Ui, fingers: Res<Fingers>) -> Widget {
    let rules = [
        (Frame::COVERED, None, "help-goal"),
        (Frame::OPEN, Frame::number(2), "help-numbers"),
        (Frame::COVERED, Some(Frame::FLAG), "help-flags"),
        (Frame::OPEN, Frame::number(1), "help-chords"),
        (Frame::EXPLODED, Some(Frame::MINE), "help-losing"),
    ];
    let rules = rules.map(|(tile, glyph, text)| {
        Widget::row(12.0)
            .with(ui.tile(tile, glyph))
            .with(ui.text(text).grow())
    });

    let (settings, key) = (&ui.settings, platform::command_key());
    let (mut reveal, mut mark) = (phrase!("help-left"), phrase!("help-right"));
    if settings.swap_buttons {
        (reveal, mark) = (mark, reveal);
    }
    let tap_chords = settings.in_force().left_click_chords;
    let chord = if tap_chords {
        "help-chord-or-click"
    } else {
        "help-chord"
    };
    let mouse = [
        line(&ui, "help-open", &reveal),
        line(
            &ui,
            "key-mark",
            phrase!("help-mark", right = mark, left = reveal.clone(), key = key),
        ),
        line(&ui, "help-chording", phrase!(chord, click = reveal)),
        line(&ui, "help-panning", "help-mouse-pan"),
        line(&ui, "help-zooming", phrase!("help-mouse-zoom", key = key)),
    ];
    let (open, flag) = if fingers.taps_mark {
        ("help-long-press", "help-tap")
    } else {
        ("help-tap", "help-long-press")
    };
    let touch = [
        line(&ui, "help-open", open),
        line(&ui, "key-mark", flag),
        line(
            &ui,
            "help-chording",
            if tap_chords {
                "help-tap-number"
            } else {
                "help-press-number"
            },
        ),
        line(&ui, "help-panning", "help-drag"),
        line(&ui, "help-zooming", "help-pinch"),
        ui.note("help-swap"),
    ];
    let keys = (Command::all()
        .map(|command| line(&ui, command.name(), settings.keys.list(command))))
    .chain(
        [
            ("help-focus", "Tab".into()),
            ("back", "Esc".into()),
            ("share-id", format!("{key} + C")),
            ("open-paste", format!("{key} + V")),
        ]
        .map(|(what, keys): (_, String)| line(&ui, what, keys)),
    );
    let mut devices = [
        ui.has_mouse().then(|| section(&ui, "help-mouse", mouse)),
        Some(section(&ui, "help-touch", touch)),
    ];
    if fingers.have_been_used {
        devices.reverse();
    }
    let arrows = [Command::Up, Command::Down, Command::Left, Command::Right];
    let buttons = PAD
        .into_iter()
        .filter(|it| !matches!(it.2, PadRole::Command(it) if arrows.contains(&it)));
    let buttons = buttons.map(|(_, name, role)| {
        let what = match role {
            PadRole::Command(command) => command.name(),
            PadRole::Back => phrase!("back"),
            PadRole::NextControl => phrase!("help-focus"),
            PadRole::PreviousControl => phrase!("help-focus-back"),
        };
        line(&ui, what, name.to_string())
    });
    let pad = [line(&ui, "help-pad-move", "help-pad-arrows")]
        .into_iter()
        .chain(buttons);
    let mut pad = Some(section(&ui, "help-pad", pad));
    let sections = [section(&ui, "help-rules", rules)]
        .into_iter()
        .chain(pad.take_if(|_| ui.interaction.uses_pad))
        .chain(devices.into_iter().flatten());
    page(
        &ui,
        "help-title",
        sections
            .chain(ui.has_keys().then(|| section(&ui, "settings-keys", keys)))
            .chain(pad)
            .chain(
                [
                    "help-shapes",
                    "help-puzzles",
                    "help-pencil",
                    "help-assisted",
                ]
                .map(|it| ui.note(it)),
            ),
    )
}

fn line(ui: &Ui, what: impl Wording, how: impl Wording) -> Widget {
    Widget::grid(ui.metrics.columns(2), 12.0)
        .style(|node| node.row_gap = px(0))
        .with(ui.text(what).tint(ui.theme.colors.muted))
        .with(ui.text(how))
}
