//! `stats`, `convert` and `review`, and how every command takes its input.

use std::{
    fs, io,
    process::{Command, Stdio},
};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    formats::{ID, foreign},
    support::{layout, minefield},
};

pub(super) struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().into()
    }

    pub fn file(&self, name: &str, bytes: impl AsRef<[u8]>) -> String {
        fs::write(self.path(name), bytes).unwrap();
        self.path(name)
    }
}

fn json_lines(args: &[&str], input: impl AsRef<[u8]>) -> Vec<Value> {
    let output = minefield(&[args, &["--json"]].concat(), input).unwrap();
    output.lines().map(|line| line.parse().unwrap()).collect()
}

/// An opening, a flag and a lucky 50/50.
pub(super) fn replay(ending: &str) -> Vec<u8> {
    let steps = [
        (2, 0, 2),
        (3, 0, 2),
        (4, 0, 0),
        (5, 0, 0),
        (2, 1, 0),
        (3, 1, 0),
    ];
    foreign::write(ending, &layout("*. .. .."), &foreign::events(&steps))
}

#[test]
fn stats_takes_an_id_a_link_or_a_list() {
    let (id, line) = (
        "5x3:0,0,u1084",
        json!({"bbbv": 4, "openings": 1, "islands": 1, "zini": 4}),
    );
    let (link, list) = (
        format!("https://example.org/#{id}"),
        format!("{id}\n{id}\n"),
    );
    assert_eq!(json_lines(&["stats", &link], ""), vec![line.clone(); 1]);
    assert_eq!(json_lines(&["stats", "-"], list), vec![line; 2]);
    let for_people = minefield(&["stats", id], "").unwrap();
    assert_eq!(for_people, "5x3/3  3BV 4  openings 1  islands 1  ZiNi 4\n");
}

#[test]
fn stats_reads_each_replay_format_from_a_file_or_standard_input() {
    let (folder, mut line) = (
        Folder::new(),
        json!({"time_ms": 400, "left": 2, "right": 1, "chord": 0}),
    );
    for (name, value) in [("bbbv", 2), ("openings", 1), ("islands", 1), ("zini", 2)] {
        line[name] = value.into();
    }
    line["won"] = true.into();
    for ending in ["evf", "avf", "rmv", "mvf"] {
        let file = folder.file(&format!("game.{ending}"), replay(ending));
        assert_eq!(json_lines(&["stats", &file], "")[0], line);
        assert_eq!(json_lines(&["stats", "-"], replay(ending))[0], line);
    }
    let for_people = minefield(&["stats", "-"], replay("evf")).unwrap();
    assert!(for_people.contains("3BV/s       5.000\nclicks      3 (2 left, 1 right, 0 chord)\n"));
}

#[test]
fn review_judges_each_move_of_a_replay() {
    let review = &json_lines(&["review", "-"], replay("avf"))[0];
    assert_eq!(review["moves"][1]["verdict"], "forced-guess");
    assert_eq!(review["survival"], 0.5);
    let for_people = minefield(&["review", "-"], replay("avf")).unwrap();
    assert!(for_people.contains("1,0      Forced guess"), "{for_people}");
    assert!(
        minefield(&["review", ID], "")
            .unwrap_err()
            .contains("not a replay")
    );
}

#[test]
fn a_replay_keeps_its_statistics_through_conversions() {
    let folder = Folder::new();
    let mut from = folder.file("game.mvf", replay("mvf"));
    let before = json_lines(&["stats", &from], "");
    for to in ["a.msgame", "b.EVF", "c.msgame"].map(|name| folder.path(name)) {
        minefield(&["convert", &from, &to], "").unwrap();
        assert_eq!(json_lines(&["stats", &to], ""), before);
        from = to;
    }
    for (name, text) in [("d.id", "2x3:0,2,u80\n"), ("e.mine", "2x3x1\nF1\n11\n00\n")] {
        minefield(&["convert", &from, &folder.path(name)], "").unwrap();
        assert_eq!(fs::read_to_string(folder.path(name)).unwrap(), text);
    }
}

#[test]
fn the_first_cell_option_is_for_a_source_that_has_none() {
    let folder = Folder::new();
    let (board, to) = (
        folder.file("a.mbf", [4, 2, 0, 1, 0, 1]),
        folder.path("b.id"),
    );
    let convert = |args: &[&str], input: &[u8]| {
        minefield(&[&["convert", args[0], &to], &args[1..]].concat(), input)?;
        Ok::<_, String>(fs::read_to_string(&to).unwrap())
    };
    assert_eq!(convert(&[&board], b"").unwrap(), "4x2:2,0,u08\n");
    assert_eq!(
        convert(&[&board, "--first", "1,1"], b"").unwrap(),
        "4x2:1,1,u08\n"
    );
    assert!(
        convert(&[&board, "--first", "0,1"], b"")
            .unwrap_err()
            .contains("holds a mine")
    );
    assert_eq!(
        convert(&["-", "--first", "0,0"], ID.as_bytes())
            .unwrap()
            .trim(),
        ID
    );
}

#[test]
fn bad_input_names_the_file_and_the_cause() {
    let folder = Folder::new();
    let mut off_board = replay("avf");
    off_board[10] = 200;
    for (name, bytes, cause) in [
        ("empty.id", &b""[..], "it is empty"),
        ("short.evf", &replay("evf")[..40], "ends too early"),
        ("off-board.avf", &off_board, "is not on a board"),
        ("utf-16.txt", b"9\0x\09\0", "not text"),
        ("large.rmv", &vec![0; (16 << 20) + 1], "The limit is"),
    ] {
        let file = folder.file(name, bytes);
        for command in ["stats", "hint", "review", "analyze", "autoplay"] {
            let refusal = minefield(&[command, &file], "").unwrap_err();
            assert!(
                refusal.contains(name) && refusal.contains(cause),
                "{refusal}"
            );
            assert_eq!(refusal.lines().count(), 1, "{refusal}");
        }
    }
    assert!(
        minefield(&["stats", "missing.evf"], "")
            .unwrap_err()
            .contains("missing.evf: ")
    );
    let refusal = minefield(&["convert", ID, &folder.path("a.avf")], "").unwrap_err();
    assert!(refusal.contains("must end in one of .id .mbf"), "{refusal}");
}

#[test]
fn a_reader_that_has_gone_away_is_no_failure() {
    let folder = Folder::new();
    let replay = folder.file("game.evf", replay("evf"));
    for args in [
        &["play"][..],
        &["generate", "mini"],
        &["analyze", ID, "--json"],
        &["hint", ID],
        &["stats", ID],
        &["review", &replay],
        &["autoplay", ID, "--json"],
    ] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_minefield"));
        let output = command
            .args(args)
            .stdin(Stdio::null())
            .stdout(writer)
            .output()
            .unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{args:?}: {output:?}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_conversion_that_cannot_be_written_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let convert = |limit: &str, from: &str| {
        let script =
            format!("trap '' XFSZ; ulimit -f {limit}; exec \"$0\" convert {from} g.msgame");
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_minefield")]);
        shell
            .current_dir(&folder)
            .output()
            .unwrap()
            .status
            .success()
    };
    let content = || std::fs::read(folder.path().join("g.msgame")).unwrap();
    assert!(convert("unlimited", "5x5:4,4,u5000000"));
    let before = content();
    assert!(!convert("0", "5x5:4,4,u6000000"));
    assert_eq!(
        (content(), folder.path().read_dir().unwrap().count()),
        (before, 1)
    );
}
