//! The cell that the keys play on.

use bevy::{input_focus::InputFocusVisible, prelude::*};
use minefield::Cell;

use crate::{
    board::BoardResized,
    board_view::{Hand, Viewport},
    steps::Step,
    ui::UiInteraction,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cursor>();
    app.add_observer(|_: On<BoardResized>, mut cursor: ResMut<Cursor>| cursor.0 = None);
    app.add_systems(Update, show.after(super::look_afresh).in_set(Step::Follow));
}

/// `None` until the keys have been used on this grid.
#[derive(Resource, Default)]
pub struct Cursor(pub Option<Cell>);

impl Cursor {
    /// Goes `by` cells of the window, as far as the edge, and brings the cursor into view.
    pub(super) fn step(&mut self, viewport: &mut Viewport, by: IVec2) {
        let from = self.0.unwrap_or_else(|| viewport.middle_cell());
        let to = viewport.step_from(from, by).unwrap_or(from);
        viewport.bring_into_view(to);
        self.0 = Some(to);
    }

    /// Goes `by` cells in reading order, as far as the first or the last.
    pub(super) fn read_on(&mut self, viewport: &mut Viewport, by: isize) {
        let grid = viewport.grid();
        if let Some(cell) = &mut self.0 {
            *cell = grid.cell(
                grid.index(*cell)
                    .saturating_add_signed(by)
                    .min(grid.area() - 1),
            );
            viewport.bring_into_view(*cell);
        }
    }
}

pub(super) fn show(
    cursor: Res<Cursor>,
    interaction: Res<UiInteraction>,
    focus_visible: Res<InputFocusVisible>,
    mut hand: ResMut<Hand>,
) {
    hand.cursor = cursor.0.filter(|_| {
        focus_visible.0 && interaction.focused.is_none() && !interaction.mouse_moved_last
    });
}
