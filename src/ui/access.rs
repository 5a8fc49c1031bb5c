//! Tells screen readers what each widget is: through AccessKit on a desktop, and by real elements in a page.

use accesskit::{Action, Live, Role, Toggled};
use bevy::{a11y::AccessibilityNode, input_focus::InputFocus, prelude::*};

use super::{Control, Kind, Range, Widget, layer::Roots, widget::Content};
use crate::platform::{self, Element};

pub(super) fn plugin(app: &mut App) {
    if platform::MIRRORS_ELEMENTS {
        app.add_systems(Last, mirror);
    }
}

/// How much of a widget's text a screen reader has heard from the widget around it.
#[derive(Clone, Copy)]
pub(super) enum Heard<'a> {
    Nothing,
    /// The name of a card, whose other text is read piece by piece.
    Only(&'a str),
    All,
}

fn says(words: &str, text: &str) -> bool {
    words.contains(text) || words.to_lowercase().contains(&text.to_lowercase())
}

fn text_of(widget: &Widget) -> Option<&str> {
    match &widget.content {
        Content::Text(text, ..) => Some(text),
        Content::Drawn(drawn) => Some(&drawn.letters),
        _ => None,
    }
}

/// Adds to `name` whatever is written within `widget` and not said yet, since a button is read as a whole.
fn complete(name: &mut String, widget: &Widget) {
    if let Some(text) = text_of(widget).filter(|it| !says(name, it)) {
        name.extend([", ", text]);
    }
    let parts = widget.children.iter().filter(|it| it.control.is_none());
    parts.for_each(|it| complete(name, it));
}

pub(super) fn describe(entity: &mut EntityWorldMut, widget: &Widget, heard: Heard) {
    let is_new = |text: &&str| match heard {
        Heard::Nothing => true,
        Heard::Only(name) => !says(name, text),
        Heard::All => false,
    };
    let mut node = accesskit::Node::new(Role::Label);
    match (&widget.control, &widget.spoken, &widget.content) {
        // The focus scrolls a page by itself.
        (Some(control), ..) if control.kind == Kind::Scrollbar => node.set_hidden(),
        (Some(control), ..) => describe_control(&mut node, control, widget),
        (None, Some((words, live)), _) => {
            node.set_value(words.as_str());
            node.set_live(*live);
            if widget.region.is_some() {
                // A label can have neither the focus nor children.
                node.set_role(Role::Group);
                node.set_label(words.as_str());
                node.add_action(Action::Focus);
            }
        }
        // Bevy keeps the reading order only through parents that have a node.
        (None, None, Content::Box) => node.set_role(Role::GenericContainer),
        _ => match text_of(widget).filter(is_new) {
            Some(text) => node.set_value(text),
            None => node.set_hidden(),
        },
    }
    let old = entity.get::<AccessibilityNode>();
    // Bevy measures a node again only when it moves.
    old.and_then(|it| it.bounds())
        .into_iter()
        .for_each(|it| node.set_bounds(it));
    old.and_then(|it| it.transform())
        .into_iter()
        .for_each(|it| node.set_transform(*it));
    let gist = |it: &accesskit::Node| {
        (
            it.role(),
            it.toggled(),
            it.numeric_value(),
            it.max_numeric_value(),
            it.is_disabled(),
            it.is_hidden(),
            it.live(),
        )
    };
    let says_the_same = |it: &AccessibilityNode| {
        gist(it) == gist(&node)
            && (it.label(), it.value(), it.description())
                == (node.label(), node.value(), node.description())
    };
    if !old.is_some_and(says_the_same) {
        entity.insert(AccessibilityNode::from(node));
    }
}

