//! Fingers: a tap or a long press makes a move, and a drag, a pinch or a cancelled touch never does.

use std::{collections::BTreeMap, time::Duration};

use bevy::{ecs::system::SystemParam, input::touch::TouchPhase, prelude::*};
use minefield::{Cell, Move, buttons::Button};

use super::{LostFocus, controls::Controls, mouse::Mouse, picking::BoardPicking};
use crate::{
    board::{BoardResized, Cells, GameBegan, Intent, MouseButtons},
    board_view::{Chime, Hand},
    platform,
    runtime::Redraw,
    settings::Settings,
    states::Pause,
    steps::Step,
    ui::{Kind, Target, Ui, UiInteraction, UiLayer, Widget},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fingers>();
    app.add_observer(|_: On<SwapTaps>, mut fingers: ResMut<Fingers>| fingers.taps_mark ^= true);
    app.add_observer(|_: On<GameBegan>, fingers: ResMut<Fingers>| lose_aim(fingers));
    app.add_systems(OnExit(Pause::Running), lose_aim);
    app.add_observer(|_: On<BoardResized>, fingers: ResMut<Fingers>| lose_aim(fingers));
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
    /// One finger is down, and has stayed where it landed. Nothing happens until it lifts, since it
    /// may yet turn out to be the start of a drag or a pinch.
    Rest(Rest),
    Slide(Target),
}

#[derive(Clone)]
struct Rest {
    from: Vec2,
    since: Duration,
    on: Touched,
    /// Whether the player has been shown that this is a long press.
    is_long: bool,
}

#[derive(Clone)]
enum Touched {
    Cell(Cell),
    Control(Target),
    Nothing,
}

impl Rest {
    /// How long it takes to become a long press, in milliseconds, if it can.
    fn threshold(&self, settings: &Settings) -> Option<f32> {
        match &self.on {
            Touched::Cell(_) => Some(settings.long_press_ms),
            // It then shows the button's name. A slow tap must still be a tap.
            Touched::Control(it) if it.tip.is_some() => Some(settings.long_press_ms.max(500.0)),
            _ => None,
        }
    }

