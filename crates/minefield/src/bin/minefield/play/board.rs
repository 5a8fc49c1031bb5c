//! The size or game ID that the player names.

use std::str::FromStr;

use minefield::{Error, GameId, LiveGame, Mode, Record, Start, formats, refusal};

use crate::shape::{ShapeArgs, TypedSize};

/// What to play on.
#[derive(Clone)]
pub(super) enum Board {
    Dealt(TypedSize),
    Known(GameId),
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match formats::is_code(text) {
            true => formats::read_one(text)?.id().map(Self::Known),
            false => formats::tidy(text).parse().map(Self::Dealt),
        }
    }
}

impl Board {
    pub(super) fn begin(self, shape: &ShapeArgs, mode: Mode, seed: u64) -> Result<LiveGame, Error> {
        let game = match self {
            Self::Dealt(size) => LiveGame::new(shape.size(&size)?, mode, Start::Opening, seed),
            Self::Known(_) if shape.are_given() => return Err(refusal!(Syntax, "shape-twice")),
            Self::Known(id) => LiveGame::from_record(Record::from_id(&id), seed),
        };
        super::picture::check(game.position().grid().shape())?;
        Ok(game)
    }
}
