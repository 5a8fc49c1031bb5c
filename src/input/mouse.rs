//! The mouse. What its buttons mean on the board is decided in `minefield::buttons`.

use bevy::{
    ecs::system::SystemParam,
    input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
    prelude::*,
};
use minefield::{buttons::Button, phrase};

use super::{Fingers, LostFocus, controls::Controls, modifiers::Modifiers, picking::BoardPicking};
use crate::{
    board::{Cells, GameBegan, Intent, Intents, MouseButtons, NumbersSetFlags, PointerMoved},
    board_view::{Hand, Viewport},
    platform::{self, HostEvent},
    settings::Settings,
    steps::Step,
    ui::{HitMap, Target, Toasts},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Mouse>();
    app.add_observer(
        |_: On<LostFocus>, mouse: ResMut<Mouse>, intents: ResMut<Intents>| let_go(mouse, intents),
    );
    app.add_observer(
        |event: On<HostEvent>, mouse: ResMut<Mouse>, intents: ResMut<Intents>| {
            if let HostEvent::ReleaseMissed = *event {
                let_go(mouse, intents);
            }
        },
    );
    app.add_systems(PostUpdate, report_zones.after(Step::Draw));
    // A button that went down on the old board must not play on the new one.
    app.add_observer(|_: On<GameBegan>, mut mouse: ResMut<Mouse>| {
        (mouse.held, mouse.plain_click) = default()
    });
    app.add_systems(
        PreUpdate,
        follow_settings
            .run_if(resource_changed::<Settings>)
            .before(super::receive)
            .in_set(Step::Input),
    );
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
    /// Where the left button went down, while it is the only one that has been used.
    plain_click: Option<Vec2>,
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
    pub fn place(&self) -> Option<Vec2> {
        self.place
    }

    /// A finger has taken over, and the mouse is wherever it was left.
    pub fn forget_place(&mut self) {
        self.place = None;
    }

    /// Whether a plain click has become an attempt to drag a board that is larger than the window.
    fn is_dragging(&self, viewport: &Viewport, scale: f32) -> bool {
        let far = (1.5 * viewport.cell()).clamp(32.0 * scale, 64.0 * scale);
        let ends = self.plain_click.zip(self.place);
        viewport.overflows() && ends.is_some_and(|(from, to)| from.distance(to) > far)
    }

    fn is_on_board(&self) -> bool {
        self.held.iter().any(Option::is_some)
    }
}

fn follow_settings(
    settings: Res<Settings>,
    mut buttons: ResMut<MouseButtons>,
    mut flags: ResMut<NumbersSetFlags>,
) {
    let options = settings.in_force();
    flags.0 = options.helpers.flags_from_numbers;
    buttons.left_click_chords = options.left_click_chords;
    buttons.question_marks = options.question_marks;
}

fn let_go(mut mouse: ResMut<Mouse>, mut intents: ResMut<Intents>) {
    (mouse.grip, mouse.held, mouse.plain_click) = default();
    intents.push(Intent::LetGo);
}

/// Says where a move of the mouse changes the picture.
fn report_zones(
    viewport: Res<Viewport>,
    hit_map: Res<HitMap>,
    mut reported: Local<(Vec2, f32, Vec<Rect>)>,
) {
    let boxes = hit_map
        .targets
        .iter()
        .map(|it| it.rect)
        .chain(hit_map.scroller)
        .chain([viewport.view(), viewport.board()]);
    let side = match viewport.grid().shape().has_squares() {
        _ if !viewport.is_shown() => f32::INFINITY,
        true => viewport.cell(),
        // A side may slant through any pixel.
        false => 1.0,
    };
    let zones = (viewport.origin(), side, boxes.collect());
    if *reported != zones {
        *reported = zones;
        platform::set_zones(reported.0, side, &reported.2);
    }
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
    let before = mouse.place;
    mouse.place = place
        .zip(window.single().ok())
        .map(|(place, window)| place * window.scale_factor());
    let Some(place) = mouse.place else {
        controls.interaction.hovered = None;
        return;
    };
    // A system may say again where a resting mouse is.
    if before != Some(place) {
        let interaction = &mut *controls.interaction;
        (interaction.mouse_moved_last, interaction.has_used_mouse) = (true, true);
        if board.is_playing() && board.cell_at(place).is_some() {
            controls.focus(None);
        }
    }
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
    mut was_at: Local<Option<Vec2>>,
) {
    let has_moved = std::mem::replace(&mut *was_at, mouse.place) != mouse.place;
    let cell = mouse.place.and_then(|place| board.cell_at(place));
    let drags = matches!(mouse.grip, Grip::Pan(_))
        || mouse.is_dragging(&board.viewport, controls.metrics.scale);
    hand.hovered = cell.filter(|_| board.is_playing() && !drags);
    if let Some(place) = mouse.place {
        let target = controls.hit_map.at(place).filter(|_| !mouse.is_on_board());
        let (hovered, interaction) = (
            target.map(|it| it.action.key.clone()),
            &mut *controls.interaction,
        );
        if has_moved {
            (interaction.fired).take_if(|it| Some(&*it) != hovered.as_ref());
        } else if interaction.fired.is_some() && hovered.is_some() {
            // What a press brings under a resting mouse was not pointed at, so it shows no tip either.
            interaction.fired.clone_from(&hovered);
        }
        interaction.hovered = hovered;
    }
}

