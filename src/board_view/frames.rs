//! The frames of a theme's atlas, on the board and in widgets.

use crate::ui::{Ui, Widget};

/// A frame of a theme's atlas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Frame(pub u8);

impl Frame {
    pub const COVERED: Self = Self(0);
    pub const HOVERED: Self = Self(1);
    pub const PRESSED: Self = Self(2);
    pub const OPEN: Self = Self(3);
    pub const EXPLODED: Self = Self(4);
    pub const FLAG: Self = Self(5);
    pub const QUESTION: Self = Self(6);
    pub const MINE: Self = Self(7);
    pub const WRONG_FLAG: Self = Self(16);
    pub const RING: Self = Self(17);
    pub const DASHED_RING: Self = Self(18);
    pub const DISC: Self = Self(19);
    pub const SPARK: Self = Self(20);
    pub const POINTER: Self = Self(21);
    pub const CHECK: Self = Self(22);
    pub const BLAST: Self = Self(23);
    pub const CALM_FACE: Self = Self(24);
    pub const TENSE_FACE: Self = Self(25);
    pub const WINNING_FACE: Self = Self(26);
    pub const LOSING_FACE: Self = Self(27);

    /// For a number that has counted down. It is the last in the atlas.
    pub const ZERO: Self = Self(43);
    /// The whole of a cell in white. Only tiles that are painted have it.
    pub const GLOW: Self = Self(u8::MAX);

    /// A zero shows nothing.
    pub fn number(number: u8) -> Option<Self> {
        match number {
            0 => None,
            1..=8 => Some(Self(7 + number)),
            _ => Some(Self(30 + number)),
        }
    }

    /// A segment digit. Anything else is the minus sign.
    pub fn segments(digit: char) -> Self {
        Self(28 + digit.to_digit(10).unwrap_or(10) as u8)
    }
}

impl Ui<'_> {
    pub fn frame(&self, frame: Frame) -> Widget {
        self.themed_picture(frame.0)
    }

    pub fn segment_digit(&self, digit: char) -> Widget {
        self.slim_themed_picture(Frame::segments(digit).0)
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
}
