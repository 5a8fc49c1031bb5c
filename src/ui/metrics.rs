//! How much room screens have, and how large their widgets are.

use bevy::prelude::*;

use crate::{settings::Settings, steps::Step};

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
pub(super) const SMALLEST: Vec2 = Vec2::new(340.0, 340.0);

/// The room that screens have.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct UiMetrics {
    /// The window in the units that widgets are sized in.
    pub size: Vec2,
    /// Physical pixels to a unit.
    pub scale: f32,
}

impl UiMetrics {
    /// A phone held upright, or a window as slim.
    pub fn is_narrow(self) -> bool {
        self.size.x < 620.0 && !self.is_short()
    }

    /// A phone on its side.
    pub fn is_short(self) -> bool {
        self.size.y < 480.0 && self.size.x >= 560.0
    }

    /// Whether a row of tools has room for their names.
    pub fn fits_labels(self) -> bool {
        self.size.x >= 880.0 && !self.is_short()
    }

    pub fn is_small(self) -> bool {
        self.is_narrow() || self.is_short()
    }
}

pub(super) fn measure(
    window: Single<&Window>,
    settings: Res<Settings>,
    mut ui_scale: ResMut<UiScale>,
    mut metrics: ResMut<UiMetrics>,
) {
    let size = window.size().max(Vec2::ONE);
    // Widgets grow with a large window, in quarter steps, and never outgrow a small one.
    let roomy = ((size / Vec2::new(1280.0, 800.0)).min_element() * 4.0).floor() / 4.0;
    let scale = (roomy.max(1.0) * settings.ui_scale).min((size / SMALLEST).min_element());
    if ui_scale.0 != scale {
        ui_scale.0 = scale;
    }
    metrics.set_if_neq(UiMetrics {
        size: size / scale,
        scale: scale * window.scale_factor(),
    });
}
