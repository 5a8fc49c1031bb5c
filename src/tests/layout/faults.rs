//! What can be wrong with a screen that has been laid out.

use bevy::{a11y::AccessibilityNode, prelude::*, text::TextLayoutInfo};

use crate::ui::{Control, HitMap, Kind, Region, Target};

fn holds(outer: Rect, inner: Rect) -> bool {
    outer.inflate(1.5).union(inner) == outer.inflate(1.5)
}

pub fn overlap(one: Rect, other: Rect) -> bool {
    one.intersect(other).size().min_element() > 1.5
}

/// What scrolls may be anywhere above or below.
fn bounds(window: Vec2, scrolls: bool) -> Rect {
    let reach = Vec2::Y * if scrolls { 1e6 } else { 0.0 };
    Rect::from_corners(-reach, window + reach)
}

pub fn faults_of_controls(hit_map: &HitMap, window: Vec2) -> Vec<String> {
    let seen = |it: &Target| {
        hit_map
            .scroller
            .filter(|_| it.scrolls)
            .map_or(it.rect, |view| it.rect.intersect(view))
    };
    let targets = Vec::from_iter(
        hit_map
            .targets
            .iter()
            .filter(|it| !matches!(it.kind, Kind::Scrollbar | Kind::Backdrop)),
    );
    let mut faults = Vec::new();
    for (index, target) in targets.iter().enumerate() {
        let name = &target.name;
        faults.extend(
            (target.rect.size().min_element() < 43.5).then(|| format!("{name} is too small")),
        );
        faults.extend(
            (!holds(bounds(window, target.scrolls), target.rect))
                .then(|| format!("{name} sticks out")),
        );
        for other in &targets[..index] {
            let is_on_card = other.kind == Kind::Explanation && holds(other.rect, target.rect);
            let collides = match target.scrolls == other.scrolls {
                true => overlap(target.rect, other.rect),
                false => overlap(seen(target), seen(other)),
            };
            faults.extend((other.action == target.action).then(|| format!("{name} has a twin")));
            faults
                .extend((collides && !is_on_card).then(|| format!("{name} is on {}", other.name)));
        }
    }
    faults
}

/// Whether the accessibility tree has `text`, in its own node or in that of one of its `parents`.
fn is_heard(world: &World, text: &str, parents: &[Entity]) -> bool {
    let node = |&it: &Entity| {
        world
            .get::<AccessibilityNode>(it)
            .filter(|it| !it.is_hidden())
    };
    // A counter is padded with zeros.
    let text = text.trim_start_matches('0').to_lowercase();
    let words = parents
        .iter()
        .filter_map(node)
        .flat_map(|it| [it.label(), it.value()]);
    // The coach's own node may name by row and column what its text points at.
    node(&parents[0]).is_some_and(|it| it.value().is_some())
        || words.flatten().any(|it| it.to_lowercase().contains(&text))
}

pub fn faults_of_texts(world: &mut World, window: Vec2) -> Vec<String> {
    let mut texts = world.query::<(Entity, &Text, &TextLayoutInfo)>();
    let rect_of = |entity: Entity| {
        let (node, place) = world
            .entity(entity)
            .components::<(&ComputedNode, &UiGlobalTransform)>();
        Rect::from_center_size(place.translation, node.size)
    };
    let (mut faults, mut placed) = (Vec::new(), Vec::<(Rect, bool, &str)>::new());
    for (entity, Text(text), laid_out) in texts.iter(world) {
        let parents = Vec::from_iter(std::iter::successors(Some(entity), |&it| {
            world.get::<ChildOf>(it).map(ChildOf::parent)
        }));
        let is_in = |region| parents.iter().any(|&it| world.get(it) == Some(&region));
        if is_in(Region::Inert) {
            continue;
        }
        let scrolls = is_in(Region::Scroller);
        let is_a_box = |&&it: &&Entity| {
            world.get::<Control>(it).is_some()
                || world
                    .get::<BackgroundColor>(it)
                    .is_some_and(|it| it.0 != Color::NONE)
        };
        let rect = rect_of(entity);
        let is_id = text.len() > 3
            && text.contains('-')
            && text.chars().all(|it| it.is_ascii_lowercase() || it == '-');
        // The space at which a line breaks may hang over its end.
        let slack = Vec2::new(0.3 * laid_out.size.y.min(40.0), 0.0) + 2.5;
        let checks = [
            (laid_out.size.cmpgt(rect.size() + slack).any(), "overflows"),
            (!holds(bounds(window, scrolls), rect), "sticks out"),
            (
                (parents.iter())
                    .take_while(|&&it| world.get(it) != Some(&Region::Scroller))
                    .filter(is_a_box)
                    .any(|&it| !holds(rect_of(it), rect)),
                "spills out of its box",
            ),
            (is_id || text.contains("{$"), "is not translated"),
            (!is_heard(world, text, &parents), "is not spoken"),
        ];
        faults.extend(
            checks
                .iter()
                .filter(|it| it.0)
                .map(|it| format!("“{text}” {}", it.1)),
        );
        let beneath = placed
            .iter()
            .filter(|it| it.1 == scrolls && overlap(it.0, rect));
        faults.extend(beneath.map(|it| format!("“{text}” is on “{}”", it.2)));
        placed.push((rect, scrolls, text));
    }
    faults
}
