//! MBF boards and `.mine` positions.

use minefield::{
    Cell, Position, Tile,
    formats::{self, Document, Format},
};
use proptest::prelude::*;

use super::{assert_refused, games, ids::ids};
use crate::support::{layout, seeded};

const POSITION: &str = "3x2x2\nHF1\nH21\n";

#[test]
fn mbf_lists_each_mine_and_starts_at_the_first_zero_or_else_the_first_safe_cell() {
    for (bytes, picture, x) in [
        (&[4, 2, 0, 1, 0, 1][..], ".... *...", 2),
        (&[3, 2, 0, 2, 0, 0, 1, 1], "*.. .*.", 1),
    ] {
        let board = formats::read("board.mbf", bytes).unwrap();
        let id = board.id().unwrap();
        assert_eq!(
            (id.layout(), id.first()),
            (&layout(picture), Cell::new(x, 0))
        );
        assert_eq!(formats::write(&board, Format::Mbf).unwrap(), bytes);
    }
}

#[test]
fn a_broken_mbf_names_its_fault() {
    for (bytes, cause) in [
        (&[3, 2, 0, 2, 0, 0][..], "ends too early"),
        (&[3, 2, 0, 1, 0, 0, 0], "goes on after"),
        (&[3, 2, 0, 1, 3, 0], "3,0 is not on a board of 3x2"),
        (&[3, 2, 0, 2, 1, 1, 1, 1], "should have 2 mines, but has 1"),
        (&[3, 2, 0, 0], "1 to 5 mines, not 0"),
    ] {
        assert_refused(formats::read("board.mbf", bytes), cause);
    }
}

#[test]
fn a_position_reads_the_same_however_it_was_saved() {
    let position: Position = POSITION.parse().unwrap();
    assert_eq!(
        position.tiles()[..3],
        [Tile::BLANK, Tile::FLAG, Tile::Open(1)]
    );
    assert_eq!(position.to_string(), POSITION);
    for text in [
        "\u{feff}3X2X2\r\n?f1\r\nh21",
        "3x2x2\rHF1\rH21\r",
        "From last night\n\n 3 x 2 x 2 \n\nH F 1\n\tH 2 1\n\nThe end\n",
    ] {
        let read = formats::read("hard.mine", text.as_bytes());
        assert_eq!(read, Ok(Document::Position(position.clone())), "{text}");
    }
}

#[test]
fn a_broken_position_names_its_line() {
    for (text, cause) in [
        (
            "3x2x2\nHF1",
            "Line 1: This position needs 2 rows, but has 1",
        ),
        (
            "3x2x2\nHF1\n\nH2",
            "Line 4: This row needs 3 cells, but has 2",
        ),
        ("3x2x2\r\nHF1\r\nH29", "Line 3: “9” is not a cell"),
        (
            "3x2x2\nHF1\nH21\nHHH",
            "Line 4: “HHH” is outside any position",
        ),
        ("3x2x6\nHF1\nH21", "1 to 5 mines"),
        ("9999x9999x1", "2 to 255 cells"),
        (&POSITION.repeat(2), "2 boards where one is needed"),
        ("3\0x\x002\0x\x002\0", "not text"),
    ] {
        assert_refused(formats::read("hard.mine", text.as_bytes()), cause);
    }
}

#[test]
fn a_position_cannot_become_a_board() {
    let position = formats::read_text(POSITION).unwrap();
    for &format in Format::ALL.iter().filter(|&&it| it != Format::Position) {
        assert_refused(formats::write(&position, format), "where the mines are");
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_format_with_mines_keeps_the_layout(id in ids()) {
        for &format in Format::ALL.iter().filter(|&&it| it != Format::Position) {
            let bytes = formats::write(&Document::Board(id.clone()), format).unwrap();
            let back = formats::read(&format!("a.{}", format.ending()), &bytes).unwrap().id().unwrap();
            prop_assert_eq!(back.layout(), id.layout());
            prop_assert!(format == Format::Mbf || back == id);
        }
    }

    #[test]
    fn a_position_reads_back_as_it_was_written(record in games(true)) {
        let text = record.game().position().to_string();
        prop_assert_eq!(text.parse::<Position>().unwrap().to_string(), text);
    }
}
