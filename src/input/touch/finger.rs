//! One finger, from where it lands to what it meant.

use std::time::Duration;

use bevy::prelude::*;
use minefield::Cell;

use crate::{platform, settings::Settings, ui::Target};

/// A touch that is over sooner is a tap, whatever other fingers do meanwhile.
const QUICK_MS: f32 = 200.0;

pub(super) struct Finger {
    pub id: u64,
    pub on: Touched,
    /// Where it landed, where it is, and where it was when it last moved the board.
    pub from: Vec2,
    pub at: Vec2,
    pub anchor: Vec2,
    /// The furthest that it has been from where it landed, and whether that was off its cell.
    pub travel: f32,
    pub has_left_cell: bool,
    pub since: Duration,
    /// Whether the player has been shown that this is a long press.
    pub is_long: bool,
    pub has_had_company: bool,
    /// How long it was down, in milliseconds, once it has lifted and waits for its turn.
    pub lifted_after: Option<f32>,
}

#[derive(Clone)]
pub(super) enum Touched {
    /// With the board's origin and the side of a cell at the time.
    Cell(Cell, (Vec2, f32)),
    Control(Target),
    Slider(Target),
    /// It is on nothing, but has yet to move.
    Nothing,
    /// It will make no move, and only pans, zooms or scrolls.
    Drag,
}

impl Finger {
    pub fn new(id: u64, place: Vec2, on: Touched, since: Duration) -> Self {
        Self {
            id,
            on,
            from: place,
            at: place,
            anchor: place,
            travel: 0.0,
            has_left_cell: false,
            since,
            is_long: false,
            has_had_company: false,
            lifted_after: None,
        }
    }

    pub fn is_down(&self) -> bool {
        self.lifted_after.is_none()
    }

    /// Frames may be slow, so the touch's own times hold where the platform has them.
    pub fn ms_at(&self, now: Duration) -> f32 {
        (self.lifted_after.or_else(|| platform::touch_ms(self.id)))
            .unwrap_or(now.saturating_sub(self.since).as_secs_f32() * 1000.0)
    }

    pub fn is_quick(&self, now: Duration) -> bool {
        self.ms_at(now) < QUICK_MS
    }

    /// Whether it is down, and would be a tap if it lifted now.
    pub fn may_tap(&self, now: Duration) -> bool {
        let is_aimed = matches!(self.on, Touched::Cell(..) | Touched::Control(_));
        self.is_down() && is_aimed && self.is_quick(now)
    }

    /// How long it takes to become a long press, in milliseconds, if it can.
    pub fn long_press_ms(&self, settings: &Settings) -> Option<f32> {
        match &self.on {
            Touched::Cell(..) => Some(settings.long_press_ms),
            // It then shows the name of a button that has only an icon. A slow tap must still be a tap.
            Touched::Control(it) if it.tip.is_some() && !it.shows_name => {
                Some(settings.long_press_ms.max(500.0))
            }
            _ => None,
        }
    }

    /// A slow touch that wandered may have been an attempt to drag, and a long one beside another finger, to pinch.
    /// Such a touch may flag, which can be taken back.
    pub fn may_open(&self, cell_side: f32, now: Duration) -> bool {
        let is_doubtful = self.travel >= cell_side / 3.0 || (self.is_long && self.has_had_company);
        self.is_quick(now) || !is_doubtful
    }
}
