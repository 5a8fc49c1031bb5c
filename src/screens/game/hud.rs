//! What a game's bar shows, and the tools that several screens have.

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::{Outcome, Tile, buttons::Pressed, phrase, text::Phrase};

use super::{
    bar::{Bar, clock, hidden_clock, is_tight, readout},
    drop_down::GameMenu,
};
use crate::{
    board::{Cells, Clock, CurrentGame, MouseButtons},
    board_view::{
        Frame, Hand, Highlights, NumberStyle, Placement, PuzzleOnShow, ShownProof, ToggleZoom,
        Viewport,
    },
    coach::{Hinting, Odds},
    modes::{
        PlayAgain,
        lesson::{LessonProgress, Lessons},
        own_game::assistance::{Assist, AssistByKey},
    },
    runtime::Redraw,
    screens::{Pause, Screen, go},
    settings::keys::Command,
    ui::{Action, Icon, Kind, Look, Ui, Widget},
};

#[derive(SystemParam)]
pub struct Hud<'w, 's> {
    pub cells: Cells<'w, 's>,
    pub game: Res<'w, CurrentGame>,
    pub hinting: Res<'w, Hinting>,
    pub odds: Res<'w, Odds>,
    pub pause: Option<Res<'w, State<Pause>>>,
    pub screen: Res<'w, State<Screen>>,
    pub viewport: Res<'w, Viewport>,
    pub placement: Placement<'w, 's>,
    pub menu: GameMenu<'w, 's>,
    pub highlights: Res<'w, Highlights>,
    pub proof: Res<'w, ShownProof>,
    pub puzzle: Option<Single<'w, 's, &'static PuzzleOnShow>>,
    pub numbers: Res<'w, NumberStyle>,
    pub lessons: Res<'w, Lessons>,
    pub lessons_done: Res<'w, LessonProgress>,
    clock: Res<'w, Clock>,
    time: Res<'w, Time<Real>>,
    buttons: Res<'w, MouseButtons>,
    hand: Res<'w, Hand>,
    redraw: Res<'w, Redraw>,
}

impl Hud<'_, '_> {
    /// The bar over a game, with the counter and the clock.
    pub fn bar(&self, ui: &Ui, leave: Widget, title: Phrase, about: Phrase) -> Bar {
        let ms = self.clock.ms(self.time.elapsed());
        let is_hidden =
            ui.settings.in_force().helpers.hides_clock && *self.screen == Screen::Playing;
        if ui.settings.shows_tenths && self.clock.is_running() && !is_hidden {
            self.redraw
                .after(std::time::Duration::from_millis((100 - ms % 100).into()));
        }
        let clock = |icon| match is_hidden {
            true => hidden_clock(ui, icon),
            false => clock(ui, icon, ms),
        };
        let pause = self.pause.as_deref().map(|pause| match **pause {
            Pause::Running => (go(Pause::Paused), Icon::Pause, "play-pause"),
            Pause::Paused => (go(Pause::Running), Icon::Play, "play-resume"),
        });
        let (clock, pause) = match pause {
            Some((action, icon, name)) if is_tight(ui) && !ui.metrics.is_desk() => {
                let button = ui.pressable(action, name, Look::Flat).key(Command::Pause);
                let button = button.control(|control| control.tip = Some(control.name.clone()));
                (button.with(clock(icon)), None)
            }
            Some((action, icon, name)) => {
                let button = ui
                    .icon_button(action, icon, name, Look::Flat)
                    .key(Command::Pause);
                (clock(Icon::Clock), Some(button))
            }
            None => (clock(Icon::Clock), None),
        };
        let middle = [
            self.mine_counter(ui),
            self.restart(ui).key(Command::Restart),
            clock,
        ];
        Bar::new(leave, title, about, middle, pause)
    }

    pub fn mine_counter(&self, ui: &Ui) -> Widget {
        readout(ui, Icon::Flag, "play-mines-left", self.cells.mines_left())
    }

