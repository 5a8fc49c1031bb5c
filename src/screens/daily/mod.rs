//! The Daily on screen: how a day is marked, and what its result offers.

mod calendar;
mod card;

use bevy::prelude::*;
use minefield::{phrase, text::Phrase};

pub use self::card::DailyCard;
use super::{
    Screen,
    game::game_over::{primary, tool},
    go,
};
use crate::{
    i18n::readable_time,
    modes::daily::{Day, PlayDaily, ShareDaily},
    ui::{Icon, Ui, Widget},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(calendar::plugin);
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
