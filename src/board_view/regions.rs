//! A puzzle's lines and coloured regions.

use bevy::prelude::*;
use minefield::{
    Cell, Tile,
    puzzle::{Puzzle, Region},
};

use super::{
    Frame, NumberStyle, Pass, ShownProof, Viewport,
    labels::{AddLabels, Label, Labels},
    sprite_pool::SpritePool,
};
use crate::{
    board::Cells,
    ui::{Icon, Theme, UiAtlases},
};

pub(super) fn plugin(app: &mut App) {
    let is_shown = |viewport: Res<Viewport>| viewport.is_shown();
    app.add_systems(
        Update,
        write_counts
            .run_if(is_shown)
            .in_set(AddLabels)
            .ambiguous_with(AddLabels),
    );
    let drawing = (draw_colours, draw_lines, outline_lit).chain();
    app.add_systems(PostUpdate, drawing.run_if(is_shown).in_set(Pass::Regions));
}

/// On the game's entity: the cells are those of this puzzle.
#[derive(Component, Deref)]
pub struct PuzzleOnShow(pub Puzzle);

impl PuzzleOnShow {
    /// Its coloured regions, each with its place among all its regions.
    pub fn colours(&self) -> impl Iterator<Item = (usize, &Region)> {
        self.regions()
            .iter()
            .enumerate()
            .filter(|it| it.1.label().is_none())
    }

    fn lines(&self) -> impl Iterator<Item = (Cell, &Region)> {
        self.regions()
            .iter()
            .filter_map(|it| Some((it.label()?, it)))
    }

    /// The count that is shown for `region`.
    pub fn count(&self, region: &Region, cells: &Cells, style: NumberStyle) -> i32 {
        let flags = region
            .cells
            .iter()
            .filter(|&&it| style.counts_down && cells.tile(it) == Tile::FLAG);
        self.mines_in(region) as i32 - flags.count() as i32
    }
}

fn line_ink(line: &Region, cells: &Cells, style: NumberStyle, theme: &Theme) -> Color {
    match style.dims_finished && !line.cells.iter().any(|&it| cells.tile(it).can_open()) {
        true => theme.colors.text.mix(&theme.colors.board, 0.6),
        false => theme.colors.text,
    }
}

/// A proof's groups have the same colours, so the regions make way for those.
fn draw_colours(
    puzzle: Single<&PuzzleOnShow>,
    proof: Res<ShownProof>,
    cells: Cells,
    viewport: Res<Viewport>,
    theme: Res<Theme>,
    atlases: Res<UiAtlases>,
    mut pool: ResMut<SpritePool>,
) {
    for (colour, (_, region)) in puzzle
        .colours()
        .enumerate()
        .filter(|_| proof.sum().is_none())
    {
        let (ink, shape) = theme.group(colour);
        for &cell in &region.cells {
            for shown in &viewport.shown_with_copies(cell) {
                if cells.tile(cell) == Tile::BLANK {
                    pool.wash(shown, 0.9).tint(ink.with_alpha(0.72));
                }
                pool.on(shown, Frame::RING, 1.0).tint(ink);
            }
            let corner = viewport.centre_of(cell) + 0.29 * viewport.glyph();
            for (size, color) in [(0.3, theme.colors.panel), (0.2, ink)] {
                pool.picture(&atlases.icons, shape as u8, corner, size * viewport.glyph())
                    .color = color;
            }
        }
    }
}

/// An arrow leads from the count to the first cell, and a stitch from each cell to the next.
fn draw_lines(
    puzzle: Single<&PuzzleOnShow>,
    cells: Cells,
    style: Res<NumberStyle>,
    viewport: Res<Viewport>,
    theme: Res<Theme>,
    atlases: Res<UiAtlases>,
    mut pool: ResMut<SpritePool>,
) {
    let side = viewport.glyph();
    for (label, line) in puzzle.lines() {
        let ink = line_ink(line, &cells, *style, &theme);
        let path = Vec::from_iter(
            [label]
                .iter()
                .chain(&line.cells)
                .map(|&it| viewport.centre_of(it)),
        );
        // The camera's y runs the other way.
        let angle = |way: Vec2| -way.to_angle();
        let arrow = pool.picture(
            &atlases.icons,
            Icon::Triangle as u8,
            path[0].lerp(path[1], 0.36),
            0.24 * side,
        );
        (arrow.color, arrow.angle) = (ink, angle(path[1] - path[0]) - std::f32::consts::FRAC_PI_2);
        for step in path[1..].windows(2) {
            for along in [-0.1, 0.0, 0.1] {
                pool.frame(Frame::DISC, step[0].lerp(step[1], 0.5 + along), 0.15 * side)
                    .color = theme.colors.panel;
            }
            for along in [-0.1, 0.0, 0.1] {
                pool.frame(Frame::DISC, step[0].lerp(step[1], 0.5 + along), 0.08 * side)
                    .color = ink;
            }
        }
    }
}

/// The regions that a hint speaks of, each in the colour of the group that it gives.
fn outline_lit(
    puzzle: Single<&PuzzleOnShow>,
    proof: Res<ShownProof>,
    cells: Cells,
    viewport: Res<Viewport>,
    theme: Res<Theme>,
    mut pool: ResMut<SpritePool>,
) {
    for &index in &proof.regions {
        let group = (proof.sum()).and_then(|it| {
            it.groups
                .iter()
                .position(|it| it.source.region() == Some(index))
        });
        let ink = group.map_or(theme.colors.highlight, |it| theme.group(it).0);
        let region = &puzzle.regions()[index];
        let is_in_step = proof.step.is_none() || proof.step == group;
        let covered = region
            .cells
            .iter()
            .copied()
            .filter(|&it| !cells.tile(it).is_open());
        for shown in covered
            .chain(region.label())
            .filter(|_| is_in_step)
            .map(|it| viewport.shown(it))
        {
            pool.on(&shown, Frame::RING, 1.06).tint(theme.colors.panel);
            pool.on(&shown, Frame::DASHED_RING, 1.06).tint(ink);
        }
    }
}

fn write_counts(
    puzzle: Single<&PuzzleOnShow>,
    cells: Cells,
    style: Res<NumberStyle>,
    viewport: Res<Viewport>,
    theme: Res<Theme>,
    mut labels: ResMut<Labels>,
) {
    labels.0.extend(puzzle.lines().map(|(label, line)| {
        Label {
            text: puzzle.count(line, &cells, *style).to_string(),
            centre: viewport
                .centre_of(label)
                .lerp(viewport.centre_of(line.cells[0]), -0.06),
            size: 0.6 * viewport.glyph(),
            color: line_ink(line, &cells, *style, &theme),
        }
    }));
}
