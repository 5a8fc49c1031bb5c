//! Files under any name, names in any encoding, and boards and positions in other programs' text.

use encoding_rs::{EUC_KR, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};
use minefield::{
    ErrorKind, Position,
    formats::{self, Document, Format},
};
use proptest::prelude::*;

use super::{ID, assert_refused, board, community, games, ids::ids, replay, replays};
use crate::support::{layout, seeded};

#[test]
fn a_file_is_known_by_its_content_whatever_it_is_called() {
    let game = Document::Replay(replay("a.evf", &replays::sample("evf")));
    let ours = Format::ALL
        .iter()
        .map(|&it| (it.ending(), formats::write(&game, it).unwrap()));
    let theirs = replays::ENDINGS.map(|it| (it, replays::sample(it)));
    for (ending, bytes) in ours.chain(theirs).chain(community::samples()) {
        let expected = formats::read_all(&format!("x.{ending}"), &bytes).unwrap();
        let wrong = if ending == "mbf" { "x.id" } else { "x.avf" };
        for name in [
            "x",
            &format!("x (1).{ending}.txt"),
            wrong,
            "x.rawvf",
            "x.abf",
            "x.bin",
        ] {
            assert_eq!(
                formats::read_all(name, &bytes).as_ref(),
                Ok(&expected),
                "{ending} as {name}"
            );
            let streamed = formats::entries(name, &bytes[..], false).unwrap();
            assert_eq!(
                Vec::from_iter(streamed.map(|it| it.unwrap().document)),
                expected
            );
        }
    }
    assert!(formats::is_replay("x.EVF.txt") && !formats::is_replay("a.evf/evf.txt"));
}

#[test]
fn a_file_in_no_format_gets_the_error_of_the_one_that_it_seems_to_be() {
    let cut = &replays::sample("evf")[..30];
    assert_refused(
        formats::read("x.evf.txt", cut),
        "as EVF. The file ends too early",
    );
    assert_refused(formats::read("x", cut), "any known format");
    assert_refused(formats::read("x", &replays::sample("rmv")[..30]), "as RMV");
    assert_refused(formats::read("x.avf", b"<html>Not found</html>"), "as AVF");
    assert_refused(formats::read("x.rawvf", b"Player: Ann"), "“Width:”");
}

#[test]
fn a_name_is_read_in_the_encoding_of_its_players_system() {
    let game = Document::Replay(replay("a.avf", &replays::sample("avf")));
    let rawvf = formats::write(&game, Format::Rawvf).unwrap();
    for (name, encoding) in [
        ("Jürgen", WINDOWS_1252),
        ("François Müller", WINDOWS_1252),
        ("Jürgen", UTF_8),
        ("小明", GBK),
        ("王嘉宁", GBK),
        ("小明", UTF_8),
        ("Дмитрий", WINDOWS_1251),
        ("山田太郎", SHIFT_JIS),
        ("김민수", EUC_KR),
    ] {
        let written = encoding.encode(name).0;
        for ending in ["avf", "rmv", "mvf", "rawvf"] {
            let (mut bytes, old) = match ending {
                "rawvf" => (rawvf.clone(), &b"Player\n"[..]),
                _ => (replays::sample(ending), &b"Player"[..]),
            };
            let start = bytes.windows(old.len()).position(|it| it == old).unwrap();
            bytes.splice(start..start + 6, written.iter().copied());
            if ["rmv", "mvf"].contains(&ending) {
                bytes[start - 1] = written.len() as u8;
            }
            assert_eq!(replay("a", &bytes).player, name, "{ending}");
        }
    }
}

#[test]
fn mbf_in_hex_reads_however_it_was_saved() {
    for text in [
        "04 02 00 02 00 01 03 00",
        "\u{feff}My board\r\n\r\n  04 02 00 02\r\n00 01\r\n03 00 \r\n",
    ] {
        for name in ["a.mbf", "a.txt"] {
            let id = formats::read(name, text.as_bytes()).unwrap().id().unwrap();
            assert_eq!(id.layout(), &layout("...* *..."));
        }
    }
    assert_eq!(
        formats::read_list("02 02 00 01 00 00\n0A 02 00 01 09 01")
            .unwrap()
            .len(),
        2
    );
    assert_refused(
        formats::read("a.mbf", b"04 02 00 02 00 01"),
        "ends too early",
    );
    assert_refused(formats::read_text("02 02 00 01 00 00 00"), "goes on after");
}

