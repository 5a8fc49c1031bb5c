//! Pictures and containers in the current theme.

use bevy::{ecs::system::SystemParam, input_focus::InputFocusVisible, prelude::*};

use super::{
    Action, HitMap, Icon, Kind, Region, ScaledAtlas, Scroll, Shortcut, Theme, Toasts, Trail,
    UiInteraction, UiMetrics, Widget, atlas::UiAtlases, widget::Content,
};
use crate::{assets::Fonts, i18n::Localizer, settings::Settings};

#[derive(SystemParam)]
pub struct Ui<'w> {
    pub theme: Res<'w, Theme>,
    pub metrics: Res<'w, UiMetrics>,
    pub localizer: Res<'w, Localizer>,
    pub settings: Res<'w, Settings>,
    pub interaction: Res<'w, UiInteraction>,
    pub trail: Res<'w, Trail>,
    pub(super) toasts: Res<'w, Toasts>,
    pub(super) hit_map: Res<'w, HitMap>,
    pub(super) focus_visible: Res<'w, InputFocusVisible>,
    scroll: Res<'w, Scroll>,
    pub(super) fonts: Res<'w, Fonts>,
    atlases: Res<'w, UiAtlases>,
}

impl Ui<'_> {
    pub fn picture(&self, atlas: &ScaledAtlas, index: u8, side: f32) -> Widget {
        let picture = ImageNode::new(atlas.image.clone()).with_rect(atlas.rect(index));
        // A whole number of pixels, like the atlas.
        let side = px((side * self.metrics.scale).round() / self.metrics.scale);
        Widget {
            content: Content::Picture(picture),
            ..Widget::column(0.0)
        }
        .size(side, side)
    }

    pub fn icon(&self, icon: Icon, color: Color) -> Widget {
        self.picture(&self.atlases.icons, icon as u8, UiAtlases::ICON)
            .tint(color)
    }

    pub fn small_icon(&self, icon: Icon, color: Color) -> Widget {
        self.picture(&self.atlases.icons, icon as u8, 16.0)
            .tint(color)
    }

    /// A frame of the theme's own atlas.
    pub fn themed_picture(&self, index: u8) -> Widget {
        self.picture(&self.atlases.themed, index, UiAtlases::THEMED)
    }

    pub fn small_themed_picture(&self, index: u8) -> Widget {
        self.picture(&self.atlases.small_themed, index, UiAtlases::SMALL_THEMED)
    }

    /// A frame with a fifth cut from each side.
    pub fn slim_themed_picture(&self, index: u8) -> Widget {
        let (atlas, scale) = (&self.atlases.themed, self.metrics.scale);
        let mut rect = atlas.rect(index);
        let spare = (rect.width() / 5.0).floor();
        (rect.min.x, rect.max.x) = (rect.min.x + spare, rect.max.x - spare);
        let content = Content::Picture(ImageNode::new(atlas.image.clone()).with_rect(rect));
        Widget {
            content,
            ..Widget::column(0.0)
        }
        .size(px(rect.width() / scale), px(rect.height() / scale))
    }

    pub fn mascot(&self, pose: u8, is_large: bool) -> Widget {
        let size = usize::from(is_large);
        self.picture(&self.atlases.mascots[size], pose, UiAtlases::MASCOTS[size])
    }

    /// Whether the mouse is worth a mention. On a touchscreen it is once one has been used, and so are keys.
    pub fn has_mouse(&self) -> bool {
        !self.metrics.is_touchscreen || self.interaction.has_used_mouse
    }

    pub fn has_keys(&self) -> bool {
        !self.metrics.is_touchscreen || self.interaction.has_used_keys
    }

    /// Gives `widget` the theme's corners and edge.
    pub fn edged(&self, widget: Widget, sunken: bool) -> Widget {
        let (theme, dark) = (&self.theme, self.theme.colors.border);
        let mut widget = widget.round(theme.corner).border(theme.outline, dark);
        if theme.retro {
            let (top, bottom) = if sunken {
                (dark, Color::WHITE)
            } else {
                (Color::WHITE, dark)
            };
            widget.border = BorderColor {
                top,
                left: top,
                bottom,
                right: bottom,
            };
        }
        widget
    }

    pub fn card(&self, content: Widget) -> Widget {
        self.edged(content.fill(self.theme.colors.panel).pad(14.0, 12.0), false)
    }

    /// A centred column, `width` wide at most, that scrolls if it is too tall. A toast has room below it.
    pub fn scroller(&self, width: f32, content: Widget) -> Widget {
        let pad = if self.metrics.is_small() { 12.0 } else { 20.0 };
        let viewport = Widget::column(0.0)
            .cover()
            .region(Region::Scroller)
            .style(|node| {
                node.overflow = Overflow::scroll_y();
                node.align_items = AlignItems::Center;
            });
        let content = content.width_up_to(width + 2.0 * pad).pad(pad, pad);
        let view = Widget::spacer()
            .with(viewport.with(content))
            .with_all(self.scrollbar());
        Widget::spacer().with(view).with(self.toast())
    }

    /// A column that scrolls only if its parent has too little height for it.
    pub fn scrolling(&self, content: Widget) -> Widget {
        let may_shrink = |node: &mut Node| (node.flex_shrink, node.min_height) = (1.0, px(0));
        let viewport = (Widget::column(0.0).region(Region::Scroller))
            .style(may_shrink)
            .style(|node| node.overflow = Overflow::scroll_y());
        let bar = self.scrollbar();
        let viewport = viewport.when(bar.is_some(), |it| {
            it.style(|node| node.padding.right = px(10))
        });
        (Widget::column(0.0).style(may_shrink))
            .with(viewport.with(content))
            .with_all(bar)
    }

    fn scrollbar(&self) -> Option<Widget> {
        let Scroll { offset, most } = *self.scroll;
        let view = self.hit_map.scroller.filter(|_| most > 0.0)?.height();
        let share = |pixels: f32| percent(100.0 * pixels / (view + most));
        let thumb = (Widget::column(0.0)
            .fill(self.theme.colors.muted.with_alpha(0.6))
            .round(3.0))
        .size(px(6), share(view))
        .float(|node| (node.top, node.right) = (share(offset), px(3)));
        let drag = Action::new(Kind::Scrollbar, move |world, fraction| {
            let offset = fraction * (view + most) - view / 2.0;
            world.resource_mut::<Scroll>().offset = offset.clamp(0.0, most);
        });
        // A finger drags the page itself.
        let bar = match self.metrics.is_small() {
            true => Widget::column(0.0),
            false => self.control(drag, "scroll-bar", Kind::Scrollbar),
        };
        Some(
            bar.size(px(16), percent(100))
                .float(|node| node.right = px(0))
                .with(thumb),
        )
    }

    /// The tip of the control under the pointer, or of the one that the keys have reached.
    pub fn tooltip(&self) -> Option<Widget> {
        const WIDTH: f32 = 300.0;
        let interaction = &self.interaction;
        let focused = interaction
            .focused
            .as_ref()
            .filter(|_| self.focus_visible.0);
        let hovered = (interaction.hovered.as_ref())
            .filter(|_| !interaction.withholds_tip && interaction.hovered != interaction.fired);
        let target = self.hit_map.find(focused.or(hovered))?;
        let key = target.shortcuts.iter().find_map(|shortcut| match shortcut {
            Shortcut::Key(command) => self.settings.keys.keys(*command).first().copied(),
            Shortcut::Back => Some("Esc"),
            Shortcut::Default => None,
        });
        // A pad scrolls a page from its Back button, whose tip would stay over the text.
        if interaction.uses_pad && target.shortcuts.contains(&Shortcut::Back) {
            return None;
        }
        let key = key.filter(|_| self.has_keys() && !interaction.uses_pad);
        let tip = target.tip.clone()? + &key.map_or(String::new(), |key| format!("  ·  {key}"));

        let (colors, UiMetrics { size, scale, .. }) = (&self.theme.colors, *self.metrics);
        let (min, max) = (target.rect.min / scale, target.rect.max / scale);
        let wanted = (min.x + max.x - WIDTH) / 2.0;
        let left = wanted.min(size.x - WIDTH - 6.0).max(6.0);
        // Near an edge, the bubble lines up with its control as well as it can.
        let justify = match left - wanted {
            60.0.. => JustifyContent::Start,
            ..-60.0 => JustifyContent::End,
            _ => JustifyContent::Center,
        };
        let bubble = (Widget::row(0.0)
            .fill(colors.text)
            .round(self.theme.corner / 2.0))
        .pad(10.0, 6.0)
        .shrink()
        .with(self.note(tip).tint(colors.background).shrink());
        Some(Widget::row(0.0).with(bubble).float(|node| {
            (node.left, node.width, node.justify_content) = (px(left), px(WIDTH), justify);
            match min.y < size.y / 3.0 {
                true => node.top = px(max.y + 6.0),
                false => node.bottom = px(size.y - min.y + 6.0),
            }
        }))
    }
}
