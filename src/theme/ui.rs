//! Text, pictures and containers in the current theme and language.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Attention, Frame, Icon, Kind, Part, Scroll, Sheet, Shortcut, Surface, Theme, Widget,
    sheet::Sheets, widget::Content,
};
use crate::{
    action::Action,
    assets::Fonts,
    settings::Settings,
    window::Space,
    words::{Wording, Words},
};

#[derive(SystemParam)]
pub struct Ui<'w> {
    pub theme: Res<'w, Theme>,
    pub space: Res<'w, Space>,
    pub words: Res<'w, Words>,
    pub settings: Res<'w, Settings>,
    pub attention: Res<'w, Attention>,
    pub(super) surface: Res<'w, Surface>,
    scroll: Res<'w, Scroll>,
    fonts: Res<'w, Fonts>,
    sheets: Res<'w, Sheets>,
}

impl Ui<'_> {
    fn lettering(
        &self,
        wording: impl Wording,
        font: &Handle<Font>,
        size: f32,
        linebreak: LineBreak,
    ) -> Widget {
        let font = TextFont {
            font: font.clone().into(),
            font_size: FontSize::Px(size),
            ..default()
        };
        let (text, color) = (
            Text(self.words.say(wording)),
            TextColor(self.theme.colors.text),
        );
        let content = Content::Text(
            text,
            font,
            color,
            TextLayout {
                linebreak,
                ..default()
            },
        );
        Widget {
            content,
            ..Widget::column(0.0)
        }
    }

    /// Running text, which wraps.
    pub fn text(&self, wording: impl Wording) -> Widget {
        let size = if self.space.is_small() { 15.0 } else { 16.0 };
        self.lettering(
            wording,
            &self.fonts.regular,
            size,
            LineBreak::WordOrCharacter,
        )
    }

    /// Running text that is the point of its screen.
    pub fn large_text(&self, wording: impl Wording) -> Widget {
        let size = if self.space.is_small() { 15.0 } else { 19.0 };
        self.lettering(wording, &self.fonts.bold, size, LineBreak::WordOrCharacter)
    }

    /// Small, secondary text, which wraps.
    pub fn note(&self, wording: impl Wording) -> Widget {
        (self.lettering(
            wording,
            &self.fonts.regular,
            14.0,
            LineBreak::WordOrCharacter,
        ))
        .tint(self.theme.colors.muted)
    }

    /// Small text on one line.
    pub fn caption(&self, wording: impl Wording) -> Widget {
        (self.lettering(wording, &self.fonts.regular, 13.0, LineBreak::NoWrap))
            .tint(self.theme.colors.muted)
    }

    /// Bold text on one line.
    pub fn bold(&self, wording: impl Wording, size: f32) -> Widget {
        self.lettering(wording, &self.fonts.bold, size, LineBreak::NoWrap)
    }

    fn picture(&self, sheet: &Sheet, index: u8, side: f32) -> Widget {
        let picture = ImageNode::new(sheet.image.clone()).with_rect(sheet.rect(index));
        // A whole number of pixels, like the sheet.
        let side = px((side * self.space.scale).round() / self.space.scale);
        Widget {
            content: Content::Picture(picture),
            ..Widget::column(0.0)
        }
        .size(side, side)
    }

    pub fn icon(&self, icon: Icon, color: Color) -> Widget {
        self.picture(&self.sheets.icons, icon as u8, Sheets::ICON)
            .tint(color)
    }

    pub fn frame(&self, frame: Frame) -> Widget {
        self.picture(&self.sheets.tiles, frame.0, Sheets::TILE)
    }

    pub fn segment_digit(&self, digit: char) -> Widget {
        // A digit fills only the middle three fifths of its frame.
        let mut rect = self.sheets.tiles.rect(Frame::segments(digit).0);
        let spare = (rect.width() / 5.0).floor();
        (rect.min.x, rect.max.x) = (rect.min.x + spare, rect.max.x - spare);
        let content =
            Content::Picture(ImageNode::new(self.sheets.tiles.image.clone()).with_rect(rect));
        Widget {
            content,
            ..Widget::column(0.0)
        }
        .size(
            px(rect.width() / self.space.scale),
            px(rect.height() / self.space.scale),
        )
    }

    /// A cell as the board draws it, on a bit of the board's frame.
    pub fn tile(&self, tile: Frame, glyph: Option<Frame>) -> Widget {
        let glyph = glyph.map(|glyph| self.frame(glyph).float(|_| {}));
        let rim = Widget::column(0.0)
            .centre()
            .pad(3.0, 3.0)
            .round(self.theme.corner * 0.75);
        rim.fill(self.theme.colors.board)
            .with(self.frame(tile))
            .with_all(glyph)
    }

    pub fn logo(&self) -> Widget {
        self.picture(&self.sheets.logo, 0, Sheets::LOGO)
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

    /// A centred column, `width` wide at most, that scrolls if it is too tall.
    pub fn scroller(&self, width: f32, content: Widget) -> Widget {
        let pad = if self.space.is_small() { 12.0 } else { 20.0 };
        let viewport = Widget::column(0.0)
            .cover()
            .part(Part::Scroller)
            .style(|node| {
                node.overflow = Overflow::scroll_y();
                node.align_items = AlignItems::Center;
            });
        let content = content.width_up_to(width + 2.0 * pad).pad(pad, pad);
        Widget::spacer()
            .with(viewport.with(content))
            .with_all(self.scrollbar())
    }

    fn scrollbar(&self) -> Option<Widget> {
        let Scroll { offset, most } = *self.scroll;
        let view = self.surface.scroller.filter(|_| most > 0.0)?.height();
        let share = |pixels: f32| percent(100.0 * pixels / (view + most));
        let thumb = (Widget::column(0.0)
            .fill(self.theme.colors.muted.with_alpha(0.6))
            .round(3.0))
        .size(px(6), share(view))
        .float(|node| (node.top, node.right) = (share(offset), px(3)));
        let drag = Action::new("scroll", move |world, fraction| {
            let offset = fraction * (view + most) - view / 2.0;
            world.resource_mut::<Scroll>().offset = offset.clamp(0.0, most);
        });
        // A finger drags the page itself.
        let bar = match self.space.is_small() {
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
        let attention = &self.attention;
        let focused = attention.focused.as_ref().filter(|_| attention.keys_in_use);
        let target = self.surface.find(focused.or(attention.hovered.as_ref()))?;
        let key = target.shortcuts.iter().find_map(|shortcut| match shortcut {
            Shortcut::Key(command) => self.settings.keys.keys(*command).first().copied(),
            Shortcut::Back => Some("Esc"),
            Shortcut::Default => None,
        });
        let tip = target.tip.clone()? + &key.map_or(String::new(), |key| format!("  ·  {key}"));

        let (colors, Space { size, scale }) = (&self.theme.colors, *self.space);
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
