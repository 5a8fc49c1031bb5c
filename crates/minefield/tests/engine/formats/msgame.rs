use minefield::{Cell, GameLog, Grade, Mode, Move, Origin, PathPoint, Pencil, Record, Start};
use proptest::prelude::*;

use super::{assert_refused, games};
use crate::{
    rules::{chord, flag, open, question, unmark},
    support::{record, seeded},
};

/// Players have files like this one, so it must never be written again.
pub(super) const VERSION_1: &[u8] = include_bytes!("../../fixtures/version-1.msgame");

/// Gives `bytes` the checksum that fits them, so that what is behind the checksum is reached.
pub(super) fn sign(bytes: &mut [u8]) {
    if let Some((checked, crc)) = bytes.split_last_chunk_mut() {
        *crc = crc32fast::hash(checked).to_le_bytes();
    }
}

#[test]
fn a_file_of_version_one_still_reads() {
    let marks = [flag(3, 0), question(3, 0), unmark(3, 0)];
    let others = [open(0, 0), Move::MissLeft, Move::MissRight, chord(2, 1)];
    let mut expected = record("...*. ...*. ...*.", &[&others[..], &marks].concat());
    (expected.mode, expected.start) = (Mode::Fair, Start::Opening);
    (expected.origin, expected.assisted) = (Origin::Daily(20_000), true);
    (expected.started_at, expected.player) = (1_700_000_000_000, "小明".into());
    expected.path = [(0, 8, 8), (300, -5, 400)]
        .map(|(ms, x, y)| PathPoint { ms, x, y })
        .into();
    assert_eq!(Record::from_bytes(VERSION_1).as_ref(), Ok(&expected));
    assert_eq!(expected.to_bytes(), VERSION_1);
}

#[test]
fn a_file_of_version_two_adds_a_grade_and_pencil_marks() {
    let bytes = include_bytes!("../../fixtures/version-2.msgame");
    let mut expected = Record::from_bytes(VERSION_1).unwrap();
    expected.grade = Grade::Hard;
    expected.pencil = [
        (Cell::new(3, 1), Pencil::Mine),
        (Cell::new(4, 2), Pencil::Safe),
    ]
    .into();
    assert_eq!(Record::from_bytes(bytes).as_ref(), Ok(&expected));
    assert_eq!(expected.to_bytes(), bytes);
}

#[test]
fn a_file_of_version_three_adds_the_zone_redo_and_notes() {
    let bytes = include_bytes!("../../fixtures/version-3.msgame");
    let older = include_bytes!("../../fixtures/version-2.msgame");
    let mut expected = Record::from_bytes(older).unwrap();
    (expected.date_has_no_zone, expected.utc_offset) = (true, Some(-210));
    expected.undone = vec![open(4, 0), flag(3, 2)];
    expected.notes = [("tool".into(), vec![1, 2])].into();
    assert_eq!(Record::from_bytes(bytes).as_ref(), Ok(&expected));
    assert_eq!(expected.to_bytes(), bytes);
}

#[test]
fn a_note_too_long_to_keep_is_left_out_and_the_game_still_reads() {
    let plain = record("*. ..", &[open(1, 1)]);
    let mut noted = plain.clone();
    noted.notes.insert("long".into(), vec![0; 17 << 20]);
    assert_eq!(Record::from_bytes(&noted.to_bytes()), Ok(plain));
}

#[test]
fn redo_is_saved_with_the_game() {
    let mut game = GameLog::from_record(record("*.. ... ..*", &[open(1, 1), flag(0, 0)]));
    game.undo();
    let saved = Record::from_bytes(&game.record.unwrap().to_bytes()).unwrap();
    assert_eq!(GameLog::from_record(saved).next_redo(), Some(flag(0, 0)));
}

#[test]
fn a_newer_file_is_told_from_a_damaged_one() {
    let mut bytes = VERSION_1.to_vec();
    bytes["MSGAME".len()] = 5;
    assert_refused(Record::from_bytes(&bytes), "is damaged");
    sign(&mut bytes);
    assert_refused(Record::from_bytes(&bytes), "newer version");
}

#[test]
fn any_flipped_bit_is_noticed() {
    for bit in 0..VERSION_1.len() * 8 {
        let mut bytes = VERSION_1.to_vec();
        bytes[bit / 8] ^= 1 << (bit % 8);
        assert_refused(Record::from_bytes(&bytes), "is damaged");
    }
}

#[test]
fn a_path_too_long_to_keep_is_thinned_and_the_game_still_reads() {
    let mut long = record("*. ..", &[open(1, 1)]);
    long.path = Vec::from_iter((0..1_000_002).map(|ms| PathPoint { ms, x: 0, y: 0 }));
    let back = Record::from_bytes(&long.to_bytes()).unwrap();
    assert_eq!((back.path.len(), back.moves), (500_001, long.moves));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_record_reads_back_whole(mut record in games(true), choice in 0..18usize, day: u32) {
        record.mode = [Mode::NoGuess, Mode::Classic, Mode::Fair][choice % 3];
        record.origin = [Origin::Dealt, Origin::Known, Origin::Daily(day)][choice / 3 % 3];
        record.start = [Start::Opening, Start::Safe][choice / 9];
        prop_assert_eq!(Record::from_bytes(&record.to_bytes()), Ok(record));
    }
}