fn describe_control(node: &mut accesskit::Node, control: &Control, widget: &Widget) {
    let mut name = control.name.clone();
    if control.kind != Kind::Explanation {
        complete(&mut name, widget);
    }
    node.set_role(Role::Button);
    node.set_label(name);
    node.add_action(Action::Click);
    node.add_action(Action::Focus);
    if !control.enabled {
        node.set_disabled();
    }
    if let Some(tip) = control.tip.as_deref().filter(|&it| it != control.name) {
        node.set_description(tip);
    }
    let (role, range) = match control.kind {
        Kind::Button | Kind::Scrollbar | Kind::Backdrop => return,
        Kind::Explanation => return node.set_role(Role::Group),
        Kind::Toggle(on) => return node.set_toggled(on.into()),
        Kind::Slider(range) => (Role::Slider, range),
        Kind::Number(value) => (Role::SpinButton, Range::of_number(value)),
    };
    node.set_role(role);
    node.set_numeric_value(range.value.into());
    node.set_min_numeric_value(range.min.into());
    node.set_max_numeric_value(range.max.into());
    node.set_numeric_value_step(range.step.into());
    [Action::Increment, Action::Decrement, Action::SetValue]
        .into_iter()
        .for_each(|it| node.add_action(it));
}

fn mirror(
    roots: Res<Roots>,
    nodes: Query<(
        Option<&AccessibilityNode>,
        Option<&UiGlobalTransform>,
        Option<&Children>,
    )>,
    others: Query<Entity, (With<AccessibilityNode>, Without<Node>, Without<ChildOf>)>,
    changed: Query<(), Changed<AccessibilityNode>>,
    mut removed: RemovedComponents<AccessibilityNode>,
    focus: Res<InputFocus>,
    mut mirrored: Local<Vec<Element>>,
) {
    if changed.is_empty() && removed.read().count() == 0 && !focus.is_changed() {
        return;
    }
    let mut elements = Vec::new();
    let mut pending = Vec::from_iter(
        others
            .iter()
            .chain([roots.0[0]])
            .map(|it| (it, None::<Entity>)),
    );
    while let Some((entity, mut parent)) = pending.pop() {
        let Ok((node, transform, children)) = nodes.get(entity) else {
            continue;
        };
        if let Some(node) = node.filter(|it| it.role() != Role::GenericContainer && !it.is_hidden())
        {
            let origin = transform.map_or(Vec2::ZERO, |it| it.translation);
            elements.push(element(
                entity,
                parent,
                node,
                origin,
                focus.get() == Some(entity),
            ));
            parent = matches!(node.role(), Role::Grid | Role::Row).then_some(entity);
        }
        pending.extend(
            children
                .into_iter()
                .flatten()
                .rev()
                .map(|&child| (child, parent)),
        );
    }
    if *mirrored != elements {
        platform::mirror(&elements);
        *mirrored = elements;
    }
}

fn element(
    entity: Entity,
    parent: Option<Entity>,
    node: &accesskit::Node,
    origin: Vec2,
    is_focused: bool,
) -> Element {
    let (id, bounds) = (
        |it: Entity| it.to_bits().to_string(),
        node.bounds().unwrap_or_default(),
    );
    let range = [
        node.numeric_value(),
        node.min_numeric_value(),
        node.max_numeric_value(),
        node.numeric_value_step(),
    ];
    Element {
        id: id(entity),
        parent: parent.map(id),
        role: match node.role() {
            Role::Button => "button",
            Role::Slider => "slider",
            Role::SpinButton => "spinbutton",
            Role::Group => "group",
            Role::Grid => "grid",
            Role::Row => "row",
            Role::Cell => "gridcell",
            _ => "paragraph",
        },
        name: node.label().or(node.value()).unwrap_or_default().into(),
        place: [
            bounds.x0 + f64::from(origin.x),
            bounds.y0 + f64::from(origin.y),
            bounds.width(),
            bounds.height(),
        ]
        .map(|it| it as i32),
        is_pressed: node.toggled().map(|it| it == Toggled::True),
        is_disabled: node.is_disabled(),
        is_live: node.live() == Some(Live::Polite),
        is_focused,
        range: range[0].map(|_| range.map(Option::unwrap_or_default)),
    }
}
