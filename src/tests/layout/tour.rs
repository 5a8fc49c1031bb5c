//! Lays a screen out at every size, in both languages, and gathers its faults.

use bevy::prelude::*;
use minefield::{phrase, text::Language};

use super::faults::{faults_of_controls, faults_of_texts};
use crate::{
    settings::{Settings, ThemeName},
    tests::Player,
    ui::Toasts,
};

/// Width, height and the interface size.
const WINDOWS: [(u32, u32, f32); 12] = [
    (320, 568, 1.0),
    (360, 640, 1.0),
    (360, 640, 2.0),
    (440, 560, 1.0),
    (640, 320, 1.0),
    (640, 480, 1.0),
    (620, 800, 1.0),
    (760, 360, 1.0),
    (880, 600, 1.0),
    (1100, 700, 1.0),
    (1280, 720, 1.0),
    (3840, 2160, 1.0),
];

/// Retro has the widest borders and readouts.
const LOOKS: [(Language, ThemeName); 2] = [
    (Language::Chinese, ThemeName::Dark),
    (Language::English, ThemeName::Retro),
];

/// Goes from screen to screen, and fails at the end with all that it has found.
#[derive(Deref, DerefMut)]
pub struct Tour {
    #[deref]
    player: Player,
    faults: Vec<String>,
}

impl Tour {
    pub fn of(player: Player) -> Self {
        Self {
            player,
            faults: Vec::new(),
        }
    }

    pub fn check(&mut self, screen: &str) {
        self.point(Vec2::ZERO);
        for (language, theme) in LOOKS {
            for (width, height, scale) in WINDOWS {
                let mut settings = self.world_mut().resource_mut::<Settings>();
                (settings.language, settings.theme, settings.ui_scale) =
                    (Some(language), Some(theme), scale);
                self.resize(width, height, 1.0);
                let window = UVec2::new(width, height).as_vec2();
                let mut faults = faults_of_controls(self.get(), window);
                faults.extend(faults_of_texts(self.world_mut(), window));
                let place = format!("{screen}, {width}x{height} at {scale}, {theme:?}");
                self.faults
                    .extend(faults.iter().take(3).map(|it| format!("{place}: {it}")));
            }
        }
        self.resize(1280, 720, 1.0);
    }

    pub fn check_with_toast(&mut self, screen: &str) {
        self.check(screen);
        (self.world_mut().resource_mut::<Toasts>()).tell(phrase!("share-copied"));
        self.check(&format!("{screen} with a toast"));
        self.insert_resource(Toasts::default());
        self.settle();
    }

    pub fn end(self) {
        assert!(self.faults.is_empty(), "{}", self.faults.join("\n"));
    }
}
