//! Fingers: a tap or a long press makes a move, and a drag, a pinch or a cancelled touch never does.
//!
//! Each finger is followed by itself, so two thumbs may overlap. Nothing is played until a finger lifts, since it may
//! yet turn out to be the start of a drag, and then the fingers take their turns in the order that they landed.

mod cue;
mod finger;

use std::time::Duration;

use bevy::{ecs::system::SystemParam, input::touch::TouchPhase, prelude::*};
use minefield::{Cell, buttons::Button};

pub(super) use self::cue::time_long_press;
use self::finger::{Finger, Touched};
use super::{LostFocus, controls::Controls, mouse::Mouse, picking::BoardPicking};
use crate::{
    board::{BoardResized, Cells, GameBegan, Intent},
    platform,
    runtime::Redraw,
    settings::Settings,
    states::Pause,
    ui::Kind,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fingers>().add_plugins(cue::plugin);
    app.add_observer(|_: On<SwapTaps>, mut fingers: ResMut<Fingers>| fingers.taps_mark ^= true);
    app.add_observer(|_: On<GameBegan>, mut fingers: ResMut<Fingers>| {
        fingers.taps_mark = false;
        lose_aim(fingers);
    });
    app.add_systems(OnExit(Pause::Running), lose_aim);
    app.add_observer(|_: On<BoardResized>, fingers: ResMut<Fingers>| lose_aim(fingers));
    app.add_observer(|_: On<LostFocus>, mut fingers: ResMut<Fingers>| fingers.all.clear());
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
    /// In the order that they landed.
    all: Vec<Finger>,
}

impl Fingers {
    /// While no cell is open there is nothing to flag, so a tap digs.
    pub fn tap_flags(&self, cells: &Cells) -> bool {
        self.taps_mark && cells.open_count() > 0
    }

    fn down(&self) -> impl Iterator<Item = &Finger> {
        self.all.iter().filter(|it| it.is_down())
    }

    fn down_mut(&mut self) -> impl Iterator<Item = &mut Finger> {
        self.all.iter_mut().filter(|it| it.is_down())
    }

    /// The middle of the fingers' places, and how far they are from it.
    fn spread(&self, place: fn(&Finger) -> Vec2) -> (Vec2, f32) {
        let middle = self.down().map(place).sum::<Vec2>() / self.down().count() as f32;
        (
            middle,
            self.down().map(|it| place(it).distance(middle)).sum(),
        )
    }
}

#[derive(SystemParam)]
pub(super) struct Touchscreen<'w, 's> {
    fingers: ResMut<'w, Fingers>,
    controls: Controls<'w>,
    board: BoardPicking<'w, 's>,
    cells: Cells<'w, 's>,
    settings: Res<'w, Settings>,
}

/// A finger that rests on one board must not play on the next, nor on one that has moved.
pub(super) fn lose_aim(mut fingers: ResMut<Fingers>) {
    fingers.all.iter_mut().for_each(|it| it.on = Touched::Drag);
}

pub(super) fn touch(
    In(input): In<TouchInput>,
    window: Query<&Window>,
    mut mouse: ResMut<Mouse>,
    mut screen: Touchscreen,
) {
    let place = input.position * window.single().map_or(1.0, Window::scale_factor);
    // A slow frame must not make a slow touch of a quick one.
    let now = screen.board.guard.arrival.earliest;
    let known = (screen.fingers.all.iter()).position(|it| it.id == input.id && it.is_down());
    match (input.phase, known) {
        (TouchPhase::Started, _) => {
            // If it is known, its lift never arrived.
            known.map(|it| screen.fingers.all.remove(it));
            mouse.forget_place();
            screen.land(input.id, place);
        }
        (_, None) => {}
        (TouchPhase::Moved, Some(index)) => screen.slide(index, place, now),
        (TouchPhase::Ended, Some(index)) => {
            screen.slide(index, place, now);
            screen.lift(index, now);
        }
        (TouchPhase::Canceled, Some(index)) => {
            screen.begin_drag();
            screen.fingers.all.remove(index);
        }
    }
    screen.take_turns(now);
}

/// Plays the taps that had to wait, for an earlier finger or for a button's action.
pub(super) fn catch_up(time: Res<Time<Real>>, redraw: Res<Redraw>, mut screen: Touchscreen) {
    let board = (screen.board.viewport.origin(), screen.board.viewport.cell());
    for finger in screen.fingers.down_mut() {
        if matches!(finger.on, Touched::Cell(_, before) if before != board) {
            finger.on = Touched::Drag;
        }
    }
    screen.take_turns(time.elapsed());
    if screen.fingers.all.iter().any(|it| !it.is_down()) {
        redraw.now();
    }
}

impl Touchscreen<'_, '_> {
    fn land(&mut self, id: u64, place: Vec2) {
        (self.fingers.have_been_used, self.controls.focus_visible.0) = (true, false);
        self.controls.interaction.mouse_moved_last = false;
        self.let_go_of_control();
        let is_meant = self.board.admits_pointer(place);
        let on = match (
            self.controls.hit_map.at(place).cloned(),
            self.board.cell_at(place),
        ) {
            _ if !is_meant => Touched::Drag,
            (Some(target), _) => {
                self.controls.press(&target);
                Touched::Control(target)
            }
            (_, Some(cell)) if self.board.takes_presses() => Touched::Cell(
                cell,
                (self.board.viewport.origin(), self.board.viewport.cell()),
            ),
            _ => Touched::Nothing,
        };
        let since = self.board.guard.arrival.latest;
        self.fingers.all.push(Finger::new(id, place, on, since));
        if self.fingers.down().count() > 1 {
            self.fingers
                .down_mut()
                .for_each(|it| it.has_had_company = true);
        }
    }