pub(super) fn click(
    In(input): In<MouseButtonInput>,
    settings: Res<Settings>,
    mut buttons: MouseClicks,
) {
    let swapped = settings.swap_buttons;
    let (slot, button) = match input.button {
        MouseButton::Left => (0, if swapped { Button::Right } else { Button::Left }),
        MouseButton::Right => (1, if swapped { Button::Left } else { Button::Right }),
        MouseButton::Middle => (2, Button::Middle),
        _ => return,
    };
    let works_controls = slot == 0 || button == Button::Left;
    if input.state.is_pressed() {
        buttons.press(slot, button, works_controls);
    } else {
        buttons.release(slot, works_controls);
    }
}

#[derive(SystemParam)]
pub(super) struct MouseClicks<'w, 's> {
    mouse: ResMut<'w, Mouse>,
    controls: Controls<'w>,
    board: BoardPicking<'w, 's>,
    modifiers: Res<'w, Modifiers>,
    fingers: Res<'w, Fingers>,
    cells: Cells<'w, 's>,
    toasts: ResMut<'w, Toasts>,
}

impl MouseClicks<'_, '_> {
    fn press(&mut self, slot: usize, button: Button, works_controls: bool) {
        let (mouse, board, controls) = (&mut *self.mouse, &mut self.board, &mut self.controls);
        (
            controls.focus_visible.0,
            controls.interaction.mouse_moved_last,
        ) = (false, true);
        // A button that goes down twice has lost a release.
        if mouse.held[slot].is_some() {
            (mouse.grip, mouse.held, mouse.plain_click) = default();
            board.intend(Intent::LetGo);
        }
        if matches!(mouse.grip, Grip::Control(_) | Grip::Pan(_)) {
            return;
        }
        let is_first = !mouse.is_on_board();
        if let Some(place) = mouse.place.filter(|_| is_first) {
            if !board.admits_pointer(place) {
                return;
            }
            if let Some(target) = controls.hit_map.at(place).cloned() {
                if works_controls {
                    controls.press(&target);
                    controls.slide(&target, place);
                    mouse.grip = Grip::Control(target);
                }
                return;
            }
            controls.focus(None);
            if board.viewport.can_pan() && works_controls && self.modifiers.alt {
                mouse.grip = Grip::Pan(place);
                return;
            } else if board.viewport.can_pan() && button == Button::Middle {
                mouse.grip = Grip::ChordOrPan(place);
            }
        }
        if !board.takes_presses() {
            return;
        }
        let button = match button {
            Button::Left if self.modifiers.control => Button::Right,
            Button::Left if self.modifiers.shift => Button::ShiftedLeft,
            button => button,
        };
        mouse.held[slot] = Some(button);
        mouse.plain_click = mouse.place.filter(|_| is_first && button == Button::Left);
        board.intend(Intent::Press(
            button,
            mouse.place.and_then(|it| board.cell_at(it)),
        ));
    }

    fn release(&mut self, slot: usize, works_controls: bool) {
        let (mouse, board) = (&mut *self.mouse, &mut self.board);
        if let Some(button) = mouse.held[slot].take() {
            board.guard.release();
            let cell = mouse.place.and_then(|place| board.cell_at(place));
            let is_dragging = mouse.is_dragging(&board.viewport, self.controls.metrics.scale);
            let flags = mouse.plain_click.take().is_some() && self.fingers.tap_flags(&self.cells);
            if is_dragging || flags {
                board.intend(Intent::LetGo);
            }
            match cell {
                _ if is_dragging => self.toasts.tell(phrase!("play-how-to-pan")),
                Some(cell) if flags => board.intend(Intent::MarkOrChord(cell)),
                _ => board.intend(Intent::Release(button, cell)),
            }
        }
        match std::mem::take(&mut mouse.grip) {
            Grip::Control(target) if works_controls => {
                board.guard.release();
                self.controls.release(&target, mouse.place);
            }
            grip @ Grip::Control(_) => mouse.grip = grip,
            _ => {}
        }
    }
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
    let is_pointed_at = |it: Rect| mouse.place.is_some_and(|place| it.contains(place));
    if (controls.hit_map.scroller).is_some_and(|it| !viewport.is_shown() || is_pointed_at(it)) {
        controls.scroll.by(-pixels.y);
    } else if modifiers.control {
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
