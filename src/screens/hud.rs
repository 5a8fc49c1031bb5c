//! The bar over a game, and the tools that several screens have.

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::{Outcome, Tile, buttons::Pressed, phrase, text::Phrase};

use super::{Page, Pause, Screen, go};
use crate::{
    board::{Cells, Clock, CurrentGame, MouseButtons},
    board_view::{Frame, Hand, Highlights, ToggleZoom, Viewport},
    coach::{Hinting, Odds},
    modes::{PlayAgain, assistance::Assist},
    settings::keys::Command,
    ui::{Icon, Kind, Look, Shortcut, Ui, Widget},
};

#[derive(SystemParam)]
pub struct Hud<'w, 's> {
    pub cells: Cells<'w, 's>,
    pub game: Res<'w, CurrentGame>,
    pub hinting: Res<'w, Hinting>,
    pub odds: Res<'w, Odds>,
    pub pause: Option<Res<'w, State<Pause>>>,
    pub viewport: Res<'w, Viewport>,
    pub highlights: Res<'w, Highlights>,
    clock: Res<'w, Clock>,
    time: Res<'w, Time<Real>>,
    buttons: Res<'w, MouseButtons>,
    hand: Res<'w, Hand>,
}

impl Hud<'_, '_> {
    /// The bar over a game, with the counter and the clock.
    pub fn bar(&self, ui: &Ui, leave: Widget, title: Phrase, about: Phrase) -> Widget {
        let middle = [
            self.mine_counter(ui),
            self.restart(ui).key(Command::Restart),
            readout(
                ui,
                Icon::Clock,
                "play-clock",
                (self.clock.ms(self.time.elapsed()) / 1000) as i32,
            ),
        ];
        let pause = match self.pause.as_deref().map(State::get) {
            Some(Pause::Running) => {
                ui.icon_button(go(Pause::Paused), Icon::Pause, "play-pause", Look::Flat)
            }
            Some(Pause::Paused) => {
                ui.icon_button(go(Pause::Running), Icon::Play, "play-resume", Look::Flat)
            }
            None => Widget::row(0.0).size(px(44), px(44)),
        };
        bar(
            ui,
            leave,
            title,
            Some(about),
            middle,
            [pause.key(Command::Pause)],
        )
    }

    pub fn mine_counter(&self, ui: &Ui) -> Widget {
        readout(ui, Icon::Flag, "play-mines-left", self.cells.mines_left())
    }

    fn restart(&self, ui: &Ui) -> Widget {
        if !ui.theme.retro {
            return ui.icon_button(PlayAgain, Icon::Restart, "play-restart", Look::Plain);
        }
        let is_tense =
            self.buttons.pressed(Tile::BLANK) != Pressed::Nothing || self.hand.touched.is_some();
        let face = match self.cells.outcome() {
            Some(Outcome::Won) => Frame::WINNING_FACE,
            Some(Outcome::Lost) => Frame::LOSING_FACE,
            None if is_tense => Frame::TENSE_FACE,
            None => Frame::CALM_FACE,
        };
        (ui.pressable(PlayAgain, "play-restart", Look::Plain))
            .control(|control| control.tip = Some(control.name.clone()))
            .with(ui.frame(face))
    }

    pub fn hint_button(&self, ui: &Ui) -> Widget {
        let (label, look) = match self.hinting.step() {
            0 => ("play-hint", Look::on_if(self.hinting.is_thinking())),
            1 => ("play-hint-cell", Look::Primary),
            _ if self.hinting.has_a_move(self.pause.is_some()) => ("play-hint-move", Look::Primary),
            _ => ("play-hint-done", Look::Primary),
        };
        // Its width is fixed, so that three clicks on one spot take the three steps.
        (ui.tool(Assist::Hint, Icon::Hint, label, look)
            .key(Command::Hint))
        .when(ui.metrics.fits_labels(), |it| {
            it.style(|node| node.min_width = px(164))
        })
    }

