//! A grid with a number of mines, and the named ones.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Error, Grid, phrase};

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
            return Err(phrase!("error-mines", grid = grid, most = most, mines = mines).into());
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
            None => Err(phrase!("error-size-syntax", text = Error::excerpt(text)).into()),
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

/// A named difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// 8 × 8 with 10 mines, the tournament beginner board.
    Mini,
    /// 9 × 9 with 10 mines.
    Beginner,
    /// 16 × 16 with 40 mines.
    Intermediate,
    /// 30 × 16 with 99 mines.
    Expert,
    /// 30 × 16 with 170 mines.
    Master,
}

impl Preset {
    /// Every preset, smallest first.
    pub const ALL: &[Self] = &[
        Self::Mini,
        Self::Beginner,
        Self::Intermediate,
        Self::Expert,
        Self::Master,
    ];

    /// Its grid and mines.
    pub const fn size(self) -> Size {
        let (width, height, mines) = match self {
            Self::Mini => (8, 8, 10),
            Self::Beginner => (9, 9, 10),
            Self::Intermediate => (16, 16, 40),
            Self::Expert => (30, 16, 99),
            Self::Master => (30, 16, 170),
        };
        let grid = Grid::preset(width, height);
        Size { grid, mines }
    }

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Mini => "mini",
            Self::Beginner => "beginner",
            Self::Intermediate => "intermediate",
            Self::Expert => "expert",
            Self::Master => "master",
        }
    }
}
