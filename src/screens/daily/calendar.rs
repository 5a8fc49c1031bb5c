//! A month of Dailies, any of which can be played.

use bevy::prelude::*;
use chrono::{Datelike, Months, NaiveDate};
use minefield::phrase;

use super::{disc, icon, in_words, ink};
use crate::{
    i18n::{date_of, day_name},
    modes::{
        daily::{self, Day, Days, OpenDaily},
        puzzle::{OpenPuzzle, Which},
    },
    runtime::Redraw,
    screens::{add_page, go, pages::page::page},
    states::Page,
    ui::{Action, Icon, Look, Shortcut, Ui, Widget},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MonthsBack>()
        .init_resource::<OpensPuzzles>();
    add_page(app, Page::Calendar, view);
}

#[derive(Resource, Default)]
struct MonthsBack(u32);

/// Whether a date opens its puzzle, and not its board.
#[derive(Resource, Default)]
struct OpensPuzzles(bool);

/// Opens the calendar at the month of `day`.
pub(super) fn open(day: u32) -> Action {
    let turn = Action::new(day, move |world, _| {
        let [then, now] = [day, daily::today()]
            .map(date_of)
            .map(|it| 12 * it.year() + it.month() as i32);
        world.insert_resource(MonthsBack((now - then).max(0) as u32));
    });
    turn.and(go(Page::Calendar))
}

fn view(
    ui: Ui,
    days: Res<Days>,
    back: Res<MonthsBack>,
    opens_puzzles: Res<OpensPuzzles>,
    redraw: Res<Redraw>,
) -> Widget {
    redraw.after(daily::time_to_tomorrow());
    let today = daily::today();
    let first = date_of(today - date_of(today).day0()) - Months::new(back.0);
    let streak = days.streak(today);
    let streaks = (ui
        .card(Widget::row(8.0).wrap().justify(JustifyContent::SpaceAround))
        .pad(8.0, 4.0))
    .with(ui.figure("records-days", streak.current.to_string()))
    .with(ui.figure("records-best-days", streak.best.to_string()));
    let about = ui.note("daily-about");
    let month = Widget::column(4.0)
        .with(month_heading(&ui, first, back.0))
        .with(month(&ui, &days, first, today, opens_puzzles.0));
    let kinds = [(false, phrase!("daily-board")), (true, phrase!("puzzle"))];
    let kind = ui.choice("daily", kinds, opens_puzzles.0, |world, it| {
        world.insert_resource(OpensPuzzles(it))
    });
    let column = Widget::column(10.0)
        .width_up_to(420.0)
        .with(streaks)
        .with(month)
        .with(legend(&ui))
        .with(
            Widget::row(8.0)
                .with(ui.caption("daily-date-opens"))
                .with(kind.grow()),
        )
        .with(about.centre_lines());
    page(&ui, "daily", [Widget::column(0.0).centre().with(column)])
}

fn month_heading(ui: &Ui, first: NaiveDate, back: u32) -> Widget {
    let turn = |icon, name, to: Option<u32>| {
        let action = Action::new(name, move |world, _| {
            world.insert_resource(MonthsBack(to.unwrap_or(back)))
        });
        ui.icon_button(action, icon, name, Look::enabled_if(to.is_some()))
    };
    let month = phrase!("date-month", month = first.month());
    let title = phrase!(
        "date-in-year",
        date = month,
        year = first.year().to_string()
    );
    (Widget::row(8.0).justify(JustifyContent::SpaceBetween))
        .with(turn(
            Icon::Back,
            "daily-earlier",
            (first.to_epoch_days() > 0).then_some(back + 1),
        ))
        .with(ui.bold(title, 18.0))
        .with(turn(Icon::Forward, "daily-later", back.checked_sub(1)))
}

fn month(ui: &Ui, days: &Days, first: NaiveDate, today: u32, opens_puzzles: bool) -> Widget {
    let muted = ui.theme.colors.muted;
    let initials = (1..=7).map(|day| {
        Widget::row(0.0).centre().with(
            ui.fixed(phrase!("date-weekday", day = day), 13.0)
                .tint(muted),
        )
    });
    let blanks = (0..first.weekday().num_days_from_monday()).map(|_| Widget::row(0.0));
    let dates = (1..=u32::from(first.num_days_in_month()))
        .zip(first.to_epoch_days() as u32..)
        .map(|(number, day)| {
            let (mark, number) = (days.best(day), ui.fixed(number.to_string(), 14.0));
            if day > today {
                return Widget::row(0.0)
                    .centre()
                    .at_least(44.0, 44.0)
                    .with(number.tint(ui.ink(Look::Disabled)));
            }
            let face = (disc(ui, mark, day == today, 40.0))
                .with(number.when(mark.is_some(), |it| it.tint(ink(ui, mark))))
                .with_all(icon(mark).map(|it| {
                    ui.small_icon(it, ink(ui, mark))
                        .style(|node| node.margin.top = px(-3))
                }));
            let name = phrase!("two-things", first = day_name(day), second = in_words(mark));
            let open: Action = match opens_puzzles {
                true => OpenPuzzle(Which::Daily(day)).into(),
                false => OpenDaily(day).into(),
            };
            (ui.pressable(open, name, Look::Flat).with(face))
                .control(|control| control.tip = mark.map(|_| control.name.clone()))
                .when(day == today, |it| it.shortcut(Shortcut::Default))
        });
    // Seven fingertips need some of the page's margin on the slimmest phone.
    (Widget::grid(7, 0.0).style(|node| node.margin = px(-6).horizontal()))
        .with_all(initials)
        .with_all(blanks)
        .with_all(dates)
}

fn legend(ui: &Ui) -> Widget {
    let kinds = [
        (Day::Won(0), "daily-legend-won"),
        (Day::WonLate(0), "daily-legend-late"),
        (Day::Lost, "daily-legend-lost"),
    ];
    Widget::row(10.0)
        .wrap()
        .centre()
        .with_all(kinds.map(|(day, name)| {
            let mark = icon(Some(day)).map(|it| ui.small_icon(it, ink(ui, Some(day))));
            Widget::row(4.0)
                .with(disc(ui, Some(day), false, 22.0).with_all(mark))
                .with(ui.caption(name))
        }))
}
