//! What conversions keep of a game, and what they own up to losing.

use minefield::{
    Grade, Mode, Origin, Outcome, Record, Start,
    formats::{self, Document, Format},
};
use proptest::{prelude::*, sample::select};

use super::{Score, games, replay};
use crate::support::seeded;

/// Games of every mode, origin and result, ours and other programs'.
fn records() -> impl Strategy<Value = Record> {
    let rules = select(&[
        (Mode::NoGuess, Start::Opening),
        (Mode::Classic, Start::Opening),
        (Mode::Classic, Start::Safe),
        (Mode::Fair, Start::Opening),
        (Mode::Fair, Start::Safe),
    ]);
    let origins = select(&[
        Origin::Dealt,
        Origin::Known,
        Origin::PlayedOn,
        Origin::Imported,
    ]);
    let foreign = prop::option::weighted(0.3, prop_oneof![9 => 0..18u16, 1 => Just(u16::MAX)]);
    let date = prop_oneof![1 => Just(0), 8 => 1..4_000_000_000_000u64, 1 => any::<u64>()];
    let name = "(Jürgen|小明|On| |:|\n|\0|Mode: Classic|\\(assisted\\)){0,3}";
    let facts = (date, any::<bool>(), name, 0..5000u32);
    (games(true), rules, origins, any::<bool>(), foreign, facts).prop_map(
        |(mut record, rules, origin, assisted, foreign, (date, has_no_zone, name, wait))| {
            (record.mode, record.start) = rules;
            (record.origin, record.assisted) = (origin, assisted);
            if let Some(kind) = foreign {
                let mut bytes = write(&record, Format::Evf);
                bytes[8..10].copy_from_slice(&kind.to_be_bytes());
                record = replay("a.evf", &bytes);
                record.foreign_mode = Some(kind);
            } else if record.mode == Mode::NoGuess && wait % 2 == 0 {
                record.grade = Grade::Hard;
            }
            (record.started_at, record.date_has_no_zone) = (date, has_no_zone && date > 0);
            record.player = name;
            record.elapsed_ms += record.game().outcome().map_or(wait, |_| 0);
            record
        },
    )
}

fn write(record: &Record, format: Format) -> Vec<u8> {
    formats::write(&Document::Replay(record.clone()), format).unwrap()
}

/// Each fact, under the name of the message that owns up to its loss.
fn facts(it: &Record) -> [(&'static str, String); 8] {
    [
        ("left-out-mode", format!("{:?}", it.mode_in_force())),
        ("left-out-start", format!("{:?}", it.start)),
        ("left-out-grade", format!("{:?}", it.grade)),
        ("left-out-assistance", it.assisted.to_string()),
        ("left-out-result", format!("{:?}", it.game().outcome())),
        ("left-out-time", it.elapsed_ms.to_string()),
        (
            "left-out-date",
            format!("{} {}", it.started_at, it.date_has_no_zone),
        ),
        ("left-out-player", it.player.clone()),
    ]
}

/// Whether a ranking site could take it for a game under the tournament's rules.
fn is_clean(it: &Record) -> bool {
    (it.mode, it.start, it.assisted) == (Mode::Classic, Start::Safe, false)
        && it.foreign_mode.unwrap_or(0) == 0
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_fact_survives_or_is_said_to_be_lost_and_no_chain_makes_a_game_cleaner(
        first in records(),
        chain in prop::collection::vec(select(Format::ALL), 1..5),
    ) {
        let mut was = first.clone();
        for format in chain {
            let (document, bytes) = (Document::Replay(was.clone()), write(&was, format));
            let said = formats::left_out(&document, format).unwrap();
            let said = Vec::from_iter(said.iter().map(|it| it.id()));
            let back = formats::read("unnamed", &bytes).unwrap();
            let Document::Replay(is) = back else {
                prop_assert_eq!(said, ["left-out-game"]);
                let again = formats::write(&back, Format::Evf).map(|it| replay("a.evf", &it));
                prop_assert!(again.ok().is_none_or(|it| it.assisted));
                continue;
            };
            for ((name, before), (_, after)) in facts(&was).into_iter().zip(facts(&is)) {
                prop_assert_eq!(before != after, said.contains(&name), "{} in {:?}", name, format);
            }
            let may_be_lost = |name: &&str| match *name {
                "left-out-grade" | "left-out-question-marks" => true,
                "left-out-mode" => was.assisted && was.origin == Origin::Known,
                "left-out-date" => was.started_at > 4_000_000_000_000,
                "left-out-player" => was.player.contains(char::is_control) || was.player.trim() != was.player,
                _ => false,
            };
            prop_assert!(said.iter().all(may_be_lost), "{:?} in {:?}", said, format);
            prop_assert!(format != Format::Game || said.is_empty());
            prop_assert_eq!(Score::of(&is), Score::of(&first));
            prop_assert_eq!(is.caution(), first.caution());
            prop_assert_eq!(is_clean(&is), is_clean(&first));

            // Other programs see only these.
            let is_fair_win = !first.assisted && first.game().outcome() == Some(Outcome::Won);
            if format == Format::Evf {
                prop_assert_eq!(bytes[1] & 0x20 != 0, is_fair_win);
                prop_assert!(is_clean(&first) || first.assisted || bytes[8..10] != [0, 0]);
                prop_assert!(first.foreign_mode.is_none_or(|it| bytes[8..10] == it.to_be_bytes()));
            } else if format == Format::Rawvf {
                let text = String::from_utf8(bytes).unwrap();
                prop_assert_eq!(text.contains("\nMode: Classic\n"), is_clean(&first));
            }
            was = is;
        }
    }
}
