//! A picture of a board that has yet to be dealt: its cells, and as many mines as it will have.

use bevy::prelude::*;
use minefield::{Layout, Size, Start};

use super::shape_pictures::coloured_picture;
use crate::{
    states::Page,
    steps::Step,
    ui::{ScaledAtlas, Theme, Ui, UiMetrics, Widget},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BoardPreview>();
    app.add_systems(
        Update,
        paint
            .run_if(in_state(Page::SetUp))
            .after(super::shape_pictures::paint)
            .before(Step::Compose),
    );
}

#[derive(Resource, Default)]
pub struct BoardPreview {
    pub size: Option<Size>,
    picture: ScaledAtlas,
    painted: Option<Size>,
}

fn side(metrics: UiMetrics) -> f32 {
    if metrics.fits_labels() { 280.0 } else { 104.0 }
}

impl BoardPreview {
    pub fn widget(&self, ui: &Ui) -> Widget {
        ui.picture(&self.picture, 0, side(*ui.metrics))
    }
}

fn paint(
    metrics: Res<UiMetrics>,
    theme: Res<Theme>,
    mut preview: ResMut<BoardPreview>,
    mut images: ResMut<Assets<Image>>,
) {
    let side = (side(*metrics) * metrics.scale).round() as u32;
    let is_stale = preview.painted != preview.size || preview.picture.side != side;
    let Some(size) = preview.size.filter(|_| is_stale || theme.is_changed()) else {
        return;
    };
    let first = size.grid().centre();
    let layout = Layout::deal(size, first, Start::Opening, 1);
    let color = |cell| match layout.is_mine(cell) {
        true => theme.colors.text.mix(&theme.art.covered, 0.2),
        false => theme.art.covered,
    };
    preview.picture = coloured_picture(size.grid(), color, side, &mut images);
    preview.painted = Some(size);
}
