//! Fingers: a tap or a long press makes a move, and a drag, a pinch or a cancelled touch never does.

use std::{collections::BTreeMap, time::Duration};

use bevy::{input::touch::TouchPhase, prelude::*};
use minefield::Cell;

use super::Router;
use crate::{
    Step,
    board::{GameBegan, Intent},
    platform,
    theme::{Kind, Layer, Target, Ui, Widget},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fingers>();
    app.add_observer(|_: On<SwapTaps>, mut fingers: ResMut<Fingers>| fingers.taps_mark ^= true);
    // A finger that rests on the old board must not play on the new one.
    app.add_observer(|_: On<GameBegan>, mut fingers: ResMut<Fingers>| {
        fingers.gesture = Gesture::Drag
    });
    app.add_systems(Update, cue.pipe(Layer::Cue.show()).in_set(Step::Compose));
}

/// How far a finger may slip before it is a drag.
const SLIP: f32 = 12.0;

/// Swaps what a tap and a long press do.
#[derive(Event, Clone, Debug)]
pub struct SwapTaps;

#[derive(Resource, Default)]
pub struct Fingers {
    pub taps_mark: bool,
    pub have_been_used: bool,
    down: BTreeMap<u64, Vec2>,
    gesture: Gesture,
}

#[derive(Clone, Default)]
enum Gesture {
    /// Whatever the fingers do next only pans, zooms or scrolls.
    #[default]
    Drag,
    Control(Target, Vec2),
    /// One finger is down, and has stayed where it landed.
    Rest {
        from: Vec2,
        since: Duration,
        cell: Option<Cell>,
    },
    /// The long press has made its move.
    Held(Vec2),
}

impl Fingers {
    pub fn are_pinching(&self) -> bool {
        self.down.len() > 1
    }

    pub(super) fn let_go(&mut self) {
        (self.down, self.gesture) = default();
    }

    /// The middle of the fingers, and how far they are from it.
    fn spread(&self) -> (Vec2, f32) {
        let middle = self.down.values().sum::<Vec2>() / self.down.len() as f32;
        (
            middle,
            self.down.values().map(|it| it.distance(middle)).sum(),
        )
    }
}

impl Router<'_> {
    pub(super) fn touch(&mut self, id: u64, phase: TouchPhase, place: Vec2) {
        match phase {
            TouchPhase::Started => self.land(id, place),
            _ if !self.fingers.down.contains_key(&id) => {}
            TouchPhase::Moved => self.drag(id, place),
            TouchPhase::Ended => self.lift(id, place),
            TouchPhase::Canceled => {
                self.fingers.down.remove(&id);
                self.begin_drag();
            }
        }
        self.pointer.touched = match self.fingers.gesture {
            Gesture::Rest { cell, .. } => cell,
            _ => None,
        };
    }

    fn land(&mut self, id: u64, place: Vec2) {
        self.forget_mouse();
        self.begin_drag();
        (self.fingers.have_been_used, self.attention.keys_in_use) = (true, false);
        self.fingers.down.insert(id, place);
        if self.fingers.are_pinching() {
            return;
        }
        self.fingers.gesture = match self.surface.at(place).cloned() {
            Some(target) => {
                self.press(&target, place);
                Gesture::Control(target, place)
            }
            None => {
                let cell = self.cell_at(place).filter(|_| self.is_playing());
                Gesture::Rest {
                    from: place,
                    since: self.time.elapsed(),
                    cell,
                }
            }
        };
    }

    fn begin_drag(&mut self) {
        self.fingers.gesture = Gesture::Drag;
        (self.attention.pressed, self.attention.hovered) = (None, None);
    }

    fn has_slipped(&self, from: Vec2, to: Vec2) -> bool {
        from.distance(to) > SLIP * self.space.scale
    }

    fn drag(&mut self, id: u64, place: Vec2) {
        match self.fingers.gesture.clone() {
            Gesture::Control(target, _) if self.slide(&target, place) => return,
            // Where there is nothing to scroll, a finger may wander about its button.
            Gesture::Control(target, _) if !target.scrolls || self.scroll.most == 0.0 => return,
            Gesture::Control(_, from) | Gesture::Rest { from, .. } | Gesture::Held(from)
                if !self.has_slipped(from, place) =>
            {
                return;
            }
            _ => self.begin_drag(),
        }
        let (was_at, was_apart) = self.fingers.spread();
        self.fingers.down.insert(id, place);
        let (at, apart) = self.fingers.spread();
        self.scroll.by(was_at.y - at.y);
        if was_apart > 0.0 && apart > 0.0 {
            self.viewport.zoom(apart / was_apart, Some(was_at));
        }
        self.viewport.pan(at - was_at);
    }

    fn lift(&mut self, id: u64, place: Vec2) {
        self.fingers.down.remove(&id);
        match std::mem::take(&mut self.fingers.gesture) {
            Gesture::Control(target, _) => {
                self.release(&target, Some(place));
                // An explanation stays until the next touch.
                if target.kind != Kind::Explanation {
                    self.attention.hovered = None;
                }
            }
            Gesture::Rest {
                from,
                cell: Some(cell),
                ..
            } if !self.has_slipped(from, place) => {
                // If a slow frame hid the moment when the press became long, the page still knows.
                let is_long =
                    platform::touch_ms(id).is_some_and(|ms| ms >= self.settings.long_press_ms);
                self.play_touch(cell, is_long);
            }
            _ => {}
        }
    }

    fn play_touch(&mut self, cell: Cell, is_long: bool) {
        let marks = self.fingers.taps_mark != is_long;
        self.intend(if marks {
            Intent::MarkOrChord(cell)
        } else {
            Intent::Open(cell)
        });
    }

    pub(super) fn time_long_press(&mut self) {
        let Gesture::Rest {
            from,
            since,
            cell: Some(cell),
        } = self.fingers.gesture
        else {
            return;
        };
        if (self.time.elapsed() - since).as_secs_f32() * 1000.0 >= self.settings.long_press_ms {
            self.play_touch(cell, true);
            (self.fingers.gesture, self.pointer.touched) = (Gesture::Held(from), None);
        } else {
            self.redraw.now();
        }
    }
}

/// A ring that grows until it shows well clear of the finger, and thickens when the press is long.
fn cue(ui: Ui, fingers: Res<Fingers>, time: Res<Time<Real>>) -> Widget {
    let (centre, done) = match fingers.gesture {
        Gesture::Rest {
            from,
            since,
            cell: Some(_),
        } => (
            from,
            (time.elapsed() - since).as_secs_f32() * 1000.0 / ui.settings.long_press_ms,
        ),
        Gesture::Held(from) => (from, 1.0),
        _ => (Vec2::ZERO, 0.0),
    };
    // A tap is over before the ring appears.
    if done < 0.3 {
        return Widget::default();
    }
    let (side, color) = (56.0.lerp(112.0, done), ui.theme.colors.highlight);
    let corner = centre / ui.space.scale - side / 2.0;
    (Widget::column(0.0).size(px(side), px(side)).round(side))
        .border(if done < 1.0 { 4.0 } else { 9.0 }, color)
        .fill(color.with_alpha(0.15))
        .float(|node| (node.left, node.top) = (px(corner.x), px(corner.y)))
}
