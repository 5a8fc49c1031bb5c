//! No call takes a cell that is off the board for another.

use std::panic::{UnwindSafe, catch_unwind};

use minefield::{
    Cell, Game, GameId, GameLog, Job, Layout, Mark, Mode, Move, Pencil, Position, Record, Start,
    Tile,
    generator::{NoGuess, Stock},
    rules, solver,
};

use crate::support::{layout, record};

/// In reading order the first two would be cells of the board, and the third a spare bit of its bitmap.
const OUTSIDE: [Cell; 4] = [
    Cell::new(3, 0),
    Cell::new(4, 1),
    Cell::new(0, 3),
    Cell::new(255, 255),
];

fn assert_refuses<T>(call: impl FnOnce() -> T + UnwindSafe) {
    let panic = catch_unwind(call).err().expect("it gave an answer");
    assert!(
        panic
            .downcast_ref::<&str>()
            .unwrap()
            .contains("off the board")
    );
}

#[test]
fn a_call_that_has_no_way_to_say_no_panics() {
    let layout = layout("... *.. .*.");
    let (grid, position) = (layout.grid(), Position::covered(layout.size()));
    for cell in OUTSIDE {
        assert_refuses(|| grid.index(cell));
        assert_refuses(|| position.tile(cell));
        assert_refuses(|| position.clone().set(cell, Tile::FLAG));
        assert_refuses(|| layout.is_mine(cell));
        assert_refuses(|| layout.number(cell));
        assert_refuses(|| rules::number(grid, cell, |_| true));
        assert_refuses(|| Layout::deal(layout.size(), cell, Start::Opening, 1));
    }
    assert_refuses(|| grid.cell(9));
    assert_refuses(|| grid.cell(256 * 3));
}

#[test]
fn every_other_call_says_that_nothing_is_there() {
    let layout = layout("... *.. .*.");
    let (grid, mut game) = (layout.grid(), Game::new(layout.clone()));
    game.apply(Move::Reveal(Cell::new(1, 1)));
    let (position, mut stock) = (game.position().clone(), Stock::default());
    let analysis = solver::analyze(&position).unwrap();
    for cell in OUTSIDE {
        assert_eq!(grid.block(cell).chain(grid.neighbours(cell)).next(), None);
        assert_eq!(
            (
                position.get(cell),
                layout.get(cell),
                grid.checked_index(cell)
            ),
            (None, None, None)
        );

        assert!(Layout::new(grid, [cell]).is_err() && GameId::new(layout.clone(), cell).is_err());
        assert!(NoGuess::new(layout.size(), cell, 1).finish().is_err());
        let undealt = GameLog::undealt(layout.size(), Mode::Classic, Start::Safe);
        assert!(
            undealt
                .deal_for(Move::Reveal(cell), 1)
                .unwrap()
                .finish()
                .is_err()
        );
        assert_eq!(analysis.mine_probability(cell), None);
        stock.add(layout.clone(), cell);
        assert!(!stock.serves(cell) && !grid.cells().any(|it| stock.serves(it)));
        for played in [
            Move::Reveal(cell),
            Move::Chord(cell),
            Move::Mark(cell, Mark::Flag),
        ] {
            assert!(!game.apply(played) && *game.position() == position);
            assert_eq!(
                crate::support::redraw_for(&position, &layout, played, 1),
                None
            );
        }
    }
}

#[test]
fn a_record_keeps_a_move_off_the_board_as_a_miss() {
    let first = Move::Reveal(Cell::new(1, 1));
    for cell in OUTSIDE {
        let mut stray = record(
            "... *.. .*.",
            &[first, Move::Reveal(cell), Move::Mark(cell, Mark::Flag)],
        );
        stray.pencil.insert(cell, Pencil::Mine);
        let missed = record("... *.. .*.", &[first, Move::MissLeft, Move::MissRight]);
        assert_eq!(Record::from_bytes(&stray.to_bytes()), Ok(missed));
    }
}
