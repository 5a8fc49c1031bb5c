//! The camera, and the sprites that the board is drawn with.
//!
//! A cell entity has no sprite of its own: 65,025 of those would cost a fifth of a second a frame.
//! Each pass lists stamps for what is in view, and a pool of sprites is kept equal to that list.

use bevy::prelude::*;

use super::{Frame, Hand, Pass, Viewport};
use crate::{
    assets::Pictures,
    ui::{ScaledAtlas, Theme},
};

pub(super) fn plugin(app: &mut App) {
    // The origin is the window's top left, so that only the sign of y differs from the window's.
    let projection = OrthographicProjection {
        viewport_origin: Vec2::Y,
        ..OrthographicProjection::default_2d()
    };
    // Antialiasing would only blur the edges between tiles.
    app.world_mut()
        .spawn((Camera2d, Msaa::Off, Projection::from(projection)));
    app.init_resource::<SpritePool>();
    app.add_systems(
        PostUpdate,
        (rescale_atlas.in_set(Pass::Prepare), show.in_set(Pass::Show)),
    );
}

#[derive(Resource, Default)]
pub struct SpritePool {
    /// The theme's atlas at the size of a cell.
    pub atlas: ScaledAtlas,
    stamps: Vec<Stamp>,
    sprites: Vec<Entity>,
}

/// One sprite, in physical pixels.
#[derive(Component, Clone, Default, PartialEq)]
pub struct Stamp {
    pub image: Handle<Image>,
    pub part: Option<Rect>,
    pub centre: Vec2,
    pub size: Vec2,
    pub color: Color,
    pub angle: f32,
}

impl SpritePool {
    pub fn frame(&mut self, frame: Frame, centre: Vec2, side: f32) -> &mut Stamp {
        let (image, part) = (self.atlas.image.clone(), Some(self.atlas.rect(frame.0)));
        self.stamps.push_mut(Stamp {
            image,
            part,
            centre,
            size: Vec2::splat(side),
            ..default()
        })
    }

    /// A white rectangle.
    pub fn block(&mut self, rect: Rect) -> &mut Stamp {
        self.stamps.push_mut(Stamp {
            centre: rect.center(),
            size: rect.size(),
            ..default()
        })
    }
}

/// Where the camera sees a physical pixel of the window.
pub fn translation(point: Vec2, depth: f32, window: &Window) -> Vec3 {
    (Vec2::new(point.x, -point.y) / window.scale_factor()).extend(depth)
}

fn rescale_atlas(
    pictures: If<Res<Pictures>>,
    theme: Res<Theme>,
    viewport: Res<Viewport>,
    hand: Res<Hand>,
    mut pool: ResMut<SpritePool>,
    mut images: ResMut<Assets<Image>>,
    mut drawn: Local<Option<(&'static str, f32)>>,
) {
    let wanted = (theme.name.stem(), viewport.cell());
    // A pinch stretches the old atlas, to stay smooth.
    if viewport.is_shown() && !hand.is_pinching && drawn.replace(wanted) != Some(wanted) {
        let frames = Frame::BLAST.0 + 1;
        pool.atlas = ScaledAtlas::new(
            &pictures.tiles[wanted.0],
            frames.into(),
            wanted.1,
            &mut images,
        );
    }
}

fn show(
    window: Single<&Window>,
    mut pool: ResMut<SpritePool>,
    mut sprites: Query<(&mut Stamp, &mut Sprite, &mut Transform)>,
    mut commands: Commands,
) {
    let SpritePool {
        stamps,
        sprites: pool,
        ..
    } = &mut *pool;
    for spare in pool.drain(stamps.len().min(pool.len())..) {
        commands.entity(spare).despawn();
    }
    for (index, stamp) in stamps.drain(..).enumerate() {
        let transform = Transform {
            translation: translation(stamp.centre, index as f32 / 100.0, &window),
            rotation: Quat::from_rotation_z(stamp.angle),
            scale: Vec3::splat(window.scale_factor().recip()),
        };
        let sprite = |stamp: &Stamp| Sprite {
            image: stamp.image.clone(),
            rect: stamp.part,
            custom_size: Some(stamp.size),
            color: stamp.color,
            ..default()
        };
        match pool
            .get(index)
            .and_then(|&entity| sprites.get_mut(entity).ok())
        {
            Some((mut old_stamp, mut old_sprite, mut old_transform)) => {
                old_transform.set_if_neq(transform);
                if old_stamp.set_if_neq(stamp) {
                    *old_sprite = sprite(&old_stamp);
                }
            }
            None => pool.push(commands.spawn((sprite(&stamp), stamp, transform)).id()),
        }
    }
}
