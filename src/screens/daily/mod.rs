//! The Daily's card, and what its result offers.

mod calendar;

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use chrono::Datelike;
use minefield::{phrase, text::Phrase};

use super::{
    Screen,
    game::game_over::{primary, tool},
    go,
};
use crate::{
    i18n::{daily_name, date_of, readable_time},
    modes::{
        daily::{self, Day, Days, OpenDaily, PlayDaily, ShareDaily},
        puzzle::{OpenPuzzle, PuzzleProgress, Which},
    },
    runtime::Redraw,
    storage::History,
    ui::{Icon, Look, Ui, Widget},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(calendar::plugin);
}

#[derive(SystemParam)]
pub struct DailyCard<'w> {
    days: Res<'w, Days>,
    history: Res<'w, History>,
    puzzles: Res<'w, PuzzleProgress>,
    redraw: Res<'w, Redraw>,
}

impl DailyCard<'_> {
    pub fn widget(&self, ui: &Ui) -> Widget {
        let (left, until_it_changes) = time_left(daily::time_to_tomorrow());
        self.redraw.after(until_it_changes);
        let (today, colors) = (daily::today(), &ui.theme.colors);
        let streak = self.days.streak(today).current;
        let is_begun = self.history.get(daily::key_of(today)).is_some();
        let status = ui.localizer.say(match self.days.get(today) {
            None if is_begun => phrase!("daily-begun"),
            None if self.days.counts(today) => phrase!("daily-board-waits"),
            None if streak % 7 == 6 => phrase!("daily-week-waits"),
            None => phrase!("daily-waiting", days = streak),
            day @ Some(Day::Lost | Day::Assisted) if !self.days.counts(today) => {
                phrase!("daily-lost-puzzle-waits", board = in_words(day))
            }
            day => in_words(day),
        });
        let flame = (streak > 0).then(|| {
            (Widget::row(1.0).with(ui.icon(Icon::Flame, colors.warning)))
                .with(ui.fixed(streak.to_string(), 18.0).tint(colors.warning))
        });
        let week = (today.saturating_sub(6)..=today).map(|day| {
            let initial = phrase!(
                "date-weekday",
                day = date_of(day).weekday().number_from_monday()
            );
            let (mark, ink) = (self.days.best(day), ink(ui, self.days.best(day)));
            let inside = icon(mark).map_or_else(
                || ui.fixed(initial, 12.0).tint(ink),
                |it| ui.small_icon(it, ink),
            );
            disc(ui, mark, day == today, 26.0).with(inside)
        });
        let title = ui.localizer.say(daily_name(today));
        let left = match (self.days.counts(today), streak) {
            (false, _) => Some(left),
            (_, 1..) if streak % 7 == 0 => Some(phrase!("daily-weeks", weeks = streak / 7)),
            _ => None,
        };
        let left = left.map(|it| ui.localizer.say(it));
        let name = [
            title.clone(),
            status.clone(),
            ui.localizer.say(phrase!("daily-streak", days = streak)),
        ];
        let name = Vec::from_iter(name.into_iter().chain(left.clone())).join(" · ");
        let heading = (Widget::row(8.0).wrap().style(|node| node.row_gap = px(0)))
            .with(ui.bold(title, 18.0))
            .with_all(flame)
            .with_all(left.map(|it| ui.caption(it)));
        let is_solved = self.puzzles.solved(&Which::Daily(today)).is_some();
        let puzzle = ui.stacked(
            OpenPuzzle(Which::Daily(today)),
            if is_solved { Icon::Check } else { Icon::Peak },
            "daily-puzzle",
            "puzzle",
            Look::Flat,
        );
        let today = (ui
            .pressable(OpenDaily(today), name, Look::Flat)
            .grow()
            .stack(2.0))
        .align(AlignItems::Stretch)
        .pad(12.0, 8.0)
        .with(heading)
        // With no least width, the layout would take its height with a letter on each line.
        .with((Widget::row(0.0).at_least(200.0, 0.0)).with(ui.note(status).grow()))
        .with(Widget::row(4.0).pad(0.0, 2.0).with_all(week));
        let calendar = ui.stacked(
            calendar::open(daily::today()),
            Icon::Daily,
            "daily-calendar",
            "daily-calendar",
            Look::Flat,
        );
        (Widget::row(0.0).align(AlignItems::Stretch))
            .fill(colors.panel)
            .round(ui.theme.corner)
            .border(ui.theme.outline.max(1.0), colors.border)
            .with(today)
            .with(Widget::column(0.0).with_all(
                [puzzle, calendar].map(|it| it.pad(8.0, 0.0).style(|node| node.flex_grow = 1.0)),
            ))
    }
}

