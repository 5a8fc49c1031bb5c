//! Turns the mouse, fingers and keys into intents for the board and actions of controls.
//!
//! It reads `WindowEvent`, which keeps every move and click in order, where `ButtonInput` and picking
//! look once a frame and would lose a fast player's clicks.

mod focus;
mod keyboard;
mod mouse;
mod touch;

use std::{collections::VecDeque, time::Duration};

use bevy::{
    a11y::{AccessibilityRequested, ActionRequest},
    ecs::system::SystemParam,
    prelude::*,
    window::WindowEvent,
};
use minefield::Cell;

pub use self::{
    keyboard::{Cursor, Rebinding},
    touch::{Fingers, SwapTaps},
};
use crate::{
    Step,
    action::Action,
    board::{Clock, CurrentGame, Intent, Intents, Purpose},
    redraw::Redraw,
    screens::{Page, Pause, Screen},
    settings::Settings,
    theme::{Attention, Kind, Range, Scroll, Surface, Target},
    view::Viewport,
    window::Space,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Due>().init_resource::<Pointer>();
    app.add_message::<Fired>().add_message::<ActionRequest>();
    app.add_observer(let_go);
    app.add_plugins((mouse::plugin, touch::plugin, keyboard::plugin));
    app.add_systems(
        PreUpdate,
        (route, take_spoken_requests).chain().in_set(Step::Input),
    );
    app.add_systems(PreUpdate, fire.in_set(Step::Act));
    app.add_systems(
        Update,
        (look_afresh.run_if(
            state_changed::<Screen>
                .or_eager(state_changed::<Page>)
                .or_eager(state_changed::<Pause>),
        ))
        .in_set(Step::Follow),
    );
}

/// The window has lost the focus, or the tab is hidden.
#[derive(Event, Clone, Debug)]
pub struct LostFocus;

/// A button was pressed.
#[derive(Message)]
pub struct Fired;

/// Where the player is on the board.
#[derive(Resource, Default)]
pub struct Pointer {
    /// Under the mouse.
    pub hovered: Option<Cell>,
    /// Under a finger that has not lifted yet.
    pub touched: Option<Cell>,
}

/// What is to be fired in this frame.
#[derive(Resource, Default)]
struct Due {
    /// The latest place of a slider that is being dragged.
    slide: Option<(Action, f32)>,
    /// An action may change the screen, so later events wait for the next frame.
    action: Option<(Action, f32)>,
    /// The controls have moved, which makes later events wait too.
    is_stale: bool,
}

impl Due {
    fn holds_up_events(&self) -> bool {
        self.action.is_some() || self.is_stale
    }
}

/// All that an event can reach. The devices add their own methods.
#[derive(SystemParam)]
struct Router<'w> {
    surface: Res<'w, Surface>,
    attention: ResMut<'w, Attention>,
    scroll: ResMut<'w, Scroll>,
    viewport: ResMut<'w, Viewport>,
    pointer: ResMut<'w, Pointer>,
    intents: ResMut<'w, Intents>,
    due: ResMut<'w, Due>,
    mouse: ResMut<'w, mouse::Mouse>,
    fingers: ResMut<'w, Fingers>,
    keys: ResMut<'w, keyboard::Keys>,
    cursor: ResMut<'w, Cursor>,
    rebinding: ResMut<'w, Rebinding>,
    game: ResMut<'w, CurrentGame>,
    clock: Res<'w, Clock>,
    pause: Option<Res<'w, State<Pause>>>,
    settings: Res<'w, Settings>,
    space: Res<'w, Space>,
    time: Res<'w, Time<Real>>,
    redraw: Res<'w, Redraw>,
}

