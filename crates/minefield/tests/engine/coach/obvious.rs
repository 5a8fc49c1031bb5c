//! The helpers that play for the player, and what they cost an export.

use minefield::{
    Cell, Game, Layout, Mark, Move, Outcome, Size, Start, Tile,
    coach::obvious_moves,
    formats::{self, Document, Format},
    rules,
};
use proptest::prelude::*;

use super::position;
use crate::support::{record, seeded};

/// Goes over every number until none settles a cell, and gives the game and the mines that were found.
fn by_hand(mut game: Game) -> (Game, Vec<Cell>) {
    let (grid, mut mines) = (game.layout().grid(), Vec::new());
    loop {
        let before = (game.clone(), mines.clone());
        for centre in grid.cells() {
            let Tile::Open(number) = game.position().tile(centre) else {
                continue;
            };
            let covered = grid
                .neighbours(centre)
                .filter(|&it| !game.position().tile(it).is_open());
            let (known, unknown): (Vec<_>, Vec<_>) = covered.partition(|it| mines.contains(it));
            if known.len() == usize::from(number) {
                for cell in unknown {
                    game.apply(Move::Mark(cell, Mark::None));
                    game.apply(Move::Reveal(cell));
                }
            } else if known.len() + unknown.len() == usize::from(number) {
                mines.extend(unknown);
            }
        }
        if before == (game.clone(), mines.clone()) {
            return before;
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn all_that_single_numbers_prove_is_played_whatever_the_flags(
        size in prop::sample::select(vec!["9x9/14", "hex-9x10/16", "triangle-wrap-12x8/12"]),
        seed: u64,
        flags in prop::collection::vec(0..81usize, 0..12),
    ) {
        let size: Size = size.parse().unwrap();
        let first = size.grid().centre();
        let mut game = Game::new(Layout::deal(size, first, Start::Opening, seed));
        game.apply(Move::Reveal(first));
        flags.iter().for_each(|&it| _ = game.apply(Move::Mark(size.grid().cell(it), Mark::Flag)));
        let (mut expected, mines) = by_hand(game.clone());
        mines.into_iter().for_each(|it| _ = expected.apply(Move::Mark(it, Mark::Flag)));
        for played in obvious_moves(&game) {
            prop_assert!(game.apply(played));
        }
        prop_assert_ne!(game.outcome(), Some(Outcome::Lost));
        prop_assert_eq!(game.position(), expected.position());
    }
}

#[test]
fn a_number_flags_its_neighbours_only_if_it_has_just_room_for_its_mines() {
    let position = position(3, "HFHH 2321");
    let flags = |x| rules::forced_flags(position.grid(), Cell::new(x, 1), |it| position.tile(it));
    assert_eq!(flags(0), [Cell::new(0, 0)]);
    assert_eq!(flags(1), [Cell::new(0, 0), Cell::new(2, 0)]);
    assert_eq!((flags(2), flags(3), flags(9)), (vec![], vec![], vec![]));
}

#[test]
fn a_win_with_helpers_is_not_marked_fair_and_comes_back_unassisted() {
    const FAIR: u8 = 0x20;
    for has_used_helpers in [false, true] {
        let mut won = record("*.. ... ...", &[Move::Reveal(Cell::new(2, 2))]);
        won.has_used_helpers = has_used_helpers;
        assert_eq!(minefield::Record::from_bytes(&won.to_bytes()).unwrap(), won);
        let bytes = formats::write(&Document::Replay(won), Format::Evf).unwrap();
        assert_eq!(bytes[1] & FAIR == 0, has_used_helpers);
        let Ok(Document::Replay(read)) = formats::read("a.evf", &bytes) else {
            panic!("it is a replay");
        };
        assert_eq!(
            (read.has_used_helpers, read.assisted),
            (has_used_helpers, false)
        );
    }
}
