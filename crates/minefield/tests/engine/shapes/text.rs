use minefield::{
    Cell, ErrorKind, GameId, Grid, Layout, Preset, Record, Shape, Size, Start,
    formats::{self, Document, Format},
};

use super::{other_shapes, sized};
use crate::support::minefield;

fn id_on(size: Size) -> GameId {
    let first = size.grid().centre();
    GameId::new(Layout::deal(size, first, Start::Opening, 1), first).unwrap()
}

fn ids() -> Vec<GameId> {
    let holed = Grid::shaped(Shape::HEX, 9, 9)
        .unwrap()
        .with_holes([Cell::new(4, 4), Cell::new(0, 0)]);
    let sizes = other_shapes().map(|it| sized(it, Preset::Beginner));
    sizes
        .chain(Size::on(holed.unwrap(), 9))
        .map(id_on)
        .collect()
}

#[test]
fn an_id_carries_its_shape_however_it_is_pasted() {
    for id in ids() {
        let text = id.to_string();
        assert!(
            text.starts_with(&format!("{}-", id.layout().grid().shape())),
            "{text}"
        );
        let pasted = [
            format!(
                "Try https://example.org/mine-field/#{}&time=5 today",
                text.replace(':', "%3A")
            ),
            format!("My boards\r\n\r\n  {}  \r\n", text.to_uppercase()),
            format!("a well-made board - {text}"),
            text.replace('-', "-\n"),
        ];
        for text in pasted {
            assert_eq!(
                formats::read_text(&text),
                Ok(Document::Board(id.clone())),
                "{text}"
            );
            assert_eq!(
                formats::read_list(&text),
                Ok(vec![Document::Board(id.clone())]),
                "{text}"
            );
        }
        assert_eq!(
            id.layout().size().to_string().parse(),
            Ok(id.layout().size())
        );
    }
}

#[test]
fn a_shape_that_is_not_known_is_never_read_as_squares() {
    let digits = "4,4,u202230c00000000014200";
    for (text, cause) in [
        (format!("kite-9x9:{digits}"), "“kite” is not a shape"),
        (format!("wrap-9x9:{digits}"), "“wrap” is not a shape"),
        (format!("cairo-wrap-9x9:{digits}"), "cannot wrap"),
        (
            format!("hex-wrap-9x9:{digits}"),
            "nearest that can is hex-wrap-9x10",
        ),
        (format!("hex-holes1-9x9:{digits}"), "holes do not fit"),
    ] {
        let why = formats::read_text(&text).unwrap_err().to_string();
        assert!(why.contains(cause), "{text}: {why}");
    }
}

#[test]
fn our_own_formats_keep_the_shape_and_the_others_refuse_it() {
    for id in ids() {
        let document = Document::Replay(Record::from_id(&id));
        for &format in Format::ALL {
            match (formats::write(&document, format), format) {
                (Ok(bytes), Format::Id | Format::Game) => {
                    assert_eq!(formats::read("", &bytes).unwrap().id(), Ok(id.clone()))
                }
                (written, _) => assert_eq!(written.unwrap_err().kind(), ErrorKind::Unsupported),
            }
        }
        let linked = formats::read_text(&formats::board_link(id.layout())).unwrap();
        assert_eq!(linked.id().unwrap().layout(), id.layout());
    }
}

#[test]
fn a_file_of_version_four_adds_the_shape() {
    let bytes = include_bytes!("../../fixtures/version-4.msgame");
    let expected = Record::from_id(&"hex-wrap-4x4:0,0,u0020".parse().unwrap());
    assert_eq!(Record::from_bytes(bytes).as_ref(), Ok(&expected));
    assert_eq!(expected.to_bytes(), bytes);
}

#[test]
fn a_preset_means_the_size_of_the_shape_and_numbers_mean_themselves() {
    let size = |options: &[&str]| {
        let id = minefield(&[&["generate"], options].concat(), "")?;
        Ok::<_, String>(id.trim().parse::<GameId>().unwrap().layout().size())
    };
    let wrapping = Shape::TRIANGLE.wrapping(true);
    assert_eq!(
        size(&["Expert", "--shape", "TRIANGLE", "--wrap"]).ok(),
        Preset::Expert.size_on(wrapping)
    );
    assert_eq!(
        size(&["triangle-wrap-expert"]).unwrap().preset(),
        Some(Preset::Expert)
    );
    assert_eq!(
        size(&["9x9/10", "--shape", "hex"]).unwrap().to_string(),
        "hex-9x9/10"
    );
    assert_eq!(
        size(&["expert", "--shape", "square"]),
        Ok(Preset::Expert.size())
    );
    for (options, cause) in [
        (&["master", "--shape", "hex"][..], "has no master size"),
        (&["expert", "--shape", "cairo", "--wrap"], "cannot wrap"),
        (&["hex-expert", "--wrap"], "names its own shape"),
        (
            &["expert", "--shape", "kite"],
            "square, hex, triangle, cairo",
        ),
    ] {
        assert!(size(options).unwrap_err().contains(cause), "{options:?}");
    }
}

#[test]
fn every_command_takes_an_id_of_any_shape() {
    let list = String::from_iter(ids().iter().map(|it| format!("{it}\n")));
    for command in ["stats", "grade", "autoplay", "describe", "analyze", "hint"] {
        let lines = minefield(&[command, "-", "--json"], &list).unwrap();
        assert_eq!(lines.lines().count(), ids().len(), "{command}");
        assert!(!minefield(&[command, "-"], &list).unwrap().is_empty());
    }
}

#[test]
fn the_terminal_draws_hexagons_and_triangles_and_names_what_it_cannot() {
    let hex = minefield(&["play", "hex-3x3:0,0,u028"], "").unwrap();
    assert!(
        hex.contains("     1   2   3\n1    .   .   .\n2      1   1   1\n3    #   #   #\n"),
        "{hex}"
    );
    let triangles = minefield(&["play", "triangle-3x2:0,0,u04"], "1 2\n1 3\n2 1\n2 2\n").unwrap();
    assert!(
        triangles.contains("1 / 1\\ #/ #\\\n2 \\ #/ #\\ #/\n") && triangles.contains("You win"),
        "{triangles}"
    );
    let wrapping = minefield(&["play", "beginner", "--wrap"], "").unwrap();
    assert!(wrapping.contains("The edges wrap"));
    assert!(
        minefield(&["play", "--shape", "cairo"], "")
            .unwrap_err()
            .contains("cannot be shown as text")
    );
}
