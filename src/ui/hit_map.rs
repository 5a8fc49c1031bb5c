//! Where the widgets of the last picture are, and which of them the player is attending to.

use bevy::{
    input_focus::{FocusCause, InputFocus, InputFocusVisible},
    prelude::*,
    ui::UiSystems,
};

use super::{Action, Control, ControlKey, Region, Shortcut, UiMetrics, layer::Roots};
use crate::{runtime::Redraw, steps::Step};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HitMap>();
    app.init_resource::<UiInteraction>();
    app.init_resource::<Scroll>();
    app.add_systems(PostUpdate, scroll.before(UiSystems::Layout));
    app.add_systems(
        PostUpdate,
        (survey, (log_controls, announce_focus))
            .chain()
            .after(UiSystems::Layout)
            .before(Step::Draw),
    );
}

/// All places are in physical pixels from the window's top left.
#[derive(Resource, Default)]
pub struct HitMap {
    /// In reading order, which is also back to front.
    pub targets: Vec<Target>,
    pub playfield: Option<(Entity, Rect)>,
    pub is_framed: bool,
    pub docks: Vec<Rect>,
    pub scroller: Option<Rect>,
}

#[derive(Clone, Deref)]
pub struct Target {
    #[deref]
    pub control: Control,
    pub entity: Entity,
    pub rect: Rect,
    pub scrolls: bool,
}

impl HitMap {
    pub fn at(&self, point: Vec2) -> Option<&Target> {
        let in_scroller = self.scroller.is_some_and(|it| it.contains(point));
        (self.targets.iter()).rfind(|it| it.rect.contains(point) && (in_scroller || !it.scrolls))
    }

    pub fn find(&self, key: Option<&ControlKey>) -> Option<&Target> {
        self.targets.iter().find(|it| Some(&it.action.key) == key)
    }

    pub fn with_shortcut(&self, shortcut: Shortcut) -> Option<&Target> {
        self.targets
            .iter()
            .rfind(|it| it.shortcuts.contains(&shortcut))
    }

    /// What the key of `shortcut` does now.
    pub fn action_of(&self, shortcut: Shortcut) -> Option<&Action> {
        let mut special = self.targets.iter().flat_map(|it| &it.key_actions);
        (special.find(|it| Shortcut::Key(it.0) == shortcut))
            .map(|it| &it.1)
            .or_else(|| Some(&self.with_shortcut(shortcut).filter(|it| it.enabled)?.action))
    }

    /// The control that Enter would fire.
    pub fn focus(&self, interaction: &UiInteraction) -> Option<&Target> {
        (self.find(interaction.focused.as_ref())).or_else(|| self.with_shortcut(Shortcut::Default))
    }

    /// That control, or else the playfield.
    pub fn focused_entity(&self, interaction: &UiInteraction) -> Option<Entity> {
        (self.focus(interaction).map(|it| it.entity)).or(self.playfield.map(|it| it.0))
    }
}

#[derive(Resource, Default)]
pub struct UiInteraction {
    pub hovered: Option<ControlKey>,
    pub pressed: Option<ControlKey>,
    /// The pointer has rested here since it fired a control, so this one's tip would only cover what came of that.
    pub fired: Option<ControlKey>,
    /// A finger is on the hovered control, and may only be tapping it.
    pub withholds_tip: bool,
    /// The last press was on a gamepad, so prompts name its buttons.
    pub uses_pad: bool,
    /// The mouse has moved since the keys last steered, so they play under it.
    pub mouse_moved_last: bool,
    pub has_used_mouse: bool,
    pub has_used_keys: bool,
    /// Where the player has moved the focus. Bevy's `InputFocus` follows it from entity to entity.
    pub focused: Option<ControlKey>,
}

/// How far the scroller is scrolled, in physical pixels.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Scroll {
    pub offset: f32,
    pub most: f32,
}

impl Scroll {
    pub fn by(&mut self, pixels: f32) {
        self.offset = (self.offset + pixels).clamp(0.0, self.most);
    }
}

