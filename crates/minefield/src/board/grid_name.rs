//! A grid as text: `30x16`, `hex-wrap-10x10`, or with holes, `square-holes080-3x3`.

use std::{fmt, str::FromStr};

use super::shape::form::HOLE;
use crate::{Error, Grid, Shape, refusal};

const HOLES: &str = "holes";

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.is_plain() {
            write!(f, "{}-", self.shape())?;
        }
        if let Some(form) = self.holed() {
            f.write_str(HOLES)?;
            for four in form.indices.chunks(4) {
                let bits = four.iter().zip([8, 4, 2, 1]).filter(|it| *it.0 == HOLE);
                write!(f, "{:x}", bits.map(|it| it.1).sum::<u8>())?;
            }
            f.write_str("-")?;
        }
        write!(f, "{}x{}", self.width(), self.height())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// What comes before the columns and rows in the name of a grid: its shape, and its holes as a bitmap in hex.
#[derive(Default)]
pub(crate) struct Prefix<'a> {
    pub shape: Shape,
    holes: Option<&'a str>,
}

impl<'a> Prefix<'a> {
    /// The prefix of `text`, which is in lower case, and what follows it.
    pub fn split(text: &'a str) -> Result<(Self, &'a str), Error> {
        let (Some((prefix, rest)), true) =
            (text.rsplit_once('-'), text.starts_with(char::is_alphabetic))
        else {
            return Ok((Self::default(), text));
        };
        let with_holes = prefix
            .rsplit_once('-')
            .and_then(|(shape, last)| Some((shape, last.strip_prefix(HOLES)?)));
        let (shape, holes) = with_holes.unzip();
        let shape = Shape::from_str(shape.unwrap_or(prefix))?;
        Ok((Self { shape, holes }, rest))
    }

    /// Whether `word` is a part of a prefix that follows the tiling's name.
    pub fn is_later_word(word: &str) -> bool {
        word == "wrap" || word.starts_with(HOLES)
    }

    pub fn grid(&self, width: usize, height: usize) -> Result<Grid, Error> {
        let grid = Grid::shaped(self.shape, width, height)?;
        let Some(holes) = self.holes else {
            return Ok(grid);
        };
        let digits: Option<Vec<_>> = holes.chars().map(|it| it.to_digit(16)).collect();
        let digits = digits.filter(|it| it.len() == grid.area().div_ceil(4));
        let digits = digits.ok_or_else(|| refusal!(Syntax, "error-holes"))?;
        let is_hole = |index: &usize| digits[index / 4] & (8 >> (index % 4)) != 0;
        grid.with_holes((0..grid.area()).filter(is_hole).map(|it| grid.cell(it)))
    }
}

impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let tidy = text.split_whitespace().collect::<String>().to_lowercase();
        let (prefix, sides) = Prefix::split(&tidy)?;
        let numbers =
            (sides.split_once(['x', '×'])).and_then(|it| it.0.parse().ok().zip(it.1.parse().ok()));
        let (width, height) = numbers
            .ok_or_else(|| refusal!(Syntax, "error-grid-syntax", text = Error::excerpt(text)))?;
        prefix.grid(width, height)
    }
}
