//! The moves that take no thought.

use super::{facts::Fact, sight::Sight};
use crate::{Game, Mark, Move, Position, Tile};

/// Every move that single numbers prove in `game`, and then with the numbers that those moves bring up. No flag is trusted,
/// and one that is wrong is taken off.
#[doc(hidden)]
pub fn obvious_moves(game: &Game) -> Vec<Move> {
    let unflagged = Position::from_fn(game.position().size(), |cell| {
        match game.position().tile(cell) {
            Tile::Covered(_) => Tile::BLANK,
            open => open,
        }
    });
    let (mut game, mut sight, mut moves) = (game.clone(), Sight::of(&unflagged), Vec::new());
    loop {
        let settled = sight.take_settled();
        if settled.is_empty() {
            return moves;
        }
        for cell in settled {
            let is_flagged = game.position().tile(cell) == Tile::FLAG;
            let wanted = match sight.facts.get(cell) {
                Fact::Mine => vec![Move::Mark(cell, Mark::Flag)],
                Fact::Safe if is_flagged => vec![Move::Mark(cell, Mark::None), Move::Reveal(cell)],
                Fact::Safe => vec![Move::Reveal(cell)],
                Fact::Unknown | Fact::Number(_) => continue,
            };
            moves.extend(wanted.into_iter().filter(|&it| game.apply(it)));
            sight.look(game.position(), vec![cell]);
        }
    }
}