#[test]
fn a_position_comes_as_our_link_or_as_jsminesweepers() {
    for (text, rows) in [
        ("position=5x2x3.HHHHF.12121", "5x2x3\nHHHHF\n12121"),
        (
            "See https://example.org/#POSITION%3D5x2x3.hhhhf.12121.",
            "5x2x3\nHHHHF\n12121",
        ),
        ("?analysis=afacaaadWlslsl", "5x2x3\nHHHHH\n12121"),
        (
            "https://example.org/?board=5x2x3&analysis=afacaaadWlslsl&x=1",
            "5x2x3\nHHHHH\n12121",
        ),
        // A run of twelve, in two digits.
        ("?analysis=aeadaaabST", "4x3x1\nHHHH\nHHHH\nHHHH"),
        // A flag and a known mine, each taken off the zeros below.
        ("?analysis=adacaaac2SOd", "3x2x2\nFHH\n121"),
        // The flag that is one too many is not.
        ("?analysis=adacaaab299d", "3x2x1\nFFF\n110"),
    ] {
        let position = Document::Position(rows.parse().unwrap());
        assert_eq!(formats::read_text(text).as_ref(), Ok(&position), "{text}");
        assert_eq!(formats::read_list(text), Ok(vec![position]), "{text}");
    }
    let mut shown = formats::entries("", &b"?analysis=adacaaac2SOd"[..], true).unwrap();
    assert_eq!(
        shown.next().unwrap().unwrap().id(None).unwrap().layout(),
        &layout("*.* ...")
    );
    for code in [
        "afacaaadWlsls",
        "afacaaadWlslsll",
        "afac",
        &format!("afacaaad{}", "W".repeat(99)),
    ] {
        assert_refused(
            formats::read_text(&format!("?analysis={code}")),
            "damaged or cut short",
        );
    }
    assert_refused(formats::read_text("position=5x2x3.HHHHF"), "needs 2 rows");
    assert_refused(formats::read_list("daily=2027-01-31"), "holds only a date");
}

#[test]
fn an_id_for_another_of_tathams_grids_is_refused_for_that_reason() {
    for size in ["9x9t2", "9x9n10t2", "9X9T1N10", "9x9n10at3"] {
        let id = ID.replace("9x9", size);
        assert_refused(id.parse::<minefield::GameId>(), "other grids");
        assert_refused(formats::read_text(&format!("Try {id} now")), "other grids");
        let in_list = formats::read_list(&format!("{ID}\n{id}")).unwrap_err();
        assert!(in_list.to_string().starts_with("Line 2: "), "{in_list}");
        assert_eq!(in_list.kind(), ErrorKind::Unsupported);
    }
    assert_eq!(formats::read_text(&format!("test2: {ID}")), Ok(board()));
}

/// JSMinesweeper's code, written from its description.
fn analysis_code(position: &Position) -> String {
    use minefield::Tile;
    let digits = Vec::from_iter(('a'..='z').chain('A'..='Z').chain('0'..='9'));
    let bases = [10, 7, 5, 5, 4, 3, 3, 1, 1, 4, 10, 8, 1];
    let grid = position.grid();
    let symbol = |cell| match position.tile(cell) {
        Tile::Open(number) => {
            let flags = grid
                .neighbours(cell)
                .filter(|&it| position.tile(it) == Tile::FLAG);
            usize::from(number) - flags.count()
        }
        Tile::FLAG => 11,
        _ => 10,
    };
    let header = [
        0,
        grid.width().into(),
        0,
        grid.height().into(),
        0,
        0,
        0,
        position.size().mines(),
    ];
    let mut code = String::from_iter(header.map(|it| digits[it]));
    for run in Vec::from_iter(grid.cells().map(symbol)).chunk_by(|a, b| a == b) {
        let (first, base) = (bases[..run[0]].iter().sum::<usize>(), bases[run[0]]);
        let places = if base == 1 {
            run.len() as u32
        } else {
            run.len().ilog(base) + 1
        };
        let digit = |place| digits[first + run.len() / base.pow(place) % base];
        code.extend((0..places).rev().map(digit));
    }
    code
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_position_survives_both_links(record in games(false)) {
        let position: Position = record.game().position().to_string().parse().unwrap();
        for link in [formats::position_link(&position), format!("?analysis={}", analysis_code(&position))] {
            prop_assert_eq!(formats::read_text(&link), Ok(Document::Position(position.clone())));
        }
    }

    #[test]
    fn any_board_survives_mbf_in_hex(id in ids()) {
        let bytes = formats::write(&Document::Board(id.clone()), Format::Mbf).unwrap();
        let text = Vec::from_iter(bytes.iter().map(|it| format!("{it:02X}"))).join(" ");
        let read = formats::read_text(&text).unwrap().id().unwrap();
        prop_assert_eq!(read.layout(), id.layout());
    }
}
