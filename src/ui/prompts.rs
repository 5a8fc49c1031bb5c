//! While a gamepad is in use, each control that one of its buttons fires wears that button's name.

use bevy::prelude::*;

use super::{Shortcut, Target, Ui, Widget};
use crate::settings::keys::{Command, PAD, PadRole};

impl Ui<'_> {
    pub(super) fn pad_prompts(&self) -> Vec<Widget> {
        if !self.interaction.uses_pad {
            return Vec::new();
        }
        let target = |role| match role {
            PadRole::Command(Command::Reveal) => self.hit_map.focus(&self.interaction),
            PadRole::Command(command) => self.hit_map.with_shortcut(Shortcut::Key(command)),
            PadRole::Back => self.hit_map.with_shortcut(Shortcut::Back),
            _ => None,
        };
        let is_in_view = |it: &&Target| {
            !it.scrolls
                || self
                    .hit_map
                    .scroller
                    .is_some_and(|view| view.contains(it.rect.min))
        };
        PAD.into_iter()
            .filter_map(|(_, name, role)| Some(self.prompt(name, target(role).filter(is_in_view)?)))
            .collect()
    }

    fn prompt(&self, name: &str, target: &Target) -> Widget {
        let (colors, scale) = (&self.theme.colors, self.metrics.scale);
        let badge = (Widget::row(0.0).centre().at_least(18.0, 18.0))
            .pad(4.0, 0.0)
            .round(9.0)
            .fill(colors.text)
            .with(self.fixed(name.to_string(), 11.0).tint(colors.background));
        if name.len() == 1 {
            let corner = (target.rect.min / scale - 4.0).max(Vec2::ONE);
            return badge.float(|node| (node.left, node.top) = (px(corner.x), px(corner.y)));
        }
        // On the corner, a word would cover the icon and seem to belong to the neighbour.
        (Widget::row(0.0).centre().with(badge)).float(|node| {
            (node.left, node.top) = (
                px(target.rect.min.x / scale),
                px(target.rect.max.y / scale - 8.0),
            );
            node.width = px(target.rect.width() / scale);
        })
    }
}
