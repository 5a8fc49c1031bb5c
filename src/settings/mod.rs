//! What the player has chosen.

pub mod keys;

mod helpers;
mod styles;

use std::ops::RangeInclusive;

use bevy::prelude::*;
use minefield::{Grade, Mode, Preset, Shape, Size, Start, text::Language};
use serde::{Deserialize, Serialize};

pub use self::{
    helpers::Helpers,
    styles::{Options, Style},
};
use crate::platform::HostEvent;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SystemTaste>().add_observer(follow_host);
    app.add_plugins(styles::plugin);
}

pub const LONG_PRESS_MS: RangeInclusive<f32> = 150.0..=900.0;
pub const CELL_SIZE: RangeInclusive<u8> = 16..=64;
const UI_SCALE: RangeInclusive<f32> = 0.75..=2.0;

/// Stored as JSON under these names. A missing field takes its default, so adding one needs no new
/// version. An option that a [`Style`] can lie over is read through [`Settings::in_force`].
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The difficulty last played.
    pub size: Size,
    pub custom_size: Size,
    /// The size that filled this device's screen when it was last played.
    pub pocket_size: Option<Size>,
    /// The one before that, which is mostly for the phone held the other way.
    pub other_pocket_size: Option<Size>,
    /// The same two for each other shape, the latest last.
    pub shaped_pocket_sizes: Vec<Size>,
    pub mode: Mode,
    /// `None` until one is chosen.
    pub grade: Option<Grade>,
    pub start: Start,
    pub question_marks: bool,
    /// Whether the pencil is on offer below the Hard grade too.
    pub pencil_marks: bool,
    pub left_click_chords: bool,
    pub pause_on_blur: bool,
    /// Whether the player's own games offer Undo, Redo, Hint and Odds.
    pub coach: bool,
    pub helpers: Helpers,
    pub plain: bool,
    pub tournament: bool,
    pub swap_buttons: bool,
    pub long_press_ms: f32,
    pub keys: keys::Bindings,
    /// `None` follows the system, as do `language` and `reduced_motion`.
    pub theme: Option<ThemeName>,
    pub language: Option<Language>,
    pub reduced_motion: Option<bool>,
    pub ui_scale: f32,
    pub volume: f32,
    pub muted: bool,
    pub vibration: bool,
    /// Whether a result shows the tournament figures.
    pub shows_figures: bool,
    /// Whether a board that is too fine for fingers starts as large as the screen allows.
    pub starts_zoomed: bool,
    /// The side of a cell in logical pixels. `None` fits the board to the window.
    pub cell_size: Option<u8>,
    pub shows_tenths: bool,
    pub shows_clicks: bool,
    pub shows_pace: bool,
    pub rules_before_tournament: Option<styles::ReplacedRules>,
    pub window: [u32; 2],
    pub full_screen: bool,
    /// Whether the player has agreed once that help costs a game its record.
    pub assistance_explained: bool,
    /// The same for clearing the obvious.
    pub clearing_explained: bool,
    pub export_offered: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            size: Preset::Beginner.size(),
            custom_size: Size::new(20, 14, 50).expect("a valid size"),
            pocket_size: None,
            other_pocket_size: None,
            shaped_pocket_sizes: Vec::new(),
            mode: Mode::NoGuess,
            grade: None,
            start: Start::Opening,
            question_marks: false,
            pencil_marks: false,
            left_click_chords: true,
            pause_on_blur: true,
            coach: true,
            helpers: Helpers::for_a_new_player(),
            plain: false,
            tournament: false,
            swap_buttons: false,
            long_press_ms: 350.0,
            keys: default(),
            theme: None,
            language: None,
            reduced_motion: None,
            ui_scale: 1.0,
            volume: 0.7,
            muted: false,
            vibration: true,
            shows_figures: false,
            starts_zoomed: true,
            cell_size: None,
            shows_tenths: false,
            shows_clicks: false,
            shows_pace: false,
            rules_before_tournament: None,

            window: [1280, 720],
            full_screen: false,
            assistance_explained: false,
            clearing_explained: false,
            export_offered: false,
        }
    }
}

impl Settings {
    /// Brings numbers from a file into the ranges that the settings screen allows.
    pub fn within_limits(self) -> Self {
        let limit = |value: f32, to: RangeInclusive<f32>| value.clamp(*to.start(), *to.end());
        Self {
            long_press_ms: limit(self.long_press_ms, LONG_PRESS_MS),
            ui_scale: limit(self.ui_scale, UI_SCALE),
            cell_size: self
                .cell_size
                .map(|it| it.clamp(*CELL_SIZE.start(), *CELL_SIZE.end())),
            volume: limit(self.volume, 0.0..=1.0),
            ..self
        }
    }

    /// The sizes that have been Pocket on `shape`, the latest first.
    pub fn pocket_sizes(&self, shape: Shape) -> impl Iterator<Item = Size> {
        let square = self.pocket_size.into_iter().chain(self.other_pocket_size);
        let all = square.chain(self.shaped_pocket_sizes.iter().rev().copied());
        all.filter(move |it| it.grid().shape() == shape)
    }

    pub fn remember_pocket(&mut self, size: Size) {
        let shape = size.grid().shape();
        let latest = self.pocket_sizes(shape).next();
        if latest == Some(size) {
            // Nothing is new.
        } else if shape == Shape::SQUARE {
            (self.pocket_size, self.other_pocket_size) = (Some(size), latest);
        } else {
            self.shaped_pocket_sizes
                .retain(|&it| it.grid().shape() != shape || Some(it) == latest);
            self.shaped_pocket_sizes.push(size);
        }
    }

    pub fn wants_motion(&self, system: &SystemTaste) -> bool {
        !self.reduced_motion.unwrap_or(system.reduced_motion)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ThemeName {
    #[default]
    Light,
    Dark,
    Retro,
    Contrast,
}

impl ThemeName {
    pub const ALL: [Self; 4] = [Self::Light, Self::Dark, Self::Retro, Self::Contrast];

    /// The name of its files.
    pub fn stem(self) -> &'static str {
        ["light", "dark", "retro", "contrast"][self as usize]
    }
}

/// What the player has told their system or browser.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct SystemTaste {
    pub dark: bool,
    pub contrast: bool,
    pub reduced_motion: bool,
    pub is_touchscreen: bool,
}

impl SystemTaste {
    pub fn theme(&self) -> ThemeName {
        match (self.contrast, self.dark) {
            (true, _) => ThemeName::Contrast,
            (_, true) => ThemeName::Dark,
            _ => ThemeName::Light,
        }
    }
}

fn follow_host(event: On<HostEvent>, mut taste: ResMut<SystemTaste>) {
    match *event {
        HostEvent::Touchscreen(is_so) => taste.is_touchscreen = is_so,
        HostEvent::PrefersDark(dark) => taste.dark = dark,
        HostEvent::PrefersContrast(is_so) => taste.contrast = is_so,
        HostEvent::PrefersStillness(still) => taste.reduced_motion = still,
        _ => {}
    }
}