    fn ms_at(&self, now: Duration) -> f32 {
        now.saturating_sub(self.since).as_secs_f32() * 1000.0
    }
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

/// A finger that rests on one board must not play on the next.
fn lose_aim(mut fingers: ResMut<Fingers>) {
    fingers.gesture = Gesture::Drag;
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

pub(super) fn time_long_press(
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    redraw: Res<Redraw>,
    mut fingers: ResMut<Fingers>,
    mut chimes: MessageWriter<Chime>,
) {
    if let Gesture::Rest(rest) = &mut fingers.gesture
        && let (false, Some(threshold)) = (rest.is_long, rest.threshold(&settings))
    {
        rest.is_long = rest.ms_at(time.elapsed()) >= threshold;
        chimes.write_batch(rest.is_long.then_some(Chime::Click));
        redraw.now();
    }
}

fn show(
    fingers: Res<Fingers>,
    cells: Cells,
    buttons: Res<MouseButtons>,
    mut hand: ResMut<Hand>,
    mut interaction: ResMut<UiInteraction>,
) {
    hand.is_pinching = fingers.are_pinching();
    (hand.touched, hand.promised, interaction.withholds_tip) = default();
    let Gesture::Rest(rest) = &fingers.gesture else {
        return;
    };
    match rest.on {
        Touched::Cell(cell) => match buttons.mark(Some((cell, cells.tile(cell)))) {
            Move::Mark(_, mark)
                if rest.is_long && !fingers.taps_mark && !cells.tile(cell).is_open() =>
            {
                hand.promised = Some((cell, mark));
            }
            _ => hand.touched = Some(cell),
        },
        Touched::Control(ref target) => {
            interaction.withholds_tip = !rest.is_long && target.kind != Kind::Explanation;
        }
        Touched::Nothing => {}
    }
}

impl Touchscreen<'_, '_> {
    fn land(&mut self, id: u64, place: Vec2) {
        self.begin_drag();
        (self.fingers.have_been_used, self.controls.focus_visible.0) = (true, false);
        self.controls.interaction.mouse_moved_last = false;
        self.fingers.down.insert(id, place);
        if self.fingers.are_pinching() || !self.board.admits_pointer(place) {
            return;
        }
        let on = match (
            self.controls.hit_map.at(place).cloned(),
            self.board.cell_at(place),
        ) {
            (Some(target), _) => {
                self.controls.press(&target);
                Touched::Control(target)
            }
            (_, Some(cell)) if self.board.takes_presses() => Touched::Cell(cell),
            _ => Touched::Nothing,
        };
        self.fingers.gesture = Gesture::Rest(Rest {
            from: place,
            since: self.time.elapsed(),
            on,
            is_long: false,
        });
    }

    fn begin_drag(&mut self) {
        self.fingers.gesture = Gesture::Drag;
        let interaction = &mut self.controls.interaction;
        (interaction.pressed, interaction.hovered) = (None, None);
    }

    fn has_slipped(&self, from: Vec2, to: Vec2) -> bool {
        from.distance(to) > SLIP * self.controls.metrics.scale
    }

    fn drag(&mut self, id: u64, place: Vec2) {
        match self.fingers.gesture.clone() {
            Gesture::Slide(target) if self.controls.slide(&target, place) => return,
            Gesture::Rest(rest) if !self.has_slipped(rest.from, place) => return,
            Gesture::Rest(Rest {
                on: Touched::Control(target),
                from,
                ..
            }) => {
                let way = (place - from).abs();
                let may_scroll = target.scrolls && self.controls.scroll.most > 0.0;
                if (way.x > way.y || !may_scroll) && self.controls.slide(&target, place) {
                    return self.fingers.gesture = Gesture::Slide(target);
                }
                // Where there is nothing to scroll, a finger may wander about its button.
                if !may_scroll {
                    return;
                }
            }
            _ => {}
        }
        self.begin_drag();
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
        let Gesture::Rest(rest) = std::mem::take(&mut self.fingers.gesture) else {
            return self.begin_drag();
        };
        self.board.guard.release();
        // Frames may be slow, so the touch's own times hold where the platform has them.
        let is_long = match (platform::touch_ms(id), rest.threshold(&self.settings)) {
            (Some(ms), Some(threshold)) => ms >= threshold,
            _ => rest.is_long,
        };
        match rest.on {
            Touched::Control(target) => {
                self.controls.slide(&target, place);
                self.controls
                    .release(&target, Some(place).filter(|_| !is_long));
                // An explanation stays until the next touch.
                if target.kind != Kind::Explanation {
                    self.controls.interaction.hovered = None;
                }
            }
            Touched::Cell(cell) if !self.has_slipped(rest.from, place) => {
                let chords = is_long || self.settings.in_force().left_click_chords;
                match (self.fingers.taps_mark != is_long, chords) {
                    (true, true) => self.board.intend(Intent::MarkOrChord(cell)),
                    (true, false) => self.board.intend(Intent::Mark(cell)),
                    (false, true) => self.board.intend(Intent::Open(cell)),
                    // As a click, which follows the same setting.
                    (false, false) => {
                        self.board.intend(Intent::Press(Button::Left, Some(cell)));
                        self.board.intend(Intent::Release(Button::Left, Some(cell)));
                    }
                }
            }
            _ => {}
        }
    }
}

/// A ring that grows until it shows well clear of the finger, and thickens when the press is long.
fn cue(ui: Ui, fingers: Res<Fingers>, time: Res<Time<Real>>) -> Widget {
    let Gesture::Rest(
        rest @ Rest {
            on: Touched::Cell(_),
            ..
        },
    ) = &fingers.gesture
    else {
        return Widget::default();
    };
    let done = (rest.ms_at(time.elapsed()) / ui.settings.long_press_ms).min(1.0);
    // A tap is over before the ring appears.
    if done < 0.3 {
        return Widget::default();
    }
    let (side, color) = (56.0.lerp(112.0, done), ui.theme.colors.highlight);
    let corner = rest.from / ui.metrics.scale - side / 2.0;
    (Widget::column(0.0).size(px(side), px(side)).round(side))
        .border(if rest.is_long { 9.0 } else { 4.0 }, color)
        .fill(color.with_alpha(0.15))
        .float(|node| (node.left, node.top) = (px(corner.x), px(corner.y)))
}
