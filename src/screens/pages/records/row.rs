//! One past game in a list.

use bevy::prelude::*;
use minefield::{Origin, metrics, phrase, text::Phrase};

use crate::{
    i18n::{daily_name, readable_time, rules_name},
    screens::{game::figures, menu::name_of_size},
    storage::{Category, History, Measure, OpenSaved, RaceSaved, Status, Summary},
    ui::{Action, Icon, Look, Ui, Widget},
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum List {
    Best(Measure),
    Past,
}

pub(super) fn date_of(ui: &Ui, game: &Summary, format: &str) -> String {
    match game
        .date_ms()
        .and_then(|it| chrono::DateTime::from_timestamp_millis(it as i64))
    {
        Some(date) if game.date_has_no_zone => date.format(format).to_string(),
        Some(date) => date
            .with_timezone(&chrono::Local)
            .format(format)
            .to_string(),
        None => ui.localizer.say("records-undated"),
    }
}

pub(super) fn game(ui: &Ui, history: &History, game: &Summary, list: List) -> Widget {
    let colors = &ui.theme.colors;
    let (icon, color, status) = match game.status {
        Status::Won => (Icon::Check, colors.good, "records-win"),
        Status::Lost => (Icon::Mine, colors.bad, "records-loss"),
        _ => (Icon::Play, colors.accent, "records-unfinished"),
    };
    let has_record = history.replays.contains(&game.key);
    let date = date_of(ui, game, "%Y-%m-%d %H:%M");
    let board = match game.origin {
        Origin::Daily(day) => daily_name(day),
        _ => name_of_size(ui, game.size),
    };
    let speed = metrics::bbbv_per_second(game.solved_bbbv, game.time_ms)
        .filter(|_| game.status == Status::Won);
    let notes: [Option<Phrase>; 6] = [
        (list == List::Past).then(|| board.clone()),
        (list == List::Past && game.category() != Category::Daily).then(|| {
            match game.is_imported() {
                true => phrase!("records-imported"),
                false => rules_name(game.mode.in_force(game.origin, game.assisted), game.grade),
            }
        }),
        speed.map(|speed| phrase!("records-speed", speed = figures::speed(speed))),
        (Measure::Efficiency
            .of(game)
            .filter(|_| list == List::Best(Measure::Efficiency)))
        .map(|it| phrase!("records-efficiency", percent = figures::efficiency(it))),
        match game.first_try {
            Some(_) => Some(phrase!("records-second-try")),
            None => game.assisted.then(|| phrase!("records-assisted")),
        },
        (!has_record).then(|| phrase!("records-no-replay")),
    ];
    let notes: Vec<_> = notes
        .into_iter()
        .flatten()
        .map(|it| ui.localizer.say(it))
        .collect();
    let title = format!(
        "{} · {}",
        ui.localizer.say(status),
        ui.localizer.say(readable_time(game.time_ms))
    );
    let open = Action::from(OpenSaved(game.key)).within(list);
    let top = Widget::row(8.0)
        .wrap()
        .style(|node| (node.justify_content, node.row_gap) = (JustifyContent::SpaceBetween, px(0)));
    let words = (Widget::column(0.0).grow().with(
        top.with(ui.bold(title.clone(), 15.0))
            .with(ui.caption(date.clone())),
    ))
    .with(ui.note(notes.join(" · ")));
    // A list of bests shows its board only in the heading.
    let board = (list != List::Past).then(|| ui.localizer.say(board));
    let name = Vec::from_iter([title].into_iter().chain(board).chain(notes).chain([date]));
    let row = (ui
        .pressable(open, name.join(" · "), Look::Flat)
        .pad(6.0, 3.0))
    .control(|control| control.enabled = has_record)
    .with(ui.icon(icon, color))
    .with(words);
    // A board that one click clears leaves nothing to race for.
    let can_race = list != List::Past && has_record && game.clicks > 1;
    let race = can_race.then(|| {
        ui.stacked(
            RaceSaved(game.key),
            Icon::Race,
            "race-start",
            "race-short",
            Look::Flat,
        )
    });
    Widget::row(0.0).with(row.grow()).with_all(race)
}
