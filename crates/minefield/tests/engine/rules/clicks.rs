use minefield::{Move, Record};

use super::{chord, flag, open, question, unmark};
use crate::support::record;

/// Left, right and chord.
fn counts(moves: &[Move]) -> [u32; 3] {
    let clicks = record("...*. ...*. ...*.", moves).clicks();
    assert_eq!(clicks.total(), clicks.left + clicks.right + clicks.chord);
    [clicks.left, clicks.right, clicks.chord]
}

#[test]
fn the_first_reveal_counts_one_left_and_a_right_for_each_flag_standing() {
    let marks = [
        flag(3, 0),
        flag(3, 1),
        unmark(3, 1),
        flag(4, 0),
        question(4, 1),
    ];
    let wasted = [open(3, 0), chord(0, 0), Move::MissLeft, Move::MissRight];
    let before = [&marks[..], &wasted].concat();
    assert_eq!(counts(&before), [0, 0, 0]);
    assert_eq!(counts(&[&before[..], &[open(0, 0)]].concat()), [1, 2, 0]);
}

#[test]
fn the_first_cell_of_an_id_is_that_left() {
    let clicks = Record::from_id(&"3x3:1,1,u800".parse().unwrap()).clicks();
    assert_eq!((clicks.left, clicks.total()), (1, 1));
}

#[test]
fn every_later_move_counts_as_its_kind_even_if_wasted() {
    for (played, expected) in [
        (open(4, 0), [2, 0, 0]),
        (open(0, 0), [2, 0, 0]),
        (Move::MissLeft, [2, 0, 0]),
        (flag(3, 0), [1, 1, 0]),
        (flag(0, 0), [1, 1, 0]),
        (question(3, 0), [1, 1, 0]),
        (Move::MissRight, [1, 1, 0]),
        (chord(2, 0), [1, 0, 1]),
        (chord(4, 0), [1, 0, 1]),
    ] {
        assert_eq!(counts(&[open(0, 0), played]), expected, "{played:?}");
    }
}

#[test]
fn the_last_move_counts_and_nothing_after_it() {
    assert_eq!(
        counts(&[open(0, 0), open(3, 0), flag(3, 1), open(4, 0)]),
        [2, 0, 0]
    );
}
