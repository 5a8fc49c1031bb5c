//! Draws each cell in view from its components.

use bevy::prelude::*;
use minefield::{Cell, Mark, Outcome, Shape, Tile, buttons::Pressed};

use super::{
    Frame, NumberStyle, Pass, Viewport, baked_board::BakedBoard, motion::Motion, numbers::Numeral,
    sprite_pool::SpritePool, viewport::Shown,
};
use crate::{
    board::{Cells, Exposed, MouseButtons},
    ui::Theme,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BakedBoard>().init_resource::<Hand>();
    app.add_observer(super::baked_board::invalidate);
    app.add_systems(
        PostUpdate,
        (draw_rim, draw_ground, draw_cells)
            .chain()
            .in_set(Pass::Tiles),
    );
}

/// A lamp's yellow in every theme, since an orange highlight turns a covered cell grey.
const GLOW: Color = Color::srgb(1.0, 0.87, 0.2);
const GLOW_ALPHA: f32 = 0.3;
/// Light shows far more on a dark cell, and would drown its number.
const DARK_GLOW_ALPHA: f32 = 0.07;
const DIM_ALPHA: f32 = 0.4;

/// Where the player is on the board.
#[derive(Resource, Default)]
pub struct Hand {
    /// Under the mouse.
    pub hovered: Option<Cell>,
    /// Under a finger that has not lifted yet.
    pub touched: Option<Cell>,
    /// The mark that a long-pressed cell gets if the finger lifts now. A drag would call it off, so
    /// until then it is only a picture.
    pub promised: Option<(Cell, Mark)>,
    /// The keys' cursor, while it is on show.
    pub cursor: Option<Cell>,
    pub is_pinching: bool,
}

/// A tile, and what is drawn on it.
pub type Face = (Frame, Option<Frame>);

fn draw_rim(viewport: Res<Viewport>, theme: Res<Theme>, mut pool: ResMut<SpritePool>) {
    if !viewport.is_shown() || viewport.is_framed() {
        return;
    }
    let width = (viewport.cell() / 9.0).round().clamp(1.0, 12.0);
    if theme.retro {
        // A sunken frame: lit from the top left, like the tiles.
        let rim = viewport.board().inflate(width);
        pool.block(rim);
        pool.block(Rect::from_corners(rim.min, viewport.board().max))
            .color = theme.colors.border;
        return;
    }
    let radius = (viewport.cell() / 4.0).round();
    let inner = viewport.board().inflate(width - radius);
    for reach in [Vec2::X, Vec2::Y].map(|axis| axis * radius) {
        pool.block(Rect::from_corners(inner.min - reach, inner.max + reach))
            .color = theme.colors.board;
    }
    for corner in [
        inner.min,
        inner.max,
        inner.min.with_x(inner.max.x),
        inner.min.with_y(inner.max.y),
    ] {
        pool.frame(Frame::DISC, corner, 2.0 * radius).color = theme.colors.board;
    }
}

/// Plain squares are opaque, and leave nothing between them.
fn draw_ground(viewport: Res<Viewport>, theme: Res<Theme>, mut pool: ResMut<SpritePool>) {
    if viewport.is_shown() && !viewport.grid().is_plain() {
        pool.block(viewport.visible_block()).color = theme.colors.board;
    }
}

/// The neighbours of the number that the player points at, where they cannot be told at a glance.
fn lit_cells(cells: &Cells, hand: &Hand) -> Vec<Cell> {
    let grid = cells.board.grid();
    let is_number = |&it: &Cell| grid.contains(it) && matches!(cells.tile(it), Tile::Open(1..));
    let number = hand
        .touched
        .or(hand.cursor)
        .or(hand.hovered)
        .filter(|it| grid.shape() != Shape::SQUARE && is_number(it));
    number
        .into_iter()
        .flat_map(|it| grid.neighbours(it))
        .collect()
}

/// What `cell` looks like, leaving aside the pointer and motion.
fn face(cells: &Cells, cell: Cell, is_lost: bool) -> Face {
    match (
        cells.tile(cell),
        is_lost.then(|| cells.exposed(cell)).flatten(),
    ) {
        (Tile::Open(number), _) => (Frame::OPEN, Frame::number(number)),
        (_, Some(Exposed::WrongFlag)) => (Frame::COVERED, Some(Frame::WRONG_FLAG)),
        (_, Some(Exposed::HitMine)) => (Frame::EXPLODED, Some(Frame::MINE)),
        (_, Some(Exposed::Mine)) => (Frame::OPEN, Some(Frame::MINE)),
        (Tile::FLAG, _) => (Frame::COVERED, Some(Frame::FLAG)),
        (Tile::Covered(mark), _) => (Frame::COVERED, glyph_of(mark)),
    }
}

fn glyph_of(mark: Mark) -> Option<Frame> {
    match mark {
        Mark::None => None,
        Mark::Flag => Some(Frame::FLAG),
        Mark::Question => Some(Frame::QUESTION),
    }
}

