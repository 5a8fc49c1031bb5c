//! Proofs step by step, replayed against their positions, and the numbers that clash.

use std::collections::BTreeMap;

use minefield::{
    Cell, Game, Grade, Job, Mark, Move, Position, Size, Tile,
    coach::{self, Hint, HintKind, Hinter, ProofStepKind},
    generator::NoGuess,
    solver,
};
use proptest::prelude::*;

use super::{assert_reads_well, brute::Premises, position};
use crate::support::seeded;

/// The mines that `number` still needs, and its cells that are neither flagged nor supposed.
fn left(position: &Position, number: Cell, supposed: &BTreeMap<Cell, bool>) -> (i32, Vec<Cell>) {
    let Tile::Open(value) = position.tile(number) else {
        panic!("{number} is no number")
    };
    let around = || position.grid().neighbours(number);
    let mines =
        around().filter(|it| position.tile(*it) == Tile::FLAG || supposed.get(it) == Some(&true));
    let free =
        around().filter(|it| position.tile(*it) == Tile::BLANK && !supposed.contains_key(it));
    (i32::from(value) - mines.count() as i32, free.collect())
}

/// Every count of mines on `cells` with which all of `numbers` are met.
fn counts(
    position: &Position,
    numbers: &[Cell],
    cells: &[Cell],
    supposed: &BTreeMap<Cell, bool>,
) -> Vec<usize> {
    let fits = |bits: &u32| {
        let mut all = supposed.clone();
        all.extend(
            cells
                .iter()
                .enumerate()
                .map(|(index, &it)| (it, bits >> index & 1 == 1)),
        );
        numbers
            .iter()
            .all(|&it| left(position, it, &all) == (0, Vec::new()))
    };
    let mut counts = Vec::from_iter(
        (0..1 << cells.len())
            .filter(fits)
            .map(|it| it.count_ones() as usize),
    );
    counts.sort_unstable();
    counts.dedup();
    counts
}

/// Checks each step by itself, and that no case is left open. All flags must be right.
fn replay(position: &Position, hint: &Hint) {
    let (mut supposed, mut open_cases, mut is_broken) = (BTreeMap::new(), Vec::new(), false);
    let (mut totals, mut counted) = (
        vec![usize::from(hint.kind == HintKind::Safe)],
        vec![hint.cell],
    );
    for step in &hint.steps {
        assert_reads_well(&step.text, 130);
        assert!(step.numbers.iter().all(|it| hint.because.contains(it)));
        assert_eq!(
            is_broken,
            step.kind == ProofStepKind::OtherCase
                || (step.kind == ProofStepKind::Conclusion && !hint.uses_total)
        );
        is_broken = false;
        match &step.kind {
            ProofStepKind::Suppose => supposed = [(hint.cell, hint.kind == HintKind::Safe)].into(),
            ProofStepKind::Case => {
                open_cases.push((step.cells[0], supposed.clone()));
                assert_eq!(supposed.insert(step.cells[0], true), None);
            }
            ProofStepKind::OtherCase => {
                let (cell, before) = open_cases.pop().unwrap();
                supposed = before;
                supposed.insert(cell, false);
            }
            ProofStepKind::Forced => {
                let (need, free) = left(position, step.numbers[0], &supposed);
                assert!((need == 0 || need == free.len() as i32) && free == step.cells);
                supposed.extend(free.iter().map(|&it| (it, need > 0)));
            }
            ProofStepKind::Broken => {
                let (need, free) = left(position, step.numbers[0], &supposed);
                is_broken = need < 0 || need > free.len() as i32;
                assert!(is_broken);
            }
            ProofStepKind::Region(holds) => {
                if step.cells.len() <= 14 {
                    assert_eq!(
                        *holds,
                        counts(position, &step.numbers, &step.cells, &supposed)
                    );
                }
                totals = totals
                    .iter()
                    .flat_map(|sum| holds.iter().map(move |it| sum + it))
                    .collect();
                counted.extend(&step.cells);
            }
            _ => continue,
        }
        assert_eq!(supposed, BTreeMap::from_iter(step.supposed.iter().copied()));
    }
    assert!(open_cases.is_empty() && hint.steps.last().unwrap().kind == ProofStepKind::Conclusion);
    if hint.uses_total {
        let mut unknown = Vec::from_iter(
            position
                .grid()
                .cells()
                .filter(|&it| position.tile(it) == Tile::BLANK),
        );
        [&mut unknown, &mut counted]
            .into_iter()
            .for_each(|it| it.sort_unstable());
        assert!(unknown == counted && !totals.contains(&(position.mines_left() as usize)));
    }
}

#[test]
fn every_hard_hint_has_steps_that_hold_on_its_position() {
    let (mut chains, mut cases, mut counting) = (0, 0, 0);
    let kinds = [
        ("16x16/40", Grade::Fiendish, 6),
        ("9x9/16", Grade::Hard, 30),
        ("5x5/7", Grade::Any, 300),
    ];
    for (size, grade, seed) in kinds
        .into_iter()
        .flat_map(|(size, grade, boards)| (0..boards).map(move |it| (size, grade, it)))
    {
        let (size, first): (Size, _) = (size.parse().unwrap(), Cell::new(0, 0));
        let mut game = Game::new(
            NoGuess::new(size, first, seed)
                .graded(grade)
                .finish()
                .unwrap(),
        );
        game.apply(Move::Reveal(first));
        while game.outcome().is_none() {
            let hint = Hinter::new(game.position().clone(), None)
                .finish()
                .unwrap()
                .unwrap();
            if hint.because.len() >= if hint.uses_total { 1 } else { 3 } {
                replay(game.position(), &hint);
                let has_cases = hint.steps.iter().any(|it| it.kind == ProofStepKind::Case);
                *if hint.uses_total {
                    &mut counting
                } else if has_cases {
                    &mut cases
                } else {
                    &mut chains
                } += 1;
            }
            game.apply(match hint.kind {
                HintKind::Mine => Move::Mark(hint.cell, Mark::Flag),
                _ => Move::Reveal(hint.cell),
            });
        }
    }
    assert!(
        chains > 5 && cases > 5 && counting > 5,
        "{chains}, {cases}, {counting}"
    );
}

#[test]
fn only_a_wrong_total_has_no_numbers_to_outline() {
    let position = position(3, "HH1 H11");
    assert!(solver::analyze(&position).is_err() && coach::clash(&position).is_empty());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_numbers_that_clash_cannot_be_met_and_none_is_spare(cells in prop::collection::vec(0..9u8, 20)) {
        let size: Size = "5x4/4".parse().unwrap();
        let tile = |cell| match cells[size.grid().index(cell)] { number @ 1..=3 => Tile::Open(number), _ => Tile::BLANK };
        let position = Position::from_fn(size, tile);
        let all = Premises { total: false, ..Premises::everything(&position) };
        let cell = all.covered()[0];
        let is_impossible = |numbers: Vec<Cell>| {
            let premises = Premises { numbers, ..all.clone() };
            premises.force(cell, true) && premises.force(cell, false)
        };
        let clash = coach::clash(&position);
        let numbers = Vec::from_iter(size.grid().cells().filter(|&it| position.tile(it).is_open()));
        prop_assert_eq!(is_impossible(numbers), !clash.is_empty());
        prop_assert!(clash.is_empty() || is_impossible(clash.clone()));
        for spare in &clash {
            prop_assert!(!is_impossible(clash.iter().copied().filter(|it| it != spare).collect()));
        }
    }
}
