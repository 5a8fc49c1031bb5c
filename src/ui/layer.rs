//! Brings Bevy UI's entities in line with a tree of widgets, touching only what differs.

use std::mem::{Discriminant, discriminant};

use bevy::{
    ecs::component::Mutable,
    input_focus::tab_navigation::{TabGroup, TabIndex},
    prelude::*,
};

use super::{
    Control, Kind, Region, Widget,
    access::{Heard, describe},
    number_field,
    widget::Content,
};

pub(super) fn plugin(app: &mut App) {
    let everything = app
        .world_mut()
        .spawn((Widget::column(0.0).cover().node, TabGroup::default()))
        .id();
    let roots = [UiLayer::Screen, UiLayer::Tip, UiLayer::Cue].map(|layer| {
        let node = Widget::column(0.0).cover().node;
        app.world_mut()
            .spawn((node, GlobalZIndex(layer as i32), ChildOf(everything)))
            .id()
    });
    app.insert_resource(Roots(roots));
}

/// Back to front.
#[derive(Clone, Copy)]
pub enum UiLayer {
    Screen,
    Tip,
    Cue,
}

#[derive(Resource)]
pub struct Roots(pub(super) [Entity; 3]);

impl UiLayer {
    /// The system to pipe a screen into.
    pub fn show(self) -> impl Fn(In<Widget>, Res<Roots>, Commands) {
        move |In(widget), roots, mut commands| {
            let root = roots.0[self as usize];
            commands.queue(move |world: &mut World| {
                patch_children(world, root, vec![widget], Heard::Nothing)
            });
        }
    }
}

/// Whether an entity is a box, a text, a picture or a field. It cannot turn into another of these.
#[derive(Component, PartialEq)]
struct Shape(Discriminant<Content>);

fn patch_children(world: &mut World, parent: Entity, widgets: Vec<Widget>, heard: Heard) {
    let mut old = world
        .get::<Children>(parent)
        .map_or(Vec::new(), |it| it.to_vec());
    let fits = |(entity, widget): &(&Entity, &Widget)| {
        world.get(**entity) == Some(&Shape(discriminant(&widget.content)))
    };
    let kept = old.iter().zip(&widgets).take_while(fits).count();
    for entity in old.drain(kept..) {
        world.despawn(entity);
    }
    for (index, widget) in widgets.into_iter().enumerate() {
        let shape = Shape(discriminant(&widget.content));
        let entity = (old.get(index).copied())
            .unwrap_or_else(|| world.spawn((Node::default(), shape, ChildOf(parent))).id());
        patch(world, entity, widget, heard);
    }
}

fn patch(world: &mut World, id: Entity, widget: Widget, heard: Heard) {
    let entity = &mut world.entity_mut(id);
    describe(entity, &widget, heard);
    if !matches!(widget.content, Content::Drawn(_)) {
        set(entity, Some(widget.node));
    }
    set(entity, Some(widget.fill));
    set(entity, Some(widget.border));
    set(
        entity,
        widget.ring.map(|color| Outline::new(px(3), px(1), color)),
    );
    set(entity, widget.region);
    // The Tab key goes through the controls in reading order, and then to the playfield.
    let tab_index = match &widget.control {
        Some(control) => control.takes_focus().then_some(0),
        None => matches!(widget.region, Some(Region::Playfield { .. })).then_some(1),
    };
    set(entity, tab_index.map(TabIndex));
    match widget.content {
        Content::Number(value, font, color, cursor) => {
            number_field::show(entity, value);
            set(entity, Some(font));
            set(entity, Some(color));
            set_by(entity, Some(cursor), |it| (it.color, it.selection_color));
        }
        Content::Box => {}
        Content::Drawn(drawn) => drawn.show(entity),
        Content::Text(text, font, color, layout) => {
            set(entity, Some(text));
            set(entity, Some(font));
            set(entity, Some(color));
            set_by(entity, Some(layout), |it| (it.justify, it.linebreak));
        }
        Content::Picture(picture) => {
            set_by(entity, Some(picture), |it| {
                (it.image.id(), it.rect, it.color)
            });
        }
    }
    let group = (widget.control.as_ref())
        .filter(|it| it.kind == Kind::Explanation)
        .map(|it| it.name.clone());
    let within = match (&widget.control, &group) {
        (_, Some(name)) => Heard::Only(name),
        (Some(_), _) => Heard::All,
        _ if widget.spoken.is_some() && widget.region.is_none() => Heard::All,
        _ => heard,
    };
    match widget.control {
        Some(control) => _ = entity.insert(control),
        None if entity.contains::<Control>() => _ = entity.remove::<Control>(),
        None => {}
    }
    patch_children(world, id, widget.children, within);
}

fn set<C: Component<Mutability = Mutable> + PartialEq + Clone>(
    entity: &mut EntityWorldMut,
    value: Option<C>,
) {
    set_by(entity, value, C::clone);
}

/// Leaves an equal component alone, so that Bevy lays out only what has changed.
fn set_by<C: Component, K: PartialEq>(
    entity: &mut EntityWorldMut,
    value: Option<C>,
    key: fn(&C) -> K,
) {
    if entity.get().map(key) != value.as_ref().map(key) {
        match value {
            Some(value) => entity.insert(value),
            None => entity.remove::<C>(),
        };
    }
}