impl Router<'_> {
    /// Whether the player can make moves.
    fn is_playing(&self) -> bool {
        self.pause
            .as_ref()
            .is_some_and(|pause| **pause == Pause::Running)
            && self.viewport.is_shown()
            && self.game.purpose != Purpose::Watch
    }

    fn intend(&mut self, intent: Intent) {
        if self.is_playing() {
            self.intents.push_back(intent);
        }
    }

    /// The cell at `point`, unless a control lies over it.
    fn cell_at(&self, point: Vec2) -> Option<Cell> {
        self.viewport
            .cell_at(point)
            .filter(|_| self.surface.at(point).is_none())
    }

    fn act(&mut self, action: impl Into<Action>, value: f32) {
        self.due.action = Some((action.into(), value));
    }

    /// A pointer goes down on a control.
    fn press(&mut self, target: &Target, point: Vec2) {
        self.attention.pressed = Some(target.action.clone());
        self.attention.hovered = Some(target.action.clone());
        self.attention.focused =
            matches!(target.kind, Kind::Number(_)).then(|| target.action.clone());
        self.keys.is_typing = false;
        self.slide(target, point);
    }

    /// Moves a slider to `point`, and says whether `target` is one.
    fn slide(&mut self, target: &Target, point: Vec2) -> bool {
        let value = match target.kind {
            Kind::Slider(Range { min, max, .. }) => {
                let track = target.rect.inflate(-Range::KNOB / 2.0 * self.space.scale);
                min.lerp(
                    max,
                    ((point.x - track.min.x) / track.width().max(1.0)).clamp(0.0, 1.0),
                )
            }
            Kind::Scrollbar => (point.y - target.rect.min.y) / target.rect.height(),
            _ => return false,
        };
        // A key may have closed its screen in the middle of the drag.
        if let Some(current) = self.surface.find(Some(&target.action)) {
            self.due.slide = Some((current.action.clone(), value));
        }
        true
    }

    /// A pointer that went down on `target` comes up.
    fn release(&mut self, target: &Target, point: Option<Vec2>) {
        self.attention.pressed = None;
        // The screen may have changed under the pointer meanwhile.
        let here = point
            .and_then(|it| self.surface.at(it))
            .filter(|it| it.action == target.action);
        if let Some(here) = here.cloned() {
            self.activate(&here);
        }
    }

    fn activate(&mut self, target: &Target) {
        if target.enabled && matches!(target.kind, Kind::Button | Kind::Toggle(_)) {
            self.act(target.action.clone(), 0.0);
        }
    }
}

fn route(
    mut events: MessageReader<WindowEvent>,
    mut waiting: Local<VecDeque<WindowEvent>>,
    window: Single<&Window>,
    mut router: Router,
) {
    let scale = window.scale_factor();
    waiting.extend(events.read().cloned());
    while !router.due.holds_up_events()
        && let Some(event) = waiting.pop_front()
    {
        match event {
            WindowEvent::CursorMoved(moved) => router.move_mouse(Some(moved.position * scale)),
            WindowEvent::CursorLeft(_) => router.move_mouse(None),
            WindowEvent::MouseButtonInput(input) => router.click(input),
            WindowEvent::MouseWheel(wheel) => router.turn_wheel(wheel),
            WindowEvent::PinchGesture(pinch) => router.zoom_at_mouse(1.0 + pinch.0),
            WindowEvent::TouchInput(touch) => {
                router.touch(touch.id, touch.phase, touch.position * scale)
            }
            WindowEvent::KeyboardInput(input) => router.key(&input),
            WindowEvent::WindowFocused(focus) if !focus.focused => router.act(LostFocus, 0.0),
            _ => {}
        }
    }
    router.hover();
    if waiting.is_empty() {
        router.time_long_press();
    }
    if router.due.holds_up_events() {
        // For the events that wait, and for whatever is under the mouse on the next screen.
        router.redraw.now();
    }
}

/// A screen reader presses a button.
fn take_spoken_requests(
    mut requests: MessageReader<ActionRequest>,
    reader: Res<AccessibilityRequested>,
    mut router: Router,
) {
    if reader.get() {
        // Its requests do not wake the game.
        router.redraw.after(Duration::from_millis(250));
    }
    for request in requests
        .read()
        .filter(|it| it.action == accesskit::Action::Click)
    {
        let mut targets = router.surface.targets.iter();
        if let Some(target) = targets
            .find(|it| it.entity.to_bits() == request.target_node.0)
            .cloned()
        {
            router.activate(&target);
        }
    }
}

pub fn fire(world: &mut World) {
    let Due { slide, action, .. } = std::mem::take(&mut *world.resource_mut::<Due>());
    if action
        .as_ref()
        .is_some_and(|(action, _)| *action != LostFocus.into())
    {
        world.write_message(Fired);
    }
    for (action, value) in slide.into_iter().chain(action) {
        action.fire(world, value);
    }
}

fn let_go(_: On<LostFocus>, mut router: Router) {
    router.intents.push_back(Intent::LetGo);
    router.mouse.let_go();
    router.fingers.let_go();
    *router.keys = default();
    router.attention.pressed = None;
    router.pointer.touched = None;
}

fn look_afresh(
    mut attention: ResMut<Attention>,
    mut scroll: ResMut<Scroll>,
    mut rebinding: ResMut<Rebinding>,
) {
    (
        attention.focused,
        attention.hovered,
        scroll.offset,
        rebinding.0,
    ) = (None, None, 0.0, None);
}
