//! The rest of the community's replays: old MVF, RAWVF, AVF's oddities and sets.

use minefield::{
    Cell, Layout, Move, Outcome, Preset, Record, Start,
    formats::{self, Document, Format},
};

use super::{Score, assert_refused, foreign, replay, replays::sample};
use crate::{
    rules::{chord, flag, open},
    support::{minefield, record},
};

fn moves(record: &Record) -> Vec<Move> {
    record.moves.iter().map(|it| it.played).collect()
}

fn mini() -> Layout {
    Layout::deal(Preset::Mini.size(), Cell::new(0, 0), Start::Safe, 1)
}

/// A left click on 0,0, and a right one on a mine a second and a half later.
fn old_mvf(version: &str) -> Vec<u8> {
    let mine = mini().mines().next().unwrap();
    let (x, y) = (u64::from(mine.x) * 16, u64::from(mine.y) * 16);
    let states = [
        (true, false, 0, 0, 0),
        (false, false, 0, 0, 0),
        (false, true, 1500, x, y),
    ];
    let mut bytes = vec![0; 71];
    if version == "2006" {
        (bytes[0], bytes[1], bytes[27]) = (0x11, 0x4d, b'6');
        bytes.extend([11, 14, 0x07, 0xe7, 22, 13, 20, 1, 1, 0, 0x05, 0xdc, 0]);
        bytes.extend(foreign::board(&mini(), |cell| [cell.x + 1, cell.y + 1]));
        bytes.extend(b"\x06Player\0\0\0\0\x03");
        for (left, right, ms, x, y) in states {
            let plain =
                u64::from(right) | u64::from(left) << 2 | (y + 32) << 3 | (x + 32) << 14 | ms << 25;
            let shuffled = (0..)
                .zip(foreign::mvf_places(48))
                .map(|(bit, place)| (plain >> bit & 1) << place);
            bytes.extend(&shuffled.sum::<u64>().to_le_bytes()[..6]);
        }
        return bytes;
    }
    bytes = [foreign::board(&mini(), |cell| [cell.x, cell.y]), vec![0, 0]].concat();
    for (left, right, ms, x, y) in states {
        bytes.extend(
            [
                ms / 1000,
                ms % 1000 / 10,
                u64::from(left) + 4 * u64::from(right),
                0,
                x,
                0,
                y,
                0,
            ]
            .map(|it| it as u8),
        );
    }
    bytes.extend([0, 1, 50]);
    bytes.extend(
        format!("{:100}", "Player")
            .bytes()
            .filter(|_| version != "nameless"),
    );
    bytes.extend(vec![7; if version == "0.96" { 22 } else { 10 }]);
    bytes
}

fn set(files: &[Vec<u8>]) -> Vec<u8> {
    let entry = |file: &Vec<u8>| {
        [
            b"a.evf\0",
            &(file.len() as u32).to_be_bytes()[..],
            file,
            b"ok",
        ]
        .concat()
    };
    [0, 0, 2]
        .into_iter()
        .chain(files.iter().flat_map(entry))
        .collect()
}

/// Two right clicks leave a question mark on the last safe cell, so a third and a left click open it.
const WITH_MARKS: &str = "WIDTH: 3\r\nheight: 2\r\nMines: 1\r\nMarks: On\r\n\r\nBoard:\r\n0*0\r\n000\r\n\
    -0.2 lc 1 2 (8 24)\n0 lr 1 2 (8 24)\n0.0 start\nnumber1 1 2\n0.5 mv (-3 900)\n\
    1 rc (8 8)\n1 rr (8 8)\n1 rc (8 8)\n1 rr (8 8)\n1 rc (8 8)\n1 rr (8 8)\n1 lc (8 8)\n1 lr (8 8)\n\
    2 rc (24 8)\n2 rr (24 8)\n2 sc (8 24)\n2 lr (8 24)\n2.5 sc (24 24)\n2.75 lr (24 24)\n2.75 won\n";

pub(super) fn samples() -> Vec<(&'static str, Vec<u8>)> {
    let others = [
        ("rawvf", WITH_MARKS.into()),
        ("evfs", set(&[sample("evf")])),
    ];
    ["2006", "0.96", "nameless"]
        .map(|it| ("mvf", old_mvf(it)))
        .into_iter()
        .chain(others)
        .collect()
}

