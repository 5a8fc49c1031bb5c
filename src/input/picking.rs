//! Finds the cell at a point, and hands intents to the board, for any device.

use bevy::{ecs::system::SystemParam, prelude::*};
use minefield::Cell;

use super::{
    Diverted, Picked,
    aim::{Aim, AimGuard, Scene},
};
use crate::{
    board::{CurrentGame, Dealing, Intent, Intents},
    board_view::Viewport,
    states::{DropDown, Pause},
    ui::{HitMap, UiMetrics},
};

/// On the game's entity: the player only looks on.
#[derive(Component, Default)]
pub struct Spectated;

/// The board as it was last drawn.
#[derive(SystemParam)]
pub(super) struct BoardPicking<'w, 's> {
    pub viewport: ResMut<'w, Viewport>,
    pub guard: AimGuard<'w>,
    hit_map: Res<'w, HitMap>,
    metrics: Res<'w, UiMetrics>,
    scene: Res<'w, Scene>,
    game: Res<'w, CurrentGame>,
    dealing: Query<'w, 's, &'static Dealing>,
    intents: ResMut<'w, Intents>,
    diverted: Query<'w, 's, &'static Diverted>,
    pub picks: MessageWriter<'w, Picked>,
    pause: Option<Res<'w, State<Pause>>>,
    drop_down: Res<'w, State<DropDown>>,
    spectated: Query<'w, 's, (), With<Spectated>>,
}

impl BoardPicking<'_, '_> {
    /// Whether the player can make moves, or edit cells.
    pub fn is_playing(&self) -> bool {
        let is_running = (self.pause.as_ref()).is_some_and(|pause| **pause == Pause::Running);
        self.viewport.is_shown()
            && !self.is_covered()
            && (self.is_editing()
                || (is_running && self.spectated.is_empty() && !self.is_waiting()))
    }

    pub fn is_covered(&self) -> bool {
        *self.drop_down == DropDown::Open
    }

    pub fn is_editing(&self) -> bool {
        self.diverted.iter().any(|&it| it == Diverted::Editor)
    }

    fn is_waiting(&self) -> bool {
        self.dealing.iter().any(|it| it.is_noticeable)
    }

    /// Whether a press may begin a move. A board with no mines yet need not have been seen, so a
    /// click straight after New game counts.
    pub fn takes_presses(&self) -> bool {
        self.is_playing()
            && (self.scene.was_seen_at(&self.guard.arrival) || self.game.record.is_none())
    }

    /// What a press that is on no control would act on.
    pub fn aim(&self) -> Aim {
        match (self.is_waiting(), self.takes_presses()) {
            (true, _) => Aim::Wait,
            (_, true) => Aim::Board(self.scene.game),
            _ => Aim::Nothing,
        }
    }

    /// Whether a pointer that goes down at `point` means what is there now.
    pub fn admits_pointer(&mut self, point: Vec2) -> bool {
        /// How far apart the two halves of a double tap may land.
        const SLIP: f32 = 32.0;
        let (beneath, hit_map) = (self.aim(), &self.hit_map);
        let aim_at = |point| match hit_map.at(point) {
            Some(target) => Aim::Control(target.action.key.clone()),
            None => beneath.clone(),
        };
        let cells = self.viewport.board().intersect(self.viewport.view());
        (self.guard).admits_pointer(point, cells, SLIP * self.metrics.scale, aim_at)
    }

    pub fn intend(&mut self, intent: Intent) {
        match (self.is_playing(), self.diverted.iter().next()) {
            (false, _) => {}
            (true, None) => self.intents.push(intent),
            (true, Some(_)) => _ = self.picks.write_batch(Picked::instead_of(intent)),
        }
    }

    /// The cell at `point`, unless a control lies over it.
    pub fn cell_at(&self, point: Vec2) -> Option<Cell> {
        self.viewport
            .cell_at(point)
            .filter(|_| self.hit_map.at(point).is_none())
    }
}
