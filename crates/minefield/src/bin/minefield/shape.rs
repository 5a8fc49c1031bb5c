//! `--shape` and `--wrap`, which several commands take.

use std::str::FromStr;

use minefield::{Error, Grid, Shape, Size, refusal};

#[derive(clap::Args)]
pub(crate) struct ShapeArgs {
    /// The cells: square, hex, triangle or cairo [default: square]
    #[arg(long)]
    shape: Option<Shape>,
    /// Join the opposite edges
    #[arg(long)]
    wrap: bool,
}

/// A size as it was typed, since a preset's name means another size on each shape.
#[derive(Clone)]
pub(crate) struct TypedSize(String, Size);

impl FromStr for TypedSize {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(Self(text.into(), text.parse()?))
    }
}

impl ShapeArgs {
    pub(crate) fn are_given(&self) -> bool {
        self.shape.is_some() || self.wrap
    }

    pub(crate) fn shape(&self) -> Shape {
        let shape = self.shape.unwrap_or_default();
        shape.wrapping(self.wrap || shape.wraps())
    }

    /// `typed` on the shape that was asked for.
    pub(crate) fn grid(&self, typed: Grid) -> Result<Grid, Error> {
        match (self.are_given(), typed.is_plain()) {
            (false, _) => Ok(typed),
            (true, false) => Err(refusal!(Syntax, "shape-twice")),
            (true, true) => Grid::shaped(self.shape(), typed.width().into(), typed.height().into()),
        }
    }

    /// What `typed` means on the shape that was asked for.
    pub(crate) fn size(&self, TypedSize(text, size): &TypedSize) -> Result<Size, Error> {
        if !self.are_given() {
            return Ok(*size);
        } else if text.contains('-') {
            return Err(refusal!(Syntax, "shape-twice"));
        }
        format!("{}-{text}", self.shape()).parse()
    }
}
