//! The Daily's card in the menu: the streak, the week, and a button each for today's board and puzzle.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use chrono::Datelike;
use minefield::{phrase, text::Phrase};

use super::{calendar, disc, icon, in_words, ink};
use crate::{
    i18n::{daily_name, date_of},
    modes::{
        daily::{self, Day, Days, OpenDaily},
        puzzle::{OpenPuzzle, PuzzleProgress, Which},
    },
    runtime::Redraw,
    storage::History,
    ui::{Action, Icon, Look, Ui, Widget},
};

#[derive(SystemParam)]
pub struct DailyCard<'w> {
    days: Res<'w, Days>,
    history: Res<'w, History>,
    puzzles: Res<'w, PuzzleProgress>,
    redraw: Res<'w, Redraw>,
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Board,
    Puzzle,
}

impl DailyCard<'_> {
    pub fn widget(&self, ui: &Ui) -> Widget {
        let (today, colors) = (daily::today(), &ui.theme.colors);
        let streak = self.days.streak(today).current;
        let (left, until_it_changes) = time_left(daily::time_to_tomorrow());
        self.redraw.after(until_it_changes);
        let aside = match (self.days.counts(today), streak) {
            (false, _) => Some(left),
            (_, 1..) if streak.is_multiple_of(7) => {
                Some(phrase!("daily-weeks", weeks = streak / 7))
            }
            _ => None,
        };
        let flame = (streak > 0).then(|| {
            (Widget::row(1.0).with(ui.icon(Icon::Flame, colors.warning)))
                .with(ui.fixed(streak.to_string(), 18.0).tint(colors.warning))
        });
        let heading = (Widget::row(8.0).wrap().style(|node| node.row_gap = px(0)))
            .with(ui.bold(daily_name(today), 18.0))
            .with_all(flame)
            .with_all(aside.clone().map(|it| ui.caption(it)));
        let status = ui.note(self.status(today, streak));
        let news = (Widget::column(2.0).grow().pad(4.0, 0.0).with(heading))
            // With no least width, the layout would take its height with a letter on each line.
            .with((Widget::row(0.0).at_least(200.0, 0.0)).with(status.grow()))
            .with(self.week(ui, today));
        let calendar = ui.stacked(
            calendar::open(today),
            Icon::Daily,
            "daily-calendar",
            "daily-calendar",
            Look::Flat,
        );

        let look = |way| match self.way_to_keep_streak(today, streak) == Some(way) {
            true => Look::Primary,
            false => Look::Plain,
        };
        let (board, puzzle) = (self.board_status(today), self.puzzle_status(today));
        let board_name = [
            daily_name(today),
            phrase!("daily-board"),
            board.clone(),
            phrase!("daily-streak", days = streak),
        ];
        let puzzle_name = [phrase!("daily-puzzle"), puzzle.clone()];
        let ways = (Widget::grid(2, 8.0))
            .with(way(
                ui,
                OpenDaily(today).into(),
                board_name.into_iter().chain(aside),
                ("daily-board", board),
                look(Way::Board),
            ))
            .with(way(
                ui,
                OpenPuzzle(Which::Daily(today)).into(),
                puzzle_name,
                ("puzzle", puzzle),
                look(Way::Puzzle),
            ));
        (Widget::column(6.0).pad(8.0, 8.0))
            .fill(colors.panel)
            .round(ui.theme.corner)
            .border(ui.theme.outline.max(1.0), colors.border)
            .with(Widget::row(0.0).with(news).with(calendar))
            .with(ways)
    }

    fn status(&self, today: u32, streak: usize) -> Phrase {
        match self.days.get(today) {
            _ if self.days.counts(today) => phrase!("daily-done"),
            Some(_) => phrase!("daily-puzzle-can-count"),
            None if streak % 7 == 6 => phrase!("daily-week-waits"),
            None => phrase!("daily-waiting", days = streak),
        }
    }

    fn board_status(&self, today: u32) -> Phrase {
        match self.days.get(today) {
            None if self.history.get(daily::key_of(today)).is_some() => phrase!("daily-begun"),
            None => phrase!("daily-board-about"),
            day => in_words(day),
        }
    }

    fn puzzle_status(&self, today: u32) -> Phrase {
        let which = Which::Daily(today);
        match self.puzzles.solved(&which) {
            Some(score) => phrase!("puzzle-stars", count = score.stars()),
            None if self.puzzles.begun(&which).is_some() => phrase!("daily-begun"),
            None => phrase!("daily-puzzle-about"),
        }
    }

    /// While a streak is at stake: the one that kept it yesterday, if that can still count today.
    fn way_to_keep_streak(&self, today: u32, streak: usize) -> Option<Way> {
        let won_the_board = matches!(self.days.get(today.saturating_sub(1)), Some(Day::Won(_)));
        let way = match won_the_board && self.days.get(today).is_none() {
            true => Way::Board,
            false => Way::Puzzle,
        };
        (streak > 0 && !self.days.counts(today)).then_some(way)
    }

    fn week(&self, ui: &Ui, today: u32) -> Widget {
        let days = (today.saturating_sub(6)..=today).map(|day| {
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
        Widget::row(4.0).pad(0.0, 2.0).with_all(days)
    }
}

/// A button with a title over a line on how it stands. A screen reader hears the parts of `name`.
fn way(
    ui: &Ui,
    action: Action,
    name: impl IntoIterator<Item = Phrase>,
    (title, about): (&'static str, Phrase),
    look: Look,
) -> Widget {
    let name = Vec::from_iter(name.into_iter().map(|it| ui.localizer.say(it))).join(" · ");
    let words = (Widget::column(0.0)
        .grow()
        .with(Widget::row(0.0).centre().with(ui.bold(title, 16.0))))
    .with(ui.note(about).centre_lines());
    (ui.pressable(action, name, look).pad(2.0, 3.0))
        .with(words.when(look == Look::Primary, |it| it.tint(ui.ink(look))))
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
