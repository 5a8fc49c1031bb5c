//! Finds the cell at a point, and hands intents to the board, for any device.

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::Cell;

use crate::{
    board::{Intent, Intents},
    board_view::Viewport,
    states::Pause,
    ui::HitMap,
};

/// On the game's entity: the player only looks on.
#[derive(Component, Default)]
pub struct Spectated;

/// The board as it was last drawn.
#[derive(SystemParam)]
pub(super) struct BoardPicking<'w, 's> {
    pub viewport: ResMut<'w, Viewport>,
    hit_map: Res<'w, HitMap>,
    intents: ResMut<'w, Intents>,
    pause: Option<Res<'w, State<Pause>>>,
    spectated: Query<'w, 's, (), With<Spectated>>,
}

impl BoardPicking<'_, '_> {
    /// Whether the player can make moves.
    pub fn is_playing(&self) -> bool {
        (self.pause.as_ref()).is_some_and(|pause| **pause == Pause::Running)
            && self.viewport.is_shown()
            && self.spectated.is_empty()
    }

    pub fn intend(&mut self, intent: Intent) {
        if self.is_playing() {
            self.intents.push(intent);
        }
    }

    /// The cell at `point`, unless a control lies over it.
    pub fn cell_at(&self, point: Vec2) -> Option<Cell> {
        self.viewport
            .cell_at(point)
            .filter(|_| self.hit_map.at(point).is_none())
    }
}
