//! How much room screens have, and how large their widgets are.

use bevy::prelude::*;

use crate::{
    settings::{Settings, SystemTaste},
    states::{Page, Screen},
    steps::Step,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<UiMetrics>();
    app.add_systems(
        Update,
        measure
            .after(super::window::remember_size)
            .in_set(Step::Save),
    );
}

/// The least room that every screen fits in.
pub(super) const SMALLEST: Vec2 = Vec2::new(320.0, 320.0);

/// The room that screens have.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct UiMetrics {
    /// The window in the units that widgets are sized in.
    pub size: Vec2,
    /// Physical pixels to a unit.
    pub scale: f32,
    /// Where widgets can grow no further, running text and labels grow by these on their own.
    pub text_scale: f32,
    pub label_scale: f32,
    /// Whether the device is worked mainly by fingers.
    pub is_touchscreen: bool,
}

impl UiMetrics {
    /// The width, as labels feel it.
    pub fn width(self) -> f32 {
        self.size.x / self.label_scale
    }

    /// A phone held upright, or a window as slim.
    pub fn is_narrow(self) -> bool {
        self.width() < 620.0 && !self.is_short()
    }

    /// A phone on its side.
    pub fn is_short(self) -> bool {
        self.size.y < 480.0 && self.width() >= 560.0
    }

    /// Whether a row of tools has room for their names beside their icons.
    pub fn fits_labels(self) -> bool {
        self.width() >= 880.0 && !self.is_short()
    }

    pub fn is_small(self) -> bool {
        self.is_narrow() || self.is_short()
    }

    /// Whether a game is laid out as one object with its tools next to it, rather than filling a phone's screen.
    pub fn is_desk(self) -> bool {
        !self.is_small() || (!self.is_touchscreen && self.size.cmpge(Vec2::new(440.0, 560.0)).all())
    }

    /// Whether labels are so large that nothing fits beside one.
    pub fn is_cramped(self) -> bool {
        self.width() < SMALLEST.x - 1.0
    }

    /// `wanted` columns, where their labels fit.
    pub fn columns(self, wanted: u16) -> u16 {
        if self.is_cramped() { 1 } else { wanted }
    }
}

pub(super) fn measure(
    window: Single<&Window>,
    settings: Res<Settings>,
    system: Res<SystemTaste>,
    screen: Res<State<Screen>>,
    page: Res<State<Page>>,
    mut ui_scale: ResMut<UiScale>,
    mut metrics: ResMut<UiMetrics>,
) {
    let size = window.size().max(Vec2::ONE);
    // Widgets grow with a large window, in quarter steps, and never outgrow a small one.
    let roomy = ((size / Vec2::new(1280.0, 800.0)).min_element() * 4.0).floor() / 4.0;
    let wanted = roomy.max(1.0) * settings.ui_scale;
    let scale = wanted.min((size / SMALLEST).min_element());
    if ui_scale.0 != scale {
        ui_scale.0 = scale;
    }
    let rest = (wanted / scale).min(settings.ui_scale).max(1.0);
    // Around a board nothing scrolls, so there is little room to give.
    let scrolls = *screen == Screen::Menu || *page != Page::None;
    metrics.set_if_neq(UiMetrics {
        size: size / scale,
        scale: scale * window.scale_factor(),
        text_scale: if scrolls { rest } else { rest.min(1.25) },
        label_scale: if scrolls { rest } else { 1.0 },
        is_touchscreen: system.is_touchscreen,
    });
}
