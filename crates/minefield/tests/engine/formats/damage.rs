//! No input makes any reader panic, and whatever one accepts can be used.

use minefield::{
    Job,
    coach::Reviewer,
    formats::{self, Document, ENDINGS, Format, MAX_BYTES},
    metrics::GameMetrics,
};
use proptest::{prelude::*, sample::Index};

use super::{ID, assert_refused, board, community, evf, msgame, replays};
use crate::support::seeded;

/// A sound file for every binary reader.
fn binary_files() -> Vec<(&'static str, Vec<u8>)> {
    let mut files = Vec::from(replays::ENDINGS.map(|ending| (ending, replays::sample(ending))));
    files.push(("evf", evf::with_every_extra()));
    files.push(("mbf", formats::write(&board(), Format::Mbf).unwrap()));
    files.push(("msgame", msgame::VERSION_1.into()));
    files
}

fn text_files() -> Vec<(&'static str, Vec<u8>)> {
    let position = formats::write(&board(), Format::Position).unwrap();
    vec![
        ("id", ID.into()),
        ("mine", position.trim_ascii_end().into()),
    ]
}

fn read(ending: &str, bytes: &[u8]) -> Result<Document, minefield::Error> {
    formats::read(&format!("file.{ending}"), bytes)
}

fn assert_usable_or_refused(result: Result<Document, minefield::Error>) {
    let document = match result {
        Ok(document) => document,
        Err(error) => {
            let message = error.to_string();
            let is_whole = !message.contains("error-") && !message.contains("{$");
            return assert!(is_whole && message.chars().count() < 250, "{message}");
        }
    };
    for &format in Format::ALL {
        if let Ok(bytes) = formats::write(&document, format) {
            let back = read(format.ending(), &bytes).unwrap();
            assert_eq!(back.position().size(), document.position().size());
        }
    }
    if let Document::Replay(record) = document {
        let game = GameMetrics::of(&record);
        assert!(game.solved_bbbv <= game.board.bbbv);
        assert!((0.0..=1.0).contains(&Reviewer::new(record).finish().survival));
    }
}

#[test]
fn every_file_cut_short_anywhere_is_refused() {
    for (ending, bytes) in [binary_files(), text_files()].concat() {
        assert!(read(ending, &bytes).is_ok(), "{ending}");
        for length in 0..bytes.len() {
            assert!(
                read(ending, &bytes[..length]).is_err(),
                "{ending} at {length}"
            );
        }
    }
}

#[test]
fn oversized_input_is_refused_with_the_limit() {
    let huge = "0".repeat(MAX_BYTES + 1);
    for ending in ENDINGS {
        assert_refused(read(ending, huge.as_bytes()), "The limit is 16 MiB");
    }
    assert_refused(formats::read_text(&huge), "The limit is 16 MiB");
}

#[test]
fn text_made_to_slow_the_search_for_an_id_is_refused() {
    for piece in [":", "9x9:", "9 ", "x1:1,1,u", ":1,1,u", "%25", "\n", "2x2x"] {
        let text = piece.repeat(100_000);
        assert!(formats::read_text(&text).is_err(), "{piece}");
        assert!(
            formats::read_list(&text).unwrap_or_default().is_empty(),
            "{piece}"
        );
    }
}

#[test]
fn text_that_is_no_list_is_refused_long_before_its_end() {
    for (start, line) in [("", "hello\n"), ("", "Board:\n"), (ID, "\na")] {
        let text = start.to_string() + &line.repeat(1_000_000);
        let mut unread = text.as_bytes();
        assert!(
            formats::entries("", &mut unread, false)
                .unwrap()
                .any(|it| it.is_err())
        );
        assert!(text.len() - unread.len() < 300_000, "{line}");
    }
}

#[test]
fn an_unknown_ending_lists_the_known_ones() {
    assert_refused(
        formats::read("photo.png", b"\x89PNG\r\n\x1a\n"),
        ".msgame .evf .avf",
    );
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn damaged_files_are_refused_or_usable(edits in prop::collection::vec((any::<Index>(), any::<u8>(), 0..6), 1..5)) {
        for (ending, mut bytes) in [binary_files(), text_files()].concat() {
            for &(place, byte, how) in &edits {
                let place = place.index(bytes.len());
                match how {
                    0 => bytes.insert(place, byte),
                    1 => _ = bytes.remove(place),
                    2 => bytes[place] = [0, 255][usize::from(byte % 2)],
                    3 => bytes[place] ^= 1 << (byte % 8),
                    _ => bytes[place] = byte,
                }
            }
            if ending == "msgame" {
                msgame::sign(&mut bytes);
            }
            assert_usable_or_refused(read(ending, &bytes));
        }
    }

    /// These cannot tell when they are cut short, so they are not among the others.
    #[test]
    fn damaged_sets_texts_and_old_layouts_are_refused_or_usable(
        edits in prop::collection::vec((any::<Index>(), any::<u8>()), 0..4),
        kept: Index,
    ) {
        for (ending, mut bytes) in community::samples() {
            assert_usable_or_refused(read(ending, &bytes[..kept.index(bytes.len())]));
            for &(place, byte) in &edits {
                *place.get_mut(&mut bytes) = byte;
            }
            assert_usable_or_refused(read(ending, &bytes));
        }
    }

    #[test]
    fn random_bytes_are_refused_or_usable(bytes in prop::collection::vec(any::<u8>(), 0..300), kept: Index) {
        for (ending, sound) in [binary_files(), text_files()].concat() {
            assert_usable_or_refused(read(ending, &bytes));
            let start = &sound[..kept.index(sound.len())];
            assert_usable_or_refused(read(ending, &[start, &bytes].concat()));
        }
    }

    #[test]
    fn random_text_is_refused_or_usable(text in "(2x2:|1,1,[um]|2x2x1\n|[0-9a-fxumHF?:,% \r\n]|%3a|×|：|雷|\u{feff}|\u{3000}){0,16}") {
        assert_usable_or_refused(formats::read_text(&text));
        match formats::read_list(&text) {
            Ok(documents) => documents.into_iter().map(Ok).for_each(assert_usable_or_refused),
            Err(error) => assert_usable_or_refused(Err(error)),
        }
    }
}
