//! RAWVF as the ranking site's tools and the web programs write it.

use minefield::{
    Mode, Outcome, Record, Tile,
    formats::{self, Document, Format},
};

use super::{Score, assert_refused, replay, replays::sample};

/// A 4 × 3 board with a mine at 1,0, on which a click at 3,2 leaves only 0,0 to open.
fn file(header: &str, events: &str) -> String {
    format!(
        "Width: 4\nHeight: 3\n{header}\nBoard:\n0*00\n0000\n0000\nEvents:\n\
         0.00 lc (56 40)\n0.00 lr (56 40)\n{events}"
    )
}

const FLAG: &str = "1.00 rc (24 8)\n1.00 rr (24 8)\n";
const CLICK_ON_NUMBER: &str = "2.00 lc (24 24)\n2.00 lr (24 24)\n";
const WIN: &str = "1.90 mv (8 8)\n2.00 lc (8 8)\n2.00 lr (8 8)\n";

fn read(header: &str, events: &str) -> Record {
    replay("a.rawvf", file(header, events).as_bytes())
}

fn won(time_ms: u32, clicks: [usize; 3]) -> Score {
    Score {
        time_ms,
        clicks,
        won: true,
    }
}

#[test]
fn a_right_press_and_then_the_middle_button_is_a_flag_and_a_chord() {
    let events = "1.0 rc (24 8)\n1.1 mc (24 8)\n1.2 rr (24 8)\n1.5 mr (24 24)";
    assert_eq!(Score::of(&read("", events)), won(1500, [1, 1, 1]));
}

#[test]
fn a_left_click_chords_only_where_the_file_says_so() {
    let events = [FLAG, CLICK_ON_NUMBER].concat();
    assert_eq!(
        Score::of(&read("SuperClick: On", &events)),
        won(2000, [1, 1, 1])
    );
    assert!(!read("SuperClick: On", &events).assisted);
    assert_eq!(read("SuperClick: Off", &events).game().outcome(), None);
}

#[test]
fn three_right_clicks_leave_a_flag_only_without_question_marks() {
    for (header, tile) in [("Marks: On", Tile::BLANK), ("Marks: Off", Tile::FLAG)] {
        assert_eq!(
            read(header, &FLAG.repeat(3)).game().position().tiles()[1],
            tile
        );
    }
    let events = FLAG.repeat(3) + CLICK_ON_NUMBER;
    assert_eq!(
        read("Marks: On\nSuperClick: On", &events).game().outcome(),
        None
    );
}

#[test]
fn cells_may_be_of_any_size_and_columns_counted_from_anywhere() {
    let text = "Width: 4\nHeight: 3\nSquareSize: 300.5\nBoard:\n0*00\n0000\n0000\n\
                0 lc 3 2 (901.5 601)\n0 lr 3 2 (901.5 601)\n1 lc 0 0 (-0.5 0)\n1 lr 0 0 (-0.5 0)\n\
                2 lc 1 1 (300.4 0)\n2 lr 1 1 (300.4 0)";
    assert_eq!(
        Score::of(&replay("a", text.as_bytes())),
        won(2000, [3, 0, 0])
    );
    for (header, cause) in [
        ("SquareSize: 0", "0 pixels"),
        ("SquareSize: big", "“SquareSize:”"),
        ("Mines: 2", "should have 2 mines"),
        ("Time: 1:02", "“Time:”"),
    ] {
        assert_refused(formats::read_text(&file(header, WIN)), cause);
    }
}

