//! The size or game ID that the player names.

use std::str::FromStr;

use minefield::{Error, GameId, LiveGame, Mode, Record, Size, Start, formats};

/// What to play on.
#[derive(Clone)]
pub(super) enum Board {
    Dealt(Size),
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
    pub(super) fn begin(self, mode: Mode, seed: u64) -> LiveGame {
        match self {
            Self::Dealt(size) => LiveGame::new(size, mode, Start::Opening, seed),
            Self::Known(id) => LiveGame::from_record(Record::from_id(&id), seed),
        }
    }
}
