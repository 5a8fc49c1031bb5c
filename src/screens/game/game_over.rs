//! The result of a game: a card next to the board, which stays where it was to be studied.

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::{phrase, text::Phrase};

use super::{
    advice,
    bar::Bar,
    board_layout::{DockRoom, playfield, side_tools, widest},
    desk::{Desk, PanelPlace},
    figures, honours,
    hud::Hud,
    next_step,
    playing::phone_screen,
    proof,
};
use crate::{
    board_view::{Celebration, Occasion, ToggleZoom},
    coach::Ending,
    i18n::readable_time,
    modes::{
        PlayAgain, honours::Honours, milestones::Milestones, next_step::NextStep,
        replay::ReviewThisGame,
    },
    screens::{
        Screen, go,
        mascot::{Mascot, Mood},
    },
    states::DropDown,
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
    /// A button that answers the remarks, unless a next step is suggested.
    pub offer: Option<Widget>,
    /// Small buttons that a phone keeps with the figures.
    pub seldom: Vec<Widget>,
    /// The first is the one that Enter presses.
    pub buttons: Vec<Widget>,
}

#[derive(SystemParam)]
pub struct GameOver<'w, 's> {
    pub hud: Hud<'w, 's>,
    pub ending: Res<'w, Ending>,
    pub honours: Res<'w, Honours>,
    milestones: Res<'w, Milestones>,
    celebration: Res<'w, Celebration>,
    next: Option<Res<'w, NextStep>>,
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

    pub fn screen(&self, ui: &Ui, bar: Bar, mut verdict: Verdict) -> Widget {
        if let Some(step) = &self.next {
            let (why, button) = next_step::suggestion(ui, step, &self.hud.lessons);
            verdict.remarks.extend(why);
            verdict.offer = Some(button);
        }
        if !ui.metrics.is_desk() {
            return self.on_a_phone(ui, bar, verdict);
        }
        let desk = Desk::new(ui, &self.hud);
        let card = self.card(ui, desk.panel_place(), verdict);
        desk.screen(ui, &self.hud, bar, playfield([]), card)
    }

    /// All that comes before the buttons has a fixed height, so they are in one place after every game.
    fn card(&self, ui: &Ui, place: PanelPlace, mut verdict: Verdict) -> Widget {
        let mut buttons = std::mem::take(&mut verdict.buttons).into_iter();
        let sizes = go(DropDown::Open).within(Screen::GameOver);
        let sizes = ui.icon_button(sizes, Icon::Down, "over-other-size", Look::Plain);
        let first =
            (buttons.next()).map(|it| it.style(|node| node.max_width = percent(100)).grow());
        let first = (Widget::row(4.0).align(AlignItems::Stretch))
            .with_all(first)
            .with(sizes);
        let switch = verdict.is_timed.then(|| figures_switch(ui, Look::Plain));
        let tools = Vec::from_iter(
            buttons
                .chain(verdict.seldom.drain(..))
                .chain(switch)
                .chain(self.fit_button(ui)),
        );
        let most = if place == PanelPlace::Beside { 4 } else { 5 };
        let tools = Widget::grid(tools.len().min(most) as u16, 4.0).with_all(
            tools
                .into_iter()
                .map(|it| it.at_least(44.0, 48.0).pad(0.0, 0.0)),
        );
        let buttons = Widget::column(4.0).with(first).with(tools);

        let (title, detail) = self.headline(ui, &verdict);
        let spoken = [Some(title.clone()), detail.clone()].into_iter().flatten();
        let spoken = Vec::from_iter(spoken).join(" ");
        let colors = &ui.theme.colors;
        let (title, detail) = match self.ending.is_won() {
            true => (
                ui.bold(title, 20.0).tint(colors.good),
                detail.map(|it| ui.bold(it, 24.0)),
            ),
            false => (ui.bold(title, 20.0), detail.map(|it| ui.note(it))),
        };
        let words = Widget::column(0.0).grow().with(title).with_all(detail);
        let headline = (Widget::row(8.0).size(auto(), px(60)))
            .with(self.mascot(ui))
            .with(words.spoken(spoken))
            .with_all(verdict.offer.take_if(|_| place == PanelPlace::Below));

        let columns = if place == PanelPlace::Beside { 3 } else { 7 };
        let figures = self.figures(ui, &verdict, columns);
        let rest = (Widget::column(6.0).with_all(verdict.meaning))
            .with_all(honours::badges(ui, &self.honours, &self.milestones))
            .with_all(self.remarks(ui, verdict.remarks))
            .with_all(verdict.offer)
            .with_all(
                proof::lesson_button(ui, &self.hud)
                    .filter(|_| place == PanelPlace::Beside && self.next.is_none()),
            )
            .with_all(figures)
            .with(ui.toast_for(place == PanelPlace::Beside));
        let card = ui.card(Widget::column(8.0)).pad(10.0, 10.0);
        let card = (card.style(|node| node.max_height = percent(100)))
            .when(ui.theme.outline == 0.0, |it| it.border(1.0, colors.border));
        match place {
            PanelPlace::Below => {
                let words = Widget::column(2.0).with(headline).with(rest);
                (card.style(|node| node.flex_direction = FlexDirection::Row))
                    .with(ui.scrolling(words).grow())
                    .with(buttons.size(px(280), auto()))
            }
            _ => card.with(headline).with(buttons).with(ui.scrolling(rest)),
        }
    }