fn draw_cells(
    cells: Cells,
    viewport: Res<Viewport>,
    hand: Res<Hand>,
    buttons: Res<MouseButtons>,
    motion: Res<Motion>,
    style: Res<NumberStyle>,
    theme: Res<Theme>,
    mut baked: ResMut<BakedBoard>,
    mut images: ResMut<Assets<Image>>,
    mut pool: ResMut<SpritePool>,
) {
    let outcome = cells.outcome();
    let face = |cell| face(&cells, cell, outcome == Some(Outcome::Lost));
    let is_in_play = |cell: &Cell| outcome.is_none() && cells.board.grid().contains(*cell);
    let (promised, lit, grid) = (hand.promised, lit_cells(&cells, &hand), cells.board.grid());
    let hand = match (
        hand.touched.filter(is_in_play),
        hand.hovered.filter(is_in_play),
    ) {
        (Some(cell), _) if cells.tile(cell).is_open() => Some((cell, Pressed::Block)),
        (Some(cell), _) => Some((cell, Pressed::Cell)),
        (None, cell) => cell.map(|cell| (cell, buttons.pressed(cells.tile(cell)))),
    };

    let mut in_view: Vec<_> = if !viewport.is_crowded() {
        viewport.all_shown().collect()
    } else {
        let counted = |cell| match cells.tile(cell) {
            Tile::Open(number) => (Frame::OPEN, style.numeral(&cells, cell, number).glyph),
            Tile::Covered(_) => face(cell),
        };
        let picture = baked.picture(
            &viewport,
            &pool,
            theme.colors.board,
            *style,
            counted,
            &mut images,
        );
        pool.block(viewport.visible_block()).image = picture;
        let near_hand = hand.into_iter().flat_map(|(cell, _)| grid.block(cell));
        near_hand.map(|it| viewport.shown(it)).collect()
    };
    // Stamps of one colour are drawn together, so the dim ones keep to themselves.
    in_view.sort_by_key(|it| it.cut.is_none());
    for shown @ &Shown { cell, .. } in &in_view {
        let tile = match hand {
            _ if !cells.tile(cell).can_open() => face(cell).0,
            Some((at, Pressed::Nothing)) if at == cell => Frame::HOVERED,
            Some((at, _)) if at == cell => Frame::PRESSED,
            Some((at, Pressed::Block)) if grid.touch(at, cell) => Frame::PRESSED,
            _ if motion.is_unexploded(cell) => Frame::COVERED,
            _ => face(cell).0,
        };
        pool.on(shown, tile, 1.0);
        // The old cover melts away *under* the number, so a fast player never waits for it.
        if let Some(left) = motion.cover_left(cell) {
            (pool.on(shown, Frame::COVERED, 0.4 + 0.6 * left))
                .tint(Color::WHITE.with_alpha(left * left * 0.8));
        }
    }
    for shown in in_view.iter().filter(|it| lit.contains(&it.cell)) {
        let alpha = match theme.dark && cells.tile(shown.cell).is_open() {
            true => DARK_GLOW_ALPHA,
            false => GLOW_ALPHA,
        };
        pool.on(shown, Frame::GLOW, 1.0).color = GLOW.with_alpha(alpha);
    }
    // Glyphs come after all tiles, because a moving one reaches past its own cell.
    let mut dim = Vec::new();
    for mut shown in in_view
        .into_iter()
        .filter(|it| !motion.is_unexploded(it.cell))
    {
        let numeral = match cells.tile(shown.cell) {
            Tile::Open(number) => style.numeral(&cells, shown.cell, number),
            Tile::Covered(_) => Numeral {
                glyph: match promised {
                    Some((at, mark)) if at == shown.cell => glyph_of(mark),
                    _ => face(shown.cell).1,
                },
                ..default()
            },
        };
        if cells.is_silent(shown.cell) {
            pool.on(&shown, Frame::DISC, 0.2).tint(theme.colors.muted);
        }
        if numeral.has_too_many_flags {
            pool.on(&shown, Frame::RING, 1.0).tint(theme.colors.bad);
        }
        match numeral.glyph {
            None => {}
            Some(glyph) if numeral.is_dim && !viewport.is_crowded() => dim.push((shown, glyph)),
            Some(glyph) => {
                let height = if glyph == Frame::FLAG {
                    motion.flag_height(shown.cell)
                } else {
                    0.0
                };
                shown.centre.y -= viewport.glyph() * 0.35 * height;
                pool.on(&shown, glyph, 1.0 + 0.35 * height);
            }
        }
    }
    // Light is added up as it is, not as it is seen, so a bright number on a dark tile needs less of it.
    let is_dark = theme.art.open.luminance() < 0.2;
    let alpha = if is_dark {
        DIM_ALPHA.powi(2)
    } else {
        DIM_ALPHA
    };
    for (shown, glyph) in dim {
        pool.on(&shown, glyph, 1.0)
            .tint(Color::WHITE.with_alpha(alpha));
    }
}
