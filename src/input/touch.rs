//! Fingers: a tap or a long press makes a move, and a drag, a pinch or a cancelled touch never does.

use std::{collections::BTreeMap, time::Duration};

use bevy::{ecs::system::SystemParam, input::touch::TouchPhase, prelude::*};
use minefield::Cell;

use super::{LostFocus, controls::Controls, mouse::Mouse, picking::BoardPicking};
use crate::{
    board::{GameBegan, Intent},
    board_view::Hand,
    platform,
    runtime::Redraw,
    settings::Settings,
    steps::Step,
    ui::{Kind, Target, Ui, UiLayer, Widget},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fingers>();
    app.add_observer(|_: On<SwapTaps>, mut fingers: ResMut<Fingers>| fingers.taps_mark ^= true);
    // A finger that rests on the old board must not play on the new one.
    app.add_observer(|_: On<GameBegan>, mut fingers: ResMut<Fingers>| {
        fingers.gesture = Gesture::Drag
    });
    app.add_observer(|_: On<LostFocus>, mut fingers: ResMut<Fingers>| {
        (fingers.down, fingers.gesture) = default()
    });
    app.add_systems(Update, show.after(super::cursor::show).in_set(Step::Follow));
    app.add_systems(Update, cue.pipe(UiLayer::Cue.show()).in_set(Step::Compose));
}

/// How far a finger may slip before it is a drag.
const SLIP: f32 = 12.0;

/// Swaps what a tap and a long press do.
#[derive(Event, Clone, PartialEq)]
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
    fn are_pinching(&self) -> bool {
        self.down.len() > 1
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

#[derive(SystemParam)]
pub(super) struct Touchscreen<'w, 's> {
    fingers: ResMut<'w, Fingers>,
    controls: Controls<'w>,
    board: BoardPicking<'w, 's>,
    settings: Res<'w, Settings>,
    time: Res<'w, Time<Real>>,
}

pub(super) fn touch(
    In(input): In<TouchInput>,
    window: Query<&Window>,
    mut mouse: ResMut<Mouse>,
    mut screen: Touchscreen,
) {
    let (id, place) = (
        input.id,
        input.position * window.single().map_or(1.0, Window::scale_factor),
    );
    match input.phase {
        TouchPhase::Started => {
            mouse.forget_place();
            screen.land(id, place);
        }
        _ if !screen.fingers.down.contains_key(&id) => {}
        TouchPhase::Moved => screen.drag(id, place),
        TouchPhase::Ended => screen.lift(id, place),
        TouchPhase::Canceled => {
            screen.fingers.down.remove(&id);
            screen.begin_drag();
        }
    }
}

pub(super) fn time_long_press(mut screen: Touchscreen, redraw: Res<Redraw>) {
    let Gesture::Rest {
        from,
        since,
        cell: Some(cell),
    } = screen.fingers.gesture
    else {
        return;
    };
    if (screen.time.elapsed() - since).as_secs_f32() * 1000.0 >= screen.settings.long_press_ms {
        screen.play_touch(cell, true);
        screen.fingers.gesture = Gesture::Held(from);
    } else {
        redraw.now();
    }
}

fn show(fingers: Res<Fingers>, mut hand: ResMut<Hand>) {
    hand.is_pinching = fingers.are_pinching();
    hand.touched = match fingers.gesture {
        Gesture::Rest { cell, .. } => cell,
        _ => None,
    };
}

impl Touchscreen<'_, '_> {
    fn land(&mut self, id: u64, place: Vec2) {
        self.begin_drag();
        (self.fingers.have_been_used, self.controls.focus_visible.0) = (true, false);
        self.fingers.down.insert(id, place);
        if self.fingers.are_pinching() {
            return;
        }
        self.fingers.gesture = match self.controls.hit_map.at(place).cloned() {
            Some(target) => {
                self.controls.press(&target, place);
                Gesture::Control(target, place)
            }
            None => {
                let cell = self
                    .board
                    .cell_at(place)
                    .filter(|_| self.board.is_playing());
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
        (
            self.controls.interaction.pressed,
            self.controls.interaction.hovered,
        ) = (None, None);
    }

    fn has_slipped(&self, from: Vec2, to: Vec2) -> bool {
        from.distance(to) > SLIP * self.controls.metrics.scale
    }

    fn drag(&mut self, id: u64, place: Vec2) {
        match self.fingers.gesture.clone() {
            Gesture::Control(target, _) if self.controls.slide(&target, place) => return,
            // Where there is nothing to scroll, a finger may wander about its button.
            Gesture::Control(target, _) if !target.scrolls || self.controls.scroll.most == 0.0 => {
                return;
            }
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
        self.controls.scroll.by(was_at.y - at.y);
        if was_apart > 0.0 && apart > 0.0 {
            self.board.viewport.zoom(apart / was_apart, Some(was_at));
        }
        self.board.viewport.pan(at - was_at);
    }

    fn lift(&mut self, id: u64, place: Vec2) {
        self.fingers.down.remove(&id);
        match std::mem::take(&mut self.fingers.gesture) {
            Gesture::Control(target, _) => {
                self.controls.release(&target, Some(place));
                // An explanation stays until the next touch.
                if target.kind != Kind::Explanation {
                    self.controls.interaction.hovered = None;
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
        self.board.intend(if marks {
            Intent::MarkOrChord(cell)
        } else {
            Intent::Open(cell)
        });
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
    let corner = centre / ui.metrics.scale - side / 2.0;
    (Widget::column(0.0).size(px(side), px(side)).round(side))
        .border(if done < 1.0 { 4.0 } else { 9.0 }, color)
        .fill(color.with_alpha(0.15))
        .float(|node| (node.left, node.top) = (px(corner.x), px(corner.y)))
}
