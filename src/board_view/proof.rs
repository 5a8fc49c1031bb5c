//! A proof on the board: its numbers, the cells that it settles, and each group of cells with its bound written on it.

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::{
    Cell,
    coach::{Bound, Group, Hint, HintKind, Sum},
};

use super::{
    Accent, Frame, Highlights, Pass, Viewport,
    labels::{AddLabels, Label, Labels},
    sprite_pool::SpritePool,
};
use crate::{
    i18n::Localizer,
    steps::Step,
    ui::{Theme, UiAtlases, UiMetrics},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownProof>();
    let wipe = |mut proof: ResMut<ShownProof>| *proof = default();
    app.add_systems(Update, wipe.in_set(Step::Follow));
    app.add_systems(
        Update,
        write_bounds.in_set(AddLabels).ambiguous_with(AddLabels),
    );
    app.add_systems(PostUpdate, draw_groups.in_set(Pass::Groups));
}

/// In a smaller cell, in the units of widgets, a sign stands in for "at most".
const SMALLEST_WORDED_CELL: f32 = 31.0;

/// The proof that is on show, for this frame only.
#[derive(Resource, Default)]
pub struct ShownProof {
    pub hint: Option<Hint>,
    /// The one group that is being talked about, while they are taken step by step.
    pub step: Option<usize>,
    /// Whether the words leave the groups to the steps, so that only those which the conclusion adds up are drawn.
    pub is_summary: bool,
    /// A puzzle's lines and regions that are being talked about.
    pub regions: Vec<usize>,
}

impl ShownProof {
    pub fn sum(&self) -> Option<&Sum> {
        self.hint.as_ref()?.picture()
    }

    /// The part of the window that its picture takes up, whichever step is on show.
    pub fn extent(&self, viewport: &Viewport) -> Option<Rect> {
        let (hint, sum) = (self.hint.as_ref()?, self.sum()?);
        let cells = (sum.groups.iter().flat_map(|it| &it.cells))
            .chain(&hint.because)
            .chain(&sum.safe)
            .chain(&sum.mines);
        let centres = cells.fold(Rect::EMPTY, |all, &it| {
            all.union_point(viewport.centre_of(it))
        });
        Some(centres.inflate(viewport.cell() / 2.0))
    }

    /// The groups to draw, with their places in the sum.
    fn groups(&self) -> Vec<(usize, &Group)> {
        let all = self.sum().map_or(&[][..], |it| &it.groups);
        let is_in_step = |index| match self.step {
            Some(step) => step == index || all[step].rests_on.contains(&index),
            None => !self.is_summary || !all.iter().any(|it| it.rests_on.contains(&index)),
        };
        all.iter()
            .enumerate()
            .filter(|it| is_in_step(it.0))
            .collect()
    }

    /// The cell of `group` to write on: one that nothing else is drawn on, if there is one, and then the middle one.
    fn written_cell(&self, index: usize, group: &Group) -> Cell {
        let groups = self.groups();
        let crowding = |cell: &Cell| {
            let others = groups
                .iter()
                .filter(|it| it.0 != index && it.1.cells.contains(cell));
            let is_settled = self
                .sum()
                .is_some_and(|it| it.safe.contains(cell) || it.mines.contains(cell));
            others.count() + usize::from(is_settled)
        };
        let middle = group.cells.len() / 2;
        let places = group.cells.iter().enumerate();
        // Two groups on the same cells start from different ends.
        let best = places.min_by_key(|&(place, cell)| match crowding(cell) {
            0 => (0, place.abs_diff(middle)),
            crowd => (crowd, (place + index) % group.cells.len()),
        });
        *best.expect("a group has cells").1
    }
}

/// How every mode puts a proof on show.
#[derive(SystemParam)]
pub struct Pointer<'w> {
    pub highlights: ResMut<'w, Highlights>,
    proof: ResMut<'w, ShownProof>,
}

impl Pointer<'_> {
    /// Adds all of `hint` to what is lit.
    pub fn show(&mut self, hint: &Hint) {
        self.highlights.0.extend(Accent::of_hint(hint));
        self.light_regions(hint);
        self.proof.hint = (hint.kind != HintKind::Guess).then(|| hint.clone());
    }

    /// The same for a proof with too many groups to read at once, and whose steps are on offer.
    pub fn show_summary(&mut self, hint: &Hint) {
        self.show(hint);
        self.proof.is_summary = true;
    }

    pub fn light_regions(&mut self, hint: &Hint) {
        self.proof.regions.clone_from(&hint.regions);
    }

    /// Shows only one of its groups, and those that this rests on.
    pub fn show_group(&mut self, hint: &Hint, step: usize) {
        (self.proof.hint, self.proof.step) = (Some(hint.clone()), Some(step));
        self.light_regions(hint);
        self.highlights.0 = vec![(hint.cell, Accent::Unmarked)];
    }
}

