//! Presses, slides and fires the controls of a screen, for any device.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, input_focus::InputFocusVisible, prelude::*, text::TextEdit};

use super::LostFocus;
use crate::{
    board_view::Sound,
    runtime::Redraw,
    steps::Step,
    ui::{self, Action, HitMap, Kind, Range, Scroll, Shortcut, Target, UiInteraction, UiMetrics},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Due>().init_resource::<Hold>();
    app.add_observer(|_: On<LostFocus>, mut interaction: ResMut<UiInteraction>| {
        interaction.pressed = None
    });
    app.add_systems(
        PreUpdate,
        (super::pad::route, repeat_while_held, super::reader::obey)
            .chain()
            .after(super::route)
            .in_set(Step::Input),
    );
    app.add_systems(PreUpdate, fire.in_set(Step::Act));
}

/// What is to be fired in this frame.
#[derive(Resource, Default)]
pub(super) struct Due {
    /// The latest place of a slider that is being dragged.
    slide: Option<(Action, f32)>,
    /// An action may change the screen, so later events wait for the next frame.
    action: Option<(Action, f32)>,
    clicks: bool,
    /// The controls have moved, which makes later events wait too.
    pub is_stale: bool,
}

impl Due {
    pub fn holds_up_events(&self) -> bool {
        self.action.is_some() || self.is_stale
    }

    pub fn act_silently(&mut self, action: impl Into<Action>) {
        self.action = Some((action.into(), 0.0));
    }
}

/// How long the pointer has been down on a control that repeats.
#[derive(Resource, Default)]
pub(super) struct Hold {
    next: Option<Duration>,
    repeats: u32,
}

/// The controls as they were last drawn.
#[derive(SystemParam)]
pub(super) struct Controls<'w> {
    pub hit_map: Res<'w, HitMap>,
    pub metrics: Res<'w, UiMetrics>,
    pub interaction: ResMut<'w, UiInteraction>,
    pub focus_visible: ResMut<'w, InputFocusVisible>,
    pub scroll: ResMut<'w, Scroll>,
    pub due: ResMut<'w, Due>,
    hold: ResMut<'w, Hold>,
}

impl Controls<'_> {
    pub fn act(&mut self, action: impl Into<Action>, value: f32) {
        (self.due.action, self.due.clicks) = (Some((action.into(), value)), true);
    }

    /// The control that Enter would fire.
    pub fn focused(&self) -> Option<Target> {
        self.hit_map.focus(&self.interaction).cloned()
    }

    /// Gives `target` the focus. What is typed into a number then replaces it.
    pub fn focus(&mut self, target: Option<&Target>) {
        self.interaction.focused = target.map(|it| it.action.key.clone());
        if let Some(field) = target.filter(|it| matches!(it.kind, Kind::Number(_))) {
            self.due.act_silently(edit(field, TextEdit::SelectAll));
        }
    }

    /// The keys have moved the focus or the cursor, so it is shown, and the mouse no longer leads.
    pub fn show_focus(&mut self) {
        (self.focus_visible.0, self.interaction.mouse_moved_last) = (true, false);
    }

    /// A pointer goes down on a control.
    pub fn press(&mut self, target: &Target) {
        (*self.hold, self.interaction.fired) = default();
        self.interaction.pressed = Some(target.action.key.clone());
        self.interaction.hovered = Some(target.action.key.clone());
        self.focus(Some(target).filter(|it| matches!(it.kind, Kind::Number(_))));
    }

    /// Moves a slider to `point`, and says whether `target` is one.
    pub fn slide(&mut self, target: &Target, point: Vec2) -> bool {
        let value = match target.kind {
            Kind::Slider(Range { min, max, .. }) => {
                let track = target.rect.inflate(-Range::KNOB / 2.0 * self.metrics.scale);
                min.lerp(
                    max,
                    ((point.x - track.min.x) / track.width().max(1.0)).clamp(0.0, 1.0),
                )
            }
            Kind::Scrollbar => (point.y - target.rect.min.y) / target.rect.height(),
            _ => return false,
        };
        // A key may have closed its screen in the middle of the drag.
        if let Some(current) = self.hit_map.find(Some(&target.action.key)) {
            self.due.slide = Some((current.action.clone(), value));
        }
        true
    }

    /// A pointer that went down on `target` comes up.
    pub fn release(&mut self, target: &Target, point: Option<Vec2>) {
        self.interaction.pressed = None;
        // The screen may have changed under the pointer meanwhile.
        let here = point
            .and_then(|it| self.hit_map.at(it))
            .filter(|it| it.action == target.action);
        if let Some(here) = here.cloned().filter(|_| self.hold.repeats == 0) {
            self.interaction.fired =
                Some(here.action.key.clone()).filter(|_| here.kind != Kind::Explanation);
            self.activate(&here);
        }
    }

    pub fn activate(&mut self, target: &Target) {
        if target.enabled && matches!(target.kind, Kind::Button | Kind::Toggle(_) | Kind::Backdrop)
        {
            self.act(target.action.clone(), 0.0);
        }
    }

    /// Fires the control that has `shortcut`, and says whether there is one. Even a disabled control
    /// fires: a move earlier in this frame may have enabled it.
    pub fn shortcut(&mut self, shortcut: Shortcut) -> bool {
        let action = self.hit_map.action_of(shortcut).cloned();
        action.map(|action| self.act(action, 0.0)).is_some()
    }
}

/// The action of editing the number box `field`.
pub(super) fn edit(field: &Target, edit: TextEdit) -> Action {
    let entity = field.entity;
    Action::new(entity, move |world, _| {
        ui::edit_number(world, entity, edit.clone())
    })
}

fn repeat_while_held(time: Res<Time<Real>>, redraw: Res<Redraw>, mut controls: Controls) {
    const DELAY: Duration = Duration::from_millis(400);
    const GAP: Duration = Duration::from_millis(70);
    let UiInteraction {
        pressed, hovered, ..
    } = &*controls.interaction;
    let held = controls
        .hit_map
        .find(pressed.as_ref().filter(|_| pressed == hovered));
    let Some(action) = held
        .filter(|it| it.repeats && it.enabled)
        .map(|it| it.action.clone())
    else {
        return;
    };
    let (now, hold) = (time.elapsed(), &mut *controls.hold);
    let next = hold.next.get_or_insert(now + DELAY);
    if now >= *next {
        (*next, hold.repeats) = (now + GAP, hold.repeats + 1);
        // The longer it is held, the faster it goes.
        controls.due.slide = Some((action, 2_f32.powi((hold.repeats / 15).min(7) as i32)));
    }
    redraw.after(*next - now);
}

fn fire(world: &mut World) {
    let Due {
        slide,
        action,
        clicks,
        ..
    } = std::mem::take(&mut *world.resource_mut::<Due>());
    if clicks {
        world.write_message(Sound::Click);
    }
    for (action, value) in slide.into_iter().chain(action) {
        action.fire(world, value);
    }
}
