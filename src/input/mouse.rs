//! The mouse. What its buttons mean on the board is decided in `minefield::buttons`.

use bevy::{
    input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
    prelude::*,
    winit::RawWinitWindowEvent,
};
use minefield::buttons::Button;

use super::{LostFocus, controls::Controls, keyboard::Modifiers, picking::BoardPicking};
use crate::{
    board::{Intent, Intents, MouseButtons, PointerMoved},
    board_view::{Hand, Viewport},
    settings::Settings,
    steps::Step,
    ui::Target,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Mouse>();
    app.add_message::<RawWinitWindowEvent>();
    app.add_observer(let_go);
    let systems = (
        follow_settings.run_if(resource_changed::<Settings>),
        notice_touchpad_pinch,
    );
    app.add_systems(PreUpdate, systems.before(super::route).in_set(Step::Input));
}

/// How far a middle click may slip before it is a drag.
const SLIP: f32 = 8.0;

#[derive(Resource, Default)]
pub(super) struct Mouse {
    /// In physical pixels, or `None` outside the window.
    place: Option<Vec2>,
    grip: Grip,
    /// What the left, right and middle buttons went down as, while the board has them.
    held: [Option<Button>; 3],
    /// A browser reports a pinch on a touchpad as Ctrl + wheel, with no key event.
    wheel_zooms: bool,
}

#[derive(Default, Clone)]
enum Grip {
    #[default]
    Nothing,
    Control(Target),
    /// The middle button went down here, on a board that can be panned.
    ChordOrPan(Vec2),
    Pan(Vec2),
}

impl Mouse {
    /// A finger has taken over, and the mouse is wherever it was left.
    pub fn forget_place(&mut self) {
        self.place = None;
    }

    fn is_on_board(&self) -> bool {
        self.held.iter().any(Option::is_some)
    }
}

fn notice_touchpad_pinch(
    mut events: MessageReader<RawWinitWindowEvent>,
    mut mouse: ResMut<Mouse>,
    mut control: Local<bool>,
) {
    for raw in events.read() {
        match raw.event {
            winit::event::WindowEvent::ModifiersChanged(now) => {
                *control = now.state().control_key()
            }
            winit::event::WindowEvent::MouseWheel { .. } => mouse.wheel_zooms = *control,
            _ => {}
        }
    }
}

fn follow_settings(settings: Res<Settings>, mut buttons: ResMut<MouseButtons>) {
    buttons.left_click_chords = settings.left_click_chords;
    buttons.question_marks = settings.question_marks;
}

fn let_go(_: On<LostFocus>, mut mouse: ResMut<Mouse>, mut intents: ResMut<Intents>) {
    (mouse.grip, mouse.held) = default();
    intents.push(Intent::LetGo);
}

/// `place` is in logical pixels, or `None` outside the window.
pub(super) fn move_to(
    In(place): In<Option<Vec2>>,
    window: Query<&Window>,
    mut mouse: ResMut<Mouse>,
    mut controls: Controls,
    mut board: BoardPicking,
    mut moves: MessageWriter<PointerMoved>,
) {
    mouse.place = place
        .zip(window.single().ok())
        .map(|(place, window)| place * window.scale_factor());
    let Some(place) = mouse.place else {
        controls.interaction.hovered = None;
        return;
    };
    match mouse.grip.clone() {
        Grip::Control(target) => _ = controls.slide(&target, place),
        Grip::ChordOrPan(from) if from.distance(place) < SLIP * controls.metrics.scale => {}
        Grip::ChordOrPan(from) | Grip::Pan(from) => {
            if std::mem::take(&mut mouse.held) != [None; 3] {
                board.intend(Intent::LetGo);
            }
            board.viewport.pan(place - from);
            mouse.grip = Grip::Pan(place);
        }
        Grip::Nothing => {}
    }
    if board.is_playing() {
        moves.write(PointerMoved(board.viewport.to_board(place)));
    }
}

/// Looks under the mouse, where things may have changed though it has not moved.
pub(super) fn hover(
    mouse: Res<Mouse>,
    mut hand: ResMut<Hand>,
    mut controls: Controls,
    board: BoardPicking,
) {
    let cell = mouse.place.and_then(|place| board.cell_at(place));
    hand.hovered = cell.filter(|_| board.is_playing() && !matches!(mouse.grip, Grip::Pan(_)));
    if let Some(place) = mouse.place {
        let target = controls.hit_map.at(place).filter(|_| !mouse.is_on_board());
        controls.interaction.hovered = target.map(|it| it.action.key.clone());
    }
}

pub(super) fn click(
    In(input): In<MouseButtonInput>,
    settings: Res<Settings>,
    modifiers: Res<Modifiers>,
    mut mouse: ResMut<Mouse>,
    mut controls: Controls,
    mut board: BoardPicking,
) {
    let swapped = settings.swap_buttons;
    let (slot, button) = match input.button {
        MouseButton::Left => (0, if swapped { Button::Right } else { Button::Left }),
        MouseButton::Right => (1, if swapped { Button::Left } else { Button::Right }),
        MouseButton::Middle => (2, Button::Middle),
        _ => return,
    };
    let works_controls = slot == 0 || button == Button::Left;
    let place = mouse.place;
    let cell = place.and_then(|place| board.cell_at(place));

    if !input.state.is_pressed() {
        if let Some(button) = mouse.held[slot].take() {
            board.intend(Intent::Release(button, cell));
        }
        match std::mem::take(&mut mouse.grip) {
            Grip::Control(target) if works_controls => controls.release(&target, place),
            grip @ Grip::Control(_) => mouse.grip = grip,
            _ => {}
        }
        return;
    }

    controls.focus_visible.0 = false;
    if matches!(mouse.grip, Grip::Control(_) | Grip::Pan(_)) {
        return;
    }
    if let Some(place) = place.filter(|_| !mouse.is_on_board()) {
        if let Some(target) = controls.hit_map.at(place).cloned() {
            if works_controls {
                controls.press(&target, place);
                mouse.grip = Grip::Control(target);
            }
            return;
        }
        controls.focus(None);
        if board.viewport.can_pan() && works_controls && modifiers.alt {
            mouse.grip = Grip::Pan(place);
            return;
        } else if board.viewport.can_pan() && button == Button::Middle {
            mouse.grip = Grip::ChordOrPan(place);
        }
    }
    let button = if button == Button::Left && modifiers.shift {
        Button::Middle
    } else {
        button
    };
    mouse.held[slot] = Some(button);
    board.intend(Intent::Press(button, cell));
}

pub(super) fn turn_wheel(
    In(wheel): In<MouseWheel>,
    mouse: Res<Mouse>,
    modifiers: Res<Modifiers>,
    mut controls: Controls,
    mut viewport: ResMut<Viewport>,
) {
    let line = 60.0 * controls.metrics.scale;
    let unit = if wheel.unit == MouseScrollUnit::Line {
        line
    } else {
        1.0
    };
    let pixels = Vec2::new(wheel.x, wheel.y) * unit;
    if controls.hit_map.scroller.is_some() {
        controls.scroll.by(-pixels.y);
    } else if modifiers.control || mouse.wheel_zooms {
        viewport.zoom(
            1.25_f32.powf((pixels.y / line).clamp(-2.0, 2.0)),
            mouse.place,
        );
    } else if modifiers.shift && pixels.x == 0.0 {
        viewport.pan(pixels.yx());
    } else {
        viewport.pan(pixels);
    }
}

pub(super) fn zoom(In(factor): In<f32>, mouse: Res<Mouse>, mut viewport: ResMut<Viewport>) {
    viewport.zoom(factor, mouse.place);
}