fn is_worded(viewport: &Viewport, metrics: &UiMetrics) -> bool {
    viewport.glyph() >= SMALLEST_WORDED_CELL * metrics.scale
}

pub(super) fn draw_groups(
    proof: Res<ShownProof>,
    viewport: Res<Viewport>,
    theme: Res<Theme>,
    metrics: Res<UiMetrics>,
    atlases: Res<UiAtlases>,
    mut pool: ResMut<SpritePool>,
) {
    let (groups, side, paper) = (proof.groups(), viewport.glyph(), theme.colors.panel);
    let hub = proof
        .sum()
        .filter(|_| proof.step.is_none() && viewport.is_shown())
        .map_or(&[][..], Sum::hub);
    for number in hub.iter().filter_map(|it| it.cell()) {
        pool.wash(&viewport.shown(number), 0.9)
            .tint(theme.colors.highlight.with_alpha(0.16));
    }
    let mut drawn = Vec::new();
    for &(index, group) in groups.iter().filter(|_| viewport.is_shown()) {
        let (ink, _) = theme.group(index);
        for &cell in &group.cells {
            // A cell of two groups shows the second within the first.
            let scale = if drawn.contains(&cell) { 0.74 } else { 1.0 };
            drawn.push(cell);
            for shown in &viewport.shown_with_copies(cell) {
                pool.wash(shown, 0.9 * scale).tint(ink.with_alpha(0.92));
                pool.on(shown, Frame::RING, scale).tint(ink);
            }
        }
        for shown in group
            .source
            .cell()
            .iter()
            .flat_map(|&it| viewport.shown_with_copies(it))
        {
            pool.on(&shown, Frame::RING, 1.0).tint(ink);
        }
    }
    for &(index, group) in groups.iter().filter(|_| viewport.is_shown()) {
        let ((ink, shape), written) = (theme.group(index), proof.written_cell(index, group));
        let mut mark = |centre: Vec2, size: f32, color| {
            pool.picture(&atlases.icons, shape as u8, centre, size)
                .color = color
        };
        for &cell in group.cells.iter().filter(|&&it| it != written) {
            let sharers = Vec::from_iter(
                groups
                    .iter()
                    .filter(|it| it.1.cells.contains(&cell))
                    .map(|it| it.0),
            );
            let place = sharers.iter().position(|&it| it == index).unwrap_or(0) as f32;
            let across = 0.28 * side * (place - (sharers.len() - 1) as f32 / 2.0);
            if !groups
                .iter()
                .any(|it| proof.written_cell(it.0, it.1) == cell)
            {
                let size = if sharers.len() > 1 { 0.26 } else { 0.4 };
                mark(
                    viewport.centre_of(cell) + Vec2::X * across,
                    size * side,
                    paper,
                );
            }
        }
        if is_worded(&viewport, &metrics) {
            mark(
                viewport.centre_of(written) + Vec2::new(-0.17, 0.17) * side,
                0.27 * side,
                paper,
            );
        } else if group.cells.len() == 1 {
            mark(viewport.centre_of(written) - 0.3 * side, 0.26 * side, paper);
        }
        if let Some(number) = group.source.cell() {
            let corner = viewport.centre_of(number) + Vec2::new(0.33, -0.33) * side;
            mark(corner, 0.5 * side, paper);
            mark(corner, 0.38 * side, ink);
        }
    }
}

fn write_bounds(
    proof: Res<ShownProof>,
    viewport: Res<Viewport>,
    theme: Res<Theme>,
    metrics: Res<UiMetrics>,
    localizer: Res<Localizer>,
    mut labels: ResMut<Labels>,
) {
    let side = viewport.glyph();
    for (index, group) in proof.groups().into_iter().filter(|_| viewport.is_shown()) {
        let centre = viewport.centre_of(proof.written_cell(index, group));
        let mut write = |text, offset: Vec2, size: f32| {
            labels.0.push(Label {
                text,
                centre: centre + offset * side,
                size: size * side,
                color: theme.colors.panel,
            })
        };
        if is_worded(&viewport, &metrics) {
            write(localizer.say(group.label()), Vec2::Y * -0.2, 0.255);
            write(group.count.to_string(), Vec2::new(0.14, 0.17), 0.48);
        } else {
            let sign = match group.bound {
                Bound::AtMost => '≤',
                Bound::AtLeast => '≥',
                Bound::Exactly => '=',
            };
            write(format!("{sign}{}", group.count), Vec2::ZERO, 0.56);
        }
    }
}
