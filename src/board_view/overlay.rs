//! Rings and badges over the cells: the coach's, the keyboard's, and a replay's pointer.

use bevy::prelude::*;
use minefield::{
    Cell, Outcome, Pencil, Tile,
    coach::{Hint, HintKind},
};

use super::{Frame, Hand, Pass, ShownOdds, ShownProof, Viewport, sprite_pool::SpritePool};
use crate::{
    board::Cells,
    states::Pause,
    steps::Step,
    ui::{Theme, UiMetrics},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Highlights>()
        .init_resource::<PencilMarks>()
        .init_resource::<PointerTrail>();
    app.add_systems(Update, wipe.in_set(Step::Follow));
    app.add_systems(
        PostUpdate,
        (
            (fit_to_tiles, draw_pencil_marks, draw_veil, draw_highlights).chain(),
            draw_cursor.run_if(in_state(Pause::Running)),
            draw_trail,
            draw_scroll_marks,
        )
            .chain()
            .run_if(|viewport: Res<Viewport>| viewport.is_shown())
            .in_set(Pass::Overlay),
    );
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Accent {
    /// A number or flag that an explanation leans on.
    Reason,
    /// In the part of the board to look at. All the rest is veiled.
    Area,
    /// Nothing is drawn, but it is kept in view.
    Unmarked,
    Safe,
    /// Safe too, but no part of the proof on show. Its tick is small.
    AlsoSafe,
    /// What `Safe` becomes on a flag, where a tick would say that the flag is right.
    WrongFlag,
    Mine,
    /// A cell that a proof takes to be a mine, or safe, for the sake of argument.
    Supposed {
        is_mine: bool,
    },
    /// A number that cannot be met.
    Clash,
    /// The cell that it is about.
    Subject,
}

impl Accent {
    /// The cells that `hint` settles, and the numbers that its words call lit. Its own cell comes last.
    pub fn of_hint(hint: &Hint) -> Vec<(Cell, Self)> {
        let lit = match hint.picture() {
            Some(sum) => sum.hub().iter().filter_map(|it| it.cell()).collect(),
            None => hint.because.clone(),
        };
        let settled = hint
            .settled()
            .into_iter()
            .rev()
            .filter(|_| hint.kind != HintKind::Guess);
        let settled =
            settled.map(|(cell, is_mine)| (cell, if is_mine { Self::Mine } else { Self::Safe }));
        // The words for one number, or for a contradiction, speak of "this cell".
        let subject = hint
            .picture()
            .is_none()
            .then_some((hint.cell, Self::Subject));
        Self::Reason
            .on(&lit)
            .chain(settled)
            .chain(subject)
            .collect()
    }

    pub fn on(self, cells: &[Cell]) -> impl Iterator<Item = (Cell, Self)> {
        cells.iter().map(move |&cell| (cell, self))
    }
}

/// The cells that are being talked about, for this frame only.
#[derive(Resource, Default)]
pub struct Highlights(pub Vec<(Cell, Accent)>);

impl Highlights {
    /// The cell that matters most.
    pub fn main_cell(&self) -> Option<Cell> {
        self.0.last().map(|&(cell, _)| cell)
    }
}

/// Where a recorded pointer has just been, in cells and oldest first, for this frame only.
#[derive(Resource, Default)]
pub struct PointerTrail(pub Vec<Vec2>);

/// The player's tentative marks, for this frame only.
#[derive(Resource, Default)]
pub struct PencilMarks(pub Vec<(Cell, Pencil)>);

fn wipe(
    mut highlights: ResMut<Highlights>,
    mut marks: ResMut<PencilMarks>,
    mut trail: ResMut<PointerTrail>,
) {
    marks.0.clear();
    highlights.0.clear();
    trail.0.clear();
}

/// A tick must never hide a number or bless a flag, and a mine is not drawn over a mine, whoever asks for it.
fn fit_to_tiles(cells: Cells, mut highlights: ResMut<Highlights>) {
    let tile = |cell| cells.board.grid().contains(cell).then(|| cells.tile(cell));
    highlights
        .0
        .retain(|&(cell, accent)| accent != Accent::Safe || !tile(cell).is_none_or(Tile::is_open));
    let is_lost = cells.outcome() == Some(Outcome::Lost);
    for (cell, accent) in &mut highlights.0 {
        if *accent == Accent::Mine && is_lost {
            *accent = Accent::Subject;
        }
        if matches!(accent, Accent::Safe | Accent::AlsoSafe) && tile(*cell) == Some(Tile::FLAG) {
            *accent = Accent::WrongFlag;
        }
    }
}

/// Small and in a corner, so that none is taken for a flag or for the coach's word. They make way for odds, and for a proof.
fn draw_pencil_marks(
    marks: Res<PencilMarks>,
    odds: Res<ShownOdds>,
    proof: Res<ShownProof>,
    viewport: Res<Viewport>,
    theme: Res<Theme>,
    mut pool: ResMut<SpritePool>,
) {
    let (offset, side) = match odds.0 {
        Some(_) => (0.31 * viewport.glyph(), 0.55 * viewport.glyph()),
        None => (0.17 * viewport.glyph(), viewport.glyph()),
    };
    let is_on_show =
        |cell| proof.hint.is_none() && viewport.visible_block().contains(viewport.centre_of(cell));
    for &(cell, mark) in marks.0.iter().filter(|it| is_on_show(it.0)) {
        let corner = viewport.centre_of(cell) - offset;
        match mark {
            Pencil::Mine => {
                pool.frame(Frame::DISC, corner, side * 0.36).color = theme.colors.on_tile
            }
            Pencil::Safe => {
                pool.frame(Frame::DISC, corner, side * 0.4).color = theme.colors.on_tile;
                pool.frame(Frame::DISC, corner, side * 0.27).color = theme.colors.panel;
            }
        }
    }
}

fn draw_veil(
    highlights: Res<Highlights>,
    viewport: Res<Viewport>,
    theme: Res<Theme>,
    mut pool: ResMut<SpritePool>,
) {
    let area =
        Vec::from_iter((highlights.0.iter().filter(|it| it.1 == Accent::Area)).map(|it| it.0));
    if !area.is_empty() {
        for shown in viewport.all_shown().filter(|it| !area.contains(&it.cell)) {
            pool.wash(&shown, 1.0).color = theme.colors.board.with_alpha(0.8);
        }
    }
}

/// Each accent has a shape of its own as well as a colour.
fn draw_highlights(
    highlights: Res<Highlights>,
    viewport: Res<Viewport>,
    theme: Res<Theme>,
    mut pool: ResMut<SpritePool>,
) {
    let (colors, in_view) = (&theme.colors, viewport.visible_block());
    let placed = highlights.0.iter().flat_map(|&(cell, accent)| {
        let copies = viewport.shown_with_copies(cell).into_iter();
        copies.map(move |it| (it, accent))
    });
    for (shown, accent) in placed.filter(|it| in_view.contains(it.0.centre)).take(2000) {
        let shown = &shown;
        match accent {
            Accent::Reason => pool.on(shown, Frame::RING, 1.0).tint(colors.highlight),
            Accent::Safe => _ = pool.on(shown, Frame::CHECK, 1.0),
            Accent::AlsoSafe => _ = pool.on(shown, Frame::CHECK, 0.55),
            Accent::Area | Accent::Unmarked => {}
            Accent::WrongFlag => {
                pool.on(shown, Frame::COVERED, 1.0);
                pool.on(shown, Frame::WRONG_FLAG, 1.0);
            }
            Accent::Mine => _ = pool.on(shown, Frame::MINE, 0.75),
            Accent::Supposed { is_mine } => {
                let frame = if is_mine { Frame::MINE } else { Frame::CHECK };
                pool.on(shown, frame, 0.8)
                    .tint(Color::WHITE.with_alpha(0.75));
            }
            Accent::Clash => {
                for size in [0.9, 1.0, 1.1] {
                    pool.on(shown, Frame::RING, size).tint(colors.bad);
                }
            }
            Accent::Subject => {
                pool.on(shown, Frame::RING, 1.12).tint(colors.background);
                pool.on(shown, Frame::DASHED_RING, 1.12).tint(colors.text);
            }
        }
    }
}

fn draw_cursor(
    hand: Res<Hand>,
    viewport: Res<Viewport>,
    theme: Res<Theme>,
    mut pool: ResMut<SpritePool>,
) {
    if let Some(cell) = hand.cursor {
        pool.on(&viewport.shown(cell), Frame::RING, 1.12)
            .tint(theme.colors.focus);
    }
}

fn draw_trail(
    trail: Res<PointerTrail>,
    viewport: Res<Viewport>,
    metrics: Res<UiMetrics>,
    mut pool: ResMut<SpritePool>,
) {
    let path = &trail.0;
    let side = viewport.cell().max(24.0 * metrics.scale);
    for (index, &place) in path.iter().enumerate() {
        let dot = pool.frame(Frame::DISC, viewport.to_window(place), side / 7.0);
        dot.color = Color::srgba(0.9, 0.35, 0.0, 0.7 * (index + 1) as f32 / path.len() as f32);
    }
    if let Some(&place) = path.last() {
        pool.frame(Frame::POINTER, viewport.to_window(place), side * 1.5);
    }
}

/// Along each side where the board goes on, a bar shows which part of it is in view.
fn draw_scroll_marks(
    viewport: Res<Viewport>,
    metrics: Res<UiMetrics>,
    theme: Res<Theme>,
    mut pool: ResMut<SpritePool>,
) {
    let (board, view) = (viewport.board(), viewport.view());
    let (unit, track) = (metrics.scale.round(), view.inflate(-4.0 * metrics.scale));
    let place = |point: Vec2| {
        track.min + ((point - board.min) / board.size()).clamp(Vec2::ZERO, Vec2::ONE) * track.size()
    };
    let (from, to, inner) = (place(view.min), place(view.max), track.max - 5.0 * unit);
    let bars = [
        Rect::new(from.x, inner.y, to.x, track.max.y),
        Rect::new(inner.x, from.y, track.max.x, to.y),
    ];
    for axis in
        (0..2).filter(|&axis| viewport.overflows() && board.size()[axis] > view.size()[axis])
    {
        pool.block(bars[axis].inflate(unit)).color = theme.colors.background;
        pool.block(bars[axis]).color = theme.colors.text;
    }
}
