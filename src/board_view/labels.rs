//! Words and figures that are written on the board.

use bevy::prelude::*;

use super::sprite_pool::translation;
use crate::{assets::Fonts, steps::Step};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Labels>();
    // Text must change before Bevy lays it out, which is earlier than the board is drawn.
    app.configure_sets(Update, AddLabels.in_set(Step::Compose));
    app.add_systems(Update, write.after(AddLabels).in_set(Step::Compose));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct AddLabels;

/// For this frame only.
#[derive(Resource, Default)]
pub(super) struct Labels(pub Vec<Label>);

/// Its place and size are in physical pixels.
pub(super) struct Label {
    pub text: String,
    pub centre: Vec2,
    pub size: f32,
    pub color: Color,
}

fn write(
    fonts: Res<Fonts>,
    window: Single<&Window>,
    mut labels: ResMut<Labels>,
    mut written: Query<(
        Entity,
        &mut Text2d,
        &mut TextFont,
        &mut TextColor,
        &mut Transform,
    )>,
    mut commands: Commands,
) {
    let mut written = written.iter_mut();
    for label in labels.0.drain(..) {
        let font = TextFont {
            font: fonts.bold.clone().into(),
            font_size: FontSize::Px(label.size.round() / window.scale_factor()),
            ..default()
        };
        let place = Transform::from_translation(translation(label.centre, 900.0, &window));
        let Some((_, mut text, mut old_font, mut color, mut old_place)) = written.next() else {
            commands.spawn((Text2d(label.text), font, TextColor(label.color), place));
            continue;
        };
        if text.0 != label.text {
            text.0 = label.text;
        }
        old_font.set_if_neq(font);
        color.set_if_neq(TextColor(label.color));
        old_place.set_if_neq(place);
    }
    for (spare, ..) in written {
        commands.entity(spare).despawn();
    }
}
