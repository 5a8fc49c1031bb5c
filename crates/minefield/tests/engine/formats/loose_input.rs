//! Input that people type, paste or pipe: board links, loose lists, and a bot that waits for each answer.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use minefield::{ErrorKind, GameId, Move, Record, TimedMove, formats};
use proptest::{prelude::*, sample::Index};

use super::{ID, assert_refused, board, ids::ids};
use crate::support::{layout, minefield, record, seeded};

#[test]
fn boards_come_as_links_as_tathams_other_ids_and_as_positions_that_show_their_mines() {
    let mines = |text: &str| {
        let mut entries = formats::entries("", text.as_bytes(), true)?;
        Ok::<_, minefield::Error>(entries.next().unwrap()?.id(None)?.layout().clone())
    };
    for text in [
        "https://example.org/#/editor?b=1&m=9g0020g0809204000",
        "see ?M=9G0020G0809204000&B=1.",
        "9x9n10:7,8,u4c0001020040122010000",
        "9x9n10a:7,8,4c0001020040122010000",
        "9x9:u4c0001020040122010000",
        "9x9:me70f4486fcc97d2ea1d40",
        "9x9:4c0001020040122010000",
    ] {
        assert_eq!(
            &mines(text).unwrap(),
            board().id().unwrap().layout(),
            "{text}"
        );
    }
    assert_eq!(mines("3x2x3\nM?F\n23H").unwrap(), layout("*** ..."));
    assert_eq!(
        formats::read_text("3x2x3\nM?H\nHHH")
            .unwrap()
            .position()
            .flags(),
        0
    );
    assert!(mines("3x2x3\nM?H\nHHH").is_err());
    assert_refused(formats::read_text("?b=1&m=9g00"), "cut short");
}

#[test]
fn a_list_is_never_misread_in_silence() {
    let count = |text: &str| formats::read_list(text).map(|it| it.len());
    assert_eq!(count("4x4:0,0,20a0\n4x4:0,0,u2108"), Ok(2));
    assert_eq!(count("# 4x4:0,0,u2024\n4x4:0,0,u2108"), Ok(1));
    assert_eq!(count("30x16x99\n4x4:0,0,u2108"), Ok(1));
    for text in [
        "1. 4x4:0,0,u202\n2. 4x4:0,0,u2108",
        "4x4:0,0,u2 bad",
        "4x4:0,0\r4x4:0,0,u2108",
    ] {
        assert_refused(count(text), "Line 1: ");
    }
    let both = format!("{ID} 4x4:0,0,u2108");
    assert_eq!(minefield(&["stats", &both], "").unwrap().lines().count(), 2);
    assert!(
        minefield(&["play", &both], "")
            .unwrap_err()
            .contains("2 boards")
    );
}

#[test]
fn ordinary_input_works_or_gets_the_true_reason() {
    let expected = minefield(&["stats", ID], "").unwrap();
    let utf_16 = Vec::from_iter(
        format!("\u{feff}{ID}\r\n")
            .encode_utf16()
            .flat_map(u16::to_le_bytes),
    );
    assert_eq!(minefield(&["stats", "-"], utf_16).unwrap(), expected);
    assert_eq!(
        minefield(&["stats", "９ｘ９：７，８，ｕ4c0001020040122010000"], "").unwrap(),
        expected
    );
    assert!(
        minefield(&["stats", "9x9n10#123"], "")
            .unwrap_err()
            .contains("random seeds")
    );
    assert!(
        minefield(&["play", "3x2:0,1,u40"], "１ １\n1，3\n２，２\n2 3\n")
            .unwrap()
            .contains("You win")
    );

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.id");
    minefield(
        &["convert", "-", path.to_str().unwrap(), "--first", "2,2"],
        [3, 3, 0, 1, 0, 0],
    )
    .unwrap();
    assert_eq!(std::fs::read_to_string(path).unwrap(), "3x3:2,2,u800\n");

    // Writing stops at the limit, so the count and one more move are put in by hand.
    let mut long = record("*. ..", &[]);
    long.moves = vec![
        TimedMove {
            ms: 0,
            played: Move::MissLeft
        };
        1_000_000
    ];
    let mut bytes = long.to_bytes();
    let count = bytes
        .windows(3)
        .position(|it| it == [0xc0, 0x84, 0x3d])
        .unwrap();
    bytes[count] += 1;
    bytes.splice(count + 3..count + 3, [0, 5, 0, 0]);
    super::msgame::sign(&mut bytes);
    assert_eq!(
        Record::from_bytes(&bytes).unwrap_err().kind(),
        ErrorKind::TooLarge
    );
}

#[test]
fn each_position_is_answered_before_the_next_is_sent() {
    for command in ["analyze", "hint"] {
        let mut child = Command::new(env!("CARGO_BIN_EXE_minefield"));
        let child = child
            .args([command, "-", "--json", "--keep-going"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut child = child.spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for (position, is_possible) in [
            ("2x2x1\r\n1H\r\n\r\nHH\r\n", true),
            ("2x2x1\n3H\nHH\n", false),
            ("2x2x4\n1H\nHH\n", false),
            ("position=2x2x1.1H.HH\n", true),
            ("Next\n2x2x1\nH1\n11\n", true),
        ] {
            child
                .stdin
                .as_mut()
                .unwrap()
                .write_all(position.as_bytes())
                .unwrap();
            assert_eq!(
                answers.next().unwrap().unwrap().starts_with("{\"error\""),
                !is_possible
            );
        }
        assert!(child.wait().unwrap().success());
    }
    assert!(
        minefield(&["hint", "-"], "2x2x1\n1H\nHH\n2x2x1\n1H\nH\n")
            .unwrap_err()
            .contains("Line 6")
    );
}

#[cfg(unix)]
#[test]
fn the_manuals_bot_wins() {
    let manual = std::fs::read_to_string(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../docs/command-line.md"
    ))
    .unwrap();
    let bot = manual
        .split("```python")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    let bot = bot.replace(
        "\"minefield\"",
        &format!("{:?}", env!("CARGO_BIN_EXE_minefield")),
    );
    let output = Command::new("python3").args(["-c", &bot]).output().unwrap();
    assert_eq!(
        output.stdout,
        b"won\n",
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn damaging_one_line_of_a_list_is_an_error_or_changes_only_its_board(
        boards in prop::collection::vec(ids(), 3),
        (line, place, length) in (0..3usize, any::<Index>(), 0..4usize),
        put in "[0-9a-fgumx:, .]{0,2}",
        (is_numbered, end) in (any::<bool>(), "\n|\r\n|\r"),
    ) {
        let mut lines = Vec::from_iter(boards.iter().map(GameId::to_string));
        let start = place.index(lines[line].len());
        let stop = lines[line].len().min(start + length);
        lines[line].replace_range(start..stop, &put);
        let number = |(index, line)| if is_numbered { format!("{index}. {line}") } else { line };
        let text = Vec::from_iter(lines.into_iter().enumerate().map(number)).join(&end);
        if let Ok(read) = formats::read_list(&text) {
            prop_assert_eq!(read.len(), 3, "{}", text);
            prop_assert!((0..3).all(|it| it == line || read[it].id().unwrap() == boards[it]), "{}", text);
        }
    }

    #[test]
    fn any_board_survives_its_link(id in ids()) {
        let read = formats::read_text(&formats::board_link(id.layout())).unwrap().id().unwrap();
        prop_assert_eq!(read.layout(), id.layout());
    }
}
