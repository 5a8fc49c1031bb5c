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

use minefield::Shape;

use super::{Frame, Hand, Pass, Viewport, painted_tiles::PaintedTiles, viewport::Shown};
use crate::{
    settings::Settings,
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
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.add_systems(ExtractSchedule, slice.after(SpriteSystems::ExtractSprites));
    }
}

#[derive(Resource, Default)]
pub struct SpritePool {
    /// The theme's atlas at the size of a cell.
    pub atlas: ScaledAtlas,
    /// For a board that is not plain squares.
    pub painted: PaintedTiles,
    /// The shape of the cells, their side, and that of a glyph.
    shape: Shape,
    is_plain: bool,
    cell: f32,
    glyph: f32,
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

/// How much of a copy in the margin shows through.
pub const COPY_ALPHA: f32 = 0.3;

impl Stamp {
    pub fn rect(&self) -> Rect {
        Rect::from_center_size(self.centre, self.size)
    }

    /// Dims a copy in the margin, and cuts it off at the board's edge.
    fn of(mut self, shown: &Shown) -> Self {
        if let (Some(edge), Some(part)) = (shown.cut, self.part) {
            let (whole, kept) = (self.rect(), self.rect().intersect(edge));
            let in_image = |it: Vec2| part.min + (it - whole.min) / whole.size() * part.size();
            self.part = Some(Rect::from_corners(in_image(kept.min), in_image(kept.max)));
            (self.centre, self.size) = (kept.center(), kept.size());
            self.color.set_alpha(COPY_ALPHA);
        }
        self
    }

    /// Gives it a colour, and keeps it as dim as it was.
    pub fn tint(&mut self, color: Color) {
        self.color = color.with_alpha(color.alpha() * self.color.alpha());
    }
}

impl SpritePool {
    fn square(&self, frame: Frame, centre: Vec2, side: f32) -> Stamp {
        Stamp {
            image: self.atlas.image.clone(),
            part: Some(self.atlas.rect(frame.0)),
            centre,
            size: Vec2::splat(side),
            ..default()
        }
    }

    /// `frame` on a cell, `scale` times its usual size. A tile or a ring follows the cell's outline, and anything
    /// else lies within that.
    pub fn stamp_on(&self, shown: &Shown, frame: Frame, scale: f32) -> Stamp {
        let is_painted = !self.shape.has_squares() || frame == Frame::GLOW;
        let Some((part, place)) = self
            .painted
            .find(frame, shown.outline)
            .filter(|_| is_painted)
        else {
            return self.square(frame, shown.centre, self.glyph * scale);
        };
        // During a pinch they are still those of an earlier size.
        let stretch = self.cell / self.painted.cell;
        Stamp {
            image: self.painted.image.clone(),
            part: Some(part),
            centre: shown
                .centre
                .lerp(shown.block + place.center() * stretch, scale),
            size: place.size() * stretch * scale,
            ..default()
        }
    }

    /// Draws that.
    pub fn on(&mut self, shown: &Shown, frame: Frame, scale: f32) -> &mut Stamp {
        let stamp = self.stamp_on(shown, frame, scale).of(shown);
        self.stamps.push_mut(stamp)
    }

    pub fn frame(&mut self, frame: Frame, centre: Vec2, side: f32) -> &mut Stamp {
        let stamp = self.square(frame, centre, side);
        self.stamps.push_mut(stamp)
    }

    /// The whole of a cell in white.
    pub fn wash(&mut self, shown: &Shown, scale: f32) -> &mut Stamp {
        if !self.is_plain {
            return self.on(shown, Frame::GLOW, scale);
        }
        let stamp = self.block(Rect::from_center_size(
            shown.centre,
            Vec2::splat(self.cell * scale),
        ));
        // As a part of a picture, it can be drawn together with the next.
        stamp.part = Some(Rect::new(0.0, 0.0, 1.0, 1.0));
        stamp
    }

    /// A frame of another atlas.
    pub fn picture(
        &mut self,
        atlas: &ScaledAtlas,
        index: u8,
        centre: Vec2,
        side: f32,
    ) -> &mut Stamp {
        self.stamps.push_mut(Stamp {
            image: atlas.image.clone(),
            part: Some(atlas.rect(index)),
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
    settings: Res<Settings>,
    mut drawn: Local<Option<((AssetId<Image>, f32), (Shape, bool, bool, Frame))>>,
) {
    let (shape, is_plain) = (viewport.grid().shape(), viewport.grid().is_plain());
    (pool.shape, pool.is_plain) = (shape, is_plain);
    (pool.cell, pool.glyph) = (viewport.cell(), viewport.glyph());
    // Most games need only the first frames.
    let last = match shape.has_squares() && !settings.in_force().helpers.counts_down {
        true => Frame::BLAST,
        false => Frame::ZERO,
    };
    let wanted = (
        (theme.tiles.id(), pool.cell),
        (shape, is_plain, viewport.is_turned(), last),
    );
    // A pinch stretches the old atlas, to stay smooth.
    let can_stretch = hand.is_pinching && drawn.is_some_and(|it| it.1 == wanted.1);
    if viewport.is_shown() && !can_stretch && drawn.replace(wanted) != Some(wanted) {
        pool.atlas = ScaledAtlas::new(
            &theme.tiles,
            0..u32::from(last.0) + 1,
            pool.glyph,
            &mut images,
        );
        if !is_plain {
            pool.painted = PaintedTiles::new(&viewport.outlines(), pool.cell, &theme, &mut images);
        }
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
