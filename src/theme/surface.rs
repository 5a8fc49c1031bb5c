//! Where the widgets of the last picture are, and which of them the player is attending to.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    ui::UiSystems,
};

use super::{Control, Kind, Part, Shortcut, layer::Roots};
use crate::{Step, action::Action, redraw::Redraw, window::Space};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Surface>();
    app.init_resource::<Attention>();
    app.init_resource::<Scroll>();
    app.add_systems(
        Update,
        scroll.in_set(Step::Save).after(crate::window::measure),
    );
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
pub struct Surface {
    /// In reading order, which is also back to front.
    pub targets: Vec<Target>,
    pub board: Option<(Entity, Rect)>,
    pub dock: Option<Rect>,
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

impl Target {
    pub fn takes_focus(&self) -> bool {
        self.enabled && self.kind != Kind::Scrollbar
    }
}

impl Surface {
    pub fn at(&self, point: Vec2) -> Option<&Target> {
        let in_scroller = self.scroller.is_some_and(|it| it.contains(point));
        (self.targets.iter()).rfind(|it| it.rect.contains(point) && (in_scroller || !it.scrolls))
    }

    pub fn find(&self, action: Option<&Action>) -> Option<&Target> {
        self.targets.iter().find(|it| Some(&it.action) == action)
    }

    pub fn with_shortcut(&self, shortcut: Shortcut) -> Option<&Target> {
        self.targets
            .iter()
            .rfind(|it| it.shortcuts.contains(&shortcut))
    }

    /// The control that Enter would fire.
    pub fn focus(&self, attention: &Attention) -> Option<&Target> {
        (self.find(attention.focused.as_ref())).or_else(|| self.with_shortcut(Shortcut::Default))
    }
}

#[derive(Resource, Default)]
pub struct Attention {
    pub hovered: Option<Action>,
    pub pressed: Option<Action>,
    pub focused: Option<Action>,
    /// The focus is shown only to someone who is using the keys.
    pub keys_in_use: bool,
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

fn scroll(scroll: Res<Scroll>, space: Res<Space>, mut parts: Query<(&Part, &mut ScrollPosition)>) {
    for (_, mut position) in parts
        .iter_mut()
        .filter(|(part, _)| **part == Part::Scroller)
    {
        position.y = scroll.offset / space.scale;
    }
}

fn survey(
    roots: Res<Roots>,
    nodes: Query<(
        &ComputedNode,
        &UiGlobalTransform,
        Option<&Control>,
        Option<&Part>,
        Option<&Children>,
    )>,
    attention: Res<Attention>,
    redraw: Res<Redraw>,
    mut surface: ResMut<Surface>,
    mut scroll: ResMut<Scroll>,
) {
    let (mut found, mut most) = (Surface::default(), 0.0);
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
            Some(Part::Board) => found.board = Some((entity, rect)),
            Some(Part::Dock) => found.dock = Some(rect),
            Some(Part::Scroller) => {
                (found.scroller, scrolls) = (Some(rect), true);
                most = (node.content_size.y - node.size.y).floor().max(0.0);
            }
            None => {}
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
    let attended = |it: &Surface| {
        let focus = it.focus(&attention).filter(|_| attention.keys_in_use);
        [focus, it.find(attention.hovered.as_ref())]
            .map(|it| it.map(|it| (it.action.clone(), it.rect)))
    };
    let offset = scroll.offset.min(most);
    if scroll.set_if_neq(Scroll { offset, most }) || attended(&surface) != attended(&found) {
        redraw.now();
    }
    *surface = found;
}

/// Lets end-to-end tests find a button by its name.
fn log_controls(surface: Res<Surface>, mut logged: Local<String>) {
    if bevy::log::tracing::enabled!(bevy::log::Level::DEBUG) {
        let entry = |it: &Target| {
            let (centre, size) = (it.rect.center().round(), it.rect.size());
            format!(
                "[{} @ {} {} {} {}]",
                it.name, centre.x, centre.y, size.x, size.y
            )
        };
        let line: String = surface.targets.iter().map(entry).collect();
        if *logged != line {
            debug!("controls {line}");
            *logged = line;
        }
    }
}

/// Screen readers follow Bevy's input focus.
fn announce_focus(surface: Res<Surface>, attention: Res<Attention>, mut focus: ResMut<InputFocus>) {
    let entity = (surface.focus(&attention).map(|it| it.entity)).or(surface.board.map(|it| it.0));
    match entity {
        _ if entity == focus.get() => {}
        Some(entity) => focus.set(entity, FocusCause::Navigated),
        None => focus.clear(),
    }
}
