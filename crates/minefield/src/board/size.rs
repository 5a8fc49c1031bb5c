//! A grid with a number of mines, and the named ones.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::grid_name::Prefix;
use crate::{Error, Grid, Shape, refusal};

/// A grid and how many mines it holds. It is written `WxH/MINES`, after any shape: `hex-9x10/12`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Size {
    grid: Grid,
    mines: u16,
}

impl Size {
    /// A size of plain squares, with at least one mine and one safe cell.
    pub fn new(width: usize, height: usize, mines: usize) -> Result<Self, Error> {
        Self::on(Grid::new(width, height)?, mines)
    }

    /// The same for any grid.
    pub fn on(grid: Grid, mines: usize) -> Result<Self, Error> {
        let most = grid.area() - 1;
        if !(1..=most).contains(&mines) {
            let grid = grid.to_string();
            return Err(refusal!(
                InvalidSize,
                "error-mines",
                grid = grid,
                most = most,
                mines = mines
            ));
        }
        let mines = mines as u16;
        Ok(Self { grid, mines })
    }

    /// The columns and rows.
    #[inline]
    pub const fn grid(self) -> Grid {
        self.grid
    }

    /// The number of mines.
    pub const fn mines(self) -> usize {
        self.mines as usize
    }

    /// The number of cells without a mine.
    pub const fn safe_cells(self) -> usize {
        self.grid.area() - self.mines()
    }

    /// The preset of this size, if there is one.
    pub fn preset(self) -> Option<Preset> {
        let is_this = |it: &Preset| it.size_on(self.grid.shape()) == Some(self);
        Preset::ALL.iter().copied().find(is_this)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.grid, self.mines)
    }
}

impl FromStr for Size {
    type Err = Error;

    /// Reads `WxH/MINES` or a preset's name, after any shape: `hex-expert`.
    fn from_str(text: &str) -> Result<Self, Error> {
        let tidy = text.split_whitespace().collect::<String>().to_lowercase();
        let (prefix, tidy) = Prefix::split(&tidy)?;
        if let Some(preset) = Preset::ALL.iter().find(|preset| preset.name() == tidy) {
            let (name, shape) = (preset.name(), prefix.shape);
            return preset.size_on(shape).ok_or_else(|| {
                // A shape that cannot wrap should hear that first.
                let refusal = refusal!(
                    InvalidSize,
                    "error-no-preset",
                    preset = name,
                    shape = shape.to_string()
                );
                Grid::shaped(shape, 12, 12).err().unwrap_or(refusal)
            });
        }
        let numbers = || {
            let (grid, mines) = tidy.split_once('/')?;
            let (width, height) = grid.split_once(['x', '×'])?;
            Some([
                width.parse().ok()?,
                height.parse().ok()?,
                mines.parse().ok()?,
            ])
        };
        match numbers() {
            Some([width, height, mines]) => Self::on(prefix.grid(width, height)?, mines),
            None => Err(refusal!(
                Syntax,
                "error-size-syntax",
                text = Error::excerpt(text),
                presets = Preset::names()
            )),
        }
    }
}

impl TryFrom<String> for Size {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}

impl From<Size> for String {
    fn from(size: Size) -> Self {
        size.to_string()
    }
}

/// Makes [`Preset`] from one line for each.
macro_rules! presets {
    ($($(#[$doc:meta])* $preset:ident $name:literal $width:literal x $height:literal / $mines:literal)*) => {
        /// A named difficulty.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Preset {
            $(#[doc = concat!($width, " × ", $height, " with ", $mines, " mines.")] $(#[$doc])* $preset),*
        }

        impl Preset {
            /// Every preset, smallest first.
            pub const ALL: &[Self] = &[$(Self::$preset),*];

            /// Its grid and mines on plain squares.
            pub const fn size(self) -> Size {
                match self {
                    $(Self::$preset => Size { grid: Grid::preset($width, $height), mines: $mines }),*
                }
            }

            /// Its name on the command line.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$preset => $name),*
                }
            }
        }
    };
}

presets! {
    /// It is the beginners' board of tournaments.
    Mini "mini" 8 x 8 / 10
    Beginner "beginner" 9 x 9 / 10
    Intermediate "intermediate" 16 x 16 / 40
    Expert "expert" 30 x 16 / 99
    Master "master" 30 x 16 / 170
}

/// The columns, rows and mines of Beginner, Intermediate and Expert on other shapes. docs/shapes.md says how the mines
/// were chosen.
#[rustfmt::skip]
const ON_OTHER_SHAPES: [(Shape, [[usize; 3]; 3]); 5] = [
    (Shape::HEX, [[9, 10, 12], [16, 16, 42], [30, 16, 97]]),
    (Shape::TRIANGLE, [[12, 8, 11], [22, 12, 42], [40, 12, 109]]),
    (Shape::SQUARE.wrapping(true), [[9, 9, 12], [16, 16, 58], [30, 16, 128]]),
    (Shape::HEX.wrapping(true), [[9, 10, 17], [16, 16, 57], [30, 16, 122]]),
    (Shape::TRIANGLE.wrapping(true), [[12, 8, 22], [22, 12, 70], [40, 12, 142]]),
];

impl Preset {
    /// Its size on `shape`. Mini and Master are only for plain squares, and only built-in shapes that can wrap have any.
    pub fn size_on(self, shape: Shape) -> Option<Size> {
        if shape == Shape::SQUARE {
            return Some(self.size());
        }
        let place = [Self::Beginner, Self::Intermediate, Self::Expert]
            .iter()
            .position(|&it| it == self)?;
        let [width, height, mines] = ON_OTHER_SHAPES.iter().find(|it| it.0 == shape)?.1[place];
        Size::on(Grid::shaped(shape, width, height).ok()?, mines).ok()
    }

    /// The names of all, as a list to show.
    #[doc(hidden)]
    pub fn names() -> String {
        Vec::from_iter(Self::ALL.iter().map(|it| it.name())).join(", ")
    }
}
