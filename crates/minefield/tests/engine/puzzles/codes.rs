//! Codes as people send them, and those that are refused.

use minefield::{
    ErrorKind,
    formats::{self, Document},
    puzzle::{self, Puzzle},
};

use super::{code_of, signed};
use crate::support::minefield;

#[test]
fn a_code_reads_back_from_a_link_a_sentence_and_a_wrapped_mail() {
    for puzzle in puzzle::journey()
        .iter()
        .flat_map(|it| &it.stops)
        .map(|it| it.puzzle())
    {
        let code = puzzle.to_string();
        let (front, back) = code.split_at(code.len() / 2 + 4);
        let texts = [
            format!("https://example.org/game/#{code}"),
            format!("Try this one: {}.\r\n", code.to_uppercase()),
            format!("\u{feff}\n  {front}\r\n  {back}\r\nYours"),
        ];
        assert!(code.len() < 120 && formats::is_code(&code), "{code}");
        for text in texts {
            assert_eq!(
                formats::read_text(&text),
                Ok(Document::Puzzle(puzzle.clone())),
                "{text}"
            );
        }
    }
}

#[test]
fn any_damage_is_noticed() {
    let code = puzzle::daily(2).to_string();
    for place in "pz1.".len()..code.len() {
        let other = if code[place..].starts_with('2') {
            "3"
        } else {
            "2"
        };
        for damaged in [
            format!("{}{other}{}", &code[..place], &code[place + 1..]),
            code[..place].into(),
        ] {
            assert!(damaged.parse::<Puzzle>().is_err(), "{damaged}");
        }
    }
}

#[test]
fn each_refusal_names_its_cause() {
    let cases = [
        (code_of("*./OO"), ErrorKind::Impossible, "without a guess"),
        (
            code_of("*O/OO"),
            ErrorKind::WrongContent,
            "before it starts",
        ),
        (
            code_of(&["*OO........"; 10].join("/")),
            ErrorKind::TooLarge,
            "at most 100 cells",
        ),
        (
            signed(&format!("pz1.255x255.{}", "e".repeat(32513))),
            ErrorKind::TooLarge,
            "at most 100 cells",
        ),
        (signed("pz2.3x3.eeeee"), ErrorKind::Newer, "newer version"),
        (signed("pz1.2x2.8l.r00"), ErrorKind::Damaged, "damaged"),
    ];
    for (code, kind, words) in cases {
        let error = formats::read_text(&code).unwrap_err();
        assert!(
            error.kind() == kind && error.to_string().contains(words),
            "{code}: {error}"
        );
    }
    for command in ["analyze", "hint", "grade", "stats"] {
        let said = minefield(&[command, &puzzle::daily(0).to_string()], "").unwrap_err();
        assert!(said.contains("That is a puzzle"), "{said}");
    }
}