    fn restart(&self, ui: &Ui) -> Widget {
        if !ui.theme.retro {
            // At a desk it lies on the board's frame, which is the colour of a plain button.
            let look = match ui.metrics.is_desk() {
                true => Look::Card,
                false => Look::Plain,
            };
            return ui.icon_button(PlayAgain, Icon::Restart, "play-restart", look);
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
        let (name, short) = match self.hinting.step() {
            0 => ("play-hint", "play-hint"),
            1 if self.hinting.is_at_area() => ("play-hint-numbers", "play-hint-numbers-short"),
            1 => ("play-hint-cell", "play-hint-cell-short"),
            _ if self.hinting.has_a_move(self.pause.is_some()) => {
                ("play-hint-move", "play-hint-move")
            }
            _ => ("play-hint-done", "play-hint-done"),
        };
        let look = Look::on_if(self.hinting.step() > 0 || self.hinting.is_thinking());
        // Its width is fixed, so that three clicks on one spot take the three steps.
        (changing_tool(ui, Assist::Hint, Icon::Hint, name, short, look).key(Command::Hint))
            .on_key(Command::Hint, AssistByKey(Assist::Hint))
            .when(ui.metrics.fits_labels(), |it| it.at_least(116.0, 44.0))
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
        .on_key(Command::Odds, AssistByKey(Assist::Odds))
    }

    /// What the odds mean, in a line for a small screen.
    pub fn odds_legend(&self, ui: &Ui) -> Option<Widget> {
        (self.odds.is_on
            && self.proof.hint.is_none()
            && (self.odds.analysis().is_some() || self.odds.is_counting())
            && !ui.metrics.is_desk())
        .then(|| ui.note("odds-legend-short").centre_lines())
    }

    pub fn zoom_button(&self, ui: &Ui) -> Option<Widget> {
        let (icon, name, short) = match (self.viewport.is_zoomed(), self.viewport.is_fiddly()) {
            (true, _) => (Icon::Fit, "play-fit", "play-fit-short"),
            (_, true) => (Icon::ZoomIn, "key-zoom-in", "play-zoom-short"),
            _ => return None,
        };
        Some(changing_tool(
            ui,
            ToggleZoom,
            icon,
            name,
            short,
            Look::Plain,
        ))
    }

    /// The hint, or else what the probabilities mean, or else how to move a large board.
    pub fn advice(&self, ui: &Ui) -> Option<Phrase> {
        let legend = match self.odds.analysis() {
            _ if !self.odds.is_on => None,
            None if self.odds.is_counting() => Some(phrase!("coach-thinking")),
            None => Some(phrase!("coach-first-cell")),
            Some(_) if self.odds.is_estimate() => Some(phrase!("odds-estimated")),
            Some(_) if self.viewport.is_crowded() => Some(phrase!("odds-zoom-in")),
            // A phone has `odds_legend`, which covers no cell.
            Some(_) => (ui.metrics.is_desk()).then(|| phrase!("odds-legend")),
        };
        let is_lost = self.viewport.is_unexplored() && !ui.metrics.is_small() && ui.has_mouse();
        (self
            .hinting
            .text_for_player(self.pause.is_some())
            .or(legend))
        .or(is_lost.then(|| match ui.interaction.uses_pad {
            true => phrase!("play-how-to-pan-pad"),
            false => phrase!("play-how-to-pan"),
        }))
    }
}

/// A tool whose name changes. It shows the `short` form, which always fits its place.
fn changing_tool(
    ui: &Ui,
    action: impl Into<Action>,
    icon: Icon,
    name: &'static str,
    short: &'static str,
    look: Look,
) -> Widget {
    let name = ui.localizer.say(name);
    ui.tool(action, icon, short, look).control(|control| {
        control.tip = control.tip.take().map(|_| name.clone());
        control.name = name;
    })
}
