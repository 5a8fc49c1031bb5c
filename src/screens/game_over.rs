//! The result of a game, beside the board, which stays where it was to be studied.

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::{phrase, text::Phrase};

use super::{
    Screen, advice,
    board_layout::{DockRoom, board_layout, playfield, side_tools, widest},
    figures,
    hud::Hud,
    mascot::{Mascot, Mood},
};
use crate::{
    board_view::ToggleZoom,
    coach::Ending,
    i18n::readable_time,
    modes::{PlayAgain, replay::ReviewThisGame},
    ui::{Action, Icon, Kind, Look, Region, Shortcut, Ui, Widget},
};

/// What a mode says of a game that has ended.
pub struct Verdict {
    pub title: &'static str,
    /// Whether its time and figures matter.
    pub is_timed: bool,
    /// What the time means.
    pub meaning: Option<Widget>,
    pub remarks: Vec<Phrase>,
    /// A button that answers the remarks.
    pub offer: Option<Widget>,
    /// The first is the one that Enter presses.
    pub buttons: Vec<Widget>,
}

#[derive(SystemParam)]
pub struct GameOver<'w, 's> {
    pub hud: Hud<'w, 's>,
    pub ending: Res<'w, Ending>,
    mascot: Mascot<'w>,
}

impl GameOver<'_, '_> {
    /// "You won!", or the gentle opposite.
    pub fn own_title(&self) -> &'static str {
        if self.ending.is_won() {
            "over-won"
        } else {
            "over-lost"
        }
    }

    pub fn screen(&self, ui: &Ui, bar: Widget, mut verdict: Verdict) -> Widget {
        let viewport = &self.hud.viewport;
        let fit = (viewport.is_zoomed() || viewport.is_cropped())
            .then(|| tool(ui, ToggleZoom, Icon::Fit, "play-fit", "play-fit-short"));
        // A phone's dock has no room for it.
        let offer = verdict.offer.take_if(|_| ui.metrics.is_narrow());
        let buttons = Vec::from_iter(
            verdict
                .buttons
                .drain(..)
                .chain(verdict.offer.take())
                .chain(fit),
        );
        let switch = verdict.is_timed.then(|| figures_switch(ui));
        let figures = (verdict.is_timed && ui.settings.shows_figures).then(|| {
            Widget::row(12.0)
                .style(|node| node.row_gap = px(0))
                .with_all(figures::all(ui, &self.ending.metrics))
        });
        let remarks = std::mem::take(&mut verdict.remarks)
            .into_iter()
            .map(|words| {
                (ui.note(&words).tint(ui.theme.colors.text))
                    .spoken(ui.localizer.say(super::aloud::pointing(&self.hud, words)))
            });
        let (title, mood) = (
            verdict.title,
            if self.ending.is_won() {
                Mood::Glad
            } else {
                Mood::Sorry
            },
        );
        let (headline, mascot) = (
            self.headline(ui, verdict),
            self.mascot.widget(ui, mood, false),
        );
        if ui.metrics.fits_labels() {
            let tools = (Widget::column(2.0).align(AlignItems::End))
                .with_all(figures)
                .with(Widget::row(6.0).with_all(buttons).with_all(switch));
            let row = Widget::row(14.0)
                .width_up_to(1180.0)
                .with(mascot)
                .with(headline.with_all(remarks))
                .with(tools);
            let dock = Widget::column(0.0).centre().with(row);
            return board_layout(ui, bar, playfield([]), DockRoom::PLAY, dock);
        }
        let top = Widget::row(8.0)
            .with_all((!ui.metrics.is_short() && offer.is_none()).then_some(mascot))
            .with(headline)
            .with_all(offer)
            .with_all(switch);
        let card = (advice::card(ui, &self.hud, title, self.hud.cells.hits().next())
            .region(Region::Dock))
        .when(ui.metrics.is_short() && figures.is_some(), |it| {
            it.size(px(310), auto())
        })
        .with(top)
        .with(Widget::column(0.0).with_all(remarks))
        .with_all(figures.map(|it| {
            it.in_columns(RepeatedGridTrack::auto(4))
                .style(|node| node.column_gap = px(2))
        }));
        let dock = match ui.metrics.is_short() {
            true => side_tools(buttons).size(px(DockRoom::PLAY.short - 16.0), auto()),
            false => Widget::row(4.0)
                .centre()
                .size(percent(100), auto())
                .with_all(buttons),
        };
        board_layout(
            ui,
            bar,
            playfield([card]),
            DockRoom::PLAY,
            Widget::column(0.0).centre().with(dock),
        )
    }

    fn headline(&self, ui: &Ui, verdict: Verdict) -> Widget {
        let (metrics, title) = (&self.ending.metrics, ui.localizer.say(verdict.title));
        let time = readable_time(metrics.time_ms);
        let mut line = Widget::row(8.0).wrap().style(|node| node.row_gap = px(0));
        if !verdict.is_timed {
            line = line.with(ui.bold(title.clone(), 20.0)).spoken(title);
        } else if self.ending.is_won() {
            let time = ui.localizer.say(time);
            line = (line.spoken(format!("{title} {time}")))
                .with(ui.bold(time, 26.0))
                .with(ui.bold(title, 15.0).tint(ui.theme.colors.good));
        } else {
            let percent = 100 * metrics.solved_bbbv / metrics.board.bbbv.max(1);
            let progress =
                ui.localizer
                    .say(phrase!("over-progress", percent = percent, time = time));
            line = (line.spoken(format!("{title} {progress}")))
                .with(ui.bold(title, 20.0))
                .with(ui.caption(progress));
        }
        Widget::column(0.0)
            .grow()
            .with(line)
            .with_all(verdict.meaning)
    }
}

fn figures_switch(ui: &Ui) -> Widget {
    let is_on = ui.settings.shows_figures;
    let switch = Action::set("over-figures", move |settings, _| {
        settings.shows_figures = !is_on
    });
    (ui.stacked(
        switch,
        Icon::Chart,
        "over-figures",
        "over-figures",
        if is_on { Look::Chosen } else { Look::Flat },
    ))
    .control(|control| control.kind = Kind::Toggle(is_on))
}

pub fn primary(
    ui: &Ui,
    action: impl Into<Action>,
    icon: Option<Icon>,
    label: &'static str,
) -> Widget {
    let icon = icon.filter(|_| !ui.metrics.is_short());
    let button = ui.button(
        action.into().within(Screen::GameOver),
        icon,
        label,
        Look::Primary,
    );
    (widest(ui, button).shortcut(Shortcut::Default))
        .style(|node| node.min_height = px(48))
        .when(ui.metrics.is_small(), |it| it.pad(4.0, 0.0))
}

/// The words of a result need most of a laptop's width.
pub fn tool(
    ui: &Ui,
    action: impl Into<Action>,
    icon: Icon,
    name: &'static str,
    short: &'static str,
) -> Widget {
    ui.stacked(action, icon, name, short, Look::Plain)
        .pad(4.0, 0.0)
}

pub fn again_button(ui: &Ui) -> Widget {
    primary(ui, PlayAgain, None, "over-again")
}

pub fn review_button(ui: &Ui) -> Widget {
    tool(
        ui,
        ReviewThisGame,
        Icon::Review,
        "over-review",
        "over-review",
    )
}