fn scroll(
    scroll: Res<Scroll>,
    metrics: Res<UiMetrics>,
    mut parts: Query<(&Region, &mut ScrollPosition)>,
) {
    for (_, mut position) in parts
        .iter_mut()
        .filter(|(part, _)| **part == Region::Scroller)
    {
        position.y = scroll.offset / metrics.scale;
    }
}

fn survey(
    roots: Res<Roots>,
    nodes: Query<(
        &ComputedNode,
        &UiGlobalTransform,
        Option<&Control>,
        Option<&Region>,
        Option<&Children>,
    )>,
    interaction: Res<UiInteraction>,
    focus_visible: Res<InputFocusVisible>,
    redraw: Res<Redraw>,
    mut hit_map: ResMut<HitMap>,
    mut scroll: ResMut<Scroll>,
) {
    let (mut found, mut most) = (HitMap::default(), 0.0);
    let mut pending: Vec<_> = roots.0.iter().rev().map(|&root| (root, false)).collect();
    while let Some((entity, mut scrolls)) = pending.pop() {
        let Ok((node, transform, control, part, children)) = nodes.get(entity) else {
            continue;
        };
        let rect = Rect::from_center_size(transform.translation, node.size);
        found.targets.extend(control.cloned().map(|control| Target {
            control,
            entity,
            rect,
            scrolls,
        }));
        match part {
            Some(&Region::Playfield { is_framed }) => {
                (found.playfield, found.is_framed) = (Some((entity, rect)), is_framed)
            }
            Some(Region::Dock) => found.docks.push(rect),
            Some(Region::Scroller) => {
                (found.scroller, scrolls) = (Some(rect), true);
                most = (node.content_size.y - node.size.y).floor().max(0.0);
            }
            Some(Region::Inert) | None => {}
        }
        pending.extend(
            children
                .into_iter()
                .flatten()
                .rev()
                .map(|&child| (child, scrolls)),
        );
    }

    // The scroll bar, the focus ring and tips are drawn from this survey, so they are a frame behind.
    let attended = |it: &HitMap| {
        let focus = it
            .focus(&interaction)
            .filter(|_| focus_visible.0 || interaction.uses_pad);
        [focus, it.find(interaction.hovered.as_ref())]
            .map(|it| it.map(|it| (it.action.key.clone(), it.rect)))
    };
    let prompted = |it: &HitMap| {
        Vec::from_iter(
            it.targets
                .iter()
                .filter(|_| interaction.uses_pad)
                .map(|it| it.rect),
        )
    };
    let offset = scroll.offset.min(most);
    if scroll.set_if_neq(Scroll { offset, most })
        || attended(&hit_map) != attended(&found)
        || prompted(&hit_map) != prompted(&found)
    {
        redraw.now();
    }
    *hit_map = found;
}

/// Lets end-to-end tests find a button by its name.
fn log_controls(hit_map: Res<HitMap>, mut logged: Local<String>) {
    if bevy::log::tracing::enabled!(bevy::log::Level::DEBUG) {
        let entry = |it: &Target| {
            let (centre, size) = (it.rect.center().round(), it.rect.size());
            format!(
                "[{} @ {} {} {} {}]",
                it.name, centre.x, centre.y, size.x, size.y
            )
        };
        let line: String = hit_map.targets.iter().map(entry).collect();
        if *logged != line {
            debug!("controls {line}");
            *logged = line;
        }
    }
}

/// Screen readers and the caret follow Bevy's input focus.
fn announce_focus(
    hit_map: Res<HitMap>,
    interaction: Res<UiInteraction>,
    mut focus: ResMut<InputFocus>,
) {
    let entity = hit_map.focused_entity(&interaction);
    match entity {
        _ if entity == focus.get() => {}
        Some(entity) => focus.set(entity, FocusCause::Navigated),
        None => focus.clear(),
    }
}
