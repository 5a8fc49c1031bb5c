//! How hard the logic of a no-guess board is.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Error, Shape, Size, refusal, text::Phrase};

/// What a no-guess board asks of its player. [`Grader`](crate::generator::Grader) counts the steps.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Grade {
    /// Nothing more than that logic clears it.
    #[default]
    Any,
    /// One number at a time is enough.
    Easy,
    /// It often takes two numbers, and never more.
    Medium,
    /// It sometimes takes three to five numbers, or the count of mines.
    Hard,
    /// It often takes three to nine numbers, or the count of mines.
    Fiendish,
}

impl Grade {
    /// Every grade. Stored formats number them in this order.
    pub const ALL: &[Self] = &[
        Self::Any,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Fiendish,
    ];

    /// As the command line has it.
    pub fn name(self) -> &'static str {
        ["any", "easy", "medium", "hard", "fiendish"][self as usize]
    }

    /// As people read it.
    #[doc(hidden)]
    pub fn title(self) -> Phrase {
        Phrase::new(format!("grade-{}", self.name()))
    }

    /// What to try next when no board of this grade and `size` is found.
    pub(crate) fn nearest(self, size: Size) -> Self {
        // A sparser or larger board is seldom stuck for two numbers.
        let suits_medium = 7 * size.mines() >= size.grid().area() && Self::Hard.is_sought_on(size);
        match self {
            Self::Fiendish if Self::Hard.is_sought_on(size) => Self::Hard,

            Self::Easy | Self::Hard | Self::Fiendish if suits_medium => Self::Medium,
            _ => Self::Any,
        }
    }

    /// Whether a set-up offers it. On plain squares that is every grade, and elsewhere those that deal at once.
    pub fn is_offered_on(self, size: Size) -> bool {
        self <= Self::Easy
            || size.grid().is_plain()
            || self <= Self::Hard && size.grid().shape().wrapping(false) != Shape::HEX
    }

    /// This grade if it is offered on `size`, and otherwise the nearest easier one that is.
    pub fn offered_on(self, size: Size) -> Self {
        let mut offered = Self::ALL
            .iter()
            .copied()
            .filter(|it| it.is_offered_on(size));
        offered.rfind(|&it| it <= self).unwrap_or(Self::Any)
    }

    /// Each deep step needs the whole board to be stuck. A larger one has too many ways on, and no board has
    /// room for many more than Master’s.
    pub(crate) fn is_sought_on(self, size: Size) -> bool {
        self < Self::Hard || (size.grid().area() <= 1024 && self.least_steps(size) <= 17)
    }

    /// The fewest pair steps for Medium, and the fewest deep steps above it.
    pub(crate) fn least_steps(self, size: Size) -> usize {
        match self {
            Self::Any | Self::Easy => 0,
            Self::Medium => (size.mines() / 20).max(1),
            Self::Hard => (size.mines() / 30).max(1),
            Self::Fiendish => (size.mines() / 10).max(2),
        }
    }

    /// The most numbers in the coach's hint at a deep step.
    pub(crate) fn most_numbers(self) -> usize {
        if self == Self::Fiendish { 9 } else { 5 }
    }
}

impl FromStr for Grade {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        (Self::ALL.iter().copied())
            .find(|it| it.name().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| refusal!(Syntax, "error-unknown-grade", text = Error::excerpt(text)))
    }
}
