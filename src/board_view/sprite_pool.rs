//! The camera, and the sprites that the board is drawn with.
//!
//! A cell entity has no sprite of its own: 65,025 of those would cost a fifth of a second a frame.
//! Each pass lists stamps for what is in view. Those in a row that share a picture and a colour are one sprite,
//! drawn in slices as Bevy draws a text's letters, so a board at rest is a handful of entities.

use bevy::{
    camera::visibility::NoFrustumCulling,
    prelude::*,
    render::{Extract, RenderApp},
    sprite_render::{
        ExtractedSlice, ExtractedSlices, ExtractedSpriteKind, ExtractedSprites, SpriteSystems,
    },
};

use super::{Frame, Hand, Pass, Viewport};
use crate::ui::{ScaledAtlas, Theme};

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
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.add_systems(ExtractSchedule, slice.after(SpriteSystems::ExtractSprites));
    }
}

#[derive(Resource, Default)]
pub struct SpritePool {
    /// The theme's atlas at the size of a cell.
    pub atlas: ScaledAtlas,
    stamps: Vec<Stamp>,
    sprites: Vec<Entity>,
}

/// The stamps that a sprite draws.
#[derive(Component, PartialEq)]
pub struct Stamps(pub Vec<Stamp>);

/// One picture, in physical pixels.
#[derive(Clone, Default, PartialEq)]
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
        pool.atlas = ScaledAtlas::new(&theme.tiles, 0..frames.into(), wanted.1, &mut images);
    }
}

fn show(
    window: Single<&Window>,
    mut pool: ResMut<SpritePool>,
    mut sprites: Query<(&mut Stamps, &mut Sprite, &mut Transform)>,
    mut commands: Commands,
) {
    let SpritePool {
        stamps,
        sprites: pool,
        ..
    } = &mut *pool;
    let is_slice = |it: &Stamp| it.part.is_some() && it.angle == 0.0;
    let runs = stamps
        .chunk_by(|a, b| is_slice(a) && is_slice(b) && a.image == b.image && a.color == b.color);
    let mut used = 0;
    for run in runs {
        let first = &run[0];
        let transform = Transform {
            translation: translation(first.centre, used as f32 / 100.0, &window),
            rotation: Quat::from_rotation_z(first.angle),
            scale: Vec3::splat(window.scale_factor().recip()),
        };
        let sprite = || Sprite {
            image: first.image.clone(),
            rect: first.part,
            custom_size: Some(first.size),
            color: first.color,
            ..default()
        };
        match pool
            .get(used)
            .and_then(|&entity| sprites.get_mut(entity).ok())
        {
            Some((mut old_stamps, mut old_sprite, mut old_transform)) => {
                old_transform.set_if_neq(transform);
                if old_stamps.0 != run {
                    (old_stamps.0, *old_sprite) = (run.into(), sprite());
                }
            }
            // Bevy would cull it by its first stamp.
            None => pool.push(
                commands
                    .spawn((sprite(), Stamps(run.into()), transform, NoFrustumCulling))
                    .id(),
            ),
        }
        used += 1;
    }
    stamps.clear();
    pool.drain(used..)
        .for_each(|spare| commands.entity(spare).despawn());
}

fn slice(
    stamps: Extract<Query<&Stamps>>,
    mut sprites: ResMut<ExtractedSprites>,
    mut slices: ResMut<ExtractedSlices>,
) {
    for sprite in &mut sprites.sprites {
        if let Ok(Stamps(run)) = stamps.get(sprite.main_entity)
            && run.len() > 1
        {
            let start = slices.slices.len();
            slices.slices.extend(run.iter().map(|it| ExtractedSlice {
                offset: (it.centre - run[0].centre) * Vec2::new(1.0, -1.0),
                rect: it.part.unwrap_or_default(),
                size: it.size,
            }));
            sprite.kind = ExtractedSpriteKind::Slices {
                indices: start..slices.slices.len(),
            };
        }
    }
}
