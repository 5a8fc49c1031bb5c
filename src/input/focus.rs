//! Works the controls of any screen with the keys alone.

use bevy::prelude::*;

use super::Router;
use crate::theme::{Kind, Target};

impl Router<'_> {
    /// Goes through the controls in reading order, and through the board while it is in play.
    pub(super) fn tab(&mut self) {
        let controls = self.surface.targets.iter().filter(|it| it.takes_focus());
        let mut stops: Vec<_> = controls
            .map(Some)
            .chain(self.is_playing().then_some(None))
            .collect();
        if self.keys.shift {
            stops.reverse();
        }
        let focus = self.surface.focus(&self.attention).map(|it| &it.action);
        let here = stops
            .iter()
            .position(|stop| stop.map(|it| &it.action) == focus);
        let next = stops.iter().cycle().nth(here.map_or(0, |index| index + 1));
        self.focus(next.copied().flatten().cloned());
    }

    pub(super) fn move_focus(&mut self, direction: Vec2) {
        let Some(from) = self.surface.focus(&self.attention).cloned() else {
            return self.tab();
        };
        if let Kind::Slider(range) = from.kind
            && direction.x != 0.0
        {
            let value = (range.value + range.step * direction.x).clamp(range.min, range.max);
            return self.act(from.action.clone(), value);
        }
        // The nearest control that lies wholly that way, by preference one in line with this one.
        let cost = |to: &Target| {
            let offset = to.rect.center() - from.rect.center();
            let gap = offset.abs() - to.rect.half_size() - from.rect.half_size();
            let (ahead, aside) = (gap.dot(direction.abs()), gap.dot(direction.abs().yx()));
            let is_that_way = ahead >= -1.0 && offset.dot(direction) > 0.0;
            let keeps_its_row = direction.x == 0.0 || aside < 0.0;
            (is_that_way && keeps_its_row && (to.scrolls || !from.scrolls))
                .then(|| ahead + aside.max(0.0) / 8.0 + offset.length() / 100.0)
        };
        let candidates = self.surface.targets.iter().filter(|it| it.takes_focus());
        let nearest = candidates
            .filter_map(|it| Some((cost(it)?, it)))
            .min_by(|a, b| a.0.total_cmp(&b.0));
        let nearest = nearest.map(|(_, target)| target.clone());
        if nearest.is_none() {
            // Text with no control in it is still there to be read.
            self.scroll.by(direction.y * 80.0 * self.space.scale);
            self.attention.keys_in_use = true;
        } else {
            self.focus(nearest);
        }
    }

    fn focus(&mut self, target: Option<Target>) {
        if let (Some(target), Some(view)) = (
            target.as_ref().filter(|it| it.scrolls),
            self.surface.scroller,
        ) {
            let rect = target.rect.inflate(48.0 * self.space.scale);
            self.scroll
                .by((rect.min.y - view.min.y).min(0.0) + (rect.max.y - view.max.y).max(0.0));
        }
        self.attention.focused = target.map(|it| it.control.action);
        (self.attention.keys_in_use, self.keys.is_typing) = (true, false);
        // Scrolling moves the controls, so the next key waits to see where they are.
        self.due.is_stale = true;
    }

    /// Edits the number that has the focus, and says whether `key` was for that.
    pub(super) fn type_into_number(&mut self, key: &str) -> bool {
        let Some(target) = self.surface.focus(&self.attention).cloned() else {
            return false;
        };
        let typed = match (target.kind, key, key.parse::<u32>()) {
            (Kind::Number(value), "Backspace", _) => value / 10,
            (Kind::Number(_), "Delete", _) => 0,
            (Kind::Number(value), _, Ok(digit)) if self.keys.is_typing => {
                (value * 10 + digit).min(99_999)
            }
            (Kind::Number(_), _, Ok(digit)) => digit,
            (Kind::Number(_), "Enter", _) => {
                self.attention.focused = None;
                return false;
            }
            _ => return false,
        };
        self.keys.is_typing = true;
        self.act(target.action.clone(), typed as f32);
        true
    }
}
