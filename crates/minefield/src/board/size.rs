//! A grid with a number of mines, and the named ones.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Error, Grid, refusal};

/// A grid and how many mines it holds. It is written `WxH/MINES`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Size {
    grid: Grid,
    mines: u16,
}

impl Size {
    /// A size with at least one mine and one safe cell.
    pub fn new(width: usize, height: usize, mines: usize) -> Result<Self, Error> {
        let grid = Grid::new(width, height)?;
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
        Preset::ALL.iter().copied().find(|it| it.size() == self)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.grid, self.mines)
    }
}

impl FromStr for Size {
    type Err = Error;

    /// Reads `WxH/MINES` or a preset's name.
    fn from_str(text: &str) -> Result<Self, Error> {
        let tidy = text.split_whitespace().collect::<String>().to_lowercase();
        if let Some(preset) = Preset::ALL.iter().find(|preset| preset.name() == tidy) {
            return Ok(preset.size());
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
            Some([width, height, mines]) => Self::new(width, height, mines),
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

            /// Its grid and mines.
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

impl Preset {
    /// The names of all, as a list to show.
    #[doc(hidden)]
    pub fn names() -> String {
        Vec::from_iter(Self::ALL.iter().map(|it| it.name())).join(", ")
    }
}
