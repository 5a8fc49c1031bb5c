use minefield::{
    Mode, Outcome, Record, Start, Tile,
    formats::{self, Document, Format},
};
use proptest::prelude::*;

use super::{
    Score, assert_refused,
    foreign::{self, bitmap},
    games, replay,
};
use crate::{
    rules::{flag, open, question, unmark},
    support::{layout, record, seeded},
};

fn export(record: &Record) -> Vec<u8> {
    formats::write(&Document::Replay(record.clone()), Format::Evf).unwrap()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn ms_toollib_reads_our_files_with_the_same_score(record in games(false)) {
        prop_assert_eq!(Score::by_toollib("evf", &export(&record)), Score::of(&record));
    }

    #[test]
    fn our_files_read_back_as_the_same_game_without_its_question_marks(record in games(true)) {
        let back = replay("game.evf", &export(&record));
        let view = |record: &Record| record.game().position().to_string();
        prop_assert_eq!(Score::of(&back), Score::of(&record));
        prop_assert_eq!((view(&back), back.id()), (view(&record), record.id()));
    }
}

#[test]
fn an_export_has_the_bytes_that_the_format_lays_down() {
    let moves = [flag(0, 0), open(1, 1), question(0, 0), unmark(0, 0)];
    let mut record = record("*. ..", &moves);
    for (timed, ms) in record.moves.iter_mut().zip([0, 0, 200, 66_000]) {
        timed.ms = ms;
    }
    (record.elapsed_ms, record.started_at, record.player) = (66_000, 1, "Ann".into());
    let software = format!("minefield {}", env!("CARGO_PKG_VERSION"));
    #[rustfmt::skip]
    let expected = [
        &[4, 0, 0, 2, 2, 0, 1, 16, 0, 0, 0, 3][..],
        &66_000u32.to_be_bytes(), b"XX", &1000u64.to_be_bytes(), &66_001_000u64.to_be_bytes(),
        software.as_bytes(), b"\0Ann\0\0\0", &[0, 0, 0x80, 0, 0],
        &[1, 0, 0, 24, 0, 24],
        &[1, 0, 255, 240, 255, 240], &[4, 0, 0, 0, 0, 0], &[5, 0, 0, 0, 0, 0],
        &[1, 0, 0, 16, 0, 16], &[2, 0, 0, 0, 0, 0], &[3, 0, 0, 0, 0, 0],
        &[1, 200, 255, 240, 255, 240], &[4, 0, 0, 0, 0, 0], &[5, 0, 0, 0, 0, 0],
        &[255, 255, 255], &[255, 1, 9], &[1, 0, 0, 24, 0, 24], &[4, 0, 0, 0, 0, 0], &[5, 0, 0, 0, 0, 0],
        &[0, 0, 0],
    ];
    assert_eq!(export(&record), expected.concat());
}

#[test]
fn the_mode_the_player_and_assistance_survive_an_export() {
    for (mode, start, assisted) in [
        (Mode::NoGuess, Start::Opening, false),
        (Mode::Classic, Start::Opening, true),
        (Mode::Classic, Start::Safe, false),
        (Mode::Fair, Start::Safe, true),
    ] {
        let mut ours = record("*. ..", &[open(1, 1), open(1, 0), open(0, 1)]);
        (ours.mode, ours.start, ours.assisted, ours.player) =
            (mode, start, assisted, "小明".into());
        let mut back = replay("game.evf", &export(&ours));
        assert_eq!(back.mode_in_force(), mode);
        back.origin = ours.origin;
        back.path.clear();
        assert_eq!(back, ours);
    }
}

#[test]
fn question_marks_are_on_where_their_bit_is_set_but_never_in_our_own_files() {
    let flag_thrice = [(4, 1, 0), (5, 1, 0)].repeat(3);
    let steps = [
        &[(2, 1, 1), (3, 1, 1)],
        &flag_thrice[..],
        &[(6, 1, 1), (7, 1, 1)],
    ]
    .concat();
    let mut theirs = foreign::write("evf", &layout("*. .."), &foreign::events(&steps));
    let lost = replay("a.evf", &theirs);
    assert_eq!(lost.game().outcome(), Some(Outcome::Lost));
    theirs[2] = 0x80;
    assert_eq!(replay("a.evf", &theirs).game().outcome(), None);

    for foreign_mode in [None, Some(0)] {
        let mut ours = lost.clone();
        ours.foreign_mode = foreign_mode;
        let mut bytes = export(&ours);
        assert_eq!(std::mem::replace(&mut bytes[2], 0x80), 0);
        assert_eq!(replay("a.evf", &bytes).moves, lost.moves);
    }
}

#[test]
fn a_win_that_its_file_does_not_vouch_for_is_assisted_and_a_loss_is_not() {
    for (x, summary, is_assisted) in [
        (1, 0xa0, false),
        (1, 0x80, true),
        (1, 0, true),
        (0, 0, false),
    ] {
        let steps = [(2, 0, 2), (3, 0, 2), (2, x, 0), (3, x, 0)];
        let mut bytes = foreign::write("evf", &layout("*. .. .."), &foreign::events(&steps));
        bytes[1] = summary;
        assert_eq!(replay("a.evf", &bytes).assisted, is_assisted, "{summary:x}");
    }
}

#[test]
fn a_game_with_nothing_open_cannot_be_exported() {
    let unbegun = Document::Replay(record("*. ..", &[flag(0, 0)]));
    assert_refused(formats::write(&unbegun, Format::Evf), "no open cell");
}

/// Version 4 with 32-pixel cells, and everything that we skip and never write.
pub(super) fn with_every_extra() -> Vec<u8> {
    #[rustfmt::skip]
    let parts = [
        &[4, 0x28, 0, 2, 2, 0, 1, 32, 0, 0, 0, 3][..], &1000u32.to_be_bytes(), b"CN", &[0; 16],
        b"Other\0Transcoder\0gbk\0Ann\0Cup\0id\0", &[0, 2, 7, 7], &bitmap(&layout("*. ..")),
        &[0, 2], b"speed\0mood\0",
        &[2, 9, 0, 40, 0, 40], &[3, 50, 0, 0, 0, 0],
        &[101, 10, 1, 1], &[200, 10, 0, 0], &1.5f64.to_be_bytes(), &[201, 10, 0, 1], b"calm\0",
        &[255, 1, 244], &[4, 5, 255, 224, 255, 224], &[5, 0, 0, 0, 0, 0], &[81, 1],
        &[0, 0, 3, 1, 2, 3],
    ];
    parts.concat()
}

#[test]
fn version_four_skips_what_is_not_the_mouse_but_keeps_its_time() {
    let record = replay("game.evf", &with_every_extra());
    let moves = Vec::from_iter(record.moves.iter().map(|it| (it.ms, it.played)));
    assert_eq!(moves, [(0, open(1, 1)), (535, flag(0, 0))]);
    assert_eq!(record.game().position().tiles()[0], Tile::FLAG);
    assert_eq!((&*record.player, record.elapsed_ms), ("Ann", 1000));
    assert_eq!((record.path[0].x, record.path[0].y), (20, 20));
}

#[test]
fn a_header_that_cannot_be_right_names_its_fault() {
    for (offset, byte, cause) in [
        (0, 5, "version 5"),
        (3, 1, "2 to 255 cells"),
        (6, 2, "should have 2 mines, but has 1"),
        (7, 0, "0 pixels"),
    ] {
        let mut bytes = with_every_extra();
        bytes[offset] = byte;
        assert_refused(formats::read("game.evf", &bytes), cause);
    }
}