    fn let_go_of_control(&mut self) {
        let interaction = &mut self.controls.interaction;
        (interaction.pressed, interaction.hovered) = (None, None);
    }

    fn begin_drag(&mut self) {
        self.fingers.down_mut().for_each(|it| it.on = Touched::Drag);
        self.let_go_of_control();
    }

    fn slide(&mut self, index: usize, place: Vec2, now: Duration) {
        let (finger, slip) = (
            &mut self.fingers.all[index],
            SLIP * self.controls.metrics.scale,
        );
        (finger.at, finger.travel) = (place, finger.travel.max(finger.from.distance(place)));
        let has_slipped = finger.anchor.distance(place) > slip;
        let holds = match finger.on.clone() {
            Touched::Slider(target) => self.controls.slide(&target, place),
            Touched::Control(target) if has_slipped => {
                let way = (place - finger.from).abs();
                let may_scroll = target.scrolls && self.controls.scroll.most > 0.0;
                if (way.x > way.y || !may_scroll) && self.controls.slide(&target, place) {
                    return finger.on = Touched::Slider(target);
                }
                // Where there is nothing to scroll, a finger may wander about its button.
                if !may_scroll {
                    return;
                }
                false
            }
            Touched::Cell(cell, _) => {
                finger.has_left_cell |= self.board.viewport.cell_at(place) != Some(cell);
                // Where the board cannot pan, a quick finger may skid within its cell.
                let is_skid = finger.is_quick(now) && !finger.has_left_cell;
                !has_slipped || (is_skid && !self.board.viewport.can_pan() && !self.is_pinch(slip))
            }
            // A finger that is only resting must not spoil another's tap.
            Touched::Drag => !has_slipped && self.fingers.down().any(|it| it.may_tap(now)),
            _ => !has_slipped,
        };
        if !holds {
            self.drag();
        }
    }

    /// Whether two fingers have each slipped, towards each other or apart.
    fn is_pinch(&self, slip: f32) -> bool {
        let [one, other] = Vec::from_iter(self.fingers.down())[..] else {
            return false;
        };
        let line = (other.anchor - one.anchor).normalize_or_zero();
        let [one, other] = [one, other].map(|it| (it.at - it.anchor).dot(line));
        one * other < 0.0 && one.abs().min(other.abs()) > slip
    }

    fn drag(&mut self) {
        self.begin_drag();
        let (was_at, was_apart) = self.fingers.spread(|it| it.anchor);
        let (at, apart) = self.fingers.spread(|it| it.at);
        self.fingers.down_mut().for_each(|it| it.anchor = it.at);
        self.controls.scroll.by(was_at.y - at.y);
        if was_apart > 0.0 && apart > 0.0 {
            self.board.viewport.zoom(apart / was_apart, Some(was_at));
        }
        self.board.viewport.pan(at - was_at);
    }

    fn lift(&mut self, index: usize, now: Duration) {
        // Two fingers that rest together are a pinch that has yet to move.
        let resting = self.fingers.down().filter(|it| !it.is_quick(now)).count();
        if resting > 1 && !self.fingers.all[index].is_quick(now) {
            (self.fingers.down_mut().filter(|it| !it.is_quick(now)))
                .for_each(|it| it.on = Touched::Drag);
        }
        let finger = &mut self.fingers.all[index];
        if let Some((ms, long_ms)) =
            platform::touch_ms(finger.id).zip(finger.long_press_ms(&self.settings))
        {
            finger.is_long = ms >= long_ms;
        }
        finger.lifted_after = Some(finger.ms_at(now));
        match finger.on {
            Touched::Drag | Touched::Slider(_) => self.let_go_of_control(),
            _ => self.board.guard.release(),
        }
    }

    fn take_turns(&mut self, now: Duration) {
        // A button's action may change what the next tap does, so that waits a frame.
        while !self.controls.due.holds_up_events()
            && let Some(index) = (self.fingers.all.iter())
                .take_while(|it| !it.may_tap(now))
                .position(|it| !it.is_down())
        {
            let finger = self.fingers.all.remove(index);
            match &finger.on {
                Touched::Control(target) => {
                    self.controls.slide(target, finger.at);
                    (self.controls).release(target, Some(finger.at).filter(|_| !finger.is_long));
                    // An explanation stays until the next touch.
                    if target.kind != Kind::Explanation {
                        self.controls.interaction.hovered = None;
                    }
                }
                &Touched::Cell(cell, _) => self.play(&finger, cell, now),
                _ => {}
            }
        }
    }

    fn play(&mut self, finger: &Finger, cell: Cell, now: Duration) {
        let (board, scale) = (&mut self.board, self.controls.metrics.scale);
        if board.viewport.is_too_fine_to_hit() {
            return board.viewport.zoom_for_fingers(finger.from);
        }
        let may_open = finger.may_open(board.viewport.cell(), now);
        if !finger.is_quick(now) && finger.travel > SLIP * scale {
            return;
        }
        let flags = self.fingers.tap_flags(&self.cells) != finger.is_long;
        let chords = may_open && (finger.is_long || self.settings.in_force().left_click_chords);
        match (flags, chords) {
            (true, true) => board.intend(Intent::MarkOrChord(cell)),
            (true, false) => board.intend(Intent::Mark(cell)),
            (false, true) => board.intend(Intent::Open(cell)),
            // As a click, which follows the same setting.
            (false, false) if may_open => {
                board.intend(Intent::Press(Button::Left, Some(cell)));
                board.intend(Intent::Release(Button::Left, Some(cell)));
            }
            (false, false) => {}
        }
    }
}