/// How long today's has left, in whole hours or else in minutes, and how long those words hold.
fn time_left(left: Duration) -> (Phrase, Duration) {
    let (id, unit_ms) = match left.as_secs() {
        3600.. => ("daily-hours-left", 3_600_000),
        _ => ("daily-minutes-left", 60_000),
    };
    let ms = left.as_millis() as u64;
    (
        phrase!(id, count = ms / unit_ms),
        Duration::from_millis(ms % unit_ms + 1),
    )
}

fn in_words(day: Option<Day>) -> Phrase {
    match day {
        Some(Day::Won(ms)) => phrase!("daily-won", time = readable_time(ms)),
        Some(Day::WonLate(ms)) => phrase!("daily-won-late", time = readable_time(ms)),
        Some(Day::Lost) => phrase!("daily-lost"),
        Some(Day::Assisted) => phrase!("daily-assisted"),
        Some(Day::Solved) => phrase!("daily-solved"),
        Some(Day::SolvedLate) => phrase!("daily-solved-late"),
        None => phrase!("daily-unplayed"),
    }
}

fn icon(day: Option<Day>) -> Option<Icon> {
    day.map(|day| match day {
        Day::Won(_) | Day::WonLate(_) | Day::Solved | Day::SolvedLate => Icon::Check,
        Day::Lost | Day::Assisted => Icon::Close,
    })
}

fn ink(ui: &Ui, day: Option<Day>) -> Color {
    match day {
        Some(Day::Won(_) | Day::Solved) => ui.theme.colors.panel,
        Some(Day::WonLate(_) | Day::SolvedLate) => ui.theme.colors.good,
        _ => ui.theme.colors.muted,
    }
}

/// Filled for a day of a streak, and ringed for a late win or for today.
fn disc(ui: &Ui, day: Option<Day>, is_today: bool, side: f32) -> Widget {
    let colors = &ui.theme.colors;
    let (fill, ring) = match day {
        Some(Day::Won(_) | Day::Solved) => (colors.good, colors.good),
        Some(Day::WonLate(_) | Day::SolvedLate) => (Color::NONE, colors.good),
        None if is_today => (Color::NONE, colors.accent),
        _ => (colors.button, Color::NONE),
    };
    (Widget::column(0.0).centre().size(px(side), px(side)))
        .round(ui.theme.corner * 2.0)
        .fill(fill)
        .border(if ring == Color::NONE { 0.0 } else { 2.0 }, ring)
}

/// The first buttons under the result of a Daily.
pub fn result_buttons(ui: &Ui, day: u32, is_won: bool) -> [Widget; 2] {
    let (share, again) = (ShareDaily(day), PlayDaily(day));
    if is_won {
        let calendar = go(Screen::Menu).and(calendar::open(day));
        [
            primary(ui, share, Some(Icon::Share), "share-title"),
            tool(
                ui,
                calendar,
                Icon::Daily,
                "daily-calendar",
                "daily-calendar",
            ),
        ]
    } else {
        [
            primary(ui, again, None, "learn-again"),
            tool(ui, share, Icon::Share, "share-title", "share-title"),
        ]
    }
}