#[test]
fn a_mode_or_an_option_that_is_not_known_is_never_a_clean_game() {
    let export = |record: &Record, format| {
        formats::write(&Document::Replay(record.clone()), format).unwrap()
    };
    for header in [
        "Mode: Lucky",
        "Mode: cheat",
        "Mode: cheat\nEvfMode: 0",
        "Level: Marathon",
        "Autoflag: On",
        "SUPERFLAG: 1",
        "Lives: 3",
        "X-Ray: yes",
        "SuperClick: Sometimes",
    ] {
        let record = read(header, WIN);
        assert!(record.assisted && record.caution().is_some(), "{header}");
        assert_eq!(export(&record, Format::Evf)[1] & 0x20, 0, "{header}");
        let text = String::from_utf8(export(&record, Format::Rawvf)).unwrap();
        assert!(text.contains("\nMode: Cheat\n"), "{header}");
    }
    for header in [
        "Mode: CLASSIC\nLevel: Custom\nSkin: 3.1\nBBBV: 2\nIslands: 1\nStatus: won",
        "Mode: normal",
        "Autoflag: Off\nLives: 1\nNF: Yes\nPlayer: On\nMode:",
    ] {
        let record = read(header, WIN);
        assert!(
            !record.assisted && record.foreign_mode == Some(0),
            "{header}"
        );
    }
    assert_eq!(read("Mode: No Guess", WIN).mode, Mode::NoGuess);
}

#[test]
fn the_stated_time_holds_unless_it_is_far_shorter_than_the_game() {
    for (stated, ms) in [
        ("2.013", 2013),
        ("1,99", 1990),
        ("2.5 s", 2500),
        ("0.3", 2000),
    ] {
        let record = read(&format!("Time: {stated}"), WIN);
        assert_eq!(
            (record.elapsed_ms, record.moves[1].ms),
            (ms, ms),
            "{stated}"
        );
    }
}

#[test]
fn a_date_is_read_in_each_programs_form_and_knows_whether_it_has_a_zone() {
    const MS: u64 = 1_700_000_000_000;
    for (stamp, date) in [
        ("14.11.2023.22:13:20:6606", (MS, true)),
        ("2023-11-14 22:13:20", (MS, true)),
        ("2023/11/14 22:13:20.25", (MS + 250, true)),
        ("2023-11-14T22:13:20Z", (MS, false)),
        ("2023-11-15T06:13:20+08:00", (MS, false)),
        ("1700000000", (MS, false)),
        ("1700000000250", (MS + 250, false)),
        ("1700000000250000", (MS + 250, false)),
        ("01/02/2024 10:00:00", (0, false)),
        ("2023-11-14 10:13:20 PM", (0, false)),
    ] {
        let record = read(&format!("Timestamp: {stamp}"), WIN);
        assert_eq!(
            (record.started_at, record.date_has_no_zone),
            date,
            "{stamp}"
        );
    }
    for (ending, has_no_zone) in [("avf", true), ("mvf", true), ("rmv", false), ("evf", false)] {
        assert_eq!(
            replay("a", &sample(ending)).date_has_no_zone,
            has_no_zone,
            "{ending}"
        );
    }
}

#[test]
fn a_file_cut_at_any_line_is_refused() {
    let theirs = file("Time: 2.00", &[FLAG, WIN].concat());
    let game = formats::read_text(&theirs).unwrap();
    let ours = String::from_utf8(formats::write(&game, Format::Rawvf).unwrap()).unwrap();
    for text in [theirs, ours] {
        for (end, _) in text.trim_end().match_indices('\n') {
            let result = formats::read("a.rawvf", &text.as_bytes()[..=end]);
            match text[..end].contains("Events:") {
                true => assert_refused(result, "cut short"),
                false => assert_refused(result, "RAWVF"),
            }
        }
    }
}

#[test]
fn a_game_that_was_only_left_is_unfinished() {
    for (header, end) in [
        ("", ""),
        ("Time: 1.00", ""),
        ("Time: 9", "9.00 nonstandard"),
    ] {
        assert_eq!(read(header, &[FLAG, end].concat()).game().outcome(), None);
    }
    let lost = read("Time: 2\nStatus: lost", &WIN.replace("(8 8)", "(24 8)"));
    assert_eq!(lost.game().outcome(), Some(Outcome::Lost));
}
