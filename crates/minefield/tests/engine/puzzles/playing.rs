//! Slips and hints, against the checker.

use minefield::{
    Game, Mark, Move, Outcome,
    puzzle::{self, Puzzle, Slip},
};

use super::{code_of, described};
use crate::coach::assert_reads_well;

fn sample() -> impl Iterator<Item = Puzzle> {
    puzzle::journey()
        .iter()
        .flat_map(|it| &it.stops)
        .map(|it| it.puzzle())
}

fn open_cells(game: &Game) -> Vec<bool> {
    game.position()
        .tiles()
        .iter()
        .map(|it| it.is_open())
        .collect()
}

#[test]
fn a_move_is_a_slip_just_when_a_layout_that_fits_has_a_mine_there() {
    for puzzle in sample().step_by(4) {
        let (theirs, grid) = (described(&puzzle.to_string()).remove(0).0, puzzle.grid());
        let mut game = puzzle.record().game();
        while game.outcome().is_none() {
            let clues = theirs.clues(&open_cells(&game));
            let mut proved = None;
            for cell in grid
                .cells()
                .filter(|&it| !game.position().tile(it).is_open())
            {
                let is_certain = theirs
                    .other_layout(&Vec::from_iter(&clues), grid.index(cell))
                    .is_none();
                match puzzle.slip(game.position(), Move::Reveal(cell)) {
                    None => {
                        assert!(is_certain && !puzzle.layout().is_mine(cell));
                        proved = Some(cell);
                    }
                    Some(Slip::Unproved { mines, .. }) => {
                        assert!(!is_certain && mines.contains(&cell));
                        for (cells, need) in &clues {
                            assert_eq!(
                                mines
                                    .iter()
                                    .filter(|&&it| cells.contains(&grid.index(it)))
                                    .count(),
                                *need
                            );
                        }
                    }
                    Some(slip) => assert!(is_certain && puzzle.layout().is_mine(slip.cell())),
                }
            }
            game.apply(Move::Reveal(proved.unwrap()));
        }
    }
}

#[test]
fn hints_solve_the_journey_and_each_rests_on_the_clues_that_it_names() {
    let (mut wide, mut direct, mut with_gap, mut with_regions) = (0, 0, 0, 0);
    for puzzle in sample() {
        let (theirs, grid) = (described(&puzzle.to_string()).remove(0).0, puzzle.grid());
        let (mut game, mut flagged) = (puzzle.record().game(), Vec::new());
        while let Some(hint) = puzzle.hint(game.position(), None) {
            let sets = (hint
                .because
                .iter()
                .map(|&it| Vec::from_iter(grid.neighbours(it))))
            .chain(
                hint.regions
                    .iter()
                    .map(|&it| puzzle.regions()[it].cells.clone()),
            )
            .chain(hint.uses_total.then(|| grid.cells().collect()));
            let clues = Vec::from_iter(sets.map(|mut cells| {
                cells.retain(|it| !game.position().tile(*it).is_open() && !flagged.contains(it));
                let mines = cells
                    .iter()
                    .filter(|&&it| puzzle.layout().is_mine(it))
                    .count();
                (cells.into_iter().map(|it| grid.index(it)).collect(), mines)
            }));
            assert!(
                hint.because
                    .iter()
                    .all(|&it| !puzzle.layout().is_silent(it))
            );
            for (cell, is_mine) in hint.settled() {
                assert_eq!(puzzle.layout().is_mine(cell), is_mine);
                assert_eq!(
                    theirs.other_layout(&Vec::from_iter(&clues), grid.index(cell)),
                    None
                );
                flagged.extend(is_mine.then_some(cell));
            }
            [&hint.lead, &hint.text]
                .into_iter()
                .for_each(|it| assert_reads_well(it, 3000));
            hint.conclusion().inspect(|it| assert_reads_well(it, 400));
            wide += usize::from(clues.len() > 2);
            direct += usize::from(clues.len() > 2 && hint.sum.is_some());
            with_gap += usize::from(hint.sum.as_ref().is_some_and(|it| it.gap > 0));
            with_regions += usize::from(!hint.regions.is_empty());
            hint.all_moves(game.position())
                .into_iter()
                .for_each(|it| _ = game.apply(it));
        }
        assert_eq!(game.outcome(), Some(Outcome::Won));
    }
    println!("{direct} of {wide} wide hints are direct, {with_gap} with a gap");
    assert!(10 * direct > 9 * wide && with_gap > 0 && with_regions > 0);
}

#[test]
fn a_zero_cascades_unless_it_is_silent() {
    let open_at_start = |picture| {
        code_of(picture)
            .parse::<Puzzle>()
            .unwrap()
            .record()
            .game()
            .open_cells()
    };
    assert_eq!(open_at_start("O..*./...../*OO.O"), 12);
    assert_eq!(open_at_start("S..*./.O.../*OO.O"), 9);
}

#[test]
fn a_flag_proves_nothing() {
    let puzzle: Puzzle = code_of("**O.s*/O*...*/.*s*.s/S.**O*/Os.O../s.*OS*")
        .parse()
        .unwrap();
    let mut game = puzzle.record().game();
    let slips = |game: &Game| {
        Vec::from_iter(
            puzzle
                .grid()
                .cells()
                .map(|it| puzzle.slip(game.position(), Move::Reveal(it)).is_some()),
        )
    };
    let before = slips(&game);
    puzzle
        .layout()
        .mines()
        .for_each(|it| _ = game.apply(Move::Mark(it, Mark::Flag)));
    let is_safe = |index: usize| !puzzle.layout().is_mine(puzzle.grid().cell(index));
    assert!(
        (0..36)
            .filter(|&it| is_safe(it))
            .all(|it| slips(&game)[it] == before[it])
    );
}

#[test]
fn clearing_the_obvious_makes_no_slip_and_solves_a_first_puzzle() {
    for (index, puzzle) in sample().enumerate() {
        let mut game = puzzle.record().game();
        for played in puzzle.obvious_moves(&game) {
            assert_eq!(puzzle.slip(game.position(), played), None);
            assert!(game.apply(played));
        }
        assert!(index > 3 || game.outcome() == Some(Outcome::Won));
    }
}