#[test]
fn every_layout_of_mvf_gives_the_same_game() {
    let mine = mini().mines().next().unwrap();
    for version in ["2006", "0.96", "0.75", "nameless"] {
        let record = replay("a.mvf", &old_mvf(version));
        assert_eq!(
            (moves(&record), record.elapsed_ms),
            (vec![open(0, 0), flag(mine.x, mine.y)], 1500),
            "{version}"
        );
        assert_eq!(
            (record.layout, record.player.is_empty()),
            (mini(), version == "nameless")
        );
    }
}

#[test]
fn rawvf_is_replayed_with_its_question_marks_and_shift_chords() {
    let record = replay("a.RAWVF", WITH_MARKS.as_bytes());
    assert_eq!(
        (record.game().outcome(), record.elapsed_ms),
        (Some(Outcome::Won), 2750)
    );
    assert_eq!(moves(&record)[6..], [chord(0, 1), chord(1, 1)]);
    let switched = WITH_MARKS.replace("Marks: On", "Marks: Off");
    assert_eq!(
        replay("a.rawvf", switched.as_bytes()).game().outcome(),
        None
    );
    assert_eq!(
        replay("a.txt", switched.replace("0.0 start", "0.1 mt").as_bytes()),
        record
    );
    assert_refused(
        formats::read("a.rawvf", WITH_MARKS.replace("(-3 900)", "(3").as_bytes()),
        "is not an event",
    );
    assert_refused(
        formats::read("a.rawvf", WITH_MARKS.replace("height: 2", "").as_bytes()),
        "no line “Height:”",
    );
}

#[test]
fn a_written_rawvf_reads_back_with_the_same_score() {
    let record = replay("a.avf", &sample("avf"));
    let back = replay(
        "a.rawvf",
        &formats::write(&Document::Replay(record.clone()), Format::Rawvf).unwrap(),
    );
    assert_eq!(
        (Score::of(&back), &back.moves, &back.player),
        (Score::of(&record), &record.moves, &record.player)
    );
}

#[test]
fn an_avf_may_have_a_shift_chord_and_a_name_in_any_encoding() {
    let (mut bytes, middle_down) = (sample("avf"), 33);
    let last_events = bytes.len() - "Skin: 1\rPlayer\r".len() - 24;
    assert_eq!(bytes[last_events], middle_down);
    (bytes[last_events], bytes[last_events + 8]) = (11, 5);
    bytes.truncate(bytes.len() - "Player\r".len());
    for (name, expected) in [(&b"\xd0\xa1\xc3\xf7\r"[..], "小明"), (b"Ren\xe9\r", "René")] {
        let record = replay("a.avf", &[&bytes, name].concat());
        assert_eq!(
            (record.moves.last().unwrap().played, &*record.player),
            (chord(4, 1), expected)
        );
    }
}

#[test]
fn every_command_takes_a_set_and_each_format_on_standard_input() {
    let two = set(&[sample("evf"), sample("evf")]);
    for command in ["stats", "review", "hint", "grade"] {
        assert_eq!(
            minefield(&[command, "-", "--json"], &two)
                .unwrap()
                .lines()
                .count(),
            2,
            "{command}"
        );
    }
    for (ending, bytes) in samples()
        .into_iter()
        .chain(["avf", "rmv", "mvf"].map(|it| (it, sample(it))))
    {
        assert!(
            minefield(&["stats", "-", "--json"], bytes)
                .unwrap()
                .contains("time_ms"),
            "{ending}"
        );
    }
}

#[test]
fn a_transcoded_evf_keeps_its_mode_and_only_a_clean_win_is_called_fair() {
    let write = |record: Record| formats::write(&Document::Replay(record), Format::Evf).unwrap();
    for mode in 0..=16 {
        let mut bytes = sample("evf");
        bytes[9] = mode;
        let record = Record::from_bytes(&replay("a.evf", &bytes).to_bytes()).unwrap();
        assert_eq!(record.caution().is_some(), mode == 2 || mode > 10);
        let written = write(record.clone());
        assert_eq!((written[9], written[1] & 0x08), (mode, 0x08));
        assert_eq!(replay("a.evf", &written).foreign_mode, Some(mode.into()));
        assert_eq!(Score::by_toollib("evf", &written), Score::of(&record));
    }
    for (last, summary) in [(open(1, 0), 0xb0), (open(0, 0), 0x10)] {
        assert_eq!(write(record("*. .. ..", &[open(0, 2), last]))[1], summary);
    }
}