    pub fn odds_button(&self, ui: &Ui) -> Widget {
        (ui.tool(
            Assist::Odds,
            Icon::Percent,
            "play-odds",
            Look::on_if(self.odds.is_on),
        ))
        .control(|control| control.kind = Kind::Toggle(self.odds.is_on))
        .key(Command::Odds)
    }

    pub fn zoom_button(&self, ui: &Ui) -> Option<Widget> {
        match (self.viewport.is_zoomed(), self.viewport.is_fiddly()) {
            (true, _) => Some(ui.tool(ToggleZoom, Icon::Fit, "play-fit", Look::Plain)),
            (_, true) => Some(ui.tool(ToggleZoom, Icon::Review, "key-zoom-in", Look::Plain)),
            _ => None,
        }
    }

    /// The hint, or else what the probabilities mean, or else how to move a large board.
    pub fn advice(&self, ui: &Ui) -> Option<Phrase> {
        let legend = match self.odds.analysis() {
            _ if !self.odds.is_on => None,
            None => Some(phrase!("coach-first-cell")),
            Some(_) if self.odds.is_estimate() => Some(phrase!("odds-estimated")),
            Some(_) if self.viewport.is_crowded() => Some(phrase!("odds-zoom-in")),
            // On a phone it would cover cells for as long as the odds are on.
            Some(_) => (!ui.metrics.is_small()).then(|| phrase!("odds-legend")),
        };
        let is_lost = self.viewport.is_unexplored() && !ui.metrics.is_small();
        (self.hinting.text().or(legend)).or(is_lost.then(|| phrase!("play-how-to-pan")))
    }
}

pub fn home_button(ui: &Ui) -> Widget {
    ui.icon_button(go(Screen::Menu), Icon::Home, "play-menu", Look::Flat)
}

/// A way out and a title, what matters most in the middle, and the rest at the end.
pub fn bar(
    ui: &Ui,
    leave: Widget,
    title: Phrase,
    about: Option<Phrase>,
    middle: impl IntoIterator<Item = Widget>,
    end: impl IntoIterator<Item = Widget>,
) -> Widget {
    let is_narrow = ui.metrics.is_narrow();
    let names = (Widget::column(0.0)
        .shrink()
        .style(|node| node.overflow = Overflow::clip_x()))
    .with(ui.bold(title, 16.0))
    .with_all(about.map(|about| ui.caption(about)));
    let more = ui.icon_button(go(Page::More), Icon::More, "more-title", Look::Flat);
    let side = |gap| {
        Widget::row(gap)
            .grow()
            .when(is_narrow, |it| it.style(|node| node.min_width = auto()))
    };
    Widget::row(2.0)
        .with(
            side(8.0)
                .with(leave.shortcut(Shortcut::Back))
                .with_all((!is_narrow).then_some(names)),
        )
        .with(Widget::row(if is_narrow { 4.0 } else { 16.0 }).with_all(middle))
        .with(
            side(0.0)
                .style(|node| node.justify_content = JustifyContent::End)
                .with_all(end)
                .with(more),
        )
}

pub fn readout(ui: &Ui, icon: Icon, name: &'static str, value: i32) -> Widget {
    let spoken = format!("{} {value}", ui.localizer.say(name));
    let readout = if ui.theme.retro {
        let digits = Widget::row(0.0)
            .fill(Color::srgb(0.08, 0.0, 0.0))
            .pad(1.0, 2.0);
        ui.edged(digits, true)
            .with_all(format!("{value:03}").chars().map(|it| ui.segment_digit(it)))
    } else {
        (Widget::row(4.0).centre())
            .style(|node| node.min_width = px(if ui.metrics.is_narrow() { 72 } else { 88 }))
            .with(ui.icon(icon, ui.theme.colors.accent))
            .with(ui.bold(value.to_string(), 22.0))
    };
    readout.quietly_spoken(spoken)
}
