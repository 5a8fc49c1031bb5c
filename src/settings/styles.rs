//! Plain Minesweeper and Tournament rules, each of which lies over the player's own options.

use bevy::prelude::*;
use minefield::{Mode, Start};
use serde::{Deserialize, Serialize};

use super::{Helpers, Settings, SystemTaste, ThemeName};
use crate::steps::Step;

pub(super) fn plugin(app: &mut App) {
    let is_old = |settings: Res<Settings>| settings.rules_before_tournament.is_some();
    app.add_systems(
        PreUpdate,
        migrate
            .run_if(is_old)
            .after(Step::Receive)
            .before(Step::Input),
    );
}

/// The sides of a cell in Plain Minesweeper: the usual one, and the largest of the player's own that it keeps.
const SMALL_CELL: u8 = 24;
const LARGEST_SMALL_CELL: u8 = 32;

/// A set of options that is chosen as one. It never changes the player's own, so leaving it brings them back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Plain,
    Tournament,
}

/// The options that a style may fix. [`Settings`] describes them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    pub mode: Mode,
    pub start: Start,
    pub question_marks: bool,
    pub left_click_chords: bool,
    pub pause_on_blur: bool,
    pub coach: bool,
    pub helpers: Helpers,
    pub theme: Option<ThemeName>,
    pub cell_size: Option<u8>,
}

impl Style {
    pub const ALL: [Self; 2] = [Self::Plain, Self::Tournament];

    fn over(self, own: Options) -> Options {
        let classic = Options {
            mode: Mode::Classic,
            coach: false,
            helpers: Helpers::default(),
            ..own
        };
        match self {
            Self::Plain => Options {
                theme: Some(ThemeName::Retro),
                cell_size: (own.cell_size.filter(|&it| it <= LARGEST_SMALL_CELL))
                    .or(Some(SMALL_CELL)),
                ..classic
            },
            Self::Tournament => Options {
                start: Start::Safe,
                question_marks: false,
                left_click_chords: false,
                pause_on_blur: false,
                ..classic
            },
        }
    }
}

impl Settings {
    pub fn has_style(&self, style: Style) -> bool {
        match style {
            Style::Plain => self.plain,
            Style::Tournament => self.tournament,
        }
    }

    pub fn set_style(&mut self, style: Style, on: bool) {
        match style {
            Style::Plain => self.plain = on,
            Style::Tournament => self.tournament = on,
        }
    }

    pub fn styles(&self) -> impl Iterator<Item = Style> {
        Style::ALL.into_iter().filter(|&it| self.has_style(it))
    }

    /// The options that the game follows.
    pub fn in_force(&self) -> Options {
        (self.styles()).fold(self.own(), |options, style| style.over(options))
    }

    /// The side of a cell. Small cells are for a mouse, so no style sets them on a touchscreen.
    pub fn cell_size_on(&self, system: &SystemTaste) -> Option<u8> {
        match system.is_touchscreen {
            true => self.cell_size,
            false => self.in_force().cell_size,
        }
    }

    /// Changes one of the player's own options, and leaves the styles that would overrule it. Returns those.
    pub fn choose(&mut self, edit: impl Fn(&mut Options)) -> Vec<Style> {
        let edited = |mut options| {
            edit(&mut options);
            options
        };
        if edited(self.in_force()) == self.in_force() {
            return Vec::new();
        }
        let own = edited(self.own());
        let overrules = |style: &Style| edited(style.over(own)) != style.over(own);
        let left = Vec::from_iter(self.styles().filter(overrules));
        left.iter().for_each(|&it| self.set_style(it, false));
        Options {
            mode: self.mode,
            start: self.start,
            question_marks: self.question_marks,
            left_click_chords: self.left_click_chords,
            pause_on_blur: self.pause_on_blur,
            coach: self.coach,
            helpers: self.helpers,
            theme: self.theme,
            cell_size: self.cell_size,
        } = own;
        left
    }

    fn own(&self) -> Options {
        Options {
            mode: self.mode,
            start: self.start,
            question_marks: self.question_marks,
            left_click_chords: self.left_click_chords,
            pause_on_blur: self.pause_on_blur,
            coach: self.coach,
            helpers: self.helpers,
            theme: self.theme,
            cell_size: self.cell_size,
        }
    }
}

/// In stored settings that have this, Tournament rules were written over the player's own, which it holds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReplacedRules {
    mode: Mode,
    start: Start,
    question_marks: bool,
    left_click_chords: bool,
    pause_on_blur: bool,
}

fn migrate(mut settings: ResMut<Settings>) {
    let settings = &mut *settings;
    let with_coach = |options| Options {
        coach: true,
        helpers: Helpers::default(),
        ..options
    };
    let is_on = with_coach(Style::Tournament.over(settings.own())) == with_coach(settings.own());
    if let Some(replaced) = settings.rules_before_tournament.take().filter(|_| is_on) {
        ReplacedRules {
            mode: settings.mode,
            start: settings.start,
            question_marks: settings.question_marks,
            left_click_chords: settings.left_click_chords,
            pause_on_blur: settings.pause_on_blur,
        } = replaced;
        settings.tournament = true;
    }
}
