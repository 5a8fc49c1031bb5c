//! Text in the current language, at the size that the player has asked for.

use bevy::prelude::*;

use super::{ScaledAtlas, Ui, UiMetrics, Widget, widget::Content};
use crate::{i18n::Wording, platform};

impl Ui<'_> {
    fn lettering(
        &self,
        wording: impl Wording,
        font: &Handle<Font>,
        size: f32,
        wraps: bool,
    ) -> Widget {
        let (words, color) = (self.localizer.say(wording), self.theme.colors.text);
        let font = TextFont {
            font: font.clone().into(),
            font_size: FontSize::Px(size),
            ..default()
        };
        let text = |words: String, wraps| {
            let linebreak = if wraps {
                LineBreak::WordOrCharacter
            } else {
                LineBreak::NoWrap
            };
            let layout = TextLayout {
                linebreak,
                ..default()
            };
            Widget {
                content: Content::Text(Text(words), font.clone(), TextColor(color), layout),
                ..Widget::column(0.0)
            }
        };
        if platform::HAS_SYSTEM_FONTS || self.fonts.have_all(&words) {
            return text(words, wraps);
        }
        let pieces = pieces(&words).into_iter().map(|piece| {
            let (letters, height) = (
                piece.trim_end().to_string(),
                1.2 * size * self.metrics.scale,
            );
            let space = if letters.len() < piece.len() {
                size / 4.0
            } else {
                0.0
            };
            let widget = match self.fonts.have_all(&letters) {
                true => text(letters, false),
                false => Widget {
                    content: Content::Drawn(Drawn {
                        letters,
                        height,
                        color,
                    }),
                    ..Widget::column(0.0)
                },
            };
            Widget::row(0.0)
                .style(|node| node.margin.right = px(space))
                .with(widget)
        });
        Widget::row(0.0).when(wraps, Widget::wrap).with_all(pieces)
    }

    fn prose(&self, wording: impl Wording, font: &Handle<Font>, size: f32) -> Widget {
        self.lettering(wording, font, size * self.metrics.text_scale, true)
    }

    /// It keeps to one line, unless the player has made it larger than it was laid out for.
    fn label(&self, wording: impl Wording, font: &Handle<Font>, size: f32) -> Widget {
        let scale = self.metrics.label_scale;
        // What is large already need not grow as much.
        let grown = size + size.min(16.0) * (scale - 1.0);
        (self.lettering(wording, font, grown, scale > 1.0)).when(scale > 1.0, Widget::shrink)
    }

    /// Running text, which wraps.
    pub fn text(&self, wording: impl Wording) -> Widget {
        self.prose(
            wording,
            &self.fonts.regular,
            if self.metrics.is_small() { 15.0 } else { 16.0 },
        )
    }

    /// Running text that is the point of its screen.
    pub fn large_text(&self, wording: impl Wording) -> Widget {
        self.prose(
            wording,
            &self.fonts.bold,
            if self.metrics.is_small() { 15.0 } else { 19.0 },
        )
    }

    /// Small, secondary text, which wraps.
    pub fn note(&self, wording: impl Wording) -> Widget {
        self.prose(wording, &self.fonts.regular, 14.0)
            .tint(self.theme.colors.muted)
    }

    /// Small text on one line.
    pub fn caption(&self, wording: impl Wording) -> Widget {
        self.label(wording, &self.fonts.regular, 13.0)
            .tint(self.theme.colors.muted)
    }

    /// Bold text on one line.
    pub fn bold(&self, wording: impl Wording, size: f32) -> Widget {
        self.label(wording, &self.fonts.bold, size)
    }

    /// Bold text in a box of a fixed size, which therefore never grows.
    pub fn fixed(&self, wording: impl Wording, size: f32) -> Widget {
        self.lettering(wording, &self.fonts.bold, size, false)
    }
}

/// The parts of `words` between which a line may break.
fn pieces(words: &str) -> Vec<&str> {
    const FIRST_IDEOGRAPH: char = '\u{2e80}';
    const LONGEST: usize = 20;
    let mut length = 0;
    let ends_a_piece = |letter: char| {
        let ends = letter.is_whitespace() || letter >= FIRST_IDEOGRAPH || length == LONGEST;
        length = if ends { 0 } else { length + 1 };
        ends
    };
    words.split_inclusive(ends_a_piece).collect()
}

/// A page has no access to the system's fonts, so the browser draws what ours lack, such as the name
/// of a file or a player.
#[derive(Component, Clone, PartialEq)]
pub(super) struct Drawn {
    pub letters: String,
    /// Of the line, in physical pixels.
    height: f32,
    pub color: Color,
}

impl Drawn {
    pub fn show(self, entity: &mut EntityWorldMut) {
        if entity.get() == Some(&self) {
            return;
        }
        let (size, pixels) =
            platform::draw_text(&self.letters, self.height).unwrap_or((UVec2::ONE, vec![0; 4]));
        let picture = ScaledAtlas::picture(size, pixels.as_chunks().0.to_vec());
        let image = entity.resource_mut::<Assets<Image>>().add(picture);
        let size = size.as_vec2() / entity.resource::<UiMetrics>().scale;
        let node = Node {
            width: px(size.x),
            height: px(size.y),
            ..default()
        };
        entity.insert((ImageNode::new(image).with_color(self.color), node, self));
    }
}
