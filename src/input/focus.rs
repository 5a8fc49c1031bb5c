//! Moves the focus among the controls, in the order that Bevy's navigation gives.

use bevy::{
    input_focus::{
        InputFocus,
        directional_navigation::{AutoNavigationConfig, FocusableArea},
        navigator::find_best_candidate,
        tab_navigation::{NavAction, TabNavigation},
    },
    math::CompassOctant,
    prelude::*,
};

use super::controls::Controls;
use crate::ui::{Kind, Target};

impl Controls<'_> {
    /// Goes to the next or the previous stop. The board is one only while it is in play.
    pub fn tab(&mut self, order: &TabNavigation, way: NavAction, stops_at_board: bool) {
        let after = |here: Option<Entity>| {
            let here = here.map(InputFocus::from_entity).unwrap_or_default();
            order.navigate(&here, way).ok()
        };
        let mut next = after(self.hit_map.focused_entity(&self.interaction));
        if !stops_at_board && self.target_of(next).is_none() {
            next = after(next);
        }
        self.reach(self.target_of(next));
    }

    /// Goes to the nearest control in `direction`, or works the slider that has the focus.
    pub fn move_focus(&mut self, from: &Target, direction: Vec2) {
        if let Kind::Slider(range) = from.kind
            && direction.x != 0.0
        {
            let value = (range.value + range.step * direction.x).clamp(range.min, range.max);
            return self.act(from.action.clone(), value);
        }
        let lies_wholly_that_way = |to: &&Target| {
            let offset = to.rect.center() - from.rect.center();
            let gap = offset.abs() - to.rect.half_size() - from.rect.half_size();
            gap.dot(direction.abs()) >= -1.0 && to.takes_focus() && (to.scrolls || !from.scrolls)
        };
        let area = |it: &Target| FocusableArea {
            entity: it.entity,
            position: it.rect.center(),
            size: it.rect.size(),
        };
        let candidates = self.hit_map.targets.iter().filter(lies_wholly_that_way);
        let config = AutoNavigationConfig {
            // Sideways, the focus keeps to its row.
            min_alignment_factor: direction.x.abs() * f32::EPSILON,
            ..default()
        };
        let octant = CompassOctant::from(Dir2::new_unchecked(direction * Vec2::new(1.0, -1.0)));
        let nearest = find_best_candidate(
            &area(from),
            octant,
            &Vec::from_iter(candidates.map(area)),
            &config,
        );
        if nearest.is_none() {
            // Text with no control in it is still there to be read.
            self.scroll.by(direction.y * 80.0 * self.metrics.scale);
            self.show_focus();
        } else {
            self.reach(self.target_of(nearest));
        }
    }

    pub fn target_of(&self, entity: Option<Entity>) -> Option<Target> {
        (self.hit_map.targets.iter())
            .find(|it| Some(it.entity) == entity)
            .cloned()
    }

    /// Focuses `target`, or else the board, and shows it.
    pub fn reach(&mut self, target: Option<Target>) {
        if let (Some(target), Some(view)) = (
            target.as_ref().filter(|it| it.scrolls),
            self.hit_map.scroller,
        ) {
            let rect = target.rect.inflate(48.0 * self.metrics.scale);
            self.scroll
                .by((rect.min.y - view.min.y).min(0.0) + (rect.max.y - view.max.y).max(0.0));
        }
        self.focus(target.as_ref());
        self.show_focus();
        // Scrolling moves the controls, so the next key waits to see where they are.
        self.due.is_stale = true;
    }
}