    fn on_a_phone(&self, ui: &Ui, bar: Bar, mut verdict: Verdict) -> Widget {
        let is_short = ui.metrics.is_short();
        let has_details = verdict.is_timed && ui.settings.shows_figures;
        let seldom = (verdict.seldom.drain(..).filter(|_| has_details)).collect::<Vec<_>>();
        let mut buttons = Vec::from_iter(verdict.buttons.drain(..).chain(self.fit_button(ui)));
        // The card has no height to spare beside the board, and the dock no width below it.
        let seldom = match is_short {
            true => {
                buttons.extend(seldom);
                None
            }
            false => (!seldom.is_empty())
                .then(|| Widget::grid(seldom.len() as u16, 4.0).with_all(seldom)),
        };
        let figures = self.figures(ui, &verdict, 4);
        let (title, detail) = self.headline(ui, &verdict);
        let line = Widget::row(8.0).wrap().style(|node| node.row_gap = px(0));
        let line = match detail {
            None => line.with(ui.bold(title.clone(), 20.0)).spoken(title),
            Some(time) if self.ending.is_won() => (line.spoken(format!("{title} {time}")))
                .with(ui.bold(time, 24.0))
                .with(ui.bold(title, 15.0).tint(ui.theme.colors.good)),
            Some(progress) => (line.spoken(format!("{title} {progress}")))
                .with(ui.bold(title, 20.0))
                .with(ui.caption(progress)),
        };
        let headline = Widget::column(0.0).grow().with(line);
        let top = Widget::row(8.0)
            .with_all((!is_short).then(|| self.mascot(ui)))
            .with(headline.with_all(verdict.meaning))
            .with_all(verdict.is_timed.then(|| figures_switch(ui, Look::Flat)));
        let card = advice::card(ui, &self.hud, verdict.title, self.hud.cells.hits().next())
            .region(Region::Dock)
            .when(is_short && figures.is_some(), |it| it.size(px(310), auto()))
            .with(top)
            .with_all(honours::badges(ui, &self.honours, &self.milestones))
            .with(Widget::column(0.0).with_all(self.remarks(ui, verdict.remarks)))
            .with_all(verdict.offer.filter(|_| !(is_short && has_details)))
            .with_all(figures)
            .with_all(seldom);
        let dock = match is_short {
            true => side_tools(buttons).size(px(DockRoom::PLAY.short - 16.0), auto()),
            false => (Widget::row(4.0).centre().size(percent(100), auto())).with_all(buttons),
        };
        let dock = Widget::column(0.0).centre().with(dock);
        phone_screen(ui, &self.hud, bar, playfield([card]), DockRoom::PLAY, dock)
    }

    /// The title, and the time or how far the game got.
    fn headline(&self, ui: &Ui, verdict: &Verdict) -> (String, Option<String>) {
        let metrics = &self.ending.metrics;
        let time = readable_time(metrics.time_ms);
        let detail = match self.ending.is_won() {
            true => time,
            false => {
                let percent = 100 * self.hud.cells.open_count() / self.hud.game.size.safe_cells();
                phrase!("over-progress", percent = percent, time = time)
            }
        };
        let detail = verdict.is_timed.then(|| ui.localizer.say(detail));
        (ui.localizer.say(verdict.title), detail)
    }

    fn mascot(&self, ui: &Ui) -> Widget {
        let mood = match self.ending.is_won() {
            true if self.celebration.occasion != Occasion::Ordinary => Mood::Thrilled,
            true => Mood::Glad,
            false => Mood::Sorry,
        };
        self.mascot.widget(ui, mood, false)
    }

    fn remarks(&self, ui: &Ui, remarks: Vec<Phrase>) -> impl Iterator<Item = Widget> {
        // The first is the reason for a loss, which its proof follows.
        let mut proof = proof::lines(ui, &self.hud)
            .filter(|_| ui.metrics.is_desk() || !ui.settings.shows_figures);
        remarks.into_iter().flat_map(move |words| {
            let said = ui
                .localizer
                .say(super::aloud::pointing(&self.hud, words.clone()));
            [ui.note(words).tint(ui.theme.colors.text).spoken(said)]
                .into_iter()
                .chain(proof.take())
        })
    }

    fn figures(&self, ui: &Ui, verdict: &Verdict, columns: u16) -> Option<Widget> {
        (verdict.is_timed && ui.settings.shows_figures).then(|| {
            let all = (Widget::row(0.0).style(|node| node.column_gap = px(2)))
                .in_columns(RepeatedGridTrack::auto(columns))
                .with_all(figures::all(ui, &self.ending.metrics));
            let how = phrase!("figures-how", mouse = u32::from(ui.has_mouse()));
            (Widget::column(0.0).with(all))
                .with_all((!ui.metrics.is_short()).then(|| ui.note(how).centre_lines()))
        })
    }

    fn fit_button(&self, ui: &Ui) -> Option<Widget> {
        let viewport = &self.hud.viewport;
        (viewport.is_zoomed() || viewport.is_cropped())
            .then(|| tool(ui, ToggleZoom, Icon::Fit, "play-fit", "play-fit-short"))
    }
}

fn figures_switch(ui: &Ui, look_when_off: Look) -> Widget {
    let is_on = ui.settings.shows_figures;
    let switch = Action::set("over-figures", move |settings, _| {
        settings.shows_figures = !is_on
    });
    let look = if is_on { Look::Chosen } else { look_when_off };
    (ui.stacked(switch, Icon::Chart, "over-figures", "over-figures", look))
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
        .pad(4.0, 0.0)
}

/// A small button of a result.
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
